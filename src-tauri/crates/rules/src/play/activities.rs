//! Performs the activity of a power or a spell, once it has been paid for.

use taverna_api::{
    Result,
    action::{Aid, Test, UsageOptions},
    ids::ItemId,
    roll::{RollOutcome, RollPurpose},
    sheet::ActivityView,
};
use taverna_content::{Knack, Pick, SpellShaping};

use super::{
    ActionRunner,
    rolling::D20Roll,
    states::{ROUNDS_PER_HOUR, grants_knack},
};
use crate::{
    derive::{activities::ActivityPlan, attacks::with_dice_doubled, checks, resources::resource_id},
    hero::ActiveState,
};

impl<'a> ActionRunner<'a, '_> {
    pub(super) fn perform_activity(
        &mut self,
        plan: ActivityPlan<'a>,
        item: Option<ItemId>,
        usage: &UsageOptions,
    ) -> Result<()> {
        let (activity, numbers) = (plan.activity, self.numbers);
        let level = plan.class.map_or(numbers.hero.level(), |class| numbers.hero.class_level(&class.reference()));
        let ally_state = activity
            .lends
            .iter()
            .rfind(|(min_level, _)| i32::from(*min_level) <= level)
            .filter(|_| !usage.allies.is_empty());
        if let Some((_, state)) = ally_state {
            self.give_state_to_allies(usage, state, &ActiveState::default());
        } else if let Some(view) = plan.view(numbers) {
            self.roll_activity(&plan, &view, usage)?;
            self.activity.get_or_insert(view);
        }
        if let Some(skill) = activity.expert_check {
            let (bonus, ability) = (checks::skill_with_expertise(numbers, skill), Some(checks::ability_of(skill)));
            self.roll_d20_test(D20Roll { edge: usage.edge, ability, ..D20Roll::new(Test::Skill(skill), &bonus) });
        }
        let hours = activity.hours.as_ref().map(|hours| numbers.evaluate_flat(hours, plan.cast).max(1).unsigned_abs());
        let rounds_left = hours.map(|hours| hours.saturating_mul(ROUNDS_PER_HOUR));
        // A spell's creatures were already summoned by `resolve_spell`, with the spell's duration.
        if let Some(summons) = activity.summons.as_ref().filter(|_| plan.spell.is_none()) {
            self.summon(&plan, summons, rounds_left, usage)?;
        }
        activity.ends.iter().for_each(|state| self.aid_allies(usage, Aid::End(state.clone())));
        if let Some(state) = &activity.switches_on {
            self.give_state_to_allies(
                usage,
                state,
                &ActiveState { rounds_left, ability: plan.cast.ability, ..ActiveState::default() },
            );
        }
        if usage.on_self != Some(false) {
            activity.ends.iter().for_each(|state| self.remove_state_or_stage(state));
            if let Some(state) = &activity.switches_on {
                let state = self.entry(state)?;
                let level = if grants_knack(state, Knack::BluntNextDamage) {
                    self.rolls.last().map_or(0, |roll| roll.total.try_into().unwrap_or(u8::MAX))
                } else if plan.spell.is_some() && state.state().is_some_and(|it| it.stages.is_none()) {
                    plan.cast.level
                } else {
                    0
                };
                self.add_state(
                    state,
                    ActiveState { rounds_left, level, ability: plan.cast.ability, item, ..ActiveState::default() },
                    usage.weapon,
                )?;
                self.assume_form(state, usage.creature.as_ref())?;
            }
        }
        if let Some(restores) = &activity.restores {
            let amount = numbers.fold_from_amount(plan.entry, &restores.amount, plan.cast).finish();
            let regained = self.roll_if_dice(RollPurpose::Recharge, &plan.entry.name, &amount);
            self.restore_to_pool(&resource_id(plan.entry, item, &restores.resource), regained);
        }
        if let Some(recovery) = &activity.recovers_slots {
            self.recover_slots(recovery, plan.cast, &usage.recover)?;
        }
        if let Some(level) = activity.creates_slot {
            *self.spent_slots_mut(level)? -= 1;
        }
        self.hero.turn.used.retain(|cost| Some(*cost) != activity.frees);
        if activity.recovers_pact_slots {
            self.hero.spent_pact_slots = 0;
        }
        self.hero.granted.extend(activity.bestows.clone().map(Pick::Entry));
        Ok(())
    }

    /// Makes an activity's rolls. The master decides whether an attack hits, so its damage is rolled unless the d20 is
    /// a natural 1.
    pub(super) fn roll_activity(
        &mut self,
        plan: &ActivityPlan,
        view: &ActivityView,
        usage: &UsageOptions,
    ) -> Result<()> {
        let (name, mut rerolls) = (&plan.entry.name, self.has_metamagic(usage, SpellShaping::Rerolls));
        let first_roll = self.rolls.len();
        for beam in 0..view.beams {
            let attack =
                view.attack.as_ref().map(|bonus| D20Roll::attack(RollPurpose::SpellAttack, Some(name), bonus, 20));
            let verdict = attack.and_then(|attack| self.roll_d20_test(D20Roll { edge: usage.edge, ..attack }).1);
            for (index, damage) in view.damage.iter().enumerate().filter(|_| verdict != Some(RollOutcome::Fumble)) {
                let critical = usage.critical || verdict == Some(RollOutcome::Critical);
                let amount =
                    view.later_beams.as_ref().filter(|_| beam > 0 && index == 0).unwrap_or(&damage.amount).clone();
                let amount = if critical { with_dice_doubled(amount) } else { amount };
                if self.has_metamagic(usage, SpellShaping::Maximizes) {
                    self.record_maximized(RollPurpose::Harm(damage.kind), name, &amount);
                    continue;
                }
                self.roll_amount(RollPurpose::Harm(damage.kind), Some(name), &amount, 0);
                if std::mem::take(&mut rerolls) {
                    self.reroll_lowest(plan.cast.ability.map_or(1, |it| self.numbers.modifier(it).max(1)));
                }
            }
        }
        // An attack's damage is dealt on a hit, so a save that comes with an attack does not apply to the damage.
        if let Some(save) = view.save.as_ref().filter(|_| view.attack.is_none()) {
            self.attach_save(first_roll, save.ability, save.dc.total(), save.half);
        }
        if let Some(figure) = &view.roll {
            self.roll_amount(RollPurpose::Other, Some(name), figure, 0);
        }
        if let Some(healing) = &view.heals {
            let given_in_full = plan.spell.is_some() && self.numbers.has_knack(Knack::FullHealingDice);
            let received_in_full = usage.on_self != Some(false) && self.numbers.has_knack(Knack::FullHealingReceived);
            let healed = match given_in_full || received_in_full {
                true => self.record_maximized(RollPurpose::Healing, name, healing),
                false => self.roll_amount(RollPurpose::Healing, Some(name), healing, 0),
            };
            self.aid_allies(usage, Aid::Heal(healed));
            if usage.on_self != Some(false) {
                self.heal(healed)?;
            }
        }
        if let Some(figure) = &view.temporary {
            let gained = self.roll_amount(RollPurpose::TemporaryHitPoints, Some(name), figure, 0);
            self.aid_allies(usage, Aid::Temporary(gained));
            if usage.on_self != Some(false) {
                self.gain_temporary(gained, false);
            }
        }
        if let Some(backlash) = &view.backlash {
            let dealt = self.roll_amount(RollPurpose::Harm(backlash.kind), Some(name), &backlash.amount, 0);
            self.take_damage(dealt, backlash.kind, false, true);
        }
        Ok(())
    }
}
