use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    EntryRef, closed_set,
    stats::{Ability, DamageType, Skill},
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
    /// Immunity to a condition, a state or a spell. One that is already on is suspended.
    ImmuneTo(EntryRef),
    /// An attack uses this ability if it is better than the usual one.
    AttackWith(Ability),
    /// A check of this skill uses this ability if it is better than the usual one.
    CheckWith(Skill, Ability),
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
        /// A 1 or a 2 on a damage die counts as a 3.
        DamageDiceAtLeastThree,
        /// The off hand's attack is part of the Attack action, once a turn, and takes no bonus action.
        FreeOffHand,
        /// The off hand adds its ability modifier to damage.
        OffHandModifier,
        /// An attack may use the ability with which the spell was cast, or else the hero's best spellcasting ability.
        AttackWithSpellAbility,
        /// An attack uses that ability even if another is better.
        AttackOnlyWithSpellAbility,
        /// The weapon that gives this knack makes its own ammunition.
        NeedsNoAmmunition,
        /// The temporary hit points of the state that gives this knack go with it, even where the rules keep them.
        HoldsTemporary,
        /// A 1 on the d20 is rolled again, once.
        RerollOnes,
        /// In a check with proficiency, the d20 counts as at least 10.
        ReliableChecks,
        /// In a Charisma check, the d20 counts as at least 15.
        GlibChecks,
        /// A Strength check totals at least the Strength score.
        MightyChecks,
        /// A Strength saving throw totals at least the Strength score.
        MightySaves,
        /// An 18 or a 19 on a death save counts as a 20.
        DefiesDeath,
        /// Damage does not threaten the hero's concentration.
        SteadyConcentration,
        /// Two powers that share a pool may shape one casting.
        TwoShapings,
        /// The hero can be attuned to four items.
        FourthAttunement,
        /// The hero can read any scroll, with Intelligence. A spell above 1st level takes an Arcana check.
        AnyScroll,
        /// The dice of the hero's healing spells are not rolled, and count as their maximum.
        FullHealingDice,
        /// A critical hit on the hero is an ordinary one.
        NoCriticalHits,
        /// The state that gives this knack applies only to one weapon's attacks, while that weapon is in hand.
        OnOneWeapon,
        /// The state that gives this knack lasts while the hero carries its item, and not only while that item works.
        OutlastsHolding,
        /// The spell that gives this knack ends for every target when its caster drops to 0 hit points.
        EndsWithCaster,
        /// The item that gives this knack holds on to its attunement.
        Cursed,
        /// A long rest takes four hours.
        ShortSleep,
        /// Every other spell on the hero is suspended, and so are the hero's magic items.
        SuppressesMagic,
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
        /// The hero cannot cast a spell that has a verbal component.
        NoVoice,
        /// The hero cannot take actions or bonus actions.
        NoActions,
        NoBonusActions,
        NoReactions,
        NoAttacks,
        /// The hero cannot regain hit points.
        NoHealing,
        /// Short for a trigger that halves the next damage, and ends its state.
        HalveNextDamage,
        /// Short for a trigger that reduces the next damage by what its state rolled, and ends the state.
        BluntNextDamage,
        /// Short for a trigger that ends its state when the hero attacks or casts a spell.
        EndsWithAttackOrSpell,
        /// Short for a trigger that leaves the hero with 1 hit point instead of 0, and ends its state.
        StaysUp,
        /// Short for a trigger that ends its state after the first d20 test that it helps.
        SpentByARoll,
    }
}

impl Knack {
    /// Returns whether the knack is short for a trigger, which takes its place when a pack is loaded.
    pub fn is_shorthand(self) -> bool {
        use Knack::{BluntNextDamage, EndsWithAttackOrSpell, HalveNextDamage, SpentByARoll, StaysUp};
        matches!(self, HalveNextDamage | BluntNextDamage | EndsWithAttackOrSpell | StaysUp | SpentByARoll)
    }
}
