//! Positions things on paper, and knows nothing of the game. Lengths are in points; x grows rightwards and y downwards.

mod column;
mod headings;
mod pages;
mod strip;

pub use column::{Cell, Column};
pub use pages::{GUTTER, PagePosition, Pages};
pub use strip::{Align, Mark, MarkShape, Pip, Strip, StripRole, StrokeWeight, pips_width};
