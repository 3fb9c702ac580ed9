//! Getting, losing, moving and attuning items.

use taverna_api::{
    Error, Refusal, Result,
    content::{ArmorCategory, Entry, EntryRef, Fit, MadeFrom, Stack},
    history::{Did, Label},
    ids::ItemId,
    stats::Place,
};
use uuid::Uuid;

use super::{Turn, did_with};
use crate::{
    coins,
    creator::unpack,
    derive::{build::Kept, inventory::MOST_ATTUNED},
    hero::{DEEPEST_NESTING, Item},
};

impl<'a> Turn<'a, '_> {
    /// A pack arrives unpacked.
    pub(super) fn add_item(
        &mut self,
        id: ItemId,
        item: &EntryRef,
        quantity: u32,
        base: Option<&EntryRef>,
        spell: Option<&EntryRef>,
    ) -> Result<Label> {
        let entry = self.entry(item)?;
        let facts = entry.item().ok_or(Error::NotOffered)?;
        let base_fits = |base: &Entry| facts.made_from.as_ref().is_some_and(|from| fits(from, base));
        if !base.map_or(Ok(true), |base| self.entry(base).map(base_fits))?
            || !spell.map_or(Ok(true), |spell| self.entry(spell).map(|it| it.spell().is_some()))?
        {
            return Err(Error::NotOffered);
        }
        let mut stacks = Vec::new();
        unpack(self.numbers.pack, &Stack(item.clone(), quantity), 1, &mut stacks);
        for (index, Stack(item, quantity)) in (0_u32..).zip(stacks) {
            let id = if index == 0 { id } else { ItemId(Uuid::new_v5(&id.0, &index.to_be_bytes())) };
            let new = Item::new(item, quantity, Place::Backpack, self.hero.next_order());
            if self.hero.items.insert(id, Item { base: base.cloned(), spell: spell.cloned(), ..new }).is_some() {
                return Err(Error::BadRequest { detail: "the item's id is taken".to_owned() });
            }
        }
        Ok(did_with(Did::AddItem, &entry.name))
    }

    pub(super) fn remove_item(&mut self, id: ItemId, quantity: u32) -> Result<Label> {
        let kept = self.kept(id)?;
        if kept.item.quantity > quantity {
            self.item(id)?.quantity -= quantity;
        } else {
            self.hero.items.remove(&id);
            self.hero.coins = coins::add(self.hero.coins, kept.item.coins)?;
            self.hero.items.values_mut().filter(|it| it.inside == Some(id)).for_each(|it| it.inside = kept.item.inside);
            let prefix = format!("{id}/");
            self.hero.spent.retain(|resource, _| !resource.starts_with(&prefix));
        }
        Ok(did_with(Did::RemoveItem, &kept.entry.name))
    }

    /// A hero wears one suit and carries one shield, so equipping another sends the first to the backpack.
    pub(super) fn move_item(&mut self, id: ItemId, to: Place) -> Result<Label> {
        let kept = self.kept(id)?;
        let worn = kept.base_facts.armor.as_ref().and_then(|armor| match armor.category {
            ArmorCategory::Shield => self.numbers.shield,
            _ => self.numbers.suit,
        });
        let replaced = worn.filter(|worn| to == Place::Equipped && worn.id != id);
        if let Some(worn) = replaced {
            self.put(worn.id, Place::Backpack, None)?;
        }
        self.put(id, to, None)?;
        Ok(Label::Moved { item: kept.entry.name.clone(), to, replaced: replaced.map(|worn| worn.entry.name.clone()) })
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

    pub(super) fn attune(&mut self, id: ItemId, attuned: bool) -> Result<Label> {
        let kept = self.kept(id)?;
        if attuned && !kept.item.attuned {
            if !kept.needs_attunement() {
                return Err(Error::NotOffered);
            } else if self.hero.items.values().any(|other| other.attuned && other.entry == kept.item.entry) {
                return Err(Refusal::SameAttunement.into());
            } else if self.sheet.inventory.attuned >= MOST_ATTUNED {
                return Err(Refusal::FourthAttunement.into());
            }
        }
        self.item(id)?.attuned = attuned;
        Ok(did_with(if attuned { Did::Attune } else { Did::Unattune }, &kept.entry.name))
    }

    pub(super) fn grip(&mut self, id: ItemId, two_hands: bool) -> Result<Label> {
        let kept = self.kept(id)?;
        kept.base_facts.weapon.as_ref().and_then(|weapon| weapon.versatile).ok_or(Error::NotOffered)?;
        self.item(id)?.two_hands = two_hands;
        Ok(did_with(Did::Grip, &kept.entry.name))
    }

    pub(super) fn container(&self, id: ItemId) -> Result<Kept<'a>> {
        let kept = self.kept(id)?;
        if kept.facts.holds.is_some() { Ok(kept) } else { Err(Refusal::NotAContainer.into()) }
    }

    pub(super) fn item(&mut self, id: ItemId) -> Result<&mut Item> {
        self.hero.items.get_mut(&id).ok_or(Error::NotOnSheet)
    }

    fn kept(&self, id: ItemId) -> Result<Kept<'a>> {
        self.numbers.kept(id).ok_or(Error::NotOnSheet)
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

fn fits(from: &MadeFrom, base: &Entry) -> bool {
    let Some(facts) = base.item().filter(|facts| facts.magic.is_none()) else { return false };
    base.is(&from.usually)
        || from.or.iter().any(|fit| match fit {
            Fit::Category(category) => facts.category == *category,
            Fit::Armor(category) => facts.armor.as_ref().is_some_and(|armor| armor.category == *category),
            Fit::Item(item) => base.is(item),
        })
}
