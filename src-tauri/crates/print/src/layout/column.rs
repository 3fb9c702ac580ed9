//! Writes strips of one width, before it is known on which page they fall.

use std::mem;

use taverna_locales::Words;

use super::{Align, Pip, Role, Shape, Strip, Weight};
use crate::text::{ASIDE, Fonts, Span};

const LEADING: f32 = 1.32;
/// A longer row may be cut, so as not to leave a hole at the foot of a column.
const MOST_LINES_KEPT: usize = 3;

pub struct Column<'a> {
    pub fonts: &'a Fonts,
    pub words: &'a Words,
    pub width: f32,
    pub(super) strips: Vec<Strip>,
    gap: f32,
}

pub struct Cell<'a> {
    spans: &'a [Span<'a>],
    left: f32,
    right: f32,
    align: Align,
}

impl<'a> Cell<'a> {
    pub fn left(spans: &'a [Span], left: f32, right: f32) -> Self {
        Self { spans, left, right, align: Align::Left }
    }

    pub fn right(spans: &'a [Span], left: f32, right: f32) -> Self {
        Self { spans, left, right, align: Align::Right }
    }
}

impl<'a> Column<'a> {
    /// The height of a line of handwriting.
    pub const RULED: f32 = 16.0;

    pub fn new(fonts: &'a Fonts, words: &'a Words, width: f32) -> Self {
        Self { fonts, words, width, strips: Vec::new(), gap: 0.0 }
    }

    /// Room before whatever comes next. Of several, the widest counts.
    pub fn space(&mut self, gap: f32) {
        self.gap = self.gap.max(gap);
    }

    pub fn push(&mut self, strip: Strip) {
        self.strips.push(Strip { gap: mem::take(&mut self.gap), ..strip });
    }

    pub fn height(&self) -> f32 {
        self.strips.iter().map(|strip| strip.gap + strip.height).sum()
    }

    /// Cells side by side, each wrapped in its own width. Gives the first line, to draw more on.
    pub fn row(&mut self, cells: &[Cell]) -> Option<&mut Strip> {
        let size = cells.iter().flat_map(|cell| cell.spans).map(|(style, _)| style.size).fold(0.0, f32::max);
        let mut strips = Vec::new();
        for cell in cells {
            let lines = self.fonts.wrap(cell.spans, cell.right - cell.left);
            strips.resize(strips.len().max(lines.len()), Strip::new(size * LEADING));
            let x = if matches!(cell.align, Align::Right) { cell.right } else { cell.left };
            lines.into_iter().zip(&mut strips).for_each(|(line, strip)| strip.write(line, cell.align, x, size));
        }
        let (first, count) = (self.strips.len(), strips.len());
        for (index, strip) in strips.into_iter().enumerate() {
            // No line is left alone at either end of a column.
            let is_near_an_end = count <= MOST_LINES_KEPT || index == 0 || index + 2 == count;
            self.push(Strip { keeps_with_next: is_near_an_end && index + 1 < count, ..strip });
        }
        self.strips.get_mut(first)
    }

    /// A row with a mark in the margin that its cells leave.
    pub fn marked_row(&mut self, pip: Pip, cells: &[Cell]) {
        if let Some(first) = self.row(cells) {
            first.mark(4.0, first.height * 0.48, Shape::Pip(pip));
        }
    }

    pub fn paragraph(&mut self, spans: &[Span]) {
        self.indented(0.0, spans);
    }

    pub fn indented(&mut self, indent: f32, spans: &[Span]) {
        self.row(&[Cell::left(spans, indent, self.width)]);
    }

    /// What `lead` writes stays with the start of what `rest` writes, if that is anything.
    pub fn led_by(&mut self, lead: impl FnOnce(&mut Self), rest: impl FnOnce(&mut Self)) {
        let start = self.strips.len();
        lead(self);
        let end = self.strips.len();
        rest(self);
        let kept = end.min(self.strips.len().saturating_sub(1));
        self.strips.iter_mut().take(kept).skip(start).for_each(|strip| strip.keeps_with_next = true);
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
            last.mark(0.0, last.height, Shape::Rule { width: self.width, weight: Weight::Faint });
        }
        self.space(1.8);
    }

    /// Lines to write on in pencil.
    pub fn ruled(&mut self, count: usize) {
        for _ in 0..count {
            let mut strip = Strip { role: Role::Spare, ..Strip::new(Self::RULED) };
            strip.mark(0.0, Self::RULED, Shape::Rule { width: self.width, weight: Weight::Faint });
            self.push(strip);
        }
    }

    /// Says what each mark means.
    pub fn legend(&mut self, keys: &[(Pip, String)]) {
        let (mut strip, mut x) = (Strip::new(10.0), 0.0);
        for (pip, meaning) in keys {
            let line = self.fonts.fit((ASIDE.sized(6.5), meaning), self.width - 11.0);
            let width = 11.0 + line.width;
            if x + width > self.width {
                self.push(mem::replace(&mut strip, Strip::new(10.0)));
                x = 0.0;
            }
            strip.mark(x + 4.0, 5.0, Shape::Pip(*pip));
            strip.write(line, Align::Left, x + 11.0, 7.3);
            x += width + 9.0;
        }
        self.push(strip);
    }
}
