//! Using powers, doing what they and spells do, and keeping count of uses.

use smol_str::SmolStr;
use taverna_api::{
    Error, Result,
    action::{Aid, Test, Usage},
    content::{Cost, EffectKind, Knack, Moment, Pick, Power, Shaping},
    history::{Did, Label},
    ids::ItemId,
    roll::{Purpose, Verdict},
    sheet::{Blocked, DeedView, PowerId, PowerView, Resource},
};

use super::{
    Turn, did_with,
    rolling::Throw,
    states::{ROUNDS_AN_HOUR, gives},
};
use crate::{
    Hero,
    derive::{
        attacks::with_dice_doubled,
        build::Held,
        checks,
        deeds::{self, Plan},
        resources::{self, resource_id},
    },
    hero::Active,
};

impl<'a> Turn<'a, '_> {
    pub(super) fn use_power(&mut self, id: &PowerId, with: &Usage) -> Result<Label> {
        let view = self.power(id)?;
        match &view.at {
            Some(Moment::Fall { during, save, dc, .. }) => self.try_to_stay_up(view, during, *save, *dc),
            Some(_) => Err(taverna_api::Refusal::NotThatWay.into()),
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
            return Err(taverna_api::Refusal::NotThatWay.into());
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
            plan.fixed.ok_or(taverna_api::Refusal::NoSpellInside)?;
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

    pub(super) fn perform(&mut self, plan: Plan<'a>, item: Option<ItemId>, with: &Usage) -> Result<()> {
        let (deed, numbers) = (plan.deed, self.numbers);
        let level = plan.class.map_or(numbers.hero.level(), |class| numbers.hero.class_level(&class.reference()));
        let lent = deed.lends.iter().rfind(|(from, _)| i32::from(*from) <= level).filter(|_| !with.allies.is_empty());
        if let Some((_, state)) = lent {
            self.lend_state(with, state, &Active::default());
        } else if let Some(view) = plan.view(numbers) {
            self.roll_deed(&plan, &view, with)?;
            self.deed.get_or_insert(view);
        }
        if let Some(skill) = deed.expert_check {
            let (bonus, ability) = (checks::as_an_expert(numbers, skill), Some(checks::ability_of(skill)));
            self.d20(Throw { edge: with.edge, ability, ..Throw::new(Test::Skill(skill), &bonus) });
        }
        let hours = deed.hours.as_ref().map(|hours| numbers.flat(hours, plan.cast).max(1).unsigned_abs());
        let rounds_left = hours.map(|hours| hours.saturating_mul(ROUNDS_AN_HOUR));
        // A spell has summoned already, for as long as it lasts.
        if let Some(summons) = deed.summons.as_ref().filter(|_| plan.spell.is_none()) {
            self.summon(&plan, summons, rounds_left, with)?;
        }
        deed.ends.iter().for_each(|state| self.lend(with, Aid::End(state.clone())));
        if let Some(state) = &deed.switches_on {
            self.lend_state(with, state, &Active { rounds_left, ability: plan.cast.ability, ..Active::default() });
        }
        if with.on_self != Some(false) {
            deed.ends.iter().for_each(|state| self.take_off(state));
            if let Some(state) = &deed.switches_on {
                let state = self.entry(state)?;
                let level = if gives(state, Knack::BluntNextDamage) {
                    self.rolls.last().map_or(0, |roll| roll.total.try_into().unwrap_or(u8::MAX))
                } else if plan.spell.is_some() && state.state().is_some_and(|it| it.stages.is_none()) {
                    plan.cast.level
                } else {
                    0
                };
                self.put_on(
                    state,
                    Active { rounds_left, level, ability: plan.cast.ability, item, ..Active::default() },
                    with.weapon,
                )?;
                self.assume(state, with.creature.as_ref())?;
            }
        }
        if let Some(restores) = &deed.restores {
            let amount = numbers.fold_of(plan.entry, &restores.amount, plan.cast).finish();
            let regained = self.roll_if_dice(Purpose::Recharge, &plan.entry.name, &amount);
            self.regain(&resource_id(plan.entry, item, &restores.resource), regained);
        }
        if let Some(recovery) = &deed.recovers_slots {
            self.recover_slots(recovery, plan.cast, &with.recover)?;
        }
        if let Some(level) = deed.creates_slot {
            *self.spent_slots(level)? -= 1;
        }
        self.hero.turn.used.retain(|cost| Some(*cost) != deed.frees);
        if deed.recovers_pact_slots {
            self.hero.spent_pact_slots = 0;
        }
        self.hero.granted.extend(deed.bestows.clone().map(Pick::Entry));
        Ok(())
    }

    /// Whether an attack hits is the game master's to say, so its damage is rolled unless the d20 alone rules it out.
    pub(super) fn roll_deed(&mut self, plan: &Plan, view: &DeedView, with: &Usage) -> Result<()> {
        let (name, mut rerolls) = (&plan.entry.name, self.is_shaped(with, Shaping::Rerolls));
        for beam in 0..view.beams {
            let attack = view.attack.as_ref().map(|bonus| Throw::attack(Purpose::SpellAttack, Some(name), bonus, 20));
            let verdict = attack.and_then(|attack| self.d20(Throw { edge: with.edge, ..attack }).1);
            for (index, harm) in view.damage.iter().enumerate().filter(|_| verdict != Some(Verdict::Fumble)) {
                let critical = with.critical || verdict == Some(Verdict::Critical);
                let amount =
                    view.later_beams.as_ref().filter(|_| beam > 0 && index == 0).unwrap_or(&harm.amount).clone();
                let amount = if critical { with_dice_doubled(amount) } else { amount };
                if self.is_shaped(with, Shaping::Maximizes) {
                    self.take_the_most(Purpose::Harm(harm.kind), name, &amount);
                    continue;
                }
                self.roll_amount(Purpose::Harm(harm.kind), Some(name), &amount, 0);
                if std::mem::take(&mut rerolls) {
                    self.reroll_lowest(plan.cast.ability.map_or(1, |it| self.numbers.modifier(it).max(1)));
                }
            }
        }
        if let Some(figure) = &view.roll {
            self.roll_amount(Purpose::Other, Some(name), figure, 0);
        }
        if let Some(healing) = &view.heals {
            let given_in_full = plan.spell.is_some() && self.numbers.has_knack(Knack::FullHealingDice);
            let received_in_full = with.on_self != Some(false) && self.numbers.has_knack(Knack::FullHealingReceived);
            let healed = match given_in_full || received_in_full {
                true => self.take_the_most(Purpose::Healing, name, healing),
                false => self.roll_amount(Purpose::Healing, Some(name), healing, 0),
            };
            self.lend(with, Aid::Heal(healed));
            if with.on_self != Some(false) {
                self.heal(healed)?;
            }
        }
        if let Some(figure) = &view.temporary {
            let gained = self.roll_amount(Purpose::TemporaryHitPoints, Some(name), figure, 0);
            self.lend(with, Aid::Temporary(gained));
            if with.on_self != Some(false) {
                self.gain_temporary(gained, false);
            }
        }
        if let Some(backlash) = &view.backlash {
            let dealt = self.roll_amount(Purpose::Harm(backlash.kind), Some(name), &backlash.amount, 0);
            self.hurt(dealt, backlash.kind, false, true);
        }
        Ok(())
    }

    pub(super) fn spend_use(&mut self, id: &SmolStr) -> Result<Label> {
        self.spend(id, 1)?;
        Ok(did_with(Did::SpendUse, &self.pool(id)?.source.entry.name))
    }

    pub(super) fn regain_use(&mut self, id: &SmolStr) -> Result<Label> {
        let pool = self.pool(id)?;
        // What was spent past a maximum that has since fallen is forgotten.
        self.hero.spent.insert(id.clone(), pool.max.total - pool.left);
        self.regain(id, 1);
        Ok(Label::Regained { resource: pool.source.entry.name.clone() })
    }

    pub(super) fn spend(&mut self, id: &SmolStr, uses: i32) -> Result<()> {
        let pool = self.pool(id).map_err(|_| Error::NoUsesLeft)?;
        if pool.unlimited || uses == 0 {
            return Ok(());
        }
        // One action may draw on a pool twice.
        let spent = |hero: &Hero| hero.spent.get(id).copied().unwrap_or(0);
        if pool.left - (spent(&self.hero) - spent(self.numbers.hero)) < uses {
            return Err(Error::NoUsesLeft);
        }
        *self.hero.spent.entry(id.clone()).or_default() += uses;
        Ok(())
    }

    pub(super) fn regain(&mut self, id: &SmolStr, uses: i32) {
        match self.hero.spent.get(id).map(|spent| spent.saturating_sub(uses)) {
            Some(still_spent @ 1..) => self.hero.spent.insert(id.clone(), still_spent),
            _ => self.hero.spent.remove(id),
        };
    }

    fn pool(&self, id: &SmolStr) -> Result<&'a Resource> {
        self.sheet.resources.iter().find(|pool| pool.id == *id).ok_or(Error::NotOnSheet)
    }
}
