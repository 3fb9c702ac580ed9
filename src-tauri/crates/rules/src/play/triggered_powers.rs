//! Powers that are used at a specific moment: after a d20 roll, at the start of a fight, or on dropping to 0 hit
//! points.

use taverna_api::{
    Error, Refusal, Result,
    action::{Test, UsageOptions},
    content::{EntryRef, Knack, PowerTrigger, RollAmendment},
    figure::{CoreRule, Source},
    history::Label,
    roll::{Roll, RollOutcome, RollPart, RollPurpose},
    sheet::{PowerId, PowerView},
    stats::{Ability, Edge},
};

use super::{
    ActionRunner,
    rolling::{attack_verdict, raise_to_floor, sum_parts},
};
use crate::derive::numbers::source;

impl ActionRunner<'_, '_> {
    pub(super) fn amend_roll(&mut self, original: &Roll, id: &PowerId) -> Result<Label> {
        let (power, mut roll) = (self.power_view(id)?, original.clone());
        let is_own_d20 =
            roll.by.is_none() && roll.parts.first().is_some_and(|it| it.source == Source::Rule(CoreRule::D20));
        let amendment = power.at.as_ref().and_then(|trigger| trigger.amendment(roll.purpose)).filter(|_| is_own_d20);
        let (amendment, entry) = (amendment.ok_or(Refusal::NotThatWay)?, self.entry(&id.entry)?);
        self.pay_for_power(power)?;
        self.power_definition(id)?.1.does.ends.iter().for_each(|state| self.remove_state_or_stage(state));
        let power_part = |value| RollPart::flat(source(entry), value);
        match amendment {
            RollAmendment::Reroll => {
                roll.parts[0] = self.roll_natural_d20(roll.edge);
                roll.parts.retain(|part| part.source != Source::Rule(CoreRule::Minimum));
                roll.parts.push(power_part(0));
                if is_attack(roll.purpose) {
                    let mut attacks = self.sheet.attacks.iter();
                    let attack = attacks.find(|it| roll.purpose == RollPurpose::Test(Test::Attack(it.id)));
                    roll.verdict = attack_verdict(roll.parts[0].value, attack.map_or(20, |it| it.critical_from));
                }
            }
            RollAmendment::Add => {
                let amount = power.deed.as_ref().and_then(|activity| activity.roll.as_ref());
                roll.parts.extend(
                    amount
                        .into_iter()
                        .flat_map(|it| it.counted())
                        .filter(|term| term.dice.is_some() || term.value != 0)
                        .map(|term| RollPart { source: source(entry), ..self.roll_term(term, 0) }),
                );
            }
            RollAmendment::Succeed if is_attack(roll.purpose) => {
                roll.verdict = roll.verdict.filter(|it| *it == RollOutcome::Critical).or(Some(RollOutcome::Hit));
                roll.parts.push(power_part(0));
            }
            RollAmendment::Succeed => {
                roll.parts.retain(|part| part.source != Source::Rule(CoreRule::Minimum));
                roll.parts.push(power_part(20_i32.saturating_sub(roll.parts[0].value)));
                raise_to_floor(&mut roll.parts, original.total);
            }
        }
        roll.total = sum_parts(&roll.parts);
        self.reapply_save(&mut roll)?;
        self.rolls.push(roll);
        Ok(Label::Used { power: power.name.clone() })
    }

    /// Applies an amended death save or concentration save. The step of the original save was undone, which also gave
    /// back whatever that roll had consumed, so that is consumed again here.
    fn reapply_save(&mut self, roll: &mut Roll) -> Result<()> {
        match roll.purpose {
            RollPurpose::Test(Test::DeathSave) => {
                self.require_dying()?;
                roll.consequence =
                    Some(self.resolve_death_save(roll.parts[0].value.try_into().unwrap_or(1), roll.total));
            }
            RollPurpose::Test(Test::Concentration) => {
                self.resolve_concentration_save(roll.total)?;
                roll.verdict =
                    Some(if self.hero.concentration.is_some() { RollOutcome::Passed } else { RollOutcome::Failed });
            }
            _ => return Ok(()),
        }
        self.hero.inspiration = self.hero.inspiration.saturating_sub(roll.is_inspired().into());
        let sources = || roll.parts.iter().map(|part| &part.source).chain(roll.edges.iter().map(|it| &it.source));
        self.consume_states(Knack::SpentByARoll, |state| sources().any(|from| *from == source(state)));
        Ok(())
    }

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

    fn pay_for_power(&mut self, power: &PowerView) -> Result<()> {
        self.spend_turn_cost(power.cost);
        power.spends.as_ref().map_or(Ok(()), |pool| self.spend_from_pool(pool, power.uses.0.into()))
    }
}

fn is_attack(purpose: RollPurpose) -> bool {
    matches!(purpose, RollPurpose::Test(Test::Attack(_) | Test::SpellAttack(_)) | RollPurpose::SpellAttack)
}
