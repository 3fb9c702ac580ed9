//! Reads the lists of a paper sheet: proficiencies, features, spells and items.

use std::sync::LazyLock;

use strum::VariantArray;
use taverna_api::{
    forge::FieldError,
    paper::{MAX_LIST_CHARS, PaperEntry, PaperSheet},
    report::{NearMiss, OmissionReason},
};
use taverna_content::{
    ArmorCategory, EntryKind, Training, WeaponCategory, language::Language, stats::Rank, units::Coin,
};
use taverna_i18n::Words;

use super::PaperReader;
use crate::{
    imported_hero::{
        EntryInfo, ImportedFeature, ImportedHero, ImportedItem, ImportedPreparation, ImportedSpell, MAX_FEATURES,
    },
    lists::{Find, ItemReader, labelled_names, listed_spells},
    names::{NameIndex, lookup_key, term},
    pages,
    reporter::Reporter,
};

/// The most names that each list may have.
const MAX_NAMES: usize = MAX_FEATURES;
const MAX_NEAR_MISSES: usize = 20;
const FEATURE_KINDS: [EntryKind; 2] = [EntryKind::Feature, EntryKind::Feat];

/// The categories of armor and weapons, each with the lookup key of its name, in both languages.
static CATEGORIES: LazyLock<Vec<(String, Training)>> = LazyLock::new(|| {
    let in_language = |&language: &Language| {
        let words = Words::new(language);
        let armor = ArmorCategory::VARIANTS.iter().map(|it| (words.name_of(*it), Training::Armor(*it)));
        let weapons = WeaponCategory::VARIANTS.iter().map(|it| (words.name_of(*it), Training::Weapons(*it)));
        armor.chain(weapons).map(|(name, it)| (lookup_key(&name), it)).collect::<Vec<_>>()
    };
    let armor = ArmorCategory::VARIANTS.iter().map(|it| (format!("{it}armor"), Training::Armor(*it)));
    let weapons = WeaponCategory::VARIANTS.iter().map(|it| (format!("{it}weapon"), Training::Weapons(*it)));
    Language::VARIANTS.iter().flat_map(in_language).chain(armor).chain(weapons).collect()
});

/// Adds a proficiency or a language by its name. Returns whether the name is known.
pub fn add_proficiency(names: &NameIndex, name: &str, imported: &mut ImportedHero) -> bool {
    let category = CATEGORIES.iter().find(|(key, _)| *key == lookup_key(name)).map(|(_, it)| it.clone());
    match category.or(term(name).map(Training::Skill)).or(term(name).map(Training::Save)) {
        Some(training) => imported.trainings.push((training, Rank::Proficient)),
        None if names.find_first(EntryKind::Item, name).is_some() => {
            imported.proficiencies.push((name.to_owned(), Rank::Proficient))
        }
        None => {
            imported.languages.push(name.to_owned());
            return names.find_first(EntryKind::Language, name).is_some();
        }
    }
    true
}

