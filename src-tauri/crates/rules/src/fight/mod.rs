//! The master's board: who is at the table, and the initiative order of a fight. Creatures and players with paper
//! sheets are run here. A seated hero is run on its own device, so a move only returns the instructions to send to it.

mod conditions;
mod difficulty;
mod fighter;
mod inflictions;
mod labels;
mod quick_actions;
mod roll_calls;
mod roster;
mod spoils;
mod strikes;
mod summary;
mod turns;

pub use conditions::ConditionTimer;
use conditions::SustainedCondition;
pub use difficulty::encounter_difficulty;
pub use fighter::{Fighter, StoredFighterKind};
pub use quick_actions::to_hero_action;
pub use roll_calls::{forced_result, stake_conditions, stake_effects};
use serde::{Deserialize, Serialize};
use spoils::StoredSpoils;
pub use strikes::{aim_strikes, hits, strikes_of_hero};
pub use summary::vitals;
use taverna_api::{
    Refusal, Result,
    action::{Action, Test},
    ids::{ActionId, FighterId, NoteId},
    live::{
        backstage::ChronicleEvent,
        board::{BoardMove, QuickAction},
        campaign::FeedEvent,
        strikes::{AttackResult, RollCall, SaveStake, Strike},
    },
    roll::Roll,
};
use taverna_content::EntryRef;
use uuid::Uuid;

use crate::{Hero, Pack, Roller, apply, hero::is_default};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Board {
    /// The round number. It is `None` outside a fight, and 0 while initiative is being rolled.
    pub round: Option<u32>,
    /// The group whose turn it is.
    pub turn: Option<u32>,
    /// The fighters in initiative order, with each group's members next to one another.
    pub fighters: Vec<Fighter>,
    #[serde(skip_serializing_if = "is_default")]
    pub fight: FightProgress,
    /// The strikes that wait for the master, the oldest first.
    #[serde(skip_serializing_if = "is_default")]
    pub strikes: Vec<Strike>,
    #[serde(skip_serializing_if = "is_default")]
    pub calls: Vec<RollCall>,
    #[serde(skip_serializing_if = "is_default")]
    pub timers: Vec<ConditionTimer>,
    #[serde(skip_serializing_if = "is_default")]
    sustained: Vec<SustainedCondition>,
    #[serde(skip_serializing_if = "is_default")]
    spoils: Option<StoredSpoils>,
}

/// What the board remembers until a fight ends.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct FightProgress {
    /// The id of the move that started the fight.
    pub id: Option<ActionId>,
    /// The fighters whose turn in this round has come. The next turn goes to the first of the others, so a change of
    /// order neither skips a turn nor repeats one.
    done: Vec<FighterId>,
    /// The fighters whose turn has begun and not ended.
    acting: Vec<FighterId>,
    /// The creatures that have taken a legendary action in this turn.
    acted_out_of_turn: Vec<FighterId>,
    /// The attacks that the master has discarded in this turn. One comes back if its player changes the roll.
    discarded: Vec<(ActionId, AttackResult)>,
    /// The defeated creatures that were removed from the board.
    removed: Vec<EntryRef>,
    notes: Vec<NoteId>,
}

/// An instruction that is sent to a seated hero's device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SeatInstruction {
    /// Apply one of the master's quick actions.
    Order(QuickAction),
    /// Roll a saving throw, and apply what depends on it.
    Save(SaveStake),
    /// Roll a test, on which nothing on the sheet depends.
    Check {
        call: ActionId,
        test: Test,
    },
    /// Take the master's result for a roll that is still due. With no result, the roll is no longer needed.
    Settle {
        call: ActionId,
        passed: Option<bool>,
    },
    Turn {
        round: u32,
    },
    TurnOver {
        round: u32,
    },
    EndFight,
}

