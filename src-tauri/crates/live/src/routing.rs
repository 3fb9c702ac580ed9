//! Checks each message against its sender's role, and passes it to its handler.

use taverna_api::{Event, live::DisconnectReason};
use taverna_core::AccountTx;
use taverna_p2p::ConnectionId;

use crate::{
    following, guest,
    host::{self, browsers},
    map_images,
    messages::{ReceiveResult, WireMessage},
    sharing,
    state::{LiveState, PeerRole},
    sync,
};

/// Passes a message to its handler, if the sender's role allows that message.
pub(super) fn route(
    state: &mut LiveState,
    account: &AccountTx,
    id: ConnectionId,
    message: WireMessage,
) -> ReceiveResult {
    let Some(peer) = state.peers.get(&id) else { return Ok(()) };
    let connection = &peer.connection.clone();
    match (&peer.role, message) {
        (PeerRole::Disconnected | PeerRole::RevocationSent { .. }, _) => Ok(()),
        // Closing the connection stores the revocation, in `on_closed`, and also acknowledges it to the sender.
        (PeerRole::Sharer { .. }, WireMessage::Farewell(reason @ DisconnectReason::Revoked))
        | (PeerRole::Device(_), WireMessage::Farewell(reason @ DisconnectReason::Unpaired)) => Err(reason.into()),
        (PeerRole::Stranger, WireMessage::Knock { campaign, secret, hero, name, returning }) => {
            host::receive_join_request(
                state,
                account,
                connection,
                host::JoinAttempt { campaign, secret, hero, name, returning },
            )
        }
        (PeerRole::Stranger, WireMessage::Claim { campaign, secret }) => {
            browsers::send_hero(state, account, connection, (campaign, secret))
        }
        (PeerRole::Claimed, WireMessage::Hero(export)) => guest::receive_hero(state, account, export),
        (&PeerRole::Player { seat, .. }, WireMessage::Portrait(base64)) => {
            browsers::receive_portrait(state, account, seat, base64)
        }
        (PeerRole::Stranger, WireMessage::Watch { share, secret }) => {
            sharing::accept_watcher(state, account, connection, share, secret)
        }
        (PeerRole::Stranger | PeerRole::Pairing, WireMessage::Pair { secret, name, address }) => {
            sync::receive_pair_message(state, account, connection, secret, &name, address)
        }
        (PeerRole::Stranger, WireMessage::Resume { bond: secret, address }) => {
            sync::accept_resume(state, account, connection, secret, address)
        }
        (&PeerRole::Player { campaign, seat, .. }, WireMessage::Standing { likeness: snapshot, errands: messages }) => {
            host::receive_player_update(state, account, connection, (campaign, seat), *snapshot, messages)
        }
        (&PeerRole::Player { campaign, seat, .. }, WireMessage::WantsPictures(wanted)) => {
            Ok(host::send_picture(account, connection, (campaign, seat), &wanted)?)
        }
        (&PeerRole::Player { campaign, seat, .. }, WireMessage::WantsMapImages { images, .. }) => {
            host::map::send_images(state, account, connection, (campaign, seat), &images);
            Ok(())
        }
        (&PeerRole::Player { campaign, seat, .. }, WireMessage::Gesture(gesture)) => {
            host::map::relay(state, campaign, None, Some(seat), gesture).into_iter().for_each(|it| account.notify(it));
            Ok(())
        }
        (&PeerRole::Player { seat, .. }, WireMessage::Receipts(ids)) => {
            account.notify(Event::LiveChanged);
            Ok(host::receive_receipts(account, seat, &ids)?)
        }
        (&PeerRole::Master { hero, .. }, message) => guest::receive_message(state, account, connection, hero, message),
        (&PeerRole::Sharer { share, .. }, WireMessage::Shown(snapshot)) => {
            following::receive_snapshot(state, account, connection, share, *snapshot)
        }
        (PeerRole::Pairing, WireMessage::Confirmed) => sync::receive_confirmation(state, account),
        (PeerRole::Device(_), message) => sync::receive_message(state, account, connection, message),
        _ => Err(DisconnectReason::NotAllowed.into()),
    }
}

/// Only a master sends bulk messages, and each is a handout's picture or a batch of a map's images.
pub(super) fn route_bulk(
    state: &mut LiveState,
    account: &AccountTx,
    id: ConnectionId,
    message: Vec<u8>,
) -> ReceiveResult {
    let Some(&PeerRole::Master { hero, .. }) = state.peers.get(&id).map(|it| &it.role) else { return Ok(()) };
    if let Some(images) = map_images::read_batch(&message) {
        return guest::map::receive_images(state, account, hero, images);
    }
    guest::receive_picture(state, account, hero, message)
}
