//! Switching states, conditions and spells on and off, and concentration.

use taverna_api::{
    Error, Refusal, Result,
    content::{Duration, Effect, EffectKind, Entry, EntryRef, Knack, Trait},
    history::{Did, Label},
    ids::ItemId,
};

use super::{Turn, did_with};
use crate::{
    Hero,
    derive::{
        build::{Kept, Via},
        numbers::{Occasion, Swing},
    },
    hero::{Active, Focus},
};

pub(super) const ROUNDS_AN_HOUR: u32 = 600;
pub(super) const ROUNDS_A_DAY: u32 = 24 * ROUNDS_AN_HOUR;

impl<'a> Turn<'a, '_> {
    pub(super) fn switch_on(&mut self, state: &EntryRef, level: Option<u8>, weapon: Option<ItemId>) -> Result<Label> {
        let entry = self.entry(state)?;
        self.put_on(entry, Active { level: level.unwrap_or(0), ..Active::default() }, weapon)?;
        Ok(did_with(Did::SwitchOn, &entry.name))
    }

    pub(super) fn switch_off(&mut self, state: &EntryRef) -> Result<Label> {
        self.hero.states.get(state).ok_or(Error::NotOnSheet)?;
        self.end(state);
        Ok(Label::SwitchedOff { state: self.entry(state)?.name.clone() })
    }

    pub(super) fn end(&mut self, state: &EntryRef) {
        if self.hero.states.remove(state).is_some_and(|was| was.concentrated) {
            drop_concentration(&mut self.hero);
        }
    }

    pub(super) fn end_concentration(&mut self) -> Label {
        drop_concentration(&mut self.hero);
        Label::did(Did::EndConcentration, self.sheet.magic.concentration.as_ref().map(|it| it.on.name.clone()))
    }

    /// Fills in the level and duration that `active` leaves open. A condition in stages gains one, unless given one.
    pub(super) fn put_on(&mut self, entry: &Entry, mut active: Active, weapon: Option<ItemId>) -> Result<()> {
        if gives(entry, Knack::OnOneWeapon) {
            active.item = Some(self.weapon_for(entry, weapon).ok_or(Refusal::NoWeapon)?);
        }
        let id = entry.reference();
        if self.sheet.immune_to.iter().any(|condition| condition.id == id) {
            return Err(Refusal::Immune.into());
        }
        let own_rounds = match (entry.spell(), entry.state()) {
            (Some(spell), _) => {
                active.level = active.level.max(spell.level).min(9);
                spell_rounds(entry, active.level)
            }
            (_, Some(state)) => {
                if let Some(stages) = state.stages {
                    let next = self.hero.states.get(&id).map_or(1, |on| on.level.saturating_add(1));
                    active.level = if active.level == 0 { next } else { active.level }.min(stages);
                }
                let own_rounds = state.duration.and_then(rounds);
                if state.concentration && !active.concentrated {
                    self.concentrate(entry, own_rounds);
                    active.concentrated = true;
                }
                own_rounds
            }
            _ => return Err(Error::NotOffered),
        };
        self.hero.states.insert(id, Active { rounds_left: active.rounds_left.or(own_rounds), ..active });
        Ok(())
    }

    fn weapon_for(&self, state: &Entry, chosen: Option<ItemId>) -> Option<ItemId> {
        let fits = |kept: &Kept| {
            let swing = Swing::plain(*kept);
            let on = Occasion { swing: Some(&swing), ..Occasion::default() };
            state.effects.iter().all(|effect| self.numbers.holds(&effect.when, Via::default(), &on))
        };
        let in_hand = self.numbers.equipped().filter(|kept| kept.base_facts.weapon.is_some() && kept.is_working());
        in_hand.filter(|kept| chosen.is_none_or(|id| id == kept.id)).find(fits).map(|kept| kept.id)
    }

    /// Ends each state that gives a knack and is `used`, and returns them.
    pub(super) fn use_up(&mut self, knack: Knack, used: impl Fn(&Entry) -> bool) -> Vec<&'a Entry> {
        let on = self.numbers.hero.states.keys().filter_map(|state| self.numbers.pack.get(state));
        let mut ended: Vec<_> = on.filter(|state| gives(state, knack) && used(state)).collect();
        ended.retain(|state| self.switch_off(&state.reference()).is_ok());
        ended
    }

    /// Ends what an attack or a spell ends. A spell that was cast higher may be on others too, and so goes on.
    pub(super) fn give_oneself_away(&mut self) {
        let on = self.numbers.hero.states.keys().filter_map(|state| self.numbers.pack.get(state));
        for state in on.filter(|state| gives(state, Knack::EndsWithAttackOrSpell)) {
            let Some(was) = self.hero.states.remove(&state.reference()) else { continue };
            self.spent.get_or_insert(Label::SwitchedOff { state: state.name.clone() });
            if was.concentrated && state.spell().is_some_and(|spell| spell.level == was.level) {
                drop_concentration(&mut self.hero);
            }
        }
    }

    /// A condition in stages loses one.
    pub(super) fn take_off(&mut self, state: &EntryRef) {
        let in_stages = self.numbers.pack.get(state).and_then(Entry::state).is_some_and(|facts| facts.stages.is_some());
        match self.hero.states.get_mut(state) {
            Some(on) if in_stages && on.level > 1 => on.level -= 1,
            _ => drop(self.hero.states.remove(state)),
        }
    }

    pub(super) fn ease_stages(&mut self) {
        self.sheet.states.iter().filter(|on| on.stage.is_some()).for_each(|on| self.take_off(&on.entry.id));
    }

    pub(super) fn concentrate(&mut self, on: &Entry, rounds_left: Option<u32>) {
        drop_concentration(&mut self.hero);
        self.lent.held_by = Some(on.reference());
        self.hero.concentration = Some(Focus { on: on.reference(), rounds_left, saves_due: Vec::new() });
    }

    /// Any time at all ends the turn, and the fight too unless the caller counts another round.
    pub(super) fn run_down(&mut self, passed: u32) {
        self.hero.turn = Default::default();
        let outlasts = |rounds: &mut Option<u32>| {
            *rounds = rounds.map(|left| left.saturating_sub(passed));
            *rounds != Some(0)
        };
        self.hero.states.retain(|_, on| outlasts(&mut on.rounds_left));
        self.hero.companions.retain_mut(|it| outlasts(&mut it.rounds_left));
        if self.hero.concentration.as_mut().is_some_and(|focus| !outlasts(&mut focus.rounds_left)) {
            drop_concentration(&mut self.hero);
        }
    }
}

