//! Starting and ending the instances of states, conditions and spells, and concentration.

use taverna_api::{
    Error, Refusal, Result,
    history::{Label, StepKind},
    ids::ItemId,
};
use taverna_content::{Effect, EffectKind, Entry, EntryKind, EntryRef, Knack, Recovery, SpellRange};

use super::{
    ActionRunner,
    durations::{rounds, spell_rounds},
    label_with_subject,
};
use crate::{
    derive::{
        build::{OwnedItem, Provenance},
        numbers::{AttackContext, EvalContext},
    },
    hero::{ActiveConcentration, ActiveState, InstanceId},
};

/// The most instances that one entry can have. A further one replaces the least potent.
const MAX_INSTANCES: usize = 9;

impl ActionRunner<'_, '_> {
    pub(super) fn switch_on(
        &mut self,
        state: &EntryRef,
        level: Option<u8>,
        modifier: Option<i8>,
        weapon: Option<ItemId>,
    ) -> Result<Label> {
        let entry = self.entry(state)?;
        let (level, is_new) = (level.unwrap_or(0), self.is_between_turns(entry));
        self.add_state(entry, ActiveState { level, modifier, is_new, ..ActiveState::default() }, weapon)?;
        Ok(label_with_subject(StepKind::SwitchOn, &entry.name))
    }

    /// Returns whether an entry that someone else causes now must not react to the end of this turn.
    pub(super) fn is_between_turns(&self, entry: &Entry) -> bool {
        self.hero.turn.round > 0 && entry.kind() != EntryKind::Condition
    }

    pub(super) fn switch_off(&mut self, state: &EntryRef) -> Result<Label> {
        self.hero.most_potent(state).ok_or(Error::NotOnSheet)?;
        if self.hero.instances_of(state).any(|(_, active)| active.concentrated) {
            self.hero.drop_concentration();
        } else {
            self.hero.states.retain(|id, _| id.entry != *state);
        }
        Ok(Label::SwitchedOff { state: self.entry(state)?.name.clone() })
    }

    pub(super) fn switch_off_instance(&mut self, id: &InstanceId) -> Result<Label> {
        self.hero.states.get(id).ok_or(Error::NotOnSheet)?;
        self.end_instance(id);
        Ok(Label::SwitchedOff { state: self.entry(&id.entry)?.name.clone() })
    }

    /// Ends an instance, and the hero's concentration on it.
    pub(super) fn end_instance(&mut self, id: &InstanceId) {
        if self.hero.states.remove(id).is_some_and(|ended| ended.concentrated) {
            self.hero.drop_concentration();
        }
    }

    /// Ends an instance for the hero alone. The concentration goes on if the spell has other targets, or may have.
    pub(super) fn end_instance_here(&mut self, id: &InstanceId) {
        let Some(ended) = self.hero.states.remove(id).filter(|it| it.concentrated) else { return };
        let spell = self.numbers.pack.get(&id.entry).and_then(Entry::spell);
        let is_upcast_on_targets =
            spell.is_some_and(|it| ended.level > it.level && it.range != SpellRange::Caster && !it.on_caster);
        let mut others = self.hero.on_allies.values().map(|it| &it.active).chain(self.hero.states.values());
        let fills_an_area = spell.is_some_and(|it| it.area.is_some() && it.range != SpellRange::Caster);
        if !is_upcast_on_targets && !fills_an_area && !others.any(|it| it.concentrated) {
            self.hero.drop_concentration();
        }
    }

    pub(super) fn end_concentration(&mut self) -> Label {
        self.hero.drop_concentration();
        Label::did(StepKind::EndConcentration, self.sheet.magic.concentration.as_ref().map(|it| it.on.name.clone()))
    }

    /// Starts an instance, and fills in the level and duration that `active` leaves unset. A condition with stages
    /// gains one stage, unless `active` specifies the stage.
    pub(super) fn add_state(
        &mut self,
        entry: &Entry,
        mut active: ActiveState,
        weapon: Option<ItemId>,
    ) -> Result<InstanceId> {
        if entry.grants_knack(Knack::OnOneWeapon) {
            active.item = Some(self.weapon_for(entry, weapon).ok_or(Refusal::NoWeapon)?);
        }
        let state = entry.reference();
        if self.sheet.immune_to.iter().any(|condition| condition.id == state) {
            return Err(Refusal::Immune.into());
        }
        let default_rounds = match (entry.spell(), entry.state()) {
            (Some(spell), _) => {
                active.level = active.level.max(spell.level).min(9);
                spell_rounds(entry, active.level)
            }
            (_, Some(facts)) => {
                if let Some(stages) = facts.stages {
                    let next = self.hero.most_potent(&state).map_or(1, |(_, current)| current.level.saturating_add(1));
                    active.level = if active.level == 0 { next } else { active.level }.min(stages);
                }
                let default_rounds = facts.duration.and_then(rounds);
                if facts.concentration && !active.concentrated && active.ally.is_none() {
                    self.concentrate(entry, active.rounds_left.or(default_rounds));
                    active.concentrated = true;
                }
                default_rounds
            }
            _ => return Err(Error::NotOffered),
        };
        active.rounds_left = active.rounds_left.or(default_rounds);
        let id = self.renewed_instance(entry, &active).unwrap_or_else(|| self.new_instance_id(&state));
        self.hero.states.insert(id.clone(), active);
        self.progress.started.push(id.clone());
        // A pool that nothing recharges, such as a spell's duplicates, is full each time that its state starts.
        for effect in &entry.effects {
            if let EffectKind::Resource { id, recovery: Recovery::Never, .. } = &effect.kind {
                self.hero.spent.remove(id);
            }
        }
        Ok(id)
    }

