//! The rolls that a seated hero has been asked for, and what follows from each.

use serde::{Deserialize, Serialize};
use taverna_api::{
    Refusal, Result,
    action::{Aid, MAX_SMALL_COUNT, Test},
    ids::{ActionId, FighterId},
    live::{
        board::QuickAction,
        seat::RollRequest,
        strikes::{SaveStake, total_damage},
    },
    roll::{Roll, RollPurpose},
};
use taverna_content::stats::Skill;
use taverna_core::AccountTx;
use taverna_rules::fight::{SeatInstruction, forced_result, stake_conditions, stake_effects, to_hero_action};
use taverna_store::StoredHero;

use super::{GuestSeat, aid, master_messages::apply_remote_action, taking_back};
use crate::{
    messages::{MasterMessage, OutboxMessage, PlayerMessage},
    records::{QueuePolicy, Records},
};

const STABILIZING_DC: i32 = 10;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct PendingRoll {
    /// The id of the message that asked for it.
    id: ActionId,
    test: Test,
    stake: Option<SaveStake>,
    #[serde(default)]
    call: Option<ActionId>,
    /// The dying ally whom the player has chosen to stabilize.
    #[serde(default)]
    patient: Option<FighterId>,
    #[serde(default)]
    state: RollState,
}

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum RollState {
    #[default]
    Due,
    /// The player has left it to the master.
    Dismissed,
    /// The player has rolled. The roll is kept for as long as a power may still change it.
    Rolled(Option<Box<Roll>>),
    /// The master's message with this id has settled it.
    Settled(ActionId),
}

impl PendingRoll {
    pub fn new(id: ActionId, test: Test, call: Option<ActionId>, stake: Option<SaveStake>) -> Self {
        Self { id, test, stake, call, patient: None, state: RollState::Due }
    }

    pub fn is_initiative(&self) -> bool {
        self.test == Test::Initiative
    }

    fn is_open(&self) -> bool {
        matches!(self.state, RollState::Due | RollState::Dismissed)
    }

    /// Returns the message that asks for this roll again, if it is still open.
    pub fn into_message(self) -> Option<OutboxMessage<MasterMessage>> {
        let check = self.call.map(|call| SeatInstruction::Check { call, test: self.test });
        let plain =
            self.patient.is_none().then_some(SeatInstruction::Order(QuickAction::Ask { test: self.test, dc: None }));
        let instruction = self.stake.clone().map(SeatInstruction::Save).or(check).or(plain);
        let body = MasterMessage::Cue(instruction.filter(|_| self.is_open())?);
        Some(OutboxMessage { id: self.id, body, needs: Vec::new() })
    }

    fn passes(&self, roll: &Roll) -> Option<bool> {
        let dc = self.stake.as_ref().map(|it| it.save.dc).or(self.patient.map(|_| STABILIZING_DC));
        forced_result(roll).or(dc.map(|dc| roll.total >= dc))
    }
}

pub(super) fn views(account: &AccountTx, seat: &GuestSeat) -> Result<Vec<RollRequest>> {
    let pack = account.pack()?;
    let view = |PendingRoll { id, test, stake, patient, .. }: &PendingRoll| RollRequest {
        id: *id,
        test: *test,
        stake: stake.as_ref().map(|it| (total_damage(&it.damage()), it.save.dc)),
        condition: stake.as_ref().and_then(|it| stake_conditions(&pack, it)),
        patient: patient.and_then(|it| seat.name_of(it)),
    };
    // The master may have set the hero's initiative and begun without the roll.
    let has_place = seat.scene.round.is_some_and(|it| it > 0)
        && seat.scene.order.iter().any(|it| Some(it.id) == seat.scene.you && it.initiative.is_some());
    Ok(seat
        .asks
        .iter()
        .filter(|it| it.state == RollState::Due && !(has_place && it.is_initiative()))
        .map(view)
        .collect())
}

/// Adds a request. One that nothing waits for replaces an earlier one like it. A save against a condition that the
/// hero no longer has is passed without a roll.
pub(super) fn add(account: &AccountTx, seat: &mut GuestSeat, new: PendingRoll) -> Result<()> {
    if let Some((call, ends)) = new.call.zip(new.stake.as_ref().map(|it| &it.ends).filter(|it| !it.is_empty()))
        && account.hero(seat.hero)?.states.keys().all(|it| !ends.contains(&it.entry))
    {
        return seat.send(
            account,
            QueuePolicy::RefuseWhenFull,
            PlayerMessage::Rolled { call, total: None, forced: Some(true) },
        );
    }
    seat.asks.retain(|it| it.test != new.test || [it, &new].iter().any(|it| it.stake.is_some() || it.call.is_some()));
    seat.asks.push(new);
    if seat.asks.len() > MAX_SMALL_COUNT.into() {
        seat.asks.remove(seat.asks.iter().position(|it| !it.is_open()).unwrap_or(0));
    }
    Ok(())
}

