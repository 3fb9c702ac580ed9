//! The seats whose hero is played on the master's own device: hosted heroes, and the copies that stand in for absent
//! players. Each is an ordinary seat on both sides, whose messages are handed over here instead of being sent.

use taverna_api::{
    Error, Event, Refusal, Result,
    ids::{CampaignId, FighterId, HeroId},
    live::{board::QuickAction, campaign::MAX_SEATS, strikes::AnswerState},
};
use taverna_core::{AccountTx, documents};
use taverna_rules::fight::SeatInstruction;
use uuid::Uuid;

use super::{
    Campaign, SeatRecord, SeatedHero, admission, browsers, forecast, held_offers, player_messages, scene::Scenes, stash,
};
use crate::{
    guest::local::{self, LocalSeat},
    homebrew,
    messages::{HeroSnapshot, MasterMessage, OutboxMessage, PlayerMessage, ReceiveError, ReceiveResult},
    records::{Records, derive_id},
    state::LiveState,
};

pub(super) fn host(account: &AccountTx, campaign: &mut Campaign, hero: HeroId) -> Result<()> {
    let snapshot = HeroSnapshot::capture(account, hero)?;
    if campaign.hosted_seat(hero).is_some() {
        return Ok(());
    } else if !local::is_free(account, hero, campaign.id)? {
        return Err(Refusal::AlreadySeated.into());
    } else if campaign.seats().count() >= MAX_SEATS {
        return Err(Refusal::TableFull.into());
    }
    // The id is the same on each of the master's devices, unless a player has taken that seat home.
    let mut id = FighterId(derive_id(campaign.id.0, hero.0).0);
    while campaign.chairs.iter().any(|it| it.id == id && it.device.is_some()) {
        id = FighterId(derive_id(id.0, "again").0);
    }
    campaign.chairs.retain(|it| it.id != id);
    campaign.chairs.push(SeatRecord::new(id, None, hero, snapshot.hero.name.clone()));
    let seated = Vec::from_iter(campaign.seats().map(|it| it.hero));
    let hosted = &mut campaign.extras.hosted;
    hosted.extend((!hosted.contains(&hero)).then_some(hero));
    if hosted.len() > MAX_SEATS {
        hosted.retain(|it| seated.contains(it));
    }
    local::sit(account, hero, LocalSeat { campaign: campaign.id, stands_in: None, browser: None })?;
    stash::resend_open_gifts(account, campaign.id, id)?;
    or_log(player_messages::apply_update(account, campaign, id, snapshot, Vec::new())).map(drop)
}

/// Takes a hosted hero from its table, as its sheet asks.
pub(crate) fn stop_hosting(account: &AccountTx, campaign: CampaignId, hero: HeroId) -> Result<()> {
    let Some(mut campaign) = account.find::<Campaign>(campaign)? else { return Ok(()) };
    campaign.extras.hosted.retain(|it| *it != hero);
    let seats = Vec::from_iter(campaign.seats().filter(|it| it.stand_in == Some(hero)).map(|it| it.id));
    seats.into_iter().try_for_each(|id| end_stand_in(account, &mut campaign, id).map(drop))?;
    campaign.save(account)
}

pub(super) fn start_stand_in(
    state: &LiveState,
    account: &AccountTx,
    campaign: &mut Campaign,
    id: FighterId,
) -> Result<()> {
    let seat = campaign.seat(id)?;
    if seat.stand_in.is_some() {
        return Ok(());
    } else if !seat.allows_stand_in || state.is_seat_connected(id) {
        return Err(Refusal::NoStandIn.into());
    }
    let (snapshot, copy) =
        (forecast::expected_snapshot(account, id)?.ok_or(Error::NotOffered)?, HeroId(Uuid::new_v4()));
    homebrew::store_missing(account, &snapshot.homebrew)?;
    account.tx.add_hero(account.owner, copy, &documents::write(&snapshot.hero)?, account.core.new_peer_log_entry())?;
    account.notify(Event::HeroChanged { hero: copy, revision: 1 });
    local::sit(account, copy, LocalSeat::standing_in(campaign.id, id, seat.hero, snapshot.hero))?;
    campaign.chairs.iter_mut().filter(|it| it.id == id).for_each(|it| it.stand_in = Some(copy));
    // The rolls that the player has not been asked for yet are now the stand-in's to make.
    let outbox = campaign.seat(id)?.outbox();
    for message in account.outbox::<MasterMessage>(id.0)?.iter().filter(|it| campaign.still_asks(id, &it.body)) {
        account.requeue(outbox, message)?;
        account.remove_delivered(id.0, &[message.id])?;
    }
    Ok(())
}

/// Hands whatever is still open to the player's own device, and puts the copy in the bin. Returns whether there was one.
pub(super) fn end_stand_in(account: &AccountTx, campaign: &mut Campaign, id: FighterId) -> Result<bool> {
    let Some((copy, outbox)) = campaign.seat(id).ok().and_then(|it| Some((it.stand_in?, it.outbox()))) else {
        return Ok(false);
    };
    let last_messages = account.drain_outbox::<PlayerMessage>(copy.0)?;
    let last_known = account.find::<SeatedHero>(id)?.map(|it| it.likeness);
    if let Some(snapshot) = HeroSnapshot::capture(account, copy).ok().or(last_known) {
        or_log(player_messages::apply_update(account, campaign, id, snapshot, last_messages))?;
    }
    let unanswered = local::stand_up(account, copy)?;
    let undelivered: Vec<OutboxMessage<MasterMessage>> = account.drain_outbox(outbox)?;
    unanswered.iter().chain(&undelivered).try_for_each(|message| account.requeue(id.0, message))?;
    campaign.chairs.iter_mut().filter(|it| it.id == id).for_each(|it| it.stand_in = None);
    if account.tx.owner_of(copy)? == Some(account.owner) {
        let revision = account.tx.set_deleted(account.owner, copy, Some(account.core.now()))?;
        account.notify(Event::HeroChanged { hero: copy, revision });
    }
    Ok(true)
}

