//! The kinds of ammunition that a weapon can shoot. Each kind that has effects makes an attack of its own.

use smol_str::format_smolstr;
use taverna_api::ids::ItemId;
use taverna_content::{Entry, EntryRef, Knack, NamedEntry, language::Localized, stats::Place};

use super::{build::OwnedItem, numbers::Numbers};

pub(crate) struct Load<'a> {
    /// The stack that the next shot is taken from.
    pub stack: ItemId,
    pub entry: &'a Entry,
    /// The number of pieces in all the stacks of this kind.
    pub count: u32,
}

impl Load<'_> {
    pub(super) fn added_to_name(&self, weapon: NamedEntry) -> NamedEntry {
        if self.entry.effects.is_empty() {
            return weapon;
        }
        let (own, other) = (&weapon.name, &self.entry.name);
        let join = |own: &str, other: &str| format_smolstr!("{own} · {other}");
        NamedEntry { name: Localized { pt: join(&own.pt, &other.pt), en: join(&own.en, &other.en) }, ..weapon }
    }
}

pub(super) fn needed_by(weapon: OwnedItem<'_>) -> Option<&EntryRef> {
    weapon
        .base_facts
        .weapon
        .as_ref()?
        .ammunition
        .as_ref()
        .filter(|_| !weapon.entry.grants_knack(Knack::NeedsNoAmmunition))
}

/// Returns the carried kinds of a weapon's ammunition. All that has no effects is one kind, and comes first. The order
/// does not change as the last piece of a kind is shot, since that shot's damage has yet to be rolled.
pub(crate) fn loads<'a>(numbers: &Numbers<'a>, weapon: OwnedItem) -> Vec<Load<'a>> {
    let Some(wanted) = needed_by(weapon) else { return Vec::new() };
    let carried = numbers.items.iter().filter(|owned| owned.item.place != Place::Chest && owned.base.is(wanted));
    let mut stacks: Vec<_> =
        carried.map(|it| Load { stack: it.id, entry: it.entry, count: it.item.quantity }).collect();
    let last_shot = numbers.hero.last_shot.as_ref().filter(|it| it.base == *wanted);
    stacks
        .extend(last_shot.and_then(|it| Some(Load { stack: it.stack, entry: numbers.pack.get(&it.entry)?, count: 0 })));
    let kind = |load: &Load<'a>| (!load.entry.effects.is_empty()).then_some(&load.entry.id);
    stacks.sort_by_key(|it| (kind(it), it.entry.item().is_some_and(|facts| facts.magic.is_some())));
    stacks.dedup_by(|later, first| {
        let is_same = kind(later) == kind(first);
        first.count = first.count.saturating_add(if is_same { later.count } else { 0 });
        is_same
    });
    stacks
}
