//! Using a power: paying for it, and then performing its activity or casting its spell.

use taverna_api::{
    Error, Refusal, Result,
    action::UsageOptions,
    history::Label,
    sheet::{BlockedReason, PowerId, PowerView},
};
use taverna_content::{Cost, EffectKind, Power, PowerTrigger};

use super::ActionRunner;
use crate::derive::{activities, build::SourcedEffect, resources};

impl<'a> ActionRunner<'a, '_> {
    pub(super) fn use_power(&mut self, id: &PowerId, usage: &UsageOptions) -> Result<Label> {
        let view = self.power_view(id)?;
        match &view.at {
            Some(PowerTrigger::Fall { during, save, dc, .. }) => self.try_to_stay_conscious(view, during, *save, *dc),
            Some(_) => Err(Refusal::NotThatWay.into()),
            None => self.activate_power(view, usage),
        }
    }

    pub(super) fn power_view(&self, id: &PowerId) -> Result<&'a PowerView> {
        self.sheet.powers.iter().find(|power| power.id == *id).ok_or(Error::NotOnSheet)
    }

    pub(super) fn power_definition(&self, id: &PowerId) -> Result<(SourcedEffect<'a>, &'a Power)> {
        let mut active = resources::active_effects(self.numbers, &self.numbers.powers);
        let found = active.find_map(|sourced| match &sourced.effect.kind {
            EffectKind::Action(power)
                if power.id == id.id && sourced.entry.is(&id.entry) && sourced.provenance.item == id.item =>
            {
                Some((sourced, &**power))
            }
            _ => None,
        });
        found.ok_or(Error::NotOnSheet)
    }

    pub(super) fn activate_power(&mut self, view: &PowerView, usage: &UsageOptions) -> Result<Label> {
        let (id, (sourced, power)) = (&view.id, self.power_definition(&view.id)?);
        if view.blocked == Some(BlockedReason::AlreadyOn) {
            return Err(Error::AlreadyOn);
        }
        if view.shapes.is_some() {
            return Err(Refusal::NotThatWay.into());
        }
        self.spend_turn_cost(view.cost);
        let uses = usage.uses.unwrap_or(view.uses.0);
        if !(view.uses.0..=view.uses.1).contains(&uses) {
            return Err(Error::AmountOutOfRange { max: view.uses.1.into() });
        }
        if let Some(resource) = &view.spends {
            self.spend_from_pool(resource, uses.into())?;
        }
        let slot = if power.slot { self.spend_slot(usage.slot, 1)? } else { 1 };
        if power.casts.is_some() {
            let plan = activities::plan_power(self.numbers, &sourced, power, uses, slot);
            plan.cast_by_power.ok_or(Refusal::NoSpellInside)?;
            self.resolve_spell(plan, usage)?;
        }
        // A state that a potion switches on is not tied to the item, which is consumed.
        let sustaining_item = id.item.filter(|_| !power.consumes);
        self.perform_activity(
            activities::plan_own_activity(self.numbers, &sourced, power, uses, slot),
            sustaining_item,
            usage,
        )?;
        // A hero who is healed by a free power as the damage lands, as by Relentless Endurance, never fell. So the
        // states that the fall ended come back.
        if view.cost == Cost::Free && self.hero.damage < self.numbers.hero.damage {
            let mut restored = std::mem::take(&mut self.hero.cut_short);
            self.hero.states.append(&mut restored);
        }
        if let Some(item) = id.item.filter(|_| power.consumes) {
            self.remove_item(item, 1)?;
        }
        Ok(Label::Used { power: view.name.clone() })
    }
}
