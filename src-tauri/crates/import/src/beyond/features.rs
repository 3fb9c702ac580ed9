//! Reads the race, the background and the classes, with their features, and the feats.

use std::collections::HashMap;

use taverna_api::{
    action::MAX_AMOUNT,
    forge::{AmountForm, AmountStat, EffectForm},
    report::OmissionReason,
};
use taverna_content::{
    Cost, Progression, Recovery, Target,
    stats::{Ability, Movement, Size},
};
use taverna_i18n::t;
use taverna_rules::hero::HIGHEST_LEVEL;

use super::{ability, entry_info, listed};
use crate::{
    effects::{base_effect, has_pool, limited_use},
    imported_hero::{
        EntryInfo, FeatureOwner, ImportedClass, ImportedFeature, ImportedHero, ImportedRace, ImportedUses, MAX_FEATURES,
    },
    json::JsonNode,
    names::{lookup_key, term},
    reporter::Reporter,
};

/// What the ids in a character's modifiers, options, actions and spells refer to.
#[derive(Default)]
pub struct Components {
    /// Each feature's index among the hero's, by the name of its list and its id. A feature of a later level has none.
    features: HashMap<(&'static str, String), Option<usize>>,
    /// The id of each of the hero's classes.
    pub classes: Vec<String>,
}

impl Components {
    pub fn feature(&self, list: &'static str, node: JsonNode) -> Option<usize> {
        *self.features.get(&(list, node.at("componentId").one_line()))?
    }

    pub fn is_of_a_later_level(&self, list: &'static str, node: JsonNode) -> bool {
        self.features.get(&(list, node.at("componentId").one_line())) == Some(&None)
    }
}

struct FeatureReader<'a, 'r> {
    imported: &'a mut ImportedHero,
    reporter: &'a mut Reporter<'r>,
    components: Components,
}

pub fn read(character: JsonNode, imported: &mut ImportedHero, reporter: &mut Reporter) -> Components {
    let mut reader = FeatureReader { imported, reporter, components: Components::default() };
    reader.read_race(character);
    reader.read_background(character.at("background"));
    let mut classes: Vec<_> = listed(character.at("classes")).collect();
    classes.sort_by_key(|it| !it.at("isStartingClass").is_true());
    classes.into_iter().for_each(|class| reader.read_class(class));
    for feat in listed(character.at("feats")).map(|it| it.at("definition")) {
        let is_origin_feat = listed(feat.at("categories")).any(|it| it.at("tagName").text() == "Origin");
        let tag = is_origin_feat.then_some("origin-feat");
        reader.add("feat", feat, ImportedFeature { info: entry_info(feat), is_feat: Some(true), owner: None, tag });
    }
    for list in ["race", "class", "feat"] {
        listed(character.at("options").at(list)).for_each(|option| reader.read_option(list, option));
        listed(character.at("actions").at(list)).for_each(|action| reader.read_action(list, action));
    }
    reader.components
}

impl FeatureReader<'_, '_> {
    /// A feature that comes again at a later level is listed once for each time.
    fn add(&mut self, list: &'static str, definition: JsonNode, mut feature: ImportedFeature) {
        let features = &mut self.imported.features;
        let name = feature
            .info
            .name
            .split_once(": ")
            .filter(|(level, _)| level.parse::<u8>().is_ok())
            .map(|it| it.1.to_owned());
        feature.info.name = name.unwrap_or(feature.info.name);
        let mut index = features.iter().position(|it| (&it.info.name, it.owner) == (&feature.info.name, feature.owner));
        if features.len() >= MAX_FEATURES {
            self.reporter.left_out(&feature.info.name, OmissionReason::OverTheLimit);
        } else if index.is_none() && !feature.info.name.is_empty() {
            index = Some(features.len());
            features.push(feature);
        }
        // What has no feature of its own, such as a background that names none, still has its modifiers.
        if index.is_some() {
            self.components.features.insert((list, definition.at("id").one_line()), index);
        }
    }

