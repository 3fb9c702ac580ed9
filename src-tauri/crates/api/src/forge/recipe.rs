//! An entry as the form shows it.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

use super::{Boon, DeedForm};
use crate::{
    content::{
        Area, Armor, BodyPart, CastingTime, Component, CreatureFacts, Duration, EntryRef, ItemCategory, Progression,
        Range, Rarity, School, SpellRange, Tone, WeaponCategory, WeaponKind, WeaponProperty,
    },
    stats::{Ability, DamageType, Size},
    text::Localized,
    units::{Copper, Weight},
};

/// A text that the player types is the same in both languages, and one left alone keeps its two. Drafts store this
/// shape.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Recipe {
    pub id: EntryRef,
    /// The entry from which it keeps whatever the form does not show.
    pub source: Option<EntryRef>,
    pub name: Localized,
    pub text: Localized,
    pub icon: SmolStr,
    /// By which it joins a choice.
    #[serde(default)]
    pub tags: Vec<SmolStr>,
    pub form: Form,
    pub boons: Vec<Boon>,
    pub features: Vec<FeatureForm>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    Item(Box<ItemForm>),
    Spell(Box<SpellForm>),
    Feat,
    Background(BackgroundForm),
    Race(RaceForm),
    /// Of this class.
    Subclass(Option<EntryRef>),
    Class(ClassForm),
    /// With a tag, an invocation, a fighting style or the like.
    Feature,
    Language,
    Creature(Box<CreatureFacts>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ClassForm {
    pub hit_die: u16,
    pub tone: Tone,
    /// The most useful, and the next.
    pub abilities: [Ability; 2],
    pub saves: Vec<Ability>,
    /// The levels that bring two increases or a feat.
    pub improvements: Vec<u8>,
    /// 0 for a class without subclasses.
    pub subclass_level: u8,
    pub casting: Option<CastingForm>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct CastingForm {
    pub ability: Ability,
    pub slots: Progression,
    /// It prepares from its whole list, or else it learns spells as it levels.
    pub prepares: bool,
    /// The class whose list it has.
    pub borrows: Option<EntryRef>,
    /// At level 1. It gains one at level 4 and one at 10.
    pub cantrips: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct FeatureForm {
    /// Stays through every edit, since heroes store their picks and their uses under it.
    pub key: SmolStr,
    pub name: Localized,
    pub text: Localized,
    pub level: u8,
    /// Its effects count only while the player has it switched on.
    #[serde(default)]
    pub switched: bool,
    pub boons: Vec<Boon>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ItemForm {
    pub category: ItemCategory,
    /// Absent from what is not magical.
    pub rarity: Option<Rarity>,
    pub attunement: bool,
    pub weight: Weight,
    pub price: Copper,
    /// 0 for what is no container.
    pub holds: Weight,
    pub weightless: bool,
    pub worn: Option<BodyPart>,
    pub weapon: Option<WeaponForm>,
    pub armor: Option<Armor>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct WeaponForm {
    pub category: WeaponCategory,
    pub kind: WeaponKind,
    pub damage: String,
    pub deals: DamageType,
    pub versatile: String,
    /// Both 0 for a weapon that is neither shot nor thrown.
    pub range: Range,
    pub properties: Vec<WeaponProperty>,
    pub ammunition: Option<EntryRef>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SpellForm {
    pub level: u8,
    pub school: School,
    pub classes: Vec<EntryRef>,
    pub time: CastingTime,
    pub range: SpellRange,
    pub area: Option<Area>,
    pub components: Vec<Component>,
    pub material: Localized,
    pub duration: Duration,
    pub concentration: bool,
    pub ritual: bool,
    /// Absent where it does what its source does, which the form cannot show.
    pub deed: Option<DeedForm>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct BackgroundForm {
    pub purse: Copper,
    /// What every hero of this background starts with, and how many of each.
    pub gear: Vec<(Option<EntryRef>, u32)>,
    /// The id and the name of each of the source's choices of gear that is kept.
    pub choices: Vec<(SmolStr, Localized)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RaceForm {
    pub size: Size,
    pub parent: Option<EntryRef>,
}
