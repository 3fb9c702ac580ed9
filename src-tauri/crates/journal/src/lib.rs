//! Interprets a journal's plain text. Mentions are not stored, but are parsed from the text each time.

mod limits;
mod markdown;
mod mentions;

pub use limits::check_page;
pub use markdown::read_markdown;
pub use mentions::{Mention, TitleIndex, mention_keys, name_key};
use taverna_api::journal::{ExcerptSpan, Page};

/// The length of an excerpt, in characters.
const EXCERPT_LEN: usize = 120;
/// How many characters of an excerpt may come before its mention.
const LEAD_IN_LEN: usize = 40;

/// Returns the start of a page's first section that has text, in the order of `Section`'s variants.
pub fn opening_excerpt(page: &Page) -> Vec<ExcerptSpan> {
    let text = page.sections.values().map(|text| text.trim()).find(|text| !text.is_empty());
    text.map(|text| ExcerptSpan { text: truncate_at_word(text, EXCERPT_LEN), marked: false }).into_iter().collect()
}

/// Returns the text around a mention, with the mention marked.
pub fn mention_excerpt(page: &Page, mention: &Mention) -> Vec<ExcerptSpan> {
    let (text, range) = (page.section(mention.section), &mention.range);
    let before = text[..range.start].rsplit('\n').next().unwrap_or_default();
    let before = match before.char_indices().nth_back(LEAD_IN_LEN) {
        Some((cut, _)) => format!("…{}", before[cut..].split_once(' ').map_or(&before[cut..], |(_, rest)| rest)),
        None => before.to_owned(),
    };
    let after = truncate_at_word(text[range.end..].lines().next().unwrap_or_default(), EXCERPT_LEN - LEAD_IN_LEN);
    let spans = [(before, false), (text[range.clone()].to_owned(), true), (after, false)];
    spans.into_iter().filter(|(text, _)| !text.is_empty()).map(|(text, marked)| ExcerptSpan { text, marked }).collect()
}

fn truncate_at_word(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((cut, _)) => {
            format!("{}…", text[..cut].rsplit_once(' ').map_or(&text[..cut], |(whole_words, _)| whole_words))
        }
        None => text.to_owned(),
    }
}
