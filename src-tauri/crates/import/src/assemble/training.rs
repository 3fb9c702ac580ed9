//! Adds the proficiencies, languages and weapon masteries.

use taverna_content::{Entry, EntryKind, ItemCategory, Pick, Training, stats::Rank};

use super::HeroAssembler;
use crate::pages;

impl HeroAssembler<'_> {
    /// Adds the proficiencies and languages. Returns the names that match no entry.
    pub(super) fn add_proficiencies(&mut self) -> Vec<String> {
        let (mut trainings, mut picks, mut unmatched) = (self.imported.trainings.clone(), Vec::new(), Vec::new());
        for (name, rank) in &self.imported.proficiencies {
            match self.names.find_all(EntryKind::Item, name).into_iter().find(|it| allows_proficiency(it)) {
                Some(item) => trainings.push((Training::Item(item.reference()), *rank)),
                None => unmatched.push(pages::truncate_name(name)),
            }
        }
        let mut expertise = Vec::new();
        for (training, rank) in trainings.into_iter().filter(|(_, rank)| *rank >= Rank::Proficient) {
            picks.push(Pick::Training(training.clone()));
            expertise.extend((rank == Rank::Expert).then_some(Pick::Expertise(training)));
        }
        for name in &self.imported.languages {
            // Druidic and thieves' cant are features in Taverna.
            let secret_language =
                || self.names.find_first(EntryKind::Feature, name).filter(|it| self.names.is_portable(it));
            match self.names.find_first(EntryKind::Language, name).or_else(secret_language) {
                Some(language) => {
                    self.reporter.matched("", language);
                    picks.push(Pick::Entry(language.reference()));
                }
                None => unmatched.push(pages::truncate_name(name)),
            }
        }
        self.choose_or_grant(picks);
        // Expertise is offered only in what the hero is trained in, which may have just been granted.
        self.choose_or_grant(expertise);
        let weapons = self.imported.masteries.iter().filter_map(|name| self.names.find_first(EntryKind::Item, name));
        let masteries =
            weapons.filter(|_| self.pack.procedures().weapon_mastery).map(|it| Pick::Mastery(it.reference()));
        self.choose_or_grant(masteries.collect());
        unmatched.sort();
        unmatched.dedup();
        unmatched
    }
}

fn allows_proficiency(entry: &Entry) -> bool {
    use ItemCategory::{Armor, ArtisanTools, GamingSet, Instrument, Tools, Weapon};
    entry.item().is_some_and(|it| {
        it.magic.is_none() && matches!(it.category, Weapon | Armor | ArtisanTools | Instrument | GamingSet | Tools)
    })
}
