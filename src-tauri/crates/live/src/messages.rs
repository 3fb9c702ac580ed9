//! The messages that devices exchange, as JSON. A change that an older app could not read needs a new `VERSION`.

use serde::{Deserialize, Serialize};
use taverna_api::{
    Error, Result,
    action::{Aid, OptionalRule},
    history::Label,
    ids::{ActionId, CampaignId, FighterId, HeroId, NoteId, PictureId, SceneId, ShareId},
    journal::Day,
    live::{DisconnectReason, campaign::FeedEvent, party::StashShare, seat::TableScene, strikes::Strike},
    map::{Gesture, MapAction, MapView, SpellArea},
    sheet::Sheet,
};
use taverna_archive::{Archive, HeroFile, HomebrewFile};
use taverna_content::language::Localized;
use taverna_core::{AccountTx, packs};
use taverna_p2p::{Address, Connection};
use taverna_rules::{
    Hero, Pack, derive, fight::SeatInstruction, hero_change::HeroChange, item_transfer::TransferredStack,
};
use uuid::Uuid;

use crate::{
    homebrew,
    sync::{SyncUnit, UnitCopy, UnitRequest, VersionVector},
};

/// The size limits for one message, in bytes, by the role of its sender.
pub(super) const MAX_BYTES_FROM_PLAYER: u32 = 4 << 20;
pub(super) const MAX_BYTES_FROM_MASTER: u32 = 16 << 20;
pub(super) const MAX_BYTES_FROM_DEVICE: u32 = 64 << 20;

pub(super) const MAX_OUTBOX_MESSAGE_BYTES: u32 = 1 << 20;

#[derive(Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
pub(super) enum WireMessage {
    // The first message from the device that dialled is one of these five.
    /// Asks to join a table. `returning` says that the hero has been admitted there before.
    Knock { campaign: CampaignId, secret: Uuid, hero: HeroId, name: String, returning: bool },
    /// Asks for the hero that a browser is handing over.
    Claim { campaign: CampaignId, secret: Uuid },
    /// Asks to watch a shared sheet.
    Watch { share: ShareId, secret: Uuid },
    /// Introduces a device during pairing. The inviting device answers with the same message.
    Pair { secret: Uuid, name: String, address: Address },
    /// Starts syncing with a paired device. `bond` is the secret of the pairing.
    Resume { bond: Uuid, address: Address },

    /// Tells a watcher or a paired device that its link or pairing has been revoked.
    Farewell(DisconnectReason),

    // A master sends these six.
    /// The answer to `Claim`: the hero's export.
    Hero(String),
    /// The join request is waiting for the master's answer.
    Wait,
    /// What the player may see of the table.
    Scene(Box<TableScene>),
    /// What the player may see of the map that is on show.
    Map(Option<Box<MapView>>),
    /// The campaign's homebrew and optional rules.
    Lore { homebrew: Vec<HomebrewFile>, rules: Vec<OptionalRule> },
    /// The next batch from the master's outbox for this seat.
    Dispatches(Vec<OutboxMessage<MasterMessage>>),

    /// A player sends this: the hero's current snapshot (`likeness`) and the next batch from its outbox (`errands`).
    Standing { likeness: Box<HeroSnapshot>, errands: Vec<OutboxMessage<PlayerMessage>> },

    /// A player sends this for the table's screen: the hero's portrait, as a JPEG in base 64.
    Portrait(Option<String>),

    /// A player asks for the pictures of its handouts. The master answers with one of them, as a bulk message.
    WantsPictures(Vec<PictureId>),

    /// A player asks for the images of its map. The master answers with a few of them, as a bulk message.
    WantsMapImages { images: Vec<PictureId>, batches: u32 },

    /// A master or a player sends this as it happens.
    Gesture(Gesture),

    /// A master or a player sends this to acknowledge the last batch of outbox messages that it received.
    Receipts(Vec<ActionId>),

    /// The owner of a shared sheet sends this to its watchers.
    Shown(Box<HeroSnapshot>),

    // Paired devices send the rest to each other.
    /// The sender's user has confirmed the pairing.
    Confirmed,
    /// The versions of the units that the sender has. The first message lists them all, and later ones only the
    /// changes.
    Holdings(Vec<(SyncUnit, VersionVector)>),
    /// The units that the sender requests.
    Wants(Vec<UnitRequest>),
    /// The answer to `Wants`.
    Copies(Vec<UnitCopy>),
}

/// A message that stays in the sender's outbox until its receipt arrives, and that the receiver applies only once.
#[derive(Serialize, Deserialize)]
pub(super) struct OutboxMessage<T> {
    pub id: ActionId,
    pub body: T,
    /// The homebrew entries that the body refers to.
    #[serde(default)]
    pub needs: Vec<HomebrewFile>,
}

/// An outbox message from the master's device to a seat.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum MasterMessage {
    /// An instruction that results from a move on the board.
    Cue(SeatInstruction),
    /// The master, or an ally, has undone what sent the message with this id.
    Recall(ActionId),
    Aid {
        from: Localized,
        aid: Aid,
    },
    /// The table no longer holds this offer. If `lot` has the stack of items, this hero gets it.
    Settled {
        offer: ActionId,
        lot: Option<TransferredStack>,
        /// The seat that is sent `Delivered` once this message has arrived.
        giver: Option<FighterId>,
    },
    /// Tells the giver that the ally's device, or the stash, has stored the item.
    Delivered(ActionId),
    /// A step that the master took on a copy of the hero, while the player was absent.
    Played {
        label: Label,
        change: HeroChange,
    },
    /// The hero's token has walked this far in its turn, or has taken that back.
    Walked {
        feet: i32,
    },
    /// A page for the hero's journal.
    Recap {
        note: NoteId,
        title: String,
        day: Option<Day>,
        text: String,
    },
    /// An NPC's page for the hero's journal. The picture is a JPEG in base 64.
    Npc {
        note: NoteId,
        name: String,
        text: String,
        picture: Option<String>,
    },
}

