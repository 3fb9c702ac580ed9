//! Moving items about. None of this makes or loses any.

use taverna_api::{
    Error, Refusal, Result,
    action::{Favourite, MAX_AMOUNT, MOST_STACKS},
    history::{Did, Label},
    ids::ItemId,
    stats::Place,
    text::Localized,
};

use uuid::Uuid;

use super::{Turn, did, did_with};
use crate::{
    hero::{DEEPEST_NESTING, Item},
    items::{several, stacks},
};

impl Turn<'_, '_> {
    /// What is in the way of being equipped goes to the backpack.
    pub(super) fn move_item(&mut self, id: ItemId, to: Place) -> Result<Label> {
        let kept = self.kept(id)?;
        let is_put_on = to == Place::Equipped && kept.item.place != to;
        let replaced = if is_put_on { self.numbers.in_the_way(kept) } else { Vec::new() };
        if is_put_on && kept.item.quantity > 1 && kept.is_equipped_singly() {
            self.leave_all_but_one(id)?;
        }
        replaced.iter().try_for_each(|other| self.put(other.id, Place::Backpack, None))?;
        self.put(id, to, None)?;
        let join = |a: Localized, b: Localized| Localized {
            pt: format!("{}, {}", a.pt, b.pt).into(),
            en: format!("{}, {}", a.en, b.en).into(),
        };
        let replaced = replaced.iter().map(|other| other.entry.name.clone()).reduce(join);
        Ok(Label::Moved { item: kept.entry.name.clone(), to, replaced })
    }

    /// A container can be filled past its capacity, which shows as a problem.
    pub(super) fn put_inside(&mut self, id: ItemId, container: ItemId) -> Result<Label> {
        let (kept, outer) = (self.kept(id)?, self.container(container)?);
        if id == container || self.hero.around(outer.item).any(|around| around == id) {
            return Err(Refusal::InsideItself.into());
        }
        let depth_within = |item| self.hero.around(item).position(|around| around == id).map_or(0, |at| at + 1);
        let deepest = self.hero.items.values().map(depth_within).max().unwrap_or(0);
        if self.hero.around(outer.item).count() + 1 + deepest > DEEPEST_NESTING {
            return Err(Refusal::NestedTooDeep.into());
        }
        self.put(id, within(outer.item.place), Some(container))?;
        Ok(did_with(Did::PutInside, &kept.entry.name))
    }

    pub(super) fn put_beside(&mut self, id: ItemId, other: ItemId, after: bool) -> Result<Label> {
        let (kept, there) = (self.kept(id)?, self.kept(other)?.item);
        let label = match there.inside {
            _ if (kept.item.place, kept.item.inside) == (there.place, there.inside) => {
                did_with(Did::Reorder, &kept.entry.name)
            }
            Some(bag) => self.put_inside(id, bag)?,
            None => self.move_item(id, there.place)?,
        };
        if id != other {
            self.rank(id, there.order.saturating_add(after.into()))?;
        }
        Ok(label)
    }

    pub(super) fn sort_items(&mut self, order: &[ItemId]) -> Label {
        let listed: rustc_hash::FxHashMap<_, _> = order.iter().zip(0_usize..).collect();
        let mut items: Vec<_> = self.hero.items.iter_mut().collect();
        items.sort_by_key(|(id, item)| (listed.get(id).copied().unwrap_or(usize::MAX), item.order));
        items.into_iter().zip(0..).for_each(|((_, item), order)| item.order = order);
        did(Did::SortItems)
    }

    /// The new stack is never equipped, or splitting could put a second suit on.
    pub(super) fn split_item(&mut self, id: ItemId, new: ItemId, quantity: i32) -> Result<Label> {
        let kept = self.kept(id)?;
        let max = i32::try_from(kept.item.quantity).unwrap_or(i32::MAX) - 1;
        let quantity = (1..=max).contains(&quantity).then(|| quantity.unsigned_abs());
        let quantity = quantity.ok_or(Error::AmountOutOfRange { max })?;
        self.item(id)?.quantity -= quantity;
        let Item { entry, place, inside, base, spell, .. } = kept.item.clone();
        self.insert(new, Item { inside, base, spell, ..Item::new(entry, quantity, within(place), 0) })?;
        self.rank(new, kept.item.order.saturating_add(1))?;
        Ok(did_with(Did::SplitItem, &kept.entry.name).with(several(quantity)))
    }

    /// The rest of the stack stays where it is, under a new id.
    fn leave_all_but_one(&mut self, id: ItemId) -> Result<()> {
        let item = self.item(id)?;
        let rest = Item { quantity: item.quantity - 1, ..item.clone() };
        item.quantity = 1;
        let ids = (0_u32..).map(|number| ItemId(Uuid::new_v5(&id.0, &number.to_le_bytes())));
        let free = ids.take(MOST_STACKS + 1).find(|id| !self.hero.items.contains_key(id));
        self.insert(free.ok_or(Refusal::TooManyStacks)?, rest)
    }

    /// Both notes are kept, and so is a star. What is worn or held one at a time takes no others in: one of them is
    /// equipped beside it.
    pub(super) fn merge_item(&mut self, id: ItemId, into: ItemId) -> Result<Label> {
        let (kept, other) = (self.kept(id)?, self.kept(into)?);
        if id == into || !stacks(kept.entry) || !kept.item.is_like(other.item) || self.holds_anything(id) {
            return Err(Refusal::NotAlike.into());
        }
        if other.item.place == Place::Equipped && other.is_equipped_singly() {
            return self.put_beside(id, into, true);
        }
        let quantity = kept.item.quantity.saturating_add(other.item.quantity);
        if quantity > MAX_AMOUNT.unsigned_abs() {
            return Err(Error::AmountOutOfRange { max: MAX_AMOUNT });
        }
        self.hero.items.remove(&id);
        let merged = self.item(into)?;
        merged.quantity = quantity;
        if !merged.note.contains(&*kept.item.note) {
            merged.note = format!("{}\n{}", merged.note, kept.item.note).trim().into();
        }
        if self.hero.favourites.contains(&Favourite::Item(id)) {
            self.favour(&Favourite::Item(id), false)?;
            self.favour(&Favourite::Item(into), true)?;
        }
        Ok(did_with(Did::MergeItem, &kept.entry.name))
    }

    /// Homebrew that was a bag, and is no longer, may.
    fn holds_anything(&self, id: ItemId) -> bool {
        let has_coins = self.hero.items.get(&id).is_some_and(|item| item.coins != Default::default());
        has_coins || self.hero.items.values().any(|item| item.inside == Some(id))
    }

    /// Gives an item this order, and makes room for it.
    fn rank(&mut self, id: ItemId, order: u32) -> Result<()> {
        for later in self.hero.items.values_mut().filter(|item| item.order >= order) {
            later.order = later.order.saturating_add(1);
        }
        self.item(id)?.order = order;
        Ok(())
    }

    /// What the item holds goes with it.
    fn put(&mut self, id: ItemId, place: Place, inside: Option<ItemId>) -> Result<()> {
        let order = self.hero.next_order();
        let item = self.item(id)?;
        if (item.place, item.inside) != (place, inside) {
            (item.place, item.inside, item.order) = (place, inside, order);
        }
        let before = self.numbers.hero;
        for (held, _) in before.items.iter().filter(|(_, item)| before.around(item).any(|around| around == id)) {
            self.item(*held)?.place = within(place);
        }
        Ok(())
    }
}

/// The place of what is inside a container.
fn within(container: Place) -> Place {
    if container == Place::Chest { Place::Chest } else { Place::Backpack }
}
