//! The attacks, checks and saves that can be rolled from the sheet, and the changes that some of them make to the hero.

use taverna_api::{
    Error, Refusal, Result,
    action::Test,
    history::{Label, StepAmount, StepKind},
    roll::RollPurpose,
    sheet::{Attack, AttackId},
};
use taverna_content::{
    Cost, EntryRef, Moment,
    stats::{Ability, Edge},
};

use super::{
    ActionRunner, label_with_subject, plain_label,
    rolling::D20Roll,
    triggers::{Occurrence, Subject},
};
use crate::{
    derive::{ammunition, checks, numbers::DamageFacts},
    hero::LastShot,
};

impl<'a> ActionRunner<'a, '_> {
    pub(super) fn roll_test(&mut self, test: Test, edge: Option<Edge>) -> Result<Option<Label>> {
        let sheet = self.sheet;
        let ability_view =
            |wanted: Ability| sheet.abilities.iter().find(|view| view.ability == wanted).ok_or(Error::NotOnSheet);
        let (bonus, check_ability) = match test {
            Test::Attack(id) => return self.roll_attack(id, edge),
            Test::Damage { attack, critical } => {
                let attack = self.find_attack(attack)?;
                let damage = attack.damage.as_ref().ok_or(Error::NotOnSheet)?;
                let figure = if critical { &damage.critical } else { &damage.amount };
                let amount = self.roll_weapon_damage(RollPurpose::Test(test), attack, figure);
                let dealt = DamageFacts { amount, kind: Some(damage.kind), critical, ..DamageFacts::default() };
                self.reach(Occurrence::about(Moment::Hit, Subject::Attack(attack.id)).with_damage(dealt));
                return Ok(None);
            }
            Test::SpellAttack(ability) => {
                let caster = sheet.magic.casters.iter().find(|it| it.ability == ability).ok_or(Error::NotOnSheet)?;
                self.roll_d20_test(D20Roll {
                    edge,
                    ..D20Roll::attack(RollPurpose::Test(test), None, &caster.attack, 20)
                });
                return Ok(None);
            }
            Test::DeathSave => {
                self.require_dying()?;
                let ((natural, total), _) =
                    self.roll_d20_test(D20Roll { edge, ..D20Roll::new(test, &sheet.hit_points.death_save) });
                let consequence = self.resolve_death_save(natural, total);
                self.rolls.last_mut().into_iter().for_each(|roll| roll.consequence = Some(consequence.clone()));
                return Ok(Some(plain_label(StepKind::DeathSave).with_amounts([StepAmount::Life(self.hero.life)])));
            }
            Test::Concentration => return self.roll_concentration_save(edge).map(Some),
            Test::Initiative => (&sheet.initiative, Some(Ability::Dex)),
            Test::Check(ability) => (&ability_view(ability)?.check, Some(ability)),
            Test::Save(ability) => (&ability_view(ability)?.save, None),
            Test::Skill(skill) => {
                let view = sheet.skills.iter().find(|view| view.skill == skill).ok_or(Error::NotOnSheet)?;
                (&view.bonus, Some(view.ability))
            }
        };
        self.roll_d20_test(D20Roll { edge, ability: check_ability, ..D20Roll::new(test, bonus) });
        if test == Test::Initiative {
            self.reach(Occurrence::at(Moment::Initiative));
        }
        Ok(None)
    }

    pub(super) fn clear_due_save(&mut self) -> Result<Label> {
        let concentration =
            self.hero.concentration.as_mut().filter(|it| !it.saves_due.is_empty()).ok_or(Refusal::NoSaveDue)?;
        concentration.saves_due.remove(0);
        let spell = concentration.on.clone();
        Ok(label_with_subject(StepKind::KeepConcentration, &self.entry(&spell)?.name))
    }

    pub(super) fn roll_tool_check(&mut self, tool: &EntryRef, ability: Ability, edge: Option<Edge>) -> Result<()> {
        let tool = self.entry(tool)?;
        let bonus = &checks::tool_check(self.numbers, tool, ability);
        let (subject, ability) = (Some(&tool.name), Some(ability));
        self.roll_d20_test(D20Roll { purpose: RollPurpose::Tool, subject, bonus, edge, critical_from: None, ability });
        Ok(())
    }

    /// Rolls an attack. It is rolled even with no ammunition left, since the players may not be tracking it.
    fn roll_attack(&mut self, id: AttackId, edge: Option<Edge>) -> Result<Option<Label>> {
        let attack = self.find_attack(id)?;
        let subject = attack.weapon.as_ref().map(|weapon| &weapon.name);
        self.roll_d20_test(D20Roll {
            edge,
            ..D20Roll::attack(RollPurpose::Test(Test::Attack(id)), subject, &attack.hit, attack.critical_from)
        });
        if attack.cost == Cost::Action {
            self.spend_attack()
        } else {
            self.spend_turn_cost(attack.cost)
        }
        self.hero.turn.off_hand_used |= attack.cost == Cost::Free && self.hero.turn.round > 0;
        self.progress.fallback_label.get_or_insert(Label::did(StepKind::Attack, subject.cloned()));
        let (item, index) = match id {
            AttackId::Weapon(item) | AttackId::OffHand(item) => (item, 0),
            AttackId::Shot(item, index) => (item, index),
            _ => return Ok(None),
        };
        if attack.needs_loading && attack.cost == Cost::Action && self.hero.turn.attacks_left > 0 {
            self.hero.turn.fired.insert(item);
        }
        let weapon = self.numbers.owned_item(item);
        let load = weapon.and_then(|weapon| ammunition::loads(self.numbers, weapon).into_iter().nth(index.into()));
        let Some(stack) = load.and_then(|load| self.numbers.owned_item(load.stack)) else { return Ok(None) };
        if stack.item.quantity == 1 && !stack.entry.effects.is_empty() {
            let (entry, base) = (stack.entry.reference(), stack.base.reference());
            self.hero.last_shot = Some(LastShot { stack: stack.id, entry, base });
        }
        self.remove_item(stack.id, 1).map(|_| Some(label_with_subject(StepKind::Shoot, &stack.entry.name)))
    }

    fn roll_concentration_save(&mut self, edge: Option<Edge>) -> Result<Label> {
        let concentration = self.sheet.magic.concentration.as_ref().ok_or(Refusal::NoSaveDue)?;
        concentration.saves_due.first().ok_or(Refusal::NoSaveDue)?;
        let ((_, total), _) = self.roll_d20_test(D20Roll {
            edge,
            subject: Some(&concentration.on.name),
            ..D20Roll::new(Test::Concentration, &concentration.save)
        });
        self.resolve_concentration_save(total)
    }

    pub(super) fn resolve_concentration_save(&mut self, total: i32) -> Result<Label> {
        let concentration = self.sheet.magic.concentration.as_ref().ok_or(Refusal::NoSaveDue)?;
        let dc = *concentration.saves_due.first().ok_or(Refusal::NoSaveDue)?;
        if total < dc || concentration.save.edge == Some(Edge::Failure) {
            return Ok(self.end_concentration());
        }
        self.clear_due_save()
    }

    pub(super) fn find_attack(&self, id: AttackId) -> Result<&'a Attack> {
        self.sheet.attacks.iter().find(|attack| attack.id == id).ok_or(Error::NotOnSheet)
    }
}
