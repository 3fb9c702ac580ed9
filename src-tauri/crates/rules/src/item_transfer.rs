//! Transfers of items between heroes. A transfer is recorded outside the hero, so that it can be applied to any version
//! of that hero.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use smol_str::{SmolStr, format_smolstr};
use taverna_api::{
    Error, Result,
    action::{Action, MAX_AMOUNT, MAX_NOTE},
    history::{Label, StepKind},
    ids::{ActionId, ItemId},
};
use taverna_content::{EntryRef, language::Localized, stats::Place, units::Coins};
use uuid::Uuid;

use crate::{
    Hero, Pack, apply, coins, derive,
    hero::{Item, is_default},
    items::label_quantity,
};

/// The part of a stack that is transferred, without its place, its attunement or its contents. It may be coins instead.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TransferredStack {
    pub item: Option<Item>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub coins: Coins,
    pub name: Localized,
    /// The item's spent charges, by resource id.
    pub spent: BTreeMap<SmolStr, i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ItemTransfer {
    /// The hero gave away `lot`, out of the stack `from`.
    Gave { from: ItemId, lot: TransferredStack },
    /// The hero received `lot`.
    Got { lot: TransferredStack },
}

impl TransferredStack {
    pub fn from_inventory(pack: &Pack, hero: &Hero, id: ItemId, quantity: u32) -> Result<Self> {
        let item = hero.items.get(&id).ok_or(Error::NotOnSheet)?;
        if !(1..=item.quantity).contains(&quantity) {
            return Err(Error::AmountOutOfRange { max: item.quantity.try_into().unwrap_or(MAX_AMOUNT) });
        }
        let mut item_views = derive(pack, hero).inventory.containers.into_iter().flat_map(|it| it.items);
        let name = item_views.find(|it| it.id == id).ok_or(Error::NotOnSheet)?.entry.name;
        let prefix = format!("{id}/");
        let spent = hero.spent.iter().filter_map(|(pool, spent)| Some((pool.strip_prefix(&prefix)?.into(), *spent)));
        Ok(Self { item: Some(in_backpack(item, quantity, 0)), coins: Coins::default(), name, spent: spent.collect() })
    }

    /// Returns a new item, checked as it is when a hero adds it.
    pub fn of_entry(
        pack: &Pack,
        entry: EntryRef,
        quantity: u32,
        base: Option<EntryRef>,
        spell: Option<EntryRef>,
    ) -> Result<Vec<Self>> {
        let (id, quantity) = (ItemId(Uuid::nil()), quantity.try_into().unwrap_or(i32::MAX));
        let adding = Action::AddItem { id, entry, quantity, base, spell, paying: None };
        let hero = apply(pack, &Hero::blank(pack.ruleset()), &adding, &mut |_| 1)?.hero;
        hero.items.iter().map(|(id, item)| Self::from_inventory(pack, &hero, *id, item.quantity)).collect()
    }

    /// Returns these coins out of a purse, which must have exactly them. `name` says how many they are.
    pub fn from_purse(purse: Coins, coins: Coins, name: Localized) -> Result<Self> {
        if coins == Coins::default() {
            return Err(Error::AmountOutOfRange { max: MAX_AMOUNT });
        }
        coins::take(purse, coins)?;
        coins::add(coins, Coins::default())?;
        Ok(Self { item: None, coins, name, spent: BTreeMap::new() })
    }

    /// Coins count as one piece.
    pub fn quantity(&self) -> u32 {
        self.item.as_ref().map_or(1, |it| it.quantity)
    }

    /// Checks that a stack received from another device is within the limits.
    pub fn is_plausible(&self) -> bool {
        (1..=MAX_AMOUNT.unsigned_abs()).contains(&self.quantity())
            && self.item.as_ref().is_none_or(|it| it.note.chars().count() <= MAX_NOTE as usize)
            && coins::add(self.coins, Coins::default()).is_ok()
            && self.name.pt.len() + self.name.en.len() <= MAX_NOTE as usize
            && self.spent.len() <= 32
            && self.spent.values().all(|spent| (0..=MAX_AMOUNT).contains(spent))
    }
}

impl ItemTransfer {
    pub fn stack(&self) -> &TransferredStack {
        let (Self::Gave { lot, .. } | Self::Got { lot }) = self;
        lot
    }

    /// Applies the transfer to the hero. Returns `None` if the hero has already had it applied.
    pub fn apply_to(&self, pack: &Pack, id: ActionId, hero: &mut Hero) -> Option<Label> {
        if !hero.passed.insert(id) {
            return None;
        }
        let (did, stack) = match self {
            Self::Gave { from, lot: stack } => {
                stack.item.iter().for_each(|item| remove_items(pack, hero, *from, item));
                hero.coins = coins::take_what_there_is(hero.coins, stack.coins);
                (StepKind::PassItem, stack)
            }
            Self::Got { lot: stack } => {
                // The item is added even past the limit on stacks, since refusing it would lose it.
                let order = hero.next_item_order();
                hero.items.extend(stack.item.iter().map(|it| (ItemId(id.0), in_backpack(it, it.quantity, order))));
                hero.coins = coins::add_without_limit(hero.coins, stack.coins);
                hero.spent.extend(stack.spent.iter().map(|(pool, spent)| (format_smolstr!("{id}/{pool}"), *spent)));
                (StepKind::ReceiveItem, stack)
            }
        };
        Some(Label::did(did, Some(stack.name.clone())).with_amounts(label_quantity(stack.quantity())))
    }
}

/// Removes the quantity from the stack `from`, and then from other stacks of the same item, since an older version of
/// the hero may have had the stacks split differently.
fn remove_items(pack: &Pack, hero: &mut Hero, from: ItemId, transferred: &Item) {
    let alike = hero.items.iter().filter(|(_, it)| it.is_same_kind_as(transferred));
    let mut stacks: Vec<_> = alike.map(|(id, it)| (*id, it.quantity)).collect();
    stacks.sort_by_key(|(id, _)| *id != from);
    let mut remaining = transferred.quantity;
    for (item, in_stack) in stacks {
        let taken = remaining.min(in_stack);
        remaining -= taken;
        let removal = Action::RemoveItem { item, quantity: taken.try_into().unwrap_or(MAX_AMOUNT) };
        match apply(pack, hero, &removal, &mut |_| 1) {
            Ok(outcome) => *hero = outcome.hero,
            // The removal fails if the item's entry is not in this pack, or if its coins do not fit in the purse.
            Err(_) if taken == in_stack => drop(hero.items.remove(&item)),
            Err(_) => hero.items.get_mut(&item).into_iter().for_each(|it| it.quantity -= taken),
        }
    }
}

fn in_backpack(item: &Item, quantity: u32, order: u32) -> Item {
    let Item { entry, base, spell, note, .. } = item.clone();
    Item { base, spell, note, ..Item::new(entry, quantity, Place::Backpack, order) }
}
