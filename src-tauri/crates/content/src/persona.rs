//! The fixed sets that describe a character apart from the rules.

use crate::closed_set;

closed_set! {
    /// The grammatical gender, which decides the form of the hero's titles.
    #[derive(Default)]
    pub enum Gender { #[default] Masculine, Feminine }
}

closed_set! {
    pub enum Alignment {
        LawfulGood, NeutralGood, ChaoticGood, LawfulNeutral, Neutral, ChaoticNeutral, LawfulEvil, NeutralEvil,
        ChaoticEvil,
    }
}

closed_set! {
    pub enum PersonalityFacet { Traits, Ideals, Bonds, Flaws }
}
