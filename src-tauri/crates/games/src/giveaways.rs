//! Detects the questions whose subject's name gives the answer away, such as what kind of item a Staff of Healing is.

use strum::VariantArray;
use taverna_api::games::trivia::TriviaAnswer;
use taverna_content::{Entry, ItemCategory, stats::DamageType};
use taverna_text::normalize_text;

use crate::facts::TriviaFact;

/// A word counts as related to another if it contains this many of the other's first letters.
const STEM_LENGTH: usize = 5;

pub(crate) struct GiveawayDetector {
    /// The English words that reveal an item's category, such as "sword".
    kinds: Vec<String>,
}

impl GiveawayDetector {
    pub fn new(entries: &[&Entry]) -> Self {
        let is_plain_gear = |entry: &&&Entry| {
            entry.item().is_some_and(|it| it.magic.is_none() && (it.weapon.is_some() || it.armor.is_some()))
        };
        let gear = entries.iter().filter(is_plain_gear).filter_map(|entry| words(&entry.name.en).pop());
        let others = [
            "sword",
            "axe",
            "bow",
            "hammer",
            "blade",
            "chain",
            "plate",
            "arrow",
            "oil",
            "philter",
            "marvelous",
            "items",
        ];
        let categories = ItemCategory::VARIANTS.iter().map(ToString::to_string);
        Self { kinds: categories.chain(gear).chain(others.map(String::from)).collect() }
    }

    pub fn is_giveaway(&self, TriviaFact { subject, answer, .. }: &TriviaFact) -> bool {
        let name = [words(&subject.en), words(&subject.pt)].concat();
        let shares_a_stem = |text: &str| {
            let stems = words(text).into_iter().map(|word| word.chars().take(STEM_LENGTH).collect::<String>());
            let has_stem = |word: &String, stem: &str| {
                if stem.len() < STEM_LENGTH { word.starts_with(stem) } else { word.contains(stem) }
            };
            stems.filter(|stem| stem.len() > 2).any(|stem| name.iter().any(|word| has_stem(word, &stem)))
        };
        match answer {
            TriviaAnswer::Category(_) => {
                name.iter().any(|word| self.kinds.iter().any(|kind| word.ends_with(kind.as_str())))
            }
            TriviaAnswer::Damage(kind) => shares_a_stem(&kind.to_string()) || shares_a_stem(synonyms(*kind)),
            TriviaAnswer::School(school) => shares_a_stem(&school.to_string()),
            TriviaAnswer::Name(other) => shares_a_stem(&other.en) || shares_a_stem(&other.pt),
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
    normalize_text(text).split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(String::from).collect()
}
