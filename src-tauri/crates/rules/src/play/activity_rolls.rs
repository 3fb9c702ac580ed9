//! The rolls of an activity: its attacks, its damage, its healing and any other.

use taverna_api::{
    Error, Result,
    action::{Aid, UsageOptions},
    roll::{RollOutcome, RollPurpose},
    sheet::{ActivityView, PowerView},
};
use taverna_content::{Knack, Moment, SpellShaping};

use super::{
    ActionRunner,
    rolling::D20Roll,
    triggers::{Occurrence, Subject},
};
use crate::derive::{activities::ActivityPlan, attacks::with_dice_doubled, numbers::DamageFacts};

impl ActionRunner<'_, '_> {
    /// Makes an activity's rolls, and returns the total of its other roll. The master decides whether an attack hits,
    /// so its damage is rolled unless the d20 is a natural 1.
    pub(super) fn roll_activity(
        &mut self,
        plan: &ActivityPlan,
        view: &ActivityView,
        usage: &UsageOptions,
    ) -> Result<Option<i32>> {
        let (name, mut rerolls) = (&plan.entry.name, self.has_metamagic(usage, SpellShaping::Rerolls));
        let (first_roll, mut dealt) = (self.rolls.len(), 0);
        for beam in 0..view.beams {
            let attack =
                view.attack.as_ref().map(|bonus| D20Roll::attack(RollPurpose::SpellAttack, Some(name), bonus, 20));
            let verdict = attack.and_then(|attack| self.roll_d20_test(D20Roll { edge: usage.edge, ..attack }).1);
            let first_of_beam = self.rolls.len();
            if verdict == Some(RollOutcome::Fumble) {
                self.note_unrolled_damage(view, usage, beam == 0);
            }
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
            dealt = self.rolls[first_of_beam..].iter().fold(dealt, |sum: i32, roll| sum.saturating_add(roll.total));
            if view.attack.is_some() && verdict != Some(RollOutcome::Fumble) {
                self.add_spell_riders(usage, beam == 0, verdict == Some(RollOutcome::Critical))?;
            }
        }
        if dealt > 0 {
            let subject = plan.spell.map_or(Subject::Hero, |spell| Subject::Spell(spell.reference(), plan.cast));
            let (kind, magical) = (view.damage.first().and_then(|it| it.kind), plan.spell.is_some());
            let damage = DamageFacts { amount: dealt, kind, magical, ..DamageFacts::default() };
            self.reach(Occurrence::about(Moment::DamageDealt, subject).with_damage(damage));
        }
        if let Some(save) = &view.save {
            self.progress.ally_aid.forced_save = Some((plan.entry.reference(), save.clone()));
        }
        // An attack's damage is dealt on a hit, so a save that comes with an attack does not apply to the damage.
        if let Some(save) = view.save.as_ref().filter(|_| view.attack.is_none()) {
            self.attach_save(first_roll, save.consequence());
        }
        let rolled = view.roll.as_ref().map(|figure| self.roll_amount(RollPurpose::Other, Some(name), figure, 0));
        if let Some(healing) = &view.heals {
            let given_in_full = (plan.spell.is_some() || plan.entry.has_tag(crate::tags::HEALS_AS_A_SPELL))
                && self.numbers.has_knack(Knack::FullHealingDice);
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
            let amount = self.roll_amount(RollPurpose::Harm(backlash.kind), Some(name), &backlash.amount, 0);
            self.take_damage(DamageFacts { amount, kind: backlash.kind, magical: true, ..DamageFacts::default() });
        }
        Ok(rolled)
    }

    /// Keeps on the last roll the damage that it would have dealt, with that of the riders that cost nothing.
    fn note_unrolled_damage(&mut self, view: &ActivityView, usage: &UsageOptions, is_first: bool) {
        let mut unrolled = view.damage.clone();
        if let Some((damage, later)) = unrolled.first_mut().zip(view.later_beams.as_ref()).filter(|_| !is_first) {
            damage.amount = later.clone();
        }
        let is_free_rider = |it: &&PowerView| {
            it.adds_to_spells && it.spends.is_none() && !it.needs_slot && usage.riders.contains(&it.id)
        };
        let riders = self.sheet.powers.iter().filter(is_free_rider).flat_map(|it| &it.deed);
        unrolled.extend(riders.flat_map(|activity| activity.damage.clone()));
        if let Some(roll) = self.rolls.last_mut() {
            roll.unrolled = unrolled;
        }
    }

    /// Adds the chosen riders to one hit of a spell attack. One that has a cost is added only to the first hit.
    fn add_spell_riders(&mut self, usage: &UsageOptions, is_first: bool, critical: bool) -> Result<()> {
        for (index, id) in usage.riders.iter().enumerate() {
            let rider = Some(self.power_view(id)?).filter(|it| {
                it.adds_to_spells
                    && !usage.riders[..index].iter().any(|other| other == id || it.excludes.contains(other))
            });
            let rider = rider.ok_or(Error::NotOffered)?;
            if is_first || (rider.spends.is_none() && !rider.needs_slot) {
                let shown = self.progress.activity.take();
                self.use_power(id, &UsageOptions { critical, ..UsageOptions::default() })?;
                self.progress.activity = shown;
            }
        }
        Ok(())
    }
}
