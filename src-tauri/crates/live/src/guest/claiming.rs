//! Brings a hero that was played in a browser to this device, with its seat.

use taverna_api::{
    Error, Event, Result,
    caller::Caller,
    ids::{CampaignId, HeroId},
    live::{
        DisconnectReason, LinkKind,
        browsers::{ClaimSeat, ClaimView},
    },
};
use taverna_core::{AccountTx, files::one_hero};
use taverna_p2p::{Link, NetworkNode};

use super::GuestSeat;
use crate::{
    Live, change_state, links,
    messages::{MAX_BYTES_FROM_MASTER, ReceiveError, ReceiveResult, WireMessage},
    records::Records,
    state::{DialTarget, LiveState, Peer, PeerRole},
};

/// It is kept only in memory, since the browser keeps the seat until the hero is stored here.
pub(crate) struct Claim {
    link: Link,
    outcome: Option<std::result::Result<HeroId, DisconnectReason>>,
}

impl Claim {
    pub fn is_open(&self) -> bool {
        self.outcome.is_none()
    }

    pub fn reject(&mut self, reason: DisconnectReason) {
        self.outcome.get_or_insert(Err(reason));
    }

    pub fn view(&self, state: &LiveState) -> ClaimView {
        match self.outcome {
            Some(Ok(hero)) => ClaimView::Stored(hero),
            Some(Err(reason)) => ClaimView::Failed(reason),
            None => ClaimView::Fetching(state.connection_status(DialTarget::Claim)),
        }
    }

    pub fn dial(&self, node: &NetworkNode) -> Peer {
        let connection = node.dial(&self.link.host);
        connection.set_size_limit(MAX_BYTES_FROM_MASTER);
        WireMessage::Claim { campaign: CampaignId(self.link.topic), secret: self.link.secret }.send(&connection);
        Peer { connection, role: PeerRole::Claimed }
    }
}

pub fn claim(live: &Live, caller: Caller, ClaimSeat { link }: &ClaimSeat) -> Result<()> {
    change_state(live, caller, |state, account| {
        let link = link.as_ref().map(|it| links::parse_of_kind(account.core, it, LinkKind::Seat)).transpose()?;
        state.reset_target(DialTarget::Claim);
        state.claim = link.map(|link| Claim { link, outcome: None });
        Ok(())
    })
}

pub(crate) fn receive_hero(state: &mut LiveState, account: &AccountTx, export: String) -> ReceiveResult {
    let Some(claim) = state.claim.as_mut().filter(|it| it.is_open()) else { return Ok(()) };
    let hero = one_hero::store(account, export).map_err(|error| match error {
        Error::BadFile { .. } | Error::Refused { .. } => ReceiveError::Peer(DisconnectReason::Malformed),
        other => ReceiveError::Local(other),
    })?;
    let (link, on_allies) = (Link { kind: LinkKind::Table, ..claim.link.clone() }, account.hero(hero)?.on_allies);
    account.put(&GuestSeat { on_allies, ..GuestSeat::new(hero, Some(link)) })?;
    account.notify(Event::LiveChanged);
    claim.outcome = Some(Ok(hero));
    Ok(())
}
