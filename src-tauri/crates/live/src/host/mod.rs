//! The master's side of a table.

mod admission;
mod backstage;
mod console;
mod disguise;
mod editing;
mod held_offers;
pub(crate) mod import_export;
mod moves;
mod player_messages;
mod scene;

pub(super) use admission::{JoinAttempt, on_player_left, receive_join_request, revoke_if};
pub use backstage::undo_note;
pub use console::{console, inspect, preview, rate_encounter};
pub use editing::{create, edit};
use held_offers::HeldOffer;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use taverna_api::{
    Refusal, Result,
    action::OptionalRule,
    ids::{CampaignId, FighterId, HeroId},
    live::{
        CampaignCard,
        board::Vitals,
        campaign::{FeedLine, ReclaimedItem},
    },
};
use taverna_content::{EntryRef, Ruleset};
use taverna_core::AccountTx;
use taverna_p2p::DeviceKey;
use taverna_rules::{Pack, fight::Board};
use uuid::Uuid;

use crate::{
    messages::HeroSnapshot,
    records::{Record, Records},
};

pub(super) use player_messages::receive_player_update;

pub(super) use held_offers::receive_receipts;
pub(super) use moves::abridge_rolls;
pub use moves::play;
pub(super) use scene::send_updates;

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
}

/// A seat at the table, which belongs to one hero on one device.
#[derive(Serialize, Deserialize)]
struct SeatRecord {
    id: FighterId,
    device: DeviceKey,
    hero: HeroId,
    name: String,
    vitals: Option<Vitals>,
    /// An id that is generated at each admission, and revoked when the seat is removed.
    ticket: Uuid,
    /// Whether the seat was removed. Its record is kept, so that a held item can still be returned to it.
    removed: bool,
}

/// The latest snapshot (`likeness`) that a seated hero's device has sent.
#[derive(Serialize, Deserialize)]
struct SeatedHero {
    seat: FighterId,
    likeness: HeroSnapshot,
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
        }
    }

    fn seats(&self) -> impl Iterator<Item = &SeatRecord> {
        self.chairs.iter().filter(|it| !it.removed)
    }

    fn seat(&self, id: FighterId) -> Result<&SeatRecord> {
        Ok(self.seats().find(|it| it.id == id).ok_or(Refusal::NoSuchFighter)?)
    }

    /// Stores the campaign. It first updates the board to match the seats, and the feed to match the creatures'
    /// disguises, since an undo may have brought back an outdated board.
    fn save(&mut self, account: &AccountTx) -> Result<()> {
        let seats = self.chairs.iter().filter(|it| !it.removed).map(|it| (it.id, it.name.as_str()));
        self.board.set_seats(&seats.collect::<Vec<_>>());
        disguise::rename_in_feed(account, self)?;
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
    Ok(account.all::<Campaign>()?.iter().any(|it| it.open || it.seats().next().is_some()))
}

/// Returns a card for each readable campaign, the newest first, and the number of unreadable campaigns.
pub(super) fn cards(account: &AccountTx) -> Result<(Vec<CampaignCard>, u32)> {
    let card = |campaign: Campaign| {
        let players = campaign.board.fighters.iter().filter(|it| it.creature().is_none()).count() as u32;
        CampaignCard { id: campaign.id, name: campaign.name, open: campaign.open, binned: campaign.binned, players }
    };
    let (campaigns, unreadable) = account.all_with_prefix("")?;
    Ok((campaigns.into_iter().rev().map(card).collect(), unreadable))
}
