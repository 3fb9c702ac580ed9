//! Reads the race, the background and the classes, and the one long text that lists their features.

use lazy_regex::regex_captures;
use taverna_api::{action::MAX_AMOUNT, report::OmissionReason};
use taverna_content::{Cost, EntryKind, Recovery, Ruleset, stats::Size};
use taverna_rules::hero::HIGHEST_LEVEL;

use super::ruleset_of;
use crate::{
    beyond::is_a_detail,
    effects::{has_pool, limited_use},
    formula,
    imported_hero::{
        EntryInfo, FeatureOwner, ImportedClass, ImportedFeature, ImportedHero, ImportedRace, MAX_FEATURES,
    },
    names::{NameIndex, lookup_key, term},
    pdf::{class_levels, form::Form},
    reporter::Reporter,
};

struct FeatureReader<'a, 'r> {
    names: &'a NameIndex<'a>,
    imported: &'a mut ImportedHero,
    reporter: &'a mut Reporter<'r>,
    /// Whose features the current heading lists. This is `None` among the feats.
    owner: Option<FeatureOwner>,
    /// The name of the last feature, whose options may follow.
    parent: String,
    /// The feature or the option that the next lines describe.
    current: Option<usize>,
}

pub fn read(names: &NameIndex, form: &Form, imported: &mut ImportedHero, reporter: &mut Reporter) {
    let named = |field| Some(EntryInfo::named(form.line(&[field]))).filter(|it| !it.name.is_empty());
    let size = term(form.text("SIZE")).unwrap_or(Size::Medium);
    imported.race = named("RACE").map(|info| ImportedRace { info, size, increases: Vec::new() });
    imported.background = named("BACKGROUND");
    let text = form.joined("FeaturesTraits");
    read_classes(names, form, imported, reporter);
    let mut reader = FeatureReader { names, imported, reporter, owner: None, parent: String::new(), current: None };
    text.lines().map(str::trim).filter(|line| !line.is_empty()).for_each(|line| reader.read_line(line));
    imported.ruleset = imported.classes.first().and_then(|it| it.info.ruleset).unwrap_or_default();
    // The sheet does not say which features are the subclass's, so it gets those that its class turns out not to have.
    for feature in &mut imported.features {
        if let Some(FeatureOwner::Class(index)) = feature.owner
            && let Some(class) = imported.classes.get(index)
            && class.subclass.is_some()
            && names.find_first(EntryKind::Class, &class.info.name).is_some()
        {
            feature.owner = Some(FeatureOwner::Subclass(index));
        }
    }
    // Only a background of 2024 gives increases, which are listed as a feat.
    if let Some(background) = &mut imported.background {
        let has_increases = text.contains(&format!("* {} Ability Score I", background.name));
        background.ruleset = Some(if has_increases { Ruleset::Of2024 } else { Ruleset::Of2014 });
    }
}

/// The sheet names the starting class first.
fn read_classes(names: &NameIndex, form: &Form, imported: &mut ImportedHero, reporter: &mut Reporter) {
    let mut dice =
        form.text("Total").split('+').map(|it| it.trim().split_once('d').and_then(|(_, sides)| sides.parse().ok()));
    let classes = class_levels::read(names, &form.line(&["CLASS LEVEL"]));
    for class in classes {
        let hit_die = dice.next().flatten().filter(|it| (2..=20).contains(it));
        match class.levels.unwrap_or(1).max(1).min((HIGHEST_LEVEL - imported.level()) as u8) {
            0 => reporter.left_out(&class.class, OmissionReason::OverTheLimit),
            levels => {
                let (info, subclass) = (EntryInfo::named(class.class), class.subclass.map(EntryInfo::named));
                imported.classes.push(ImportedClass { info, subclass, levels, hit_die, ..ImportedClass::default() });
            }
        }
    }
}

