//! The targets on which a dragged item can be dropped.

use taverna_api::{
    action::Action,
    ids::ItemId,
    sheet::{DollSlot, GearKind, ItemView, Sheet},
};
use taverna_content::stats::Place;
use taverna_i18n::{Words, t};
use web_sys::Element;

use super::{all_items, find_item};

/// On the tile of a bag or a matching stack, a drop within this fraction of the width from either side goes beside the
/// tile. A drop in the middle goes into it.
const SIDE_FRACTION: f64 = 0.2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DropTarget {
    Place(Place),
    Bag(ItemId),
    Stack(ItemId),
    Beside {
        other: ItemId,
        after: bool,
    },
    /// A slot of the paper doll, with the item that is in it.
    Slot(DollSlot, Option<ItemId>),
}

impl DropTarget {
    /// Returns the place or the bag that directly contains an item.
    pub fn origin_of(sheet: &Sheet, item: ItemId) -> Option<Self> {
        find_item(sheet, item).map(|(place, item)| item.inside.map_or(Self::Place(place), Self::Bag))
    }

    pub fn slot(sheet: &Sheet, slot: DollSlot) -> Self {
        Self::Slot(slot, sheet.inventory.doll().item_in(slot).map(|it| it.id))
    }

    /// Returns the slots that an item could be dropped into. One that is equipped can only change places with another.
    pub fn slots_for(sheet: &Sheet, item: &ItemView) -> Vec<Self> {
        let doll = sheet.inventory.doll();
        let own = doll.slots.iter().find(|(_, held)| held.is_some_and(|it| it.id == item.id)).map(|(slot, _)| *slot);
        let is_equipped = own.is_some() || doll.others.iter().any(|it| it.id == item.id);
        let fits = |&&(slot, held): &&(DollSlot, Option<&ItemView>)| {
            let can_change_places = held.is_some_and(|it| it.id != item.id && own.is_none_or(|own| own.takes(it)));
            slot.takes(item) && (!is_equipped || can_change_places)
        };
        doll.slots.iter().filter(fits).map(|(slot, held)| Self::Slot(*slot, held.map(|it| it.id))).collect()
    }

    /// Returns the target for the element under the pointer. The item's own tile gives `None`, and its own container
    /// gives the same target as [`Self::origin_of`].
    pub fn under_pointer(sheet: &Sheet, item: ItemId, element: &Element, x: f64) -> Option<Self> {
        if let Some(slot) = element.closest("[data-slot]").ok().flatten() {
            return Self::in_slot(sheet, find_item(sheet, item)?.1, slot.get_attribute("data-slot")?.parse().ok()?);
        }
        let element = element.closest("[data-item], [data-bag], [data-place]").ok()??;
        let id = |name| element.get_attribute(name)?.parse::<ItemId>().ok();
        let Some(other) = id("data-item") else {
            let place = || element.get_attribute("data-place")?.parse().ok().map(Self::Place);
            return id("data-bag").map(Self::Bag).or_else(place);
        };
        let (bounds, (_, other_item)) =
            (element.get_bounding_client_rect(), find_item(sheet, other).filter(|_| other != item)?);
        let x_fraction = (x - bounds.left()) / bounds.width();
        let into = Self::bag_or_stack(find_item(sheet, item)?.1, other_item)
            .filter(|_| (SIDE_FRACTION..1.0 - SIDE_FRACTION).contains(&x_fraction));
        Some(into.unwrap_or(Self::Beside { other, after: x_fraction > 0.5 }))
    }

    /// A slot that the item does not fit stands for the whole doll, which finds the item its place.
    fn in_slot(sheet: &Sheet, item: &ItemView, slot: DollSlot) -> Option<Self> {
        let (held, target) = (sheet.inventory.doll().item_in(slot), Self::slot(sheet, slot));
        if held.is_some_and(|it| it.id == item.id) {
            return None;
        }
        let joins = held.filter(|it| it.fits == Some(GearKind::Missiles)).and_then(|it| Self::bag_or_stack(item, it));
        joins
            .or(Self::slots_for(sheet, item).contains(&target).then_some(target))
            .or(Some(Self::Place(Place::Equipped)))
    }

