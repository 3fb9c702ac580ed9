//! The master's board: who is at the table, and the initiative order of a fight. Creatures and players with paper
//! sheets are run here. A seated hero is run on its own device, so a move only returns the instructions to send to it.

mod difficulty;
mod fighter;
mod quick_actions;
mod roster;
mod turns;

pub use difficulty::encounter_difficulty;
pub use fighter::{Fighter, StoredFighterKind, vitals};
pub use quick_actions::{damage_after_save, to_hero_action};
use serde::{Deserialize, Serialize};
use taverna_api::{
    Refusal, Result,
    action::Action,
    ids::{ActionId, FighterId},
    live::{
        board::{BoardMove, PendingDamage, QuickAction},
        campaign::FeedEvent,
    },
    roll::Roll,
};

use crate::{Hero, Pack, Roller, apply};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Board {
    /// The round number. It is `None` outside a fight, and 0 while initiative is being rolled.
    pub round: Option<u32>,
    /// The group whose turn it is.
    pub turn: Option<u32>,
    /// The fighters in initiative order, with each group's members next to one another.
    pub fighters: Vec<Fighter>,
}

/// An instruction that is sent to a seated hero's device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SeatInstruction {
    /// Apply one of the master's quick actions.
    Order(QuickAction),
    /// Roll a saving throw against this damage.
    Save(PendingDamage),
    Turn {
        round: u32,
    },
    EndFight,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct MoveOutcome {
    pub instructions: Vec<(FighterId, SeatInstruction)>,
    pub events: Vec<BoardEvent>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct BoardEvent {
    /// The fighter who acted. This is `None` for the master's own roll.
    pub fighter: Option<FighterId>,
    pub happened: FeedEvent,
    /// Whether the event is kept from the players, because it would reveal something that they may not know.
    pub secret: bool,
}

/// Runs one move on a board, and collects its outcome.
struct MoveRunner<'a> {
    pack: &'a Pack,
    board: &'a mut Board,
    dice: &'a mut dyn Roller,
    outcome: MoveOutcome,
}

impl Board {
    /// Plays a move. The ids of any creatures that it adds are derived from `id`. After an error the board may be
    /// partly changed, and must be discarded.
    pub fn play(
        &mut self,
        pack: &Pack,
        id: ActionId,
        board_move: &BoardMove,
        dice: &mut dyn Roller,
    ) -> Result<MoveOutcome> {
        let mut runner = MoveRunner { pack, board: self, dice, outcome: MoveOutcome::default() };
        runner.play(id, board_move).map(|()| runner.outcome)
    }

    pub fn fighter(&self, id: FighterId) -> Result<&Fighter> {
        Ok(&self.fighters[self.position(id)?])
    }

    pub fn fighter_mut(&mut self, id: FighterId) -> Result<&mut Fighter> {
        let at = self.position(id)?;
        Ok(&mut self.fighters[at])
    }

    pub fn has_turn(&self, fighter: &Fighter) -> bool {
        self.turn == Some(fighter.group) && !fighter.is_sitting_out()
    }

    fn position(&self, id: FighterId) -> Result<usize> {
        Ok(self.fighters.iter().position(|it| it.id == id).ok_or(Refusal::NoSuchFighter)?)
    }
}

impl MoveRunner<'_> {
    fn play(&mut self, id: ActionId, board_move: &BoardMove) -> Result<()> {
        match *board_move {
            BoardMove::Order { ref targets, ref order } => self.apply_quick_action(targets, order)?,
            BoardMove::Blast { ref blast } => self.apply_group_damage(blast)?,
            BoardMove::Roll { ref expression } => drop(self.roll(expression)?),
            BoardMove::Act { fighter, ref action } => self.use_stat_block(fighter, action)?,
            BoardMove::Add { ref foes, ref name, hidden, grouped } => {
                self.add_creatures(id, foes, name, hidden, grouped)?
            }
            BoardMove::SetCard { fighter, ref name, card } => self.board.set_card(fighter, name, card)?,
            BoardMove::Rename { fighter, ref name } => self.board.rename(fighter, name)?,
            BoardMove::Remove { fighter } => self.remove(fighter)?,
            BoardMove::Hide { fighter, hidden } => self.board.fighter_mut(fighter)?.hidden = hidden,
            BoardMove::SetInitiative { fighter, value } => self.board.set_initiative(fighter, value)?,
            BoardMove::Shift { fighter, later } => self.board.shift(fighter, later)?,
            BoardMove::Group { fighter, with } => self.board.group(fighter, with)?,
            BoardMove::Concentrate { fighter, on } => self.board.fighter_mut(fighter)?.concentrate(on),
            BoardMove::KeepConcentration { fighter } => self.keep_concentration(fighter)?,
            BoardMove::SpendSlot { fighter, level, back } => {
                self.board.fighter_mut(fighter)?.spend_slot(self.pack, level, back)?;
            }
            BoardMove::SpendLegendary { fighter, back } => {
                self.board.fighter_mut(fighter)?.spend_legendary(if back { -1 } else { 1 })?;
            }
            BoardMove::Start => self.start()?,
            BoardMove::Next => self.next_turn()?,
            BoardMove::End => self.end()?,
        }
        Ok(())
    }

    /// Applies the action to a creature or a paper player, and records an event for the table.
    fn act(&mut self, id: FighterId, action: &Action, secret: bool) -> Result<Vec<Roll>> {
        let fighter = self.board.fighter_mut(id)?;
        let (outcome, secret) = (fighter.act(self.pack, action, self.dice)?, secret || fighter.is_hidden_creature());
        let (actor, rolls) = (Some(id), outcome.rolls);
        if rolls.is_empty() {
            self.outcome.events.extend(outcome.label.map(|it| BoardEvent {
                fighter: actor,
                happened: FeedEvent::Did(it),
                secret: true,
            }));
        } else {
            self.outcome.events.push(BoardEvent { fighter: actor, happened: FeedEvent::Rolled(rolls.clone()), secret });
        }
        Ok(rolls)
    }

    /// Rolls the master's expression and returns its total. An expression without dice records no event.
    fn roll(&mut self, expression: &str) -> Result<i32> {
        let action = Action::RollDice { expression: expression.to_owned() };
        let rolls = apply(self.pack, &Hero::default(), &action, self.dice)?.rolls;
        let total = rolls.first().map_or(0, |it| it.total);
        if rolls.iter().flat_map(|it| &it.parts).any(|it| !it.dice.is_empty()) {
            self.outcome.events.push(BoardEvent { fighter: None, happened: FeedEvent::Rolled(rolls), secret: false });
        }
        Ok(total)
    }
}
