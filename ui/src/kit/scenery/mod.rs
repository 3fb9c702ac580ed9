//! The animated background, and what decides whether it moves.

pub(super) mod ambience;
pub(super) mod particles;
pub(super) mod scene;
pub(super) mod tilt;
