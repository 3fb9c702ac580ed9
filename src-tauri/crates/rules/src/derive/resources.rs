//! Pools of uses, and the powers that spend them.

use std::cmp::Ordering;

use rustc_hash::FxHashMap;
use smol_str::{SmolStr, format_smolstr};
use taverna_api::{
    figure::{CoreRule, FigureOwner, Source},
    ids::{CounterId, ItemId},
    sheet::{BlockedReason, DescribedEntry, PowerId, PowerView, Resource},
};
use taverna_content::{
    Alteration, AmountPart, Cost, EffectKind, Entry, EntryKind, EntryRef, NamedEntry, Power, Predicate, Recovery,
    Target, When, language::Localized,
};
use uuid::Uuid;

use super::{
    activities,
    build::SourcedEffect,
    features::described,
    fold::Fold,
    numbers::{EvalContext, Numbers, source},
    spells,
};
use crate::tags;

/// The UI also names this icon, which is what gets it included in the icon sprite.
const COUNTER_ICON: &str = "abacus";

/// Returns the id of a pool. An item's pool is prefixed with the item's id, so that two copies do not share their uses.
pub(crate) fn resource_id(entry: &Entry, item: Option<ItemId>, id: &SmolStr) -> SmolStr {
    let prefixed =
        |item: ItemId| [&*item.0.hyphenated().encode_lower(&mut Uuid::encode_buffer()), "/", id].concat().into();
    item.filter(|_| entry.item().is_some()).map_or_else(|| id.clone(), prefixed)
}

pub(super) fn power_id(sourced: &SourcedEffect, power: &Power) -> PowerId {
    PowerId { entry: sourced.entry.reference(), id: power.id.clone(), item: sourced.provenance.item }
}

pub(crate) fn active_effects<'a>(
    numbers: &Numbers<'a>,
    effects: &[SourcedEffect<'a>],
) -> impl Iterator<Item = SourcedEffect<'a>> {
    effects.iter().copied().filter(move |it| {
        let holds = |when: &[When]| numbers.conditions_hold(when, it.provenance, &EvalContext::default());
        if matches!(&it.effect.kind, EffectKind::Action(power) if power.cost.follows_an_attack()) {
            // A rider's other conditions are about an attack, so each attack checks them instead.
            it.effect.when.chunks(1).filter(|when| matches!(when, [When::That(Predicate::Prepared(_))])).all(holds)
        } else {
            holds(&it.effect.when)
        }
    })
}

pub(crate) fn find_power<'a>(numbers: &Numbers<'a>, id: &PowerId) -> Option<(SourcedEffect<'a>, &'a Power)> {
    active_effects(numbers, &numbers.powers).find_map(|sourced| match &sourced.effect.kind {
        EffectKind::Action(power) if power_id(&sourced, power) == *id => Some((sourced, &**power)),
        _ => None,
    })
}

/// Returns the changes that other entries make to a state, and to the powers that switch it on.
pub(crate) fn alterations<'a>(numbers: &Numbers<'a>, state: &EntryRef) -> impl Iterator<Item = &'a Alteration> {
    active_effects(numbers, &numbers.alterations).filter_map(move |sourced| match &sourced.effect.kind {
        EffectKind::Alter(alteration) if alteration.state == *state => Some(alteration),
        _ => None,
    })
}

struct ResourcePool {
    id: SmolStr,
    item: Option<ItemId>,
    source: DescribedEntry,
    fold: Fold,
    recovery: Recovery,
    regains: Option<i32>,
    has_later_recovery: bool,
    unlimited: bool,
    counter: Option<CounterId>,
}

pub(crate) fn counter_id(id: CounterId) -> SmolStr {
    format_smolstr!("counter/{id}")
}

