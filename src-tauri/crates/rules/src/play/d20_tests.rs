//! The rolls that the sheet offers, and what some of them change.

use taverna_api::{
    Error, Refusal, Result,
    action::{Test, Usage},
    content::{Cost, EntryRef},
    history::{Amount, Did, Label},
    roll::Purpose,
    sheet::{Attack, AttackId, PowerId},
    stats::{Ability, Edge},
};

use super::{Turn, did, did_with, rolling::Throw};
use crate::derive::{attacks, checks};

impl<'a> Turn<'a, '_> {
    pub(super) fn test(&mut self, test: Test, edge: Option<Edge>) -> Result<Option<Label>> {
        let sheet = self.sheet;
        let ability = |of: Ability| sheet.abilities.iter().find(|view| view.ability == of).ok_or(Error::NotOnSheet);
        let (bonus, checked) = match test {
            Test::Attack(id) => return self.attack(id, edge),
            Test::Damage { attack, critical } => {
                let attack = self.find_attack(attack)?;
                let damage = attack.damage.as_ref().ok_or(Error::NotOnSheet)?;
                let figure = if critical { &damage.critical } else { &damage.amount };
                self.roll_amount(
                    Purpose::Test(test),
                    attack.weapon.as_ref().map(|it| &it.name),
                    figure,
                    damage.reroll_up_to,
                );
                self.type_last_roll(damage.kind);
                return Ok(None);
            }
            Test::SpellAttack(ability) => {
                let caster = sheet.magic.casters.iter().find(|it| it.ability == ability).ok_or(Error::NotOnSheet)?;
                self.d20(Throw { edge, ..Throw::attack(Purpose::Test(test), None, &caster.attack, 20) });
                return Ok(None);
            }
            Test::DeathSave => {
                self.require_dying()?;
                let ((natural, total), _) = self.d20(Throw { edge, ..Throw::new(test, &sheet.hit_points.death_save) });
                let consequence = self.count_death_save(natural, total);
                self.rolls.last_mut().into_iter().for_each(|roll| roll.consequence = Some(consequence));
                return Ok(Some(did(Did::DeathSave).with([Amount::Life(self.hero.life)])));
            }
            Test::Concentration => return self.keep_concentration(edge).map(Some),
            Test::Initiative => (&sheet.initiative, Some(Ability::Dex)),
            Test::Check(of) => (&ability(of)?.check, Some(of)),
            Test::Save(of) => (&ability(of)?.save, None),
            Test::Skill(of) => {
                let view = sheet.skills.iter().find(|view| view.skill == of).ok_or(Error::NotOnSheet)?;
                (&view.bonus, Some(view.ability))
            }
        };
        self.d20(Throw { edge, ability: checked, ..Throw::new(test, bonus) });
        if test == Test::Initiative { self.refill_at_initiative() } else { Ok(None) }
    }

    pub(super) fn hit(
        &mut self,
        attack: AttackId,
        critical: bool,
        riders: &[(PowerId, Usage)],
    ) -> Result<Option<Label>> {
        let mut label = self.test(Test::Damage { attack, critical }, None)?;
        for (at, (rider, with)) in riders.iter().enumerate() {
            if !self.find_attack(attack)?.riders.contains(rider) || riders[..at].iter().any(|(other, _)| other == rider)
            {
                return Err(Error::NotOffered);
            }
            let before = self.hero.clone();
            let used = self.use_power(rider, &Usage { critical, ..with.clone() })?;
            label = label.or((self.hero != before).then_some(used));
        }
        Ok(label)
    }

    pub(super) fn waive_save(&mut self) -> Result<Label> {
        let focus = self.hero.concentration.as_mut().filter(|it| !it.saves_due.is_empty()).ok_or(Refusal::NoSaveDue)?;
        focus.saves_due.remove(0);
        let on = focus.on.clone();
        Ok(did_with(Did::KeepConcentration, &self.entry(&on)?.name))
    }

    pub(super) fn tool(&mut self, tool: &EntryRef, ability: Ability, edge: Option<Edge>) -> Result<()> {
        let tool = self.entry(tool)?;
        let bonus = &checks::tool(self.numbers, tool, ability);
        let (with, ability) = (Some(&tool.name), Some(ability));
        self.d20(Throw { purpose: Purpose::Tool, with, bonus, edge, critical_from: None, ability });
        Ok(())
    }

    /// With no ammunition left the shot is still rolled: the table may not be counting.
    fn attack(&mut self, id: AttackId, edge: Option<Edge>) -> Result<Option<Label>> {
        let attack = self.find_attack(id)?;
        let with = attack.weapon.as_ref().map(|weapon| &weapon.name);
        self.d20(Throw {
            edge,
            ..Throw::attack(Purpose::Test(Test::Attack(id)), with, &attack.hit, attack.critical_from)
        });
        self.take_up(if matches!(id, AttackId::OffHand(_)) { Cost::BonusAction } else { Cost::Action });
        let marked = Some(Label::did(Did::Attack, with.cloned())).filter(|_| self.hero.turn != self.sheet.turn);
        let AttackId::Weapon(item) = id else { return Ok(marked) };
        let weapon = self.numbers.kept(item).and_then(|kept| kept.base_facts.weapon.as_ref());
        let stack = weapon.and_then(|weapon| attacks::ammunition(self.numbers, weapon)?.into_iter().next());
        let shot = stack.map(|stack| self.remove_item(stack.id, 1).map(|_| did_with(Did::Shoot, &stack.entry.name)));
        Ok(shot.transpose()?.or(marked))
    }

    fn keep_concentration(&mut self, edge: Option<Edge>) -> Result<Label> {
        let focus = self.sheet.magic.concentration.as_ref().ok_or(Refusal::NoSaveDue)?;
        focus.saves_due.first().ok_or(Refusal::NoSaveDue)?;
        let ((_, total), _) =
            self.d20(Throw { edge, with: Some(&focus.on.name), ..Throw::new(Test::Concentration, &focus.save) });
        self.count_concentration_save(total)
    }

    pub(super) fn count_concentration_save(&mut self, total: i32) -> Result<Label> {
        let focus = self.sheet.magic.concentration.as_ref().ok_or(Refusal::NoSaveDue)?;
        let dc = *focus.saves_due.first().ok_or(Refusal::NoSaveDue)?;
        if total < dc || focus.save.edge == Some(Edge::Failure) {
            return Ok(self.end_concentration());
        }
        self.waive_save()
    }

    fn find_attack(&self, id: AttackId) -> Result<&'a Attack> {
        self.sheet.attacks.iter().find(|attack| attack.id == id).ok_or(Error::NotOnSheet)
    }
}
