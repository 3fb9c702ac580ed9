//! Admits players to seats, and removes them.

use taverna_api::{
    Error, Event, Refusal, Result,
    ids::{CampaignId, FighterId, HeroId},
    live::{DisconnectReason, campaign::MAX_SEATS},
};
use taverna_core::AccountTx;
use taverna_p2p::Connection;
use taverna_rules::creator::hero_name;
use uuid::Uuid;

use super::{Campaign, SeatRecord, SeatedHero, browsers, held_offers, local_seats, open_campaign, stash};
use crate::{
    ledger,
    messages::{MAX_BYTES_FROM_PLAYER, MasterMessage, ReceiveResult, WireMessage},
    records::{Records, derive_id},
    state::{LiveState, Peer, PeerRole},
};

pub(crate) struct JoinAttempt {
    pub campaign: CampaignId,
    pub secret: Uuid,
    pub hero: HeroId,
    pub name: String,
    /// Whether the player's device believes that the hero already has a seat.
    pub returning: bool,
}

/// Handles a request to join. A seat is tied to the device's key, so a hero that has one needs no invitation.
pub(crate) fn receive_join_request(
    state: &mut LiveState,
    account: &AccountTx,
    connection: &Connection,
    attempt: JoinAttempt,
) -> ReceiveResult {
    let JoinAttempt { campaign: campaign_id, secret, hero, name, returning } = attempt;
    let mut campaign = open_campaign(account)?.filter(|it| it.id == campaign_id).ok_or(DisconnectReason::Closed)?;
    let seat = campaign.chairs.iter().find(|it| (it.device, it.hero) == (Some(connection.peer_key()), hero));
    account.notify(Event::LiveChanged);
    let seat = match seat.filter(|it| !it.removed || returning) {
        Some(seat) => Some(seat.id),
        None => browsers::complete_handover(state, account, &mut campaign, (connection.peer_key(), secret, hero))?,
    };
    if let Some(seat) = seat {
        attach_to_seat(state, connection, campaign_id, seat);
        stash::resend_open_gifts(account, campaign_id, seat)?;
        if local_seats::end_stand_in(account, &mut campaign, seat)? {
            campaign.save(account)?;
        }
        return Ok(());
    } else if secret != campaign.secret {
        return Err(DisconnectReason::Uninvited.into());
    }
    let is_same_hero = |peer: &Peer| {
        peer.connection.peer_key() == connection.peer_key()
            && matches!(peer.role, PeerRole::RequestingSeat { hero: other, .. } if other == hero)
    };
    state.disconnect_where(DisconnectReason::Lost, is_same_hero);
    if campaign.seats().count() >= MAX_SEATS
        || state.peers.values().filter(|it| is_requesting_seat(it)).count() >= MAX_SEATS
    {
        return Err(DisconnectReason::Full.into());
    }
    let name = hero_name(&name).map_err(|_| DisconnectReason::Malformed)?;
    state.peers.insert(
        connection.id(),
        Peer { connection: connection.clone(), role: PeerRole::RequestingSeat { campaign: campaign_id, hero, name } },
    );
    WireMessage::Wait.send(connection);
    Ok(())
}

pub(super) fn answer_join_request(
    state: &mut LiveState,
    campaign: &mut Campaign,
    request: u32,
    admit: bool,
) -> Result<()> {
    let peer = state.peers.get_mut(&request.into()).ok_or(Error::TableNotFound)?;
    let (hero, name) = match &peer.role {
        PeerRole::RequestingSeat { campaign: requested, hero, name } if *requested == campaign.id => {
            (*hero, name.clone())
        }
        _ => return Err(Error::TableNotFound),
    };
    if !admit {
        peer.disconnect(DisconnectReason::Declined);
        return Ok(());
    } else if campaign.seats().count() >= MAX_SEATS {
        return Err(Refusal::TableFull.into());
    }
    let (connection, device) = (peer.connection.clone(), peer.connection.peer_key());
    let former = campaign.chairs.extract_if(.., |it| (it.device, it.hero) == (Some(device), hero)).last();
    // A seat that was lost in a rescue gets the same id again, so the ledger's decisions on its items still apply.
    let id = former.map_or_else(|| FighterId(derive_id(campaign.id.0, format!("{device} {hero}")).0), |it| it.id);
    campaign.chairs.push(SeatRecord::new(id, Some(device), hero, name));
    attach_to_seat(state, &connection, campaign.id, id);
    Ok(())
}

