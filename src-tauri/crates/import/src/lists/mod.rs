//! Reads lists as people type them. The paper page, PDFs, a journal's treasure and the item search all use this.

mod amounts;
mod items;
mod spells;
mod treasure;

use lazy_regex::regex_captures;

pub use items::{Find, ItemReader};
pub use spells::{heading_level, listed_spells};
pub use treasure::{Treasure, read_item, read_treasure};

/// Yields the lines of a list, without their bullets or numbers. A semicolon also ends a line.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r', ';']).map(strip_list_marks).filter(|line| !line.is_empty())
}

/// Removes a line's bullet or list number, and any final full stop or comma.
pub fn strip_list_marks(line: &str) -> &str {
    let line = line.trim_matches(|c: char| c.is_whitespace() || "-–—•·*☐□=#\u{feff}".contains(c));
    // A plus sign is a bullet, unless it starts a bonus.
    let line = regex_captures!(r"^\+\s*([^1-3\s].*|\d\S.*)$|^\+\s+(.*)$", line)
        .map_or(line, |(_, plain, spaced)| if plain.is_empty() { spaced } else { plain });
    let line = regex_captures!(r"^\d{1,3}[.)]\s+(.*)$", line).map_or(line, |(_, rest)| rest);
    line.trim_end_matches(['.', ',', '!']).trim()
}

/// Splits a line at its commas, except inside brackets or a number. Two parts stay together if `is_a_name` accepts
/// them as one, as it does "Crossbow, light".
pub fn split_at_commas<'t>(line: &'t str, is_a_name: &dyn Fn(&str) -> bool) -> Vec<&'t str> {
    let (mut depth, mut ends) = (0_u32, Vec::new());
    for (at, c) in line.char_indices() {
        let is_digit = |c: char| c.is_ascii_digit();
        match c {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            ',' if depth == 0 && !(line[..at].ends_with(is_digit) && line[at + 1..].starts_with(is_digit)) => {
                ends.push(at)
            }
            _ => {}
        }
    }
    let (mut ends, mut start, mut parts) = (ends.into_iter().chain([line.len()]).peekable(), 0, Vec::new());
    while let Some(end) = ends.next() {
        let end = ends.next_if(|next| is_a_name(&line[start..*next])).unwrap_or(end);
        parts.push(strip_list_marks(&line[start..end]));
        start = end + 1;
    }
    parts.retain(|part| !part.is_empty());
    parts
}

/// Returns each name in a list, with the heading or the label that it comes under, such as "Idiomas" in
/// "Idiomas: Comum, Élfico".
pub fn labelled_names<'t>(text: &'t str, is_a_name: &dyn Fn(&str) -> bool) -> Vec<(&'t str, &'t str)> {
    let (mut heading, mut names) = ("", Vec::new());
    for line in lines(text) {
        let labelled = line.split_once(':').filter(|_| !is_a_name(line));
        let (label, rest) = match labelled {
            Some((label, "")) => (std::mem::replace(&mut heading, label), ""),
            Some((label, rest))
                if rest.contains(',') || is_a_name(rest.trim()) || is_a_name(label) || label.ends_with('s') =>
            {
                if is_a_name(label) && !is_a_name(rest.trim()) {
                    (heading, label)
                } else {
                    (label, rest)
                }
            }
            _ => (heading, line),
        };
        names.extend(split_at_commas(rest, is_a_name).into_iter().map(|name| (label, name)));
    }
    names
}
