//! A strip is a slice of a column that is never cut: a line of text, a heading, or a row of boxes.

use std::rc::Rc;

use crate::text::{Line, Piece, Run};

/// From one circle to the next.
const PIP_STEP: f32 = 9.5;

/// Circles stand in fives, to be counted at a glance.
pub fn pips_width(count: i32) -> f32 {
    PIP_STEP * count as f32 + 3.5 * (count.saturating_sub(1) / 5) as f32
}

#[derive(Clone, Default)]
pub struct Strip {
    /// The room above it, which the top of a column does without.
    pub gap: f32,
    pub height: f32,
    pub marks: Vec<Mark>,
    pub keeps_with_next: bool,
    pub role: Role,
    /// The heading to repeat above it, should it begin a column.
    pub resumes: Option<Rc<Strip>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    #[default]
    Content,
    ChapterHeading,
    SectionHeading,
    /// Room for a pencil, which is not worth a new column.
    Spare,
}

#[derive(Clone)]
pub struct Mark {
    pub x: f32,
    pub y: f32,
    pub shape: Shape,
}

/// Text is placed by its baseline, a pip by its centre, and the rest by the top left corner.
#[derive(Clone)]
pub enum Shape {
    Text(Run),
    Rule { width: f32, weight: Weight },
    Frame { width: f32, height: f32, corner: f32 },
    Pip(Pip),
    Portrait { side: f32 },
    Bookmark(String),
}

#[derive(Clone, Copy)]
pub enum Weight {
    Faint,
    Firm,
}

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

    pub fn mark(&mut self, x: f32, y: f32, shape: Shape) {
        self.marks.push(Mark { x, y, shape });
    }

    /// `x` is the line's left end, its middle or its right end.
    pub fn write(&mut self, line: Line, align: Align, x: f32, baseline: f32) {
        let left = match align {
            Align::Left => x,
            Align::Centre => x - line.width / 2.0,
            Align::Right => x - line.width,
        };
        for (offset, piece) in line.pieces {
            match piece {
                Piece::Run(run) => self.mark(left + offset, baseline, Shape::Text(run)),
                Piece::Missing(style) => {
                    let (width, height) = (style.size * 0.5, style.size * 0.7);
                    let frame = Shape::Frame { width, height, corner: 0.0 };
                    self.mark(left + offset + style.size * 0.1, baseline - height, frame);
                }
            }
        }
    }

    /// Circles to tick, from `left` on.
    pub fn pips(&mut self, left: f32, middle: f32, count: i32) {
        for nth in 1..=count {
            self.mark(left + pips_width(nth) - PIP_STEP / 2.0, middle, Shape::Pip(Pip::Empty));
        }
    }
}
