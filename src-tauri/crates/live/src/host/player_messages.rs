//! Handles the messages that a seated player sends to the master.

use taverna_api::{
    Error, Event, Refusal, Result,
    action::{Action, Aid, Test},
    ids::{CampaignId, FighterId},
    live::{
        DisconnectReason,
        board::{BoardMove, MAX_FIGHTERS},
        campaign::{FeedEvent, FeedLine},
    },
    roll::RollPurpose,
};
use taverna_archive::HomebrewFile;
use taverna_content::language::Localized;
use taverna_core::AccountTx;
use taverna_p2p::Connection;
use taverna_rules::{
    fight::{StoredFighterKind, vitals},
    is_friendly_aid,
};
use uuid::Uuid;

use super::{
    Campaign, SeatedHero,
    held_offers::{self, HeldOffer},
    moves,
};
use crate::{
    homebrew,
    messages::{HeroSnapshot, MAX_OUTBOX_MESSAGE_BYTES, MasterMessage, OutboxMessage, PlayerMessage, ReceiveResult},
    records::{OUTBOX_BATCH_SIZE, QueuePolicy, Records, derive_id},
    state::{LiveState, PeerRole},
};

/// The size limit for a feed line, in bytes. A larger line is left out, since the feed is sent to every player.
pub(super) const MAX_FEED_LINE_BYTES: usize = 32 << 10;

pub(crate) fn receive_player_update(
    state: &mut LiveState,
    account: &AccountTx,
    connection: &Connection,
    (campaign_id, seat): (CampaignId, FighterId),
    snapshot: HeroSnapshot,
    messages: Vec<OutboxMessage<PlayerMessage>>,
) -> ReceiveResult {
    if messages.len() > OUTBOX_BATCH_SIZE as usize
        || messages.iter().any(|it| json_size(it) > MAX_OUTBOX_MESSAGE_BYTES as usize)
    {
        return Err(DisconnectReason::TooLarge.into());
    }
    let (mut campaign, ids) =
        (account.get::<Campaign>(campaign_id)?, messages.iter().map(|it| it.id).collect::<Vec<_>>());
    if let Some(record) = campaign.chairs.iter_mut().find(|it| it.id == seat && !it.removed)
        && account.find::<SeatedHero>(seat)?.is_none_or(|stored| stored.likeness != snapshot)
    {
        snapshot.check()?;
        let latest_vitals = Some(vitals(&snapshot.sheet()?)).filter(|it| json_size(it) <= MAX_FEED_LINE_BYTES);
        (record.name, record.vitals) = (snapshot.hero.name.clone(), latest_vitals);
        account.put(&SeatedHero { seat, likeness: snapshot })?;
        account.notify(Event::LiveChanged);
    }
    for message in messages {
        // The id is combined with the seat's id, so that one player cannot use up the id of another player's message.
        if account.tx.mark_processed(seat.0, derive_id(seat.0, message.id.0).0)? {
            homebrew::check(&message.needs)?;
            apply_message(account, &mut campaign, seat, message)?;
            account.notify(Event::LiveChanged);
        }
    }
    if let Some(PeerRole::Player { receipts, outbox_is_empty, .. }) =
        state.peers.get_mut(&connection.id()).map(|it| &mut it.role)
    {
        (*outbox_is_empty, *receipts) = (ids.is_empty(), ids);
    }
    Ok(campaign.save(account)?)
}

