//! Everything that is derived from a hero, ready to draw. None of it is stored.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

use crate::{
    closed_set,
    content::{
        Armor, ArmorCategory, ChoiceId, Cost, EntryRef, Named, Range, Recovery, Tone, Trait, WeaponCategory,
        WeaponProperty,
    },
    figure::Figure,
    ids::ItemId,
    stats::{Ability, DamageType, Place, Rank, Skill},
    text::Localized,
    units::{Feet, Weight},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Sheet {
    pub identity: Identity,
    pub abilities: Vec<AbilityView>,
    pub skills: Vec<SkillView>,
    pub proficiency: Figure,
    pub armor_class: Figure,
    pub initiative: Figure,
    /// In feet.
    pub speed: Figure,
    pub passive_perception: Figure,
    pub hit_points: HitPoints,
    pub attacks: Vec<Attack>,
    pub resources: Vec<Resource>,
    pub powers: Vec<PowerView>,
    /// What is switched on.
    pub states: Vec<Described>,
    pub features: Vec<Described>,
    pub languages: Vec<Named>,
    pub proficiencies: Vec<Proficiency>,
    pub traits: Vec<Trait>,
    pub inventory: Inventory,
    pub problems: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Identity {
    pub name: String,
    pub race: Option<Named>,
    /// In the order first taken.
    pub classes: Vec<ClassLevels>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ClassLevels {
    pub class: Named,
    pub levels: u8,
    pub tone: Tone,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Described {
    pub entry: Named,
    pub text: Localized,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AbilityView {
    pub ability: Ability,
    pub score: Figure,
    pub modifier: i32,
    pub check: Figure,
    pub save: Figure,
    pub save_rank: Option<Rank>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SkillView {
    pub skill: Skill,
    pub ability: Ability,
    pub rank: Option<Rank>,
    pub bonus: Figure,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Proficiency {
    Armor(ArmorCategory),
    Weapons(WeaponCategory),
    Item(Localized),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct HitPoints {
    pub current: i32,
    pub max: Figure,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum AttackId {
    Unarmed,
    Weapon(ItemId),
    OffHand(ItemId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Attack {
    pub id: AttackId,
    /// Absent from the unarmed strike.
    pub weapon: Option<Named>,
    pub hit: Figure,
    pub damage: Option<Damage>,
    pub reach: Option<Feet>,
    pub range: Option<Range>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Damage {
    pub kind: DamageType,
    pub amount: Figure,
    /// What a critical hit deals.
    pub critical: Figure,
    /// A die that shows this face or less is rolled again, once.
    pub reroll_up_to: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Resource {
    pub id: SmolStr,
    pub source: Described,
    pub max: Figure,
    pub left: i32,
    pub recovery: Recovery,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PowerId {
    pub entry: EntryRef,
    pub id: SmolStr,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PowerView {
    pub id: PowerId,
    pub source: Named,
    pub cost: Cost,
    pub spends: Option<SmolStr>,
    pub heals: Option<Figure>,
    pub switches_on: Option<EntryRef>,
    /// Why it cannot be used now, where it cannot.
    pub blocked: Option<Blocked>,
}

closed_set! {
    pub enum Blocked { NoUsesLeft, AlreadyOn }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Inventory {
    /// Every place, in the order of `Place`.
    pub containers: Vec<Container>,
    pub load: Weight,
    /// In pounds.
    pub capacity: Figure,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Container {
    pub place: Place,
    pub items: Vec<ItemView>,
    pub weight: Weight,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ItemView {
    pub id: ItemId,
    pub entry: Named,
    pub text: Localized,
    pub quantity: u32,
    /// Of the whole stack.
    pub weight: Weight,
    pub gist: Option<Gist>,
}

/// What a weapon or an armor does, whoever holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Gist {
    Weapon { damage: Option<(String, DamageType)>, properties: Vec<WeaponProperty> },
    Armor(Armor),
}

/// Something amiss, which never stops the sheet from being derived.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Problem {
    OpenChoice { choice: ChoiceId, name: Localized },
    MissingContent { entry: EntryRef },
    NeedsTwoHands { item: ItemId, name: Localized },
    TooWeak { item: ItemId, name: Localized, strength: i32 },
    UntrainedArmor { item: ItemId, name: Localized },
    UntrainedWeapon { item: ItemId, name: Localized },
    Overloaded,
}

impl Problem {
    /// The item that the problem is about.
    pub fn item(&self) -> Option<ItemId> {
        match self {
            Self::NeedsTwoHands { item, .. }
            | Self::TooWeak { item, .. }
            | Self::UntrainedArmor { item, .. }
            | Self::UntrainedWeapon { item, .. } => Some(*item),
            Self::OpenChoice { .. } | Self::MissingContent { .. } | Self::Overloaded => None,
        }
    }
}
