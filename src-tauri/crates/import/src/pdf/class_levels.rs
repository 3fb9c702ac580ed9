//! Reads the box for class and level, which people fill in as they like.

use lazy_regex::{regex, regex_replace_all};
use taverna_content::EntryKind;
use taverna_rules::hero::HIGHEST_LEVEL;

use crate::{names::NameIndex, pages};

pub struct ClassLevels {
    pub class: String,
    pub subclass: Option<String>,
    /// This is `None` if the box gives no level.
    pub levels: Option<u8>,
}

/// Reads "Warlock 5 / Paladin 8", "Paladino/1", "3rd level Rogue (Thief)" or "Mago de Evocação nível 2".
pub fn read(names: &NameIndex, text: &str) -> Vec<ClassLevels> {
    let text = regex_replace_all!(
        r"(?i)(?:\b|(\d))(?:level|lvl|lv|n[ií]vel|nvl|nv)(?:\b|(\d))\.?|(\d)(?:º|°|ª|o\b|st|nd|rd|th)",
        text,
        "$1 $2$3"
    );
    let (mut classes, mut levels) = (Vec::<ClassLevels>::new(), Vec::new());
    for token in regex!(r"\d+|\([^)\d]*\)|[^\d/,;+|&()]+")
        .find_iter(&text)
        .take(HIGHEST_LEVEL as usize * 3)
        .map(|it| it.as_str())
    {
        let name = token.trim_matches(|it: char| !it.is_alphanumeric());
        let name = ["e ", "and ", "de "].iter().fold(name, |name, it| name.strip_prefix(it).unwrap_or(name));
        let is_a_subclass = token.starts_with('(') || names.find_first(EntryKind::Subclass, name).is_some();
        match (name.parse::<u8>(), classes.last_mut()) {
            (Ok(level), _) => levels.push(level),
            _ if !name.contains(char::is_alphabetic) => {}
            (_, Some(last)) if is_a_subclass && last.subclass.is_none() => {
                last.subclass = Some(pages::truncate_name(name))
            }
            _ => classes.push(split_subclass(names, &pages::truncate_name(name))),
        }
    }
    classes.iter_mut().zip(levels).for_each(|(class, levels)| class.levels = Some(levels));
    classes
}

/// The words beside a known class name its subclass.
fn split_subclass(names: &NameIndex, name: &str) -> ClassLevels {
    let mut words: Vec<_> = name.split_whitespace().filter(|it| it.contains(char::is_alphabetic)).collect();
    let Some(at) = words.iter().position(|it| names.find_first(EntryKind::Class, it).is_some()) else {
        return ClassLevels { class: name.to_owned(), subclass: None, levels: None };
    };
    let class = words.remove(at).trim_matches(|it: char| !it.is_alphabetic()).to_owned();
    let rest = words.iter().skip_while(|it| ["de", "da", "do", "of", "the"].contains(it)).copied().collect::<Vec<_>>();
    ClassLevels { class, subclass: Some(rest.join(" ")).filter(|it| !it.is_empty()), levels: None }
}