pub(crate) fn resources(numbers: &Numbers) -> Vec<Resource> {
    let mut pools: Vec<ResourcePool> = Vec::with_capacity(numbers.resources.len() + numbers.hero.counters.len());
    for sourced in active_effects(numbers, &numbers.resources) {
        let EffectKind::Resource { id, max, recovery, regains, unlimited, name } = &sourced.effect.kind else {
            continue;
        };
        let id = resource_id(sourced.entry, sourced.provenance.item, id);
        let base = numbers.base_terms(sourced.entry, max, sourced.provenance.cast.unwrap_or_default());
        let regains = if let Some([AmountPart::Flat(count)]) = regains.as_deref() { Some(*count) } else { None };
        // An item's effects are together, and only they can share its pools.
        let item = sourced.provenance.item.filter(|_| sourced.entry.item().is_some());
        let mut earlier = pools.iter_mut().rev().take_while(|pool| item.is_none() || pool.item == item);
        if let Some(pool) = earlier.find(|pool| pool.id == id) {
            pool.regains = match recovery.cmp(&pool.recovery) {
                Ordering::Less => regains,
                Ordering::Equal => pool.regains.zip(regains).map(|(a, b)| a.max(b)),
                Ordering::Greater => pool.regains,
            };
            pool.has_later_recovery |= *recovery != pool.recovery;
            // `Recovery` is declared from most to least frequent, so `min` keeps the more frequent one.
            (pool.recovery, pool.unlimited) = (pool.recovery.min(*recovery), pool.unlimited || *unlimited);
            pool.fold.add_base(base);
            continue;
        }
        let (mut source, mut fold) = (described(sourced.entry), Fold::default());
        source.entry.name = name.clone().unwrap_or(source.entry.name);
        fold.add_base(base);
        pools.push(ResourcePool {
            id,
            item,
            source,
            fold,
            recovery: *recovery,
            regains,
            has_later_recovery: false,
            unlimited: *unlimited,
            counter: None,
        });
    }
    for (id, spell, recovery) in spells::once_per_rest_resources(numbers) {
        pools.push(ResourcePool {
            id,
            item: None,
            source: described(spell),
            fold: Fold::from_base(source(spell), 1),
            recovery,
            regains: None,
            has_later_recovery: false,
            unlimited: false,
            counter: None,
        });
    }
    for counter in &numbers.hero.counters {
        let (id, name) = (counter_id(counter.id), Localized::same(&counter.name));
        let entry = NamedEntry::new(EntryRef::new(EntryKind::Feature, id.clone()), name, COUNTER_ICON.into());
        pools.push(ResourcePool {
            id,
            item: None,
            source: DescribedEntry { entry, text: Localized::same("") },
            fold: Fold::from_base(Source::Rule(CoreRule::Base), counter.max),
            recovery: counter.recovery,
            regains: None,
            has_later_recovery: false,
            unlimited: false,
            counter: Some(counter.id),
        });
    }
    let resource =
        |ResourcePool { id, source, fold, recovery, regains, has_later_recovery, unlimited, counter, .. }| {
            let context = EvalContext { owner: Some(FigureOwner::Resource(id.clone())), ..EvalContext::default() };
            let max = numbers.figure_in_context(fold, &[Target::Uses], &context);
            let spent = numbers.hero.spent.get(&id).copied().filter(|_| !unlimited).unwrap_or(0);
            Resource {
                id,
                source,
                left: max.total().saturating_sub(spent).max(0),
                max,
                unlimited,
                recovery,
                regains: regains.filter(|_| has_later_recovery),
                counter,
            }
        };
    pools.into_iter().map(resource).collect()
}

/// Returns the lowest level of slot that a power can spend. That is at least the level of the spell that it casts.
pub(crate) fn lowest_slot(numbers: &Numbers, power: &Power) -> u8 {
    let spell =
        power.casts.as_ref().filter(|_| power.slot).and_then(|it| numbers.pack.get(it.spell.as_ref()?)?.spell());
    power.slot_from.unwrap_or(1).max(spell.map_or(1, |it| it.level))
}

