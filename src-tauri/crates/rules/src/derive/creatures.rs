//! A hero's form and companions, and the creatures that a spell or a power offers.

use smol_str::format_smolstr;
use taverna_api::{
    action::{Action, UsageOptions},
    creature::{CompanionView, CreatureCard, CreatureOptions, FormView, MAX_COMPANIONS},
    sheet::{AttackId, HitPoints, Sheet},
};
use taverna_content::{
    Activity, CompanionBond, CreatureFacts, CreatureFilter, EffectKind, Entry, EntryKind, Pick, language::Localized,
};

use super::{
    armor, attacks,
    build::{CastContext, CreatureBody, Provenance, form_effect},
    features, hit_points,
    numbers::{EvalContext, Numbers},
    resources::power_id,
    with_numbers,
};
use crate::{Hero, Pack, hero::Companion};

pub(super) fn form_view(
    numbers: &Numbers,
    body: CreatureBody,
    sheet: &Sheet,
    own_hit_points: HitPoints,
) -> Option<FormView> {
    let (state, _) = body.form?;
    let revert_power = numbers.powers.iter().find_map(|sourced| match &sourced.effect.kind {
        EffectKind::Action(power) if power.does.ends == [state.reference()] && power.spends.is_none() => {
            Some(power_id(sourced, power)).filter(|id| sheet.powers.iter().any(|it| it.id == *id))
        }
        _ => None,
    });
    Some(FormView {
        creature: body.entry.named(),
        by: state.named(),
        own_hit_points: own_hit_points.current,
        own_max: own_hit_points.max,
        shares_hit_points: body.shares_hit_points(),
        change_back: revert_power.map_or(Action::SwitchOff { state: state.reference() }, |power| Action::UsePower {
            power,
            with: UsageOptions::default(),
        }),
        changes: form_effect(state)?.changes,
    })
}

pub(super) fn companions(numbers: &Numbers) -> Vec<CompanionView> {
    let view = |companion: &Companion| {
        let creature = numbers.pack.get(&companion.creature)?.named();
        with_numbers(numbers.pack, &companion.as_hero(numbers.hero.ruleset), |stats| {
            let max = hit_points::maximum(stats).total();
            Some(CompanionView {
                id: companion.id,
                name: companion_name(numbers.pack, numbers.hero, companion),
                creature,
                own_name: companion.name.clone(),
                bond: companion.bond,
                concentrated: companion.concentrated,
                rounds_left: companion.rounds_left,
                hit_points: max.saturating_sub(companion.damage).max(0),
                max,
                temporary: companion.temporary,
                armor_class: armor::armor_class(stats).total(),
                attack: attacks::attacks(stats).into_iter().find_map(|attack| match attack.id {
                    AttackId::Natural(index) => Some((index, attack.weapon?.name, attack.hit)),
                    _ => None,
                }),
                traits: features::traits(stats),
                states: super::states::states(stats),
                immune_to: features::immune_to(stats),
            })
        })
    };
    numbers.hero.companions.iter().take(MAX_COMPANIONS).filter_map(view).collect()
}

pub(crate) fn companion_name(pack: &Pack, hero: &Hero, companion: &Companion) -> Localized {
    let Some(creature) = pack.get(&companion.creature).filter(|_| companion.name.is_empty()) else {
        return Localized::same(&companion.name);
    };
    let is_alone = hero.companions.iter().all(|it| it.id == companion.id || it.creature != companion.creature);
    let numbered = |name: &str| format_smolstr!("{name} {}", companion.number);
    let name = &creature.name;
    if is_alone && companion.number <= 1 {
        name.clone()
    } else {
        Localized { pt: numbered(&name.pt), en: numbered(&name.en) }
    }
}

pub(crate) fn card(entry: &Entry) -> Option<CreatureCard> {
    let &CreatureFacts { size, kind, challenge, ac, hit_points, speed, ref moves, .. } = entry.creature()?;
    let moves = moves.iter().map(|(movement, feet)| (*movement, *feet)).collect();
    Some(CreatureCard { entry: entry.named(), size, kind, challenge, ac, hit_points, speed, moves })
}

/// Returns whether the player may have to pick a creature for an activity, or for the spell that it belongs to.
pub(crate) fn brings_creatures(pack: &Pack, spell: Option<&Entry>, activity: &Activity) -> bool {
    let switched_on = activity.switches_on.as_ref().and_then(|state| pack.get(state));
    activity.summons.is_some() || switched_on.into_iter().chain(spell).any(|it| form_effect(it).is_some())
}

/// Returns the creatures that match any of the filters, each with how many of it can be summoned.
pub(crate) fn offer(
    numbers: &Numbers,
    bond: Option<CompanionBond>,
    filters: &[CreatureFilter],
    cast: CastContext,
) -> CreatureOptions {
    let provenance = Provenance { level: numbers.hero.level(), ..Provenance::default() };
    let applicable =
        filters.iter().filter(|filter| numbers.conditions_hold(&filter.when, provenance, &EvalContext::default()));
    let filters: Vec<_> = applicable
        .map(|filter| {
            let by_level =
                filter.challenge_by.as_ref().map(|amount| numbers.evaluate_flat(amount, cast).saturating_mul(8));
            let count = filter.count.as_ref().map_or(1, |amount| numbers.evaluate_flat(amount, cast));
            (filter, by_level.or(filter.challenge.map(|it| it.eighths())), count.clamp(0, MAX_COMPANIONS as i32) as u8)
        })
        .collect();
    let picks = || numbers.choices.iter().flat_map(|it| it.picks);
    let is_known = |creature: &Entry| picks().any(|pick| matches!(pick, Pick::Entry(it) if creature.is(it)));
    let option = |entry: &Entry| {
        let facts = entry.creature()?;
        let matching = filters.iter().filter(|(filter, max_challenge, _)| {
            matches_filter(filter, entry, facts)
                && (!filter.known || is_known(entry))
                && max_challenge.is_none_or(|max_challenge| facts.challenge.eighths() <= max_challenge)
        });
        Some((card(entry)?, matching.map(|(.., count)| *count).max().filter(|count| *count > 0)?))
    };
    let mut options: Vec<_> = numbers.pack.of_kind(EntryKind::Creature).filter_map(option).collect();
    options.sort_by_key(|(card, _)| std::cmp::Reverse(card.challenge));
    CreatureOptions { bond, options }
}

fn matches_filter(filter: &CreatureFilter, entry: &Entry, facts: &CreatureFacts) -> bool {
    if !filter.among.is_empty() {
        return filter.among.iter().any(|it| entry.is(it));
    }
    // A stat block that depends on its summoner belongs to its spell.
    !facts.swarm
        && !depends_on_summoner(entry)
        && (filter.types.is_empty() || filter.types.contains(&facts.kind))
        && filter.largest.is_none_or(|largest| facts.size <= largest)
        && filter.without.iter().all(|movement| !facts.moves.contains_key(movement))
}

pub(crate) fn depends_on_summoner(creature: &Entry) -> bool {
    creature.has_tag(crate::tags::SUMMONED)
}
