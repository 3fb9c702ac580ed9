//! Looking things up. It needs no hero and no sign-in, and finds the homebrew of whoever is signed in.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    catalogue::{SpellCard, Ware},
    closed_set,
    content::{EntryKind, EntryRef, Named, Rarity},
    creature::CreatureCard,
    text::{Language, Localized},
    typed::is_of_a_word,
};

/// In characters.
pub const LONGEST_SEARCH: u32 = 200;

closed_set! {
    pub enum Shelf { Rules, Conditions, Spells, Items, Creatures, Feats, Features }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Search {
    pub phrase: String,
    pub shelf: Option<Shelf>,
    /// Results that are as good as each other are in this language's order.
    pub language: Language,
    /// How many to answer with.
    pub most: u16,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Findings {
    /// The best first.
    pub found: Vec<Finding>,
    /// How many there are on each shelf, whichever was asked for.
    pub counts: Vec<(Shelf, u32)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Finding {
    pub entry: Named,
    pub about: About,
}

/// What tells an entry from its like in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case", rename = "FindingAbout")]
pub enum About {
    Nothing,
    Spell {
        level: u8,
        school: crate::content::School,
    },
    Item {
        category: crate::content::ItemCategory,
        rarity: Option<Rarity>,
    },
    Creature(CreatureCard),
    /// What gives a feature, and from which level where that is past the first.
    Given {
        by: Localized,
        level: Option<u8>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct OpenArticle {
    pub entry: EntryRef,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Article {
    pub entry: Named,
    pub text: Localized,
    pub about: About,
    pub spell: Option<SpellCard>,
    pub ware: Option<Ware>,
    /// The conditions and spells that its text names.
    pub mentioned: Vec<Named>,
}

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
