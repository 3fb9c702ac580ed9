//! An effect as the form shows it.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;

use crate::{
    closed_set,
    content::{Access, Condition, Cost, EntryKind, EntryRef, Recovery, Target, Training, Trait},
    stats::{Ability, DamageType, Edge, Rank},
    text::Localized,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Boon {
    /// 0 for from the start.
    pub level: u8,
    pub when: Option<Condition>,
    pub gift: Gift,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Gift {
    Number(NumberGift),
    Edge(EdgeGift),
    Trait(Trait),
    Train(TrainGift),
    /// A language, a feat or a feature, absent until it is picked.
    Grant(EntryKind, Option<EntryRef>),
    Spell(SpellGift),
    Choice(ChoiceGift),
    Pool(PoolGift),
    Power(Box<PowerGift>),
    Note(NoteGift),
    /// One that the form cannot show. It can be kept or removed.
    Kept(KeptGift),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct NumberGift {
    pub how: How,
    pub target: Target,
    pub amount: Sum,
    /// For damage of another type than the weapon's.
    pub deals: Option<DamageType>,
}

closed_set! {
    pub enum How { Add, Base, AtLeast, AtMost }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Sum {
    /// Numbers and dice, as in `1d6 + 2`.
    pub typed: String,
    pub plus: Vec<Stat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Stat {
    Mod(Ability),
    Proficiency,
    Level,
    SpellMod,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct EdgeGift {
    pub target: Target,
    pub edge: Edge,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TrainGift {
    pub training: Training,
    pub rank: Rank,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SpellGift {
    pub spell: Option<EntryRef>,
    pub access: Access,
    pub ability: Option<Ability>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ChoiceGift {
    pub key: SmolStr,
    pub name: Localized,
    pub offer: Offer,
    pub count: u8,
}

closed_set! {
    pub enum Offer { Skills, Languages, Tools, Scores, Feats }
}

/// Charges, or uses between rests.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PoolGift {
    pub key: SmolStr,
    pub max: Sum,
    pub recovery: Recovery,
    /// Empty where all come back.
    pub regains: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PowerGift {
    pub key: SmolStr,
    /// Empty for the entry's own.
    pub name: Localized,
    pub cost: Cost,
    /// Of the first pool in its list.
    pub uses: u16,
    pub consumes: bool,
    pub casts: Option<EntryRef>,
    pub deed: DeedForm,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct DeedForm {
    pub roll: Roll,
    /// A successful save halves the damage.
    pub half: bool,
    /// Empty for the hero's spell save DC.
    pub dc: Sum,
    pub damage: Sum,
    pub deals: Option<DamageType>,
    pub heals: Sum,
    pub temporary: Sum,
    /// For each slot level above a spell's own: more damage, or failing that more healing.
    pub per_slot: String,
    /// The damage dice grow at levels 5, 11 and 17, as a cantrip's do.
    pub grows: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case", rename = "DeedRoll")]
pub enum Roll {
    #[default]
    None,
    Attack,
    Save(Ability),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct NoteGift {
    pub target: Target,
    pub text: Localized,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct KeptGift {
    /// In the pack's format.
    pub json: String,
    pub name: Option<Localized>,
    pub target: Option<Target>,
}
