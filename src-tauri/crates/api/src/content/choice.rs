use std::fmt;

use serde::{Deserialize, Serialize};
use smol_str::{SmolStr, format_smolstr};
use specta::Type;

use super::{Access, EntryKind, EntryRef, ItemCategory, Part, Training, is_default};
use crate::{stats::Ability, text::Localized};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    /// Unique within the entry. Heroes store their picks under it, so an edit must keep it.
    pub id: SmolStr,
    pub name: Localized,
    /// A number, or a table by level.
    pub count: Part,
    pub from: Pool,
    /// What the creator picks until the player says otherwise, as far as the count goes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub suggest: Vec<Pick>,
    /// With each level in the class, one pick may be given up for another.
    #[serde(default, skip_serializing_if = "is_default")]
    pub swaps: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pool {
    /// The picked entries are granted.
    Entries(Vec<EntryRef>),
    /// Likewise, from every entry of a kind. Subclasses are those of the class that asks.
    Any(EntryKind),
    Tagged(SmolStr),
    /// The hero becomes proficient in what is picked.
    Training(Vec<Training>),
    Skills,
    Tools(Vec<ItemCategory>),
    /// Among the skills in which the hero is proficient, and these tools.
    Expertise(Vec<EntryRef>),
    /// Each pick raises a different one of these scores by 1, up to 20.
    Increase(Vec<Ability>),
    /// Two increases, which may be of one score, or a feat in place of both.
    Improvement,
    Spells(SpellFilter),
    Either(Vec<Pool>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpellFilter {
    /// Whose list. Without one, any.
    #[serde(default, skip_serializing_if = "is_default")]
    pub class: Option<EntryRef>,
    /// The lowest and the highest. Spells that take a slot are also held to the class's highest slot.
    pub levels: (u8, u8),
    #[serde(default, skip_serializing_if = "is_default")]
    pub rituals_only: bool,
    #[serde(rename = "as")]
    pub access: Vec<Access>,
    /// For spells that come from no class.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ability: Option<Ability>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Pick {
    Entry(EntryRef),
    Training(Training),
    Expertise(Training),
    Increase(Ability),
    /// The id of a starting-gear option.
    Gear(SmolStr),
}

/// The path to a choice, such as `class:fighter/skills`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub struct ChoiceId(pub SmolStr);

impl ChoiceId {
    pub fn new(owner: impl fmt::Display, id: impl fmt::Display) -> Self {
        Self(format_smolstr!("{owner}/{id}"))
    }
}

impl fmt::Display for ChoiceId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
