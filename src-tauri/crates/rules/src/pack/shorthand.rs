//! Expands the pack format's short forms of triggers, so that the engine meets only triggers.

use taverna_content::{
    Activity, AmountPart, Circumstance, Effect, EffectKind, Entry, Knack, Moment, OwnSave, Power, PowerTrigger,
    Predicate, Quantity, Scaled, Trait, Trigger, When,
};

pub(super) fn expand(entry: &mut Entry) {
    let mut triggers = Vec::new();
    for effect in &mut entry.effects {
        match &mut effect.kind {
            EffectKind::Trait { traits } => {
                let knacks = traits.extract_if(.., |it| matches!(it, Trait::Knack(knack) if knack.is_shorthand()));
                for (trigger, when) in knacks.filter_map(|it| from_knack(&it)) {
                    let (kind, when) = (EffectKind::Trigger(Box::new(trigger)), [effect.when.clone(), when].concat());
                    triggers.push(Effect { kind, level: effect.level, when });
                }
            }
            EffectKind::Action(power) => {
                if let Some((trigger, when)) = from_power(power) {
                    effect.kind = EffectKind::Trigger(Box::new(trigger));
                    effect.when.extend(when);
                }
            }
            _ => {}
        }
    }
    if !triggers.is_empty() {
        entry.effects.retain(|it| !matches!(&it.kind, EffectKind::Trait { traits } if traits.is_empty()));
        // An entry may repeat a knack, but no two triggers may share an id.
        for (index, effect) in triggers.iter_mut().enumerate() {
            if let EffectKind::Trigger(trigger) = &mut effect.kind {
                trigger.id = smol_str::format_smolstr!("{}-{index}", trigger.id);
            }
        }
        entry.effects.append(&mut triggers);
    }
}

fn from_knack(granted: &Trait) -> Option<(Trigger, Vec<When>)> {
    let Trait::Knack(knack) = granted else { return None };
    let ending = Activity { ends_this: true, ..Activity::default() };
    let (on, does, when) = match knack {
        Knack::HalveNextDamage => (vec![Moment::DamageIncoming], Activity { halves: true, ..ending }, Vec::new()),
        Knack::BluntNextDamage => {
            let does = Activity { reduces: Some(vec![AmountPart::Of(Quantity::Rolled)]), ..ending };
            let without_save = When::That(Predicate::Not(Box::new(When::Is(Circumstance::WithSave))));
            (vec![Moment::DamageIncoming], does, vec![without_save])
        }
        Knack::EndsWithAttackOrSpell => (vec![Moment::Attack, Moment::SpellCast], ending, Vec::new()),
        Knack::StaysUp => (vec![Moment::WouldDrop], Activity { stays_up: true, ..ending }, Vec::new()),
        Knack::SpentByARoll => (vec![Moment::HelpedRoll], ending, Vec::new()),
        _ => return None,
    };
    Some((Trigger { id: <&str>::from(*knack).into(), on, does, ..Trigger::default() }, when))
}

fn from_power(power: &Power) -> Option<(Trigger, Option<When>)> {
    let at = power.at.as_ref().filter(|at| !matches!(at, PowerTrigger::Roll { .. }))?;
    let Power { id, name, cost, spends, does, .. } = power.clone();
    let trigger = Trigger { id, name, cost, spends, does, ..Trigger::default() };
    let &PowerTrigger::Fall { ref during, save, dc, rises } = at else {
        let is_empty = trigger.does.restores.as_ref().map(|it| When::That(Predicate::OutOf(it.resource.clone())));
        return Some((Trigger { on: vec![Moment::Initiative], ..trigger }, is_empty));
    };
    let rise = trigger.spends.clone().map(|pool| {
        let times = Some(AmountPart::Flat(rises));
        let scaled = Scaled { of: Quantity::Used(pool), times, over: None, round_up: false, at_least: None };
        AmountPart::Of(Quantity::Scaled(Box::new(scaled)))
    });
    let own_save = OwnSave {
        ability: save,
        check: false,
        skill: None,
        edge: None,
        dc: Some([AmountPart::Flat(dc)].into_iter().chain(rise).collect()),
        passed: Activity { stays_up: true, ..Activity::default() },
        failed: Activity::default(),
    };
    let does = Activity { own_save: Some(Box::new(own_save)), ..Activity::default() };
    let trigger = Trigger { on: vec![Moment::WouldDrop], asks: true, does, ..trigger };
    Some((trigger, Some(When::That(Predicate::Has(during.clone())))))
}