pub(super) fn gives(entry: &Entry, knack: Knack) -> bool {
    let has =
        |effect: &Effect| matches!(&effect.kind, EffectKind::Trait { traits } if traits.contains(&Trait::Knack(knack)));
    entry.effects.iter().any(has)
}

pub(super) fn drop_concentration(hero: &mut Hero) {
    hero.concentration = None;
    hero.states.retain(|_, on| !on.concentrated);
    hero.companions.retain(|it| !it.concentrated);
}

pub(super) fn spell_rounds(spell: &Entry, level: u8) -> Option<u32> {
    let facts = spell.spell()?;
    rounds(facts.longer.iter().rfind(|(from, _)| *from <= level).map_or(facts.duration, |(_, duration)| *duration))
}

/// Absent where it has no set end. What is over at once still lasts until the next turn, so its effects can be used.
fn rounds(duration: Duration) -> Option<u32> {
    Some(match duration {
        Duration::Instant => 1,
        Duration::Rounds(rounds) => rounds.into(),
        Duration::Minutes(minutes) => u32::from(minutes) * 10,
        Duration::Hours(hours) => u32::from(hours) * ROUNDS_AN_HOUR,
        Duration::Days(days) => u32::from(days) * ROUNDS_A_DAY,
        Duration::UntilDispelled | Duration::Special => return None,
    })
}