    fn add_owned(&mut self, list: &'static str, definition: JsonNode, owner: FeatureOwner) {
        let info = EntryInfo { ruleset: None, ..entry_info(definition) };
        self.add(list, definition, ImportedFeature { info, is_feat: Some(false), owner: Some(owner), tag: None });
    }

    fn read_race(&mut self, character: JsonNode) {
        let race = character.at("race");
        let mut info = EntryInfo { name: race.first_of(&["fullName", "baseRaceName"]).one_line(), ..entry_info(race) };
        if info.name.is_empty() {
            return;
        }
        let speeds = race.at("weightSpeeds.normal");
        let moves =
            [Movement::Climb, Movement::Fly, Movement::Swim, Movement::Burrow].map(|it| (Target::Move(it), it.into()));
        for (target, key) in [(Target::Speed, "walk")].into_iter().chain(moves) {
            info.effects.extend(
                Some(speeds.at(key).clamped_int(0, 999)).filter(|it| *it > 0).map(|it| base_effect(target, it)),
            );
        }
        let chose_small = listed(character.at("modifiers.race"))
            .any(|it| (it.at("type").text(), it.at("subType").text()) == ("size", "small"));
        let size = if chose_small || race.at("sizeId").int() == Some(3) { Size::Small } else { Size::Medium };
        self.imported.race = Some(ImportedRace { info, size, increases: Vec::new() });
        listed(race.at("racialTraits")).for_each(|it| self.add_owned("race", it.at("definition"), FeatureOwner::Race));
    }

    fn read_background(&mut self, background: JsonNode) {
        let is_custom = background.at("hasCustomBackground").is_true();
        let definition = background.at(if is_custom { "customBackground" } else { "definition" });
        self.imported.background = Some(entry_info(definition)).filter(|it| !it.name.is_empty());
        let with_feature = if is_custom { definition.at("featuresBackground") } else { definition };
        // A background of 2024 names its feat here, and that is among the feats as well.
        if !with_feature.at("featureIsFeat").is_true() {
            let text = with_feature.at("featureDescription").text().to_owned();
            let info = EntryInfo { text, is_html: true, ..EntryInfo::named(with_feature.at("featureName").one_line()) };
            self.add(
                "background",
                definition,
                ImportedFeature { info, is_feat: Some(false), owner: Some(FeatureOwner::Background), tag: None },
            );
        }
    }

    fn read_class(&mut self, class: JsonNode) {
        let (definition, subclass, index) =
            (class.at("definition"), class.at("subclassDefinition"), self.imported.classes.len());
        let (info, levels_left) = (entry_info(definition), HIGHEST_LEVEL - self.imported.level());
        if levels_left == 0 || info.name.is_empty() {
            let why = if levels_left == 0 { OmissionReason::OverTheLimit } else { OmissionReason::Unreadable };
            return self.reporter.left_out(&info.name, why);
        }
        let levels =
            self.reporter.read_number(class.at("level"), &t!(self.reporter.words, "report-level"), 1, 1..=levels_left);
        let has_pact = listed(class.at("classFeatures")).any(|it| it.at("definition.name").text() == "Pact Magic");
        let slots = match definition.at("spellRules.multiClassSpellSlotDivisor").int() {
            _ if has_pact => Progression::Pact,
            Some(2) => Progression::Half,
            Some(3) => Progression::Third,
            _ => Progression::Full,
        };
        let casting = |it: JsonNode| {
            Some((slots, ability(it.at("spellCastingAbilityId")).filter(|_| it.at("canCastSpells").is_true())?))
        };
        self.components.classes.push(class.at("id").one_line());
        self.imported.classes.push(ImportedClass {
            info,
            levels: levels as u8,
            hit_die: definition.at("hitDice").int().filter(|it| (2..=20).contains(it)).map(|it| it as u16),
            casting: casting(definition),
            subclass: Some(entry_info(subclass)).filter(|it| !it.name.is_empty()),
            subclass_casting: casting(subclass),
            hit_dice_spent: class.at("hitDiceUsed").clamped_int(0, levels),
            ..ImportedClass::default()
        });
        for feature in listed(class.at("classFeatures")).map(|it| it.at("definition")) {
            let is_of_subclass =
                subclass.is_object() && feature.at("classId").one_line() == subclass.at("id").one_line();
            if feature.at("requiredLevel").clamped_int(0, 99) > levels {
                self.components.features.insert(("class", feature.at("id").one_line()), None);
            } else {
                self.add_owned(
                    "class",
                    feature,
                    if is_of_subclass { FeatureOwner::Subclass(index) } else { FeatureOwner::Class(index) },
                );
            }
        }
    }

