//! Reads a list of spells, which may be grouped under their levels.

use lazy_regex::regex_captures;
use taverna_content::EntryKind;
use taverna_text::normalize_text;

use super::{lines, split_at_commas};
use crate::names::NameIndex;

const ORDINALS: [&str; 9] =
    ["primeiro", "segundo", "terceiro", "quarto", "quinto", "sexto", "setimo", "oitavo", "nono"];

/// Returns each spell's name, with its level if a heading or a note gives one.
pub fn listed_spells<'t>(names: &NameIndex, text: &'t str) -> Vec<(&'t str, Option<u8>)> {
    let is_a_name = |name: &str| names.find_first(EntryKind::Spell, name).is_some();
    let (mut level, mut spells) = (None, Vec::new());
    for line in lines(text) {
        let (label, rest) = line.split_once(':').or_else(|| line.split_once(" - ")).unwrap_or((line, ""));
        let rest = match heading_level(label) {
            Some(heading) => {
                level = Some(heading);
                rest
            }
            // Any other label, such as "Domínio:", says nothing of the level.
            None if line.contains(':') && !is_a_name(line) && !is_a_name(label) => {
                level = None;
                rest
            }
            None if is_a_name(label) => label,
            None => line,
        };
        for written in split_at_commas(rest, &is_a_name).into_iter().filter(|it| !names.is_listed("nothing", it)) {
            let pair = written.split_once(" e ").or(written.split_once(" and "));
            let pair = pair.filter(|(first, second)| !is_a_name(written) && is_a_name(first) && is_a_name(second));
            // A note in brackets may follow the name, as in "Bola de Fogo (3º)".
            let (name, note) = written.split_once('(').filter(|_| !is_a_name(written)).unwrap_or((written, ""));
            let level = heading_level(note.trim_end_matches(')')).or(level);
            spells.extend(
                pair.map_or(vec![name.trim()], |(first, second)| vec![first, second])
                    .into_iter()
                    .map(|name| (name, level)),
            );
        }
    }
    spells.retain(|(name, _)| name.contains(char::is_alphabetic));
    spells
}

/// Reads a heading such as "Truques", "1º nível", "Nível 2 (3 espaços)" or "3rd level".
pub fn heading_level(heading: &str) -> Option<u8> {
    let mut heading = normalize_text(heading).replace(['=', 'º', '°', 'ª'], " ");
    for (level, word) in (1..).zip(ORDINALS) {
        heading = heading.replace(word, &level.to_string());
    }
    let (_, cantrips, after, before) = regex_captures!(
        r"^\s*(?:magias? (?:de )?)?(?:(truques?|cantrips?)|(?:nivel|level|lvl|nv|circulo)\.?\s*(\d)|(\d)\s*(?:o|st|nd|rd|th)?[\s-]*(?:nivel|level|circulo)?)(?: spells)?\s*(?:\(.*)?$",
        &heading
    )?;
    if cantrips.is_empty() { [after, before].concat().parse().ok() } else { Some(0) }
}
