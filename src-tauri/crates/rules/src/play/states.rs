//! Switching states, conditions and spells on and off, and concentration.

use taverna_api::{
    Error, Refusal, Result,
    history::{Label, StepKind},
    ids::ItemId,
};
use taverna_content::{Duration, Effect, EffectKind, Entry, EntryRef, Knack, Trait};

use super::{ActionRunner, label_with_subject};
use crate::{
    Hero,
    derive::{
        build::{OwnedItem, Provenance},
        numbers::{AttackContext, EvalContext},
    },
    hero::{ActiveConcentration, ActiveState},
};

pub(super) const ROUNDS_PER_HOUR: u32 = 600;
pub(super) const ROUNDS_PER_DAY: u32 = 24 * ROUNDS_PER_HOUR;

impl<'a> ActionRunner<'a, '_> {
    pub(super) fn switch_on(&mut self, state: &EntryRef, level: Option<u8>, weapon: Option<ItemId>) -> Result<Label> {
        let entry = self.entry(state)?;
        self.add_state(entry, ActiveState { level: level.unwrap_or(0), ..ActiveState::default() }, weapon)?;
        Ok(label_with_subject(StepKind::SwitchOn, &entry.name))
    }

    pub(super) fn switch_off(&mut self, state: &EntryRef) -> Result<Label> {
        self.hero.states.get(state).ok_or(Error::NotOnSheet)?;
        self.end_state(state);
        Ok(Label::SwitchedOff { state: self.entry(state)?.name.clone() })
    }

    pub(super) fn end_state(&mut self, state: &EntryRef) {
        if self.hero.states.remove(state).is_some_and(|ended| ended.concentrated) {
            drop_concentration(&mut self.hero);
        }
    }

    pub(super) fn end_concentration(&mut self) -> Label {
        drop_concentration(&mut self.hero);
        Label::did(StepKind::EndConcentration, self.sheet.magic.concentration.as_ref().map(|it| it.on.name.clone()))
    }

    /// Adds a state, and fills in the level and duration that `active` leaves unset. A condition with stages gains one
    /// stage, unless `active` specifies the stage.
    pub(super) fn add_state(&mut self, entry: &Entry, mut active: ActiveState, weapon: Option<ItemId>) -> Result<()> {
        if grants_knack(entry, Knack::OnOneWeapon) {
            active.item = Some(self.weapon_for(entry, weapon).ok_or(Refusal::NoWeapon)?);
        }
        let id = entry.reference();
        if self.sheet.immune_to.iter().any(|condition| condition.id == id) {
            return Err(Refusal::Immune.into());
        }
        let default_rounds = match (entry.spell(), entry.state()) {
            (Some(spell), _) => {
                active.level = active.level.max(spell.level).min(9);
                spell_rounds(entry, active.level)
            }
            (_, Some(state)) => {
                if let Some(stages) = state.stages {
                    let next = self.hero.states.get(&id).map_or(1, |current| current.level.saturating_add(1));
                    active.level = if active.level == 0 { next } else { active.level }.min(stages);
                }
                let default_rounds = state.duration.and_then(rounds);
                if state.concentration && !active.concentrated {
                    self.concentrate(entry, default_rounds);
                    active.concentrated = true;
                }
                default_rounds
            }
            _ => return Err(Error::NotOffered),
        };
        self.hero.states.insert(id, ActiveState { rounds_left: active.rounds_left.or(default_rounds), ..active });
        Ok(())
    }

    fn weapon_for(&self, state: &Entry, chosen: Option<ItemId>) -> Option<ItemId> {
        let fits = |owned: &OwnedItem| {
            let attack = AttackContext::for_weapon(*owned);
            let context = EvalContext { attack: Some(&attack), ..EvalContext::default() };
            state
                .effects
                .iter()
                .all(|effect| self.numbers.conditions_hold(&effect.when, Provenance::default(), &context))
        };
        let in_hand = self.numbers.equipped().filter(|owned| owned.base_facts.weapon.is_some() && owned.is_in_effect());
        in_hand.filter(|owned| chosen.is_none_or(|id| id == owned.id)).find(fits).map(|owned| owned.id)
    }

    /// Ends each state that grants the knack and satisfies `used`, and returns those states.
    pub(super) fn consume_states(&mut self, knack: Knack, used: impl Fn(&Entry) -> bool) -> Vec<&'a Entry> {
        let active_states = self.numbers.hero.states.keys().filter_map(|state| self.numbers.pack.get(state));
        let mut ended: Vec<_> = active_states.filter(|state| grants_knack(state, knack) && used(state)).collect();
        ended.retain(|state| self.switch_off(&state.reference()).is_ok());
        ended
    }

    /// Ends the states that end when the hero attacks or casts a spell, such as Invisibility. An upcast spell may have
    /// other targets too, so its concentration continues.
    pub(super) fn end_states_on_attack_or_spell(&mut self) {
        let active_states = self.numbers.hero.states.keys().filter_map(|state| self.numbers.pack.get(state));
        for state in active_states.filter(|state| grants_knack(state, Knack::EndsWithAttackOrSpell)) {
            let Some(ended) = self.hero.states.remove(&state.reference()) else { continue };
            self.consumption_label.get_or_insert(Label::SwitchedOff { state: state.name.clone() });
            if ended.concentrated && state.spell().is_some_and(|spell| spell.level == ended.level) {
                drop_concentration(&mut self.hero);
            }
        }
    }

    /// Removes a state. A condition with stages loses one stage instead, unless it is at the first.
    pub(super) fn remove_state_or_stage(&mut self, state: &EntryRef) {
        let has_stages =
            self.numbers.pack.get(state).and_then(Entry::state).is_some_and(|facts| facts.stages.is_some());
        match self.hero.states.get_mut(state) {
            Some(active) if has_stages && active.level > 1 => active.level -= 1,
            _ => drop(self.hero.states.remove(state)),
        }
    }

    pub(super) fn lower_condition_stages(&mut self) {
        self.sheet
            .states
            .iter()
            .filter(|state| state.stage.is_some())
            .for_each(|state| self.remove_state_or_stage(&state.entry.id));
    }

    pub(super) fn concentrate(&mut self, entry: &Entry, rounds_left: Option<u32>) {
        drop_concentration(&mut self.hero);
        self.ally_aid.concentration = Some(entry.reference());
        self.hero.concentration =
            Some(ActiveConcentration { on: entry.reference(), rounds_left, saves_due: Vec::new() });
    }

    /// Lets rounds pass. Any time at all ends the turn, and ends the fight too unless the caller sets the next round.
    pub(super) fn advance_durations(&mut self, rounds_passed: u32) {
        self.hero.turn = Default::default();
        let still_lasts = |rounds: &mut Option<u32>| {
            *rounds = rounds.map(|left| left.saturating_sub(rounds_passed));
            *rounds != Some(0)
        };
        self.hero.states.retain(|_, active| still_lasts(&mut active.rounds_left));
        self.hero.companions.retain_mut(|it| still_lasts(&mut it.rounds_left));
        if self.hero.concentration.as_mut().is_some_and(|concentration| !still_lasts(&mut concentration.rounds_left)) {
            drop_concentration(&mut self.hero);
        }
    }
}

