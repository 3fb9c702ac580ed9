//! Lists the options in a choice's pool, and decides which of them are of use to a hero.

use strum::VariantArray;
use taverna_api::ids::ItemId;
use taverna_content::{
    ChoicePool, EffectKind, Entry, EntryKind, EntryRef, Facts, Origin, Pick, SpellAccess, SpellFilter, Training, When,
    stats::{Ability, Place, Rank, Skill},
};
use uuid::Uuid;

use crate::{
    Hero, Pack,
    derive::{
        amounts, attacks,
        build::{CastContext, CastingClass, OfferedChoice, OwnedItem},
        creatures,
        numbers::{AttackContext, EvalContext, Numbers},
        spell_slots, spells,
    },
    hero::{Item, Level},
    tags,
};

/// Returns everything in a choice's pool, plus the homebrew features that join it. A feature joins by having the
/// choice's id as a tag, or, if the pool is a fixed list, by sharing a tag with the listed entries.
pub(crate) fn options(numbers: &Numbers, offered: &OfferedChoice) -> Vec<Pick> {
    let (pack, pool) = (numbers.pack, &offered.choice.from);
    let listed = if let ChoicePool::Entries(listed) = pool { &listed[..] } else { &[] };
    let joins = |tag: &smol_str::SmolStr| {
        *tag == offered.id.0 || listed.iter().filter_map(|it| pack.get(it)).any(|it| it.tags.contains(tag))
    };
    let homebrew = pack.of_kind(EntryKind::Feature).filter(|it| it.origin == Origin::Homebrew);
    let mut picks = in_pool(numbers, offered, pool);
    for pick in homebrew.filter(|it| it.tags.iter().any(joins)).map(|it| Pick::Entry(it.reference())) {
        picks.extend((!picks.contains(&pick)).then_some(pick));
    }
    picks
}

fn in_pool(numbers: &Numbers, offered: &OfferedChoice, pool: &ChoicePool) -> Vec<Pick> {
    let pack = numbers.pack;
    let entries = |entries: &mut dyn Iterator<Item = &Entry>| entries.map(|it| Pick::Entry(it.reference())).collect();
    let skills = || Skill::VARIANTS.iter().map(|skill| Training::Skill(*skill));
    match pool {
        ChoicePool::Entries(listed) => listed.iter().cloned().map(Pick::Entry).collect(),
        ChoicePool::Any(kind) => entries(&mut pack.of_kind(*kind).filter(|entry| match &entry.facts {
            Facts::Subclass { class } => offered.sourced.provenance.root.is_some_and(|root| root.is(class)),
            _ => true,
        })),
        ChoicePool::Tagged(tag) => entries(&mut pack.entries().filter(|entry| entry.tags.contains(tag))),
        ChoicePool::Training(trainings) => trainings.iter().cloned().map(Pick::Training).collect(),
        ChoicePool::Skills => skills().map(Pick::Training).collect(),
        ChoicePool::Tools(categories) => {
            let tools = pack
                .of_kind(EntryKind::Item)
                .filter(|it| it.item().is_some_and(|it| categories.contains(&it.category)));
            tools.map(|tool| Pick::Training(Training::Item(tool.reference()))).collect()
        }
        ChoicePool::Expertise(tools) => {
            let all = skills().chain(tools.iter().cloned().map(Training::Item));
            all.filter(|it| numbers.times_trained(it) > 0).map(Pick::Expertise).collect()
        }
        ChoicePool::ExpertiseIn(skills) => skills
            .iter()
            .map(|it| Training::Skill(*it))
            .filter(|it| numbers.times_trained(it) > 0)
            .map(Pick::Expertise)
            .collect(),
        ChoicePool::Masteries(conditions) => pack
            .of_kind(EntryKind::Item)
            .filter(|it| can_master(numbers, offered, conditions, it))
            .map(|it| Pick::Mastery(it.reference()))
            .collect(),
        ChoicePool::Creatures(filters) => {
            let options = creatures::offer(numbers, None, filters, CastContext::default()).options;
            options.into_iter().map(|(card, _)| Pick::Entry(card.entry.id)).collect()
        }
        ChoicePool::Increase(abilities) => abilities.iter().copied().map(Pick::Increase).collect(),
        ChoicePool::Improvement => {
            let feats: Vec<_> = entries(&mut pack.of_kind(EntryKind::Feat).filter(|it| !it.has_tag(tags::IMPROVEMENT)));
            Ability::VARIANTS.iter().copied().map(Pick::Increase).chain(feats).collect()
        }
        ChoicePool::Spells(filter) => {
            entries(&mut pack.of_kind(EntryKind::Spell).filter(|it| spell_fits(numbers, offered, filter, it)))
        }
        ChoicePool::Either(pools) => {
            let mut picks = Vec::new();
            for pick in pools.iter().flat_map(|pool| in_pool(numbers, offered, pool)) {
                picks.extend((!picks.contains(&pick)).then_some(pick));
            }
            picks
        }
    }
}

