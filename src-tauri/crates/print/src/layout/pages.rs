//! Distributes columns of strips over pages.

use taverna_api::files::PaperSize;
use taverna_i18n::{Words, t};

use super::{Align, Column, Mark, MarkShape, Strip, StripRole, StrokeWeight};
use crate::text::{ASIDE, Fonts};

/// The margin is half an inch, because home printers cannot print much closer to the edge.
const MARGIN: f32 = 36.0;
const FOOTER_HEIGHT: f32 = 16.0;
pub const GUTTER: f32 = 18.0;

pub struct Pages {
    pub size: (f32, f32),
    pub marks: Vec<Vec<Mark>>,
}

/// A position in the document. A later position compares as greater, because `page` is the first field.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct PagePosition {
    pub page: usize,
    /// The distance from the top margin.
    pub y: f32,
}

impl Pages {
    pub fn new(paper: PaperSize) -> Self {
        let size = match paper {
            PaperSize::A4 => (595.276, 841.89),
            PaperSize::Letter => (612.0, 792.0),
        };
        Self { size, marks: Vec::new() }
    }

    /// Returns the width between the margins.
    pub fn width(&self) -> f32 {
        self.size.0 - 2.0 * MARGIN
    }

    pub fn height(&self) -> f32 {
        self.size.1 - 2.0 * MARGIN - FOOTER_HEIGHT
    }

    pub fn column_width(&self) -> f32 {
        (self.width() - GUTTER) / 2.0
    }

    /// Places the column at the x position `left`, over as many pages as it needs. Returns where it ends.
    pub fn add_column(&mut self, column: Column, left: f32, from: PagePosition) -> PagePosition {
        self.flow(column, &[left], from)
    }

    /// Places the strips in two columns. They start below `after` if that is not on the first page and half of its page
    /// is free. Otherwise they start on a new page.
    pub fn add_in_two_columns(&mut self, mut column: Column, after: PagePosition) {
        let shares_page = after.page > 0 && after.y < self.height() / 2.0;
        let from = if shares_page {
            PagePosition { y: after.y + GUTTER, ..after }
        } else {
            PagePosition { page: after.page + 1, y: 0.0 }
        };
        column.strips.iter_mut().take(1).for_each(|first| first.gap = 0.0);
        self.flow(column, &[0.0, self.column_width() + GUTTER], from);
    }

    /// Writes the footers. Call it last, when the number of pages is known.
    pub fn write_footers(&mut self, fonts: &Fonts, words: &Words, name: &str) {
        let (width, pages) = (self.width(), self.marks.len());
        let name = fonts.truncate_to_fit((ASIDE, name), width * 0.75);
        for page in 0..pages {
            let number = t!(words, "print-page", page = page + 1, pages = pages);
            let mut footer = Strip::new(FOOTER_HEIGHT);
            footer.mark(0.0, 8.0, MarkShape::Rule { width, weight: StrokeWeight::Faint });
            footer.write(name.clone(), Align::Left, 0.0, 18.0);
            footer.write(fonts.shrink_to_fit((ASIDE, &number), width * 0.2), Align::Right, width, 18.0);
            self.place(&footer, 0.0, &mut PagePosition { page, y: self.height() });
        }
    }

    fn flow(&mut self, column: Column, left_edges: &[f32], from: PagePosition) -> PagePosition {
        let (mut position, mut column_index, height) = (from, 0, self.height());
        let top = |page| if page == from.page { from.y } else { 0.0 };
        let mut remaining_height = column.height();
        for group in column.strips.split_inclusive(|strip| !strip.keeps_with_next) {
            let group_height: f32 = group.iter().map(|strip| strip.gap + strip.height).sum();
            for (index, strip) in group.iter().enumerate() {
                // A group can be taller than a column, so a third of a column is enough to start one. It is then split
                // wherever it must be.
                let needed = if index == 0 { group_height.min(height / 3.0) } else { strip.gap + strip.height };
                // If the remaining chapters would be split here but fit whole in the next column of this page, they
                // move there.
                let moves_to_next_column = strip.role == StripRole::ChapterHeading
                    && column_index + 1 < left_edges.len()
                    && position.y + remaining_height > height
                    && remaining_height <= height - top(position.page);
                remaining_height -= strip.gap + strip.height;
                if position.y + needed > height || moves_to_next_column {
                    if strip.role == StripRole::WritingLine {
                        continue;
                    }
                    column_index = (column_index + 1) % left_edges.len();
                    position.page += usize::from(column_index == 0);
                    position.y = top(position.page);
                    strip
                        .continued_heading
                        .iter()
                        .for_each(|heading| self.place(heading, left_edges[column_index], &mut position));
                } else if position.y > 0.0 {
                    position.y += strip.gap;
                }
                self.place(strip, left_edges[column_index], &mut position);
            }
        }
        position
    }

    fn place(&mut self, strip: &Strip, left: f32, position: &mut PagePosition) {
        self.marks.resize_with(self.marks.len().max(position.page + 1), Vec::new);
        let moved = |mark: &Mark| Mark { x: MARGIN + left + mark.x, y: MARGIN + position.y + mark.y, ..mark.clone() };
        self.marks[position.page].extend(strip.marks.iter().map(moved));
        position.y += strip.height;
    }
}
