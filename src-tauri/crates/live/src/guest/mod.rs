//! A player's side of a table. The hero stays on this device, and every change to it takes the normal write path.

mod aid;
mod claiming;
mod commands;
mod former_seats;
mod giving;
mod handouts;
pub(crate) mod local;
pub(crate) mod map;
mod master_messages;
mod recaps;
mod reports;
mod requests;
mod strikes;
mod taking_back;

use std::collections::BTreeMap;

use base64::{Engine, engine::general_purpose::STANDARD};
use serde::{Deserialize, Serialize};
use taverna_api::{
    Error, Result,
    action::OptionalRule,
    history::Label,
    ids::{ActionId, CampaignId, FighterId, HeroId, NoteId, PageId},
    live::{
        ConnectionStatus, DisconnectReason,
        seat::{ItemOffer, TableScene},
    },
    pictures::MAX_STORED_PICTURE_BYTES,
};
use taverna_content::{EntryRef, language::Localized};
use taverna_core::{AccountTx, portraits};
use taverna_p2p::{Link, NetworkNode};
use taverna_rules::hero::OnAllies;
use uuid::Uuid;

use crate::{
    messages::{HeroSnapshot, MAX_BYTES_FROM_MASTER, PlayerMessage, WireMessage},
    records::{QueuePolicy, Record, Records},
    state::{LiveState, Peer, PeerRole},
};

use aid::SentAid;
pub use claiming::claim;
pub(crate) use claiming::{Claim, receive_hero};
pub use commands::{act, join, view};
pub(super) use commands::{cards, seat_view};
pub(super) use giving::{held_at_other_tables, resend_offers};
pub use handouts::picture;
pub(crate) use handouts::receive_picture;
use local::LocalSeat;
pub(super) use master_messages::receive_message;
pub(crate) use reports::report_action;
use requests::PendingRoll;
use strikes::Striking;

/// A hero's seat, as the player's device stores it. A hero has at most one.
#[derive(Serialize, Deserialize)]
struct GuestSeat {
    hero: HeroId,
    /// A seat has either a link to the master's device, or a table on this same device.
    link: Option<Link>,
    #[serde(default)]
    local: Option<LocalSeat>,
    /// Whether the player is at the table, connected or not. It is false while the player has stepped away.
    on: bool,
    admitted: bool,
    /// The reason that the master's device last rejected this seat.
    parted: Option<DisconnectReason>,
    secret_rolls: bool,
    /// The last scene that the master sent, without its feed.
    scene: TableScene,
    /// The rolls that the master has requested. The latest ones stay after they are made, in case that is undone.
    asks: Vec<PendingRoll>,
    /// The offers that this hero has answered, and that the table has not settled yet.
    held: Vec<ItemOffer>,
    /// This hero's own offers that it has asked the table to return.
    #[serde(default)]
    withdrawn: Vec<ActionId>,
    /// The table's optional rules, as last received.
    rules: Vec<OptionalRule>,
    /// The fingerprint of each homebrew entry as it was received from the table. An entry that the player has since
    /// changed is not overwritten.
    brought: BTreeMap<EntryRef, Uuid>,
    /// The states that the hero has given to allies, as the table was last told.
    #[serde(default)]
    on_allies: BTreeMap<u32, OnAllies>,
    #[serde(default)]
    sent_aid: Vec<SentAid>,
    #[serde(default)]
    striking: Striking,
    #[serde(default)]
    allows_stand_in: bool,
    /// Whether the master's steps are accepted. That outlasts the player's permission until the table knows of its end.
    #[serde(default)]
    accepts_played_steps: bool,
    #[serde(default)]
    conflicts: Vec<Label>,
    /// The last of the master's whispers that the player has seen.
    #[serde(default)]
    read_whisper: Option<ActionId>,
    #[serde(default)]
    seen_handouts: Vec<ActionId>,
    /// The page of each recap and revealed NPC, with its fingerprint as it was received. A page that the player has changed is kept.
    #[serde(default)]
    recaps: BTreeMap<NoteId, (PageId, Uuid)>,
}

impl Record for GuestSeat {
    const KIND: &'static str = "seat";

    fn key(&self) -> String {
        self.hero.to_string()
    }
}

impl GuestSeat {
    fn new(hero: HeroId, link: Option<Link>) -> Self {
        let (admitted, parted, secret_rolls, asks, held, withdrawn, rules, brought, on_allies) = Default::default();
        let scene = TableScene { table: link.iter().map(|it| it.name.as_str()).collect(), ..TableScene::default() };
        let (local, sent_aid, striking, allows_stand_in, accepts_played_steps, conflicts, read_whisper, recaps) =
            Default::default();
        Self {
            hero,
            link,
            on: true,
            admitted,
            parted,
            secret_rolls,
            scene,
            asks,
            held,
            withdrawn,
            rules,
            brought,
            on_allies,
            local,
            sent_aid,
            striking,
            allows_stand_in,
            accepts_played_steps,
            conflicts,
            read_whisper,
            seen_handouts: Vec::new(),
            recaps,
        }
    }

    fn campaign(&self) -> CampaignId {
        self.local
            .as_ref()
            .map(|it| it.campaign)
            .unwrap_or(CampaignId(self.link.as_ref().map(|it| it.topic).unwrap_or_default()))
    }

