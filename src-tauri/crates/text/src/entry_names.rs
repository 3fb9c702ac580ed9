//! Finding the names of conditions and spells in a text.

use std::ops::Range;

use taverna_content::{EntryKind, NamedEntry, language::Language};

use crate::is_word_char;

/// Returns where `text` names any of these conditions and spells, in order. If names overlap, the longest wins.
///
/// A condition matches in any letter case, gender or number. A spell matches only with its own capitalisation. A
/// one-word spell does not match at the start of a sentence, where "Light" or "Luz" may be an ordinary word.
pub fn find_entry_names<'a>(
    text: &str,
    entries: &'a [NamedEntry],
    language: Language,
) -> Vec<(Range<usize>, &'a NamedEntry)> {
    let mut found = Vec::new();
    for entry in entries {
        let name = entry.name.get(language);
        let is_spell = entry.id.kind == EntryKind::Spell;
        let spellings = if is_spell { vec![name.to_owned()] } else { inflections(name, language) };
        for (start, spelling) in spellings.iter().filter(|it| !it.is_empty()).flat_map(|it| text.match_indices(it)) {
            let (before, after) = (&text[..start], &text[start + spelling.len()..]);
            let is_whole_word = !before.ends_with(is_word_char) && !after.starts_with(is_word_char);
            let starts_sentence =
                before.trim_end_matches(' ').chars().next_back().is_none_or(|it| ".!?\n".contains(it));
            if is_whole_word && !(is_spell && starts_sentence && !name.contains(' ')) {
                found.push((start..start + spelling.len(), entry));
            }
        }
    }
    found.sort_by_key(|(range, _)| (range.start, std::cmp::Reverse(range.end)));
    let mut end = 0;
    found.retain(|(range, _)| range.start >= end && std::mem::replace(&mut end, range.end) <= range.start);
    found
}

fn inflections(name: &str, language: Language) -> Vec<String> {
    let (stem, endings): (_, &[&str]) = match language {
        Language::Portuguese if name.ends_with("do") || name.ends_with("go") => {
            (&name[..name.len() - 1], &["o", "a", "os", "as"])
        }
        Language::Portuguese if name.ends_with("el") => (&name[..name.len() - 1], &["l", "is"]),
        Language::Portuguese => (name, &["", "s"]),
        Language::English => (name, &[""]),
    };
    endings.iter().flat_map(|ending| [format!("{stem}{ending}"), format!("{stem}{ending}").to_lowercase()]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use taverna_content::language::Localized;

    fn find_names(text: &str) -> Vec<&str> {
        let entries = [
            ("condition:prone", "Caído"),
            ("condition:invisible", "Invisível"),
            ("spell:light", "Luz"),
            ("spell:daylight", "Luz do Dia"),
        ];
        let entries = entries.map(|(id, name)| NamedEntry {
            unfinished: false,
            id: id.parse().unwrap(),
            name: Localized::same(name),
            icon: "".into(),
        });
        find_entry_names(text, &entries, Language::Portuguese).into_iter().map(|(range, _)| &text[range]).collect()
    }

    #[test]
    fn a_condition_is_found_in_any_gender_and_number_but_not_inside_a_word() {
        assert_eq!(find_names("Caído, caídas ou invisíveis; decaído."), ["Caído", "caídas", "invisíveis"]);
    }

    #[test]
    fn a_spell_is_found_only_where_it_is_a_name() {
        assert_eq!(find_names("Luz fraca. A luz some. Conjura Luz ou Luz do Dia."), ["Luz", "Luz do Dia"]);
    }
}
