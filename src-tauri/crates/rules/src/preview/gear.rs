//! Previews what equipping or moving an item would change.

use std::collections::BTreeSet;

use taverna_api::{
    action::Action,
    ids::ItemId,
    preview::{Change, Measure, Trend, Warning},
    sheet::{GearHint, Sheet},
};
use taverna_content::{Entry, EntryRef, stats::Place, units::Weight};

use super::measurements;
use crate::{
    Hero, Pack, apply, coins,
    derive::{build::OwnedItem, derive, sheet, with_numbers},
    hero::Item,
};

/// Gives a hint for each of the `shown` items that is not equipped, and that could change a figure or competes with an
/// equipped item for its slot. With `instead_of`, each would take the place of that item.
pub fn gear_hints(pack: &Pack, hero: &Hero, shown: &[ItemId], instead_of: Option<ItemId>) -> Vec<GearHint> {
    let (pack, shown) = (pack.of_hero(hero), BTreeSet::from_iter(shown.iter().copied()));
    let hero = &without_idle_items(pack, hero, &shown);
    with_numbers(pack, hero, |numbers| {
        let (before, mut hints) = (sheet(numbers), Vec::<(OwnedItem, GearHint)>::new());
        let is_gear = |owned: &OwnedItem| {
            let worn = owned.gear_kind().is_some() || owned.facts.worn.is_some();
            shown.contains(&owned.id)
                && owned.item.place != Place::Equipped
                && (worn || !owned.entry.effects.is_empty())
        };
        for owned in numbers.items.iter().copied().filter(is_gear) {
            let is_same = |other: &Item| {
                other.is_same_kind_as(owned.item)
                    && (other.attuned, other.quantity) == (owned.item.attuned, owned.item.quantity)
            };
            let hint = match hints.iter().find(|(other, _)| is_same(other.item)) {
                Some((_, known)) => Some(GearHint { item: owned.id, ..known.clone() }),
                None => {
                    let (item, worn) = (owned.id, instead_of.and_then(|id| numbers.owned_item(id)));
                    let action = match worn {
                        Some(worn) => Action::EquipInstead { item, worn: worn.id },
                        None => Action::MoveItem { item, to: Place::Equipped },
                    };
                    hint(pack, hero, &before, &action, owned, worn.or(numbers.equipped_in_same_slot(owned).next()))
                }
            };
            hints.extend(hint.map(|hint| (owned, hint)));
        }
        hints.into_iter().map(|(_, hint)| hint).filter(|it| it.change.is_some() || it.rival.is_some()).collect()
    })
}

/// Each hint derives the sheet several times, so it works on a hero without the items that only add weight. Copper of
/// the same weight stands in for them, since the load can slow the hero down.
fn without_idle_items(pack: &Pack, hero: &Hero, shown: &BTreeSet<ItemId>) -> Hero {
    let (needed, load) = with_numbers(pack, hero, |numbers| {
        let is_needed = |owned: &&OwnedItem| {
            let moves = shown.contains(&owned.id) || hero.containers_around(owned.item).any(|bag| shown.contains(&bag));
            moves || owned.is_in_effect() || owned.item.attuned || owned.item.place == Place::Equipped
        };
        let needed =
            numbers.items.iter().filter(is_needed).flat_map(|it| hero.containers_around(it.item).chain([it.id]));
        (needed.collect::<BTreeSet<_>>(), numbers.load.carried)
    });
    let mut reduced = hero.clone();
    reduced.items.retain(|id, _| needed.contains(id));
    let missing = Weight(load.0.saturating_sub(with_numbers(pack, &reduced, |numbers| numbers.load.carried).0));
    reduced.coins.cp = reduced.coins.cp.saturating_add(coins::count_for_weight(missing));
    reduced
}

fn hint(
    pack: &Pack,
    hero: &Hero,
    before: &Sheet,
    equip: &Action,
    owned: OwnedItem,
    rival: Option<OwnedItem>,
) -> Option<GearHint> {
    let mut tried = apply(pack, hero, equip, &mut |_| 1).ok()?.hero;
    let (mut after, name) = (derive(pack, &tried), owned.named(pack).name);
    let mut changes = measurements::changes_in_play(before, &after, &after);
    changes.retain(|it| it.after.is_some() && !matches!(it.of, Measure::Load | Measure::Uses(_) | Measure::HitPoints));
    let weapon_damage = changes.iter().position(|it| it.of == Measure::Damage(Some(name.clone())));
    // The comparison is of one item in place of the other, even if the hero has a hand for each.
    if let Some(rival) = rival.and_then(|it| tried.items.get_mut(&it.id)).filter(|it| it.place == Place::Equipped) {
        rival.place = Place::Backpack;
        after = derive(pack, &tried);
    }
    let compared = rival.map(|rival| measurements::side_by_side((before, &rival.named(pack).name), (&after, &name)));
    let compared = compared.unwrap_or_default();
    // One more attack to choose from is not a gain in itself: a weapon is only better or worse than the one that it
    // would replace.
    let change = match weapon_damage.map(|at| changes.swap_remove(at)) {
        Some(weapon_damage) => compared.first().cloned().or(Some(Change { trend: Trend::Even, ..weapon_damage })),
        None => changes.into_iter().next(),
    };
    Some(GearHint { item: owned.id, change, rival: rival.map(|it| it.id), compared })
}

pub(crate) fn warnings(pack: &Pack, before: &Hero, after: &Hero) -> Vec<Warning> {
    let facts = |entry: &EntryRef| pack.get(entry).and_then(Entry::item);
    let is_extradimensional = |item: &Item| facts(&item.entry).is_some_and(|it| it.weightless);
    let nested_space_count = |hero: &Hero| {
        let is_in_extradimensional =
            |item: &Item| hero.containers_around(item).any(|id| hero.items.get(&id).is_some_and(is_extradimensional));
        hero.items.values().filter(|item| is_extradimensional(item) && is_in_extradimensional(item)).count()
    };
    let unattuned = |(id, item): (&ItemId, &Item)| {
        let is_new = item.place == Place::Equipped && before.items.get(id).is_none_or(|old| old.place != item.place);
        let needs_it = is_new && !item.attuned && facts(&item.entry)?.magic.as_ref()?.attunement;
        needs_it.then(|| pack.get(&item.entry)).flatten().map(|entry| Warning::NeedsAttunement(entry.name.clone()))
    };
    after
        .items
        .iter()
        .filter_map(unattuned)
        .chain((nested_space_count(after) > nested_space_count(before)).then_some(Warning::Rift))
        .collect()
}
