//! Getting, losing and attuning items.

use taverna_api::{
    Error, Refusal, Result,
    action::{Favourite, MAX_AMOUNT, MAX_NOTE, MOST_STACKS, Price},
    content::{Entry, Stack},
    history::{Amount, Did, Label},
    ids::ItemId,
    sheet::MOST_ATTUNED,
    stats::Place,
    units::Copper,
};
use uuid::Uuid;

use super::{Turn, did_with};
use crate::{
    coins,
    derive::build::Kept,
    hero::Item,
    items::{can_be_made_from, several, stacks, unpack},
    typed::within_length,
};

impl<'a> Turn<'a, '_> {
    /// A pack arrives unpacked. What stacks joins its like that lies loose in the backpack, and then `id` goes unused.
    pub(super) fn add_item(&mut self, id: ItemId, lot: Item, paying: Option<Price>) -> Result<Label> {
        let entry = self.entry(&lot.entry)?;
        entry.item().ok_or(Error::NotOffered)?;
        if !lot.base.as_ref().map_or(Ok(true), |base| self.entry(base).map(|base| can_be_made_from(entry, base)))?
            || !lot.spell.as_ref().map_or(Ok(true), |spell| self.entry(spell).map(|it| it.spell().is_some()))?
        {
            return Err(Error::NotOffered);
        }
        let paid = paying.map(|price| cost(entry, lot.quantity, price, false)).transpose()?;
        if let Some(price) = paid {
            self.hero.coins = coins::pay(self.hero.coins, price)?;
        }
        let (mut unpacked, mut number) = (Vec::new(), 0_u32);
        unpack(self.numbers.pack, &Stack(lot.entry.clone(), lot.quantity), 1, &mut unpacked);
        for Stack(entry, all) in unpacked {
            let is_stack = stacks(self.entry(&entry)?);
            let (quantity, times) = if is_stack { (all, 1) } else { (1, all) };
            let new = Item { entry, quantity, ..lot.clone() };
            let has_room = |it: &Item| it.quantity.saturating_add(quantity) <= MAX_AMOUNT.unsigned_abs();
            let alike = self.hero.items.values_mut().filter(|it| is_stack && it.is_like(&new) && has_room(it));
            let loose = alike.filter(|it| it.place == Place::Backpack && it.inside.is_none());
            if let Some(stack) = loose.min_by_key(|it| it.order) {
                stack.quantity += quantity;
                continue;
            }
            for _ in 0..times {
                let id = if number == 0 { id } else { ItemId(Uuid::new_v5(&id.0, &number.to_be_bytes())) };
                self.insert(id, Item { order: self.hero.next_order(), ..new.clone() })?;
                number += 1;
            }
        }
        let label = did_with(if paying.is_some() { Did::BuyItem } else { Did::AddItem }, &entry.name);
        Ok(label.with(several(lot.quantity)).with(paid.map(Amount::Price)))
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
            self.hero.favourites.retain(|it| *it != Favourite::Item(id));
        }
        Ok(did_with(Did::RemoveItem, &kept.entry.name).with(several(quantity.min(kept.item.quantity))))
    }

    pub(super) fn sell_item(&mut self, id: ItemId, quantity: u32, price: Price) -> Result<Label> {
        let kept = self.kept(id)?;
        if quantity > kept.item.quantity {
            return Err(Error::AmountOutOfRange { max: kept.item.quantity.try_into().unwrap_or(MAX_AMOUNT) });
        }
        self.remove_item(id, quantity)?;
        let Copper(earned) = cost(kept.entry, quantity, price, true)?;
        self.hero.coins = coins::add(self.hero.coins, coins::change(earned.into())?)?;
        Ok(did_with(Did::SellItem, &kept.entry.name).with(several(quantity)).with([Amount::Price(Copper(earned))]))
    }

    pub(super) fn note_item(&mut self, id: ItemId, note: &str) -> Result<Label> {
        let note = within_length(note, MAX_NOTE)?;
        self.item(id)?.note = note.trim().into();
        Ok(did_with(Did::NoteItem, &self.kept(id)?.entry.name))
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

    pub(super) fn insert(&mut self, id: ItemId, item: Item) -> Result<()> {
        if self.hero.items.len() >= MOST_STACKS {
            return Err(Refusal::TooManyStacks.into());
        }
        let taken = self.hero.items.insert(id, item);
        taken.map_or(Ok(()), |_| Err(Error::BadRequest { detail: "the item's id is taken".to_owned() }))
    }

    pub(super) fn container(&self, id: ItemId) -> Result<Kept<'a>> {
        let kept = self.kept(id)?;
        if kept.facts.holds.is_some() { Ok(kept) } else { Err(Refusal::NotAContainer.into()) }
    }

    pub(super) fn item(&mut self, id: ItemId) -> Result<&mut Item> {
        self.hero.items.get_mut(&id).ok_or(Error::NotOnSheet)
    }

    pub(super) fn kept(&self, id: ItemId) -> Result<Kept<'a>> {
        self.numbers.kept(id).ok_or(Error::NotOnSheet)
    }
}

/// Part of a copper piece goes against the hero.
fn cost(entry: &Entry, quantity: u32, price: Price, selling: bool) -> Result<Copper> {
    if let Price::Agreed(copper) = price {
        return Ok(copper);
    }
    let facts = entry.item().filter(|facts| facts.price > Copper(0)).ok_or(Refusal::NoPrice)?;
    let bundle = facts.bundle.map_or(1, |it| u64::from(it.get()));
    let whole = u64::from(facts.price.0) * u64::from(quantity);
    let copper = if selling { whole / (2 * bundle) } else { whole.div_ceil(bundle) };
    Ok(Copper(copper.try_into().map_err(|_| Refusal::TooManyCoins)?))
}
