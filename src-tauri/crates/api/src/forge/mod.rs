//! The Forja, where players create homebrew entries. `docs/inventory.md` has its manual.

mod effect_form;
mod recipe;
mod shape;
mod shapes;

pub use effect_form::{
    ActivityForm, ActivityRoll, AmountForm, AmountStat, ChoiceEffectForm, ChoicePoolKind, EdgeEffectForm, EffectForm,
    EffectFormKind, NoteEffectForm, NumberEffectForm, NumberOperation, PowerEffectForm, RawEffectForm,
    ResourceEffectForm, SpellEffectForm, TrainEffectForm,
};
pub use recipe::{
    BackgroundForm, CastingForm, ClassForm, FactsForm, FeatureForm, ItemForm, RaceForm, Recipe, SpellForm, WeaponForm,
};
pub use shape::{Key, Shape, THIS_CLASS, TYPED, TYPED_ONE};
pub use shapes::{CONDITIONS, EFFECTS, QUANTITY, more_of};

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;
use taverna_content::{EntryKind, EntryRef, NamedEntry, Ruleset, closed_set, language::Localized};

use crate::{ids::HeroId, preview::Preview};

/// The kinds of entry that the Forja's list offers to create.
pub const KINDS: [EntryKind; 9] = {
    use EntryKind::{Background, Class, Creature, Feat, Feature, Item, Race, Spell, Subclass};
    [Item, Spell, Feat, Feature, Background, Race, Class, Subclass, Creature]
};
/// The maximum length of an entry's text, in characters.
pub const MAX_TEXT: u32 = 10_000;
/// The maximum number of effects in one list, and of features in one entry.
pub const MAX_LIST_LENGTH: usize = 60;
/// The maximum number of homebrew entries in one account, including drafts and deleted entries.
pub const MAX_HOMEBREW_ENTRIES: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ListHomebrew {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Homebrew {
    pub entry: NamedEntry,
    /// Whether the entry has ever been saved. This is false if it exists only as a draft.
    pub forged: bool,
    pub has_draft: bool,
    pub deleted: bool,
    /// The names of the heroes that use the entry.
    pub users: Vec<String>,
    pub pack: Option<SmolStr>,
    /// Whether it was imported with rules in its text that no effect applies.
    pub text_only: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct HomebrewPack {
    pub name: SmolStr,
    /// How many entries of each kind the pack has, without their features.
    pub counts: Vec<(EntryKind, u32)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ManagePack {
    pub name: String,
    pub how: PackAction,
}

closed_set! {
    pub enum PackAction {
        /// Puts every entry that is in no pack, and is not deleted, into this one.
        Gather,
        /// Stops offering the pack's entries. The heroes that use them keep them.
        SwitchOff,
        SwitchOn,
        /// Erases the pack after a backup. An entry that is in use stays, among the deleted ones.
        Remove,
    }
}

/// Returns everything that a form can refer to or start from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetForgeIndex {
    #[serde(default)]
    pub ruleset: Ruleset,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ForgeIndex {
    pub entries: Vec<NamedEntry>,
    /// The races that have subraces.
    pub parents: Vec<EntryRef>,
    /// The weapons and tools in which an effect can give proficiency.
    pub trainable: Vec<EntryRef>,
    pub ammunition: Vec<EntryRef>,
    /// The masteries that a weapon can have.
    pub masteries: Vec<EntryRef>,
    /// The tags by which a feature joins a choice, each with that choice's name.
    pub tags: Vec<(SmolStr, Localized)>,
    /// The entries that cannot be copied into a form.
    pub uncopied: Vec<EntryRef>,
    /// The classes that have a spell list.
    pub casters: Vec<EntryRef>,
    /// Each subclass, with its class.
    pub subclasses: Vec<(EntryRef, EntryRef)>,
    /// The id and the name of each resource that any entry but an item can spend.
    pub resources: Vec<(SmolStr, Localized)>,
    pub templates: Vec<TemplateCard>,
}

/// A set of effects that many entries need, ready to add to a recipe.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TemplateCard {
    pub id: SmolStr,
    pub icon: SmolStr,
    pub name: Localized,
    pub hint: Localized,
    /// The kinds of entry that the template suits.
    pub kinds: Vec<EntryKind>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum OpenRecipe {
    Blank(EntryKind),
    Copy(EntryRef, Ruleset),
    /// Starts a creature from the text of a stat block.
    StatBlock(String),
    /// Starts from the template with this id.
    Template(EntryKind, SmolStr),
    /// Adds the template with this id to a recipe.
    Extended(Box<Recipe>, SmolStr),
    /// Opens an existing entry, or its draft if it has one. A feature of another entry opens that entry.
    Edit(EntryRef),
}

/// Stores the recipe as a draft, and previews it on a hero. If `hero` is `None`, the last played hero is used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TryRecipe {
    pub recipe: Recipe,
    pub hero: Option<HeroId>,
    /// Whether to store the draft. This is false until the player changes something.
    pub keep: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RecipePreview {
    pub mistakes: Vec<InvalidField>,
    /// The hero's name, and what would change.
    pub preview: Option<(String, Preview)>,
    /// The path of each valid effect, and of a spell's activity, with what it compiles to in the pack's format.
    pub compiled: Vec<(String, String)>,
}

/// Saves the recipe as an entry, and returns its invalid fields. If there are any, it is stored only as a draft.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SaveRecipe {
    pub recipe: Recipe,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ManageHomebrew {
    pub entry: EntryRef,
    pub how: HomebrewAction,
}

closed_set! {
    pub enum HomebrewAction {
        /// Deletes the entry. The heroes that use it keep it.
        Delete,
        Restore,
        DropDraft,
        /// Returns the entry to the version before its last save. A second revert undoes the first.
        Revert,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct InvalidField {
    /// The path to the field in the recipe, such as `features.0.boons.2.amount`.
    pub field: String,
    pub why: FieldError,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum FieldError {
    Missing,
    TooLong(u32),
    TooMany(u32),
    OutOfRange,
    /// The text is not a sum of numbers and dice.
    NoAmount,
    /// The amount has dice, but its figure is never rolled.
    DiceNotRolled,
    /// The amount depends on a figure that is computed after its own.
    Circular,
    /// The power spends uses, but the entry has no resource.
    NoCharges,
    Repeated,
    /// A trigger does something that cannot be done at its moment.
    WrongMoment,
    /// The subclass's class casts spells already.
    AlreadyCasts,
    /// The field refers to an entry that no longer exists, or to its own entry.
    BadReference,
}

impl HomebrewPack {
    /// Groups entries, each given as its pack and its kind, in the order in which the packs first appear.
    pub fn group<'a>(entries: impl IntoIterator<Item = (&'a SmolStr, EntryKind)>) -> Vec<Self> {
        let mut packs = Vec::<Self>::new();
        for (name, kind) in entries {
            let at = packs.iter().position(|it| it.name == *name).unwrap_or_else(|| {
                packs.push(Self { name: name.clone(), counts: Vec::new() });
                packs.len() - 1
            });
            match packs[at].counts.iter_mut().find(|(it, _)| *it == kind) {
                Some((_, count)) => *count += 1,
                None => packs[at].counts.push((kind, 1)),
            }
        }
        packs.iter_mut().for_each(|it| it.counts.sort());
        packs
    }
}
