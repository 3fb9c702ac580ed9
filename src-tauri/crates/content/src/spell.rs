use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{Activity, Amount, EntryRef, closed_set, is_default, language::Localized, stats::Ability, units::Feet};

/// A spell's effects are what it does to a creature while it lasts, whoever cast it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpellFacts {
    /// This is 0 for a cantrip.
    pub level: u8,
    pub school: School,
    pub classes: Vec<EntryRef>,
    pub time: CastingTime,
    pub range: SpellRange,
    #[serde(default, skip_serializing_if = "is_default")]
    pub area: Option<Area>,
    /// Whether the area only picks the targets, and is gone while the spell lasts on them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub brief_area: bool,
    pub components: Vec<Component>,
    /// The material component. It is given only if it has a price or is consumed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub material: Option<Localized>,
    pub duration: Duration,
    /// The longer durations of higher slots, in ascending order. Each row applies from its slot level until the next
    /// row.
    #[serde(default, skip_serializing_if = "is_default")]
    pub longer: Vec<(u8, Duration)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub concentration: bool,
    /// The slot level from which the spell needs no concentration.
    #[serde(default, skip_serializing_if = "is_default")]
    pub free_from: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ritual: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub does: Activity,
    /// Whether the effects apply to the caster, whoever the target is. A range of self implies this.
    #[serde(default, skip_serializing_if = "is_default")]
    pub on_caster: bool,
    /// Whether the effects are usually meant for someone other than the caster. An attack, a save or a roll implies
    /// this.
    #[serde(default, skip_serializing_if = "is_default")]
    pub for_others: bool,
    /// The spell's variants, as states. The caster picks one, which is switched on with the spell.
    #[serde(default, skip_serializing_if = "is_default")]
    pub modes: Vec<EntryRef>,
}

closed_set! {
    pub enum School { Abjuration, Conjuration, Divination, Enchantment, Evocation, Illusion, Necromancy, Transmutation }
}

closed_set! {
    pub enum Component { V, S, M }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum CastingTime {
    Action,
    BonusAction,
    Reaction,
    Minutes(u16),
    Hours(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum SpellRange {
    #[serde(rename = "self")]
    Caster,
    Touch,
    Feet(Feet),
    Miles(u16),
    Sight,
    Unlimited,
    Special,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Area(pub AreaShape, pub Feet);

closed_set! {
    pub enum AreaShape { Cone, Cube, Cylinder, Line, Sphere }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Duration {
    Instant,
    Rounds(u16),
    Minutes(u16),
    Hours(u16),
    Days(u16),
    UntilDispelled,
    Special,
}

/// The spellcasting rules of a class. Its known spells come from separate `choose` effects.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casting {
    pub ability: Ability,
    pub slots: Progression,
    /// The number of spells that the class prepares, which is at least one. This is `None` if it does not prepare
    /// spells.
    #[serde(default, skip_serializing_if = "is_default")]
    pub prepares: Option<Amount>,
    /// Whether the class prepares spells from a spellbook instead of from its whole list.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spellbook: bool,
    /// Whether the prepared spells change only as the class gains a level, and not after a long rest.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fixed_between_levels: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rituals: Rituals,
    /// Another class whose spells are also on this class's list.
    #[serde(default, skip_serializing_if = "is_default")]
    pub borrows: Option<EntryRef>,
    /// The spells that the creator prepares by default.
    #[serde(default, skip_serializing_if = "is_default")]
    pub suggest: Vec<EntryRef>,
}

closed_set! {
    pub enum Progression { Full, Half, Third, Pact }
}

closed_set! {
    /// The ritual spells that a class can cast as rituals. `Ready` means those that it has prepared or knows.
    #[derive(Default)]
    pub enum Rituals { #[default] None, Ready, Spellbook }
}

closed_set! {
    /// A way in which a hero has a spell.
    pub enum SpellAccess {
        /// The spell is cast with a slot, or for free if it is a cantrip.
        Known,
        /// The spell is always prepared, and does not count against the number of prepared spells.
        Prepared,
        /// The spell is in the spellbook, from which it can be prepared.
        Book,
        /// The spell is only added to the class's list.
        List,
        AtWill,
        /// The spell can be cast only as a ritual.
        Ritual,
        OncePerShortRest,
        OncePerLongRest,
        /// The spell is cast with a slot, once between long rests.
        OnceWithSlot,
    }
}
