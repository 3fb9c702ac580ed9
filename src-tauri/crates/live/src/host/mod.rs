//! The master's side of a table.

mod admission;
mod backstage;
pub mod browsers;
mod chronicle;
mod console;
mod disguise;
mod editing;
mod forecast;
mod handouts;
mod held_offers;
mod history;
pub(crate) mod import_export;
mod local_seats;
pub(crate) mod map;
mod moves;
mod note_reading;
mod player_messages;
mod scene;
mod stash;
mod whispers;

pub(super) use admission::{JoinAttempt, on_player_left, receive_join_request, revoke_if};
pub use backstage::undo_note;
pub use console::{console, inspect, rate_encounter};
pub use editing::{create, edit};
pub use forecast::preview;
pub(super) use handouts::send_picture;
use held_offers::HeldOffer;
pub(super) use local_seats::{exchange_with_local_seats, stop_hosting};
pub use note_reading::read_note;
use serde::{Deserialize, Serialize};
pub use stash::change_stash;
pub(super) use stash::holder_of as stash_holder;
use std::sync::Arc;
use taverna_api::{
    Refusal, Result,
    action::OptionalRule,
    ids::{ActionId, CampaignId, FighterId, HeroId},
    live::{
        CampaignCard,
        board::Vitals,
        campaign::{FeedLine, ReclaimedItem},
        handouts::ShownHandout,
    },
};
use taverna_archive::CampaignExtras;
use taverna_content::{EntryRef, Ruleset};
use taverna_core::AccountTx;
use taverna_p2p::DeviceKey;
use taverna_rules::{Pack, fight::Board};
use uuid::Uuid;

use crate::{
    messages::HeroSnapshot,
    records::{Record, Records, derive_id},
};

pub(super) use player_messages::receive_player_update;

pub(super) use held_offers::receive_receipts;
pub(super) use moves::abridge_rolls;
pub use moves::play;
pub(super) use scene::send_updates;
pub(super) use whispers::checked_text;

/// How many lines of the feed are kept.
const MAX_FEED_LINES: usize = 80;

#[derive(Serialize, Deserialize)]
pub(super) struct Campaign {
    id: CampaignId,
    name: String,
    open: bool,
    binned: bool,
    findable: bool,
    secret_rolls: bool,
    /// The secret in the table's invitation.
    secret: Uuid,
    /// The rules of the creatures and of the budgets. A seated hero keeps its own.
    #[serde(default, skip_serializing_if = "Ruleset::is_default")]
    ruleset: Ruleset,
    rules: Vec<OptionalRule>,
    homebrew: Vec<EntryRef>,
    /// The seats, including the removed ones.
    chairs: Vec<SeatRecord>,
    board: Board,
    /// The offered items that the table holds until each offer is settled.
    parcels: Vec<HeldOffer>,
    /// The notices about reclaimed items that the master has not dismissed yet.
    #[serde(default)]
    reclaimed: Vec<ReclaimedItem>,
    #[serde(default)]
    extras: CampaignExtras,
    #[serde(default)]
    browsers: browsers::Browsers,
    /// What is being shown, the oldest first. It names seats, so like them it stays on this device.
    #[serde(default)]
    shown: Vec<ShownHandout>,
    #[serde(default)]
    map: map::ShownMap,
}

/// A seat at the table, which belongs to one hero on one device.
#[derive(Serialize, Deserialize)]
struct SeatRecord {
    id: FighterId,
    /// This is `None` for a hosted hero, which lives on the master's own device.
    device: Option<DeviceKey>,
    hero: HeroId,
    name: String,
    vitals: Option<Vitals>,
    /// An id that is generated at each admission, and revoked when the seat is removed.
    ticket: Uuid,
    /// Whether the seat was removed. Its record is kept, so that a held item can still be returned to it.
    removed: bool,
    #[serde(default)]
    allows_stand_in: bool,
    /// The copy of the hero that the master is playing.
    #[serde(default)]
    stand_in: Option<HeroId>,
}

impl SeatRecord {
    fn new(id: FighterId, device: Option<DeviceKey>, hero: HeroId, name: String) -> Self {
        let (vitals, removed, allows_stand_in, stand_in) = Default::default();
        Self { id, device, hero, name, vitals, ticket: Uuid::new_v4(), removed, allows_stand_in, stand_in }
    }

    /// Returns the hero that plays this seat on the master's own device, if one does.
    fn local_hero(&self) -> Option<HeroId> {
        self.stand_in.or(self.device.is_none().then_some(self.hero))
    }

    /// Returns the outbox for whoever is playing the hero. Items and pages always go to the seat's own.
    fn outbox(&self) -> Uuid {
        self.stand_in.map_or(self.id.0, |copy| derive_id(copy.0, "stand-in").0)
    }
}