/// An outbox message from a seat to the master's device.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum PlayerMessage {
    /// An event for the table's feed.
    Tell {
        what: FeedEvent,
        secret: bool,
    },
    Aid {
        to: Vec<FighterId>,
        aid: Aid,
    },
    /// The giver's view of an offer: the stack of items (`lot`) and what the giver wants done with it (`wish`). It is
    /// sent again on every new connection, since the master may have restored a backup. `to` is `None` for an offer
    /// that the first release made.
    Offer {
        offer: ActionId,
        to: Option<FighterId>,
        lot: TransferredStack,
        #[serde(default)]
        wish: OfferIntent,
    },
    Answer {
        offer: ActionId,
        accept: bool,
    },
    EndTurn {
        round: u32,
        #[serde(default)]
        fight: Option<ActionId>,
    },
    /// Takes back the aid of this earlier message.
    RecallAid {
        to: Vec<FighterId>,
        message: ActionId,
    },
    /// Damage or a save for the master to apply. A revised one replaces the one with its id.
    Strike {
        strike: Box<Strike>,
        revised: bool,
    },
    /// The result of a requested roll. `forced` is its result if that does not depend on the total.
    Rolled {
        call: ActionId,
        total: Option<i32>,
        forced: Option<bool>,
    },
    Dismissed {
        call: ActionId,
    },
    Whisper {
        text: String,
    },
    AllowStandIn {
        on: bool,
    },
    /// An action on the map. `spell` comes with one that aims.
    OnMap {
        id: ActionId,
        scene: SceneId,
        action: MapAction,
        spell: Option<SpellArea>,
    },
    CastArea(SpellArea),
    /// Asks for something in the stash. The table answers with `Settled`, for the offer `take`.
    Take {
        take: ActionId,
        what: StashShare,
    },
}

/// What the giver wants done with an offered item.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum OfferIntent {
    #[default]
    Give,
    /// The giver wants the item back, unless it has been accepted.
    Withdraw,
    /// The giver has already taken the item back.
    Reclaimed,
}

/// A hero as others may see it: no journal, no history and no portrait.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct HeroSnapshot {
    pub hero: Hero,
    pub homebrew: Vec<HomebrewFile>,
}

/// Why a message could not be handled. Its connection is then closed.
pub(super) enum ReceiveError {
    /// The peer has broken the protocol, or is rejected.
    Peer(DisconnectReason),
    /// This device has failed. The connection is dialled again, and whatever was not stored is sent again.
    Local(Error),
}

pub(super) type ReceiveResult<T = ()> = std::result::Result<T, ReceiveError>;

impl From<DisconnectReason> for ReceiveError {
    fn from(reason: DisconnectReason) -> Self {
        Self::Peer(reason)
    }
}

impl From<Error> for ReceiveError {
    fn from(error: Error) -> Self {
        Self::Local(error)
    }
}

impl From<taverna_store::Error> for ReceiveError {
    fn from(error: taverna_store::Error) -> Self {
        Self::Local(error.into())
    }
}

/// Returns the reason that a peer is given when this device fails with `error`.
pub(super) fn disconnect_reason_for(error: &Error) -> DisconnectReason {
    match error {
        Error::DiskFull => DisconnectReason::DiskFullHere,
        Error::Storage { .. } | Error::DataReadOnly | Error::DataDamaged { .. } => DisconnectReason::StorageHere,
        _ => DisconnectReason::Lost,
    }
}

impl WireMessage {
    pub fn send(&self, connection: &Connection) {
        connection.send_latest(self.into(), &self.to_bytes());
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }
}

impl HeroSnapshot {
    pub fn capture(account: &AccountTx, id: HeroId) -> Result<Self> {
        let mut hero = account.hero(id)?;
        hero.persona.portrait = None;
        Ok(Self { homebrew: homebrew::needed_by(account, &hero)?, hero })
    }

    /// Checks the snapshot against the limits for an imported file.
    pub fn check(&self) -> ReceiveResult {
        let heroes = vec![HeroFile::new(HeroId(Uuid::nil()), self.hero.clone())];
        Ok(Archive { heroes, ..self.archive() }.check().map_err(|_| DisconnectReason::Malformed)?)
    }

    /// Runs `work` with a pack that has the snapshot's homebrew, and none of this device's homebrew.
    pub fn with_pack<T>(&self, work: impl FnOnce(&Pack) -> T) -> Result<T> {
        let built_in = packs::built_in()?;
        Ok(if self.homebrew.is_empty() { work(built_in) } else { work(&self.archive().pack_with_homebrew(built_in).0) })
    }

    pub fn sheet(&self) -> Result<Sheet> {
        let mut sheet = self.with_pack(|pack| derive(pack, &self.hero))?;
        sheet.identity.persona.portrait = None;
        Ok(sheet)
    }

    fn archive(&self) -> Archive {
        Archive { homebrew: self.homebrew.clone(), ..Archive::default() }
    }
}
