use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{EntryRef, School, Training, WeaponProperty};
use crate::{
    closed_set,
    stats::{Ability, DamageType},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, try_from = "Value")]
pub enum When {
    Is(Condition),
    That(Fact),
}

/// Read by its shape, so that an error names the typo. serde's own would only say that no variant matched.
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
    /// A term that fails one of these stays in the explanation, with the reason.
    pub enum Condition {
        FirstClass, LaterClass, Spellcaster,
        Armor, NoArmor, NoHeavyArmor, Shield, NoShield,
        // These are about one weapon attack or unarmed strike, and hold for nothing else.
        Melee, Ranged, Strength, OneWeaponOneHand, TwoHands, Weapon, Unarmed, Simple,
    }
}

/// A term that fails one of these is left out of the explanation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fact {
    Any(Vec<When>),
    All(Vec<When>),
    Not(Box<When>),
    /// Any entry, a state that is on or a spell that is known included.
    Has(EntryRef),
    Trained(Training),
    Score(Ability, i32),
    /// The level in the class that brought the entry, or else the hero's.
    Level(u8),
    ClassLevel(EntryRef, u8),
    /// The stage of the condition that has the effect.
    Stage(u8),
    /// The attack is made with this weapon, or with a magic one made from it.
    With(EntryRef),
    Property(WeaponProperty),
    /// An attack with each weapon in hand would meet all of these.
    EveryWeapon(Vec<When>),
    /// The figure is this spell's.
    Spell(EntryRef),
    School(School),
    /// The spell deals this type of damage.
    Deals(DamageType),
    /// The spell is cast as one of this class.
    CastAs(EntryRef),
}