    /// Returns the target that puts `item` into `other`, if `other` is a bag or a stack of the same item.
    pub fn bag_or_stack(item: &ItemView, other: &ItemView) -> Option<Self> {
        let merges = item.id != other.id && item.stacks && item.entry == other.entry;
        other.holds.map(|_| Self::Bag(other.id)).or(merges.then_some(Self::Stack(other.id)))
    }

    /// Returns the place or the bag that contains this target, or the target itself if it is a place or a bag.
    pub fn container(self, sheet: &Sheet) -> Option<Self> {
        match self {
            Self::Stack(other) | Self::Beside { other, .. } => Self::origin_of(sheet, other),
            Self::Slot(..) => Some(Self::Place(Place::Equipped)),
            container => Some(container),
        }
    }

    pub fn action(self, item: ItemId) -> Action {
        match self {
            Self::Place(to) => Action::MoveItem { item, to },
            Self::Slot(_, Some(worn)) => Action::EquipInstead { item, worn },
            Self::Slot(_, None) => Action::MoveItem { item, to: Place::Equipped },
            Self::Bag(container) => Action::PutInside { item, container },
            Self::Stack(into) => Action::MergeItem { item, into },
            Self::Beside { other, after } => Action::PutBeside { item, other, after },
        }
    }

    pub fn name(self, words: &Words, sheet: &Sheet) -> String {
        let name = |id| find_item(sheet, id).map(|(_, item)| words.text(&item.entry.name)).unwrap_or_default();
        match self {
            Self::Place(place) => words.name_of(place),
            Self::Slot(_, Some(worn)) => t!(words, "spot-instead", item = name(worn)),
            Self::Slot(slot, None) => words.name_of(slot),
            Self::Bag(bag) => t!(words, "spot-inside", item = name(bag)),
            Self::Stack(other) => t!(words, "spot-merge", item = name(other)),
            Self::Beside { other, after: true } => t!(words, "spot-after", item = name(other)),
            Self::Beside { other, after: false } => t!(words, "spot-before", item = name(other)),
        }
    }

    /// Returns the target after one press of an arrow key. A horizontal arrow moves within a container, and a vertical
    /// one moves to the next container. In `from` and in the result, `None` stands for the item's current position.
    pub fn after_arrow_key(
        sheet: &Sheet,
        item: ItemId,
        from: Option<Self>,
        is_horizontal: bool,
        direction: isize,
    ) -> Option<Self> {
        let origin = Self::origin_of(sheet, item)?;
        let current_container = from.and_then(|it| it.container(sheet)).unwrap_or(origin);
        let (stops, current) = match is_horizontal {
            true => (Self::stops_in(sheet, find_item(sheet, item)?.1, current_container), from),
            false => {
                let containers = sheet.inventory.containers.iter().flat_map(|place_view| {
                    let bags = place_view.items.iter().filter(|it| it.holds.is_some() && it.id != item);
                    [Self::Place(place_view.place)].into_iter().chain(bags.map(|it| Self::Bag(it.id)))
                });
                let unless_origin = |it: Self| (it != origin).then_some(it);
                (containers.map(unless_origin).collect(), unless_origin(current_container))
            }
        };
        let next = stops
            .iter()
            .position(|it| *it == current)
            .and_then(|index| stops.get(index.checked_add_signed(direction)?));
        next.copied().unwrap_or(from)
    }

    /// Returns the targets that the horizontal arrows visit in a container, in order. `None` stands for the item's own
    /// position.
    fn stops_in(sheet: &Sheet, item: &ItemView, container: Self) -> Vec<Option<Self>> {
        if container == Self::Place(Place::Equipped) {
            let start = Some(container).filter(|it| Some(*it) != Self::origin_of(sheet, item.id));
            return [start].into_iter().chain(Self::slots_for(sheet, item).into_iter().map(Some)).collect();
        }
        let (mut stops, mut after) = (Vec::new(), false);
        for (_, other) in
            all_items(sheet).filter(|(place, it)| it.inside.map_or(Self::Place(*place), Self::Bag) == container)
        {
            let merge = Self::bag_or_stack(item, other).filter(|it| matches!(it, Self::Stack(_)));
            let beside = Some(Self::Beside { other: other.id, after });
            if other.id == item.id {
                after = true;
                stops.push(None);
            } else {
                stops.extend(if after { [merge, beside] } else { [beside, merge] }.into_iter().filter(Option::is_some));
            }
        }
        stops.extend((!after).then_some(Some(container)));
        stops
    }
}
