//! The ids of stored things. All are UUIDs, so that two devices never generate the same one.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use specta::Type;
use uuid::Uuid;

macro_rules! ids {
    ($($(#[$meta:meta])* $name:ident;)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
        pub struct $name(pub Uuid);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = uuid::Error;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )*};
}

ids! {
    AccountId;
    /// The sender chooses this id, so that a request that is sent twice is applied once.
    ActionId;
    /// A browser that a master has admitted, or the master's second window.
    BrowserId;
    CampaignId;
    /// A combatant at a master's table: a seated hero, a player with a paper sheet, or a creature. It is unrelated to
    /// the Fighter class.
    FighterId;
    /// A master's note, NPC or encounter.
    NoteId;
    /// One link to a sheet.
    ShareId;
    /// A creature that accompanies a hero.
    CompanionId;
    /// A feature that a player wrote on a sheet.
    FeatureId;
    /// A pool of uses that the player created.
    CounterId;
    HeroId;
    /// A game of trivia.
    GameId;
    /// One stack in a hero's inventory.
    ItemId;
    /// One item or sum of coins in the treasure on a journal page.
    LootId;
    /// A page of a hero's journal.
    PageId;
    /// The hash of a picture's JPEG.
    PictureId;
    PortraitId;
    /// One of a campaign's battle maps.
    SceneId;
    /// One database. Version vectors count changes by replica.
    ReplicaId;
}
