//! What a sheet can look up: spells in full, what can be switched on or prepared, and which test suits an action.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    action::Action,
    content::{Area, CastingTime, Component, Duration, EntryRef, ItemCategory, Named, Rarity, School, SpellRange},
    figure::Figure,
    ids::HeroId,
    sheet::{DeedView, Described, Gist},
    text::Localized,
    units::{Copper, Weight},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetCatalogue {}

/// The same for every hero of an account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Catalogue {
    pub spells: Vec<SpellCard>,
    pub conditions: Vec<ConditionCard>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SpellCard {
    pub entry: Named,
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
    pub modes: Vec<Described>,
    /// It has effects that last on whoever it is cast on, and so can be switched on when someone else casts it.
    pub lingers: bool,
    /// Where it matters whether the caster is its target: whether that is usual.
    pub on_self: Option<bool>,
    /// Its preview may offer forms or summons.
    pub brings_creatures: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ConditionCard {
    pub entry: Named,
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
    /// Those that are always prepared are left out.
    pub preparable: Vec<EntryRef>,
    /// Whether the rules allow them or not.
    pub prepared: Vec<EntryRef>,
    /// What could still be copied into the spellbook.
    pub copyable: Vec<EntryRef>,
    /// What has been copied into it, and can be taken out.
    pub copied: Vec<EntryRef>,
}

/// "O que eu rolo?" Answers up to three, the best first, and none where it has no idea.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Ask {
    pub hero: HeroId,
    pub phrase: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Suggestion {
    /// As `cargo xtask ask` prints it.
    pub id: String,
    /// The weapon, the tool, the spell or the power.
    pub with: Option<Named>,
    pub bonus: Figure,
    /// The figures of a spell or a power.
    pub deed: Option<Box<DeedView>>,
    /// For a weapon that is only carried, it is the move that equips it.
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetWares {}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Ware {
    pub entry: Named,
    pub text: Localized,
    /// False for a family, of which only the variants are real, and for homebrew that was deleted.
    pub offered: bool,
    pub category: ItemCategory,
    pub rarity: Option<Rarity>,
    pub attunement: bool,
    /// The weight and the price are for so many.
    pub bundle: u32,
    pub weight: Weight,
    pub price: Copper,
    pub gist: Option<Gist>,
    /// What it may be made from, the usual one first.
    pub bases: Vec<EntryRef>,
    /// The level of the spell that it holds, if it is a scroll.
    pub scroll: Option<u8>,
    pub has_effects: bool,
}
