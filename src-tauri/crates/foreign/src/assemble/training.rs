//! Proficiencies and languages, and the feat that holds whatever else has no source.

use taverna_api::{
    content::{Entry, EntryKind, ItemCategory, Pick, Target, Training, Trait},
    forge::{Form, Gift, MOST_LISTED},
    report::Remark,
    sheet::Sheet,
    stats::Rank,
};
use taverna_locales::t;
use taverna_rules::derive;

use super::Assembly;
use crate::{
    dossier::{Thing, boon},
    pages,
};

impl Assembly<'_> {
    /// Answers the names that have no match.
    pub(super) fn training(&mut self) -> Vec<String> {
        let (mut trainings, mut picks, mut unmatched) = (self.dossier.trainings.clone(), Vec::new(), Vec::new());
        for (name, rank) in &self.dossier.proficiencies {
            match self.names.all(EntryKind::Item, name).into_iter().find(|it| takes_training(it)) {
                Some(item) => trainings.push((Training::Item(item.reference()), *rank)),
                None => unmatched.push(pages::name(name)),
            }
        }
        let mut expertise = Vec::new();
        for (training, rank) in trainings.into_iter().filter(|(_, rank)| *rank >= Rank::Proficient) {
            picks.push(Pick::Training(training.clone()));
            expertise.extend((rank == Rank::Expert).then_some(Pick::Expertise(training)));
        }
        for name in &self.dossier.languages {
            // Druidic and the thieves' cant are features here.
            let secret = || self.names.one(EntryKind::Feature, name).filter(|it| self.names.is_portable(it));
            match self.names.one(EntryKind::Language, name).or_else(secret) {
                Some(language) => {
                    self.notes.matched("", language);
                    picks.push(Pick::Entry(language.reference()));
                }
                None => unmatched.push(pages::name(name)),
            }
        }
        self.give(picks);
        // Expertise is offered only in what the hero is trained in, which may have just been granted.
        self.give(expertise);
        unmatched.sort();
        unmatched.dedup();
        unmatched
    }

    pub(super) fn other_traits(&mut self, unmatched: Vec<String>, spells: Vec<Gift>) {
        let sheet = derive(&self.pack, &self.hero);
        let lacking = self.dossier.traits.iter().filter(|gift| self.lacks(&sheet, gift)).cloned();
        let gifts: Vec<_> = lacking.chain(spells).map(boon).collect();
        let mut parts: Vec<_> = gifts.chunks(MOST_LISTED).collect();
        if !unmatched.is_empty() {
            parts.resize(parts.len().max(1), &[]);
            self.notes.remark(Remark::WrittenDown { names: unmatched.clone() });
        }
        for boons in parts {
            let name = t!(self.notes.words, "report-other-traits");
            let thing = Thing { text: unmatched.join("; "), boons: boons.to_vec(), ..Thing::named(name) };
            let recipe = self.recipe(&thing, Form::Feat, &[]);
            let feat = self.brew(recipe);
            self.hero.granted.extend(feat.map(Pick::Entry));
        }
        self.stock();
    }

    fn lacks(&self, sheet: &Sheet, gift: &Gift) -> bool {
        match gift {
            Gift::Trait(Trait::ImmuneTo(condition)) => {
                self.pack.get(condition).is_some() && sheet.immune_to.iter().all(|it| it.id != *condition)
            }
            Gift::Trait(held) => !sheet.traits.contains(held),
            Gift::Number(range) => {
                let senses = sheet.senses.iter().map(|(sense, feet)| (Target::Sense(*sense), feet));
                let mut all = senses.chain(sheet.other_speeds.iter().map(|(kind, feet)| (Target::Move(*kind), feet)));
                !all.any(|(target, feet)| target == range.target && Ok(feet.total) == range.amount.typed.parse())
            }
            _ => false,
        }
    }
}

fn takes_training(entry: &Entry) -> bool {
    use ItemCategory::{ArtisanTools, GamingSet, Instrument, Tools, Weapon};
    entry.item().is_some_and(|it| {
        it.magic.is_none() && matches!(it.category, Weapon | ArtisanTools | Instrument | GamingSet | Tools)
    })
}
