//! Casting, preparing and scribing spells.

use taverna_api::{
    Error, Refusal, Result,
    action::{Payment, Usage},
    content::{CastingTime, Cost, Duration, EntryRef, Knack, Shaping, SpellRange},
    history::{Amount, Did, Label},
    roll::Purpose,
    sheet::SpellView,
};

use super::{
    Turn, did_with,
    states::{ROUNDS_A_DAY, spell_rounds},
};
use crate::{
    catalogue::is_usually_on_self,
    derive::{
        armor,
        build::Cast,
        deeds::{self, Plan},
        examine, spells,
    },
    hero::Active,
};

impl<'a> Turn<'a, '_> {
    pub(super) fn cast(
        &mut self,
        id: &EntryRef,
        class: Option<&EntryRef>,
        paying: Payment,
        with: &Usage,
    ) -> Result<Label> {
        let is_it =
            |view: &&SpellView| view.entry.id == *id && class.is_none_or(|class| view.class.as_ref() == Some(class));
        let mut had = self.sheet.magic.spells.iter().filter(is_it).peekable();
        had.peek().ok_or(Error::NotOnSheet)?;
        let view = had.find(|view| allows(view, paying)).ok_or(Refusal::NotThatWay)?;
        let level = match paying {
            Payment::Slot(slot) => {
                if let Some(ration) = view.ways.rationed.as_ref().filter(|_| !view.ways.slot) {
                    self.spend(ration, 1)?;
                }
                self.spend_slot(Some(slot), view.level)?
            }
            Payment::Use => {
                self.spend(view.ways.limited.as_ref().ok_or(Refusal::NotThatWay)?, 1).map(|()| view.ways.level)?
            }
            Payment::Free | Payment::Ritual => view.ways.level,
        };
        let spell = self.entry(id)?;
        let facts = spell.spell().ok_or(Error::NotOffered)?;
        let class = view.class.as_ref().and_then(|class| self.numbers.pack.get(class));
        let cast = Cast { level, lowest: facts.level, ability: view.ability, spent: 0 };
        self.loose(deeds::of_spell(spell, &facts.does, class, cast), with)?;
        match facts.time {
            _ if paying == Payment::Ritual => {}
            CastingTime::Action if self.is_shaped(with, Shaping::Quickens) => self.take_up(Cost::BonusAction),
            CastingTime::Action => self.take_up(Cost::Action),
            CastingTime::BonusAction => self.take_up(Cost::BonusAction),
            CastingTime::Reaction => self.take_up(Cost::Reaction),
            CastingTime::Minutes(_) | CastingTime::Hours(_) => {}
        }
        let slot = if let Payment::Slot(slot) = paying { Some(Amount::Slot(slot)) } else { None };
        Ok(did_with(Did::Cast, &spell.name).with(slot))
    }

    /// It spends nothing, and ends nothing.
    pub(super) fn spell_damage(&mut self, id: &EntryRef, class: Option<&EntryRef>) -> Result<()> {
        let is_it = |view: &&SpellView| view.entry.id == *id && (class.is_none() || view.class.as_ref() == class);
        let view = self.sheet.magic.spells.iter().find(is_it).ok_or(Error::NotOnSheet)?;
        let deed = view.deed.as_ref().filter(|deed| !deed.damage.is_empty()).ok_or(Error::NotOffered)?;
        for harm in &deed.damage {
            self.roll_amount(Purpose::Harm(harm.kind), Some(&view.entry.name), &harm.amount, 0);
        }
        if let Some(save) = deed.save.as_ref().filter(|_| deed.attack.is_none()) {
            self.call_for_a_save(0, save.ability, save.dc.total, save.half);
        }
        Ok(())
    }

    /// What a spell does, however it was paid for.
    pub(super) fn loose(&mut self, plan: Plan<'a>, with: &Usage) -> Result<()> {
        let facts = plan.entry.spell().ok_or(Error::NotOffered)?;
        if self.numbers.has_knack(Knack::NoSpells) || armor::untrained(self.numbers).next().is_some() {
            return Err(Refusal::CannotCast.into());
        }
        if self.numbers.has_knack(Knack::NoCasting) {
            return Err(Refusal::CannotCastInForm.into());
        }
        if with.mode.as_ref().is_some_and(|mode| !facts.modes.contains(mode)) {
            return Err(Error::NotOffered);
        }
        self.pay_for_shaping(with, plan.cast.level)?;
        self.give_oneself_away();
        let extended = |rounds: u32| rounds.saturating_mul(2).min(ROUNDS_A_DAY).max(rounds);
        let mut rounds_left = spell_rounds(plan.entry, plan.cast.level);
        if self.is_shaped(with, Shaping::Extends) {
            rounds_left = rounds_left.map(extended);
        }
        if facts.concentration {
            self.concentrate(plan.entry, rounds_left);
        }
        let on_self = facts.range == SpellRange::Caster || with.on_self.unwrap_or(is_usually_on_self(facts));
        let (level, ability) = (plan.cast.level, plan.cast.ability);
        let active = Active { rounds_left, level, ability, concentrated: facts.concentration, ..Active::default() };
        if !facts.on_caster {
            let own = (!plan.entry.effects.is_empty()).then(|| plan.entry.reference());
            for state in with.mode.iter().chain(&facts.modes).take(1).chain(&own) {
                self.lend_state(with, state, &active);
            }
        }
        if on_self || facts.on_caster {
            facts.modes.iter().for_each(|mode| self.take_off(mode));
            if let Some(mode) = with.mode.as_ref().or(facts.modes.first()) {
                self.put_on(self.entry(mode)?, active.clone(), with.weapon)?;
            }
            if !plan.entry.effects.is_empty() {
                self.put_on(plan.entry, active, with.weapon)?;
                self.assume(plan.entry, with.creature.as_ref())?;
            }
        }
        if let Some(summons) = &plan.deed.summons {
            self.summon(&plan, summons, rounds_left.filter(|_| facts.duration != Duration::Instant), with)?;
        }
        self.perform(plan, None, &Usage { on_self: Some(on_self), ..with.clone() })?;
        match plan.view(self.numbers).filter(|_| self.is_shaped(with, Shaping::Twins)) {
            Some(view) => {
                self.roll_deed(&plan, &view, &Usage { on_self: Some(false), allies: Vec::new(), ..with.clone() })
            }
            None => Ok(()),
        }
    }

    /// Which spells a shaping suits, and how many go together, is left to the table.
    fn pay_for_shaping(&mut self, with: &Usage, level: u8) -> Result<()> {
        for (at, id) in with.shaped_by.iter().enumerate() {
            let power = self.sheet.powers.iter().find(|power| power.id == *id && power.shapes.is_some());
            let power = power.filter(|_| !with.shaped_by[..at].contains(id)).ok_or(Error::NotOffered)?;
            let uses = if power.shapes == Some(Shaping::Twins) { level.max(1).into() } else { power.uses.0.into() };
            power.spends.iter().try_for_each(|resource| self.spend(resource, uses))?;
        }
        Ok(())
    }

    pub(super) fn is_shaped(&self, with: &Usage, how: Shaping) -> bool {
        self.sheet.powers.iter().any(|power| power.shapes == Some(how) && with.shaped_by.contains(&power.id))
    }

    /// Going past the limit, or off the list, is the player's to decide, and shows as a problem.
    pub(super) fn prepare(&mut self, class: &EntryRef, id: &EntryRef, prepared: bool) -> Result<Label> {
        let spell = self.entry(id)?;
        let prepares = self.numbers.caster(self.entry(class)?).is_some_and(|caster| caster.casting.prepares.is_some());
        if prepared && (!prepares || spell.spell().is_none_or(|facts| facts.level == 0)) {
            return Err(Error::NotOffered);
        }
        let list = self.hero.prepared.entry(class.clone()).or_default();
        let _changed = if prepared { list.insert(id.clone()) } else { list.remove(id) };
        self.hero.prepared.retain(|_, list| !list.is_empty());
        Ok(did_with(if prepared { Did::Prepare } else { Did::Unprepare }, &spell.name))
    }

    pub(super) fn scribe(&mut self, id: &EntryRef) -> Result<Label> {
        let spell = self.entry(id)?;
        let has_a_book = self.numbers.casters.iter().any(|caster| caster.casting.spellbook);
        if !has_a_book || spell.spell().is_none_or(|facts| facts.level == 0) {
            return Err(Error::NotOffered);
        }
        self.hero.scribed.insert(id.clone());
        Ok(did_with(Did::Scribe, &spell.name))
    }

    /// It is no longer prepared either, unless the class has it in another way.
    pub(super) fn unscribe(&mut self, id: &EntryRef) -> Result<Label> {
        let spell = self.entry(id)?;
        self.hero.scribed.take(id).ok_or(Error::NotOnSheet)?;
        let classes: Vec<_> = examine(self.numbers.pack, &self.hero, |numbers| {
            let lost =
                numbers.casters.iter().filter(|it| it.casting.spellbook && !spells::can_prepare(numbers, it, spell));
            lost.map(|caster| caster.class.reference()).collect()
        });
        for class in &classes {
            self.prepare(class, id, false)?;
        }
        Ok(did_with(Did::Unscribe, &spell.name))
    }
}

fn allows(view: &SpellView, paying: Payment) -> bool {
    match paying {
        Payment::Slot(_) => view.ways.slot || view.ways.rationed.is_some(),
        Payment::Free => view.ways.free,
        Payment::Ritual => view.ways.ritual,
        Payment::Use => view.ways.limited.is_some(),
    }
}
