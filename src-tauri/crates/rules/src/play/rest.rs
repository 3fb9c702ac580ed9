//! Rests, and the dawn.

use taverna_api::{
    Refusal, Result,
    figure::{CoreRule, Source, Term, TermRole},
    history::{Label, StepAmount, StepKind},
    roll::{RollPart, RollPurpose},
};
use taverna_content::{EffectKind, Knack, Moment, Recovery, Target, dice::Dice};

use super::{ActionRunner, durations::ROUNDS_PER_HOUR, plain_label, rolling::raise_to_floor, triggers::Occurrence};
use crate::derive::{
    build::CastContext,
    fold::{Fold, term},
    resources::{self, resource_id},
    spells,
};

impl ActionRunner<'_, '_> {
    /// Spends a hit die, even if it heals nothing.
    pub(super) fn spend_hit_die(&mut self, sides: u16) -> Result<Label> {
        self.require_able_to_rest()?;
        let hit_points = &self.sheet.hit_points;
        hit_points.dice.iter().find(|dice| dice.sides == sides && dice.left > 0).ok_or(Refusal::NoHitDice)?;
        let has_creature_dice =
            self.numbers.creature_body.is_some_and(|body| body.facts.hit_dice.is_some() && !body.shares_hit_points());
        match self.hero.form_mut().filter(|_| has_creature_dice) {
            Some(form) => form.spent_hit_dice += 1,
            None => *self.hero.spent_hit_dice.entry(sides).or_default() += 1,
        }
        let mut figure = hit_points.die_bonus.clone();
        let die =
            Term { dice: Some(Dice { count: 1, sides }), ..term(Source::Rule(CoreRule::HitDie), TermRole::Base, 0) };
        figure.edit_terms(|terms| terms.insert(0, die));
        let rolled = self.roll_amount(RollPurpose::Healing, None, &figure, 0);

        // Effects on the healing apply to what was rolled, so that one can double it.
        let healed =
            self.numbers.figure(Fold::from_base(Source::Rule(CoreRule::HitDie), rolled), &[Target::HitDieHealing]);
        let extra_parts: Vec<RollPart> = healed.counted().skip(1).map(|term| self.roll_term(term, 0)).collect();
        let least = self.numbers.pack.procedures().min_hit_die_healing;
        let total = self.rolls.last_mut().map_or(rolled, |roll| {
            roll.total = extra_parts.iter().fold(roll.total, |sum, part| sum.saturating_add(part.value));
            roll.parts.extend(extra_parts);
            raise_to_floor(&mut roll.parts, least);
            roll.total = roll.total.max(least);
            roll.total
        });
        self.heal(total.max(0))?;
        Ok(plain_label(StepKind::SpendHitDie).with_amounts([StepAmount::HitPoints(total.max(0))]))
    }

    pub(super) fn short_rest(&mut self) -> Result<Label> {
        self.require_able_to_rest()?;
        self.hero.spent_pact_slots = 0;
        self.recover_resources(&[Recovery::Turn, Recovery::ShortRest]);
        self.rest_companions(false);
        self.let_rounds_pass(ROUNDS_PER_HOUR);
        self.reach(Occurrence::at(Moment::Hour));
        self.reach(Occurrence::at(Moment::ShortRest));
        Ok(plain_label(StepKind::ShortRest))
    }

    /// Lets the hours of a long rest pass. Whatever ends in them does so before the rest has its benefits.
    pub(super) fn sleep(&mut self) -> Result<()> {
        self.require_able_to_rest()?;
        self.recover_resources(&[Recovery::Turn, Recovery::ShortRest, Recovery::LongRest, Recovery::Dawn]);
        self.let_rounds_pass(if self.numbers.has_knack(Knack::ShortSleep) { 4 } else { 8 } * ROUNDS_PER_HOUR);
        // The rest heals every hit point, so the lesser healing in its hours is not worth a line.
        self.progress.lines.clear();
        Ok(())
    }

    /// Finishes a long rest, which gives back the hit dice: all, or else half, at least one, and the largest first.
    pub(super) fn finish_long_rest(&mut self) -> Label {
        let hero = &mut self.hero;
        (hero.damage, hero.temporary, hero.spent_slots, hero.spent_pact_slots) = Default::default();
        let regains_all = self.numbers.pack.procedures().regains_all_hit_dice;
        let mut budget = if regains_all { i32::MAX } else { (hero.level() / 2).max(1) };
        for spent in hero.spent_hit_dice.values_mut().rev() {
            let regained = budget.min(*spent);
            (*spent, budget) = (*spent - regained, budget - regained);
        }
        hero.spent_hit_dice.retain(|_, spent| *spent > 0);
        self.lower_condition_stages();
        self.rest_companions(true);
        if let Some(form) = self.hero.form_mut() {
            (form.damage, form.spent, form.spent_hit_dice) = Default::default();
        }
        self.reach(Occurrence::at(Moment::LongRest));
        plain_label(StepKind::LongRest)
    }

    pub(super) fn dawn(&mut self) -> Label {
        self.recover_resources(&[Recovery::Dawn]);
        plain_label(StepKind::Dawn)
    }

    /// Recovers the resources that have one of these recoveries. An item recharges even when it is not in effect, so
    /// the effects of items are read from the inventory.
    pub(super) fn recover_resources(&mut self, recoveries: &[Recovery]) {
        let numbers = self.numbers;
        if recoveries.contains(&Recovery::Dawn) {
            self.reach(Occurrence::at(Moment::Dawn));
        }
        let own_resources =
            resources::active_effects(numbers, &numbers.resources).filter(|sourced| sourced.entry.item().is_none());
        let item_effects = numbers
            .items
            .iter()
            .flat_map(|owned| owned.entry.effects.iter().map(|it| (owned.entry, it, Some(owned.id))));
        for (entry, effect, item) in
            own_resources.map(|sourced| (sourced.entry, sourced.effect, None)).chain(item_effects)
        {
            let EffectKind::Resource { id, recovery, regains, .. } = &effect.kind else { continue };
            let id = resource_id(entry, item, id);
            if recoveries.contains(recovery) && self.hero.spent.contains_key(&id) {
                let amount = regains
                    .as_ref()
                    .map(|amount| numbers.fold_from_amount(entry, amount, CastContext::default()).finish());
                let regained =
                    amount.map_or(i32::MAX, |amount| self.roll_if_dice(RollPurpose::Recharge, &entry.name, &amount));
                self.restore_to_pool(&id, regained);
            }
        }
        for counter in numbers.hero.counters.iter().filter(|counter| recoveries.contains(&counter.recovery)) {
            self.hero.spent.remove(&resources::counter_id(counter.id));
        }
        for (id, _, _) in
            spells::once_per_rest_resources(numbers).filter(|(_, _, recovery)| recoveries.contains(recovery))
        {
            self.hero.spent.remove(&id);
        }
    }
}
