//! Moving, sorting, splitting and merging items. None of these actions creates or destroys an item.

use taverna_api::{
    Error, Refusal, Result,
    action::{Favourite, MAX_AMOUNT, MAX_STACKS},
    history::{Label, StepKind},
    ids::ItemId,
};
use taverna_content::{WeaponKind, language::Localized, stats::Place};
use uuid::Uuid;

use super::{ActionRunner, label_with_subject, plain_label};
use crate::{
    hero::{Item, MAX_NESTING_DEPTH},
    items::{is_stackable, label_quantity},
};

impl ActionRunner<'_, '_> {
    /// Moves an item. Equipping it sends any items that it displaces to the backpack.
    pub(super) fn move_item(&mut self, id: ItemId, to: Place) -> Result<Label> {
        self.move_item_replacing(id, to, None)
    }

    pub(super) fn equip_instead(&mut self, id: ItemId, worn: ItemId) -> Result<Label> {
        let (owned, worn) = (self.owned_item(id)?, self.owned_item(worn)?);
        if worn.item.place != Place::Equipped {
            return Err(Error::NotOffered);
        }
        let label = if owned.item.place == Place::Equipped {
            self.item_mut(worn.id)?.order = owned.item.order;
            label_with_subject(StepKind::Reorder, &owned.entry.name)
        } else {
            self.move_item_replacing(id, Place::Equipped, Some(worn.id))?
        };
        self.item_mut(id)?.order = worn.item.order;
        Ok(label)
    }

    pub(super) fn draw_weapons(&mut self, set: Option<WeaponKind>) -> Label {
        self.hero.drawn = set;
        plain_label(match set {
            Some(WeaponKind::Melee) => StepKind::DrawMelee,
            Some(WeaponKind::Ranged) => StepKind::DrawRanged,
            None => StepKind::DrawBoth,
        })
    }

    fn move_item_replacing(&mut self, id: ItemId, to: Place, worn: Option<ItemId>) -> Result<Label> {
        let owned = self.owned_item(id)?;
        let is_being_equipped = to == Place::Equipped && owned.item.place != to;
        let mut replaced = Vec::from_iter(worn.and_then(|it| self.numbers.owned_item(it)));
        if is_being_equipped {
            replaced.extend(self.numbers.items_to_unequip_for(owned, worn));
            // What is equipped is taken in hand, so its set is drawn.
            self.hero.drawn = self.hero.drawn.map(|drawn| owned.weapon_set().unwrap_or(drawn));
        }
        if is_being_equipped && owned.item.quantity > 1 && owned.is_equipped_singly() {
            self.split_off_all_but_one(id)?;
        }
        replaced.iter().try_for_each(|other| self.relocate(other.id, Place::Backpack, None))?;
        self.relocate(id, to, None)?;
        let join = |a: Localized, b: Localized| Localized {
            pt: format!("{}, {}", a.pt, b.pt).into(),
            en: format!("{}, {}", a.en, b.en).into(),
        };
        let replaced = replaced.iter().map(|other| other.entry.name.clone()).reduce(join);
        Ok(Label::Moved { item: owned.entry.name.clone(), to, replaced })
    }

    /// A container can be filled past its capacity, which shows as a problem.
    pub(super) fn put_inside(&mut self, id: ItemId, container: ItemId) -> Result<Label> {
        let (owned, outer) = (self.owned_item(id)?, self.container(container)?);
        if id == container || self.hero.containers_around(outer.item).any(|bag| bag == id) {
            return Err(Refusal::InsideItself.into());
        }
        let depth_within =
            |item| self.hero.containers_around(item).position(|bag| bag == id).map_or(0, |index| index + 1);
        let deepest = self.hero.items.values().map(depth_within).max().unwrap_or(0);
        if self.hero.containers_around(outer.item).count() + 1 + deepest > MAX_NESTING_DEPTH {
            return Err(Refusal::NestedTooDeep.into());
        }
        self.relocate(id, place_of_contents(outer.item.place), Some(container))?;
        Ok(label_with_subject(StepKind::PutInside, &owned.entry.name))
    }

    pub(super) fn put_beside(&mut self, id: ItemId, other: ItemId, after: bool) -> Result<Label> {
        let (owned, neighbour) = (self.owned_item(id)?, self.owned_item(other)?.item);
        let label = match neighbour.inside {
            _ if (owned.item.place, owned.item.inside) == (neighbour.place, neighbour.inside) => {
                label_with_subject(StepKind::Reorder, &owned.entry.name)
            }
            Some(bag) => self.put_inside(id, bag)?,
            None => self.move_item(id, neighbour.place)?,
        };
        if id != other {
            self.set_order(id, neighbour.order.saturating_add(after.into()))?;
        }
        Ok(label)
    }

