//! Casting, preparing and scribing spells.

use taverna_api::{
    Error, Refusal, Result,
    action::{Action, Payment, UsageOptions},
    history::{Label, StepAmount, StepKind},
    roll::RollPurpose,
    sheet::SpellView,
};
use taverna_content::{CastingTime, Cost, Duration, EntryRef, Moment, SpellFacts, SpellRange, SpellShaping};

use super::{
    ActionRunner,
    activities::ActivityOwner,
    durations::{ROUNDS_PER_DAY, ROUNDS_PER_MINUTE, spell_rounds},
    label_with_subject, objections,
    triggers::{Occurrence, Subject},
};
use crate::{
    Hero, Pack,
    catalogue::is_usually_on_self,
    derive::{
        activities::{self, ActivityPlan},
        build::CastContext,
        resources, spells, with_numbers, with_numbers_in_form,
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
        let (with_slot, level) = (
            matches!(paying, Payment::Slot(_)),
            level + u8::from(level < 9 && self.has_metamagic(usage, SpellShaping::Upcasts)),
        );
        let cast =
            CastContext { level, base_level: facts.level, ability: view.ability, with_slot, ..CastContext::default() };
        self.resolve_spell(activities::plan_spell(spell, &facts.does, class, cast), usage)?;
        let quickened = self.has_metamagic(usage, SpellShaping::Quickens);
        self.spend_turn_cost(objections::casting_cost(facts.time, quickened));
        if paying != Payment::Ritual {
            self.note_casting(facts, quickened, with_slot);
        }
        let slot = if let Payment::Slot(slot) = paying { Some(StepAmount::Slot(slot)) } else { None };
        Ok(label_with_subject(StepKind::Cast, &spell.name).with_amounts(slot))
    }

    /// Records in the turn what limits its other spells.
    pub(super) fn note_casting(&mut self, facts: &SpellFacts, quickened: bool, with_slot: bool) {
        let (procedures, turn) = (self.numbers.pack.procedures(), &mut self.hero.turn);
        if turn.round > 0 {
            turn.spell = turn.spell.or(objections::limiting_cost(procedures, facts, quickened));
            turn.slot_spent |= with_slot && objections::is_limited_to_one_slot(procedures, facts);
        }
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
            self.attach_save(0, save.consequence());
        }
        Ok(())
    }

    /// Applies a spell once it has been paid for, whether by a slot, a use or a power.
    pub(super) fn resolve_spell(&mut self, plan: ActivityPlan<'a>, usage: &UsageOptions) -> Result<()> {
        let facts = plan.entry.spell().ok_or(Error::NotOffered)?;
        if usage.mode.as_ref().is_some_and(|mode| !facts.modes.contains(mode)) {
            return Err(Error::NotOffered);
        }
        self.pay_for_metamagic(usage, plan.cast.level)?;
        self.reach(Occurrence::about(Moment::SpellCast, Subject::Spell(plan.entry.reference(), plan.cast)));
        let extended = |rounds: u32| rounds.saturating_mul(2).min(ROUNDS_PER_DAY).max(rounds);
        let mut rounds_left = spell_rounds(plan.entry, plan.cast.level);
        if self.has_metamagic(usage, SpellShaping::Extends) {
            rounds_left = rounds_left.map(extended);
        }
        let concentrated = facts.concentration && facts.free_from.is_none_or(|level| plan.cast.level < level);
        if concentrated {
            self.concentrate(plan.entry, rounds_left);
        }
        let on_self = facts.range == SpellRange::Caster || usage.on_self.unwrap_or(is_usually_on_self(facts));
        let level = plan.cast.level;
        let active = ActiveState { rounds_left, level, concentrated, ..plan.new_instance(self.numbers) };
        let mode = usage.mode.as_ref().or(facts.modes.first());
        if !facts.on_caster {
            let spell_state = (!plan.entry.effects.is_empty()).then(|| plan.entry.reference());
            for state in mode.into_iter().chain(&spell_state) {
                self.give_state_to_allies(usage, state, active.clone());
            }
        }
        let mut owner = ActivityOwner::default();
        if on_self || facts.on_caster {
            self.hero.states.retain(|id, active| active.ally.is_some() || !facts.modes.contains(&id.entry));
            if let Some(mode) = mode {
                self.add_state(self.entry(mode)?, active.clone(), usage.weapon)?;
            }
            // A spell that changes no figure is still listed while it lasts, unless something else already shows it.
            let is_shown = concentrated || mode.is_some() || facts.does.switches_on.is_some();
            let is_on_hero = facts.range == SpellRange::Caster || facts.does.temporary.is_some();
            let lasts = facts.duration != Duration::Instant && rounds_left.is_some();
            if !plan.entry.effects.is_empty() || (lasts && is_on_hero && (!is_shown || facts.does.temporary.is_some()))
            {
                let id = self.add_state(plan.entry, active, usage.weapon)?;
                self.assume_form(&id, usage.creature.as_ref())?;
                owner.instances.push(id);
            }
        }
        if let Some(summons) = &plan.activity.summons {
            self.summon(&plan, summons, rounds_left.filter(|_| facts.duration != Duration::Instant), usage)?;
        }
        self.perform_activity(plan, &owner, &UsageOptions { on_self: Some(on_self), ..usage.clone() })?;
        if let Some(view) = plan.view(self.numbers).filter(|_| self.has_metamagic(usage, SpellShaping::Twins)) {
            self.roll_activity(
                &plan,
                &view,
                &UsageOptions { on_self: Some(false), allies: Vec::new(), ..usage.clone() },
            )?;
        }
        Ok(())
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

/// Returns the rounds that an action's casting takes, if that is longer than a turn. A ritual takes ten minutes more,
/// and an item's spell takes its own time only if the item is a scroll or its power says that it takes longer.
pub(super) fn rounds_to_cast(pack: &Pack, hero: &Hero, action: &Action) -> Option<u32> {
    let (time, is_ritual) = match action {
        Action::Cast { spell, paying, .. } => (pack.get(spell)?.spell()?.time, *paying == Payment::Ritual),
        Action::UsePower { power: id, .. } => {
            let time = with_numbers_in_form(pack, hero, |numbers| {
                let (sourced, power) = resources::find_power(numbers, id)?;
                let plan = activities::plan_power(numbers, &sourced, power, 1, 1);
                let takes_its_time = power.cost == Cost::Longer || objections::is_scroll(power);
                Some(plan.cast_by_power.and(plan.spell).filter(|_| takes_its_time)?.spell()?.time)
            });
            (time?, false)
        }
        _ => return None,
    };
    let minutes = match time {
        CastingTime::Minutes(minutes) => minutes.into(),
        CastingTime::Hours(hours) => u32::from(hours) * 60,
        CastingTime::Action | CastingTime::BonusAction | CastingTime::Reaction => 0,
    };
    Some((minutes + if is_ritual { 10 } else { 0 }) * ROUNDS_PER_MINUTE).filter(|rounds| *rounds > 0)
}

fn allows_payment(view: &SpellView, paying: Payment) -> bool {
    match paying {
        Payment::Slot(_) => view.ways.slot || view.ways.rationed.is_some(),
        Payment::Free => view.ways.free,
        Payment::Ritual => view.ways.ritual,
        Payment::Use => view.ways.limited.is_some(),
    }
}
