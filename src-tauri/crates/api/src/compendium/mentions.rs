//! Finding the names of conditions and spells in a text.

use std::ops::Range;

use crate::{
    content::{EntryKind, Named},
    text::Language,
    typed::is_of_a_word,
};

/// Where a text names these conditions and spells, in order. Of names that overlap, the longest counts.
///
/// A condition is found in any case, gender or number. A spell is found only as it is capitalised, and one of a single
/// word not at the start of a sentence, where "Light" or "Luz" may be just a word.
pub fn mentions<'a>(text: &str, among: &'a [Named], language: Language) -> Vec<(Range<usize>, &'a Named)> {
    let mut found = Vec::new();
    for entry in among {
        let name = entry.name.get(language);
        let is_spell = entry.id.kind == EntryKind::Spell;
        let spellings = if is_spell { vec![name.to_owned()] } else { inflections(name, language) };
        for (at, spelling) in spellings.iter().filter(|it| !it.is_empty()).flat_map(|it| text.match_indices(it)) {
            let (before, after) = (&text[..at], &text[at + spelling.len()..]);
            let stands_alone = !before.ends_with(is_of_a_word) && !after.starts_with(is_of_a_word);
            let opens = before.trim_end_matches(' ').chars().next_back().is_none_or(|it| ".!?\n".contains(it));
            if stands_alone && !(is_spell && opens && !name.contains(' ')) {
                found.push((at..at + spelling.len(), entry));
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
    use crate::text::Localized;

    fn found(text: &str) -> Vec<&str> {
        let among = [
            ("condition:prone", "Caído"),
            ("condition:invisible", "Invisível"),
            ("spell:light", "Luz"),
            ("spell:daylight", "Luz do Dia"),
        ];
        let among =
            among.map(|(id, name)| Named { id: id.parse().unwrap(), name: Localized::same(name), icon: "".into() });
        mentions(text, &among, Language::Portuguese).into_iter().map(|(range, _)| &text[range]).collect()
    }

    #[test]
    fn a_condition_is_found_in_any_gender_and_number_but_not_inside_a_word() {
        assert_eq!(found("Caído, caídas ou invisíveis; decaído."), ["Caído", "caídas", "invisíveis"]);
    }

    #[test]
    fn a_spell_is_found_only_where_it_is_a_name() {
        assert_eq!(found("Luz fraca. A luz some. Conjura Luz ou Luz do Dia."), ["Luz", "Luz do Dia"]);
    }
}