fn apply_message(
    account: &AccountTx,
    campaign: &mut Campaign,
    seat: FighterId,
    OutboxMessage { id, body, needs }: OutboxMessage<PlayerMessage>,
) -> ReceiveResult {
    let name = campaign.seat(seat).ok().map(|record| Localized::same(&record.name));
    match (body, name) {
        (PlayerMessage::Offer { lot: stack, .. }, _) if !stack.is_plausible() => {
            return Err(DisconnectReason::Malformed.into());
        }
        (PlayerMessage::Offer { offer, to, lot: stack, wish: intent }, _) => {
            let to = to.unwrap_or(FighterId(Uuid::nil()));
            held_offers::receive_offer(
                account,
                campaign,
                HeldOffer { offer, from: seat, to, lot: stack, needs },
                intent,
            )?;
        }
        (PlayerMessage::Answer { offer, accept }, _) => {
            held_offers::receive_answer(account, campaign, seat, offer, accept)?
        }
        // A removed player's other messages are ignored. Only those about items are handled.
        (_, None) => {}
        (PlayerMessage::Tell { what: event, secret }, Some(name)) => {
            add_feed_line(
                account,
                campaign,
                FeedLine { id: derive_id(seat.0, id.0), who: Some((seat, name)), what: event, secret },
            )?;
        }
        (PlayerMessage::Aid { to, mut aid }, Some(name)) => {
            if let Aid::State { casting: Some(casting), .. } | Aid::EndCasting { casting, .. } = &mut aid {
                // A player can name, and so end, only castings of their own.
                (casting.id, casting.caster) = (derive_id(seat.0, casting.id.0), name.clone());
            }
            forward_aid(account, campaign, name, &to[..to.len().min(MAX_FIGHTERS)], &aid, &needs)?
        }
        (PlayerMessage::EndTurn { round }, _) => {
            if campaign.board.round == Some(round)
                && campaign.board.fighter(seat).is_ok_and(|own| campaign.board.has_turn(own))
            {
                ignore_refusal(moves::apply_move(account, campaign, id, &BoardMove::Next))?;
            }
        }
    }
    Ok(())
}

/// Adds a line to the feed. An initiative roll also sets the seat's initiative, unless the fight is under way and the
/// seat already has one.
fn add_feed_line(account: &AccountTx, campaign: &mut Campaign, line: FeedLine) -> Result<()> {
    if let (Some((seat, _)), FeedEvent::Rolled(rolls)) = (&line.who, &line.what)
        && let Some(roll) = rolls.iter().find(|it| it.purpose == RollPurpose::Test(Test::Initiative) && it.by.is_none())
        && campaign
            .board
            .round
            .is_some_and(|round| round == 0 || campaign.board.fighter(*seat).is_ok_and(|it| it.initiative.is_none()))
    {
        let mut board = campaign.board.clone();
        if board.set_initiative(*seat, roll.total).is_ok() {
            moves::set_board(account, campaign, board, Vec::new(), false)?;
        }
    }
    campaign.add_to_feed(account, Vec::from_iter(Some(line).filter(|it| json_size(it) <= MAX_FEED_LINE_BYTES)))
}

/// Forwards aid to the targets that are in the party. Creatures are ignored.
fn forward_aid(
    account: &AccountTx,
    campaign: &mut Campaign,
    from: Localized,
    to: &[FighterId],
    aid: &Aid,
    needs: &[HomebrewFile],
) -> Result<()> {
    let (pack, mut board) = (campaign.pack(account)?, campaign.board.clone());
    for fighter in board.fighters.iter_mut().filter(|it| to.contains(&it.id)) {
        match fighter.who {
            StoredFighterKind::Seat => {
                let message = MasterMessage::Aid { from: from.clone(), aid: aid.clone() };
                ignore_refusal(account.enqueue(fighter.id.0, QueuePolicy::RefuseWhenFull, message, needs.to_vec()))?;
            }
            StoredFighterKind::Card(_) if is_friendly_aid(aid) => {
                let dice = &mut |sides| account.core.dice().roll(sides);
                drop(fighter.act(&pack, &Action::Receive { aid: aid.clone() }, dice));
            }
            StoredFighterKind::Card(_) | StoredFighterKind::Creature(_) => {}
        }
    }
    moves::set_board(account, campaign, board, Vec::new(), false)
}

/// Ignores the errors that mean the table cannot take a message now. They are no reason to disconnect the sender.
fn ignore_refusal<T>(result: Result<T>) -> Result<()> {
    match result {
        Err(Error::Refused { why: Refusal::TooMuchWaiting | Refusal::NobodyToPlay } | Error::TextTooLong { .. }) => {
            Ok(())
        }
        result => result.map(drop),
    }
}

pub(super) fn json_size(value: &impl serde::Serialize) -> usize {
    serde_json::to_vec(value).map_or(usize::MAX, |it| it.len())
}
