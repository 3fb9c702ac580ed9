//! Hands a browser's hero and seat to the player's installed app. The app first fetches the hero, which changes
//! nothing here. It then joins with the same secret, and gets the seat if the hero is still as it was sent.

use std::time::{Duration, Instant};

use taverna_api::{
    Error, Event, Refusal, Result,
    caller::Caller,
    ids::{BrowserId, CampaignId, FighterId, HeroId},
    live::{DisconnectReason, Invitation, LinkKind},
};
use taverna_core::{AccountTx, browsers::BrowserData, files::one_hero};
use taverna_p2p::{Connection, DeviceKey};
use uuid::Uuid;

use super::{remove_where, table_of};
use crate::{
    Live,
    guest::local,
    host::{Campaign, open_campaign},
    messages::{MAX_BYTES_FROM_MASTER, ReceiveResult, WireMessage},
    records::{Records, fingerprint},
    state::{LiveState, Peer, PeerRole},
    with_state,
};

const LINK_LIFETIME: Duration = Duration::from_secs(600);

pub(super) struct Handover {
    secret: Uuid,
    made_at: Instant,
    /// The device that fetched the hero, and the fingerprint of what it was sent.
    sent: Option<(DeviceKey, Uuid)>,
}

pub fn offer_handover(live: &Live, caller: Caller) -> Result<Invitation> {
    with_state(live, Caller::Owner, |state, account| {
        let (campaign, browser) = table_of(account, caller)?;
        let (hero, _, _) = ready_hero(account, &campaign, browser)?;
        let (secret, name) = (Uuid::new_v4(), account.hero(hero)?.name);
        state.browsers.handovers.insert(browser, Handover { secret, made_at: Instant::now(), sent: None });
        state.invitation(LinkKind::Seat, campaign.id.0, secret, &name).ok_or(Error::TableNotFound)
    })
}

/// Answers an app that has opened the link.
pub(crate) fn send_hero(
    state: &mut LiveState,
    account: &AccountTx,
    connection: &Connection,
    (campaign, secret): (CampaignId, Uuid),
) -> ReceiveResult {
    let campaign = open_campaign(account)?.filter(|it| it.id == campaign).ok_or(DisconnectReason::Closed)?;
    let (browser, handover) = find(state, secret).ok_or(DisconnectReason::Expired)?;
    if handover.sent.is_some_and(|(device, _)| device != connection.peer_key()) {
        return Err(DisconnectReason::Expired.into());
    }
    let (_, _, export) = ready_hero(account, &campaign, browser).map_err(|_| DisconnectReason::Expired)?;
    handover.sent = Some((connection.peer_key(), fingerprint(&export)));
    WireMessage::Hero(export).send(connection);
    state.peers.insert(connection.id(), Peer { connection: connection.clone(), role: PeerRole::Claimant });
    Ok(())
}

/// Gives the browser's seat to the device that fetched its hero. Returns `None` if the secret is not a handover's.
pub(in crate::host) fn complete_handover(
    state: &mut LiveState,
    account: &AccountTx,
    campaign: &mut Campaign,
    (device, secret, new_hero): (DeviceKey, Uuid, HeroId),
) -> ReceiveResult<Option<FighterId>> {
    let Some((browser, &mut Handover { sent, .. })) = find(state, secret) else { return Ok(None) };
    let (hero, seat, export) = ready_hero(account, campaign, browser).map_err(|_| DisconnectReason::Expired)?;
    if sent != Some((device, fingerprint(&export))) {
        return Err(DisconnectReason::Expired.into());
    }
    if BrowserData::load(account.tx, account.owner, browser)?.heroes.contains(&hero) {
        let revision = account.tx.set_deleted(account.owner, hero, Some(account.core.now()))?;
        account.notify(Event::HeroChanged { hero, revision });
    }
    remove_where(account, campaign, |it| Ok(it.id == browser))?;
    campaign.return_whispers(hero, browser);
    local::stand_up(account, hero)?.iter().try_for_each(|unanswered| account.requeue(seat.0, unanswered))?;
    campaign.extras.hosted.retain(|it| *it != hero);
    campaign
        .chairs
        .iter_mut()
        .filter(|it| it.id == seat)
        .for_each(|it| (it.device, it.hero) = (Some(device), new_hero));
    campaign.save(account)?;
    Ok(Some(seat))
}

fn find(state: &mut LiveState, secret: Uuid) -> Option<(BrowserId, &mut Handover)> {
    let mut valid = state.browsers.handovers.iter_mut().filter(|(_, it)| it.made_at.elapsed() < LINK_LIFETIME);
    valid.find(|(_, it)| it.secret == secret).map(|(browser, handover)| (*browser, handover))
}

/// Returns the browser's hero, its seat and its export, unless something of the hero's is still on its way.
fn ready_hero(account: &AccountTx, campaign: &Campaign, browser: BrowserId) -> Result<(HeroId, FighterId, String)> {
    let hero = campaign.browsers.get(browser)?.hero.ok_or(Refusal::NotSeated)?;
    let seat = campaign.hosted_seat(hero).ok_or(Refusal::NotSeated)?;
    if campaign.parcels.iter().any(|it| it.from == seat) || account.tx.outbox_count(hero.0)? > 0 {
        return Err(Refusal::ItemHeld.into());
    }
    let export = one_hero::write(account, hero, browser)?;
    // As a JSON string, the export can grow to twice its size.
    let fits = export.len() < MAX_BYTES_FROM_MASTER as usize / 2;
    if fits { Ok((hero, seat, export)) } else { Err(Refusal::TooLargeToHandOver.into()) }
}
