//! Using a power: paying for it, and then performing its activity or casting its spell.

use taverna_api::{
    Error, Refusal, Result,
    action::{Slot, Test, UsageOptions},
    history::Label,
    roll::RollOutcome,
    sheet::{BlockedReason, PowerId, PowerView},
};
use taverna_content::{CastingTime, Cost, ItemCategory, Knack, Power, stats::Skill};

use super::{ActionRunner, activities::ActivityOwner, objections};
use crate::derive::{
    activities::{self, ActivityPlan},
    build::SourcedEffect,
    resources, spell_slots,
};

impl<'a> ActionRunner<'a, '_> {
    pub(super) fn power_view(&self, id: &PowerId) -> Result<&'a PowerView> {
        self.sheet.powers.iter().find(|power| power.id == *id).ok_or(Error::NotOnSheet)
    }

    pub(super) fn power_definition(&self, id: &PowerId) -> Result<(SourcedEffect<'a>, &'a Power)> {
        resources::find_power(self.numbers, id).ok_or(Error::NotOnSheet)
    }

    pub(super) fn use_power(&mut self, id: &PowerId, usage: &UsageOptions) -> Result<Label> {
        let (view, (sourced, power)) = (self.power_view(id)?, self.power_definition(id)?);
        if view.blocked == Some(BlockedReason::AlreadyOn) {
            return Err(Error::AlreadyOn);
        }
        if view.shapes.is_some() || view.at.is_some() {
            return Err(Refusal::NotThatWay.into());
        }
        if power.does.replaces_attack && view.cost == Cost::Action {
            self.spend_attack()
        } else {
            self.spend_turn_cost(view.cost)
        }
        let uses = usage.uses.unwrap_or(view.uses.0);
        if !(view.uses.0..=view.uses.1).contains(&uses) {
            return Err(Error::AmountOutOfRange { max: view.uses.1.into() });
        }
        if let Some(resource) = &view.spends {
            self.spend_from_pool(resource, uses.into())?;
        }
        let chosen_slot = if power.pact_slot { Some(Slot::Pact) } else { usage.slot };
        let slot = if power.slot { self.spend_slot(chosen_slot, view.slot_from)? } else { 1 };
        if power.casts.is_some() {
            let plan = activities::plan_power(self.numbers, &sourced, power, uses, slot);
            plan.cast_by_power.ok_or(Refusal::NoSpellInside)?;
            if !objections::is_scroll(power) || self.can_read_scroll(&plan)? {
                self.resolve_spell(plan, usage)?;
            }
            if let Some(facts) = plan.entry.spell().filter(|_| power.slot || power.cost == Cost::OnHit) {
                self.note_casting(facts, false, power.slot);
                if power.cost == Cost::OnHit && facts.time == CastingTime::BonusAction {
                    self.spend_turn_cost(Cost::BonusAction);
                }
            }
        }
        let plan = activities::plan_own_activity(self.numbers, &sourced, power, uses, slot);
        self.perform_activity(plan, &self.owner_of(id, power), usage)?;
        // A piece of ammunition was already used up by its shot.
        let was_shot =
            power.cost == Cost::OnHit && sourced.entry.item().is_some_and(|it| it.category == ItemCategory::Ammunition);
        if let Some(item) = id.item.filter(|_| power.consumes && !was_shot) {
            self.remove_item(item, 1)?;
        }
        Ok(Label::Used { power: view.name.clone() })
    }

    pub(super) fn owner_of(&self, id: &PowerId, power: &Power) -> ActivityOwner {
        let instances = Vec::from_iter(self.hero.most_potent(&id.entry).map(|(id, _)| id.clone()));
        // A state that a potion switches on is not tied to the item, which is consumed.
        // What a mastery switches on helps any attack, and not only that weapon's.
        let is_mastery = self.numbers.pack.get(&id.entry).is_some_and(|it| it.has_tag(crate::tags::MASTERY));
        ActivityOwner {
            item: id.item.filter(|_| !power.consumes && !is_mastery),
            instances,
            ..ActivityOwner::default()
        }
    }

    pub(super) fn pay_for_power(&mut self, power: &PowerView) -> Result<()> {
        self.spend_turn_cost(power.cost);
        power.spends.as_ref().map_or(Ok(()), |pool| self.spend_from_pool(pool, power.uses.0.into()))
    }

    /// Returns whether a scroll's spell is cast. One above the reader's spell levels takes a check of the spellcasting
    /// ability, against 10 plus the spell's level.
    fn can_read_scroll(&mut self, plan: &ActivityPlan) -> Result<bool> {
        let (numbers, level) = (self.numbers, plan.cast.base_level);
        let casters = objections::classes_that_list(numbers, plan.entry).filter_map(|class| numbers.caster(class));
        let best = casters
            .max_by_key(|it| (spell_slots::highest_spell_level(it) >= level, numbers.modifier(it.casting.ability)));
        let reads_any = numbers.has_knack(Knack::AnyScroll);
        let test = match best {
            Some(caster) if spell_slots::highest_spell_level(&caster) >= level => return Ok(true),
            _ if reads_any && level > 1 => Test::Skill(Skill::Arcana),
            Some(caster) if !reads_any => Test::Check(caster.casting.ability),
            _ => return Ok(true),
        };
        self.roll_test(test, None)?;
        let roll = self.rolls.last_mut().ok_or(Error::NotOnSheet)?;
        let passed = roll.total >= 10 + i32::from(level);
        roll.with = Some(plan.entry.name.clone());
        roll.verdict = Some(if passed { RollOutcome::Passed } else { RollOutcome::Failed });
        Ok(passed)
    }
}
