//! Pieces that show a hero's numbers and the game's content.

pub(super) mod art;
pub(super) mod changes;
pub(super) mod entries;
pub(super) mod lifebar;
pub(super) mod linked_text;
pub(super) mod picture;
pub(super) mod stat;
pub(super) mod stored_picture;
pub(super) mod uses;
