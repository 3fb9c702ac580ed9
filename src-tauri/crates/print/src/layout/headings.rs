//! Chapters and sections. A heading stays with what follows it, and is left out when nothing does.

use std::rc::Rc;

use taverna_locales::t;

use super::{Align, Column, Role, Shape, Strip, Weight};
use crate::text::{ASIDE, CHAPTER, HEADING, LABEL};

/// The title of a table's column, and where it stands.
pub type Caption = (String, Align, f32);

impl Column<'_> {
    /// About what a section's heading takes, with the room above it.
    pub const HEADING_ROOM: f32 = 27.0;

    pub fn chapter(&mut self, title: &str, body: impl FnOnce(&mut Self)) {
        let mut head = Strip { role: Role::ChapterHeading, ..Strip::new(24.0) };
        head.mark(0.0, 0.0, Shape::Bookmark(title.to_owned()));
        head.write(self.fonts.fit((CHAPTER, title), self.width), Align::Left, 0.0, 13.0);
        head.mark(0.0, 18.0, Shape::Rule { width: self.width, weight: Weight::Firm });
        head.mark(0.0, 19.8, Shape::Rule { width: self.width, weight: Weight::Faint });
        let again = self.heading(&t!(self.words, "print-continued", title = title), "", &[]);
        self.headed(16.0, head, again, body);
    }

    /// `aside` stands at the heading's right.
    pub fn section(&mut self, title: &str, aside: &str, body: impl FnOnce(&mut Self)) {
        self.table(title, aside, &[], body);
    }

    pub fn table(&mut self, title: &str, aside: &str, captions: &[Caption], body: impl FnOnce(&mut Self)) {
        let again = self.heading(&t!(self.words, "print-continued", title = title), "", captions);
        self.headed(10.0, self.heading(title, aside, captions), again, body);
    }

    fn heading(&self, title: &str, aside: &str, captions: &[Caption]) -> Strip {
        let mut strip =
            Strip { role: Role::SectionHeading, ..Strip::new(if captions.is_empty() { 16.5 } else { 24.5 }) };
        let aside = self.fonts.fit((ASIDE, aside), self.width / 2.0);
        strip.write(self.fonts.fit((HEADING, title), self.width - aside.width - 6.0), Align::Left, 0.0, 9.5);
        strip.write(aside, Align::Right, self.width, 9.5);
        strip.mark(0.0, 13.0, Shape::Rule { width: self.width, weight: Weight::Firm });
        for (caption, align, x) in captions {
            strip.write(self.fonts.fit((LABEL, &caption.to_uppercase()), self.width / 3.0), *align, *x, 21.5);
        }
        strip
    }

    fn headed(&mut self, gap: f32, head: Strip, again: Strip, body: impl FnOnce(&mut Self)) {
        let mut inner = Self::new(self.fonts, self.words, self.width);
        body(&mut inner);
        let Some(first) = inner.strips.first_mut() else { return };
        first.gap = 0.0;
        self.space(gap);
        self.push(Strip { keeps_with_next: true, ..head });
        let again = Rc::new(again);
        for mut strip in inner.strips {
            if strip.role == Role::Content {
                strip.resumes.get_or_insert_with(|| again.clone());
            }
            self.strips.push(strip);
        }
    }
}