impl FeatureReader<'_, '_> {
    fn read_line(&mut self, line: &str) {
        if let Some((_, heading)) = regex_captures!(r"^===(.*)===$", line) {
            let is_its_heading =
                |it: &ImportedClass| lookup_key(heading) == lookup_key(&format!("{} features", it.info.name));
            let class = self.imported.classes.iter().position(is_its_heading).map(FeatureOwner::Class);
            (self.owner, self.current) = (class.or(heading.contains("TRAITS").then_some(FeatureOwner::Race)), None);
        } else if let Some((_, name, reference)) = regex_captures!(r"^\* ([^•]+?) *•(.*)$", line) {
            self.read_feature(name, ruleset_of(reference));
        } else if let Some(detail) = line.strip_prefix('|') {
            self.read_detail(detail.trim());
        } else if let Some(feature) = self.current.and_then(|it| self.imported.features.get_mut(it)) {
            feature.info.text.extend([if feature.info.text.is_empty() { "" } else { "\n" }, line]);
        }
    }

    fn read_feature(&mut self, name: &str, ruleset: Option<Ruleset>) {
        let owner = match self.owner {
            Some(FeatureOwner::Class(index)) => self.imported.classes.get_mut(index).map(|it| &mut it.info),
            Some(_) => self.imported.race.as_mut().map(|it| &mut it.info),
            None => None,
        };
        owner.into_iter().for_each(|it| it.ruleset = it.ruleset.or(ruleset));
        let name = regex_captures!(r"^\d+: (.+)$", name).map_or(name, |it| it.1);
        name.clone_into(&mut self.parent);
        let info = EntryInfo { ruleset: ruleset.filter(|_| self.owner.is_none()), ..EntryInfo::named(name.to_owned()) };
        self.add(ImportedFeature { info, is_feat: Some(self.owner.is_none()), owner: self.owner, tag: None });
    }

    /// A line under a feature gives its uses, an option that was picked, or the subclass.
    fn read_detail(&mut self, detail: &str) {
        if let Some((_, uses, rest, cost)) = regex_captures!(r"(\d+) / (Short|Long) Rest(.*)", detail) {
            let recovery = if rest == "Short" { Recovery::ShortRest } else { Recovery::LongRest };
            let costs = [("Bonus", Cost::BonusAction), ("Reaction", Cost::Reaction), ("1 Action", Cost::Action)];
            let cost = costs.into_iter().find(|(word, _)| cost.contains(word)).map_or(Cost::Free, |it| it.1);
            let feature = self.current.and_then(|it| self.imported.features.get_mut(it));
            if let Some(info) = feature.map(|it| &mut it.info).filter(|it| !has_pool(&it.effects)) {
                let max = formula::flat(uses.parse().unwrap_or(MAX_AMOUNT));
                info.effects.extend(limited_use(&info.name, max, recovery, cost));
            }
        } else if let Some(option) = detail.split_once('•').map(|(option, _)| option.trim()) {
            if let Some((_, weapon)) = regex_captures!(r"^(.+) \(\w+\)$", option).filter(|_| is_a_detail(option)) {
                self.imported.masteries.push(weapon.to_owned());
            } else if !option.is_empty() && !option.contains([':', '/']) && !is_a_detail(option) {
                let info = EntryInfo {
                    original_name: option.to_owned(),
                    ..EntryInfo::named(format!("{}: {option}", self.parent))
                };
                self.add(ImportedFeature { info, is_feat: Some(false), owner: self.owner, tag: None });
            }
        } else if let Some(FeatureOwner::Class(index)) = self.owner
            && let Some(class) = self.imported.classes.get_mut(index).filter(|it| it.subclass.is_none())
            && (self.names.is_listed("subclass", &self.parent) || self.parent.ends_with("Subclass"))
            && !detail.is_empty()
            && !detail.contains(':')
        {
            class.subclass = Some(EntryInfo::named(detail.to_owned()));
        }
    }

    fn add(&mut self, feature: ImportedFeature) {
        let features = &mut self.imported.features;
        self.current = features.iter().position(|it| (&it.info.name, it.owner) == (&feature.info.name, feature.owner));
        if features.len() >= MAX_FEATURES {
            self.reporter.left_out(&feature.info.name, OmissionReason::OverTheLimit);
        } else if self.current.is_none() {
            self.current = Some(features.len());
            features.push(feature);
        }
    }
}
