//! From strings to lines of glyphs. Sizes are in points.

mod fonts;
mod lines;
mod repertoire;

pub use fonts::{Face, Fonts};
pub use lines::{Line, Piece, Run};

#[derive(Clone, Copy)]
pub struct Style {
    pub face: Face,
    pub size: f32,
    /// From 0 for black to 255 for white.
    pub grey: u8,
}

pub type Span<'a> = (Style, &'a str);

/// Dark enough to read in small print.
const MUTED: u8 = 85;

pub const NAME: Style = Style { face: Face::Display, size: 22.0, grey: 0 };
pub const CHAPTER: Style = NAME.sized(14.0);
pub const HEADING: Style = NAME.sized(9.5);
pub const BODY: Style = Style { face: Face::Regular, size: 8.5, grey: 0 };
pub const STRONG: Style = Style { face: Face::Bold, ..BODY };
pub const FIGURE: Style = STRONG.sized(17.0);
pub const SMALL: Style = BODY.sized(7.5);
pub const ASIDE: Style = Style { grey: MUTED, ..SMALL };
pub const LABEL: Style = Style { face: Face::Bold, size: 6.0, grey: MUTED };

impl Style {
    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }
}
