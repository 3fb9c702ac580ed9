use serde::{Deserialize, Serialize};
use specta::Type;

use super::{Amount, Deed, EntryRef, is_default};
use crate::{closed_set, stats::Ability, text::Localized, units::Feet};

/// A spell's effects are what it does to a creature while it lasts, whoever cast it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpellFacts {
    /// 0 for a cantrip.
    pub level: u8,
    pub school: School,
    pub classes: Vec<EntryRef>,
    pub time: CastingTime,
    pub range: SpellRange,
    #[serde(default, skip_serializing_if = "is_default")]
    pub area: Option<Area>,
    pub components: Vec<Component>,
    /// Only a material with a price, or one that is used up.
    #[serde(default, skip_serializing_if = "is_default")]
    pub material: Option<Localized>,
    pub duration: Duration,
    /// Rising slot levels, each with the duration that holds from there on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub longer: Vec<(u8, Duration)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub concentration: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ritual: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub does: Deed,
    /// Its effects are the caster's, whoever the target is. That goes without saying for a range of self.
    #[serde(default, skip_serializing_if = "is_default")]
    pub on_caster: bool,
    /// Its effects are rarely meant for the caster. That goes without saying for a spell with an attack, a save or a
    /// roll.
    #[serde(default, skip_serializing_if = "is_default")]
    pub for_others: bool,
    /// States, of which the caster picks one to go with the spell.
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
pub struct Area(pub Shape, pub Feet);

closed_set! {
    pub enum Shape { Cone, Cube, Cylinder, Line, Sphere }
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

/// How a class casts. The spells that it knows are `choose` effects beside this one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Casting {
    pub ability: Ability,
    pub slots: Progression,
    /// How many spells it prepares, at least one, if it does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub prepares: Option<Amount>,
    /// It prepares from its spellbook, not from its whole list.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spellbook: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rituals: Rituals,
    /// Another class, whose spells are on its list too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub borrows: Option<EntryRef>,
    /// What the creator prepares until the player says otherwise.
    #[serde(default, skip_serializing_if = "is_default")]
    pub suggest: Vec<EntryRef>,
}

closed_set! {
    pub enum Progression { Full, Half, Third, Pact }
}

closed_set! {
    /// Which of its rituals a class can cast as rituals.
    #[derive(Default)]
    pub enum Rituals { #[default] None, Ready, Spellbook }
}

closed_set! {
    /// A way in which a hero has a spell.
    pub enum Access {
        /// Cast with a slot, or freely if a cantrip.
        Known,
        /// Like a known spell, and not counted among those prepared.
        Prepared,
        /// In the spellbook, from which it can be prepared.
        Book,
        /// Added to the class's list, and no more.
        List,
        AtWill,
        /// As a ritual only.
        Ritual,
        OncePerShortRest,
        OncePerLongRest,
        /// With a slot, once between long rests.
        OnceWithSlot,
    }
}
