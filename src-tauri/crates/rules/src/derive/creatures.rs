//! A hero's form and companions, and the creatures that a spell or a power offers.

use smol_str::format_smolstr;
use taverna_api::{
    action::{Action, Usage},
    content::{Bond, CreatureFacts, CreatureFilter, Deed, EffectKind, Entry, EntryKind},
    creature::{CompanionView, CreatureCard, CreatureOffer, FormView, MOST_COMPANIONS},
    sheet::{AttackId, HitPoints, Sheet},
    text::Localized,
};

use super::{
    armor, attacks,
    build::{Cast, Shape, Via, forms},
    examine, features, hit_points,
    numbers::{Numbers, Occasion},
    resources::power_id,
};
use crate::{Hero, Pack, hero::Companion};

pub(super) fn form(numbers: &Numbers, shape: Shape, now: &Sheet, own: HitPoints) -> Option<FormView> {
    let (state, _) = shape.form?;
    let way_back = numbers.powers.iter().find_map(|held| match &held.effect.kind {
        EffectKind::Action(power) if power.does.ends == [state.reference()] && power.spends.is_none() => {
            Some(power_id(held, power)).filter(|id| now.powers.iter().any(|it| it.id == *id))
        }
        _ => None,
    });
    Some(FormView {
        creature: shape.entry.named(),
        by: state.named(),
        own_hit_points: own.current,
        own_max: own.max,
        change_back: way_back.map_or(Action::SwitchOff { state: state.reference() }, |power| Action::UsePower {
            power,
            with: Usage::default(),
        }),
        changes: forms(state)?.changes,
    })
}

pub(super) fn companions(numbers: &Numbers) -> Vec<CompanionView> {
    let view = |it: &Companion| {
        let creature = numbers.pack.get(&it.creature)?.named();
        examine(numbers.pack, &it.as_hero(), |own| {
            let max = hit_points::maximum(own).total;
            Some(CompanionView {
                id: it.id,
                name: companion_name(numbers.pack, numbers.hero, it),
                creature,
                own_name: it.name.clone(),
                bond: it.bond,
                concentrated: it.concentrated,
                rounds_left: it.rounds_left,
                hit_points: max.saturating_sub(it.damage).max(0),
                max,
                temporary: it.temporary,
                armor_class: armor::armor_class(own).total,
                attack: attacks::attacks(own).into_iter().find_map(|it| match it.id {
                    AttackId::Natural(at) => Some((at, it.weapon?.name, it.hit)),
                    _ => None,
                }),
                traits: features::traits(own),
                states: features::states(own),
                immune_to: features::immune_to(own),
            })
        })
    };
    numbers.hero.companions.iter().take(MOST_COMPANIONS).filter_map(view).collect()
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
    let moves = moves.iter().map(|(how, feet)| (*how, *feet)).collect();
    Some(CreatureCard { entry: entry.named(), size, kind, challenge, ac, hit_points, speed, moves })
}

/// Whether a deed, or the spell that is cast with it, may ask for a creature.
pub(crate) fn brings_creatures(pack: &Pack, spell: Option<&Entry>, deed: &Deed) -> bool {
    let switched = deed.switches_on.as_ref().and_then(|state| pack.get(state));
    deed.summons.is_some() || switched.into_iter().chain(spell).any(|it| forms(it).is_some())
}

pub(crate) fn offer(numbers: &Numbers, bond: Option<Bond>, rows: &[CreatureFilter], cast: Cast) -> CreatureOffer {
    let via = Via { level: numbers.hero.level(), ..Via::default() };
    let open = rows.iter().filter(|row| numbers.holds(&row.when, via, &Occasion::default()));
    let rows: Vec<_> = open
        .map(|row| {
            let by_level = row.challenge_by.as_ref().map(|amount| numbers.flat(amount, cast).saturating_mul(8));
            let count = row.count.as_ref().map_or(1, |amount| numbers.flat(amount, cast));
            (row, by_level.or(row.challenge.map(|it| it.eighths())), count.clamp(0, MOST_COMPANIONS as i32) as u8)
        })
        .collect();
    let option = |entry: &Entry| {
        let facts = entry.creature()?;
        let fitting = rows.iter().filter(|(row, highest, _)| {
            fits(row, entry, facts) && highest.is_none_or(|highest| facts.challenge.eighths() <= highest)
        });
        Some((card(entry)?, fitting.map(|(.., count)| *count).max().filter(|count| *count > 0)?))
    };
    let mut options: Vec<_> = numbers.pack.of_kind(EntryKind::Creature).filter_map(option).collect();
    options.sort_by_key(|(card, _)| std::cmp::Reverse(card.challenge));
    CreatureOffer { bond, options }
}

fn fits(row: &CreatureFilter, entry: &Entry, facts: &CreatureFacts) -> bool {
    if !row.among.is_empty() {
        return row.among.iter().any(|it| entry.is(it));
    }
    !facts.swarm
        && (row.types.is_empty() || row.types.contains(&facts.kind))
        && row.largest.is_none_or(|largest| facts.size <= largest)
        && row.without.iter().all(|how| !facts.moves.contains_key(how))
}
