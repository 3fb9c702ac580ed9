//! Casting, preparing and scribing spells.

use taverna_api::{
    Error, Refusal, Result,
    action::{Payment, UsageOptions},
    history::{Label, StepAmount, StepKind},
    roll::RollPurpose,
    sheet::SpellView,
};
use taverna_content::{CastingTime, Cost, Duration, EntryRef, Knack, SpellRange, SpellShaping};

use super::{
    ActionRunner, label_with_subject,
    states::{ROUNDS_PER_DAY, spell_rounds},
};
use crate::{
    catalogue::is_usually_on_self,
    derive::{
        activities::{self, ActivityPlan},
        armor,
        build::CastContext,
        spells, with_numbers,
    },
    hero::ActiveState,
};

impl<'a> ActionRunner<'a, '_> {
    pub(super) fn cast(
        &mut self,
        id: &EntryRef,
        class: Option<&EntryRef>,
        paying: Payment,
        usage: &UsageOptions,
    ) -> Result<Label> {
        let is_wanted =
            |view: &&SpellView| view.entry.id == *id && class.is_none_or(|class| view.class.as_ref() == Some(class));
        let mut candidates = self.sheet.magic.spells.iter().filter(is_wanted).peekable();
        candidates.peek().ok_or(Error::NotOnSheet)?;
        let view = candidates.find(|view| allows_payment(view, paying)).ok_or(Refusal::NotThatWay)?;
        let level = match paying {
            Payment::Slot(slot) => {
                if let Some(resource) = view.ways.rationed.as_ref().filter(|_| !view.ways.slot) {
                    self.spend_from_pool(resource, 1)?;
                }
                self.spend_slot(Some(slot), view.level)?
            }
            Payment::Use => self
                .spend_from_pool(view.ways.limited.as_ref().ok_or(Refusal::NotThatWay)?, 1)
                .map(|()| view.ways.level)?,
            Payment::Free | Payment::Ritual => view.ways.level,
        };
        let spell = self.entry(id)?;
        let facts = spell.spell().ok_or(Error::NotOffered)?;
        let class = view.class.as_ref().and_then(|class| self.numbers.pack.get(class));
        let cast = CastContext { level, base_level: facts.level, ability: view.ability, uses_spent: 0 };
        self.resolve_spell(activities::plan_spell(spell, &facts.does, class, cast), usage)?;
        match facts.time {
            _ if paying == Payment::Ritual => {}
            CastingTime::Action if self.has_metamagic(usage, SpellShaping::Quickens) => {
                self.spend_turn_cost(Cost::BonusAction)
            }
            CastingTime::Action => self.spend_turn_cost(Cost::Action),
            CastingTime::BonusAction => self.spend_turn_cost(Cost::BonusAction),
            CastingTime::Reaction => self.spend_turn_cost(Cost::Reaction),
            CastingTime::Minutes(_) | CastingTime::Hours(_) => {}
        }
        let slot = if let Payment::Slot(slot) = paying { Some(StepAmount::Slot(slot)) } else { None };
        Ok(label_with_subject(StepKind::Cast, &spell.name).with_amounts(slot))
    }

    /// Rolls a spell's damage without casting it, so it spends no slot and ends no state.
    pub(super) fn roll_spell_damage(&mut self, id: &EntryRef, class: Option<&EntryRef>) -> Result<()> {
        let is_wanted = |view: &&SpellView| view.entry.id == *id && (class.is_none() || view.class.as_ref() == class);
        let view = self.sheet.magic.spells.iter().find(is_wanted).ok_or(Error::NotOnSheet)?;
        let activity = view.deed.as_ref().filter(|activity| !activity.damage.is_empty()).ok_or(Error::NotOffered)?;
        for damage in &activity.damage {
            self.roll_amount(RollPurpose::Harm(damage.kind), Some(&view.entry.name), &damage.amount, 0);
        }
        if let Some(save) = activity.save.as_ref().filter(|_| activity.attack.is_none()) {
            self.attach_save(0, save.ability, save.dc.total(), save.half);
        }
        Ok(())
    }

    /// Applies a spell once it has been paid for, whether by a slot, a use or a power.
    pub(super) fn resolve_spell(&mut self, plan: ActivityPlan<'a>, usage: &UsageOptions) -> Result<()> {
        let facts = plan.entry.spell().ok_or(Error::NotOffered)?;
        if self.numbers.has_knack(Knack::NoSpells) || armor::untrained(self.numbers).next().is_some() {
            return Err(Refusal::CannotCast.into());
        }
        if self.numbers.has_knack(Knack::NoCasting) {
            return Err(Refusal::CannotCastInForm.into());
        }
        if usage.mode.as_ref().is_some_and(|mode| !facts.modes.contains(mode)) {
            return Err(Error::NotOffered);
        }
        self.pay_for_metamagic(usage, plan.cast.level)?;
        self.end_states_on_attack_or_spell();
        let extended = |rounds: u32| rounds.saturating_mul(2).min(ROUNDS_PER_DAY).max(rounds);
        let mut rounds_left = spell_rounds(plan.entry, plan.cast.level);
        if self.has_metamagic(usage, SpellShaping::Extends) {
            rounds_left = rounds_left.map(extended);
        }
        if facts.concentration {
            self.concentrate(plan.entry, rounds_left);
        }
        let on_self = facts.range == SpellRange::Caster || usage.on_self.unwrap_or(is_usually_on_self(facts));
        let (level, ability) = (plan.cast.level, plan.cast.ability);
        let active =
            ActiveState { rounds_left, level, ability, concentrated: facts.concentration, ..ActiveState::default() };
        if !facts.on_caster {
            let spell_state = (!plan.entry.effects.is_empty()).then(|| plan.entry.reference());
            for state in usage.mode.iter().chain(&facts.modes).take(1).chain(&spell_state) {
                self.give_state_to_allies(usage, state, &active);
            }
        }
        if on_self || facts.on_caster {
            facts.modes.iter().for_each(|mode| self.remove_state_or_stage(mode));
            if let Some(mode) = usage.mode.as_ref().or(facts.modes.first()) {
                self.add_state(self.entry(mode)?, active.clone(), usage.weapon)?;
            }
            if !plan.entry.effects.is_empty() {
                self.add_state(plan.entry, active, usage.weapon)?;
                self.assume_form(plan.entry, usage.creature.as_ref())?;
            }
        }
        if let Some(summons) = &plan.activity.summons {
            self.summon(&plan, summons, rounds_left.filter(|_| facts.duration != Duration::Instant), usage)?;
        }
        self.perform_activity(plan, None, &UsageOptions { on_self: Some(on_self), ..usage.clone() })?;
        match plan.view(self.numbers).filter(|_| self.has_metamagic(usage, SpellShaping::Twins)) {
            Some(view) => self.roll_activity(
                &plan,
                &view,
                &UsageOptions { on_self: Some(false), allies: Vec::new(), ..usage.clone() },
            ),
            None => Ok(()),
        }
    }

    /// Spends the uses of each metamagic option. The master decides which spells an option suits, and how many can be
    /// combined.
    fn pay_for_metamagic(&mut self, usage: &UsageOptions, level: u8) -> Result<()> {
        for (index, id) in usage.shaped_by.iter().enumerate() {
            let power = self.sheet.powers.iter().find(|power| power.id == *id && power.shapes.is_some());
            let power = power.filter(|_| !usage.shaped_by[..index].contains(id)).ok_or(Error::NotOffered)?;
            let uses =
                if power.shapes == Some(SpellShaping::Twins) { level.max(1).into() } else { power.uses.0.into() };
            power.spends.iter().try_for_each(|resource| self.spend_from_pool(resource, uses))?;
        }
        Ok(())
    }

    pub(super) fn has_metamagic(&self, usage: &UsageOptions, shaping: SpellShaping) -> bool {
        self.sheet.powers.iter().any(|power| power.shapes == Some(shaping) && usage.shaped_by.contains(&power.id))
    }

    /// Prepares or unprepares a spell. Exceeding the limit or leaving the class's list is allowed, and shows as a
    /// problem.
    pub(super) fn prepare(&mut self, class: &EntryRef, id: &EntryRef, prepared: bool) -> Result<Label> {
        let spell = self.entry(id)?;
        let prepares = self.numbers.caster(self.entry(class)?).is_some_and(|caster| caster.casting.prepares.is_some());
        if prepared && (!prepares || spell.spell().is_none_or(|facts| facts.level == 0)) {
            return Err(Error::NotOffered);
        }
        let list = self.hero.prepared.entry(class.clone()).or_default();
        let _changed = if prepared { list.insert(id.clone()) } else { list.remove(id) };
        self.hero.prepared.retain(|_, list| !list.is_empty());
        Ok(label_with_subject(if prepared { StepKind::Prepare } else { StepKind::Unprepare }, &spell.name))
    }

    pub(super) fn scribe(&mut self, id: &EntryRef) -> Result<Label> {
        let spell = self.entry(id)?;
        let has_spellbook = self.numbers.casters.iter().any(|caster| caster.casting.spellbook);
        if !has_spellbook || spell.spell().is_none_or(|facts| facts.level == 0) {
            return Err(Error::NotOffered);
        }
        self.hero.scribed.insert(id.clone());
        Ok(label_with_subject(StepKind::Scribe, &spell.name))
    }

    /// Removes a spell from the spellbook. The spell is also unprepared, unless the class has it from another source.
    pub(super) fn unscribe(&mut self, id: &EntryRef) -> Result<Label> {
        let spell = self.entry(id)?;
        self.hero.scribed.take(id).ok_or(Error::NotOnSheet)?;
        let classes: Vec<_> = with_numbers(self.numbers.pack, &self.hero, |numbers| {
            let unable_to_prepare =
                numbers.casters.iter().filter(|it| it.casting.spellbook && !spells::can_prepare(numbers, it, spell));
            unable_to_prepare.map(|caster| caster.class.reference()).collect()
        });
        for class in &classes {
            self.prepare(class, id, false)?;
        }
        Ok(label_with_subject(StepKind::Unscribe, &spell.name))
    }
}

fn allows_payment(view: &SpellView, paying: Payment) -> bool {
    match paying {
        Payment::Slot(_) => view.ways.slot || view.ways.rationed.is_some(),
        Payment::Free => view.ways.free,
        Payment::Ritual => view.ways.ritual,
        Payment::Use => view.ways.limited.is_some(),
    }
}
