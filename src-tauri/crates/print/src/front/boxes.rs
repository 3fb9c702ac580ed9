//! Rows of framed figures.

use crate::{
    layout::{Align, Column, Shape, Strip},
    text::{ASIDE, FIGURE, LABEL, Style},
};

pub const GAP: f32 = 6.0;
const PADDING: f32 = 4.0;

/// A frame with a label at its top. What is not given is left blank, for a pencil.
pub struct Plate {
    pub label: String,
    pub figure: String,
    /// At the foot, in small type.
    pub note: String,
    pub note_style: Style,
    /// Its width, relative to the others of its row.
    pub share: f32,
}

impl Plate {
    pub fn new(label: String, figure: String) -> Self {
        Self { label, figure, note: String::new(), note_style: ASIDE, share: 1.0 }
    }

    pub fn noting(self, note: String) -> Self {
        Self { note, ..self }
    }
}

/// Gives the strip, and each plate's left edge and width.
pub fn plates<const N: usize>(column: &Column, height: f32, plates: [Plate; N]) -> (Strip, [(f32, f32); N]) {
    let shares: f32 = plates.iter().map(|plate| plate.share).sum();
    let (unit, mut strip, mut left) = ((column.width + GAP) / shares, Strip::new(height), 0.0);
    let places = plates.map(|plate| {
        let (x, width) = (left, unit * plate.share - GAP);
        left += width + GAP;
        strip.mark(x, 0.0, Shape::Frame { width, height, corner: 4.0 });
        let mut centre = |style, text: &str, baseline| {
            strip.write(
                column.fonts.fit((style, text), width - 2.0 * PADDING),
                Align::Centre,
                x + width / 2.0,
                baseline,
            );
        };
        centre(LABEL, &plate.label.to_uppercase(), 10.5);
        centre(FIGURE, &plate.figure, height / 2.0 + 7.5);
        centre(plate.note_style, &plate.note, height - 4.5);
        (x, width)
    });
    (strip, places)
}
