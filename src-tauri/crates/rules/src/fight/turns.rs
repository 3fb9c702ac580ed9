//! The start of a fight, the passing of the turn, and the end.

use taverna_api::{
    Error, Refusal, Result,
    action::{Action, Test},
    content::Limit,
    ids::FighterId,
    live::board::Order,
};

use super::{Cue, Fighter, Playing, Who};

impl Playing<'_> {
    pub(super) fn start(&mut self) -> Result<()> {
        if self.board.round.replace(0).is_some() {
            return Err(Error::AlreadyOn);
        }
        self.board.fighters.iter_mut().for_each(|it| it.initiative = None);
        for id in self.those(|it| it.who == Who::Seat && !it.is_benched()) {
            // A sheet may still be counting the rounds of a fight of its own.
            self.played.cues.extend([(id, Cue::EndFight), (id, Cue::Order(Order::Ask { test: Test::Initiative }))]);
        }
        self.roll_for_creatures()
    }

    /// Once for each group that has no initiative.
    pub(super) fn roll_for_creatures(&mut self) -> Result<()> {
        for id in self.those(|it| it.creature().is_some()) {
            if self.board.fighter(id)?.initiative.is_none() {
                self.use_block(id, &Action::Roll { test: Test::Initiative, edge: None })?;
            }
        }
        Ok(())
    }

    /// It skips creatures at 0 hit points, and whoever sits out.
    pub(super) fn next(&mut self) -> Result<()> {
        let (board, pack) = (&*self.board, self.pack);
        let round = board.round.ok_or(Refusal::NoFight)?;
        let plays = |it: &Fighter| !(it.is_benched() || (it.creature().is_some() && it.is_down(pack)));
        let from = board.fighters.iter().rposition(|it| Some(it.group) == board.turn).map_or(0, |last| last + 1);
        let (round, group) = match board.fighters[from..].iter().find(|it| plays(it)) {
            Some(next) => (round.max(1), next.group),
            None => (
                round.saturating_add(1),
                board.fighters.iter().find(|it| plays(it)).ok_or(Refusal::NobodyToPlay)?.group,
            ),
        };
        (self.board.round, self.board.turn) = (Some(round), Some(group));
        self.those(|it| it.group == group && plays(it)).into_iter().try_for_each(|id| self.begin_turn(id, round))
    }

    pub(super) fn end(&mut self) -> Result<()> {
        self.board.round.take().ok_or(Refusal::NoFight)?;
        self.board.turn = None;
        self.board.fighters.retain(|it| it.creature().is_none());
        (0..).zip(&mut self.board.fighters).for_each(|(group, it)| (it.group, it.initiative) = (group, None));
        self.played.cues.extend(self.those(|it| it.who == Who::Seat).into_iter().map(|id| (id, Cue::EndFight)));
        Ok(())
    }

    /// Durations tick, legendary actions come back, and what recharges rolls for it.
    fn begin_turn(&mut self, id: FighterId, round: u32) -> Result<()> {
        let fighter = self.board.fighter_mut(id)?;
        if fighter.who == Who::Seat {
            self.played.cues.push((id, Cue::Turn { round }));
            return Ok(());
        }
        fighter.act(self.pack, &Action::NewTurn, self.dice)?;
        fighter.spend_legendary(i8::MIN)?;
        let abilities = (0..=u8::MAX).zip(fighter.facts(self.pack).into_iter().flat_map(|it| &it.abilities));
        let spent =
            abilities.filter(|(_, it)| matches!(it.limit, Some(Limit::Recharge(_))) && fighter.has_spent(&it.id));
        for at in spent.map(|(at, _)| at).collect::<Vec<_>>() {
            self.act(id, &Action::RegainAbility { at }, true)?;
        }
        Ok(())
    }

    fn those(&self, test: impl Fn(&Fighter) -> bool) -> Vec<FighterId> {
        self.board.fighters.iter().filter(|it| test(it)).map(|it| it.id).collect()
    }
}
