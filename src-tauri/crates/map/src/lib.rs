//! The battle map's geometry, and the changes to a scene. Nothing here does I/O or knows a fight.
//!
//! Every point that is stored or returned is in integers. A scene is checked by [`scene::check`] before it gets here,
//! which keeps the arithmetic from overflowing.

pub mod areas;
pub mod fog;
pub mod geometry;
pub mod grid;
pub mod history;
pub mod region;
pub mod scene;
pub mod sight;
pub mod walking;
pub mod walls;
