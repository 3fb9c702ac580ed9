//! Adds the proficiencies and languages, and a homebrew feat that holds every other trait with no known source.

use taverna_api::{
    forge::{EffectFormKind, FactsForm, MAX_LIST_LENGTH},
    report::ImportRemark,
    sheet::Sheet,
};
use taverna_content::{Entry, EntryKind, ItemCategory, Pick, Target, Training, Trait, stats::Rank};
use taverna_i18n::t;
use taverna_rules::derive;

use super::HeroAssembler;
use crate::{
    imported_hero::{EntryInfo, effect_form},
    pages,
};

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
        unmatched.sort();
        unmatched.dedup();
        unmatched
    }

    pub(super) fn add_other_traits(&mut self, unmatched: Vec<String>, spells: Vec<EffectFormKind>) {
        let sheet = derive(&self.pack, &self.hero);
        let missing = self.imported.traits.iter().filter(|effect| self.is_missing_from(&sheet, effect)).cloned();
        let effects: Vec<_> = missing.chain(spells).map(effect_form).collect();
        let mut chunks: Vec<_> = effects.chunks(MAX_LIST_LENGTH).collect();
        if !unmatched.is_empty() {
            chunks.resize(chunks.len().max(1), &[]);
            self.reporter.remark(ImportRemark::WrittenDown { names: unmatched.clone() });
        }
        for chunk in chunks {
            let name = t!(self.reporter.words, "report-other-traits");
            let info = EntryInfo { text: unmatched.join("; "), effects: chunk.to_vec(), ..EntryInfo::named(name) };
            let recipe = self.build_recipe(&info, FactsForm::Feat, &[]);
            let feat = self.add_homebrew(recipe);
            self.hero.granted.extend(feat.map(Pick::Entry));
        }
        self.refresh_pack();
    }

    fn is_missing_from(&self, sheet: &Sheet, effect: &EffectFormKind) -> bool {
        match effect {
            EffectFormKind::Trait(Trait::ImmuneTo(condition)) => {
                self.pack.get(condition).is_some() && sheet.immune_to.iter().all(|it| it.id != *condition)
            }
            EffectFormKind::Trait(held) => !sheet.traits.contains(held),
            EffectFormKind::Number(range) => {
                let senses = sheet.senses.iter().map(|(sense, feet)| (Target::Sense(*sense), feet));
                let mut distances =
                    senses.chain(sheet.other_speeds.iter().map(|(kind, feet)| (Target::Move(*kind), feet)));
                !distances
                    .any(|(target, feet)| target == range.target && Ok(feet.total()) == range.amount.typed.parse())
            }
            _ => false,
        }
    }
}

fn allows_proficiency(entry: &Entry) -> bool {
    use ItemCategory::{ArtisanTools, GamingSet, Instrument, Tools, Weapon};
    entry.item().is_some_and(|it| {
        it.magic.is_none() && matches!(it.category, Weapon | ArtisanTools | Instrument | GamingSet | Tools)
    })
}
