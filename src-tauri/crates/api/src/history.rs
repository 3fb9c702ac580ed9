//! What can be undone and redone.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{
    Cost, closed_set,
    language::Localized,
    stats::{DamageType, Place},
    units::{Coins, Copper, Feet},
};

use crate::{action::Slot, ids::ActionId, sheet::LifeState};

/// The steps that can be undone and redone. Each list starts with the step that would be undone or redone next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct History {
    pub undo: Vec<Label>,
    pub redo: Vec<Label>,
}

/// The description of a step, as a message id and its arguments, so that old steps can be shown in any language. Labels
/// are stored in this format, so a change to it must still read the old one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "message", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Label {
    /// `amount` is the damage taken, after resistance.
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
    /// A companion's step, or a trigger's line.
    Of {
        who: Localized,
        step: Box<Label>,
    },
    /// A step that arrived from a live table. The sender is `ally`, or the master if that is `None`.
    From {
        ally: Option<Localized>,
        /// The id of the outbox message that carried the step.
        letter: ActionId,
        step: Box<Label>,
    },
    /// A step that reverses an earlier one, and leaves the steps between them alone.
    TakenBack {
        step: Box<Label>,
    },
    /// A step, with a line for each thing that followed from it, such as a trigger or the end of a state.
    Then {
        step: Box<Label>,
        lines: Vec<Label>,
    },
    /// Any other step, described by its kind, the name of what it was done with, and its amounts.
    Did {
        what: StepKind,
        subject: Option<Localized>,
        #[serde(default)]
        amounts: Vec<StepAmount>,
    },
}

/// How much a step gave, took or spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum StepAmount {
    Items(u32),
    Experience(i32),
    HitPoints(i32),
    Coins(Coins),
    Price(Copper),
    Distance(Feet),
    Rounds(u32),
    Slot(Slot),
    Cost(Cost),
    /// The hero's state after a death save.
    Life(LifeState),
}

closed_set! {
    pub enum StepKind {
        GainTemporary, Stabilize, Revive, DeathSave, KeepConcentration, EndConcentration, Shoot, Attack,
        SpendSlot, RegainSlot, SetCounter, RemoveCounter, GainInspiration, LoseInspiration, SpendInspiration,
        Favour, Unfavour, NewTurn, EndTurn, EndFight, Mark, Unmark, Move,
        Cast, Prepare, Unprepare, Scribe, Unscribe, SwitchOn, SpendUse, Ask, Decline,
        SpendHitDie, ShortRest, LongRest, Dawn, PassTime,
        AddItem, RemoveItem, PutInside, Attune, Unattune, Grip, DrawMelee, DrawRanged, DrawBoth,
        GainCoins, Pay, ConsolidateCoins, StowCoins,
        BuyItem, SellItem, SplitItem, MergeItem, Reorder, SortItems, NoteItem,
        LevelUp, LevelDown, Revise, Choose, GainXp, SetRule, Override, Grant, Revoke,
        TakeForm, AddCompanion, NameCompanion, DismissCompanion,
        PassItem, ReceiveItem,
        Unreadable,
    }
}

impl Label {
    /// The placeholder for a damaged step. Neither undo nor redo can go past it.
    pub const UNREADABLE: Self = Self::did(StepKind::Unreadable, None);

    pub const fn did(what: StepKind, subject: Option<Localized>) -> Self {
        Self::Did { what, subject, amounts: Vec::new() }
    }

    /// Adds amounts to a [`Self::Did`]. Any other label is returned unchanged, because it has its own amounts.
    pub fn with_amounts(mut self, extra: impl IntoIterator<Item = StepAmount>) -> Self {
        if let Self::Did { amounts, .. } = &mut self {
            amounts.extend(extra);
        }
        self
    }

    /// Returns the step itself, without the lines that followed from it.
    pub fn cause(&self) -> &Self {
        if let Self::Then { step, .. } = self { step } else { self }
    }

    /// Returns the label without its lines, and without the wrappers that name a companion or a sender.
    pub fn innermost(&self) -> &Self {
        match self {
            Self::Of { step, .. } | Self::From { step, .. } | Self::Then { step, .. } => step.innermost(),
            step => step,
        }
    }

    /// Returns whether the step passed or received an item. That involves another player, so neither this step nor any
    /// earlier one can be undone.
    pub fn blocks_undo(&self) -> bool {
        matches!(self, Self::Did { what: StepKind::PassItem | StepKind::ReceiveItem, .. })
    }
}