    fn send(&self, account: &AccountTx, policy: QueuePolicy, message: PlayerMessage) -> Result<()> {
        account.enqueue(self.hero.0, policy, message, Vec::new()).map(drop)
    }

    fn name_of(&self, id: FighterId) -> Option<Localized> {
        self.scene.order.iter().find(|it| it.id == id).map(|it| it.name.clone())
    }

    fn forget_offer(&mut self, offer: ActionId) {
        [&mut self.held, &mut self.scene.offers].into_iter().for_each(|offers| offers.retain(|it| it.id != offer));
        self.withdrawn.retain(|id| *id != offer);
    }

    fn is_at(&self, link: &Link) -> bool {
        self.link.as_ref().is_some_and(|own| (own.host.key, own.topic) == (link.host.key, link.topic))
    }
}

/// Returns the seats, at other devices' tables, of the heroes that are not in the bin.
fn seats(account: &AccountTx) -> Result<Vec<GuestSeat>> {
    Ok(account
        .all::<GuestSeat>()?
        .into_iter()
        .filter(|it| it.link.is_some() && account.hero(it.hero).is_ok())
        .collect())
}

pub(super) fn forget_hero(account: &AccountTx, hero: HeroId) -> Result<()> {
    account.remove::<GuestSeat>(hero)?;
    former_seats::clear(account, hero)
}

pub(super) fn heroes_at_tables(account: &AccountTx) -> Result<Vec<HeroId>> {
    Ok(seats(account)?.into_iter().filter(|it| it.on).map(|it| it.hero).collect())
}

pub(super) fn has_a_seat(account: &AccountTx) -> Result<bool> {
    Ok(seats(account)?.iter().any(|seat| seat.admitted))
}

/// A master identifies a seat by its device's key, so after a new key each hero must be admitted again.
pub(super) fn on_new_key(account: &AccountTx) -> Result<()> {
    seats(account)?
        .iter()
        .filter(|seat| seat.admitted)
        .try_for_each(|seat| on_rejected(account, seat.hero, DisconnectReason::NewKey))
}

pub(super) fn heroes_admitted_at(account: &AccountTx, link: &Link) -> Result<Vec<HeroId>> {
    Ok(seats(account)?.into_iter().filter(|it| it.admitted && it.is_at(link)).map(|it| it.hero).collect())
}

pub(super) fn dial(node: &NetworkNode, account: &AccountTx, hero: HeroId) -> Result<Peer> {
    let (GuestSeat { link, admitted: returning, .. }, name) = (account.get(hero)?, account.hero(hero)?.name);
    let link = link.ok_or(Error::TableNotFound)?;
    let connection = node.dial(&link.host);
    connection.set_size_limit(MAX_BYTES_FROM_MASTER);
    connection.set_bulk_limit(MAX_STORED_PICTURE_BYTES);
    WireMessage::Knock { campaign: CampaignId(link.topic), secret: link.secret, hero, name, returning }
        .send(&connection);
    Ok(Peer {
        connection,
        role: PeerRole::Master { hero, contact: ConnectionStatus::Calling, receipts: Vec::new(), portrait: None },
    })
}

/// Sends each master the receipts, the hero's snapshot, its outbox and its portrait, but only after the hero has been admitted.
pub(super) fn send_updates(state: &mut LiveState, account: &AccountTx) -> Result<()> {
    handouts::forget_unshown(state, account)?;
    for peer in state.peers.values() {
        if let PeerRole::Master { hero, contact: ConnectionStatus::Live, .. } = peer.role {
            WireMessage::WantsPictures(handouts::missing_pictures(state, account, hero)?).send(&peer.connection);
            state.maps.received.ask(hero, &peer.connection);
        }
    }
    for peer in state.peers.values_mut() {
        let PeerRole::Master { hero, contact: ConnectionStatus::Live, receipts, portrait } = &mut peer.role else {
            continue;
        };
        if !receipts.is_empty() {
            WireMessage::Receipts(receipts.clone()).send(&peer.connection);
        }
        WireMessage::Standing {
            likeness: Box::new(HeroSnapshot::capture(account, *hero)?),
            errands: account.next_outbox_batch(hero.0)?,
        }
        .send(&peer.connection);
        let current = account.hero(*hero)?.persona.portrait;
        if std::mem::replace(portrait, current) != current {
            let base64 =
                current.and_then(|id| account.tx.portrait(account.owner, id).ok()).map(|it| STANDARD.encode(it));
            WireMessage::Portrait(base64.filter(|it| portraits::decode_if_small(it).is_some())).send(&peer.connection);
        }
    }
    Ok(())
}

pub(super) fn on_rejected(account: &AccountTx, hero: HeroId, reason: DisconnectReason) -> Result<()> {
    let mut seat = GuestSeat { on: false, parted: Some(reason), ..account.get(hero)? };
    if matches!(
        reason,
        DisconnectReason::Removed | DisconnectReason::Uninvited | DisconnectReason::Declined | DisconnectReason::NewKey
    ) {
        (seat.admitted, seat.scene) = (false, TableScene { table: seat.scene.table, ..TableScene::default() });
        seat.asks.clear();
    }
    account.put(&seat)
}
