//! The tags by which the engine finds an entry that has a special part in the rules, since it names no content.

/// Every hero with a level has the features and the rules with this tag.
pub const EVERY_HERO: &str = "every-hero";
/// A weapon's mastery, or a feature that replaces one. A hit takes one rider from all of these.
pub const MASTERY: &str = "mastery";
/// The feature whose choices give increases to a background that has none, where backgrounds give them.
pub const BACKGROUND_INCREASES: &str = "background-increases";
/// The feature whose choice gives a feat to a background that was not written with increases.
pub const BACKGROUND_FEAT: &str = "background-feat";
/// A feat that is what an Ability Score Improvement already offers, so that choice does not list it.
pub const IMPROVEMENT: &str = "improvement";
/// A further copy of a feat that can be taken more than once. Only a choice lists it.
pub const REPEAT: &str = "repeat";
/// A creature whose stat block depends on the casting that summons it.
pub const SUMMONED: &str = "summoned";
/// A feature whose healing dice are maximised whenever those of the hero's spells are.
pub const HEALS_AS_A_SPELL: &str = "heals-as-a-spell";
/// An item that sells for its whole price, as a gem does.
pub const VALUABLE: &str = "valuable";
/// Imported homebrew whose text has rules that no effect applies. Saving it in the Forja removes the tag.
pub const TEXT_ONLY: &str = "text-only";
