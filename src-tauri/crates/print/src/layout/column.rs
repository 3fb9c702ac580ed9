//! Builds a list of strips of one width, before it is known which pages they will fall on.

use std::mem;

use taverna_i18n::Words;

use super::{Align, MarkShape, Pip, Strip, StripRole, StrokeWeight};
use crate::text::{ASIDE, Fonts, StyledText};

const LINE_SPACING: f32 = 1.32;
/// A row of up to this many lines is never split. A longer one may be, to avoid a gap at the foot of a column.
const MAX_UNSPLIT_LINES: usize = 3;

pub struct Column<'a> {
    pub fonts: &'a Fonts,
    pub words: &'a Words,
    pub width: f32,
    pub(super) strips: Vec<Strip>,
    gap: f32,
}

pub struct Cell<'a> {
    spans: &'a [StyledText<'a>],
    left: f32,
    right: f32,
    align: Align,
}

impl<'a> Cell<'a> {
    pub fn left(spans: &'a [StyledText], left: f32, right: f32) -> Self {
        Self { spans, left, right, align: Align::Left }
    }

    pub fn right(spans: &'a [StyledText], left: f32, right: f32) -> Self {
        Self { spans, left, right, align: Align::Right }
    }
}

impl<'a> Column<'a> {
    /// The height of a line of handwriting.
    pub const WRITING_LINE_HEIGHT: f32 = 16.0;

    pub fn new(fonts: &'a Fonts, words: &'a Words, width: f32) -> Self {
        Self { fonts, words, width, strips: Vec::new(), gap: 0.0 }
    }

    /// Asks for space above the next strip. If it is called several times, the largest gap wins.
    pub fn space(&mut self, gap: f32) {
        self.gap = self.gap.max(gap);
    }

    pub fn push(&mut self, strip: Strip) {
        self.strips.push(Strip { gap: mem::take(&mut self.gap), ..strip });
    }

    pub fn height(&self) -> f32 {
        self.strips.iter().map(|strip| strip.gap + strip.height).sum()
    }

    /// Adds cells side by side, each wrapped to its own width. Returns the first strip, so the caller can draw on it.
    pub fn row(&mut self, cells: &[Cell]) -> Option<&mut Strip> {
        let size = cells.iter().flat_map(|cell| cell.spans).map(|(style, _)| style.size).fold(0.0, f32::max);
        let mut strips = Vec::new();
        for cell in cells {
            let lines = self.fonts.wrap(cell.spans, cell.right - cell.left);
            strips.resize(strips.len().max(lines.len()), Strip::new(size * LINE_SPACING));
            let x = if matches!(cell.align, Align::Right) { cell.right } else { cell.left };
            lines.into_iter().zip(&mut strips).for_each(|(line, strip)| strip.write(line, cell.align, x, size));
        }
        let (first, count) = (self.strips.len(), strips.len());
        for (index, strip) in strips.into_iter().enumerate() {
            // This prevents widows and orphans: no line is left alone at the top or the foot of a column.
            let is_near_an_end = count <= MAX_UNSPLIT_LINES || index == 0 || index + 2 == count;
            self.push(Strip { keeps_with_next: is_near_an_end && index + 1 < count, ..strip });
        }
        self.strips.get_mut(first)
    }

    /// Adds a row with a pip in the left margin, which the cells must leave free.
    pub fn row_with_pip(&mut self, pip: Pip, cells: &[Cell]) {
        if let Some(first) = self.row(cells) {
            first.mark(4.0, first.height * 0.48, MarkShape::Pip(pip));
        }
    }

    pub fn paragraph(&mut self, spans: &[StyledText]) {
        self.indented(0.0, spans);
    }

    pub fn indented(&mut self, indent: f32, spans: &[StyledText]) {
        self.row(&[Cell::left(spans, indent, self.width)]);
    }

    /// Keeps all that `head` writes in the same column as the first strip of `body`, if `body` writes anything.
    pub fn head_with_body(&mut self, head: impl FnOnce(&mut Self), body: impl FnOnce(&mut Self)) {
        let start = self.strips.len();
        head(self);
        let end = self.strips.len();
        body(self);
        let keep_until = end.min(self.strips.len().saturating_sub(1));
        self.strips.iter_mut().take(keep_until).skip(start).for_each(|strip| strip.keeps_with_next = true);
    }

    pub fn keep_with_next(&mut self) {
        if let Some(last) = self.strips.last_mut() {
            last.keeps_with_next = true;
        }
    }

    /// Closes a row of a table with a hairline.
    pub fn underline(&mut self) {
        if let Some(last) = self.strips.last_mut() {
            last.height += 1.8;
            last.mark(0.0, last.height, MarkShape::Rule { width: self.width, weight: StrokeWeight::Faint });
        }
        self.space(1.8);
    }

    /// Adds blank ruled lines for the player to write on.
    pub fn writing_lines(&mut self, count: usize) {
        for _ in 0..count {
            let mut strip = Strip { role: StripRole::WritingLine, ..Strip::new(Self::WRITING_LINE_HEIGHT) };
            strip.mark(
                0.0,
                Self::WRITING_LINE_HEIGHT,
                MarkShape::Rule { width: self.width, weight: StrokeWeight::Faint },
            );
            self.push(strip);
        }
    }

    /// Adds a legend that says what each pip means.
    pub fn legend(&mut self, keys: &[(Pip, String)]) {
        let (mut strip, mut x) = (Strip::new(10.0), 0.0);
        for (pip, meaning) in keys {
            let line = self.fonts.shrink_to_fit((ASIDE.sized(6.5), meaning), self.width - 11.0);
            let width = 11.0 + line.width;
            if x + width > self.width {
                self.push(mem::replace(&mut strip, Strip::new(10.0)));
                x = 0.0;
            }
            strip.mark(x + 4.0, 5.0, MarkShape::Pip(*pip));
            strip.write(line, Align::Left, x + 11.0, 7.3);
            x += width + 9.0;
        }
        self.push(strip);
    }
}