    /// Returns the instance that a new one takes the place of. Each casting of a spell is an instance of its own, and
    /// so is each bout of a condition that has an end of its own.
    fn renewed_instance(&self, entry: &Entry, new: &ActiveState) -> Option<InstanceId> {
        let has_stages = entry.state().is_some_and(|it| it.stages.is_some());
        let is_renewed = |old: &ActiveState| match entry.kind() {
            _ if has_stages => true,
            _ if old.ally.is_some() || new.ally.is_some() => old.ally == new.ally,
            EntryKind::State => old.concentrated == new.concentrated && old.level <= new.level,
            EntryKind::Condition => old == new,
            _ => false,
        };
        let instances: Vec<_> = self.hero.instances_of(&entry.reference()).collect();
        let weakest = instances.iter().min_by_key(|(_, it)| (it.concentrated, it.potency()));
        let replaced =
            instances.iter().find(|(_, old)| is_renewed(old)).or(weakest.filter(|_| instances.len() >= MAX_INSTANCES));
        replaced.map(|(id, _)| (*id).clone())
    }

    /// Returns an id that no instance has, nor had as this phase began, so that an ending is not hidden by a start.
    fn new_instance_id(&self, entry: &EntryRef) -> InstanceId {
        let mut id = InstanceId::from(entry.clone());
        while self.hero.states.contains_key(&id) || self.numbers.hero.states.contains_key(&id) {
            id.number += 1;
        }
        id
    }

    fn weapon_for(&self, state: &Entry, chosen: Option<ItemId>) -> Option<ItemId> {
        let fits = |owned: &OwnedItem| {
            let attack = AttackContext::for_weapon(*owned);
            let context = EvalContext { attack: Some(&attack), ..EvalContext::default() };
            let mut effects = state.effects.iter().filter(|it| !matches!(it.kind, EffectKind::Trigger(_)));
            effects.all(|effect| self.numbers.conditions_hold(&effect.when, Provenance::default(), &context))
        };
        let in_hand = self.numbers.equipped().filter(|owned| owned.base_facts.weapon.is_some() && owned.is_in_effect());
        in_hand.filter(|owned| chosen.is_none_or(|id| id == owned.id)).find(fits).map(|owned| owned.id)
    }

    /// Ends every instance of a state. A condition with stages loses one stage instead, unless it is at the first. Any
    /// other condition also ends the spells and states that impose it.
    pub(super) fn remove_state_or_stage(&mut self, state: &EntryRef) {
        let pack = self.numbers.pack;
        if pack.get(state).and_then(Entry::state).is_some_and(|facts| facts.stages.is_some()) {
            self.hero.states.retain(|id, active| {
                active.level = active.level.saturating_sub((id.entry == *state).into());
                id.entry != *state || active.level > 0
            });
            return;
        }
        let grants = |it: &Effect| matches!(&it.kind, EffectKind::Grant { entries } if entries.contains(state));
        let imposes = |other: &EntryRef| {
            other.kind != EntryKind::Condition && pack.get(other).is_some_and(|it| it.effects.iter().any(grants))
        };
        let ended: Vec<_> =
            self.hero.states.keys().filter(|id| id.entry == *state || imposes(&id.entry)).cloned().collect();
        ended.iter().for_each(|id| self.end_instance_here(id));
    }

    pub(super) fn lower_condition_stages(&mut self) {
        let staged = self.sheet.states.iter().filter(|state| state.stage.is_some());
        staged.for_each(|state| self.remove_state_or_stage(&state.entry.id));
    }

    pub(super) fn concentrate(&mut self, entry: &Entry, rounds_left: Option<u32>) {
        self.hero.drop_concentration();
        let anyway = self.progress.anyway && self.numbers.has_knack(Knack::NoSpells);
        self.hero.concentration =
            Some(ActiveConcentration { on: entry.reference(), rounds_left, saves_due: Vec::new(), anyway });
    }
}
