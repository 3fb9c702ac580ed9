//! Texts within their limits, and the journal's pages that take what is past them.

use taverna_api::{
    creator::MAX_NAME,
    journal::{MAX_SECTION, MAX_TITLE, Page, Section},
    report::Remark,
};
use taverna_locales::t;

use crate::notes::Notes;

/// How many pages one text may fill.
const MOST_PARTS: usize = 20;

pub fn start(text: &str, most: u32) -> &str {
    text.char_indices().nth(most as usize).map_or(text, |(end, _)| &text[..end])
}

pub fn name(text: &str) -> String {
    start(text, MAX_NAME).trim_end().to_owned()
}

pub fn note(title: &str, text: String) -> Page {
    Page { title: title.to_owned(), sections: [(Section::Notes, text)].into(), ..Page::default() }
}

pub fn has_text(page: &Page) -> bool {
    page.sections.values().any(|text| !text.is_empty())
}

/// Several pages where a section is too long for one.
pub fn split(mut page: Page, notes: &mut Notes) -> Vec<Page> {
    page.sections.retain(|_, text| !text.is_empty());
    let title = start(&page.title, MAX_TITLE - 10).to_owned();
    let mut parts = Vec::new();
    while (parts.is_empty() || !page.sections.is_empty()) && parts.len() < MOST_PARTS {
        let mut part = Page { kind: page.kind, day: page.day, ..Page::default() };
        part.title = match parts.len() {
            0 => start(&page.title, MAX_TITLE).to_owned(),
            before => t!(notes.words, "report-page-part", title = &title, number = before + 1),
        };
        page.sections.retain(|section, text| {
            let rest = text.split_off(start(text, MAX_SECTION).len());
            part.sections.insert(*section, std::mem::replace(text, rest));
            !text.is_empty()
        });
        parts.push(part);
    }
    if !page.sections.is_empty() || start(&page.title, MAX_TITLE) != page.title {
        notes.remark(Remark::Cut { name: name(&title) });
    }
    parts
}