    /// An option is named after the feature that offers it, as in "Fighting Style: Dueling".
    fn read_option(&mut self, list: &'static str, option: JsonNode) {
        let (definition, offered_by) = (option.at("definition"), self.components.feature(list, option));
        let mut info = EntryInfo { ruleset: None, ..entry_info(definition) };
        if self.components.is_of_a_later_level(list, option) || is_a_detail(&info.name) {
            let index = offered_by.map(Some).or(self.components.is_of_a_later_level(list, option).then_some(None));
            return self.components.features.extend(index.map(|it| ((list, definition.at("id").one_line()), it)));
        }
        if let Some(parent) = offered_by
            .map(|it| &self.imported.features[it].info.name)
            .filter(|it| lookup_key(it) != lookup_key(&info.name))
        {
            info.original_name = info.name.clone();
            info.name = format!("{parent}: {}", info.name);
        }
        let owner = offered_by.and_then(|it| self.imported.features[it].owner).filter(|_| list == "race");
        self.add(list, definition, ImportedFeature { info, is_feat: Some(false), owner, tag: None });
    }

    fn read_action(&mut self, list: &'static str, action: JsonNode) {
        let Some(feature) = self.components.feature(list, action) else { return };
        let info = &mut self.imported.features[feature].info;
        if let Some(effects) = pool_and_power(&info.name, action).filter(|_| !has_pool(&info.effects)) {
            info.effects.extend(effects);
            info.uses = spent_uses(action);
        }
    }
}

/// Returns whether an option only says which scores a feat raises, which ability it uses, or which weapon is mastered.
pub fn is_a_detail(option: &str) -> bool {
    const MASTERIES: [&str; 8] = ["Cleave)", "Graze)", "Nick)", "Push)", "Sap)", "Slow)", "Topple)", "Vex)"];
    option.starts_with("Increase ")
        || term::<Ability>(option).is_some()
        || MASTERIES.iter().any(|it| option.ends_with(it))
}

/// Reads the limited uses of an action or of an item.
pub fn pool_and_power(owner: &str, node: JsonNode) -> Option<[EffectForm; 2]> {
    let uses = node.at("limitedUse");
    let modifier = ability(uses.at("statModifierUsesId")).map(AmountStat::Mod);
    let plus: Vec<_> = modifier
        .into_iter()
        .chain(uses.at("useProficiencyBonus").is_true().then_some(AmountStat::Proficiency))
        .collect();
    let typed = Some(uses.at("maxUses").clamped_int(0, MAX_AMOUNT)).filter(|it| *it > 0).map(|it| it.to_string());
    let recovery = match &uses.at("resetType").one_line()[..] {
        "1" | "Short Rest" => Recovery::ShortRest,
        "2" | "Long Rest" => Recovery::LongRest,
        "3" | "Dawn" => Recovery::Dawn,
        _ => Recovery::Never,
    };
    let cost = match node.at("activation.activationType").int() {
        Some(1) => Cost::Action,
        Some(3) => Cost::BonusAction,
        Some(4) => Cost::Reaction,
        Some(6 | 7) => Cost::Longer,
        _ => Cost::Free,
    };
    let is_limited = typed.is_some() || !plus.is_empty();
    is_limited.then(|| limited_use(owner, AmountForm { typed: typed.unwrap_or_default(), plus }, recovery, cost))
}

pub fn spent_uses(node: JsonNode) -> ImportedUses {
    Some(node.at("limitedUse.numberUsed").clamped_int(0, MAX_AMOUNT))
        .filter(|it| *it > 0)
        .map_or(ImportedUses::Untouched, ImportedUses::Spent)
}