impl SeatInstruction {
    /// Returns the roll call for which this asks a roll.
    pub fn asks_for(&self) -> Option<ActionId> {
        match self {
            Self::Check { call, .. } => Some(*call),
            Self::Save(stake) => stake.call,
            _ => None,
        }
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct MoveOutcome {
    pub instructions: Vec<(FighterId, SeatInstruction)>,
    pub events: Vec<BoardEvent>,
    /// The damage or the healing that the move's dice came to.
    pub amount: Option<i32>,
    pub chronicle: Option<ChronicleEvent>,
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
    id: ActionId,
    /// How many ids have been derived from `id`.
    derived_ids: u32,
}

impl Board {
    /// Plays a move. The ids of whatever it adds are derived from `id`. After an error the board may be
    /// partly changed, and must be discarded.
    pub fn play(
        &mut self,
        pack: &Pack,
        id: ActionId,
        board_move: &BoardMove,
        dice: &mut dyn Roller,
    ) -> Result<MoveOutcome> {
        let mut runner = MoveRunner { pack, board: self, dice, outcome: MoveOutcome::default(), id, derived_ids: 0 };
        runner.board.recall_past_turns();
        runner.play(board_move).map(|()| runner.outcome)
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

    /// Works like [`Self::has_turn`], but leaves out a fallen creature whose group fights on.
    pub fn is_up(&self, pack: &Pack, fighter: &Fighter) -> bool {
        let mut group = self.fighters.iter().filter(|it| it.group == fighter.group);
        self.has_turn(fighter) && (fighter.can_act(pack) || !group.any(|it| it.can_act(pack)))
    }

    fn position(&self, id: FighterId) -> Result<usize> {
        Ok(self.fighters.iter().position(|it| it.id == id).ok_or(Refusal::NoSuchFighter)?)
    }
}

impl MoveRunner<'_> {
    fn play(&mut self, board_move: &BoardMove) -> Result<()> {
        match *board_move {
            BoardMove::Order { ref targets, ref order } => self.give_order(targets, order)?,
            BoardMove::Heal { ref targets, ref amount } => self.heal(targets, amount)?,
            BoardMove::Blast { ref blast } => self.apply_group_damage(blast)?,
            BoardMove::Roll { ref expression } => drop(self.roll(expression)?),
            BoardMove::Act { fighter, ref action } => drop(self.use_stat_block(fighter, action)?),
            BoardMove::Attack { fighter, at, edge, ref targets, spends } => {
                if let Some(at) = spends {
                    self.use_stat_block(fighter, &Action::UseAbility { at, edge: None })?;
                }
                self.attack(fighter, at, edge, targets)?
            }
            BoardMove::ApplyStrike { strike, ref targets, half, magical, spares } => {
                self.apply_strike(strike, targets, half, magical, spares)?
            }
            BoardMove::DiscardStrike { strike } => self.board.discard_strike(strike)?,
            BoardMove::Settle { call, fighter, ruling } => self.settle(call, fighter, ruling)?,
            BoardMove::CloseCall { call } => self.close_call(call)?,
            BoardMove::DeathSave { fighter, face } => self.count_death_save(fighter, face)?,
            BoardMove::SplitExperience { ref targets, amount } => self.split_experience(targets, amount)?,
            BoardMove::CloseSpoils => self.board.spoils = None,
            BoardMove::SetLair { fighter, ref actions } => self.board.set_lair(fighter, actions)?,
            BoardMove::Remind { fighter, at, ref text } => self.board.fighter_mut(fighter)?.remind(at, text)?,
            BoardMove::Add { ref foes, ref name, hidden, grouped, ref lair, note } => {
                let first_new = self.board.fighters.len();
                self.add_creatures(foes, name, hidden, grouped)?;
                if let Some(actions) = lair {
                    let id = FighterId(self.new_id());
                    self.board.add_lair(id, actions)?;
                }
                self.bring_into_fight(first_new, note)?
            }
            BoardMove::SetCard { fighter, ref name, card } => self.board.set_card(fighter, name, card)?,
            BoardMove::Rename { fighter, ref name } => self.board.rename(fighter, name)?,
            BoardMove::Remove { fighter } => self.remove(fighter)?,
            BoardMove::Hide { fighter, hidden } => self.board.fighter_mut(fighter)?.hidden = hidden,
            BoardMove::SetInitiative { fighter, value } => self.board.set_initiative(fighter, value)?,
            BoardMove::Shift { fighter, later } => self.board.shift(fighter, later)?,
            BoardMove::Group { fighter, with } => self.board.group(fighter, with)?,
            BoardMove::Concentrate { fighter, on } => self.set_concentration(fighter, on)?,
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

    fn new_id(&mut self) -> Uuid {
        self.derived_ids += 1;
        Uuid::new_v5(&self.id.0, &self.derived_ids.to_be_bytes())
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