impl PaperReader<'_> {
    pub(super) fn read_lists(&mut self, paper: &PaperSheet, imported: &mut ImportedHero, reporter: &mut Reporter) {
        self.read_proficiencies(paper, imported, reporter);
        self.read_features(paper, imported, reporter);
        self.read_spells(paper, imported, reporter);
        self.read_items(paper, imported, reporter);
    }

    fn read_proficiencies(&mut self, paper: &PaperSheet, imported: &mut ImportedHero, reporter: &mut Reporter) {
        let (names, kinds) = (self.names, [EntryKind::Item, EntryKind::Language]);
        let is_a_name = |name: &str| kinds.iter().any(|kind| names.find_first(*kind, name).is_some());
        let text = self.within_length("proficiencies", &paper.proficiencies).replace(". ", "\n");
        for (_, name) in self.within_count("proficiencies", labelled_names(&text, &is_a_name)) {
            if !names.is_listed("nothing", name) && !add_proficiency(names, name, imported) {
                self.suggest(&kinds, name, reporter);
            }
        }
    }

    fn read_features(&mut self, paper: &PaperSheet, imported: &mut ImportedHero, reporter: &mut Reporter) {
        let names = self.names;
        let is_a_name = |name: &str| !(names.find_features(name).is_empty() && names.find_feats(name).is_empty());
        // If the rules have the hero's race, background and classes, then a feature that they lack is a feat.
        let parts =
            paper.classes.iter().flat_map(|it| [&it.class, &it.subclass]).chain([&paper.race, &paper.background]);
        let has_own_parts = parts.flatten().any(|it| matches!(it, PaperEntry::Own(_)));
        for (field, text) in [("feats", &paper.feats), ("features", &paper.features)] {
            let text = self.within_length(field, text);
            for (label, written) in self.within_count(field, labelled_names(text, &is_a_name)) {
                // A description may follow the name, as in "Ancestral Feérico. Você tem…" or "Visão no Escuro até 18 m".
                let ends = written.match_indices([' ', '.', ':']).map(|(at, _)| &written[..at]).take(6);
                let has_description =
                    |head: &&str| written[head.len()..].contains(|c: char| c.is_ascii_digit() || c == '.');
                let head = ends.filter(|it| is_a_name(it) && !is_a_name(written)).last().filter(has_description);
                let name = head.unwrap_or(written.split_once(". ").map_or(written, |(name, _)| name));
                let is_feat =
                    field == "feats" || names.is_listed("feats", label) || !(has_own_parts || is_a_name(name));
                if !is_a_name(name) {
                    self.suggest(&FEATURE_KINDS, name, reporter);
                }
                let info = EntryInfo {
                    text: written[name.len()..].trim_matches(['.', ' ']).to_owned(),
                    ..EntryInfo::named(name.to_owned())
                };
                let is_feat = (is_feat && names.choice_tag(name).is_none() && names.find_features(name).is_empty()
                    || field == "feats")
                    .then_some(true);
                imported.features.extend((!names.is_listed("nothing", name)).then(|| ImportedFeature {
                    info,
                    is_feat,
                    ..ImportedFeature::default()
                }));
            }
        }
    }

    fn read_spells(&mut self, paper: &PaperSheet, imported: &mut ImportedHero, reporter: &mut Reporter) {
        let lists = [
            ("always_prepared", &paper.always_prepared, ImportedPreparation::Always),
            ("spells", &paper.spells, ImportedPreparation::Unknown),
        ];
        for (field, text, preparation) in lists {
            let text = self.within_length(field, text);
            for (name, level) in self.within_count(field, listed_spells(self.names, text)) {
                let known = self.names.find_first(EntryKind::Spell, name).and_then(|it| it.spell()).map(|it| it.level);
                if known.is_none() {
                    self.suggest(&[EntryKind::Spell], name, reporter);
                    reporter.report.spells_without_level.extend(level.is_none().then(|| name.to_owned()));
                }
                let level = known.or(level).or(paper.spell_levels.get(name).copied());
                imported.spells.push(ImportedSpell::named(name, level, preparation));
            }
        }
    }

    fn read_items(&mut self, paper: &PaperSheet, imported: &mut ImportedHero, reporter: &mut Reporter) {
        let reader = ItemReader { names: self.names, language: reporter.words.language() };
        let text = self.within_length("items", &paper.items);
        for piece in self.within_count("items", reader.read(text).take(MAX_NAMES + 1).collect()) {
            match piece.find {
                Find::Coins(coins) => {
                    for &coin in Coin::VARIANTS {
                        let count = imported.coins.count_mut(coin);
                        *count = count.saturating_add(coins.count(coin));
                    }
                }
                Find::Item { name, quantity, .. } => {
                    imported.gear.push(ImportedItem { quantity, ..ImportedItem::named(name) })
                }
                Find::Unknown { name, quantity } => {
                    // Only the name is corrected, so that "Sortsword +1" keeps its bonus.
                    let bare = name.trim_matches(|c: char| !c.is_alphabetic());
                    self.suggest(&[EntryKind::Item], bare, reporter);
                    imported.gear.push(ImportedItem { quantity, ..ImportedItem::named(name) });
                }
                Find::Unreadable => reporter.left_out(piece.written, OmissionReason::OverTheLimit),
            }
        }
    }

    fn suggest(&self, kinds: &[EntryKind], written: &str, reporter: &mut Reporter) {
        let near_misses = &mut reporter.report.near_misses;
        let meant = (near_misses.len() < MAX_NEAR_MISSES).then(|| self.names.near_miss(kinds, written)).flatten();
        near_misses.extend(meant.map(|it| NearMiss { written: pages::truncate_name(written), meant: it.named() }));
    }

    fn within_length<'t>(&mut self, field: &str, text: &'t str) -> &'t str {
        let fits = text.chars().nth(MAX_LIST_CHARS as usize).is_none();
        self.require(fits, field, FieldError::TooLong(MAX_LIST_CHARS));
        if fits { text } else { "" }
    }

    fn within_count<T>(&mut self, field: &str, mut names: Vec<T>) -> Vec<T> {
        self.require(names.len() <= MAX_NAMES, field, FieldError::TooMany(MAX_NAMES as u32));
        names.truncate(MAX_NAMES);
        names
    }
}
