//! Starts a fight, passes the turn, and ends the fight.

use taverna_api::{
    Error, Refusal, Result,
    action::{Action, Test},
    ids::{FighterId, NoteId},
    live::{
        board::QuickAction,
        turns::{Reminder, TurnMoment},
    },
};
use taverna_content::{AbilityLimit, language::Localized};

use super::{Board, FightProgress, Fighter, MoveRunner, SeatInstruction, StoredFighterKind};
use crate::{Pack, ability_text};

impl Board {
    /// Lists what the traits of whoever is up do in their turn, and the master's own reminders.
    pub fn reminders(&self, pack: &Pack) -> Vec<Reminder> {
        let mut reminders = Vec::new();
        for it in self.fighters.iter().filter(|it| self.is_up(pack, it)) {
            let traits = it.facts(pack).into_iter().flat_map(|facts| &facts.abilities).filter_map(|ability| {
                Some((ability_text::own_turn_moment(ability)?, Some(ability.name.clone()), ability.text.clone()))
            });
            let written = it.reminders.iter().map(|(at, text)| (*at, None, Localized::same(text)));
            reminders.extend(traits.chain(written).map(|(at, name, text)| Reminder { fighter: it.id, at, name, text }));
        }
        reminders.sort_by_key(|it| it.at == TurnMoment::End);
        reminders
    }

    /// Returns whether a creature may take a legendary action, which it can once as each other fighter's turn ends.
    pub fn offers_legendary(&self, pack: &Pack, fighter: &Fighter) -> bool {
        let is_others_turn =
            self.fighters.iter().any(|it| self.has_turn(it) && !it.is_lair()) && !self.has_turn(fighter);
        is_others_turn
            && !self.fight.acted_out_of_turn.contains(&fighter.id)
            && fighter.legendary_actions(pack).is_some_and(|(left, _)| left > 0)
            && fighter.can_act(pack)
    }

    /// Works out who has had a turn from the order alone, for a board that was stored without that list.
    pub(super) fn recall_past_turns(&mut self) {
        if let Some(last) = self.last_of_turn().filter(|_| self.fight.done.is_empty()) {
            self.fight.done = self.fighters[..=last].iter().map(|it| it.id).collect();
        }
    }

    fn last_of_turn(&self) -> Option<usize> {
        self.fighters.iter().rposition(|it| Some(it.group) == self.turn)
    }
}

