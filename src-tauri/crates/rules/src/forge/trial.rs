//! Previews what a homebrew entry would do to a hero.

use taverna_api::{
    action::Action,
    ids::ItemId,
    preview::{Measure, Preview},
};
use taverna_content::{ChoicePool, Entry, EntryKind, Facts, Pick, stats::Place};
use uuid::Uuid;

use super::pack_with;
use crate::{
    Hero, Pack, apply,
    derive::{derive, with_numbers},
    hero::{ActiveState, Item, Level},
    preview::{measurements, sheet_warnings},
};

/// Compares the hero with and without the first of these entries. An item is equipped and attuned. A race, background,
/// class or subclass replaces the hero's own. A spell is both known and in effect. Any states among the entries are
/// switched on.
pub fn preview(pack: &Pack, hero: &Hero, entries: &[Entry]) -> Preview {
    let Some(entry) = entries.first() else { return Preview::default() };
    let (pack, mut hero) = (pack.of_hero(hero), hero.clone().without_forms());
    if let Facts::Subclass { class } = &entry.facts
        && hero.class_level(class) == 0
    {
        // A subclass counts the levels of its class, so it is tried on the hero as a member of that class.
        hero.levels.fill(Level::new(class.clone()));
    }
    let hero = &hero;
    let (tried_pack, mut tried, id) = (pack_with(pack, entries), hero.clone(), entry.reference());
    match &entry.facts {
        Facts::Item(_) => tried = with_item_equipped(&tried_pack, tried, entry),
        Facts::Race(_) => tried.race = Some(id.clone()),
        Facts::Background(_) => tried.background = Some(id.clone()),
        Facts::Class(_) if hero.class_level(&id) == 0 => tried.levels.fill(Level::new(id.clone())),
        Facts::Class(_) => {}
        Facts::Creature(_) => return Preview::default(),
        Facts::Subclass { class } => {
            let choice = with_numbers(pack, hero, |numbers| {
                let of_its_class =
                    numbers.choices.iter().filter(|it| it.sourced.provenance.root.is_some_and(|it| it.is(class)));
                of_its_class
                    .filter(|it| it.choice.from == ChoicePool::Any(EntryKind::Subclass))
                    .map(|it| it.id.clone())
                    .next()
            });
            match choice {
                Some(choice) => drop(tried.choices.insert(choice, vec![Pick::Entry(id.clone())])),
                None => tried.granted.push(Pick::Entry(id.clone())),
            }
        }
        Facts::Spell(facts) => {
            tried.granted.push(Pick::Entry(id.clone()));
            tried.states.insert(id.clone().into(), ActiveState { level: facts.level, ..ActiveState::default() });
        }
        _ => tried.granted.push(Pick::Entry(id.clone())),
    }
    for state in entries.iter().filter(|it| it.state().is_some()) {
        let item = tried.items.iter().find(|(_, item)| item.entry == id).map(|(item, _)| *item);
        tried.states.insert(state.reference().into(), ActiveState { item, ..ActiveState::default() });
    }
    let (before, after) = (derive(pack, hero), derive(&tried_pack, &tried));
    let mut changes = measurements::changes_in_play(&before, &after, &after);
    changes.retain(|change| !matches!(change.of, Measure::HitPoints | Measure::Attuned));
    let spell_activity = after.magic.spells.iter().find(|it| it.entry.id == id).and_then(|it| it.deed.clone());
    let is_previewed = |source: &_| entries.iter().any(|it| it.is(source));
    let power_activity = after.powers.iter().filter(|it| is_previewed(&it.id.entry)).find_map(|it| it.deed.clone());
    Preview {
        changes,
        warnings: sheet_warnings(&before, &after),
        deed: spell_activity.or(power_activity),
        ..Preview::default()
    }
}

/// Equips the item. A weapon replaces the weapons in hand instead of joining them.
fn with_item_equipped(pack: &Pack, mut hero: Hero, entry: &Entry) -> Hero {
    let owned = hero.items.iter().filter(|(_, item)| entry.is(&item.entry)).min_by_key(|(_, item)| item.place);
    let (id, order) = (owned.map_or(ItemId(Uuid::max()), |(id, _)| *id), hero.next_item_order());
    let item = hero.items.entry(id).or_insert_with(|| Item::new(entry.reference(), 1, Place::Backpack, order));
    item.attuned = entry.item().and_then(|it| it.magic.as_ref()).is_some_and(|magic| magic.attunement);
    if item.place == Place::Equipped {
        return hero;
    }
    let same_slot: Vec<_> = with_numbers(pack, &hero, |it| {
        it.owned_item(id).iter().flat_map(|item| it.equipped_in_same_slot(*item)).map(|it| it.id).collect()
    });
    let moves = same_slot.into_iter().map(|item| (item, Place::Backpack)).chain([(id, Place::Equipped)]);
    moves.fold(hero, |hero, (item, to)| {
        apply(pack, &hero, &Action::MoveItem { item, to }, &mut |_| 1).map_or(hero, |it| it.hero)
    })
}
