//! What can be undone and redone.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    action::Slot,
    closed_set,
    content::Cost,
    ids::ActionId,
    sheet::Life,
    stats::{DamageType, Place},
    text::Localized,
    units::{Coins, Copper, Feet},
};

/// The steps around the present, each list nearest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct History {
    pub undo: Vec<Label>,
    pub redo: Vec<Label>,
}

/// A message id and its arguments, so that old steps read in whichever language is chosen later.
/// Labels are stored in this shape, so a change to it must still read the old one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "message", rename_all = "kebab-case")]
pub enum Label {
    /// `amount` is what was taken, after resistance.
    Damaged {
        amount: i32,
        kind: Option<DamageType>,
        before: i32,
        after: i32,
    },
    Healed {
        before: i32,
        after: i32,
    },
    Moved {
        item: Localized,
        to: Place,
        replaced: Option<Localized>,
    },
    Used {
        power: Localized,
    },
    SwitchedOff {
        state: Localized,
    },
    Regained {
        resource: Localized,
    },
    /// A companion's step.
    Of {
        who: Localized,
        step: Box<Label>,
    },
    /// A step that came over the table: from this ally, or else from the master.
    From {
        ally: Option<Localized>,
        letter: ActionId,
        step: Box<Label>,
    },
    /// A step that is told by its name, what it was done with, and how much.
    Did {
        what: Did,
        subject: Option<Localized>,
        #[serde(default)]
        amounts: Vec<Amount>,
    },
}

/// How much a step gave, took or spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Amount {
    Items(u32),
    Experience(i32),
    HitPoints(i32),
    Coins(Coins),
    Price(Copper),
    Distance(Feet),
    Rounds(u32),
    Slot(Slot),
    Cost(Cost),
    /// Where a death save has left the hero.
    Life(Life),
}

closed_set! {
    pub enum Did {
        GainTemporary, Stabilize, Revive, DeathSave, KeepConcentration, EndConcentration, Shoot, Attack,
        SpendSlot, RegainSlot, SetCounter, RemoveCounter, GainInspiration, LoseInspiration, SpendInspiration,
        Favour, Unfavour, NewTurn, EndFight, Mark, Unmark, Move,
        Cast, Prepare, Unprepare, Scribe, Unscribe, SwitchOn, SpendUse,
        SpendHitDie, ShortRest, LongRest, Dawn, PassTime,
        AddItem, RemoveItem, PutInside, Attune, Unattune, Grip, GainCoins, Pay, ConsolidateCoins, StowCoins,
        BuyItem, SellItem, SplitItem, MergeItem, Reorder, SortItems, NoteItem,
        LevelUp, LevelDown, Revise, Choose, GainXp, SetRule, Override, Grant, Revoke,
        TakeForm, AddCompanion, NameCompanion, DismissCompanion,
        PassItem, ReceiveItem,
        Unreadable,
    }
}

impl Label {
    /// This stands in for a step that is damaged. Neither undo nor redo passes it.
    pub const GAP: Self = Self::did(Did::Unreadable, None);

    pub const fn did(what: Did, subject: Option<Localized>) -> Self {
        Self::Did { what, subject, amounts: Vec::new() }
    }

    /// Adds amounts to a [`Self::Did`]. Any other step has its own.
    pub fn with(mut self, more: impl IntoIterator<Item = Amount>) -> Self {
        if let Self::Did { amounts, .. } = &mut self {
            amounts.extend(more);
        }
        self
    }

    /// The step itself, whoever took it or sent it.
    pub fn innermost(&self) -> &Self {
        match self {
            Self::Of { step, .. } | Self::From { step, .. } => step.innermost(),
            step => step,
        }
    }

    /// An item that changes hands is another player's business too, so no undo reaches that step or those before it.
    pub fn is_sealed(&self) -> bool {
        matches!(self, Self::Did { what: Did::PassItem | Did::ReceiveItem, .. })
    }
}