pub(super) fn grants_knack(entry: &Entry, knack: Knack) -> bool {
    let grants =
        |effect: &Effect| matches!(&effect.kind, EffectKind::Trait { traits } if traits.contains(&Trait::Knack(knack)));
    entry.effects.iter().any(grants)
}

pub(super) fn drop_concentration(hero: &mut Hero) {
    hero.concentration = None;
    hero.states.retain(|_, active| !active.concentrated);
    hero.companions.retain(|it| !it.concentrated);
}

pub(super) fn spell_rounds(spell: &Entry, level: u8) -> Option<u32> {
    let facts = spell.spell()?;
    rounds(
        facts
            .longer
            .iter()
            .rfind(|(min_level, _)| *min_level <= level)
            .map_or(facts.duration, |(_, duration)| *duration),
    )
}

/// Converts a duration to rounds, or returns `None` if it has no set end. An instantaneous spell lasts until the next
/// turn, so that its effects can be used.
fn rounds(duration: Duration) -> Option<u32> {
    Some(match duration {
        Duration::Instant => 1,
        Duration::Rounds(rounds) => rounds.into(),
        Duration::Minutes(minutes) => u32::from(minutes) * 10,
        Duration::Hours(hours) => u32::from(hours) * ROUNDS_PER_HOUR,
        Duration::Days(days) => u32::from(days) * ROUNDS_PER_DAY,
        Duration::UntilDispelled | Duration::Special => return None,
    })
}
