//! Taking a creature's form, and using its abilities.

use std::collections::BTreeMap;

use smol_str::SmolStr;
use taverna_api::{
    Error, Refusal, Result,
    history::{Label, StepKind},
    roll::{Consequence, RollOutcome, RollPurpose},
};
use taverna_content::{
    AbilityLimit, AbilityUse, Alteration, Cost, CreatureAbility, CreatureFilter, EntryRef, FlatDamage, dice::Dice,
    stats::Edge,
};

use super::{ActionRunner, label_with_subject, rolling::D20Roll};
use crate::{
    derive::{
        build::{CastContext, CreatureBody, form_effect},
        creature_abilities, creatures, hit_points, resources, with_numbers_in_form,
    },
    hero::{ActiveForm, InstanceId},
};

const RECHARGE_DIE: FlatDamage = FlatDamage { dice: Some(Dice { count: 1, sides: 6 }), plus: 0, kind: None };

impl<'a> ActionRunner<'a, '_> {
    pub(super) fn take_form(&mut self, state: &EntryRef, creature: Option<&EntryRef>) -> Result<Label> {
        // An instance that has no form yet comes before one whose form would change.
        let instance = self.numbers.hero.instances_of(state).min_by_key(|(_, active)| active.form.is_some());
        let (entry, (id, active)) = (self.entry(state)?, instance.ok_or(Error::NotOnSheet)?);
        let may_change = form_effect(entry).ok_or(Error::NotOffered)?.changes;
        let current_hit_points = active.form.as_ref().map(|_| self.sheet.hit_points.current);
        if current_hit_points.is_some() && !may_change {
            return Err(Error::AlreadyOn);
        }
        self.assume_form(id, creature)?;
        let Some(creature) = creature else { return Ok(label_with_subject(StepKind::TakeForm, &entry.name)) };
        if let Some(current_hit_points) = current_hit_points {
            let max = self.form_max_hit_points();
            self.hero.form_mut().into_iter().for_each(|form| form.damage = (max - current_hit_points).max(0));
            self.spend_turn_cost(Cost::Action);
        }
        Ok(label_with_subject(StepKind::TakeForm, &self.entry(creature)?.name))
    }

    /// Sets the form of a state that has just been added. If `creature` is `None`, the player chooses the form later.
    pub(super) fn assume_form(&mut self, id: &InstanceId, creature: Option<&EntryRef>) -> Result<()> {
        let Some(forms) = form_effect(self.entry(&id.entry)?) else { return Ok(()) };
        let mut filters = forms.from.clone();
        for Alteration { challenge_by, forms: added, .. } in resources::alterations(self.numbers, &id.entry) {
            let raised = forms.from.iter().filter(|_| challenge_by.is_some());
            filters.extend(raised.map(|it| CreatureFilter { challenge_by: challenge_by.clone(), ..it.clone() }));
            filters.extend(added.iter().cloned());
        }
        let order = self.hero.form().map_or(0, |(_, form)| form.order.saturating_add(1));
        let active = self.hero.states.get_mut(id).ok_or(Error::NotOnSheet)?;
        let offer = creatures::offer(
            self.numbers,
            None,
            &filters,
            CastContext { level: active.level, ..CastContext::default() },
        );
        if let Some(creature) = creature.cloned() {
            offer.options.iter().find(|(card, _)| card.entry.id == creature).ok_or(Error::NotOffered)?;
            let (damage, spent, spent_hit_dice, overrides) = Default::default();
            let (own_hit_points, is_first) = (forms.own_hit_points, active.form.is_none());
            let hit_points =
                self.numbers.pack.get(&creature).and_then(|it| it.creature()).map_or(0, |it| it.hit_points);
            active.form =
                Some(ActiveForm { creature, order, damage, spent, spent_hit_dice, overrides, own_hit_points });
            if forms.temporary && is_first && hit_points > self.hero.temporary {
                (self.hero.temporary, self.hero.temporary_from) = (hit_points, Some(id.clone()));
            }
        }
        self.progress.offer = Some(offer);
        Ok(())
    }

    pub(super) fn form_max_hit_points(&self) -> i32 {
        with_numbers_in_form(self.numbers.pack, &self.hero, hit_points::maximum).total()
    }

    /// Uses a creature's ability. The master decides whether an attack hits, so its damage is rolled unless the d20 is
    /// a natural 1.
    pub(super) fn use_ability(&mut self, index: u8, edge: Option<Edge>) -> Result<Label> {
        let (body, ability) = self.creature_ability(index)?;
        if let Some((id, _)) = creature_abilities::usage_limit(body, ability) {
            creature_abilities::uses_left(self.numbers, body, ability)
                .filter(|(left, _)| *left > 0)
                .ok_or(Error::NoUsesLeft)?;
            *self.spent_ability_uses().entry(id.clone()).or_default() += 1;
        }
        match ability.used_as {
            AbilityUse::Action => self.spend_turn_cost(Cost::Action),
            AbilityUse::BonusAction => self.spend_turn_cost(Cost::BonusAction),
            AbilityUse::Reaction => self.spend_turn_cost(Cost::Reaction),
            AbilityUse::Trait | AbilityUse::Legendary => {}
        }
        let (name, used) = (Some(&ability.name), Label::Used { power: ability.name.clone() });
        let mut automatic_damage = &ability.damage[..];
        if let Some(attack) = creature_abilities::attack(self.numbers, body, index, ability) {
            let d20_roll = D20Roll::attack(RollPurpose::SpellAttack, name, &attack.hit, attack.critical_from);
            let (_, verdict) = self.roll_d20_test(D20Roll { edge, ..d20_roll });
            if verdict == Some(RollOutcome::Fumble) {
                return Ok(used);
            }
            if let Some(damage) = &attack.damage {
                let amount = if verdict == Some(RollOutcome::Critical) { &damage.critical } else { &damage.amount };
                self.roll_amount(RollPurpose::Harm(Some(damage.kind)), name, amount, 0);
            }
            automatic_damage = &[];
        }
        let first_save_roll = self.rolls.len() + automatic_damage.len();
        for damage in automatic_damage.iter().chain(ability.save.iter().flat_map(|save| &save.damage)) {
            self.roll_amount(
                RollPurpose::Harm(damage.kind),
                name,
                &creature_abilities::amount_figure(ability, damage),
                0,
            );
        }
        if let Some(save) = &ability.save {
            self.attach_save(
                first_save_roll,
                Consequence::Save {
                    ability: save.ability,
                    dc: creature_abilities::save_dc(self.numbers, save),
                    half: save.half,
                },
            );
        }
        if let Some(heals) = &ability.heals {
            self.roll_amount(RollPurpose::Healing, name, &creature_abilities::amount_figure(ability, heals), 0);
        }
        Ok(used)
    }

    pub(super) fn regain_ability(&mut self, index: u8) -> Result<Label> {
        let (body, ability) = self.creature_ability(index)?;
        let (id, limit) = creature_abilities::usage_limit(body, ability).ok_or(Error::NotOffered)?;
        let spent = *self.spent_ability_uses().get(id).ok_or(Refusal::NothingToRecover)?;
        let is_regained = match limit {
            AbilityLimit::Recharge(min_face) => {
                let die = creature_abilities::amount_figure(ability, &RECHARGE_DIE);
                self.roll_amount(RollPurpose::Recharge, Some(&ability.name), &die, 0) >= min_face.into()
            }
            AbilityLimit::PerDay(_) | AbilityLimit::Rest => true,
        };
        self.spent_ability_uses().insert(id.clone(), spent.saturating_sub(is_regained.into()));
        self.spent_ability_uses().retain(|_, spent| *spent > 0);
        Ok(Label::Regained { resource: ability.name.clone() })
    }

    fn creature_ability(&self, wanted: u8) -> Result<(CreatureBody<'a>, &'a CreatureAbility)> {
        let body = self.numbers.creature_body.ok_or(Error::NotOnSheet)?;
        creature_abilities::abilities(body)
            .find(|(index, _)| *index == wanted)
            .map(|(_, it)| (body, it))
            .ok_or(Error::NotOnSheet)
    }

    fn spent_ability_uses(&mut self) -> &mut BTreeMap<SmolStr, i32> {
        let form = self.hero.states.values_mut().filter_map(|active| active.form.as_mut()).max_by_key(|it| it.order);
        form.map_or(&mut self.hero.spent, |form| &mut form.spent)
    }
}
