//! Writes the headings of chapters and sections. A heading stays with its content, and is left out if there is none.

use std::rc::Rc;

use taverna_i18n::t;

use super::{Align, Column, MarkShape, Strip, StripRole, StrokeWeight};
use crate::text::{ASIDE, CHAPTER, HEADING, LABEL};

/// The title of a table's column, with its alignment and its x position.
pub type Caption = (String, Align, f32);

impl Column<'_> {
    /// The approximate height of a section's heading, including the space above it.
    pub const HEADING_HEIGHT: f32 = 27.0;

    pub fn chapter(&mut self, title: &str, body: impl FnOnce(&mut Self)) {
        let mut head = Strip { role: StripRole::ChapterHeading, ..Strip::new(24.0) };
        head.mark(0.0, 0.0, MarkShape::Bookmark(title.to_owned()));
        head.write(self.fonts.shrink_to_fit((CHAPTER, title), self.width), Align::Left, 0.0, 13.0);
        head.mark(0.0, 18.0, MarkShape::Rule { width: self.width, weight: StrokeWeight::Strong });
        head.mark(0.0, 19.8, MarkShape::Rule { width: self.width, weight: StrokeWeight::Faint });
        let continued = self.heading(&t!(self.words, "print-continued", title = title), "", &[]);
        self.push_with_heading(16.0, head, continued, body);
    }

    /// Adds a section. `aside` is a small note at the right end of the heading.
    pub fn section(&mut self, title: &str, aside: &str, body: impl FnOnce(&mut Self)) {
        self.table(title, aside, &[], body);
    }

    pub fn table(&mut self, title: &str, aside: &str, captions: &[Caption], body: impl FnOnce(&mut Self)) {
        let continued = self.heading(&t!(self.words, "print-continued", title = title), "", captions);
        self.push_with_heading(10.0, self.heading(title, aside, captions), continued, body);
    }

    fn heading(&self, title: &str, aside: &str, captions: &[Caption]) -> Strip {
        let mut strip =
            Strip { role: StripRole::SectionHeading, ..Strip::new(if captions.is_empty() { 16.5 } else { 24.5 }) };
        let aside = self.fonts.shrink_to_fit((ASIDE, aside), self.width / 2.0);
        strip.write(self.fonts.shrink_to_fit((HEADING, title), self.width - aside.width - 6.0), Align::Left, 0.0, 9.5);
        strip.write(aside, Align::Right, self.width, 9.5);
        strip.mark(0.0, 13.0, MarkShape::Rule { width: self.width, weight: StrokeWeight::Strong });
        for (caption, align, x) in captions {
            strip.write(self.fonts.shrink_to_fit((LABEL, &caption.to_uppercase()), self.width / 3.0), *align, *x, 21.5);
        }
        strip
    }

    fn push_with_heading(&mut self, gap: f32, head: Strip, continued: Strip, body: impl FnOnce(&mut Self)) {
        let mut inner = Self::new(self.fonts, self.words, self.width);
        body(&mut inner);
        let Some(first) = inner.strips.first_mut() else { return };
        first.gap = 0.0;
        self.space(gap);
        self.push(Strip { keeps_with_next: true, ..head });
        let continued = Rc::new(continued);
        for mut strip in inner.strips {
            if strip.role == StripRole::Content {
                strip.continued_heading.get_or_insert_with(|| continued.clone());
            }
            self.strips.push(strip);
        }
    }
}
