//! Fields and controls, and how taps and keys reach them.

pub(super) mod controls;
pub(super) mod debounce;
pub(super) mod fields;
pub mod keys;
pub(super) mod quantity;
pub(super) mod radios;
pub(super) mod rulesets;
pub(super) mod select;
pub(super) mod state;
pub mod taps;