pub(super) fn powers(numbers: &Numbers, resources: &[Resource]) -> Vec<PowerView> {
    let pools: FxHashMap<_, _> = resources.iter().map(|pool| (&pool.id, pool)).collect();
    let view = |sourced: SourcedEffect| {
        let EffectKind::Action(power) = &sourced.effect.kind else { return None };
        let spends = power.spends.as_ref().map(|id| resource_id(sourced.entry, sourced.provenance.item, id));
        let switched_on = power.does.switches_on.as_ref();
        let altered = || switched_on.into_iter().flat_map(|state| alterations(numbers, state));
        let cost = altered().find_map(|it| it.cost).unwrap_or(power.cost);
        let min_uses = altered().find_map(|it| it.uses).or(power.uses).unwrap_or(1);
        let can_pay = |pool: &Resource| pool.unlimited || pool.left >= min_uses.into();
        let exhausted = spends.as_ref().is_some_and(|id| !pools.get(id).copied().is_some_and(can_pay));
        // Only a state can be already on. A condition can gain a stage, and a form can be prolonged or changed.
        let is_on = switched_on.filter(|state| state.kind == EntryKind::State).is_some_and(|state| {
            numbers.hero.instances_of(state).any(|(_, active)| active.form.is_none() && active.ally.is_none())
        });
        let plan = activities::plan_power(numbers, &sourced, power, min_uses, 1);
        let spell_name = plan.spell.map(|spell| &spell.name);
        Some(PowerView {
            id: power_id(&sourced, power),
            source: sourced.entry.named(),
            name: power.name.as_ref().or(spell_name).unwrap_or(&sourced.entry.name).clone(),
            text: sourced.entry.text.clone(),
            cost,
            casts: plan.cast_by_power.and(plan.spell).map(Entry::reference),
            shapes: power.shapes,
            at: power.at.clone(),
            recovers: power
                .does
                .recovers_slots
                .as_ref()
                .map(|it| (numbers.evaluate_flat(&it.levels, plan.cast), it.highest)),
            spends,
            uses: (min_uses, power.up_to.unwrap_or(min_uses).max(min_uses)),
            needs_slot: power.slot,
            slot_from: lowest_slot(numbers, power),
            pact_slot: power.pact_slot,
            aids: plan.activity.heals.is_some()
                || plan.activity.temporary.is_some()
                || plan.activity.stabilizes
                || !plan.activity.lends.is_empty()
                || plan.cast_by_power.and(plan.spell).is_some_and(crate::catalogue::can_target_self_or_ally),
            brings_creatures: super::creatures::brings_creatures(
                numbers.pack,
                plan.cast_by_power.and(plan.spell),
                plan.activity,
            ),
            // A power that keeps the hero conscious is one that heals and takes no action.
            offered_when_dying: power.cost == Cost::Free && plan.activity.heals.is_some() && !is_on && !exhausted,
            deed: plan.view(numbers),
            blocked: is_on.then_some(BlockedReason::AlreadyOn).or(exhausted.then_some(BlockedReason::NoUsesLeft)),
            adds_to_spells: power.cost == Cost::OnHit
                && power.spell_attacks
                && numbers.conditions_hold(&sourced.effect.when, sourced.provenance, &EvalContext::default()),
            ends_one_of: crate::catalogue::ends_one_of(numbers.pack, plan.activity),
            skills: power.does.skill_check.clone(),
            excludes: Vec::new(),
        })
    };
    // A view is large, and a growing `Vec` would copy each one several times.
    let mut powers = Vec::with_capacity(numbers.powers.len());
    powers.extend(active_effects(numbers, &numbers.powers).filter_map(view));
    exclude_alternative_riders(numbers, &mut powers);
    powers
}

/// An entry's riders are alternative ways to use it, so a hit takes only one of them. So are all the masteries.
fn exclude_alternative_riders(numbers: &Numbers, powers: &mut [PowerView]) {
    let is_mastery = |id: &PowerId| numbers.pack.get(&id.entry).is_some_and(|it| it.has_tag(tags::MASTERY));
    let riders: Vec<_> =
        powers.iter().filter(|it| it.cost == Cost::OnHit).map(|it| (it.id.clone(), is_mastery(&it.id))).collect();
    for (power, (id, is_mastery)) in powers.iter_mut().filter(|it| it.cost == Cost::OnHit).zip(&riders) {
        let alternatives =
            riders.iter().filter(|(other, too)| other != id && (other.entry == id.entry || *is_mastery && *too));
        power.excludes = alternatives.map(|(other, _)| other.clone()).collect();
    }
}
