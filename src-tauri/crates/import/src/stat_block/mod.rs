//! Reads a creature's stat block from text, in Portuguese or English, as the books of 2014 or of 2024 lay it out.

mod abilities;
mod defences;
mod head;

use lazy_regex::{regex_captures, regex_is_match, regex_replace_all};
use taverna_api::{
    files::FileError,
    forge::{FactsForm, MAX_LIST_LENGTH, MAX_TEXT, Recipe},
};
use taverna_content::{AbilityUse, CreatureFacts, EntryKind, EntryRef, language::Localized};
use taverna_rules::{Pack, forge::blank_recipe};
use taverna_text::lookup_key;

pub use abilities::{add_ability, read_save};
pub use defences::Defence;
pub use head::{add_distances, read_bonuses};

use crate::{effects::trait_effect, names::NameIndex, pages, recipes};

/// The longest stat block in the books is a tenth of this.
pub const MAX_STAT_BLOCK_BYTES: usize = 100_000;

const SECTIONS: [(AbilityUse, &[&str]); 5] = [
    (AbilityUse::Trait, &["Traits", "Traços", "Características", "Habilidades", "Lair Actions", "Ações de Covil"]),
    (AbilityUse::Action, &["Actions", "Ações"]),
    (AbilityUse::BonusAction, &["Bonus Actions", "Ações Bônus", "Ações Adicionais"]),
    (AbilityUse::Reaction, &["Reactions", "Reações"]),
    (AbilityUse::Legendary, &["Legendary Actions", "Ações Lendárias", "Mythic Actions", "Ações Míticas"]),
];

/// Returns a creature's recipe, without an id. Whatever is not part of a figure or an ability stays in its text.
pub fn stat_block_recipe(pack: &Pack, text: &str) -> Result<Recipe, FileError> {
    if text.len() > MAX_STAT_BLOCK_BYTES {
        return Err(FileError::NotAStatBlock);
    }
    let (text, names) = (without_markup(text), NameIndex::new(pack));
    let lines: Vec<_> = text.lines().map(str::trim).filter(|line| line.contains(char::is_alphanumeric)).collect();
    let mut facts = blank_creature(pack).ok_or(FileError::NotAStatBlock)?;
    let head = head::read(&names, &lines, &mut facts).ok_or(FileError::NotAStatBlock)?;
    let (mut used_as, mut notes) = (AbilityUse::Trait, head.notes);
    let mut abilities: Vec<(AbilityUse, &str, String)> = Vec::new();
    let (mut is_in_ability, mut may_start) = (false, true);
    for &line in &lines[head.len..] {
        if let Some(section) = section(line) {
            (used_as, is_in_ability, may_start) = (section, false, true);
            continue;
        }
        match (split_name(line).filter(|_| may_start), abilities.last_mut().filter(|_| is_in_ability)) {
            (Some((name, text)), _) => {
                abilities.push((used_as, name, text.to_owned()));
                is_in_ability = true;
            }
            (None, Some((.., text))) => text.extend([if may_start { "\n" } else { " " }, line]),
            (None, None) => notes.extend([if may_start { "\n" } else { " " }, line]),
        }
        // A list of spells has no full stop at the end of its lines.
        may_start = line.ends_with(['.', ':', '!', ')'])
            || regex_is_match!(r"^(?:[^:.]{1,30}\)|At [Ww]ill|À [Vv]ontade|\d/[^:.]{1,15}):", line);
    }
    for (used_as, name, text) in abilities {
        if facts.abilities.len() < MAX_LIST_LENGTH {
            add_ability(&mut facts, used_as, name, &text);
        } else {
            notes += &format!("\n{name}. {text}");
        }
    }
    Ok(Recipe {
        name: Localized::same(&pages::truncate_name(head.name)),
        text: Localized::same(pages::truncate(notes.trim(), MAX_TEXT)),
        boons: head.traits.into_iter().map(trait_effect).collect(),
        ..recipes::blank(pack, FactsForm::Creature(Box::new(facts)))
    })
}

pub fn blank_creature(pack: &Pack) -> Option<CreatureFacts> {
    let FactsForm::Creature(facts) = blank_recipe(pack, EntryRef::new(EntryKind::Creature, ""))?.form else {
        return None;
    };
    Some(*facts)
}

/// Removes Markdown, and joins the words that a PDF broke at the end of a line.
fn without_markup(text: &str) -> String {
    let text = text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['−', '–', '—', '‑'], "-")
        .replace(['\u{ad}', '\u{feff}'], "");
    let text = regex_replace_all!(r"(?m)[*_]|::|^[ \t>#]*(?:[-•] +)?", &text, "");
    let text = regex_replace_all!(r"[ \t|\u{a0}]+", &text, " ");
    regex_replace_all!(r"([a-zà-ú])-\n([a-zà-ú])", &text, "$1$2").into_owned()
}

fn section(line: &str) -> Option<AbilityUse> {
    let key = Some(line).filter(|it| it.len() < 40).map(lookup_key)?;
    SECTIONS.iter().find(|(_, names)| names.iter().any(|it| lookup_key(it) == key)).map(|(used_as, _)| *used_as)
}

/// Splits "Fire Breath (Recharge 5-6). The dragon…" after its name. A short sentence is told from a name by its first
/// word and by its capitals.
fn split_name(line: &str) -> Option<(&str, &str)> {
    let (_, name, bare, mark, text) =
        regex_captures!(r"^(([^.:(,]{2,50})(?:\([^)]{1,80}\))?) ?([.:])(?: +(.*))?$", line)?;
    let words: Vec<_> = bare.split_whitespace().collect();
    let is_capital = |word: &&str| word.starts_with(char::is_uppercase);
    let is_title =
        words.iter().filter(|it| it.chars().count() > 4).all(is_capital) && words.last().is_some_and(is_capital);
    let is_prose = regex_is_match!(r"^(?:The|An?|It|If|On|Each|Os?|As|Uma?|El[ea]|Se|Cada|Em) ", bare);
    let is_a_label = regex_is_match!(
        r"(?i)^(?:hit|acerto|dano|(?:melee|ranged) .*|ataque (?:corpo|[àa] dist|com arma|de arma).*)$",
        bare
    );
    let is_a_name = words.first().is_some_and(is_capital) && (is_title || words.len() <= 3 && !is_prose);
    (is_a_name && (mark == "." || !is_a_label && abilities::attack_bonus(text).is_some()))
        .then_some((name.trim(), text))
}
