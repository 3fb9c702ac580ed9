use std::fmt;

use serde::{Deserialize, Serialize};
use smol_str::{SmolStr, format_smolstr};
use specta::Type;

use crate::{
    AmountPart, CreatureFilter, EntryKind, EntryRef, ItemCategory, Recovery, School, SpellAccess, Training, When,
    is_default,
    language::Localized,
    stats::{Ability, Skill},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    /// This is unique within the entry. Heroes store their picks under it, so an edit must not change it.
    pub id: SmolStr,
    pub name: Localized,
    /// The number of picks, as a constant or a table by level.
    pub count: AmountPart,
    pub from: ChoicePool,
    /// The creator's default picks. It takes as many of them as `count` allows.
    #[serde(default, skip_serializing_if = "is_default")]
    pub suggest: Vec<Pick>,
    /// Whether each level in the class lets the player replace one pick. For a feat, any level does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub swaps: bool,
    /// The rest after which the player may change the picks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub changes_at: Option<Recovery>,
    /// The score up to which a picked increase counts, if it is not 20.
    #[serde(default, skip_serializing_if = "is_default")]
    pub up_to: Option<i32>,
}

/// The options that a choice offers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ChoicePool {
    /// Offers these entries, and grants the ones that are picked.
    Entries(Vec<EntryRef>),
    /// Offers every entry of a kind, and grants the ones that are picked. Subclasses are limited to the class that has
    /// the choice.
    Any(EntryKind),
    Tagged(SmolStr),
    /// The hero becomes proficient in what is picked.
    Training(Vec<Training>),
    Skills,
    Tools(Vec<ItemCategory>),
    /// Offers expertise in any skill, or any of these tools, in which the hero is proficient.
    Expertise(Vec<EntryRef>),
    /// Offers expertise in those of these skills in which the hero is proficient.
    ExpertiseIn(Vec<Skill>),
    /// Offers the mastery of the weapons with which the hero is proficient, and whose attacks meet these conditions.
    Masteries(Vec<When>),
    /// Offers creatures, which a filter with `known` then matches.
    Creatures(Vec<CreatureFilter>),
    /// Each pick raises a different one of these scores by 1, up to 20.
    Increase(Vec<Ability>),
    /// Offers two ability score increases, which may go to the same score, or one feat instead of both.
    Improvement,
    Spells(SpellFilter),
    Either(Vec<ChoicePool>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpellFilter {
    /// The class whose spell list is offered. If this is `None`, spells of any class are offered.
    #[serde(default, skip_serializing_if = "is_default")]
    pub class: Option<EntryRef>,
    /// The lowest and the highest spell level. Spells that need a slot are also limited by the class's highest slot.
    pub levels: (u8, u8),
    #[serde(default, skip_serializing_if = "is_default")]
    pub rituals_only: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub school: Option<School>,
    #[serde(rename = "as")]
    pub access: Vec<SpellAccess>,
    /// The spellcasting ability, for spells that do not come from a class.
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
    /// A kind of weapon, whose mastery the hero can use.
    Mastery(EntryRef),
    /// The id of a starting-gear option.
    Gear(SmolStr),
}

/// The path to a choice, such as `class:fighter/skills`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub struct ChoiceId(pub SmolStr);

impl ChoicePool {
    /// Returns the filter that says how the hero has the spells picked here. Among several, that is the first.
    pub fn spell_filter(&self) -> Option<&SpellFilter> {
        match self {
            Self::Spells(filter) => Some(filter),
            Self::Either(pools) => pools.iter().find_map(Self::spell_filter),
            _ => None,
        }
    }
}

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
