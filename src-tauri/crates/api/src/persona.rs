//! Who a hero is, apart from the rules. Heroes store this shape, so a change to it must still read the old one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{closed_set, ids::PortraitId};

/// The longest text of one facet, in Unicode characters.
pub const MAX_FACET: u32 = 1000;

pub const MAX_PICTURE_MEGABYTES: u32 = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Persona {
    pub gender: Gender,
    pub alignment: Option<Alignment>,
    /// Without one, the class's sigil.
    pub portrait: Option<PortraitId>,
    pub personality: BTreeMap<Facet, String>,
}

closed_set! {
    /// Grammatical: it inflects titles.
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
    pub enum Facet { Traits, Ideals, Bonds, Flaws }
}

/// Stores a picture, upright and resized. A hero then refers to it, so that a change of portrait can be undone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AddPortrait {
    /// A JPEG, PNG, WebP or GIF file.
    pub base64: String,
}

/// Answers a `data:` URL.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetPortrait {
    pub portrait: PortraitId,
}

closed_set! {
    pub enum PictureFault { TooHeavy, TooManyPixels, UnknownFormat, Damaged }
}
