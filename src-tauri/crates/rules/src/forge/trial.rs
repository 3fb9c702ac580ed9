//! Trying an entry on a hero.

use taverna_api::{
    action::Action,
    content::{Entry, Facts, Pick},
    ids::ItemId,
    preview::{Measure, Preview},
    stats::Place,
};
use uuid::Uuid;

use super::with;
use crate::{
    Hero, Pack, apply,
    derive::{derive, examine},
    hero::{Active, Item, Level},
    preview::{dangers, gauges},
};

/// The hero as it is, against the hero with the first of these entries: equipped and attuned, taken in place of its
/// own race, background, classes or subclass, or for a spell both known and in effect. Its switches are on.
pub fn preview(pack: &Pack, hero: &Hero, entries: &[Entry]) -> Preview {
    let Some(entry) = entries.first() else { return Preview::default() };
    let hero = &hero.clone().unchanged();
    let (tried_pack, mut tried, id) = (with(pack, entries), hero.clone(), entry.reference());
    match &entry.facts {
        Facts::Item(_) => tried = equipped(&tried_pack, tried, entry),
        Facts::Race(_) => tried.race = Some(id.clone()),
        Facts::Background(_) => tried.background = Some(id.clone()),
        Facts::Class(_) if hero.class_level(&id) == 0 => tried.levels.fill(Level::new(id.clone())),
        Facts::Class(_) => {}
        Facts::Creature(_) => return Preview::default(),
        Facts::Subclass { class } => {
            let is_its_like = |other: &Entry| other.facts == entry.facts;
            let is_one = |pick: &&mut Pick| matches!(pick, Pick::Entry(it) if pack.get(it).is_some_and(is_its_like));
            match tried.choices.values_mut().flatten().find(is_one).filter(|_| hero.class_level(class) > 0) {
                Some(own) => *own = Pick::Entry(id.clone()),
                None => tried.granted.push(Pick::Entry(id.clone())),
            }
        }
        Facts::Spell(facts) => {
            tried.granted.push(Pick::Entry(id.clone()));
            tried.states.insert(id.clone(), Active { level: facts.level, ..Active::default() });
        }
        _ => tried.granted.push(Pick::Entry(id.clone())),
    }
    for switch in entries.iter().filter(|it| it.state().is_some()) {
        let item = tried.items.iter().find(|(_, item)| item.entry == id).map(|(item, _)| *item);
        tried.states.insert(switch.reference(), Active { item, ..Active::default() });
    }
    let (before, after) = (derive(pack, hero), derive(&tried_pack, &tried));
    let mut changes = gauges::changes_in_play(&before, &after, &after);
    changes.retain(|change| !matches!(change.of, Measure::HitPoints | Measure::Attuned));
    let of_spell = after.magic.spells.iter().find(|it| it.entry.id == id).and_then(|it| it.deed.clone());
    let is_own = |source: &_| entries.iter().any(|it| it.is(source));
    let of_power = after.powers.iter().filter(|it| is_own(&it.id.entry)).find_map(|it| it.deed.clone());
    Preview { changes, warnings: dangers(&before, &after), deed: of_spell.or(of_power), ..Preview::default() }
}

/// A weapon is tried in place of those in hand, and not beside them.
fn equipped(pack: &Pack, mut hero: Hero, entry: &Entry) -> Hero {
    let had = hero.items.iter().filter(|(_, item)| entry.is(&item.entry)).min_by_key(|(_, item)| item.place);
    let (id, order) = (had.map_or(ItemId(Uuid::max()), |(id, _)| *id), hero.next_order());
    let item = hero.items.entry(id).or_insert_with(|| Item::new(entry.reference(), 1, Place::Backpack, order));
    item.attuned = entry.item().and_then(|it| it.magic.as_ref()).is_some_and(|magic| magic.attunement);
    if item.place == Place::Equipped {
        return hero;
    }
    let rivals: Vec<_> =
        examine(pack, &hero, |it| it.kept(id).iter().flat_map(|kept| it.rivals(*kept)).map(|it| it.id).collect());
    let moves = rivals.into_iter().map(|item| (item, Place::Backpack)).chain([(id, Place::Equipped)]);
    moves.fold(hero, |hero, (item, to)| {
        apply(pack, &hero, &Action::MoveItem { item, to }, &mut |_| 1).map_or(hero, |it| it.hero)
    })
}