/// Removes the seat of a player who has left the table.
pub(crate) fn on_player_left(account: &AccountTx, campaign_id: CampaignId, id: FighterId) -> Result<()> {
    let mut campaign: Campaign = account.get(campaign_id)?;
    if campaign.seat(id).is_ok() {
        unseat(account, &mut campaign, id)?;
    }
    campaign.save(account)
}

/// Replaces each invitation and removes each seat and browser whose secret is no longer valid. It also settles each held offer that
/// the ledger has decided, in case the database lost that decision.
pub(crate) fn revoke_if(account: &AccountTx, is_revoked: impl Fn(Uuid) -> Result<bool>) -> Result<()> {
    for mut campaign in account.all::<Campaign>()? {
        let (secret, tickets) = (campaign.secret, Vec::from_iter(campaign.seats().map(|seat| (seat.id, seat.ticket))));
        if is_revoked(secret)? {
            ledger::revoke(account, std::mem::replace(&mut campaign.secret, Uuid::new_v4()))?;
        }
        for &(id, ticket) in &tickets {
            if is_revoked(ticket)? {
                unseat(account, &mut campaign, id)?;
            }
        }
        let browser_count = campaign.browsers.admitted.len();
        browsers::remove_where(account, &mut campaign, |it| is_revoked(it.credential.0))?;
        if held_offers::settle_decided(account, &mut campaign)?
            || campaign.browsers.admitted.len() != browser_count
            || campaign.secret != secret
            || campaign.seats().count() != tickets.len()
        {
            campaign.save(account)?;
        }
    }
    Ok(())
}

/// Removes a seat. Items that it was giving or being offered go back to their givers. Only the messages about items,
/// and the steps that the master took for it, stay in its outbox.
pub(super) fn unseat(account: &AccountTx, campaign: &mut Campaign, id: FighterId) -> Result<()> {
    ledger::revoke(account, campaign.seat(id)?.ticket)?;
    if let Some(hero) = Some(campaign.seat(id)?).filter(|it| it.device.is_none()).map(|it| it.hero) {
        campaign.browsers.offered.retain(|it| *it != hero);
        browsers::remove_where(account, campaign, |it| Ok(it.hero == Some(hero)))?;
    }
    local_seats::end_stand_in(account, campaign, id)?;
    for message in account.drain_outbox::<MasterMessage>(id.0)? {
        if matches!(
            message.body,
            MasterMessage::Settled { .. } | MasterMessage::Delivered(_) | MasterMessage::Played { .. }
        ) {
            account.requeue(id.0, &message)?;
        }
    }
    for held in campaign.parcels.extract_if(.., |it| it.from == id || it.to == id) {
        held_offers::settle(account, held, false)?;
    }
    campaign.chairs.iter_mut().filter(|it| it.id == id).for_each(|it| (it.removed, it.vitals) = (true, None));
    account.remove::<SeatedHero>(id)
}

pub(super) fn reject_join_requests(state: &mut LiveState, reason: DisconnectReason) {
    state.disconnect_where(reason, is_requesting_seat);
}

/// Disconnects every peer that is seated at, or asking to join, any table other than `open`.
pub(super) fn disconnect_other_tables(state: &mut LiveState, open: Option<CampaignId>) {
    let is_at_another_table = |peer: &Peer| match peer.role {
        PeerRole::RequestingSeat { campaign, .. } | PeerRole::Player { campaign, .. } => Some(campaign) != open,
        _ => false,
    };
    state.disconnect_where(DisconnectReason::Closed, is_at_another_table);
}

/// Makes this the seat's connection. It replaces any earlier one, which may be dead without having timed out yet.
fn attach_to_seat(state: &mut LiveState, connection: &Connection, campaign: CampaignId, id: FighterId) {
    state.disconnect_where(DisconnectReason::Lost, |it| matches!(it.role, PeerRole::Player { seat, .. } if seat == id));
    state.browsers.portraits.remove(&id);
    connection.set_size_limit(MAX_BYTES_FROM_PLAYER);
    let role = PeerRole::Player { campaign, seat: id, receipts: Vec::new(), outbox_is_empty: false };
    state.peers.insert(connection.id(), Peer { connection: connection.clone(), role });
}

fn is_requesting_seat(peer: &Peer) -> bool {
    matches!(peer.role, PeerRole::RequestingSeat { .. })
}
