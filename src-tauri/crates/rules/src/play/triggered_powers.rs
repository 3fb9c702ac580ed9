//! Powers that are used at the start of a fight, or on dropping to 0 hit points.

use taverna_api::{
    Error, Result,
    action::{Test, UsageOptions},
    history::Label,
    roll::RollOutcome,
    sheet::PowerView,
};
use taverna_content::{
    EntryRef, PowerTrigger,
    stats::{Ability, Edge},
};

use super::ActionRunner;

impl ActionRunner<'_, '_> {
    pub(super) fn refill_at_initiative(&mut self) -> Result<Option<Label>> {
        let mut label = None;
        for power in
            self.sheet.powers.iter().filter(|it| it.at == Some(PowerTrigger::Initiative) && it.blocked.is_none())
        {
            let restored = self.power_definition(&power.id)?.1.does.restores.as_ref().map(|it| &it.resource);
            if self.sheet.resources.iter().any(|pool| Some(&pool.id) == restored && pool.left == 0) {
                label = Some(self.activate_power(power, &UsageOptions::default())?);
            }
        }
        Ok(label)
    }

    /// Rolls a save to stay conscious, as for Relentless Rage. The hero gets one try each time it drops to 0 hit
    /// points.
    pub(super) fn try_to_stay_conscious(
        &mut self,
        power: &PowerView,
        state: &EntryRef,
        save: Ability,
        dc: i32,
    ) -> Result<Label> {
        let ended_state = self.hero.cut_short.remove(state).ok_or(Error::NotOnSheet)?;
        self.roll_test(Test::Save(save), None)?;
        let roll = self.rolls.last_mut().ok_or(Error::NotOnSheet)?;
        let passed = roll.total >= dc && roll.edge != Some(Edge::Failure);
        (roll.with, roll.verdict) =
            (Some(power.name.clone()), Some(if passed { RollOutcome::Passed } else { RollOutcome::Failed }));
        if !passed {
            self.pay_for_power(power)?;
            return Ok(Label::Used { power: power.name.clone() });
        }
        let label = self.activate_power(power, &UsageOptions::default())?;
        // Only the save is shown. The healing of 1 hit point is not worth showing as a roll.
        self.rolls.truncate(1);
        self.hero.states.insert(state.clone(), ended_state);
        Ok(label)
    }

    pub(super) fn pay_for_power(&mut self, power: &PowerView) -> Result<()> {
        self.spend_turn_cost(power.cost);
        power.spends.as_ref().map_or(Ok(()), |pool| self.spend_from_pool(pool, power.uses.0.into()))
    }
}
