//! Adds the features and feats. Each becomes the pack's entry if the hero's race or classes offer it, and homebrew
//! otherwise.

use taverna_api::forge::{FactsForm, MAX_LIST_LENGTH};
use taverna_content::{ChoiceId, Entry, EntryKind, EntryRef, NamedEntry, Pick, Ruleset};
use taverna_rules::{
    Hero,
    adopt::{self, Claim},
    derive,
    hero::Level,
};

use super::HeroAssembler;
use crate::{
    imported_hero::{EntryInfo, FeatureOwner, ImportedFeature, ImportedHero, ImportedImprovement},
    names::lookup_key,
};

/// The result of matching one imported feature.
pub enum FeatureStatus {
    Matched(EntryRef),
    /// The feature has no match, and is not yet part of a homebrew race, class or background.
    Unmatched,
    /// The feature needs no entry of its own, because it is only a heading or is part of other homebrew.
    Handled,
}

impl<'a> HeroAssembler<'a> {
    /// Matches each feature by trying it on a hero that has only the race, background and classes that the pack knows.
    pub(super) fn match_features(&mut self) -> Vec<FeatureStatus> {
        let imported = self.imported;
        let race = imported.race.as_ref().and_then(|it| self.match_race(it).or(self.names.parent_race(&it.info.name)));
        let background = imported.background.as_ref().and_then(|it| self.match_entry(EntryKind::Background, it));
        let mut trial_hero = Hero {
            race: race.map(Entry::reference),
            background: background.map(Entry::reference),
            ..Hero::blank(self.pack.ruleset())
        };
        let mut claims: Vec<_> = imported.features.iter().map(|it| self.claim(it)).collect();
        for class in &imported.classes {
            let Some(matched) = self.match_class(class) else { continue };
            trial_hero.levels.extend(vec![Level::new(matched.reference()); class.levels.into()]);
            claims.extend(self.match_subclass(class, matched).map(|it| Pick::Entry(it.reference()).into()));
        }
        let held = adopt::assign_claims(self.built_in, &mut trial_hero, &claims);

        let mut statuses = Vec::new();
        for ((feature, claim), held) in imported.features.iter().zip(&claims).zip(held) {
            let entry = |pick: &Pick| if let Pick::Entry(it) = pick { self.built_in.get(it) } else { None };
            let stands_alone = |it: &&Entry| it.kind() == EntryKind::Feat || self.names.is_portable(it);
            let matched = held.as_ref().and_then(entry).or(claim.any_of.iter().filter_map(entry).find(stands_alone));
            statuses.push(if let Some(matched) = matched {
                self.reporter.matched(&feature.info.name, matched);
                FeatureStatus::Matched(matched.reference())
            } else if self.is_heading(&feature.info) {
                self.reporter.covered(&feature.info.name);
                FeatureStatus::Handled
            } else {
                FeatureStatus::Unmatched
            });
        }
        statuses
    }

    /// Returns whether the feature is only a heading. Some of Foundry's importers add a feature that is named after the
    /// subclass, the race or the background.
    fn is_heading(&self, info: &EntryInfo) -> bool {
        let ImportedHero { race, background, classes, .. } = self.imported;
        let subclasses = classes.iter().filter_map(|it| it.subclass.as_ref());
        let mut owners = subclasses.chain(background).chain(race.as_ref().map(|it| &it.info));
        let name_key = lookup_key(info.name.rsplit(':').next().unwrap_or_default());
        let is_a_spell_list = |it: &EntryInfo| lookup_key(&format!("{} spells", it.name)) == name_key;
        info.names().any(|name| self.names.is_heading(name))
            || classes.iter().filter_map(|it| it.subclass.as_ref()).any(is_a_spell_list)
            || owners.any(|it| lookup_key(&it.name) == name_key && (info.text.is_empty() || !it.text.is_empty()))
    }

