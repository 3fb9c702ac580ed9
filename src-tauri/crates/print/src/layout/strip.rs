//! A strip is a horizontal slice of a column that is never split: a line of text, a heading, or a row of boxes.

use std::rc::Rc;

use crate::text::{GlyphRun, LinePiece, TextLine};

/// The distance from the centre of one pip to the centre of the next.
const PIP_STEP: f32 = 9.5;

/// Returns the width of a row of pips. They are grouped in fives, so that they can be counted at a glance.
pub fn pips_width(count: i32) -> f32 {
    PIP_STEP * count as f32 + 3.5 * (count.saturating_sub(1) / 5) as f32
}

#[derive(Clone, Default)]
pub struct Strip {
    /// The space above the strip. It is dropped at the top of a column.
    pub gap: f32,
    pub height: f32,
    pub marks: Vec<Mark>,
    pub keeps_with_next: bool,
    pub role: StripRole,
    /// The heading to repeat above the strip if the strip starts a column.
    pub continued_heading: Option<Rc<Strip>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum StripRole {
    #[default]
    Content,
    ChapterHeading,
    SectionHeading,
    /// A blank line to write on. It is dropped if it does not fit, rather than starting a new column.
    WritingLine,
}

/// Something to draw, and its position.
#[derive(Clone)]
pub struct Mark {
    pub x: f32,
    pub y: f32,
    pub shape: MarkShape,
}

/// Text is placed by its baseline, a pip by its centre, and the rest by the top left corner.
#[derive(Clone)]
pub enum MarkShape {
    Text(GlyphRun),
    Rule { width: f32, weight: StrokeWeight },
    Frame { width: f32, height: f32, corner: f32 },
    Pip(Pip),
    Portrait { side: f32 },
    Bookmark(String),
}

#[derive(Clone, Copy)]
pub enum StrokeWeight {
    Faint,
    Strong,
}

/// A small circle that shows a proficiency rank, a prepared spell, or a use to tick off.
#[derive(Clone, Copy)]
pub enum Pip {
    Empty,
    Half,
    Full,
    Ringed,
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Strip {
    pub fn new(height: f32) -> Self {
        Self { height, ..Self::default() }
    }

    pub fn mark(&mut self, x: f32, y: f32, shape: MarkShape) {
        self.marks.push(Mark { x, y, shape });
    }

    /// Adds a line of text. `x` is the line's left end, middle or right end, depending on `align`.
    pub fn write(&mut self, line: TextLine, align: Align, x: f32, baseline: f32) {
        let left = match align {
            Align::Left => x,
            Align::Centre => x - line.width / 2.0,
            Align::Right => x - line.width,
        };
        for (offset, piece) in line.pieces {
            match piece {
                LinePiece::Run(run) => self.mark(left + offset, baseline, MarkShape::Text(run)),
                LinePiece::Missing(style) => {
                    let (width, height) = (style.size * 0.5, style.size * 0.7);
                    let frame = MarkShape::Frame { width, height, corner: 0.0 };
                    self.mark(left + offset + style.size * 0.1, baseline - height, frame);
                }
            }
        }
    }

    /// Adds `count` empty circles for the player to tick, starting at `left`.
    pub fn pips(&mut self, left: f32, middle: f32, count: i32) {
        for nth in 1..=count {
            self.mark(left + pips_width(nth) - PIP_STEP / 2.0, middle, MarkShape::Pip(Pip::Empty));
        }
    }
}