    pub(super) fn sort_items(&mut self, order: &[ItemId]) -> Label {
        let listed: rustc_hash::FxHashMap<_, _> = order.iter().zip(0_usize..).collect();
        let mut items: Vec<_> = self.hero.items.iter_mut().collect();
        items.sort_by_key(|(id, item)| (listed.get(id).copied().unwrap_or(usize::MAX), item.order));
        items.into_iter().zip(0..).for_each(|((_, item), order)| item.order = order);
        plain_label(StepKind::SortItems)
    }

    /// Splits a stack. The new stack is never equipped, or splitting could equip a second suit of armor.
    pub(super) fn split_item(&mut self, id: ItemId, new_id: ItemId, quantity: i32) -> Result<Label> {
        let owned = self.owned_item(id)?;
        let max = i32::try_from(owned.item.quantity).unwrap_or(i32::MAX) - 1;
        let quantity = (1..=max).contains(&quantity).then(|| quantity.unsigned_abs());
        let quantity = quantity.ok_or(Error::AmountOutOfRange { max })?;
        self.item_mut(id)?.quantity -= quantity;
        let Item { entry, place, inside, base, spell, .. } = owned.item.clone();
        self.insert_item(
            new_id,
            Item { inside, base, spell, ..Item::new(entry, quantity, place_of_contents(place), 0) },
        )?;
        self.set_order(new_id, owned.item.order.saturating_add(1))?;
        Ok(label_with_subject(StepKind::SplitItem, &owned.entry.name).with_amounts(label_quantity(quantity)))
    }

    /// Reduces a stack to one item. The rest of the stack stays where it is, under a new id.
    fn split_off_all_but_one(&mut self, id: ItemId) -> Result<()> {
        let item = self.item_mut(id)?;
        let rest = Item { quantity: item.quantity - 1, ..item.clone() };
        item.quantity = 1;
        let ids = (0_u32..).map(|number| ItemId(Uuid::new_v5(&id.0, &number.to_le_bytes())));
        let free_id = ids.take(MAX_STACKS + 1).find(|id| !self.hero.items.contains_key(id));
        self.insert_item(free_id.ok_or(Refusal::TooManyStacks)?, rest)
    }

    /// Merges two stacks, keeping both notes and the favourite mark. If `into` is equipped and is worn or held one at a
    /// time, the stacks are not merged, and one item is equipped beside it instead.
    pub(super) fn merge_item(&mut self, id: ItemId, into: ItemId) -> Result<Label> {
        let (owned, other) = (self.owned_item(id)?, self.owned_item(into)?);
        if id == into
            || !is_stackable(owned.entry)
            || !owned.item.is_same_kind_as(other.item)
            || self.holds_anything(id)
        {
            return Err(Refusal::NotAlike.into());
        }
        if other.item.place == Place::Equipped && other.is_equipped_singly() {
            return self.put_beside(id, into, true);
        }
        let quantity = owned.item.quantity.saturating_add(other.item.quantity);
        if quantity > MAX_AMOUNT.unsigned_abs() {
            return Err(Error::AmountOutOfRange { max: MAX_AMOUNT });
        }
        self.hero.items.remove(&id);
        let merged = self.item_mut(into)?;
        merged.quantity = quantity;
        if !merged.note.contains(&*owned.item.note) {
            merged.note = format!("{}\n{}", merged.note, owned.item.note).trim().into();
        }
        if self.hero.favourites.contains(&Favourite::Item(id)) {
            self.set_favourite(&Favourite::Item(into), true)?;
            self.set_favourite(&Favourite::Item(id), false)?;
        }
        Ok(label_with_subject(StepKind::MergeItem, &owned.entry.name))
    }

    /// Returns whether an item has contents. Even a stackable item may, if it is homebrew that used to be a container.
    fn holds_anything(&self, id: ItemId) -> bool {
        let has_coins = self.hero.items.get(&id).is_some_and(|item| item.coins != Default::default());
        has_coins || self.hero.items.values().any(|item| item.inside == Some(id))
    }

    /// Gives an item this order, and shifts the later items to make room for it.
    fn set_order(&mut self, id: ItemId, order: u32) -> Result<()> {
        for later in self.hero.items.values_mut().filter(|item| item.order >= order) {
            later.order = later.order.saturating_add(1);
        }
        self.item_mut(id)?.order = order;
        Ok(())
    }

    /// Moves an item together with its contents.
    fn relocate(&mut self, id: ItemId, place: Place, inside: Option<ItemId>) -> Result<()> {
        let order = self.hero.next_item_order();
        let item = self.item_mut(id)?;
        if (item.place, item.inside) != (place, inside) {
            (item.place, item.inside, item.order) = (place, inside, order);
        }
        let before = self.numbers.hero;
        for (inner_id, _) in before.items.iter().filter(|(_, item)| before.containers_around(item).any(|bag| bag == id))
        {
            self.item_mut(*inner_id)?.place = place_of_contents(place);
        }
        Ok(())
    }
}

/// Returns the place of the contents of a container that is in the given place.
fn place_of_contents(container: Place) -> Place {
    if container == Place::Chest { Place::Chest } else { Place::Backpack }
}
