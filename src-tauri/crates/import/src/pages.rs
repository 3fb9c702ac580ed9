//! Truncates texts to their limits, and builds the journal pages that hold long texts.

use taverna_api::{
    creator::MAX_NAME,
    journal::{MAX_SECTION, MAX_TITLE, Page, Section},
    report::ImportRemark,
};
use taverna_i18n::{Words, t};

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

/// Returns a line for each of a hero's looks that `detail` has, given its name in English.
pub fn appearance_details(words: &Words, detail: impl Fn(&str) -> String) -> String {
    let detail = |key| Some(detail(key)).filter(|it| !it.is_empty());
    let lines = [
        detail("gender").map(|it| t!(words, "report-detail-gender", text = it)),
        detail("age").map(|it| t!(words, "report-detail-age", text = it)),
        detail("height").map(|it| t!(words, "report-detail-height", text = it)),
        detail("weight").map(|it| t!(words, "report-detail-weight", text = it)),
        detail("eyes").map(|it| t!(words, "report-detail-eyes", text = it)),
        detail("hair").map(|it| t!(words, "report-detail-hair", text = it)),
        detail("skin").map(|it| t!(words, "report-detail-skin", text = it)),
        detail("faith").map(|it| t!(words, "report-detail-faith", text = it)),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// Returns a page for each title whose texts are not all blank.
pub fn note_pages<'t>(notes: impl IntoIterator<Item = (String, Vec<&'t str>)>) -> Vec<Page> {
    let page = |(title, texts): (String, Vec<&str>)| {
        let texts: Vec<_> = texts.into_iter().map(str::trim).filter(|it| !it.is_empty()).collect();
        note_page(&title, texts.join("\n\n"))
    };
    notes.into_iter().map(page).filter(has_text).collect()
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
