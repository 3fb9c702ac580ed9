//! Adds the race and the background.

use crate::effects::{base_effect, bonus_effect};
use strum::VariantArray;
use taverna_api::{
    forge::{BackgroundForm, EffectFormKind, FactsForm, RaceForm},
    report::ImportRemark,
};
use taverna_content::{EffectKind, Entry, EntryKind, Target, stats::Ability};

use super::{HeroAssembler, features::FeatureStatus};
use crate::{
    imported_hero::{FeatureOwner, ImportedRace},
    names,
};

impl<'a> HeroAssembler<'a> {
    /// Matches a race by name only, because a variant race keeps the identifier of the original.
    pub(super) fn match_race(&self, race: &ImportedRace) -> Option<&'a Entry> {
        self.match_entry(EntryKind::Race, &race.info).or_else(|| {
            self.draconic_ancestry(race)
                .and_then(|_| self.names.find_first(EntryKind::Race, "dragonborn"))
                .map(|it| self.built_in_version(it, &race.info))
        })
    }

    /// Returns the ancestry feature of a race with a name such as "White Dragonborn".
    pub(super) fn draconic_ancestry(&self, race: &ImportedRace) -> Option<&'a Entry> {
        let is_dragonborn =
            |name: &&str| names::normalized_words(name).iter().any(|word| self.names.is_listed("dragonborn", word));
        race.info.names().filter(is_dragonborn).find_map(|name| self.names.find_dragon(name))
    }

    pub(super) fn add_race(&mut self, features: &mut [FeatureStatus]) {
        let Some(race) = &self.imported.race else { return self.reporter.remark(ImportRemark::NoRace) };
        if let Some(matched) = self.match_race(race) {
            self.hero.race = Some(self.adopt(matched, &race.info));
            return;
        }
        let parent = self.names.parent_race(&race.info.name);
        let size = parent.and_then(Entry::race).map_or(race.size, |it| it.size);
        let form = FactsForm::Race(RaceForm { size, parent: parent.map(Entry::reference) });
        let mut recipe =
            self.build_recipe(&race.info, form, &self.take_unmatched_features(FeatureOwner::Race, features));
        for &ability in Ability::VARIANTS {
            let raises_ability =
                |kind: &EffectKind| matches!(kind, EffectKind::Add { target, .. } if *target == Target::Score(ability));
            let is_inherited = parent.is_some_and(|it| it.effects.iter().any(|it| raises_ability(&it.kind)));
            let points = race.increases.iter().filter(|it| **it == ability).count() as i32;
            recipe.boons.extend((points > 0 && !is_inherited).then(|| bonus_effect(Target::Score(ability), points)));
        }
        let has_speed =
            recipe.boons.iter().any(|it| matches!(&it.gift, EffectFormKind::Number(it) if it.target == Target::Speed));
        if !has_speed && parent.is_none() {
            recipe.boons.push(base_effect(Target::Speed, 30));
        }
        self.hero.race = self.add_homebrew(recipe);
    }

    pub(super) fn add_background(&mut self, features: &mut [FeatureStatus]) {
        let Some(background) = &self.imported.background else {
            return self.reporter.remark(ImportRemark::NoBackground);
        };
        if let Some(matched) = self.match_entry(EntryKind::Background, background) {
            self.hero.background = Some(self.adopt(matched, background));
            return;
        }
        let features = self.take_unmatched_features(FeatureOwner::Background, features);
        let recipe = self.build_recipe(background, FactsForm::Background(BackgroundForm::default()), &features);
        self.hero.background = self.add_homebrew(recipe);
    }
}
