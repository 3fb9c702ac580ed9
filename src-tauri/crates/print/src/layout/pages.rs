//! Pours columns onto pages.

use taverna_api::files::Paper;
use taverna_locales::{Words, t};

use super::{Align, Column, Mark, Role, Shape, Strip, Weight};
use crate::text::{ASIDE, Fonts};

/// Half an inch, within which home printers reach.
const MARGIN: f32 = 36.0;
const FOOTER: f32 = 16.0;
pub const GUTTER: f32 = 18.0;

pub struct Pages {
    pub size: (f32, f32),
    pub marks: Vec<Vec<Mark>>,
}

/// How far the writing has come. The later is the greater.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Spot {
    pub page: usize,
    /// From the top margin.
    pub y: f32,
}

impl Pages {
    pub fn new(paper: Paper) -> Self {
        let size = match paper {
            Paper::A4 => (595.276, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        Self { size, marks: Vec::new() }
    }

    /// Between the margins.
    pub fn width(&self) -> f32 {
        self.size.0 - 2.0 * MARGIN
    }

    pub fn height(&self) -> f32 {
        self.size.1 - 2.0 * MARGIN - FOOTER
    }

    pub fn column_width(&self) -> f32 {
        (self.width() - GUTTER) / 2.0
    }

    /// Straight down at `left`, page after page. Gives where it ends.
    pub fn pour(&mut self, column: Column, left: f32, from: Spot) -> Spot {
        self.flow(column, &[left], from)
    }

    /// In two columns: below `after` if half of that page is free and it is not the first, or else on a new page.
    pub fn pour_in_columns(&mut self, mut column: Column, after: Spot) {
        let shares_page = after.page > 0 && after.y < self.height() / 2.0;
        let from =
            if shares_page { Spot { y: after.y + GUTTER, ..after } } else { Spot { page: after.page + 1, y: 0.0 } };
        column.strips.iter_mut().take(1).for_each(|first| first.gap = 0.0);
        self.flow(column, &[0.0, self.column_width() + GUTTER], from);
    }

    /// Writes the footers, now that the pages can be counted.
    pub fn sign(&mut self, fonts: &Fonts, words: &Words, name: &str) {
        let (width, pages) = (self.width(), self.marks.len());
        let name = fonts.abridge((ASIDE, name), width * 0.75);
        for page in 0..pages {
            let number = t!(words, "print-page", page = page + 1, pages = pages);
            let mut footer = Strip::new(FOOTER);
            footer.mark(0.0, 8.0, Shape::Rule { width, weight: Weight::Faint });
            footer.write(name.clone(), Align::Left, 0.0, 18.0);
            footer.write(fonts.fit((ASIDE, &number), width * 0.2), Align::Right, width, 18.0);
            self.place(&footer, 0.0, &mut Spot { page, y: self.height() });
        }
    }

    fn flow(&mut self, column: Column, lefts: &[f32], from: Spot) -> Spot {
        let (mut at, mut lane, height) = (from, 0, self.height());
        let top = |page| if page == from.page { from.y } else { 0.0 };
        let mut rest = column.height();
        for group in column.strips.split_inclusive(|strip| !strip.keeps_with_next) {
            let whole: f32 = group.iter().map(|strip| strip.gap + strip.height).sum();
            for (index, strip) in group.iter().enumerate() {
                // A group that no column could hold needs only a good start, and is then cut where it must be.
                let needed = if index == 0 { whole.min(height / 3.0) } else { strip.gap + strip.height };
                // A last chapter that would be cut stands whole in the column beside, if it fits there.
                let moves_over = strip.role == Role::ChapterHeading
                    && lane + 1 < lefts.len()
                    && at.y + rest > height
                    && rest <= height - top(at.page);
                rest -= strip.gap + strip.height;
                if at.y + needed > height || moves_over {
                    if strip.role == Role::Spare {
                        continue;
                    }
                    lane = (lane + 1) % lefts.len();
                    at.page += usize::from(lane == 0);
                    at.y = top(at.page);
                    strip.resumes.iter().for_each(|heading| self.place(heading, lefts[lane], &mut at));
                } else if at.y > 0.0 {
                    at.y += strip.gap;
                }
                self.place(strip, lefts[lane], &mut at);
            }
        }
        at
    }

    fn place(&mut self, strip: &Strip, left: f32, at: &mut Spot) {
        self.marks.resize_with(self.marks.len().max(at.page + 1), Vec::new);
        let moved = |mark: &Mark| Mark { x: MARGIN + left + mark.x, y: MARGIN + at.y + mark.y, ..mark.clone() };
        self.marks[at.page].extend(strip.marks.iter().map(moved));
        at.y += strip.height;
    }
}
