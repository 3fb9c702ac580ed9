//! What a choice offers, and which of that is of use to a hero.

use strum::VariantArray;
use taverna_api::{
    content::{Access, EffectKind, Entry, EntryKind, EntryRef, Facts, Origin, Pick, Pool, SpellFilter, Training},
    stats::{Ability, Rank, Skill},
};

use crate::{
    Hero, Pack,
    derive::{
        amounts,
        build::{CastingClass, Offered},
        numbers::{Numbers, Occasion},
        spell_slots, spells,
    },
    hero::Level,
};

/// Everything in a choice's pool, and the homebrew that joins it: by the choice's id as a tag, or for a closed list by
/// a tag that its entries have.
pub(crate) fn options(numbers: &Numbers, offered: &Offered) -> Vec<Pick> {
    let (pack, pool) = (numbers.pack, &offered.choice.from);
    let listed = if let Pool::Entries(listed) = pool { &listed[..] } else { &[] };
    let joins = |tag: &smol_str::SmolStr| {
        *tag == offered.id.0 || listed.iter().filter_map(|it| pack.get(it)).any(|it| it.tags.contains(tag))
    };
    let homebrew = pack.of_kind(EntryKind::Feature).filter(|it| it.origin == Origin::Homebrew);
    let mut all = in_pool(numbers, offered, pool);
    for pick in homebrew.filter(|it| it.tags.iter().any(joins)).map(|it| Pick::Entry(it.reference())) {
        all.extend((!all.contains(&pick)).then_some(pick));
    }
    all
}

fn in_pool(numbers: &Numbers, offered: &Offered, pool: &Pool) -> Vec<Pick> {
    let pack = numbers.pack;
    let entries = |entries: &mut dyn Iterator<Item = &Entry>| entries.map(|it| Pick::Entry(it.reference())).collect();
    let skills = || Skill::VARIANTS.iter().map(|skill| Training::Skill(*skill));
    match pool {
        Pool::Entries(listed) => listed.iter().cloned().map(Pick::Entry).collect(),
        Pool::Any(kind) => entries(&mut pack.of_kind(*kind).filter(|entry| match &entry.facts {
            Facts::Subclass { class } => offered.held.via.root.is_some_and(|root| root.is(class)),
            _ => true,
        })),
        Pool::Tagged(tag) => entries(&mut pack.entries().filter(|entry| entry.tags.contains(tag))),
        Pool::Training(trainings) => trainings.iter().cloned().map(Pick::Training).collect(),
        Pool::Skills => skills().map(Pick::Training).collect(),
        Pool::Tools(categories) => {
            let tools = pack
                .of_kind(EntryKind::Item)
                .filter(|it| it.item().is_some_and(|it| categories.contains(&it.category)));
            tools.map(|tool| Pick::Training(Training::Item(tool.reference()))).collect()
        }
        Pool::Expertise(tools) => {
            let all = skills().chain(tools.iter().cloned().map(Training::Item));
            all.filter(|it| numbers.times_trained(it) > 0).map(Pick::Expertise).collect()
        }
        Pool::Increase(abilities) => abilities.iter().copied().map(Pick::Increase).collect(),
        Pool::Improvement => {
            let feats: Vec<_> = entries(&mut pack.of_kind(EntryKind::Feat));
            Ability::VARIANTS.iter().copied().map(Pick::Increase).chain(feats).collect()
        }
        Pool::Spells(filter) => {
            entries(&mut pack.of_kind(EntryKind::Spell).filter(|it| fits(numbers, offered, filter, it)))
        }
        Pool::Either(pools) => pools.iter().flat_map(|pool| in_pool(numbers, offered, pool)).collect(),
    }
}

fn fits(numbers: &Numbers, offered: &Offered, filter: &SpellFilter, spell: &Entry) -> bool {
    let Some(facts) = spell.spell() else { return false };
    let takes_a_slot = filter.access.iter().any(|it| matches!(it, Access::Known | Access::Prepared | Access::Book));
    let caster = offered.held.via.root.and_then(|root| numbers.caster(root)).filter(|_| takes_a_slot);
    let highest = caster.map_or(filter.levels.1, |caster| spell_slots::highest(&caster).min(filter.levels.1));
    let list = filter.class.as_ref().and_then(|class| numbers.pack.get(class));
    (filter.levels.0..=highest).contains(&facts.level)
        && (facts.ritual || !filter.rituals_only)
        && list.is_none_or(|class| spells::is_on_list(numbers, class, spell))
}

