//! What the UI needs from the browser beyond Yew. Nothing here knows about the backend or the game.

pub mod android;
pub mod dom;
pub mod flush;
pub mod host;
