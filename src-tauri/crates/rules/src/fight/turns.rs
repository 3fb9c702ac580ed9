//! Starts a fight, passes the turn, and ends the fight.

use taverna_api::{
    Error, Refusal, Result,
    action::{Action, Test},
    ids::FighterId,
    live::board::QuickAction,
};
use taverna_content::AbilityLimit;

use super::{Fighter, MoveRunner, SeatInstruction, StoredFighterKind};

impl MoveRunner<'_> {
    pub(super) fn start(&mut self) -> Result<()> {
        if self.board.round.replace(0).is_some() {
            return Err(Error::AlreadyOn);
        }
        self.board.fighters.iter_mut().for_each(|it| it.initiative = None);
        for id in self.ids_where(|it| it.who == StoredFighterKind::Seat && !it.is_sitting_out()) {
            // A player's sheet may still be counting the rounds of a fight that the player started.
            self.outcome.instructions.extend([
                (id, SeatInstruction::EndFight),
                (id, SeatInstruction::Order(QuickAction::Ask { test: Test::Initiative })),
            ]);
        }
        self.roll_creature_initiative()
    }

    /// Rolls once for each group of creatures that has no initiative yet.
    pub(super) fn roll_creature_initiative(&mut self) -> Result<()> {
        for id in self.ids_where(|it| it.creature().is_some()) {
            if self.board.fighter(id)?.initiative.is_none() {
                self.use_stat_block(id, &Action::Roll { test: Test::Initiative, edge: None })?;
            }
        }
        Ok(())
    }

    /// Passes the turn, skipping creatures at 0 hit points and party members who are sitting out.
    pub(super) fn next_turn(&mut self) -> Result<()> {
        let (board, pack) = (&*self.board, self.pack);
        let round = board.round.ok_or(Refusal::NoFight)?;
        let can_act = |it: &Fighter| !(it.is_sitting_out() || (it.creature().is_some() && it.is_down(pack)));
        let start = board.fighters.iter().rposition(|it| Some(it.group) == board.turn).map_or(0, |last| last + 1);
        let (round, group) = match board.fighters[start..].iter().find(|it| can_act(it)) {
            Some(next) => (round.max(1), next.group),
            None => (
                round.saturating_add(1),
                board.fighters.iter().find(|it| can_act(it)).ok_or(Refusal::NobodyToPlay)?.group,
            ),
        };
        (self.board.round, self.board.turn) = (Some(round), Some(group));
        self.ids_where(|it| it.group == group && can_act(it)).into_iter().try_for_each(|id| self.begin_turn(id, round))
    }

    pub(super) fn end(&mut self) -> Result<()> {
        self.board.round.take().ok_or(Refusal::NoFight)?;
        self.board.turn = None;
        self.board.fighters.retain(|it| it.creature().is_none());
        (0..).zip(&mut self.board.fighters).for_each(|(group, it)| (it.group, it.initiative) = (group, None));
        self.outcome.instructions.extend(
            self.ids_where(|it| it.who == StoredFighterKind::Seat)
                .into_iter()
                .map(|id| (id, SeatInstruction::EndFight)),
        );
        Ok(())
    }

    /// Counts durations down, restores legendary actions, and rolls to recharge spent abilities.
    fn begin_turn(&mut self, id: FighterId, round: u32) -> Result<()> {
        let fighter = self.board.fighter_mut(id)?;
        if fighter.who == StoredFighterKind::Seat {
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