/// Whether a hero who levelled one step at a time could have all these spells. Those of a level can only have come
/// with the class levels that have slots for it, as new spells or in a swap.
pub(super) fn could_be_learned(numbers: &Numbers, offered: &Offered, picks: &[Pick]) -> bool {
    let caster = offered.held.via.root.and_then(|root| numbers.caster(root));
    let (Pool::Spells(_), Some(caster)) = (&offered.choice.from, caster) else { return true };
    let count_at = |level: i32| {
        let levels = vec![Level::new(caster.class.reference()); usize::try_from(level).unwrap_or(0)];
        amounts::by_level(&Hero { levels, ..Hero::default() }, &offered.choice.count)
    };
    let levels: Vec<_> = picks.iter().filter_map(|pick| spell_level(numbers.pack, pick)).collect();
    let now = count_at(caster.level);
    let has_room = |&least: &u8| {
        let too_early = |level: &i32| spell_slots::highest(&CastingClass { level: *level, ..caster }) < least;
        let before = (1..=caster.level).take_while(too_early).last().unwrap_or(0);
        let swaps = if offered.choice.swaps { caster.level - before } else { 0 };
        levels.iter().filter(|level| **level >= least).count() as i32 <= now - count_at(before) + swaps
    };
    // A choice that does not grow was made all at once.
    count_at(1) == now || levels.iter().filter(|level| **level > 1).all(has_room)
}

pub(crate) fn spell_level(pack: &Pack, pick: &Pick) -> Option<u8> {
    let Pick::Entry(entry) = pick else { return None };
    Some(pack.get(entry)?.spell()?.level)
}

/// The hero does not have it yet, and qualifies for it.
pub(super) fn is_worth_picking(numbers: &Numbers, offered: &Offered, pick: &Pick) -> bool {
    match (pick, &offered.choice.from) {
        (Pick::Entry(spell), Pool::Spells(filter)) => {
            let same_root =
                |root: Option<&Entry>| root.map(std::ptr::from_ref) == offered.held.via.root.map(std::ptr::from_ref);
            !numbers.spells.iter().any(|it| it.spell.is(spell) && same_root(it.root) && it.access == filter.access)
        }
        (Pick::Entry(entry), _) => {
            numbers.pack.get(entry).is_some_and(|entry| !numbers.has(entry) && qualifies(numbers, offered, entry))
        }
        // An expertise that was picked ahead of its skill still needs it.
        (Pick::Training(training), _) => numbers.times_trained(training) == 0,
        (Pick::Expertise(training), _) => numbers.rank(training) < Some(Rank::Expert),
        (Pick::Increase(_), _) => !is_placed_before(numbers, offered, pick),
        (Pick::Gear(_), _) => true,
    }
}

/// Increases that are placed freely each go to a different score.
fn is_placed_before(numbers: &Numbers, offered: &Offered, pick: &Pick) -> bool {
    let mut earlier = numbers.choices.iter().take_while(|other| other.id != offered.id);
    offered.places_increases() && earlier.any(|other| other.places_increases() && other.picks.contains(pick))
}

/// Whether a pick that is in the pool still does the hero any good. A doubled proficiency does: it is replaced.
pub(super) fn still_serves(numbers: &Numbers, offered: &Offered, pick: &Pick) -> bool {
    match pick {
        Pick::Entry(entry) if entry.kind != EntryKind::Spell => {
            let mut earlier = numbers.choices.iter().take_while(|other| other.id != offered.id);
            numbers.pack.get(entry).is_some_and(|entry| qualifies(numbers, offered, entry))
                && !is_granted(numbers, entry)
                && !earlier.any(|other| other.picks.contains(pick))
        }
        Pick::Training(training) if offered.replaces() => numbers.times_trained(training) == 1,
        Pick::Increase(_) => !is_placed_before(numbers, offered, pick),
        _ => true,
    }
}

fn qualifies(numbers: &Numbers, offered: &Offered, entry: &Entry) -> bool {
    let mut via = offered.held.via;
    via.level = if entry.kind() == EntryKind::Feat { numbers.hero.level() } else { via.level };
    numbers.holds(&entry.requires, via, &Occasion::default())
}

fn is_granted(numbers: &Numbers, wanted: &EntryRef) -> bool {
    numbers.entries.iter().filter(|(_, via)| via.item.is_none() && via.cast.is_none()).any(|(entry, via)| {
        let mut gained =
            entry.effects.iter().filter(|it| i32::from(it.level) <= via.level.max(1) && it.when.is_empty());
        gained.any(|effect| matches!(&effect.kind, EffectKind::Grant { entries } if entries.contains(wanted)))
    })
}