pub(super) fn tend(seat: &mut GuestSeat, id: ActionId, ally: FighterId) -> Result<()> {
    seat.scene
        .order
        .iter()
        .find(|it| it.id == ally && it.dying && Some(ally) != seat.scene.you)
        .ok_or(Refusal::NotDying)?;
    seat.asks.retain(|it| it.patient.is_none());
    seat.asks.insert(
        0,
        PendingRoll { patient: Some(ally), ..PendingRoll::new(id, Test::Skill(Skill::Medicine), None, None) },
    );
    Ok(())
}

pub(super) fn dismiss(account: &AccountTx, seat: &mut GuestSeat, id: ActionId) -> Result<()> {
    let Some(ask) = seat.asks.iter_mut().find(|it| it.id == id && it.state == RollState::Due) else { return Ok(()) };
    ask.state = RollState::Dismissed;
    let Some(call) = ask.call else {
        seat.asks.retain(|it| it.id != id);
        return Ok(());
    };
    seat.send(account, QueuePolicy::AlwaysQueue, PlayerMessage::Dismissed { call })
}

/// Drops the save that followed the last hit, once a reaction has turned that hit into a miss.
pub(super) fn drop_save_after_hit(account: &AccountTx, seat: &mut GuestSeat) -> Result<()> {
    let follows_hit = |it: &mut PendingRoll| it.is_open() && it.stake.as_ref().is_some_and(|it| it.after_hit);
    let Some(call) = seat.asks.pop_if(follows_hit).and_then(|it| it.call) else { return Ok(()) };
    seat.send(account, QueuePolicy::AlwaysQueue, PlayerMessage::Rolled { call, total: None, forced: None })
}

/// Forgets the request that this message made, and reopens the one that it settled.
pub(super) fn recall(seat: &mut GuestSeat, message: ActionId) {
    seat.asks.retain(|it| it.id != message);
    seat.asks.iter_mut().filter(|it| it.state == RollState::Settled(message)).for_each(|it| it.state = RollState::Due);
}

/// Takes the master's result, unless the player has rolled meanwhile.
pub(super) fn settle(
    account: &AccountTx,
    stored: &mut StoredHero,
    message: ActionId,
    call: ActionId,
    passed: Option<bool>,
) -> Result<()> {
    let mut seat: GuestSeat = account.get(stored.id)?;
    let Some(ask) = seat.asks.iter_mut().find(|it| it.call == Some(call) && it.is_open()) else { return Ok(()) };
    ask.state = RollState::Settled(message);
    let stake = ask.stake.clone().zip(passed);
    account.put(&seat)?;
    stake.map_or(Ok(()), |(stake, passed)| apply_stake(account, stored, message, &stake, passed))
}

/// Answers the request that one of these rolls is for. If they have `amended` an earlier answer into another
/// result, what followed from the first is taken back.
pub(super) fn answer(
    account: &AccountTx,
    stored: &mut StoredHero,
    rolls: &[Roll],
    amended: Option<&Roll>,
) -> Result<()> {
    let mut seat: GuestSeat = account.get(stored.id)?;
    let awaited = amended.map_or(RollState::Due, |it| RollState::Rolled(Some(Box::new(it.clone()))));
    let answers = |ask: &PendingRoll, roll: &Roll| {
        roll.by.is_none() && roll.purpose == RollPurpose::Test(ask.test) && ask.state == awaited
    };
    let found = rolls.iter().find_map(|roll| Some((seat.asks.iter().position(|ask| answers(ask, roll))?, roll)));
    let Some((index, roll)) = found else { return Ok(()) };
    seat.asks
        .iter_mut()
        .filter(|it| matches!(it.state, RollState::Rolled(_)))
        .for_each(|it| it.state = RollState::Rolled(None));
    seat.asks[index].state = RollState::Rolled(Some(Box::new(roll.clone())));
    let ask = seat.asks[index].clone();
    seat.asks.retain(|it| it.state != RollState::Rolled(None));
    account.put(&seat)?;
    if let Some(call) = ask.call {
        seat.send(
            account,
            QueuePolicy::AlwaysQueue,
            PlayerMessage::Rolled { call, total: Some(roll.total), forced: forced_result(roll) },
        )?;
    }
    let Some(passed) = ask.passes(roll).filter(|it| amended.is_none_or(|before| ask.passes(before) != Some(*it)))
    else {
        return Ok(());
    };
    if let Some(patient) = ask.patient.filter(|_| passed) {
        aid::send(account, &seat, &[patient], Aid::Stabilize)?;
    }
    let Some(stake) = &ask.stake else { return Ok(()) };
    if amended.is_some() {
        taking_back::take_back(account, stored, ask.id)?;
    }
    apply_stake(account, stored, ask.id, stake, passed)
}

fn apply_stake(
    account: &AccountTx,
    stored: &mut StoredHero,
    message: ActionId,
    stake: &SaveStake,
    passed: bool,
) -> Result<()> {
    let mut actions = stake_effects(stake, passed).into_iter().filter_map(|it| to_hero_action(&it, message.0).ok()?);
    actions.try_for_each(|action| apply_remote_action(account, stored, message, None, action))
}
