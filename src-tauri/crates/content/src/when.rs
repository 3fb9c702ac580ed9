use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    EntryRef, School, Training, WeaponProperty, closed_set,
    stats::{Ability, DamageType},
};

/// A test that must pass for an effect to count, or for a prerequisite to be met.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, try_from = "Value")]
pub enum When {
    Is(Circumstance),
    That(Predicate),
}

/// Chooses the variant by the JSON value's type, so that an error names the typo. serde's own error would only say that
/// no variant matched.
impl TryFrom<Value> for When {
    type Error = serde_json::Error;

    fn try_from(value: Value) -> serde_json::Result<Self> {
        if value.is_string() {
            serde_json::from_value(value).map(Self::Is)
        } else {
            serde_json::from_value(value).map(Self::That)
        }
    }
}

closed_set! {
    /// A simple test of the hero's situation. A term that fails one stays in the explanation, with the reason.
    pub enum Circumstance {
        FirstClass, LaterClass, Spellcaster,
        Armor, NoArmor, NoHeavyArmor, Shield, NoShield,
        // The variants below describe one weapon attack or unarmed strike, and are false for any other figure.
        Melee, Ranged, Strength, OneWeaponOneHand, TwoHands, Weapon, Unarmed, Simple,
    }
}

/// A test with arguments. A term that fails one is left out of the explanation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Predicate {
    Any(Vec<When>),
    All(Vec<When>),
    Not(Box<When>),
    /// The hero has this entry. An active state and a known spell count too.
    Has(EntryRef),
    Trained(Training),
    Score(Ability, i32),
    /// The hero has reached this level in the class that gave the entry, or else in total.
    Level(u8),
    ClassLevel(EntryRef, u8),
    /// The condition that has the effect has reached this stage.
    Stage(u8),
    /// The attack is made with this weapon, or with a magic one made from it.
    With(EntryRef),
    Property(WeaponProperty),
    /// An attack with each weapon in hand would meet all of these.
    EveryWeapon(Vec<When>),
    /// The figure belongs to this spell.
    Spell(EntryRef),
    School(School),
    /// The spell deals this type of damage.
    Deals(DamageType),
    /// The spell is cast as a spell of this class.
    CastAs(EntryRef),
}
