//! Who a hero is, apart from the rules. Stored heroes use this format, so a change to it must still read the old one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{
    closed_set,
    persona::{Alignment, Gender, PersonalityFacet},
};

use crate::ids::PortraitId;

/// The maximum length of one personality facet's text, in Unicode characters.
pub const MAX_FACET: u32 = 1000;

pub const MAX_PICTURE_MEGABYTES: u32 = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Persona {
    pub gender: Gender,
    pub alignment: Option<Alignment>,
    /// If this is `None`, the UI shows the class's icon.
    pub portrait: Option<PortraitId>,
    pub personality: BTreeMap<PersonalityFacet, String>,
}

/// Stores a picture, upright and resized. A hero then refers to it, so that a change of portrait can be undone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AddPortrait {
    /// A JPEG, PNG, WebP or GIF file.
    pub base64: String,
}

/// Returns the portrait as a `data:` URL.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetPortrait {
    pub portrait: PortraitId,
}

closed_set! {
    /// The reason why a picture was rejected. `TooHeavy` means that the file exceeds [`MAX_PICTURE_MEGABYTES`].
    pub enum PictureError { TooHeavy, TooManyPixels, UnknownFormat, Damaged }
}
