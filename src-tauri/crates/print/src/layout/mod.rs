//! Where things go on paper, knowing nothing of the game. Lengths are in points, rightwards and downwards.

mod column;
mod headings;
mod pages;
mod strip;

pub use column::{Cell, Column};
pub use pages::{GUTTER, Pages, Spot};
pub use strip::{Align, Mark, Pip, Role, Shape, Strip, Weight, pips_width};
