//! The reference data that a sheet can look up: full spells, conditions, items, spell lists and suggested rolls.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{
    Area, CastingTime, Component, Duration, EntryRef, ItemCategory, NamedEntry, Rarity, Ruleset, School, SpellRange,
    language::Localized,
    units::{Copper, Weight},
};

use crate::{
    action::Action,
    figure::Figure,
    ids::HeroId,
    sheet::{ActivityView, DescribedEntry, ItemSummary},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetCatalogue {
    /// Whether to include what only the other ruleset has, for a hero who holds some of it.
    #[serde(default)]
    pub mixed: bool,
    #[serde(default)]
    pub ruleset: Ruleset,
}

/// The spells and conditions, which are the same for every hero of an account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Catalogue {
    pub spells: Vec<SpellCard>,
    pub conditions: Vec<ConditionCard>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SpellCard {
    pub entry: NamedEntry,
    pub text: Localized,
    pub level: u8,
    pub school: School,
    pub time: CastingTime,
    pub range: SpellRange,
    pub area: Option<Area>,
    pub components: Vec<Component>,
    pub material: Option<Localized>,
    pub duration: Duration,
    pub concentration: bool,
    pub ritual: bool,
    pub modes: Vec<DescribedEntry>,
    /// Whether the spell has lasting effects on its target. Such a spell can be switched on when someone else casts it.
    pub lingers: bool,
    /// Whether the caster is the usual target. This is `None` if it makes no difference who the target is.
    pub on_self: Option<bool>,
    /// Whether the spell's preview may list creatures to transform into or to summon.
    pub brings_creatures: bool,
    /// The conditions of which the spell ends one, which the player chooses.
    pub ends_one_of: Vec<NamedEntry>,
    /// Whether what the spell does while it lasts depends on its caster's modifier.
    pub uses_modifier: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ConditionCard {
    pub entry: NamedEntry,
    pub text: Localized,
    pub stages: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetSpellList {
    pub hero: HeroId,
    pub class: EntryRef,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SpellList {
    /// The spells that can be prepared, without those that are always prepared.
    pub preparable: Vec<EntryRef>,
    /// The spells that are prepared, whether or not the rules allow them.
    pub prepared: Vec<EntryRef>,
    /// The spells that could still be copied into the spellbook.
    pub copyable: Vec<EntryRef>,
    /// The spells that have been copied into the spellbook, and can be removed from it.
    pub copied: Vec<EntryRef>,
}

/// "O que eu rolo?" (What do I roll?). Returns up to three suggestions, best first, or none if nothing matches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetSuggestions {
    pub hero: HeroId,
    pub phrase: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Suggestion {
    /// The suggestion's id, as `cargo xtask ask` prints it.
    pub id: String,
    /// The weapon, tool, spell or power to use.
    pub with: Option<NamedEntry>,
    pub bonus: Figure,
    /// The figures of the activity, if the suggestion is a spell or a power.
    pub deed: Option<Box<ActivityView>>,
    /// The action to take. For a weapon that is carried and not equipped, this is the action that equips it.
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetItemListings {
    /// Whether to include what only the other ruleset has, for a hero who holds some of it.
    #[serde(default)]
    pub mixed: bool,
    #[serde(default)]
    pub ruleset: Ruleset,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ItemListing {
    pub entry: NamedEntry,
    pub text: Localized,
    /// Whether the item can be added. This is false for deleted homebrew, and for an entry that only groups variants.
    pub offered: bool,
    pub category: ItemCategory,
    pub rarity: Option<Rarity>,
    pub attunement: bool,
    /// The number of pieces that the weight and the price are for.
    pub bundle: u32,
    pub weight: Weight,
    pub price: Copper,
    /// The weapon or armor statistics, if the item has any.
    pub gist: Option<ItemSummary>,
    /// The base items that a magic item may be made from, with the usual one first.
    pub bases: Vec<EntryRef>,
    /// The level of the spell that the item holds, if it is a scroll.
    pub scroll: Option<u8>,
    pub has_effects: bool,
}

/// Reads an item as a player writes it, such as "2 espadas longas +1" or "pergaminho de bola de fogo".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ReadItem {
    pub ruleset: Ruleset,
    pub text: String,
}
