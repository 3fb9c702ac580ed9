//! What an item's entry says of it, whoever has it. A hero's own items are in `derive::build`.

use taverna_api::{
    content::{EffectKind, Entry, Fit, ItemFacts, Part, Stack},
    history::Amount,
    sheet::Gist,
};

use crate::Pack;

/// Whether several may be one stack. Whatever has contents, charges or an attunement of its own is kept one by one.
pub fn stacks(entry: &Entry) -> bool {
    let is_plain = |it: &ItemFacts| it.holds.is_none() && !it.magic.as_ref().is_some_and(|magic| magic.attunement);
    entry.item().is_some_and(is_plain) && !entry.effects.iter().any(|it| matches!(it.kind, EffectKind::Resource { .. }))
}

/// A step tells how many items it was done with, unless that is one.
pub(crate) fn several(quantity: u32) -> Option<Amount> {
    (quantity > 1).then_some(Amount::Items(quantity))
}

/// What an item is usually made from, or else itself.
pub(crate) fn base_of<'a>(pack: &'a Pack, entry: &'a Entry) -> &'a Entry {
    entry.item().and_then(|it| pack.get(&it.made_from.as_ref()?.usually)).unwrap_or(entry)
}

pub(crate) fn can_be_made_from(item: &Entry, base: &Entry) -> bool {
    let from = item.item().and_then(|facts| facts.made_from.as_ref());
    let Some((from, facts)) = from.zip(base.item().filter(|facts| facts.magic.is_none())) else { return false };
    base.is(&from.usually)
        || from.or.iter().any(|fit| match fit {
            Fit::Category(category) => facts.category == *category,
            Fit::Armor(category) => facts.armor.as_ref().is_some_and(|armor| armor.category == *category),
            Fit::Item(item) => base.is(item),
        })
}

/// A pack of gear gives way to its contents, however deep.
pub(crate) fn unpack(pack: &Pack, Stack(entry, quantity): &Stack, times: u32, into: &mut Vec<Stack>) {
    let quantity = quantity.saturating_mul(times);
    match pack.get(entry).and_then(Entry::item).map(|item| &item.contents).filter(|contents| !contents.is_empty()) {
        Some(contents) => contents.iter().for_each(|stack| unpack(pack, stack, quantity, into)),
        None => into.push(Stack(entry.clone(), quantity)),
    }
}

pub(crate) fn gist(entry: &Entry) -> Option<Gist> {
    let facts = entry.item()?;
    let weapon = facts.weapon.as_ref().map(|weapon| Gist::Weapon {
        damage: weapon.damage.as_ref().map(|(amount, kind)| (formula(amount), *kind)),
        properties: weapon.properties.clone(),
        range: weapon.range,
    });
    weapon.or_else(|| facts.armor.clone().map(Gist::Armor))
}

fn formula(amount: &[Part]) -> String {
    let written = amount.iter().filter_map(|part| match part {
        Part::Flat(value) => Some(value.to_string()),
        Part::Dice(dice) => Some(dice.to_string()),
        Part::Of(_) => None,
    });
    written.reduce(|sum, part| sum + "+" + &part).unwrap_or_default()
}
