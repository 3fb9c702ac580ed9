//! Handles the messages that a seated player sends to the master.

use taverna_api::{
    Error, Event, Refusal, Result,
    action::{Aid, Test},
    ids::{ActionId, CampaignId, FighterId},
    live::{
        DisconnectReason,
        board::BoardMove,
        campaign::{FeedEvent, FeedLine},
    },
    roll::RollPurpose,
};
use taverna_content::language::Localized;
use taverna_core::AccountTx;
use taverna_p2p::Connection;
use taverna_rules::{
    fight::{Fighter, StoredFighterKind, vitals},
    is_friendly_aid,
};
use uuid::Uuid;

use super::{
    Campaign, CampaignFeed, SeatedHero,
    held_offers::{self, HeldOffer},
    history, map, moves, stash,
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
    apply_update(account, &mut campaign, seat, snapshot, messages)?;
    if let Some(PeerRole::Player { receipts, outbox_is_empty, .. }) =
        state.peers.get_mut(&connection.id()).map(|it| &mut it.role)
    {
        (*outbox_is_empty, *receipts) = (ids.is_empty(), ids);
    }
    Ok(campaign.save(account)?)
}

/// Stores a seat's snapshot and applies its messages. Returns whether any of that was new.
pub(super) fn apply_update(
    account: &AccountTx,
    campaign: &mut Campaign,
    seat: FighterId,
    snapshot: HeroSnapshot,
    messages: Vec<OutboxMessage<PlayerMessage>>,
) -> ReceiveResult<bool> {
    let has_stand_in = campaign.seat(seat).is_ok_and(|it| it.stand_in.is_some());
    let waiting = if has_stand_in { account.outbox::<MasterMessage>(seat.0)? } else { Vec::new() };
    let (mut is_new, reflects) = (false, waiting.last().map(|it| it.id));
    let concentration = |campaign: &Campaign| campaign.seat(seat).ok()?.vitals.as_ref()?.concentration.clone();
    let spell = concentration(campaign);
    if let Some(record) = campaign.chairs.iter_mut().find(|it| it.id == seat && !it.removed)
        && account.find::<SeatedHero>(seat)?.is_none_or(|stored| {
            let lacks_body = record.vitals.as_ref().is_some_and(|it| it.body.is_none());
            stored.likeness != snapshot || stored.reflects != reflects || lacks_body
        })
    {
        snapshot.check()?;
        let latest_vitals = Some(vitals(&snapshot.sheet()?)).filter(|it| json_size(it) <= MAX_FEED_LINE_BYTES);
        (record.name, record.vitals) = (snapshot.hero.name.clone(), latest_vitals);
        account.put(&SeatedHero { seat, likeness: snapshot, reflects })?;
        is_new = true;
    }
    if spell.is_some() && spell != concentration(campaign) && campaign.board.sustains_a_condition(seat) {
        let ending = BoardMove::Concentrate { fighter: seat, on: false };
        ignore_refusal(moves::apply_move(account, campaign, ActionId(Uuid::new_v4()), &ending))?;
    }
    for message in messages {
        // The id is combined with the seat's id, so that one player cannot use up the id of another player's message.
        if account.tx.mark_processed(seat.0, derive_id(seat.0, message.id.0).0)? {
            homebrew::check(&message.needs)?;
            apply_message(account, campaign, seat, message)?;
            is_new = true;
        }
    }
    if is_new {
        account.notify(Event::LiveChanged);
    }
    Ok(is_new)
}

