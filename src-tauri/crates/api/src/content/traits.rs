use serde::{Deserialize, Serialize};
use specta::Type;

use super::EntryRef;
use crate::{
    closed_set,
    stats::{Ability, DamageType},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Trait {
    Resistance(DamageType),
    /// Resistance to this type from what is not magical.
    MundaneResistance(DamageType),
    Immunity(DamageType),
    /// Likewise.
    MundaneImmunity(DamageType),
    Vulnerability(DamageType),
    /// A condition that cannot take hold.
    ImmuneTo(EntryRef),
    /// An attack may use this ability, where it is the better.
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
        /// The armor worn asks for no Strength and does not hamper Stealth.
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
        /// The dice of healing spells are not rolled, and give their most.
        FullHealingDice,
        /// A critical hit on the hero is an ordinary one.
        NoCriticalHits,
        /// The next damage taken is halved, which ends the state that gives this.
        HalveNextDamage,
        /// What was rolled as the state that gives this came on is taken off the next damage, which ends it.
        BluntNextDamage,
        /// The state that gives this ends when the hero attacks or casts a spell.
        EndsWithAttackOrSpell,
        /// Damage that would drop or kill the hero leaves 1 hit point, which ends the state that gives this.
        StaysUp,
        /// The state that gives this ends with the first d20 test that it helps.
        SpentByARoll,
        /// The state that gives this is on one weapon: it reaches only that weapon's attacks, while it is in hand.
        OnOneWeapon,
        /// The dice of healing that the hero receives give their most.
        FullHealingReceived,
        /// A class with no rituals of its own casts as rituals those that it knows.
        KnownRituals,
        /// An item's prerequisites do not apply.
        AnyItem,
        /// The hero cannot cast spells or concentrate.
        NoSpells,
        /// The hero cannot cast spells, and goes on concentrating.
        NoCasting,
    }
}
