//! The Forja, where players make entries of their own. `docs/inventory.md` has its manual.

mod boon;
mod recipe;

pub use boon::{
    Boon, ChoiceGift, DeedForm, EdgeGift, Gift, How, KeptGift, NoteGift, NumberGift, Offer, PoolGift, PowerGift, Roll,
    SpellGift, Stat, Sum, TrainGift,
};
pub use recipe::{
    BackgroundForm, CastingForm, ClassForm, FeatureForm, Form, ItemForm, RaceForm, Recipe, SpellForm, WeaponForm,
};
use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    closed_set,
    content::{EntryKind, EntryRef, Named},
    ids::HeroId,
    preview::Preview,
};

/// What the Forja's shelf offers to make.
pub const KINDS: [EntryKind; 9] = {
    use EntryKind::{Background, Class, Creature, Feat, Feature, Item, Race, Spell, Subclass};
    [Item, Spell, Feat, Feature, Background, Race, Class, Subclass, Creature]
};
/// In characters.
pub const MAX_TEXT: u32 = 10_000;
/// Effects in one list, and features in one entry.
pub const MOST_LISTED: usize = 60;
/// For each account, drafts and deleted ones included.
pub const MOST_ENTRIES: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ListHomebrew {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Brew {
    pub entry: Named,
    /// False for a draft that has never been forged.
    pub forged: bool,
    pub has_draft: bool,
    pub deleted: bool,
    /// The names of the heroes that use it.
    pub users: Vec<String>,
}

/// Everything that a form can refer to or start from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetIndex {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Index {
    pub entries: Vec<Named>,
    /// The races that have subraces.
    pub parents: Vec<EntryRef>,
    /// The weapons and tools to be proficient in.
    pub trainable: Vec<EntryRef>,
    pub ammunition: Vec<EntryRef>,
    /// The tags by which a feature joins a choice, each with that choice's name.
    pub tags: Vec<(smol_str::SmolStr, crate::text::Localized)>,
    /// What a form cannot start from.
    pub uncopied: Vec<EntryRef>,
    /// The classes that cast.
    pub casters: Vec<EntryRef>,
    /// Each with its class.
    pub subclasses: Vec<(EntryRef, EntryRef)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum OpenRecipe {
    Blank(EntryKind),
    Copy(EntryRef),
    /// Its draft, if it has one.
    Edit(EntryRef),
}

/// Keeps the recipe as a draft, and tries it on a hero: without one, the last played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TryRecipe {
    pub recipe: Recipe,
    pub hero: Option<HeroId>,
    /// False while the player has changed nothing.
    pub keep: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Trial {
    pub mistakes: Vec<Mistake>,
    /// The hero's name, and what would change.
    pub preview: Option<(String, Preview)>,
}

/// Answers with its mistakes. With any, it is only kept as a draft.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ForgeRecipe {
    pub recipe: Recipe,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ShelveHomebrew {
    pub entry: EntryRef,
    pub how: Shelving,
}

closed_set! {
    pub enum Shelving {
        /// The heroes that use it keep it.
        Delete,
        Restore,
        DropDraft,
        /// Back to how it was before it was last forged. Doing so again comes forward.
        Revert,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Mistake {
    /// The path to it in the recipe, as in `features.0.boons.2.amount`.
    pub field: String,
    pub why: Slip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    Missing,
    TooLong(u32),
    TooMany(u32),
    OutOfRange,
    /// It is no sum of numbers and dice.
    NoAmount,
    DiceNotRolled,
    /// It hangs on a figure that is computed after its own.
    Circular,
    NoCharges,
    Repeated,
    /// It refers to something that is gone, or to itself.
    BadReference,
}
