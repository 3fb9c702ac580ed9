//! Truncates texts to their limits, and builds the journal pages that hold long texts.

use taverna_api::{
    creator::MAX_NAME,
    journal::{MAX_SECTION, MAX_TITLE, Page, Section},
    report::ImportRemark,
};
use taverna_i18n::t;

use crate::reporter::Reporter;

/// The most pages that one text may fill.
const MAX_PARTS: usize = 20;

pub fn truncate(text: &str, max_chars: u32) -> &str {
    text.char_indices().nth(max_chars as usize).map_or(text, |(end, _)| &text[..end])
}

pub fn truncate_name(text: &str) -> String {
    truncate(text, MAX_NAME).trim_end().to_owned()
}

pub fn note_page(title: &str, text: String) -> Page {
    Page { title: title.to_owned(), sections: [(Section::Notes, text)].into(), ..Page::default() }
}

pub fn has_text(page: &Page) -> bool {
    page.sections.values().any(|text| !text.is_empty())
}

/// Splits a page into several if one of its sections is too long for a single page.
pub fn split(mut page: Page, reporter: &mut Reporter) -> Vec<Page> {
    page.sections.retain(|_, text| !text.is_empty());
    let title = truncate(&page.title, MAX_TITLE - 10).to_owned();
    let mut parts = Vec::new();
    while (parts.is_empty() || !page.sections.is_empty()) && parts.len() < MAX_PARTS {
        let mut part = Page { kind: page.kind, day: page.day, ..Page::default() };
        part.title = match parts.len() {
            0 => truncate(&page.title, MAX_TITLE).to_owned(),
            earlier_parts => t!(reporter.words, "report-page-part", title = &title, number = earlier_parts + 1),
        };
        page.sections.retain(|section, text| {
            let rest = text.split_off(truncate(text, MAX_SECTION).len());
            part.sections.insert(*section, std::mem::replace(text, rest));
            !text.is_empty()
        });
        parts.push(part);
    }
    if !page.sections.is_empty() || truncate(&page.title, MAX_TITLE) != page.title {
        reporter.remark(ImportRemark::Cut { name: truncate_name(&title) });
    }
    parts
}
