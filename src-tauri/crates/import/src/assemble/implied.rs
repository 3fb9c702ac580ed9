//! Picks the options that a file implies without naming them: a dragonborn's ancestry by its resistance, a druid's land
//! by its spells.

use taverna_api::{
    forge::EffectFormKind,
    report::{ImportRemark, SourceApp},
};
use taverna_content::{ChoiceId, EntryKind, EntryRef, Pick, Trait, stats::Size};
use taverna_rules::{
    Hero,
    adopt::{self, Claim},
    derive,
};

use super::{HeroAssembler, spells::slotless_access};
use crate::imported_hero::{ImportedPreparation, ImportedSpell};

/// Each spell is tried with each option, so their number is limited.
const MAX_SPELLS_TRIED: usize = 60;

impl HeroAssembler<'_> {
    /// This must run after the features are added, and before the spells are.
    pub(super) fn pick_implied_options(&mut self) {
        self.pick_size();
        let effects = self.imported.traits.iter().chain(self.imported.innate_effects());
        let traits: Vec<_> =
            effects.filter_map(|it| if let EffectFormKind::Trait(it) = &it.gift { Some(it) } else { None }).collect();
        let spells = self.spells_of_features();
        for (choice, options) in adopt::open_feature_choices(&self.pack, &self.hero) {
            let without = self.count_explained(self.hero.clone(), &traits, &spells);
            let count = |option| self.count_explained(self.with_pick(&choice, option), &traits, &spells);
            let counts: Vec<_> = options.iter().map(count).collect();
            let best = counts.iter().copied().max().filter(|it| *it > without);
            let mut fitting = options.iter().zip(counts).filter(|(_, count)| Some(*count) == best);
            let Some(entry) = fitting.next().and_then(|(it, _)| self.pack.get(it)) else { continue };
            if fitting.next().is_some() {
                self.reporter.remark(ImportRemark::PickGuessed { name: entry.name.clone() });
            }
            self.hero = self.with_pick(&choice, &entry.reference());
        }
    }

    fn pick_size(&mut self) {
        let states_size = !matches!(self.reporter.report.app, SourceApp::Paper | SourceApp::DndCompanion);
        let id = match self.imported.race.as_ref().filter(|_| states_size).map(|it| it.size) {
            Some(Size::Small) => "size-small",
            Some(Size::Medium) => "size-medium",
            _ => return,
        };
        adopt::assign_claims(&self.pack, &mut self.hero, &[Pick::Entry(EntryRef::new(EntryKind::Feature, id)).into()]);
    }

    /// Returns a claim for each spell that a feature may have given, which leaves out those that a class prepares.
    fn spells_of_features(&self) -> Vec<Claim> {
        let may_be_given = |it: &&ImportedSpell| {
            it.form.level == 0 || it.preparation == ImportedPreparation::Always || slotless_access(it).is_some()
        };
        let spells = self.imported.spells.iter().filter(may_be_given).take(MAX_SPELLS_TRIED);
        let entries = spells.filter_map(|it| self.match_entry(EntryKind::Spell, &it.info));
        entries.map(|it| Claim { slotless: true, ..Pick::Entry(it.reference()).into() }).collect()
    }

    fn with_pick(&self, choice: &ChoiceId, option: &EntryRef) -> Hero {
        let mut hero = self.hero.clone();
        hero.choices.insert(choice.clone(), vec![Pick::Entry(option.clone())]);
        hero
    }

    /// Counts the file's traits and spells that the hero has, or has room for.
    fn count_explained(&self, mut hero: Hero, traits: &[&Trait], spells: &[Claim]) -> usize {
        let spells = adopt::assign_claims(&self.pack, &mut hero, spells).into_iter().flatten().count();
        spells + derive(&self.pack, &hero).traits.iter().filter(|it| traits.contains(it)).count()
    }
}
