//! An effect as the Forja's form shows it.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;
use specta::Type;
use taverna_content::{
    Circumstance, Cost, EntryKind, EntryRef, Recovery, SpellAccess, Target, Training, Trait, closed_set,
    language::Localized,
    stats::{Ability, DamageType, Edge, Rank},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct EffectForm {
    /// The level from which the effect applies. At 0 it applies from the start.
    pub level: u8,
    pub when: Option<Circumstance>,
    /// The kind of effect, with its fields.
    pub gift: EffectFormKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum EffectFormKind {
    Number(NumberEffectForm),
    Edge(EdgeEffectForm),
    Trait(Trait),
    Train(TrainEffectForm),
    /// Grants a language, a feat or a feature. The entry is `None` until the player picks it.
    Grant(EntryKind, Option<EntryRef>),
    Spell(SpellEffectForm),
    Choice(ChoiceEffectForm),
    Pool(ResourceEffectForm),
    Power(Box<PowerEffectForm>),
    Note(NoteEffectForm),
    /// Any other effect, which is edited by its [`Shape`](super::Shape).
    Kept(RawEffectForm),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct NumberEffectForm {
    pub how: NumberOperation,
    pub target: Target,
    pub amount: AmountForm,
    /// The damage type, if it differs from the weapon's.
    pub deals: Option<DamageType>,
}

closed_set! {
    pub enum NumberOperation { Add, Base, AtLeast, AtMost }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AmountForm {
    /// The numbers and dice as typed, such as `1d6 + 2`.
    pub typed: String,
    pub plus: Vec<AmountStat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum AmountStat {
    Mod(Ability),
    Proficiency,
    Level,
    SpellMod,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct EdgeEffectForm {
    pub target: Target,
    pub edge: Edge,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TrainEffectForm {
    pub training: Training,
    pub rank: Rank,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SpellEffectForm {
    pub spell: Option<EntryRef>,
    pub access: SpellAccess,
    pub ability: Option<Ability>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ChoiceEffectForm {
    pub key: SmolStr,
    pub name: Localized,
    /// The kind of options that the choice offers.
    pub offer: ChoicePoolKind,
    pub count: u8,
}

closed_set! {
    pub enum ChoicePoolKind { Skills, Languages, Tools, Scores, Feats }
}

/// A resource, such as charges or uses between rests.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ResourceEffectForm {
    pub key: SmolStr,
    pub max: AmountForm,
    pub recovery: Recovery,
    /// The number of uses that come back, as typed. This is empty if all of them do.
    pub regains: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PowerEffectForm {
    pub key: SmolStr,
    /// If this is empty, the power uses the entry's name.
    pub name: Localized,
    pub cost: Cost,
    /// The number of uses that the power spends, from the first resource in the same list of effects.
    pub uses: u16,
    pub consumes: bool,
    pub casts: Option<EntryRef>,
    /// What the power does when it is used.
    pub deed: ActivityForm,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ActivityForm {
    pub roll: ActivityRoll,
    /// A successful save halves the damage.
    pub half: bool,
    /// If this is empty, the hero's spell save DC applies.
    pub dc: AmountForm,
    pub damage: AmountForm,
    pub deals: Option<DamageType>,
    pub heals: AmountForm,
    pub temporary: AmountForm,
    /// The extra damage for each slot level above the spell's own. If the spell deals no damage, this is extra healing.
    pub per_slot: String,
    /// Whether the damage dice grow at levels 5, 11 and 17, as a cantrip's do.
    pub grows: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum ActivityRoll {
    #[default]
    None,
    Attack,
    Save(Ability),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct NoteEffectForm {
    pub target: Target,
    pub text: Localized,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct RawEffectForm {
    /// The effect in the pack's format, with the additions that [`super::TYPED`] describes.
    pub json: String,
}
