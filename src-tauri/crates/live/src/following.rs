//! Viewing a sheet that someone else has shared.

use serde::{Deserialize, Serialize};
use taverna_api::{
    Event, Refusal, Result,
    action::MAX_SMALL_COUNT,
    caller::Caller,
    ids::ShareId,
    live::{
        ConnectionStatus, DisconnectReason, LinkKind,
        sharing::{FollowState, FollowedView, SetFollowing},
    },
};
use taverna_core::AccountTx;
use taverna_p2p::{Connection, Link, NetworkNode};

use crate::{
    Live, change_state, links,
    messages::{HeroSnapshot, MAX_BYTES_FROM_PLAYER, ReceiveResult, WireMessage},
    read_state,
    records::{Record, Records},
    revocations::COPY_LIFETIME_MILLIS,
    state::{DialTarget, LiveState, Peer, PeerRole},
};

#[derive(Serialize, Deserialize)]
struct FollowedSheet {
    link: Link,
    last_seen: Option<HeroSnapshot>,
    /// The reason that the sheet's owner last rejected this device.
    parted: Option<DisconnectReason>,
    /// When its owner last sent the sheet, in milliseconds since 1970.
    confirmed_at: Option<i64>,
    /// Whether the copy was deleted because its owner had not confirmed it for too long.
    #[serde(default)]
    expired: bool,
}

impl Record for FollowedSheet {
    const KIND: &'static str = "followed";

    fn key(&self) -> String {
        self.link.topic.to_string()
    }
}

pub fn add(live: &Live, caller: Caller, link: &str) -> Result<ShareId> {
    change_state(live, caller, |state, account| {
        let link = links::parse_of_kind(account.core, link, LinkKind::Sheet)?;
        let (share, existing) = (ShareId(link.topic), account.find::<FollowedSheet>(link.topic)?);
        if existing.is_none() && list(account)?.len() >= MAX_SMALL_COUNT.into() {
            return Err(Refusal::TooManyKept.into());
        }
        state.reset_target(DialTarget::Sharer(share));
        let (last_seen, confirmed_at) = existing.map(|it| (it.last_seen, it.confirmed_at)).unwrap_or_default();
        account.put(&FollowedSheet { link, last_seen, parted: None, confirmed_at, expired: false }).map(|()| share)
    })
}

pub fn get(live: &Live, caller: Caller, share: ShareId) -> Result<FollowedView> {
    read_state(live, caller, |state, account| {
        let FollowedSheet { link, last_seen, parted, expired, .. } =
            clear_if_expired(state, account, account.get(share)?)?;
        let current = state.viewed_shares.contains(&share).then(|| state.connection_status(DialTarget::Sharer(share)));
        let contact = current.or(parted.map(ConnectionStatus::Parted)).unwrap_or_default();
        Ok(FollowedView {
            name: link.name,
            contact,
            sheet: last_seen.map(|it| it.sheet()).transpose()?.map(Box::new),
            expired,
        })
    })
}

pub fn set(live: &Live, caller: Caller, &SetFollowing { share, how }: &SetFollowing) -> Result<()> {
    change_state(live, caller, |state, account| {
        let followed: FollowedSheet = account.get(share)?;
        state.viewed_shares.remove(&share);
        state.viewed_shares.extend(
            (how == FollowState::Looking && followed.parted != Some(DisconnectReason::Revoked)).then_some(share),
        );
        if how == FollowState::Forget { account.remove::<FollowedSheet>(share) } else { Ok(()) }
    })
}

pub(super) fn list(account: &AccountTx) -> Result<Vec<(ShareId, String)>> {
    Ok(account.all()?.into_iter().map(|FollowedSheet { link, .. }| (ShareId(link.topic), link.name)).collect())
}

/// Deletes each copy that its owner has not confirmed for too long.
pub(super) fn expire_copies(state: &LiveState, account: &AccountTx) -> Result<()> {
    account.all()?.into_iter().try_for_each(|followed| clear_if_expired(state, account, followed).map(drop))
}

fn clear_if_expired(state: &LiveState, account: &AccountTx, mut followed: FollowedSheet) -> Result<FollowedSheet> {
    let (now, owner) = (account.core.now(), DialTarget::Sharer(ShareId(followed.link.topic)));
    if followed.last_seen.is_none() || state.connection_status(owner) == ConnectionStatus::Live {
        return Ok(followed);
    }
    match followed.confirmed_at {
        // The difference is absolute, so setting the clock back does not extend the copy's life.
        Some(confirmed_at) if now.abs_diff(confirmed_at) <= COPY_LIFETIME_MILLIS => return Ok(followed),
        Some(_) => (followed.last_seen, followed.expired) = (None, true),
        None => followed.confirmed_at = Some(now),
    }
    account.put(&followed).map(|()| followed)
}

pub(super) fn dial(node: &NetworkNode, account: &AccountTx, share: ShareId) -> Result<Peer> {
    let FollowedSheet { link, .. } = account.get(share)?;
    let connection = node.dial(&link.host);
    connection.set_size_limit(MAX_BYTES_FROM_PLAYER);
    WireMessage::Watch { share, secret: link.secret }.send(&connection);
    Ok(Peer { connection, role: PeerRole::Sharer { share, contact: ConnectionStatus::Calling } })
}

pub(super) fn receive_snapshot(
    state: &mut LiveState,
    account: &AccountTx,
    connection: &Connection,
    share: ShareId,
    snapshot: HeroSnapshot,
) -> ReceiveResult {
    snapshot.check()?;
    let confirmed_at = Some(account.core.now());
    account.put(&FollowedSheet {
        last_seen: Some(snapshot),
        parted: None,
        confirmed_at,
        expired: false,
        ..account.get(share)?
    })?;
    state.peers.insert(
        connection.id(),
        Peer { connection: connection.clone(), role: PeerRole::Sharer { share, contact: ConnectionStatus::Live } },
    );
    account.notify(Event::LiveChanged);
    Ok(())
}

/// Handles a disconnection after which dialling again would not help. If the link was revoked, the copy is deleted.
pub(super) fn on_rejected(
    state: &mut LiveState,
    account: &AccountTx,
    share: ShareId,
    reason: DisconnectReason,
) -> Result<()> {
    state.viewed_shares.remove(&share);
    let mut followed = FollowedSheet { parted: Some(reason), ..account.get(share)? };
    followed.last_seen.take_if(|_| reason == DisconnectReason::Revoked);
    account.put(&followed)
}
