//! Finds `@Name` mentions. A mention is the longest page title that follows the `@`, ignoring case and accents.

use std::{collections::BTreeMap, ops::Range};

use taverna_api::{
    ids::PageId,
    journal::{MAX_TITLE, Page, Section},
};
use taverna_text::{is_word_char, normalize_text};

/// The lower-case words that may appear inside a name, as in "Torre de Marfim".
const JOINING_WORDS: &[&str] = &["de", "da", "do", "das", "dos", "of", "the"];

/// The pages of a journal, indexed by the keys of their titles and aliases.
pub struct TitleIndex(BTreeMap<String, PageId>);

#[derive(Debug, PartialEq, Eq)]
pub struct Mention {
    pub section: Section,
    /// The mention's byte range in its section, including the `@`.
    pub range: Range<usize>,
    /// The name as the text spells it.
    pub name: String,
    pub page: Option<PageId>,
}

impl TitleIndex {
    /// If two pages share a title, the earlier page gets it. A title always wins over another page's alias, which is a
    /// title that the page used to have.
    pub fn new<'a>(pages: impl DoubleEndedIterator<Item = (PageId, &'a Page)> + Clone) -> Self {
        let aliases = pages.clone().flat_map(|(id, page)| page.aliases.iter().map(move |alias| (alias, id)));
        let mut names = BTreeMap::new();
        names.extend(
            aliases.chain(pages.rev().map(|(id, page)| (&page.title, id))).map(|(name, id)| (name_key(name), id)),
        );
        names.remove("");
        Self(names)
    }

    pub fn mentions<'a>(&'a self, page: &'a Page) -> impl Iterator<Item = Mention> {
        at_signs(page).filter_map(|(section, sign_offset, rest)| {
            let (length, page) =
                self.longest_title(rest).map_or_else(|| (guess_name_len(rest), None), |(end, id)| (end, Some(id)));
            let name = rest[..length].to_owned();
            (length > 0).then_some(Mention { section, range: sign_offset..sign_offset + 1 + length, name, page })
        })
    }

    /// Returns whether any of `other_pages` mentions `page` by exactly this name.
    pub fn is_mentioned_as<'a>(
        &self,
        page: PageId,
        name: &str,
        mut other_pages: impl Iterator<Item = &'a Page>,
    ) -> bool {
        other_pages
            .any(|other| self.mentions(other).any(|it| it.page == Some(page) && name_key(&it.name) == name_key(name)))
    }

    fn longest_title(&self, text: &str) -> Option<(usize, PageId)> {
        let mut found = None;
        for (offset, c) in text.char_indices().filter(|(_, c)| !c.is_whitespace()) {
            let end = offset + c.len_utf8();
            if is_word_char(c) && text[end..].starts_with(is_word_char) {
                continue;
            }
            let prefix = name_key(&text[..end]);
            match self.0.range(prefix.clone()..).next() {
                Some((name, id)) if *name == prefix => found = Some((end, *id)),
                Some((name, _)) if name.starts_with(&prefix) => {}
                _ => break,
            }
        }
        found
    }
}

/// Returns the key of the text after each `@` in a page. The key of every name that the page mentions is a prefix of
/// one of these.
pub fn mention_keys(page: &Page) -> impl Iterator<Item = String> {
    at_signs(page).map(|(_, _, rest)| name_key(rest))
}

/// Returns each `@` that may begin a mention, with its section, its position and the rest of its line.
fn at_signs(page: &Page) -> impl Iterator<Item = (Section, usize, &str)> {
    page.sections.iter().flat_map(|(&section, text)| {
        // An `@` that follows a letter or a digit is part of an e-mail address.
        let offsets =
            text.match_indices('@').map(|(offset, _)| offset).filter(|offset| !text[..*offset].ends_with(is_word_char));
        offsets.filter_map(move |sign_offset| {
            let rest = &text[sign_offset + 1..];
            let rest = rest.char_indices().nth(MAX_TITLE as usize * 2).map_or(rest, |(end, _)| &rest[..end]);
            Some((section, sign_offset, rest.lines().next().filter(|line| !line.starts_with(char::is_whitespace))?))
        })
    })
}

/// Guesses the length in bytes of a name that has no page: its first word, plus the capitalised words after it.
fn guess_name_len(text: &str) -> usize {
    let (mut length, mut start) = (0, 0);
    for word in text.split(' ') {
        let name = word.split(|c| !is_word_char(c) && !matches!(c, '-' | '\'' | '’')).next().unwrap_or_default();
        let name = name.trim_end_matches(|c| !is_word_char(c));
        if start == 0 || name.starts_with(char::is_uppercase) {
            length = start + name.len();
        } else if !JOINING_WORDS.contains(&word) {
            break;
        }
        if name != word || length == 0 {
            break;
        }
        start += word.len() + 1;
    }
    if text[..length].chars().nth(MAX_TITLE as usize).is_some() { 0 } else { length }
}

/// Normalizes a name by dropping its case and accents, and collapsing its runs of spaces.
pub fn name_key(name: &str) -> String {
    normalize_text(name).split_whitespace().collect::<Vec<_>>().join(" ")
}