impl MoveRunner<'_> {
    pub(super) fn start(&mut self) -> Result<()> {
        if self.board.round.replace(0).is_some() {
            return Err(Error::AlreadyOn);
        }
        self.board.fight.id = Some(self.id);
        self.board.fighters.iter_mut().for_each(|it| it.initiative = None);
        for id in self.ids_where(|it| it.who == StoredFighterKind::Seat && !it.is_sitting_out()) {
            // A player's sheet may still be counting the rounds of a fight that the player started.
            self.outcome.instructions.extend([
                (id, SeatInstruction::EndFight),
                (id, SeatInstruction::Order(QuickAction::Ask { test: Test::Initiative, dc: None })),
            ]);
        }
        self.roll_creature_initiative()
    }

    /// Gives the newcomers, from the index `first_new` on, their initiative. One whose place has passed waits a round.
    pub(super) fn bring_into_fight(&mut self, first_new: usize, note: Option<NoteId>) -> Result<()> {
        let notes = &mut self.board.fight.notes;
        notes.extend(note.filter(|it| !notes.contains(it)));
        if self.board.round.is_none() {
            return Ok(());
        }
        let newcomers = Vec::from_iter(self.board.fighters[first_new..].iter().map(|it| it.id));
        self.roll_creature_initiative()?;
        let passed = self.board.fighters[..self.board.last_of_turn().unwrap_or(0)].iter().map(|it| it.id);
        self.board.fight.done.extend(passed.filter(|id| newcomers.contains(id)));
        Ok(())
    }

    /// Rolls once for each group of creatures that has no initiative yet. A lair rolls nothing.
    fn roll_creature_initiative(&mut self) -> Result<()> {
        for id in self.ids_where(|it| it.creature().is_some()) {
            if self.board.fighter(id)?.initiative.is_none() {
                self.use_stat_block(id, &Action::Roll { test: Test::Initiative, edge: None })?;
            }
        }
        self.board.place_lairs()
    }

    /// Passes the turn, skipping creatures at 0 hit points and party members who are sitting out.
    pub(super) fn next_turn(&mut self) -> Result<()> {
        let (mut round, pack) = (self.board.round.ok_or(Refusal::NoFight)?, self.pack);
        self.board.forget_settled_rolls();
        self.board.fight.acted_out_of_turn.clear();
        self.board.fight.discarded.clear();
        for id in std::mem::take(&mut self.board.fight.acting) {
            self.end_turn(id, round)?;
        }
        self.end_conditions_of_the_absent()?;
        if !self.board.fighters.iter().any(|it| it.can_act(pack)) {
            return Err(Refusal::NobodyToPlay.into());
        }
        let group = loop {
            let Board { fighters, fight, .. } = &mut *self.board;
            match fighters.iter().find(|it| !fight.done.contains(&it.id)) {
                Some(next) if next.can_act(pack) => break next.group,
                Some(&Fighter { id, .. }) => {
                    fight.done.push(id);
                    [TurnMoment::Start, TurnMoment::End]
                        .into_iter()
                        .try_for_each(|at| self.end_conditions_at(id, at))?;
                }
                None => (round, fight.done) = (round.saturating_add(1), Vec::new()),
            }
        };
        (self.board.round, self.board.turn) = (Some(round.max(1)), Some(group));
        for id in self.ids_where(|it| it.group == group && it.can_act(pack) && !self.board.fight.done.contains(&it.id))
        {
            self.board.fight.done.push(id);
            self.board.fight.acting.push(id);
            self.begin_turn(id, round.max(1))?;
        }
        Ok(())
    }

    pub(super) fn end(&mut self) -> Result<()> {
        let rounds = self.board.round.take().ok_or(Refusal::NoFight)?;
        self.count_spoils(rounds);
        self.end_turn_conditions()?;
        (self.board.turn, self.board.fight, self.board.strikes) = (None, FightProgress::default(), Vec::new());
        self.board.fighters.retain(Fighter::is_in_party);
        self.board.forget_settled_rolls();
        for (group, fighter) in (0..).zip(&mut self.board.fighters) {
            (fighter.group, fighter.initiative) = (group, None);
            match fighter.who {
                StoredFighterKind::Seat => self.outcome.instructions.push((fighter.id, SeatInstruction::EndFight)),
                _ => drop(fighter.act(self.pack, &Action::EndFight, self.dice)?),
            }
        }
        Ok(())
    }

    /// The fighter may have left the board in its turn.
    fn end_turn(&mut self, id: FighterId, round: u32) -> Result<()> {
        let Ok(fighter) = self.board.fighter_mut(id) else { return Ok(()) };
        match fighter.who {
            StoredFighterKind::Seat => self.outcome.instructions.push((id, SeatInstruction::TurnOver { round })),
            StoredFighterKind::Lair(_) => {}
            _ => drop(fighter.act(self.pack, &Action::EndTurn, self.dice)?),
        }
        self.end_conditions_at(id, TurnMoment::End)?;
        self.ask_saves_against_conditions(id)
    }

    /// Counts durations down, restores legendary actions, and rolls to recharge spent abilities.
    fn begin_turn(&mut self, id: FighterId, round: u32) -> Result<()> {
        self.end_conditions_at(id, TurnMoment::Start)?;
        let fighter = self.board.fighter_mut(id)?;
        if fighter.is_lair() {
            return Ok(());
        } else if fighter.who == StoredFighterKind::Seat {
            self.outcome.instructions.push((id, SeatInstruction::Turn { round }));
            return Ok(());
        }
        fighter.act(self.pack, &Action::NewTurn, self.dice)?;
        fighter.spend_legendary(i8::MIN)?;
        let abilities = (0..=u8::MAX).zip(fighter.facts(self.pack).into_iter().flat_map(|it| &it.abilities));
        let spent = abilities
            .filter(|(_, it)| matches!(it.limit, Some(AbilityLimit::Recharge(_))) && fighter.has_spent(&it.id));
        for at in spent.map(|(at, _)| at).collect::<Vec<_>>() {
            self.act(id, &Action::RegainAbility { at }, true)?;
        }
        Ok(())
    }

    fn ids_where(&self, predicate: impl Fn(&Fighter) -> bool) -> Vec<FighterId> {
        self.board.fighters.iter().filter(|it| predicate(it)).map(|it| it.id).collect()
    }
}
