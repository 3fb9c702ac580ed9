//! Facts that come from an item's entry alone, whoever owns the item. A hero's own items are in `derive::build`.

use std::fmt::Write;

use smol_str::format_smolstr;
use taverna_api::{history::StepAmount, sheet::ItemSummary};
use taverna_content::{
    AmountPart, BaseItemFilter, EffectKind, Entry, EntryRef, ItemFacts, NamedEntry, Stack, language::Localized,
};

use crate::Pack;

/// Returns whether several of the item may share a stack. An item with its own contents, charges or attunement may not.
pub fn is_stackable(entry: &Entry) -> bool {
    let is_plain = |it: &ItemFacts| it.holds.is_none() && !it.magic.as_ref().is_some_and(|magic| magic.attunement);
    entry.item().is_some_and(is_plain) && !entry.effects.iter().any(|it| matches!(it.kind, EffectKind::Resource { .. }))
}

/// Returns an item's name, given the base item or the spell that was chosen for it. A plain bonus follows its base
/// item, as in "Longsword +1". Any other name is followed by what was chosen.
pub fn item_name(pack: &Pack, item: &Entry, chosen: Option<&EntryRef>) -> NamedEntry {
    let (named, from) = (item.named(), item.item().and_then(|it| it.made_from.as_ref()));
    let bonus = item.name.en.rsplit_once(" +").filter(|_| from.is_some_and(|it| !it.or.is_empty()));
    let bonus = bonus.filter(|(kind, _)| !kind.contains(' ')).map(|(_, bonus)| bonus);
    let usual = from.map(|it| &it.usually);
    let Some(other) = chosen.or(usual.filter(|_| bonus.is_some())).and_then(|it| pack.get(it)) else { return named };
    let join = |own: &str, other: &str| match bonus {
        Some(bonus) => format_smolstr!("{other} +{bonus}"),
        None => format_smolstr!("{own} · {other}"),
    };
    let name = Localized { pt: join(&named.name.pt, &other.name.pt), en: join(&named.name.en, &other.name.en) };
    let is_unusual = usual.is_some_and(|usual| !other.is(usual));
    NamedEntry { name, icon: if is_unusual { other.icon.clone() } else { named.icon }, ..named }
}

/// Returns the quantity for a step's label, which mentions it only when there is more than one item.
pub(crate) fn label_quantity(quantity: u32) -> Option<StepAmount> {
    (quantity > 1).then_some(StepAmount::Items(quantity))
}

/// Returns the base item that this item is usually made from, or the item itself if it has none.
pub(crate) fn base_of<'a>(pack: &'a Pack, entry: &'a Entry) -> &'a Entry {
    entry.item().and_then(|it| pack.get(&it.made_from.as_ref()?.usually)).unwrap_or(entry)
}

pub fn can_be_made_from(item: &Entry, base: &Entry) -> bool {
    let from = item.item().and_then(|facts| facts.made_from.as_ref());
    let Some((from, facts)) = from.zip(base.item().filter(|facts| facts.magic.is_none())) else { return false };
    base.is(&from.usually)
        || from.or.iter().any(|fit| match fit {
            BaseItemFilter::Category(category) => facts.category == *category,
            BaseItemFilter::Armor(category) => facts.armor.as_ref().is_some_and(|armor| armor.category == *category),
            BaseItemFilter::Item(item) => base.is(item),
        })
}

/// Adds the stack to `into`, replacing an equipment pack with its contents, recursively.
pub(crate) fn unpack(pack: &Pack, Stack(entry, quantity): &Stack, times: u32, into: &mut Vec<Stack>) {
    let quantity = quantity.saturating_mul(times);
    match pack.get(entry).and_then(Entry::item).map(|item| &item.contents).filter(|contents| !contents.is_empty()) {
        Some(contents) => contents.iter().for_each(|stack| unpack(pack, stack, quantity, into)),
        None => into.push(Stack(entry.clone(), quantity)),
    }
}

pub(crate) fn item_summary(entry: &Entry) -> Option<ItemSummary> {
    let facts = entry.item()?;
    let weapon = facts.weapon.as_ref().map(|weapon| ItemSummary::Weapon {
        damage: weapon.damage.as_ref().map(|(amount, kind)| (formula(amount), *kind)),
        properties: weapon.properties.clone(),
        range: weapon.range,
    });
    weapon.or_else(|| facts.armor.clone().map(ItemSummary::Armor))
}

fn formula(amount: &[AmountPart]) -> String {
    let mut sum = String::with_capacity(8);
    for part in amount {
        let plus = if sum.is_empty() { "" } else { "+" };
        // Writing to a string cannot fail.
        let _ = match part {
            AmountPart::Flat(value) => write!(sum, "{plus}{value}"),
            AmountPart::Dice(dice) => write!(sum, "{plus}{dice}"),
            AmountPart::Of(_) => Ok(()),
        };
    }
    sum
}