    /// Lists the entries that the feature may be. Feats are kept apart from features where the file allows, since the
    /// feat Lucky is not the halfling's trait.
    fn claim(&self, feature: &ImportedFeature) -> Claim {
        let find_picks = |name: &str| {
            let feats =
                self.names.find_feats(name).into_iter().filter(|it| self.names.exists_in(it, feature.info.ruleset));
            let feats = feats.filter(|_| feature.is_feat != Some(false) || self.tag(feature).is_some());
            let features = self.names.find_features(name).into_iter().filter(|_| feature.is_feat != Some(true));
            let may_be_the_backgrounds = matches!(feature.owner, None | Some(FeatureOwner::Background));
            let granted = self.names.features_of_feat(name).into_iter().filter(|_| may_be_the_backgrounds);
            Some(feats.chain(features).chain(granted).map(|it| Pick::Entry(it.reference())).collect::<Vec<_>>())
                .filter(|it| !it.is_empty())
        };
        let any_of = feature.info.names().chain([&feature.info.identifier[..]]).find_map(find_picks);
        Claim { any_of: any_of.unwrap_or_default(), ..Claim::default() }
    }

    /// Returns the unmatched features that belong to a homebrew `owner`, and marks them as handled.
    pub(super) fn take_unmatched_features(
        &self,
        owner: FeatureOwner,
        statuses: &mut [FeatureStatus],
    ) -> Vec<&'a EntryInfo> {
        let belongs_to_owner =
            |it: &ImportedFeature| it.owner == Some(owner) && it.is_feat != Some(true) && self.tag(it).is_none();
        let unmatched = self
            .imported
            .features
            .iter()
            .zip(statuses)
            .filter(|(it, status)| matches!(status, FeatureStatus::Unmatched) && belongs_to_owner(it));
        let take = |(feature, status): (&'a ImportedFeature, &mut FeatureStatus)| {
            *status = FeatureStatus::Handled;
            &feature.info
        };
        unmatched.take(MAX_LIST_LENGTH).map(take).collect()
    }

    fn tag(&self, feature: &ImportedFeature) -> Option<&'static str> {
        let is_origin_feat = feature.is_feat == Some(true)
            && self.hero.ruleset == Ruleset::Of2024
            && matches!(feature.owner, Some(FeatureOwner::Race | FeatureOwner::Background));
        feature.tag.or(self.names.choice_tag(&feature.info.name)).or(is_origin_feat.then_some("origin-feat"))
    }

    /// Gives the hero its features. An unmatched feature becomes a homebrew feat. Returns the ability score
    /// improvements that the player has not chosen yet.
    pub(super) fn add_features(&mut self, statuses: Vec<FeatureStatus>) -> Vec<ChoiceId> {
        let imported = self.imported;
        self.refresh_pack();
        let (mut entries, on_the_sheet) = (Vec::new(), derive(&self.pack, &self.hero).features);
        for (feature, status) in imported.features.iter().zip(statuses) {
            let keys: Vec<_> = feature.info.names().map(lookup_key).collect();
            let has_its_name =
                |it: &&NamedEntry| [&it.name.pt, &it.name.en].iter().any(|it| keys.contains(&lookup_key(it)));
            // A copy of the other ruleset's race, background or subclass brings features with ids of their own.
            let namesake = on_the_sheet.iter().map(|it| &it.entry).filter(|it| it.id.is_homebrew()).find(has_its_name);
            let entry = match status {
                FeatureStatus::Matched(_) | FeatureStatus::Unmatched
                    if namesake.is_some() && feature.is_feat != Some(true) =>
                {
                    self.reporter.covered(&feature.info.name);
                    None
                }
                FeatureStatus::Matched(entry) if entry.kind == EntryKind::Feat => {
                    self.built_in.get(&entry).map(|it| self.adopt(it, &feature.info))
                }
                FeatureStatus::Matched(entry) => Some(entry),
                FeatureStatus::Handled => None,
                FeatureStatus::Unmatched => {
                    let (recipe, tag) = (self.build_recipe(&feature.info, FactsForm::Feat, &[]), self.tag(feature));
                    self.add_homebrew_with(recipe, tag.unwrap_or_default(), |entry| {
                        entry.tags.extend(tag.map(Into::into))
                    })
                }
            };
            self.uses.extend(entry.clone().zip(Some(feature.info.uses)));
            entries.push(entry.map(Pick::Entry));
        }
        self.refresh_pack();
        let open_improvements = self.add_improvements(&entries);

        let ancestry = imported.race.as_ref().and_then(|it| self.draconic_ancestry(it));
        let mut tagged_or_granted = Vec::new();
        let mut for_any_choice = Vec::from_iter(ancestry.map(|it| Pick::Entry(it.reference())));
        for (feature, pick) in imported.features.iter().zip(entries) {
            let Some(Pick::Entry(entry)) = pick else { continue };
            // Only a real feat with no known owner may have been taken in place of an ability score improvement.
            let may_fill_improvement =
                feature.owner.is_none() && (feature.is_feat == Some(true) || !entry.is_homebrew());
            if entry.kind != EntryKind::Feat || may_fill_improvement {
                for_any_choice.push(Pick::Entry(entry));
            } else {
                tagged_or_granted.push((Pick::Entry(entry), self.tag(feature)));
            }
        }
        self.choose_or_grant(for_any_choice);
        self.pick_subclass_options();
        tagged_or_granted.into_iter().for_each(|(pick, tag)| self.choose_by_tag_or_grant(pick, tag));
        open_improvements
    }

    /// Picks the option that a subclass has in its name, such as the land in "Circle of the Land (Forest)".
    fn pick_subclass_options(&mut self) {
        let names = self.imported.classes.iter().filter_map(|it| it.subclass.as_ref()).flat_map(EntryInfo::names);
        let claim = |(_, option_name): (&str, &str)| {
            let named = self.names.find_all(EntryKind::Feature, option_name).into_iter();
            Claim { any_of: named.map(|it| Pick::Entry(it.reference())).collect(), ..Claim::default() }
        };
        let claims: Vec<_> = names.filter_map(|name| name.split_once('(')).map(claim).collect();
        adopt::assign_claims(&self.pack, &mut self.hero, &claims);
    }

    /// Puts each pick into a choice that has room for it, or else grants it outright.
    pub(super) fn choose_or_grant(&mut self, picks: Vec<Pick>) {
        let claims: Vec<_> = picks.iter().cloned().map(Claim::from).collect();
        let held = adopt::assign_claims(&self.pack, &mut self.hero, &claims);
        picks.into_iter().zip(held).filter(|(_, held)| held.is_none()).for_each(|(pick, _)| self.grant(pick));
    }

    fn choose_by_tag_or_grant(&mut self, pick: Pick, tag: Option<&str>) {
        if self.hero.choices.values().flatten().any(|it| *it == pick) {
            return;
        }
        let entry = if let Pick::Entry(it) = &pick { self.pack.get(it) } else { None };
        let mut tags = tag.into_iter().chain(entry.into_iter().flat_map(|it| &it.tags).map(|it| &**it));
        match tags.find_map(|tag| adopt::open_choice_for_tag(&self.pack, &self.hero, tag)) {
            Some(choice) => self.hero.choices.entry(choice).or_default().push(pick),
            None => self.grant(pick),
        }
    }

    pub(super) fn grant(&mut self, pick: Pick) {
        if !self.hero.granted.contains(&pick) {
            self.hero.granted.push(pick);
        }
    }

    /// Applies the ability score improvements that the file records, where the class has one at that level. Returns
    /// those that the player has not chosen yet.
    fn add_improvements(&mut self, features: &[Option<Pick>]) -> Vec<ChoiceId> {
        let offered: Vec<_> = taverna_rules::choices(&self.pack, &self.hero).into_iter().map(|it| it.id).collect();
        let mut open_improvements = Vec::new();
        for (class, entry) in &self.added_classes() {
            for (level, improvement) in &class.improvements {
                let id = ChoiceId::new(entry, format!("improvement-{level}"));
                let picks: Vec<_> = match improvement {
                    _ if !offered.contains(&id) => continue,
                    ImportedImprovement::Increases(abilities) => {
                        abilities.iter().take(2).copied().map(Pick::Increase).collect()
                    }
                    ImportedImprovement::Feat(index) => features.get(*index).cloned().flatten().into_iter().collect(),
                    ImportedImprovement::Open => {
                        open_improvements.push(id);
                        continue;
                    }
                };
                self.hero.choices.extend((!picks.is_empty()).then_some((id, picks)));
            }
        }
        open_improvements
    }
}
