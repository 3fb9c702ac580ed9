//! The master's board: who is at the table, and the order of a fight. Creatures and players on paper are played here.
//! A seated hero is played on its own device, so a move only says what to send it.

mod difficulty;
mod fighter;
mod orders;
mod roster;
mod turns;

pub use difficulty::weigh;
pub use fighter::{Fighter, Who, vitals};
pub use orders::{action_of, after_save};
use serde::{Deserialize, Serialize};
use taverna_api::{
    Refusal, Result,
    action::Action,
    ids::{ActionId, FighterId},
    live::{
        board::{BoardMove, Order, Stake},
        campaign::Happened,
    },
    roll::Roll,
};

use crate::{Hero, Pack, Roller, apply};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Board {
    /// Absent outside a fight, and 0 while initiative is rolled.
    pub round: Option<u32>,
    /// The group whose turn it is.
    pub turn: Option<u32>,
    /// In the order of initiative, with each group's members side by side.
    pub fighters: Vec<Fighter>,
}

/// What a seated hero is sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cue {
    Order(Order),
    Save(Stake),
    Turn { round: u32 },
    EndFight,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Played {
    pub cues: Vec<(FighterId, Cue)>,
    pub told: Vec<Told>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Told {
    /// Absent from the master's own roll.
    pub who: Option<FighterId>,
    pub what: Happened,
    /// It would give away what players may not know.
    pub secret: bool,
}

/// A move under way.
struct Playing<'a> {
    pack: &'a Pack,
    board: &'a mut Board,
    dice: &'a mut dyn Roller,
    played: Played,
}

impl Board {
    /// `id` names the creatures that it adds. After an error the board is not to be kept.
    pub fn play(&mut self, pack: &Pack, id: ActionId, it: &BoardMove, dice: &mut dyn Roller) -> Result<Played> {
        let mut playing = Playing { pack, board: self, dice, played: Played::default() };
        playing.play(id, it).map(|()| playing.played)
    }

    pub fn fighter(&self, id: FighterId) -> Result<&Fighter> {
        Ok(&self.fighters[self.position(id)?])
    }

    pub fn fighter_mut(&mut self, id: FighterId) -> Result<&mut Fighter> {
        let at = self.position(id)?;
        Ok(&mut self.fighters[at])
    }

    pub fn is_up(&self, fighter: &Fighter) -> bool {
        self.turn == Some(fighter.group) && !fighter.is_benched()
    }

    fn position(&self, id: FighterId) -> Result<usize> {
        Ok(self.fighters.iter().position(|it| it.id == id).ok_or(Refusal::NoSuchFighter)?)
    }
}

impl Playing<'_> {
    fn play(&mut self, id: ActionId, it: &BoardMove) -> Result<()> {
        match *it {
            BoardMove::Order { ref targets, ref order } => self.order(targets, order)?,
            BoardMove::Blast { ref blast } => self.blast(blast)?,
            BoardMove::Roll { ref expression } => drop(self.roll(expression)?),
            BoardMove::Act { fighter, ref action } => self.use_block(fighter, action)?,
            BoardMove::Add { ref foes, ref name, hidden, grouped } => self.add(id, foes, name, hidden, grouped)?,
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
            BoardMove::Next => self.next()?,
            BoardMove::End => self.end()?,
        }
        Ok(())
    }

    /// A creature or a card does it, and the table is told.
    fn act(&mut self, id: FighterId, action: &Action, secret: bool) -> Result<Vec<Roll>> {
        let fighter = self.board.fighter_mut(id)?;
        let (outcome, secret) = (fighter.act(self.pack, action, self.dice)?, secret || fighter.is_unseen());
        let (who, rolls) = (Some(id), outcome.rolls);
        if rolls.is_empty() {
            self.played.told.extend(outcome.label.map(|it| Told { who, what: Happened::Did(it), secret: true }));
        } else {
            self.played.told.push(Told { who, what: Happened::Rolled(rolls.clone()), secret });
        }
        Ok(rolls)
    }

    /// A plain number is not worth telling.
    fn roll(&mut self, expression: &str) -> Result<i32> {
        let action = Action::RollDice { expression: expression.to_owned() };
        let rolls = apply(self.pack, &Hero::default(), &action, self.dice)?.rolls;
        let total = rolls.first().map_or(0, |it| it.total);
        if rolls.iter().flat_map(|it| &it.parts).any(|it| !it.dice.is_empty()) {
            self.played.told.push(Told { who: None, what: Happened::Rolled(rolls), secret: false });
        }
        Ok(total)
    }
}
