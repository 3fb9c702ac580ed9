//! Answering the question of a trigger, and the saves and chances that an activity can depend on.

use taverna_api::{
    Error, Refusal, Result,
    action::{Reply, Test, UsageOptions},
    history::{Label, StepKind},
    roll::{RollOutcome, RollPurpose},
    sheet::PowerId,
};
use taverna_content::{AmountPart, Chance, OwnSave, language::Localized};

use super::{ActionRunner, activities::ActivityOwner, label_with_subject, passes_save};
use crate::derive::{activities::ActivityPlan, triggers};

impl<'a> ActionRunner<'a, '_> {
    pub(super) fn answer(&mut self, id: &PowerId, reply: Reply) -> Result<Label> {
        let index = self.hero.questions.iter().position(|it| it.trigger == *id).ok_or(Refusal::TooLate)?;
        let found = triggers::asker(self.numbers, &self.hero.questions[index]).ok_or(Refusal::TooLate)?;
        let (plan, save) = (found.plan(self.numbers, self.hero.questions[index].amount), &found.trigger.does.own_save);
        let used = Label::Used { power: found.name().clone() };
        let saved = match (reply, save) {
            (Reply::No, _) => {
                self.hero.questions.remove(index);
                return Ok(label_with_subject(StepKind::Decline, found.name()));
            }
            // Only the table knows the DC, so the question stays until the player gives the result.
            (Reply::Yes, Some(save)) if triggers::own_save_dc(self.numbers, save, plan.cast).is_none() => {
                return self.roll_save(save, None, found.name()).map(|_| used);
            }
            (Reply::Yes, _) => None,
            (Reply::Passed | Reply::Failed, None) => return Err(Error::NotOffered),
            (Reply::Passed | Reply::Failed, Some(_)) => Some(reply == Reply::Passed),
        };
        self.hero.questions.remove(index);
        self.pay_for_trigger(found)?;
        let instances = match save {
            Some(_) => Vec::from_iter(self.hero.most_potent(&id.entry).map(|(id, _)| id.clone())),
            None => self.hero.instances_of(&id.entry).map(|(id, _)| id.clone()).collect(),
        };
        let owner = ActivityOwner { saved, ..ActivityOwner::of_trigger(found, instances) };
        self.perform_activity(plan, &owner, &UsageOptions::default())?;
        Ok(used)
    }

    pub(super) fn resolve_own_save(
        &mut self,
        plan: ActivityPlan<'a>,
        save: &'a OwnSave,
        owner: &ActivityOwner,
    ) -> Result<()> {
        // The hero's own DC applies only to the hero's own casting, and not to a state that someone else caused.
        let is_own = owner.instances.iter().all(|id| self.progress.started.contains(id));
        let own_dc = || plan.new_instance(self.numbers).dc.map(i32::from).filter(|_| is_own);
        let dc = triggers::own_save_dc(self.numbers, save, plan.cast).or_else(own_dc);
        let passed = match owner.saved {
            Some(passed) => Some(passed),
            None => self.roll_save(save, dc, &plan.entry.name)?,
        };
        let Some(activity) = passed.map(|passed| if passed { &save.passed } else { &save.failed }) else {
            return Ok(());
        };
        let owner = ActivityOwner { saved: None, ..owner.clone() };
        self.perform_activity(ActivityPlan { activity, ..plan }, &owner, &UsageOptions::default())
    }

    pub(super) fn resolve_chance(
        &mut self,
        plan: ActivityPlan<'a>,
        chance: &'a Chance,
        owner: &ActivityOwner,
    ) -> Result<()> {
        let die = self.numbers.fold_from_amount(plan.entry, &[AmountPart::Dice(chance.die)], plan.cast).finish();
        if !(chance.from..=chance.up_to).contains(&self.roll_amount(
            RollPurpose::Other,
            Some(&plan.entry.name),
            &die,
            0,
        )) {
            return Ok(());
        }
        self.perform_activity(ActivityPlan { activity: &chance.then, ..plan }, owner, &UsageOptions::default())
    }

    /// Rolls a saving throw, and returns whether it passed. That is `None` without a DC.
    fn roll_save(&mut self, save: &OwnSave, dc: Option<i32>, against: &Localized) -> Result<Option<bool>> {
        let test = if save.check { Test::Check(save.ability) } else { Test::Save(save.ability) };
        self.roll_test(save.skill.map_or(test, Test::Skill), save.edge)?;
        let roll = self.rolls.last_mut().ok_or(Error::NotOnSheet)?;
        let passed = dc.map(|dc| passes_save(roll, dc));
        roll.with = Some(against.clone());
        roll.verdict = passed.map(|passed| if passed { RollOutcome::Passed } else { RollOutcome::Failed });
        Ok(passed)
    }
}
