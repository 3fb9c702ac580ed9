use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    EntryRef, closed_set,
    stats::{Ability, DamageType},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Trait {
    Resistance(DamageType),
    /// Resistance to nonmagical damage of this type.
    MundaneResistance(DamageType),
    Immunity(DamageType),
    /// Immunity to nonmagical damage of this type.
    MundaneImmunity(DamageType),
    Vulnerability(DamageType),
    /// Immunity to a condition.
    ImmuneTo(EntryRef),
    /// An attack uses this ability if it is better than the usual one.
    AttackWith(Ability),
    /// An attack deals this type in place of the weapon's.
    DamageAs(DamageType),
    Knack(Knack),
}

closed_set! {
    /// An exception to one of the engine's procedures.
    pub enum Knack {
        /// Heavy armor never lowers speed.
        UnslowedByArmor,
        /// The worn armor has no Strength requirement, and gives no disadvantage on Stealth.
        LightWear,
        /// A 1 or a 2 on a damage die is rolled again, once.
        RerollLowDamage,
        /// The off hand adds its ability modifier to damage.
        OffHandModifier,
        /// An attack may use the hero's best spellcasting ability.
        AttackWithSpellAbility,
        /// A 1 on the d20 is rolled again, once.
        RerollOnes,
        /// In a check with proficiency, the d20 counts as at least 10.
        ReliableChecks,
        /// A Strength check totals at least the Strength score.
        MightyChecks,
        /// The dice of the hero's healing spells are not rolled, and count as their maximum.
        FullHealingDice,
        /// A critical hit on the hero is an ordinary one.
        NoCriticalHits,
        /// The next damage taken is halved, which ends the state that gives this knack.
        HalveNextDamage,
        /// The next damage taken is reduced by the amount rolled when the state that gives this knack was switched on.
        /// The state then ends.
        BluntNextDamage,
        /// The state that gives this knack ends when the hero attacks or casts a spell.
        EndsWithAttackOrSpell,
        /// Damage that would drop or kill the hero leaves 1 hit point, which ends the state that gives this knack.
        StaysUp,
        /// The state that gives this knack ends after the first d20 test that it helps.
        SpentByARoll,
        /// The state that gives this knack applies only to one weapon's attacks, while that weapon is in hand.
        OnOneWeapon,
        /// The dice of any healing that the hero receives count as their maximum.
        FullHealingReceived,
        /// A class without ritual casting can cast the ritual spells that it knows as rituals.
        KnownRituals,
        /// The hero ignores the prerequisites of items.
        AnyItem,
        /// The hero cannot cast spells or concentrate.
        NoSpells,
        /// The hero cannot cast spells, but can keep concentrating.
        NoCasting,
    }
}