fn can_master(numbers: &Numbers, offered: &OfferedChoice, conditions: &[When], entry: &Entry) -> bool {
    let Some((facts, weapon)) = entry.item().and_then(|it| Some((it, it.weapon.as_ref()?))) else { return false };
    let item = Item::new(entry.reference(), 1, Place::Equipped, 0);
    let owned =
        OwnedItem { id: ItemId(Uuid::nil()), item: &item, entry, facts, base: entry, base_facts: facts, stowed: false };
    let attack = AttackContext::for_weapon(owned);
    let context = EvalContext { attack: Some(&attack), ..EvalContext::default() };
    weapon.mastery.is_some()
        && facts.magic.is_none()
        && attacks::weapon_rank(numbers, entry, weapon).is_some()
        && numbers.conditions_hold(conditions, offered.sourced.provenance, &context)
}

fn spell_fits(numbers: &Numbers, offered: &OfferedChoice, filter: &SpellFilter, spell: &Entry) -> bool {
    let Some(facts) = spell.spell() else { return false };
    let takes_a_slot =
        filter.access.iter().any(|it| matches!(it, SpellAccess::Known | SpellAccess::Prepared | SpellAccess::Book));
    let caster = offered.sourced.provenance.root.and_then(|root| numbers.caster(root)).filter(|_| takes_a_slot);
    let highest =
        caster.map_or(filter.levels.1, |caster| spell_slots::highest_spell_level(&caster).min(filter.levels.1));
    let list = filter.class.as_ref().and_then(|class| numbers.pack.get(class));
    (filter.levels.0..=highest).contains(&facts.level)
        && (facts.ritual || !filter.rituals_only)
        && filter.school.is_none_or(|school| facts.school == school)
        && list.is_none_or(|class| spells::is_on_list(numbers, class, spell))
}

/// Returns whether a hero who gained one level at a time could have all these spells. A spell can only have been
/// learned at a class level that has slots for it, as a new spell or in a swap.
pub(super) fn could_be_learned(numbers: &Numbers, offered: &OfferedChoice, picks: &[Pick]) -> bool {
    let caster = offered.sourced.provenance.root.and_then(|root| numbers.caster(root));
    let (ChoicePool::Spells(_), Some(caster)) = (&offered.choice.from, caster) else { return true };
    let count_at = |level: i32| {
        let levels = vec![Level::new(caster.class.reference()); usize::try_from(level).unwrap_or(0)];
        amounts::evaluate_by_level(&Hero { levels, ..Hero::default() }, &offered.choice.count)
    };
    let levels: Vec<_> = picks.iter().filter_map(|pick| spell_level(numbers.pack, pick)).collect();
    let current_count = count_at(caster.level);
    let has_room = |&min_level: &u8| {
        let too_early =
            |level: &i32| spell_slots::highest_spell_level(&CastingClass { level: *level, ..caster }) < min_level;
        let last_level_too_early = (1..=caster.level).take_while(too_early).last().unwrap_or(0);
        let swaps = if offered.choice.swaps { caster.level - last_level_too_early } else { 0 };
        levels.iter().filter(|level| **level >= min_level).count() as i32
            <= current_count - count_at(last_level_too_early) + swaps
    };
    // A choice whose count does not grow with level was made all at once.
    count_at(1) == current_count || levels.iter().filter(|level| **level > 1).all(has_room)
}

