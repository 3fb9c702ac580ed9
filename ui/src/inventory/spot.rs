//! Where a held item can be put.

use taverna_api::{
    action::Action,
    ids::ItemId,
    sheet::{ItemView, Sheet},
    stats::Place,
};
use taverna_locales::{Words, t};
use web_sys::Element;

use super::{all_items, find};

/// The share of a tile's width, at either side, that means "beside it" where its middle means "into it".
const RIM: f64 = 0.2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spot {
    Place(Place),
    Bag(ItemId),
    Stack(ItemId),
    Beside { other: ItemId, after: bool },
}

impl Spot {
    /// The place or the bag that an item is directly in.
    pub fn home(sheet: &Sheet, item: ItemId) -> Option<Self> {
        find(sheet, item).map(|(place, item)| item.inside.map_or(Self::Place(place), Self::Bag))
    }

    /// From what is under the pointer. The item's own tile is no spot, and its own container is [`Self::home`].
    pub fn under(sheet: &Sheet, item: ItemId, element: &Element, x: f64) -> Option<Self> {
        let element = element.closest("[data-item], [data-bag], [data-place]").ok()??;
        let id = |name| element.get_attribute(name)?.parse::<ItemId>().ok();
        let Some(other) = id("data-item") else {
            let place = || element.get_attribute("data-place")?.parse().ok().map(Self::Place);
            return id("data-bag").map(Self::Bag).or_else(place);
        };
        let (area, (_, there)) = (element.get_bounding_client_rect(), find(sheet, other).filter(|_| other != item)?);
        let across = (x - area.left()) / area.width();
        let into = Self::into_it(find(sheet, item)?.1, there).filter(|_| (RIM..1.0 - RIM).contains(&across));
        Some(into.unwrap_or(Self::Beside { other, after: across > 0.5 }))
    }

    pub fn into_it(item: &ItemView, other: &ItemView) -> Option<Self> {
        let merges = item.id != other.id && item.stacks && item.entry == other.entry;
        other.holds.map(|_| Self::Bag(other.id)).or(merges.then_some(Self::Stack(other.id)))
    }

    /// The place or the bag that it is in, or is.
    pub fn container(self, sheet: &Sheet) -> Option<Self> {
        match self {
            Self::Stack(other) | Self::Beside { other, .. } => Self::home(sheet, other),
            whole => Some(whole),
        }
    }

    pub fn action(self, item: ItemId) -> Action {
        match self {
            Self::Place(to) => Action::MoveItem { item, to },
            Self::Bag(container) => Action::PutInside { item, container },
            Self::Stack(into) => Action::MergeItem { item, into },
            Self::Beside { other, after } => Action::PutBeside { item, other, after },
        }
    }

    pub fn name(self, words: &Words, sheet: &Sheet) -> String {
        let name = |id| find(sheet, id).map(|(_, item)| words.text(&item.entry.name)).unwrap_or_default();
        match self {
            Self::Place(place) => words.of(place),
            Self::Bag(bag) => t!(words, "spot-inside", item = name(bag)),
            Self::Stack(other) => t!(words, "spot-merge", item = name(other)),
            Self::Beside { other, after: true } => t!(words, "spot-after", item = name(other)),
            Self::Beside { other, after: false } => t!(words, "spot-before", item = name(other)),
        }
    }

    /// A step of the arrow keys: `across` within a container, or else from one container to the next. None is where
    /// the item lies.
    pub fn step(sheet: &Sheet, item: ItemId, from: Option<Self>, across: bool, by: isize) -> Option<Self> {
        let home = Self::home(sheet, item)?;
        let within = from.and_then(|it| it.container(sheet)).unwrap_or(home);
        let (stops, now) = match across {
            true => (Self::stops_in(sheet, find(sheet, item)?.1, within), from),
            false => {
                let places = sheet.inventory.containers.iter().flat_map(|container| {
                    let bags = container.items.iter().filter(|it| it.holds.is_some() && it.id != item);
                    [Self::Place(container.place)].into_iter().chain(bags.map(|it| Self::Bag(it.id)))
                });
                let unless_home = |it: Self| (it != home).then_some(it);
                (places.map(unless_home).collect(), unless_home(within))
            }
        };
        let next = stops.iter().position(|it| *it == now).and_then(|at| stops.get(at.checked_add_signed(by)?));
        next.copied().unwrap_or(from)
    }

    fn stops_in(sheet: &Sheet, item: &ItemView, container: Self) -> Vec<Option<Self>> {
        let (mut stops, mut after) = (Vec::new(), false);
        for (_, other) in
            all_items(sheet).filter(|(place, it)| it.inside.map_or(Self::Place(*place), Self::Bag) == container)
        {
            let merge = Self::into_it(item, other).filter(|it| matches!(it, Self::Stack(_)));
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