impl Campaign {
    /// Returns whether the message asks the seat for a roll that the board is still waiting for.
    fn still_asks(&self, seat: FighterId, message: &MasterMessage) -> bool {
        match message {
            MasterMessage::Cue(SeatInstruction::Order(QuickAction::Ask { .. })) => {
                self.board.round.is_some() && self.board.fighter(seat).is_ok_and(|it| it.initiative.is_none())
            }
            MasterMessage::Cue(instruction) => {
                let answer = instruction.asks_for().and_then(|call| self.board.answer(call, seat));
                answer.is_some_and(|it| it.state != AnswerState::Settled)
            }
            _ => false,
        }
    }
}

/// Does one round of every local seat's messages. Any change publishes an event, which brings the next round.
pub(crate) fn exchange_with_local_seats(state: &mut LiveState, account: &AccountTx) -> Result<()> {
    for mut campaign in account.all::<Campaign>()? {
        let mut has_changed = match_hosted_list(account, &mut campaign)?;
        let local = |it: &SeatRecord| Some((it.id, it.local_hero()?, it.outbox()));
        let seats = Vec::from_iter(campaign.chairs.iter().filter_map(local));
        for &(seat, hero, outbox) in &seats {
            has_changed |= exchange(account, &mut campaign, seat, hero, outbox)?;
        }
        if has_changed {
            campaign.save(account)?;
            account.notify(Event::LiveChanged);
        }
        browsers::share_content(account, &campaign)?;
        let mut seated = seats.into_iter().filter(|(seat, ..)| campaign.seat(*seat).is_ok()).peekable();
        if seated.peek().is_some() {
            let scenes = Scenes::new(account, &campaign)?;
            for (seat, hero, _) in seated {
                or_log(local::receive_scene(state, account, hero, scenes.for_seat(seat, false), &campaign.rules))?;
            }
        }
    }
    Ok(())
}

/// Seats the listed heroes that are free, and unseats the others. The list may have come from a file or from sync,
/// and a hero or the campaign may be in the bin.
fn match_hosted_list(account: &AccountTx, campaign: &mut Campaign) -> Result<bool> {
    let can_sit = |hero| {
        Result::<_>::Ok(!campaign.binned && account.hero(hero).is_ok() && local::is_free(account, hero, campaign.id)?)
    };
    let mut wanted = Vec::new();
    for &hero in &campaign.extras.hosted {
        wanted.extend(can_sit(hero)?.then_some(hero));
    }
    let leaving =
        Vec::from_iter(campaign.seats().filter(|it| it.device.is_none() && !wanted.contains(&it.hero)).map(|it| it.id));
    let is_gone = |copy| campaign.binned || account.hero(copy).is_err();
    let ending = Vec::from_iter(campaign.seats().filter(|it| it.stand_in.is_some_and(is_gone)).map(|it| it.id));
    leaving.iter().try_for_each(|id| admission::unseat(account, campaign, *id))?;
    ending.iter().try_for_each(|id| end_stand_in(account, campaign, *id).map(drop))?;
    wanted.retain(|hero| campaign.hosted_seat(*hero).is_none());
    wanted.truncate(MAX_SEATS.saturating_sub(campaign.seats().count()));
    wanted.iter().try_for_each(|hero| host(account, campaign, *hero))?;
    Ok(!(leaving.is_empty() && ending.is_empty() && wanted.is_empty()))
}

/// A removed seat goes on until its items are settled, and only then does its hero stand up.
fn exchange(account: &AccountTx, campaign: &mut Campaign, seat: FighterId, hero: HeroId, outbox: Uuid) -> Result<bool> {
    if !local::sits_at(account, hero, campaign.id)? {
        return Ok(false);
    }
    let is_readable = account.hero(hero).is_ok();
    let mut has_changed = false;
    if is_readable {
        let batch = account.next_outbox_batch::<MasterMessage>(outbox)?;
        let ids = Vec::from_iter(batch.iter().map(|it| it.id));
        or_log(local::receive_messages(account, hero, batch))?;
        held_offers::receive_receipts(account, FighterId(outbox), &ids)?;
        let messages = account.next_outbox_batch::<PlayerMessage>(hero.0)?;
        account.remove_delivered(hero.0, &Vec::from_iter(messages.iter().map(|it| it.id)))?;
        let snapshot = HeroSnapshot::capture(account, hero)?;
        has_changed =
            !ids.is_empty() | or_log(player_messages::apply_update(account, campaign, seat, snapshot, messages))?;
    }
    if !has_changed && campaign.seat(seat).is_err() {
        local::stand_up(account, hero)?;
        has_changed = true;
    }
    Ok(has_changed)
}

/// There is no connection to close when a local seat breaks a limit.
fn or_log<T: Default>(result: ReceiveResult<T>) -> Result<T> {
    match result {
        Ok(value) => Ok(value),
        Err(ReceiveError::Local(error)) => Err(error),
        Err(ReceiveError::Peer(reason)) => {
            log::warn!("a hosted hero's update was refused: {reason}");
            Ok(T::default())
        }
    }
}
