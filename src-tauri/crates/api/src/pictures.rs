//! The pictures of handouts, notes, creatures and journal pages.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::ids::PictureId;

/// A stored picture is scaled down to this many pixels on its longest side.
pub const MAX_PICTURE_SIDE: u32 = 2048;
pub const MAX_STORED_PICTURE_BYTES: u32 = 6 << 20;

/// Stores a picture, upright and resized. The same picture always gets the same id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AddPicture {
    pub base64: String,
    /// Whether it only needs the size of a portrait.
    #[serde(default)]
    pub small: bool,
}

/// Returns the picture as a `data:` URL.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetPicture {
    pub picture: PictureId,
}
