use serde::{Deserialize, Serialize};
use serde_json::Value;
use smol_str::SmolStr;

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
        InFight, FirstRound, Concentrating,
        /// The hero has not attacked in this turn, nor taken damage since the last one.
        Idle,
        /// In this turn the hero has made an attack roll, forced a saving throw, or done something that `presses`.
        Pressed,
        /// The hero has recorded movement in this turn.
        Moved,
        Inspired,
        /// The hero has a creature's form.
        InForm,
        /// The hero has at most half of the hit point maximum.
        Bloodied,
        Hurt, AtZero, TemporaryHitPoints,
        /// The hero's walking speed is 0.
        Immobile,
        Melee, Ranged, Strength, OneWeaponOneHand, TwoHands, Weapon, Unarmed, Simple, MundaneWeapon,
        /// The hero can use the mastery of the weapon.
        Mastered,
        /// This and the next five describe the spell that is cast.
        SpellWithSave,
        SpellWithDamage,
        /// The spell has no area, one beam at most, and a range other than self.
        SpellOnOneTarget,
        /// The spell has a range of touch, or one in feet or miles.
        SpellWithRange,
        SpellOfOneAction,
        /// The spell lasts a minute or more.
        LastingSpell,
        /// This and the next four describe the damage of a trigger's moment.
        Critical,
        Magical,
        /// The player gave the damage no type.
        Untyped,
        /// The damage came with a saving throw.
        WithSave,
        /// The hero passed that saving throw.
        Saved,
    }
}

impl Circumstance {
    /// Returns whether this describes one weapon attack or unarmed strike, and so is false for any other figure.
    pub fn is_about_an_attack(self) -> bool {
        use Circumstance::{
            Mastered, Melee, MundaneWeapon, OneWeaponOneHand, Ranged, Simple, Strength, TwoHands, Unarmed, Weapon,
        };
        matches!(
            self,
            Melee
                | Ranged
                | Strength
                | OneWeaponOneHand
                | TwoHands
                | Weapon
                | Unarmed
                | Simple
                | MundaneWeapon
                | Mastered
        )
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
    /// This state, condition or spell is on.
    On(EntryRef),
    /// The hero is immune to this condition.
    Immune(EntryRef),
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
    /// The spell is of a level from the first to the second, without counting a higher slot.
    SpellLevels(u8, u8),
    /// The spell is cast with a slot of a level from the first to the second.
    SlotLevels(u8, u8),
    /// The hero has this spell prepared, or knows it.
    Prepared(EntryRef),
    HitPointsAtMost(i32),
    School(School),
    /// The spell deals this type of damage.
    Deals(DamageType),
    /// The spell is cast as a spell of this class.
    CastAs(EntryRef),
    /// The damage of the trigger's moment has this type.
    Damage(DamageType),
    /// That damage is at least this much.
    DamageAtLeast(i32),
    /// That damage is halved by a successful save of this ability.
    SaveForHalf(Ability),
    /// No use of this resource is left.
    OutOf(SmolStr),
    /// A use of this resource has been spent.
    Spent(SmolStr),
}
