//! Draws rows of framed boxes that each show one number.

use crate::{
    layout::{Align, Column, MarkShape, Strip},
    text::{ASIDE, LABEL, LARGE_NUMBER, TextStyle},
};

pub const GAP: f32 = 6.0;
const PADDING: f32 = 4.0;

/// A frame with a label at its top. An empty value leaves room for the player to write one.
pub struct StatBox {
    pub label: String,
    pub value: String,
    /// A note in small type at the bottom of the box.
    pub note: String,
    pub note_style: TextStyle,
    /// The box's width, relative to the other boxes in its row.
    pub relative_width: f32,
}

impl StatBox {
    pub fn new(label: String, value: String) -> Self {
        Self { label, value, note: String::new(), note_style: ASIDE, relative_width: 1.0 }
    }

    pub fn with_note(self, note: String) -> Self {
        Self { note, ..self }
    }
}

/// Returns the strip that holds the boxes, and each box's left edge and width.
pub fn stat_box_row<const N: usize>(column: &Column, height: f32, boxes: [StatBox; N]) -> (Strip, [(f32, f32); N]) {
    let total_relative_width: f32 = boxes.iter().map(|stat_box| stat_box.relative_width).sum();
    let (unit, mut strip, mut left) = ((column.width + GAP) / total_relative_width, Strip::new(height), 0.0);
    let extents = boxes.map(|stat_box| {
        let (x, width) = (left, unit * stat_box.relative_width - GAP);
        left += width + GAP;
        strip.mark(x, 0.0, MarkShape::Frame { width, height, corner: 4.0 });
        let mut write_centred = |style, text: &str, baseline| {
            strip.write(
                column.fonts.shrink_to_fit((style, text), width - 2.0 * PADDING),
                Align::Centre,
                x + width / 2.0,
                baseline,
            );
        };
        write_centred(LABEL, &stat_box.label.to_uppercase(), 10.5);
        write_centred(LARGE_NUMBER, &stat_box.value, height / 2.0 + 7.5);
        write_centred(stat_box.note_style, &stat_box.note, height - 4.5);
        (x, width)
    });
    (strip, extents)
}
