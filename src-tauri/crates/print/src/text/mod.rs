//! Turns strings into lines of glyphs. All sizes are in points.

mod coverage;
mod fonts;
mod lines;

pub use fonts::{FontFace, Fonts};
pub use lines::{GlyphRun, LinePiece, TextLine};

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub face: FontFace,
    pub size: f32,
    /// The grey level, from 0 for black to 255 for white.
    pub grey: u8,
}

pub type StyledText<'a> = (TextStyle, &'a str);

/// A grey that is still dark enough to read in small print.
const MUTED_GREY: u8 = 85;

pub const NAME: TextStyle = TextStyle { face: FontFace::Display, size: 22.0, grey: 0 };
pub const CHAPTER: TextStyle = NAME.sized(14.0);
pub const HEADING: TextStyle = NAME.sized(9.5);
pub const BODY: TextStyle = TextStyle { face: FontFace::Regular, size: 8.5, grey: 0 };
pub const STRONG: TextStyle = TextStyle { face: FontFace::Bold, ..BODY };
pub const LARGE_NUMBER: TextStyle = STRONG.sized(17.0);
pub const SMALL: TextStyle = BODY.sized(7.5);
pub const ASIDE: TextStyle = TextStyle { grey: MUTED_GREY, ..SMALL };
pub const LABEL: TextStyle = TextStyle { face: FontFace::Bold, size: 6.0, grey: MUTED_GREY };

impl TextStyle {
    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }
}
