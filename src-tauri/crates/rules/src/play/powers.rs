//! Using a power: paying for it, and then doing its deed or casting its spell.

use taverna_api::{
    Error, Refusal, Result,
    action::Usage,
    content::{Cost, EffectKind, Moment, Power},
    history::Label,
    sheet::{Blocked, PowerId, PowerView},
};

use super::Turn;
use crate::derive::{build::Held, deeds, resources};

impl<'a> Turn<'a, '_> {
    pub(super) fn use_power(&mut self, id: &PowerId, with: &Usage) -> Result<Label> {
        let view = self.power(id)?;
        match &view.at {
            Some(Moment::Fall { during, save, dc, .. }) => self.try_to_stay_up(view, during, *save, *dc),
            Some(_) => Err(Refusal::NotThatWay.into()),
            None => self.unleash(view, with),
        }
    }

    pub(super) fn power(&self, id: &PowerId) -> Result<&'a PowerView> {
        self.sheet.powers.iter().find(|power| power.id == *id).ok_or(Error::NotOnSheet)
    }

    pub(super) fn definition(&self, id: &PowerId) -> Result<(Held<'a>, &'a Power)> {
        let mut active = resources::active(self.numbers, &self.numbers.powers);
        let found = active.find_map(|held| match &held.effect.kind {
            EffectKind::Action(power) if power.id == id.id && held.entry.is(&id.entry) && held.via.item == id.item => {
                Some((held, &**power))
            }
            _ => None,
        });
        found.ok_or(Error::NotOnSheet)
    }

    pub(super) fn unleash(&mut self, view: &PowerView, with: &Usage) -> Result<Label> {
        let (id, (held, power)) = (&view.id, self.definition(&view.id)?);
        if view.blocked == Some(Blocked::AlreadyOn) {
            return Err(Error::AlreadyOn);
        }
        if view.shapes.is_some() {
            return Err(Refusal::NotThatWay.into());
        }
        self.take_up(view.cost);
        let uses = with.uses.unwrap_or(view.uses.0);
        if !(view.uses.0..=view.uses.1).contains(&uses) {
            return Err(Error::AmountOutOfRange { max: view.uses.1.into() });
        }
        if let Some(resource) = &view.spends {
            self.spend(resource, uses.into())?;
        }
        let slot = if power.slot { self.spend_slot(with.slot, 1)? } else { 1 };
        if power.casts.is_some() {
            let plan = deeds::of_power(self.numbers, &held, power, uses, slot);
            plan.fixed.ok_or(Refusal::NoSpellInside)?;
            self.loose(plan, with)?;
        }
        // What a potion switches on outlasts the bottle.
        let lasting = id.item.filter(|_| !power.consumes);
        self.perform(deeds::own_plan(self.numbers, &held, power, uses, slot), lasting, with)?;
        // Whoever gets up with no action, as the blow lands, has not fallen.
        if view.cost == Cost::Free && self.hero.damage < self.numbers.hero.damage {
            let mut kept = std::mem::take(&mut self.hero.cut_short);
            self.hero.states.append(&mut kept);
        }
        if let Some(item) = id.item.filter(|_| power.consumes) {
            self.remove_item(item, 1)?;
        }
        Ok(Label::Used { power: view.name.clone() })
    }
}
