//! Pools of uses, and the powers that spend them.

use taverna_api::{
    content::EffectKind,
    sheet::{Blocked, PowerId, PowerView, Resource},
};

use super::{features::described, fold::Fold, numbers::Numbers};

pub(super) fn resources(numbers: &Numbers) -> Vec<Resource> {
    let mut pools: Vec<(_, Fold)> = Vec::new();
    for held in numbers.active(&[]) {
        let EffectKind::Resource { id, max, recovery } = &held.effect.kind else { continue };
        let position = pools.iter().position(|((known, _, _), _)| *known == id).unwrap_or_else(|| {
            pools.push(((id, held.entry, *recovery), Fold::default()));
            pools.len() - 1
        });
        pools[position].1.base(numbers.base_terms(held.entry, max));
    }
    pools
        .into_iter()
        .map(|((id, entry, recovery), fold)| {
            let max = fold.finish();
            let left = max.total.saturating_sub(numbers.hero.spent.get(id).copied().unwrap_or(0)).max(0);
            Resource { id: id.clone(), source: described(entry), max, left, recovery }
        })
        .collect()
}

pub(super) fn powers(numbers: &Numbers, resources: &[Resource]) -> Vec<PowerView> {
    let mut powers = Vec::new();
    for held in numbers.active(&[]) {
        let EffectKind::Action(power) = &held.effect.kind else { continue };
        let on = power.switches_on.as_ref().is_some_and(|state| numbers.hero.states.contains(state));
        let exhausted =
            power.spends.as_ref().is_some_and(|id| !resources.iter().any(|pool| pool.id == *id && pool.left > 0));
        powers.push(PowerView {
            id: PowerId { entry: held.entry.reference(), id: power.id.clone() },
            source: held.entry.named(),
            cost: power.cost,
            spends: power.spends.clone(),
            heals: power.heals.as_ref().map(|amount| {
                let mut fold = Fold::default();
                fold.base(numbers.base_terms(held.entry, amount));
                fold.finish()
            }),
            switches_on: power.switches_on.clone(),
            blocked: on.then_some(Blocked::AlreadyOn).or(exhausted.then_some(Blocked::NoUsesLeft)),
        });
    }
    powers
}
