//! Powers that belong to a moment: a d20 that has fallen, the start of a fight, and a drop to 0 hit points.

use taverna_api::{
    Error, Refusal, Result,
    action::{Test, Usage},
    content::{Amendment, EntryRef, Knack, Moment},
    figure::{CoreRule, Source},
    history::Label,
    roll::{Purpose, Roll, RollPart, Verdict},
    sheet::{PowerId, PowerView},
    stats::{Ability, Edge},
};

use super::{
    Turn,
    rolling::{raise, total, verdict},
};
use crate::derive::numbers::source;

impl Turn<'_, '_> {
    pub(super) fn amend(&mut self, fallen: &Roll, id: &PowerId) -> Result<Label> {
        let (power, mut roll) = (self.power(id)?, fallen.clone());
        let is_own_d20 =
            roll.by.is_none() && roll.parts.first().is_some_and(|it| it.source == Source::Rule(CoreRule::D20));
        let how = power.at.as_ref().and_then(|at| at.amendment(roll.purpose)).filter(|_| is_own_d20);
        let (how, entry) = (how.ok_or(Refusal::NotThatWay)?, self.entry(&id.entry)?);
        self.pay_for(power)?;
        self.definition(id)?.1.does.ends.iter().for_each(|state| self.take_off(state));
        let mark = |value| RollPart::flat(source(entry), value);
        match how {
            Amendment::Reroll => {
                roll.parts[0] = self.natural(roll.edge);
                roll.parts.retain(|part| part.source != Source::Rule(CoreRule::Minimum));
                roll.parts.push(mark(0));
                if is_attack(roll.purpose) {
                    let mut attacks = self.sheet.attacks.iter();
                    let own = attacks.find(|it| roll.purpose == Purpose::Test(Test::Attack(it.id)));
                    roll.verdict = verdict(roll.parts[0].value, own.map_or(20, |it| it.critical_from));
                }
            }
            Amendment::Add => {
                let amount = power.deed.as_ref().and_then(|deed| deed.roll.as_ref());
                roll.parts.extend(
                    amount
                        .into_iter()
                        .flat_map(|it| it.counted())
                        .filter(|term| term.dice.is_some() || term.value != 0)
                        .map(|term| RollPart { source: source(entry), ..self.part(term, 0) }),
                );
            }
            Amendment::Succeed if is_attack(roll.purpose) => {
                roll.verdict = roll.verdict.filter(|it| *it == Verdict::Critical).or(Some(Verdict::Hit));
                roll.parts.push(mark(0));
            }
            Amendment::Succeed => {
                roll.parts.retain(|part| part.source != Source::Rule(CoreRule::Minimum));
                roll.parts.push(mark(20_i32.saturating_sub(roll.parts[0].value)));
                raise(&mut roll.parts, fallen.total);
            }
        }
        roll.total = total(&roll.parts);
        self.take_effect_anew(&mut roll)?;
        self.rolls.push(roll);
        Ok(Label::Used { power: power.name.clone() })
    }

    /// The first save's step was undone, which also gave back what the roll had used up.
    fn take_effect_anew(&mut self, roll: &mut Roll) -> Result<()> {
        match roll.purpose {
            Purpose::Test(Test::DeathSave) => {
                self.require_dying()?;
                roll.consequence = Some(self.count_death_save(roll.parts[0].value.try_into().unwrap_or(1), roll.total));
            }
            Purpose::Test(Test::Concentration) => {
                self.count_concentration_save(roll.total)?;
                roll.verdict = Some(if self.hero.concentration.is_some() { Verdict::Passed } else { Verdict::Failed });
            }
            _ => return Ok(()),
        }
        self.hero.inspiration = self.hero.inspiration.saturating_sub(roll.is_inspired().into());
        let sources = || roll.parts.iter().map(|part| &part.source).chain(roll.edges.iter().map(|it| &it.source));
        self.use_up(Knack::SpentByARoll, |state| sources().any(|from| *from == source(state)));
        Ok(())
    }

    pub(super) fn refill_at_initiative(&mut self) -> Result<Option<Label>> {
        let mut label = None;
        for power in self.sheet.powers.iter().filter(|it| it.at == Some(Moment::Initiative) && it.blocked.is_none()) {
            let restored = self.definition(&power.id)?.1.does.restores.as_ref().map(|it| &it.resource);
            if self.sheet.resources.iter().any(|pool| Some(&pool.id) == restored && pool.left == 0) {
                label = Some(self.unleash(power, &Usage::default())?);
            }
        }
        Ok(label)
    }

    /// One try a fall.
    pub(super) fn try_to_stay_up(
        &mut self,
        power: &PowerView,
        state: &EntryRef,
        save: Ability,
        dc: i32,
    ) -> Result<Label> {
        let was = self.hero.cut_short.remove(state).ok_or(Error::NotOnSheet)?;
        self.test(Test::Save(save), None)?;
        let roll = self.rolls.last_mut().ok_or(Error::NotOnSheet)?;
        let passed = roll.total >= dc && roll.edge != Some(Edge::Failure);
        (roll.with, roll.verdict) =
            (Some(power.name.clone()), Some(if passed { Verdict::Passed } else { Verdict::Failed }));
        if !passed {
            self.pay_for(power)?;
            return Ok(Label::Used { power: power.name.clone() });
        }
        let label = self.unleash(power, &Usage::default())?;
        // The one hit point is no roll to look at.
        self.rolls.truncate(1);
        self.hero.states.insert(state.clone(), was);
        Ok(label)
    }

    fn pay_for(&mut self, power: &PowerView) -> Result<()> {
        self.take_up(power.cost);
        power.spends.as_ref().map_or(Ok(()), |pool| self.spend(pool, power.uses.0.into()))
    }
}

fn is_attack(purpose: Purpose) -> bool {
    matches!(purpose, Purpose::Test(Test::Attack(_) | Test::SpellAttack(_)) | Purpose::SpellAttack)
}
