//! Tells from their effects which reactions answer damage, since the engine names no content.

use taverna_api::{action::Action, turn::ReactionEffect};
use taverna_content::{CastingTime, Cost, EffectKind, Entry, EntryKind, Moment, Target, Trait};

use crate::derive::{build::CastContext, numbers::Numbers, resources};

/// Returns what a reaction does about damage. It is `None` for any other action, and for an opportunity attack.
pub(crate) fn effect_of(numbers: &Numbers, action: &Action) -> Option<ReactionEffect> {
    let pack = numbers.pack;
    let (spell, own) = match action {
        Action::Cast { spell, .. } => {
            (Some(pack.get(spell).filter(|it| it.spell().is_some_and(|it| it.time == CastingTime::Reaction))?), None)
        }
        Action::UsePower { power: id, .. } if id.entry.kind != EntryKind::Rule => {
            let (_, power) = resources::find_power(numbers, id).filter(|(_, power)| power.cost == Cost::Reaction)?;
            (power.casts.as_ref().and_then(|it| pack.get(it.spell.as_ref()?)), Some(&power.does))
        }
        _ => return None,
    };
    let activities = || own.into_iter().chain(spell.and_then(Entry::spell).map(|it| &it.does));
    let states = activities().filter_map(|it| pack.get(it.switches_on.as_ref()?)).chain(spell);
    let protection = states.flat_map(|state| &state.effects).find_map(|effect| match &effect.kind {
        EffectKind::Trigger(trigger) if trigger.on.contains(&Moment::DamageIncoming) => Some(ReactionEffect::Lessens),
        EffectKind::Trait { traits }
            if traits.iter().any(|it| matches!(it, Trait::Resistance(_) | Trait::Immunity(_))) =>
        {
            Some(ReactionEffect::Lessens)
        }
        EffectKind::Add { target: Target::Ac, amount, .. } => {
            let now = crate::derive::armor::armor_class(numbers).total();
            Some(ReactionEffect::RaisesArmorClass(
                now.saturating_add(numbers.evaluate_flat(amount, CastContext::default())),
            ))
        }
        _ => None,
    });
    let strikes_back = activities().any(|it| it.weapon_attack || !it.damage.is_empty());
    protection.or(strikes_back.then_some(ReactionEffect::StrikesBack))
}