pub(crate) fn spell_level(pack: &Pack, pick: &Pick) -> Option<u8> {
    let Pick::Entry(entry) = pick else { return None };
    Some(pack.get(entry)?.spell()?.level)
}

/// Returns whether the hero qualifies for the pick and does not have it yet.
pub(super) fn is_worth_picking(numbers: &Numbers, offered: &OfferedChoice, pick: &Pick) -> bool {
    match (pick, offered.choice.from.spell_filter()) {
        (Pick::Entry(spell), Some(filter)) if spell.kind == EntryKind::Spell => {
            let same_root = |root: Option<&Entry>| {
                root.map(std::ptr::from_ref) == offered.sourced.provenance.root.map(std::ptr::from_ref)
            };
            !numbers.spells.iter().any(|it| it.spell.is(spell) && same_root(it.root) && it.access == filter.access)
        }
        (Pick::Entry(entry), _) => {
            numbers.pack.get(entry).is_some_and(|entry| !numbers.has(entry) && qualifies(numbers, offered, entry))
        }
        // A skill whose expertise was picked first still needs its proficiency.
        (Pick::Training(training), _) => numbers.times_trained(training) == 0,
        (Pick::Expertise(training), _) => numbers.rank(training) < Some(Rank::Expert),
        (Pick::Increase(_), _) => !is_placed_before(numbers, offered, pick),
        (Pick::Mastery(weapon), _) => !numbers.masteries.contains(&weapon),
        (Pick::Gear(_), _) => true,
    }
}

/// Returns whether an earlier choice has already placed this increase. Freely placed increases must each go to a
/// different ability.
fn is_placed_before(numbers: &Numbers, offered: &OfferedChoice, pick: &Pick) -> bool {
    let mut earlier = numbers.choices.iter().take_while(|other| other.id != offered.id);
    offered.is_free_increase() && earlier.any(|other| other.is_free_increase() && other.picks.contains(pick))
}

/// Returns whether a pick that is in the pool still benefits the hero. A duplicate proficiency does, because the hero
/// gets to replace it.
pub(super) fn is_still_useful(numbers: &Numbers, offered: &OfferedChoice, pick: &Pick) -> bool {
    match pick {
        Pick::Entry(entry) if entry.kind != EntryKind::Spell => {
            let mut earlier = numbers.choices.iter().take_while(|other| other.id != offered.id);
            numbers.pack.get(entry).is_some_and(|entry| qualifies(numbers, offered, entry))
                && !is_granted(numbers, entry)
                && !earlier.any(|other| other.picks.contains(pick))
        }
        Pick::Training(training) if offered.replaces_duplicate() => numbers.times_trained(training) == 1,
        Pick::Increase(_) => !is_placed_before(numbers, offered, pick),
        _ => true,
    }
}

fn qualifies(numbers: &Numbers, offered: &OfferedChoice, entry: &Entry) -> bool {
    let mut via = offered.sourced.provenance;
    via.level = if entry.kind() == EntryKind::Feat { numbers.hero.level() } else { via.level };
    numbers.conditions_hold(&entry.requires, via, &EvalContext::default())
}

fn is_granted(numbers: &Numbers, wanted: &EntryRef) -> bool {
    numbers.entries.iter().filter(|(_, via)| via.item.is_none() && via.cast.is_none()).any(|(entry, via)| {
        let mut gained =
            entry.effects.iter().filter(|it| i32::from(it.level) <= via.level.max(1) && it.when.is_empty());
        gained.any(|effect| matches!(&effect.kind, EffectKind::Grant { entries } if entries.contains(wanted)))
    })
}
