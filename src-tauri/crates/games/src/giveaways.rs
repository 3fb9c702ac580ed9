//! The questions whose subject's name tells the answer, as a Staff of Healing is a staff.

use strum::VariantArray;
use taverna_api::{
    content::{Entry, ItemCategory},
    games::trivia::Answer,
    stats::DamageType,
    typed::plain,
};

use crate::facts::Fact;

/// A word that holds the first so many letters of another is taken to be of its family.
const STEM: usize = 5;

pub(crate) struct Giveaways {
    /// The words that say what kind of thing an item is, in English.
    kinds: Vec<String>,
}

impl Giveaways {
    pub fn new(entries: &[&Entry]) -> Self {
        let is_plain_gear = |entry: &&&Entry| {
            entry.item().is_some_and(|it| it.magic.is_none() && (it.weapon.is_some() || it.armor.is_some()))
        };
        let gear = entries.iter().filter(is_plain_gear).filter_map(|entry| words(&entry.name.en).pop());
        let others =
            ["sword", "axe", "bow", "hammer", "blade", "chain", "plate", "arrow", "oil", "philter", "marvelous"];
        let categories = ItemCategory::VARIANTS.iter().map(ToString::to_string);
        Self { kinds: categories.chain(gear).chain(others.map(String::from)).collect() }
    }

    pub fn has(&self, Fact { subject, answer, .. }: &Fact) -> bool {
        let name = [words(&subject.en), words(&subject.pt)].concat();
        let shares_a_stem = |text: &str| {
            let stems = words(text).into_iter().map(|word| word.chars().take(STEM).collect::<String>());
            let has = |word: &String, stem: &str| {
                if stem.len() < STEM { word.starts_with(stem) } else { word.contains(stem) }
            };
            stems.filter(|stem| stem.len() > 2).any(|stem| name.iter().any(|word| has(word, &stem)))
        };
        match answer {
            Answer::Category(_) => name.iter().any(|word| self.kinds.iter().any(|kind| word.ends_with(kind.as_str()))),
            Answer::Damage(kind) => shares_a_stem(&kind.to_string()) || shares_a_stem(synonyms(*kind)),
            Answer::School(school) => shares_a_stem(&school.to_string()),
            Answer::Name(other) => shares_a_stem(&other.en) || shares_a_stem(&other.pt),
            _ => false,
        }
    }
}

fn synonyms(kind: DamageType) -> &'static str {
    match kind {
        DamageType::Fire => "flame flaming burning scorching incendiary heat hellish",
        DamageType::Cold => "frost ice freezing",
        DamageType::Lightning => "shocking",
        DamageType::Thunder => "shatter",
        DamageType::Radiant => "sun",
        DamageType::Slashing => "blade",
        _ => "",
    }
}

fn words(text: &str) -> Vec<String> {
    plain(text).split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(String::from).collect()
}