fn apply_message(
    account: &AccountTx,
    campaign: &mut Campaign,
    seat: FighterId,
    OutboxMessage { id, body, needs }: OutboxMessage<PlayerMessage>,
) -> ReceiveResult {
    let (own_id, fight) = (derive_id(seat.0, id.0), campaign.board.fight.id);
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
        (PlayerMessage::Take { take, what }, _) => stash::receive_request(account, campaign, seat, take, what)?,
        // A removed player's other messages are ignored. Only those about items are handled.
        (_, None) => {}
        (PlayerMessage::Tell { what: event, secret }, Some(name)) => {
            add_feed_line(
                account,
                campaign,
                FeedLine { id: own_id, who: Some((seat, name)), what: event, secret, undone: false },
            )?;
        }
        (PlayerMessage::Aid { to, mut aid }, Some(name)) => {
            if let Aid::State { casting: Some(casting), .. } | Aid::EndCasting { casting, .. } = &mut aid {
                // A player can name, and so end, only castings of their own.
                (casting.id, casting.caster) = (derive_id(seat.0, casting.id.0), name.clone());
            }
            let message =
                OutboxMessage { id: own_id, body: MasterMessage::Aid { from: name, aid: aid.clone() }, needs };
            let (pack, is_friendly) = (campaign.pack(account)?, is_friendly_aid(&aid));
            forward(account, campaign, &to, message, |card| {
                if is_friendly {
                    card.receive_aid(&pack, own_id, &aid, &mut |sides: u16| sides.div_ceil(2));
                }
            })?
        }
        (PlayerMessage::RecallAid { to, message }, _) => {
            let aid = derive_id(seat.0, message.0);
            let recall = |target: FighterId| MasterMessage::Recall(derive_id(aid.0, target.0));
            for ally in campaign.seats().filter(|it| to.contains(&it.id)) {
                ignore_refusal(account.enqueue(
                    ally.outbox(),
                    QueuePolicy::RefuseWhenFull,
                    recall(ally.id),
                    Vec::new(),
                ))?;
            }
            amend_cards(account, campaign, &to, |card| card.take_back_aid(aid))?
        }
        (PlayerMessage::EndTurn { round, fight: meant }, _) => {
            if (campaign.board.round, fight) == (Some(round), meant)
                && campaign.board.fighter(seat).is_ok_and(|own| campaign.board.has_turn(own))
            {
                ignore_refusal(moves::apply_move(account, campaign, own_id, &BoardMove::Next))?;
            }
        }
        (PlayerMessage::Strike { mut strike, revised }, _) => {
            (strike.id, strike.by) = (derive_id(seat.0, strike.id.0), seat);
            map::aim_strike(account, campaign, &mut strike, revised)?;
            if campaign.board.fighters.iter().any(|it| it.creature().is_some()) {
                history::amend(account, campaign, |board| {
                    if board.fight.id == fight {
                        board.receive_strike((*strike).clone(), revised);
                    }
                })?;
            }
        }
        (PlayerMessage::Rolled { call, total, forced }, _) => {
            history::amend(account, campaign, |board| board.answer_call(call, seat, total, forced))?
        }
        (PlayerMessage::Dismissed { call }, _) => {
            history::amend(account, campaign, |board| board.dismiss_call(call, seat))?
        }
        (PlayerMessage::Whisper { text }, _) => {
            campaign.add_whisper(own_id, seat, false, &text).map_err(|_| DisconnectReason::Malformed)?
        }
        (PlayerMessage::OnMap { id, scene, action, spell }, _) => {
            map::receive_action(account, campaign, seat, (id, scene), action, spell)?
        }
        (PlayerMessage::CastArea(spell), _) => map::receive_cast(account, campaign, seat, own_id, spell)?,
        (PlayerMessage::AllowStandIn { on }, _) => {
            campaign.chairs.iter_mut().filter(|it| it.id == seat).for_each(|it| it.allows_stand_in = on)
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
        let (fight, had_none) =
            (campaign.board.fight.id, campaign.board.fighter(*seat).is_ok_and(|it| it.initiative.is_none()));
        history::amend(account, campaign, |board| {
            let is_open = !had_none || board.fighter(*seat).is_ok_and(|it| it.initiative.is_none());
            if board.round.is_some() && board.fight.id == fight && is_open {
                drop(board.set_initiative(*seat, roll.total));
            }
        })?;
    }
    let mut lines = campaign.feed(account)?;
    if let FeedEvent::Undid(label) = &line.what
        && let Some(undone) =
            lines.iter_mut().find(|it| it.who == line.who && !it.undone && it.what == FeedEvent::Did(label.clone()))
    {
        undone.undone = true;
        account.put(&CampaignFeed { campaign: campaign.id, lines })?;
    }
    campaign.add_to_feed(account, Vec::from_iter(Some(line).filter(|it| json_size(it) <= MAX_FEED_LINE_BYTES)))
}

/// Forwards aid to the targets that are in the party. Each seat's message has an id that its sender can recall.
fn forward(
    account: &AccountTx,
    campaign: &mut Campaign,
    to: &[FighterId],
    mut message: OutboxMessage<MasterMessage>,
    for_card: impl Fn(&mut Fighter),
) -> Result<()> {
    let aid = message.id;
    for ally in campaign.seats().filter(|it| to.contains(&it.id)) {
        message.id = derive_id(aid.0, ally.id.0);
        ignore_refusal(account.enqueue_message(ally.outbox(), QueuePolicy::RefuseWhenFull, &message))?;
    }
    amend_cards(account, campaign, to, for_card)
}

fn amend_cards(
    account: &AccountTx,
    campaign: &mut Campaign,
    to: &[FighterId],
    change: impl Fn(&mut Fighter),
) -> Result<()> {
    let is_target = |it: &Fighter| matches!(it.who, StoredFighterKind::Card(_)) && to.contains(&it.id);
    if !campaign.board.fighters.iter().any(is_target) {
        return Ok(());
    }
    history::amend(account, campaign, |board| board.fighters.iter_mut().filter(|it| is_target(it)).for_each(&change))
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