/// The latest snapshot (`likeness`) that a seated hero's device has sent.
#[derive(Serialize, Deserialize)]
struct SeatedHero {
    seat: FighterId,
    likeness: HeroSnapshot,
    /// The last message in the seat's outbox whose effect the snapshot already has, since it is of a stand-in.
    #[serde(default)]
    reflects: Option<ActionId>,
}

#[derive(Serialize, Deserialize)]
struct CampaignFeed {
    campaign: CampaignId,
    /// The lines are ordered newest first.
    lines: Vec<FeedLine>,
}

impl Record for Campaign {
    const KIND: &'static str = "campaign";

    fn key(&self) -> String {
        self.id.to_string()
    }
}

impl Record for SeatedHero {
    const KIND: &'static str = "seated";

    fn key(&self) -> String {
        self.seat.to_string()
    }
}

impl Record for CampaignFeed {
    const KIND: &'static str = "feed";

    fn key(&self) -> String {
        self.campaign.to_string()
    }
}

impl Campaign {
    fn pack(&self, account: &AccountTx) -> Result<Arc<Pack>> {
        Ok(account.pack()?.shared_of_ruleset(self.ruleset))
    }

    fn new(id: CampaignId, name: String, ruleset: Ruleset) -> Self {
        let (open, binned, secret_rolls, rules, homebrew, seats, board, held_offers, reclaimed) = Default::default();
        let (findable, secret) = (true, Uuid::new_v4());
        Self {
            ruleset,
            id,
            name,
            open,
            binned,
            findable,
            secret_rolls,
            secret,
            rules,
            homebrew,
            chairs: seats,
            board,
            parcels: held_offers,
            reclaimed,
            extras: CampaignExtras::default(),
            browsers: browsers::Browsers::default(),
            shown: Vec::new(),
            map: map::ShownMap::default(),
        }
    }

    fn seats(&self) -> impl Iterator<Item = &SeatRecord> {
        self.chairs.iter().filter(|it| !it.removed)
    }

    fn seat(&self, id: FighterId) -> Result<&SeatRecord> {
        Ok(self.seats().find(|it| it.id == id).ok_or(Refusal::NoSuchFighter)?)
    }

    fn hosted_seat(&self, hero: HeroId) -> Option<FighterId> {
        self.seats().find(|it| it.device.is_none() && it.hero == hero).map(|it| it.id)
    }

    /// Stores the campaign. It first updates the board to match the seats, and the feed to match the creatures'
    /// disguises, since an undo may have brought back an outdated board.
    fn save(&mut self, account: &AccountTx) -> Result<()> {
        let seats = self.chairs.iter().filter(|it| !it.removed).map(|it| (it.id, it.name.as_str()));
        self.board.set_seats(&seats.collect::<Vec<_>>());
        disguise::rename_in_feed(account, self)?;
        // Serving browsers stops with the table, and does not start again by itself.
        self.browsers.on &= self.open;
        account.put(self)
    }

    fn feed(&self, account: &AccountTx) -> Result<Vec<FeedLine>> {
        Ok(account.find::<CampaignFeed>(self.id)?.map(|it| it.lines).unwrap_or_default())
    }

    /// Adds lines to the feed. `new` must be ordered oldest first.
    fn add_to_feed(&self, account: &AccountTx, new: Vec<FeedLine>) -> Result<()> {
        if new.is_empty() {
            return Ok(());
        }
        account.put(&CampaignFeed {
            campaign: self.id,
            lines: new.into_iter().rev().chain(self.feed(account)?).take(MAX_FEED_LINES).collect(),
        })
    }
}

pub(super) fn open_campaign(account: &AccountTx) -> Result<Option<Campaign>> {
    Ok(account.all::<Campaign>()?.into_iter().find(|it| it.open))
}

/// Whether any table is open, or has a seat taken.
pub(super) fn is_hosting(account: &AccountTx) -> Result<bool> {
    Ok(account.all::<Campaign>()?.iter().any(|it| it.open || it.seats().any(|seat| seat.device.is_some())))
}

/// Returns a card for each readable campaign, the newest first, and the number of unreadable campaigns.
pub(super) fn cards(account: &AccountTx) -> Result<(Vec<CampaignCard>, u32)> {
    let card = |campaign: Campaign| {
        let players = campaign.board.fighters.iter().filter(|it| it.is_in_party()).count() as u32;
        CampaignCard { id: campaign.id, name: campaign.name, open: campaign.open, binned: campaign.binned, players }
    };
    let (campaigns, unreadable) = account.all_with_prefix("")?;
    Ok((campaigns.into_iter().rev().map(card).collect(), unreadable))
}
