//! Doing what a power or a spell does, once it is paid for.

use taverna_api::{
    Result,
    action::{Aid, Test, Usage},
    content::{Knack, Pick, Shaping},
    ids::ItemId,
    roll::{Purpose, Verdict},
    sheet::DeedView,
};

use super::{
    Turn,
    rolling::Throw,
    states::{ROUNDS_AN_HOUR, gives},
};
use crate::{
    derive::{attacks::with_dice_doubled, checks, deeds::Plan, resources::resource_id},
    hero::Active,
};

impl<'a> Turn<'a, '_> {
    pub(super) fn perform(&mut self, plan: Plan<'a>, item: Option<ItemId>, with: &Usage) -> Result<()> {
        let (deed, numbers) = (plan.deed, self.numbers);
        let level = plan.class.map_or(numbers.hero.level(), |class| numbers.hero.class_level(&class.reference()));
        let lent = deed.lends.iter().rfind(|(from, _)| i32::from(*from) <= level).filter(|_| !with.allies.is_empty());
        if let Some((_, state)) = lent {
            self.lend_state(with, state, &Active::default());
        } else if let Some(view) = plan.view(numbers) {
            self.roll_deed(&plan, &view, with)?;
            self.deed.get_or_insert(view);
        }
        if let Some(skill) = deed.expert_check {
            let (bonus, ability) = (checks::as_an_expert(numbers, skill), Some(checks::ability_of(skill)));
            self.d20(Throw { edge: with.edge, ability, ..Throw::new(Test::Skill(skill), &bonus) });
        }
        let hours = deed.hours.as_ref().map(|hours| numbers.flat(hours, plan.cast).max(1).unsigned_abs());
        let rounds_left = hours.map(|hours| hours.saturating_mul(ROUNDS_AN_HOUR));
        // A spell has summoned already, for as long as it lasts.
        if let Some(summons) = deed.summons.as_ref().filter(|_| plan.spell.is_none()) {
            self.summon(&plan, summons, rounds_left, with)?;
        }
        deed.ends.iter().for_each(|state| self.lend(with, Aid::End(state.clone())));
        if let Some(state) = &deed.switches_on {
            self.lend_state(with, state, &Active { rounds_left, ability: plan.cast.ability, ..Active::default() });
        }
        if with.on_self != Some(false) {
            deed.ends.iter().for_each(|state| self.take_off(state));
            if let Some(state) = &deed.switches_on {
                let state = self.entry(state)?;
                let level = if gives(state, Knack::BluntNextDamage) {
                    self.rolls.last().map_or(0, |roll| roll.total.try_into().unwrap_or(u8::MAX))
                } else if plan.spell.is_some() && state.state().is_some_and(|it| it.stages.is_none()) {
                    plan.cast.level
                } else {
                    0
                };
                self.put_on(
                    state,
                    Active { rounds_left, level, ability: plan.cast.ability, item, ..Active::default() },
                    with.weapon,
                )?;
                self.assume(state, with.creature.as_ref())?;
            }
        }
        if let Some(restores) = &deed.restores {
            let amount = numbers.fold_of(plan.entry, &restores.amount, plan.cast).finish();
            let regained = self.roll_if_dice(Purpose::Recharge, &plan.entry.name, &amount);
            self.regain(&resource_id(plan.entry, item, &restores.resource), regained);
        }
        if let Some(recovery) = &deed.recovers_slots {
            self.recover_slots(recovery, plan.cast, &with.recover)?;
        }
        if let Some(level) = deed.creates_slot {
            *self.spent_slots(level)? -= 1;
        }
        self.hero.turn.used.retain(|cost| Some(*cost) != deed.frees);
        if deed.recovers_pact_slots {
            self.hero.spent_pact_slots = 0;
        }
        self.hero.granted.extend(deed.bestows.clone().map(Pick::Entry));
        Ok(())
    }

    /// Whether an attack hits is the game master's to say, so its damage is rolled unless the d20 alone rules it out.
    pub(super) fn roll_deed(&mut self, plan: &Plan, view: &DeedView, with: &Usage) -> Result<()> {
        let (name, mut rerolls) = (&plan.entry.name, self.is_shaped(with, Shaping::Rerolls));
        let first = self.rolls.len();
        for beam in 0..view.beams {
            let attack = view.attack.as_ref().map(|bonus| Throw::attack(Purpose::SpellAttack, Some(name), bonus, 20));
            let verdict = attack.and_then(|attack| self.d20(Throw { edge: with.edge, ..attack }).1);
            for (index, harm) in view.damage.iter().enumerate().filter(|_| verdict != Some(Verdict::Fumble)) {
                let critical = with.critical || verdict == Some(Verdict::Critical);
                let amount =
                    view.later_beams.as_ref().filter(|_| beam > 0 && index == 0).unwrap_or(&harm.amount).clone();
                let amount = if critical { with_dice_doubled(amount) } else { amount };
                if self.is_shaped(with, Shaping::Maximizes) {
                    self.take_the_most(Purpose::Harm(harm.kind), name, &amount);
                    continue;
                }
                self.roll_amount(Purpose::Harm(harm.kind), Some(name), &amount, 0);
                if std::mem::take(&mut rerolls) {
                    self.reroll_lowest(plan.cast.ability.map_or(1, |it| self.numbers.modifier(it).max(1)));
                }
            }
        }
        // The damage of an attack is dealt on a hit, whatever else the save is against.
        if let Some(save) = view.save.as_ref().filter(|_| view.attack.is_none()) {
            self.call_for_a_save(first, save.ability, save.dc.total, save.half);
        }
        if let Some(figure) = &view.roll {
            self.roll_amount(Purpose::Other, Some(name), figure, 0);
        }
        if let Some(healing) = &view.heals {
            let given_in_full = plan.spell.is_some() && self.numbers.has_knack(Knack::FullHealingDice);
            let received_in_full = with.on_self != Some(false) && self.numbers.has_knack(Knack::FullHealingReceived);
            let healed = match given_in_full || received_in_full {
                true => self.take_the_most(Purpose::Healing, name, healing),
                false => self.roll_amount(Purpose::Healing, Some(name), healing, 0),
            };
            self.lend(with, Aid::Heal(healed));
            if with.on_self != Some(false) {
                self.heal(healed)?;
            }
        }
        if let Some(figure) = &view.temporary {
            let gained = self.roll_amount(Purpose::TemporaryHitPoints, Some(name), figure, 0);
            self.lend(with, Aid::Temporary(gained));
            if with.on_self != Some(false) {
                self.gain_temporary(gained, false);
            }
        }
        if let Some(backlash) = &view.backlash {
            let dealt = self.roll_amount(Purpose::Harm(backlash.kind), Some(name), &backlash.amount, 0);
            self.hurt(dealt, backlash.kind, false, true);
        }
        Ok(())
    }
}
