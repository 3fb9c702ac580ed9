//! Pools of uses, and the powers that spend them.

use smol_str::{SmolStr, format_smolstr};
use taverna_api::{
    content::{Cost, EffectKind, Entry, EntryKind, EntryRef, Moment, Named, Power, Recovery, Target},
    figure::{CoreRule, Owner, Source},
    ids::{CounterId, ItemId},
    sheet::{Blocked, Described, PowerId, PowerView, Resource},
    text::Localized,
};

use super::{
    build::Held,
    deeds,
    features::described,
    fold::Fold,
    numbers::{Numbers, Occasion, source},
    spells,
};

/// The interface names it too, which is what puts it in the sprite.
const COUNTER_ICON: &str = "abacus";

/// An item's pool is that item's alone.
pub(crate) fn resource_id(entry: &Entry, item: Option<ItemId>, id: &SmolStr) -> SmolStr {
    item.filter(|_| entry.item().is_some()).map_or_else(|| id.clone(), |item| format_smolstr!("{item}/{id}"))
}

pub(super) fn power_id(held: &Held, power: &Power) -> PowerId {
    PowerId { entry: held.entry.reference(), id: power.id.clone(), item: held.via.item }
}

pub(crate) fn active<'a>(numbers: &Numbers<'a>, effects: &[Held<'a>]) -> impl Iterator<Item = Held<'a>> {
    // A power that adds to a hit has the conditions of an attack, and each attack checks those.
    let is_rider = |held: &Held| matches!(&held.effect.kind, EffectKind::Action(power) if power.cost == Cost::OnHit);
    effects
        .iter()
        .copied()
        .filter(move |it| is_rider(it) || numbers.holds(&it.effect.when, it.via, &Occasion::default()))
}

struct Pool {
    id: SmolStr,
    source: Described,
    fold: Fold,
    recovery: Recovery,
    unlimited: bool,
    counter: Option<CounterId>,
}

pub(crate) fn counter_id(id: CounterId) -> SmolStr {
    format_smolstr!("counter/{id}")
}

pub(super) fn resources(numbers: &Numbers) -> Vec<Resource> {
    let mut pools: Vec<Pool> = Vec::new();
    for held in active(numbers, &numbers.resources) {
        let EffectKind::Resource { id, max, recovery, unlimited, name, .. } = &held.effect.kind else { continue };
        let id = resource_id(held.entry, held.via.item, id);
        let base = numbers.base_terms(held.entry, max, held.via.cast.unwrap_or_default());
        if let Some(pool) = pools.iter_mut().find(|pool| pool.id == id) {
            (pool.recovery, pool.unlimited) = (pool.recovery.min(*recovery), pool.unlimited || *unlimited);
            pool.fold.base(base);
            continue;
        }
        let (mut source, mut fold) = (described(held.entry), Fold::default());
        source.entry.name = name.clone().unwrap_or(source.entry.name);
        fold.base(base);
        pools.push(Pool { id, source, fold, recovery: *recovery, unlimited: *unlimited, counter: None });
    }
    for (id, spell, recovery) in spells::rations(numbers) {
        pools.push(Pool {
            id,
            source: described(spell),
            fold: Fold::from_base(source(spell), 1),
            recovery,
            unlimited: false,
            counter: None,
        });
    }
    for counter in &numbers.hero.counters {
        let (id, name) = (counter_id(counter.id), Localized::same(&counter.name));
        let entry = Named { id: EntryRef::new(EntryKind::Feature, id.clone()), name, icon: COUNTER_ICON.into() };
        pools.push(Pool {
            id,
            source: Described { entry, text: Localized::same("") },
            fold: Fold::from_base(Source::Rule(CoreRule::Base), counter.max),
            recovery: counter.recovery,
            unlimited: false,
            counter: Some(counter.id),
        });
    }
    let resource = |Pool { id, source, fold, recovery, unlimited, counter }| {
        let on = Occasion { owner: Some(Owner::Resource(id.clone())), ..Occasion::default() };
        let max = numbers.figure_on(fold, &[Target::Uses], &on);
        let spent = numbers.hero.spent.get(&id).copied().filter(|_| !unlimited).unwrap_or(0);
        Resource { id, source, left: max.total.saturating_sub(spent).max(0), max, unlimited, recovery, counter }
    };
    pools.into_iter().map(resource).collect()
}

pub(super) fn powers(numbers: &Numbers, resources: &[Resource]) -> Vec<PowerView> {
    let view = |held: Held| {
        let EffectKind::Action(power) = &held.effect.kind else { return None };
        let spends = power.spends.as_ref().map(|id| resource_id(held.entry, held.via.item, id));
        let least = power.uses.unwrap_or(1);
        let can_pay = |pool: &Resource| pool.unlimited || pool.left >= least.into();
        let exhausted = spends.as_ref().is_some_and(|id| !resources.iter().any(|pool| pool.id == *id && can_pay(pool)));
        // Another stage of a condition can always be taken.
        let is_on = power
            .does
            .switches_on
            .as_ref()
            .is_some_and(|state| numbers.hero.states.contains_key(state) && state.kind == EntryKind::State);
        let mut at = power.at.clone();
        if let Some(Moment::Fall { during, dc, rises, .. }) = &mut at {
            numbers.hero.cut_short.get(during)?;
            let tries = spends.as_ref().and_then(|id| numbers.hero.spent.get(id)).copied().unwrap_or(0);
            *dc = dc.saturating_add(rises.saturating_mul(tries));
        }
        let plan = deeds::of_power(numbers, &held, power, least, 1);
        let spell_name = plan.spell.map(|spell| &spell.name);
        Some(PowerView {
            id: power_id(&held, power),
            source: held.entry.named(),
            name: power.name.as_ref().or(spell_name).unwrap_or(&held.entry.name).clone(),
            text: held.entry.text.clone(),
            cost: power.cost,
            casts: plan.fixed.and(plan.spell).map(Entry::reference),
            shapes: power.shapes,
            at,
            recovers: power.does.recovers_slots.as_ref().map(|it| (numbers.flat(&it.levels, plan.cast), it.highest)),
            spends,
            uses: (least, power.up_to.unwrap_or(least).max(least)),
            needs_slot: power.slot,
            aids: plan.deed.heals.is_some()
                || plan.deed.temporary.is_some()
                || !plan.deed.lends.is_empty()
                || plan.fixed.and(plan.spell).is_some_and(crate::catalogue::is_for_anyone),
            brings_creatures: super::creatures::brings_creatures(numbers.pack, plan.fixed.and(plan.spell), plan.deed),
            deed: plan.view(numbers),
            blocked: is_on.then_some(Blocked::AlreadyOn).or(exhausted.then_some(Blocked::NoUsesLeft)),
        })
    };
    active(numbers, &numbers.powers).filter_map(view).collect()
}
