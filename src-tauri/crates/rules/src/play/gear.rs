//! Getting, losing and attuning items.

use taverna_api::{
    Error, Refusal, Result,
    action::{Favourite, MAX_AMOUNT, MAX_NOTE, MAX_STACKS, Price},
    history::{Label, StepAmount, StepKind},
    ids::ItemId,
};
use taverna_content::{Entry, Stack, stats::Place, units::Copper};
use uuid::Uuid;

use super::{ActionRunner, label_with_subject};
use crate::{
    coins,
    derive::build::OwnedItem,
    hero::Item,
    items::{can_be_made_from, is_stackable, label_quantity, unpack},
    user_input::within_length,
};

impl<'a> ActionRunner<'a, '_> {
    /// Adds an item. An equipment pack is added as its contents. A stackable item joins a matching stack that is loose
    /// in the backpack, in which case `id` is not used.
    pub(super) fn add_item(&mut self, id: ItemId, requested: Item, paying: Option<Price>) -> Result<Label> {
        let entry = self.entry(&requested.entry)?;
        entry.item().ok_or(Error::NotOffered)?;
        if !requested
            .base
            .as_ref()
            .map_or(Ok(true), |base| self.entry(base).map(|base| can_be_made_from(entry, base)))?
            || !requested.spell.as_ref().map_or(Ok(true), |spell| self.entry(spell).map(|it| it.spell().is_some()))?
        {
            return Err(Error::NotOffered);
        }
        let paid = paying.map(|price| total_price(entry, requested.quantity, price, false)).transpose()?;
        if let Some(price) = paid {
            self.hero.coins = coins::pay(self.hero.coins, price)?;
        }
        let (mut unpacked, mut number) = (Vec::new(), 0_u32);
        unpack(self.numbers.pack, &Stack(requested.entry.clone(), requested.quantity), 1, &mut unpacked);
        for Stack(entry, total_quantity) in unpacked {
            let is_stack = is_stackable(self.entry(&entry)?);
            let (quantity, times) = if is_stack { (total_quantity, 1) } else { (1, total_quantity) };
            let new = Item { entry, quantity, ..requested.clone() };
            let has_room = |it: &Item| it.quantity.saturating_add(quantity) <= MAX_AMOUNT.unsigned_abs();
            let matching =
                self.hero.items.values_mut().filter(|it| is_stack && it.is_same_kind_as(&new) && has_room(it));
            let loose = matching.filter(|it| it.place == Place::Backpack && it.inside.is_none());
            if let Some(stack) = loose.min_by_key(|it| it.order) {
                stack.quantity += quantity;
                continue;
            }
            for _ in 0..times {
                let id = if number == 0 { id } else { ItemId(Uuid::new_v5(&id.0, &number.to_be_bytes())) };
                self.insert_item(id, Item { order: self.hero.next_item_order(), ..new.clone() })?;
                number += 1;
            }
        }
        let label =
            label_with_subject(if paying.is_some() { StepKind::BuyItem } else { StepKind::AddItem }, &entry.name);
        Ok(label.with_amounts(label_quantity(requested.quantity)).with_amounts(paid.map(StepAmount::Price)))
    }

    pub(super) fn remove_item(&mut self, id: ItemId, quantity: u32) -> Result<Label> {
        let owned = self.owned_item(id)?;
        if owned.item.quantity > quantity {
            self.item_mut(id)?.quantity -= quantity;
        } else {
            self.hero.items.remove(&id);
            self.hero.coins = coins::add(self.hero.coins, owned.item.coins)?;
            self.hero
                .items
                .values_mut()
                .filter(|it| it.inside == Some(id))
                .for_each(|it| it.inside = owned.item.inside);
            let prefix = format!("{id}/");
            self.hero.spent.retain(|resource, _| !resource.starts_with(&prefix));
            self.hero.favourites.retain(|it| *it != Favourite::Item(id));
        }
        Ok(label_with_subject(StepKind::RemoveItem, &owned.entry.name)
            .with_amounts(label_quantity(quantity.min(owned.item.quantity))))
    }

    pub(super) fn sell_item(&mut self, id: ItemId, quantity: u32, price: Price) -> Result<Label> {
        let owned = self.owned_item(id)?;
        if quantity > owned.item.quantity {
            return Err(Error::AmountOutOfRange { max: owned.item.quantity.try_into().unwrap_or(MAX_AMOUNT) });
        }
        self.remove_item(id, quantity)?;
        let Copper(earned) = total_price(owned.entry, quantity, price, true)?;
        self.hero.coins = coins::add(self.hero.coins, coins::from_copper(earned.into())?)?;
        Ok(label_with_subject(StepKind::SellItem, &owned.entry.name)
            .with_amounts(label_quantity(quantity))
            .with_amounts([StepAmount::Price(Copper(earned))]))
    }

    pub(super) fn note_item(&mut self, id: ItemId, note: &str) -> Result<Label> {
        let note = within_length(note, MAX_NOTE)?;
        self.item_mut(id)?.note = note.trim().into();
        Ok(label_with_subject(StepKind::NoteItem, &self.owned_item(id)?.entry.name))
    }

    pub(super) fn attune(&mut self, id: ItemId, attuned: bool) -> Result<Label> {
        let owned = self.owned_item(id)?;
        if attuned && !owned.item.attuned {
            if !owned.needs_attunement() {
                return Err(Error::NotOffered);
            } else if self.hero.items.values().any(|other| other.attuned && other.entry == owned.item.entry) {
                return Err(Refusal::SameAttunement.into());
            } else if self.sheet.inventory.attuned >= self.sheet.inventory.max_attuned {
                return Err(Refusal::FourthAttunement.into());
            }
        }
        self.item_mut(id)?.attuned = attuned;
        Ok(label_with_subject(if attuned { StepKind::Attune } else { StepKind::Unattune }, &owned.entry.name))
    }

    pub(super) fn set_grip(&mut self, id: ItemId, two_hands: bool) -> Result<Label> {
        let owned = self.owned_item(id)?;
        owned.base_facts.weapon.as_ref().and_then(|weapon| weapon.versatile).ok_or(Error::NotOffered)?;
        self.item_mut(id)?.two_hands = two_hands;
        Ok(label_with_subject(StepKind::Grip, &owned.entry.name))
    }

    pub(super) fn insert_item(&mut self, id: ItemId, item: Item) -> Result<()> {
        if self.hero.items.len() >= MAX_STACKS {
            return Err(Refusal::TooManyStacks.into());
        }
        let previous = self.hero.items.insert(id, item);
        previous.map_or(Ok(()), |_| Err(Error::BadRequest { detail: "the item's id is taken".to_owned() }))
    }

    pub(super) fn container(&self, id: ItemId) -> Result<OwnedItem<'a>> {
        let owned = self.owned_item(id)?;
        if owned.facts.holds.is_some() { Ok(owned) } else { Err(Refusal::NotAContainer.into()) }
    }

    pub(super) fn item_mut(&mut self, id: ItemId) -> Result<&mut Item> {
        self.hero.items.get_mut(&id).ok_or(Error::NotOnSheet)
    }

    pub(super) fn owned_item(&self, id: ItemId) -> Result<OwnedItem<'a>> {
        self.numbers.owned_item(id).ok_or(Error::NotOnSheet)
    }
}

/// Returns the price of a purchase or a sale. A fraction of a copper piece is rounded against the hero.
fn total_price(entry: &Entry, quantity: u32, price: Price, selling: bool) -> Result<Copper> {
    if let Price::Agreed(copper) = price {
        return Ok(copper);
    }
    let facts = entry.item().filter(|facts| facts.price > Copper(0)).ok_or(Refusal::NoPrice)?;
    let bundle = facts.bundle.map_or(1, |it| u64::from(it.get()));
    let whole = u64::from(facts.price.0) * u64::from(quantity);
    let divisor = if entry.has_tag(crate::tags::VALUABLE) { bundle } else { 2 * bundle };
    let copper = if selling { whole / divisor } else { whole.div_ceil(bundle) };
    Ok(Copper(copper.try_into().map_err(|_| Refusal::TooManyCoins)?))
}
