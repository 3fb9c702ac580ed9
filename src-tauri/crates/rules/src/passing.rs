//! An item that changes hands. A passing is a fact kept outside the hero, and any version of the hero can be brought
//! into line with it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use smol_str::{SmolStr, format_smolstr};
use taverna_api::{
    Error, Result,
    action::{Action, MAX_AMOUNT, MAX_NOTE},
    history::{Did, Label},
    ids::{ActionId, ItemId},
    stats::Place,
    text::Localized,
};

use crate::{Hero, Pack, apply, derive, hero::Item, items::several};

/// So much of a stack, without its place, its attunement or what it held.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lot {
    pub item: Item,
    pub name: Localized,
    /// Its charges that are spent.
    pub spent: BTreeMap<SmolStr, i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Passing {
    Gave { from: ItemId, lot: Lot },
    Got { lot: Lot },
}

impl Lot {
    pub fn of(pack: &Pack, hero: &Hero, id: ItemId, quantity: u32) -> Result<Self> {
        let item = hero.items.get(&id).ok_or(Error::NotOnSheet)?;
        if !(1..=item.quantity).contains(&quantity) {
            return Err(Error::AmountOutOfRange { max: item.quantity.try_into().unwrap_or(MAX_AMOUNT) });
        }
        let mut shown = derive(pack, hero).inventory.containers.into_iter().flat_map(|it| it.items);
        let name = shown.find(|it| it.id == id).ok_or(Error::NotOnSheet)?.entry.name;
        let prefix = format!("{id}/");
        let spent = hero.spent.iter().filter_map(|(pool, spent)| Some((pool.strip_prefix(&prefix)?.into(), *spent)));
        Ok(Self { item: loose(item, quantity, 0), name, spent: spent.collect() })
    }

    /// For one that came from another device.
    pub fn is_plausible(&self) -> bool {
        (1..=MAX_AMOUNT.unsigned_abs()).contains(&self.item.quantity)
            && self.item.note.chars().count() <= MAX_NOTE as usize
            && self.name.pt.len() + self.name.en.len() <= MAX_NOTE as usize
            && self.spent.len() <= 32
            && self.spent.values().all(|spent| (0..=MAX_AMOUNT).contains(spent))
    }
}

impl Passing {
    pub fn lot(&self) -> &Lot {
        let (Self::Gave { lot, .. } | Self::Got { lot }) = self;
        lot
    }

    /// Absent where the hero has already taken it into account.
    pub fn settle(&self, pack: &Pack, id: ActionId, hero: &mut Hero) -> Option<Label> {
        if !hero.passed.insert(id) {
            return None;
        }
        let (what, lot) = match self {
            Self::Gave { from, lot } => {
                take(pack, hero, *from, &lot.item);
                (Did::PassItem, lot)
            }
            Self::Got { lot } => {
                // Past the limit of stacks too, since refusing would lose it.
                hero.items.insert(ItemId(id.0), loose(&lot.item, lot.item.quantity, hero.next_order()));
                hero.spent.extend(lot.spent.iter().map(|(pool, spent)| (format_smolstr!("{id}/{pool}"), *spent)));
                (Did::ReceiveItem, lot)
            }
        };
        Some(Label::did(what, Some(lot.name.clone())).with(several(lot.item.quantity)))
    }
}

/// From that stack, and then from its like, since an older version of the hero may have had them split another way.
fn take(pack: &Pack, hero: &mut Hero, from: ItemId, lot: &Item) {
    let alike = hero.items.iter().filter(|(_, it)| it.is_like(lot));
    let mut stacks: Vec<_> = alike.map(|(id, it)| (*id, it.quantity)).collect();
    stacks.sort_by_key(|(id, _)| *id != from);
    let mut owed = lot.quantity;
    for (item, has) in stacks {
        let taken = owed.min(has);
        owed -= taken;
        let removal = Action::RemoveItem { item, quantity: taken.try_into().unwrap_or(MAX_AMOUNT) };
        match apply(pack, hero, &removal, &mut |_| 1) {
            Ok(outcome) => *hero = outcome.hero,
            // Its entry is missing here, or its coins do not fit the purse.
            Err(_) if taken == has => drop(hero.items.remove(&item)),
            Err(_) => hero.items.get_mut(&item).into_iter().for_each(|it| it.quantity -= taken),
        }
    }
}

fn loose(item: &Item, quantity: u32, order: u32) -> Item {
    let Item { entry, base, spell, note, .. } = item.clone();
    Item { base, spell, note, ..Item::new(entry, quantity, Place::Backpack, order) }
}
