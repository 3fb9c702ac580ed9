//! Reads races, backgrounds, feats and optional features.

use serde_json::json;
use smol_str::SmolStr;
use strum::VariantArray;
use taverna_api::{
    forge::{
        BackgroundForm, ChoicePoolKind, EffectFormKind, FactsForm, FeatureForm, MAX_LIST_LENGTH, RaceForm, Recipe,
    },
    report::OmissionReason,
};
use taverna_content::{
    AmountPart, ChoicePool, EntryKind, EntryRef, Predicate, Stack, Target, When,
    language::Localized,
    stats::{Ability, Movement, Size},
    units::Copper,
};
use taverna_i18n::{signed, t};
use taverna_rules::forge::copy_of;

use super::{
    PackReader,
    grants::{choice_effect, choice_name, increases},
    mark_text_only, text,
};
use crate::{
    effects::{base_effect, in_both_languages},
    json::JsonNode,
    pages, recipes,
};

/// Reads a size, which is given by its first letter. Of several, the largest counts.
pub fn size(node: JsonNode) -> Size {
    let letters = node.at("size").string_set();
    let has_its_letter = |it: &&Size| letters.iter().any(|letter| it.to_string()[..1].eq_ignore_ascii_case(letter));
    Size::VARIANTS.iter().rfind(has_its_letter).copied().unwrap_or(Size::Medium)
}

/// Yields each speed. `true` stands for the walking speed.
pub fn speeds(speed: JsonNode) -> impl Iterator<Item = (Target, i32)> {
    let feet = |it: JsonNode| it.first_of(&["number"]).int().or(it.int()).map(|it| it.clamp(0, 999));
    let walk = if speed.is_object() { feet(speed.at("walk")) } else { feet(speed) };
    let moves = Movement::VARIANTS.iter().filter_map(move |&it| {
        Some((Target::Move(it), feet(speed.at(it.into())).and_then(|it| if it == 1 { walk } else { Some(it) })?))
    });
    walk.map(|it| (Target::Speed, it)).into_iter().chain(moves)
}

/// Returns the tag by which the options of a type, such as invocations, join their choice.
pub fn option_tag(feature_type: &str) -> SmolStr {
    match feature_type {
        "EI" => "invocation".into(),
        "MM" => "metamagic".into(),
        "O" => "origin-feat".into(),
        _ if feature_type.starts_with("FS") => "fighting-style".into(),
        _ => format!("option-{}", pages::truncate_name(feature_type).to_lowercase()).into(),
    }
}

/// Returns the minimum scores in an object such as `{"str": 13}`.
pub fn minimum_scores(node: JsonNode) -> Vec<When> {
    Ability::VARIANTS
        .iter()
        .filter_map(|&it| Some(When::That(Predicate::Score(it, node.at(it.into()).int()?.clamp(1, 30)))))
        .collect()
}

impl PackReader<'_> {
    pub(super) fn race(&mut self, id: EntryRef, node: JsonNode) -> Recipe {
        let form = FactsForm::Race(RaceForm { size: size(node), parent: None });
        let mut recipe = self.recipe(id, node, form, &text::of(node.at("fluff.entries")));
        recipe
            .boons
            .extend(speeds(node.at("speed")).all(|it| it.0 != Target::Speed).then(|| base_effect(Target::Speed, 30)));
        self.add_racial_traits(&mut recipe, node);
        recipe
    }

    /// A subrace gets a copy of its race's traits, unless that race is a built-in one which has subraces.
    pub(super) fn subrace(&mut self, id: EntryRef, node: JsonNode) -> Result<Recipe, OmissionReason> {
        let race_name = node.first_of(&["raceName", "race.name"]).one_line();
        let (own, built_in) = (self.file.find("race", &race_name), self.names.find_first(EntryKind::Race, &race_name));
        let is_a_parent = |race: &EntryRef| {
            self.pack.of_kind(EntryKind::Race).any(|it| it.race().is_some_and(|it| it.parent.as_ref() == Some(race)))
        };
        let mut recipe = match (own, built_in) {
            (Some(race), _) => self.race(id, JsonNode::new(&race)),
            (None, Some(race)) if is_a_parent(&race.reference()) => {
                let form =
                    RaceForm { size: race.race().map_or(Size::Medium, |it| it.size), parent: Some(race.reference()) };
                Recipe { id, ..recipes::blank(self.pack, FactsForm::Race(form)) }
            }
            (None, race) => race.and_then(|it| copy_of(self.pack, it, id.id)).ok_or(OmissionReason::NeedsAnother)?,
        };
        if node.at("overwrite.ability").is_true() {
            recipe
                .boons
                .retain(|it| !matches!(&it.gift, EffectFormKind::Number(it) if matches!(it.target, Target::Score(_))));
        }
        let own_name = Some(text::name_of(node)).filter(|it| !it.is_empty());
        recipe.name = Localized::same(&pages::truncate_name(
            &own_name.map_or(race_name.clone(), |it| format!("{race_name} ({it})")),
        ));
        self.add_racial_traits(&mut recipe, node);
        Ok(recipe)
    }

    pub(super) fn background(&mut self, id: EntryRef, node: JsonNode) -> Recipe {
        let lines = node.at("startingEquipment").list().into_iter().take(MAX_LIST_LENGTH);
        let goods: Vec<_> =
            lines.flat_map(|line| [line.at("_"), line.first_of(&["a", "A"])]).map(|it| self.goods(it)).collect();
        let purse = Copper(goods.iter().fold(0, |sum, it| it.1.0.saturating_add(sum)));
        let stacks = goods.into_iter().flat_map(|it| it.0).filter(|it| !it.0.is_homebrew());
        let gear = stacks.map(|Stack(item, count)| (Some(item), count)).take(MAX_LIST_LENGTH).collect();
        let mut recipe =
            self.recipe(id, node, FactsForm::Background(BackgroundForm { purse, gear, choices: Vec::new() }), "");
        recipe.boons = [increases(node.at("ability.0")), self.grants(node)].concat();
        self.add_features(&mut recipe, node, |it| {
            it.at("data.isFeature").is_true() || it.at("name").text().starts_with("Feature")
        });
        recipe
    }

    pub(super) fn feat_or_option(&mut self, id: EntryRef, node: JsonNode) -> Recipe {
        let form = if id.kind == EntryKind::Feat { FactsForm::Feat } else { FactsForm::Feature };
        let mut recipe =
            self.recipe(id, node, form, &[text::of(node.at("entries")), text::of(node.at("modes"))].join("\n"));
        recipe.boons = [increases(node.at("ability.0")), self.grants(node)].concat();
        let category = node.at("category").string_set().into_iter().filter(|it| *it == "O" || it.starts_with("FS"));
        recipe.tags =
            node.at("featureType").string_set().into_iter().chain(category).take(10).map(option_tag).collect();
        recipe.tags.dedup();
        let scores: Vec<_> = node
            .at("prerequisite.0.ability")
            .list()
            .into_iter()
            .take(6)
            .map(|it| When::That(Predicate::All(minimum_scores(it))))
            .collect();
        let level = node
            .first_of(&["prerequisite.0.level.level", "prerequisite.0.level"])
            .int()
            .map(|it| Predicate::Level(it.clamp(1, 20) as u8));
        let requires: Vec<_> =
            (!scores.is_empty()).then_some(Predicate::Any(scores)).into_iter().chain(level).map(When::That).collect();
        recipe.more = Some(json!({ "requires": requires }).to_string());
        mark_text_only(&mut recipe);
        recipe
    }

    /// Reads one option of starting equipment, as its known items and its coins.
    pub(super) fn goods(&self, option: JsonNode) -> (Vec<Stack>, Copper) {
        let listed = || option.list().into_iter().take(MAX_LIST_LENGTH);
        let stack = |it: JsonNode| {
            let name = if it.is_object() { it.first_of(&["item", "special"]) } else { it };
            Some(Stack(self.find(EntryKind::Item, name.text())?, it.at("quantity").clamped_int(1, 999).unsigned_abs()))
        };
        let coins =
            listed().map(|it| it.first_of(&["value", "containsValue"]).clamped_int(0, 1_000_000).unsigned_abs());
        (listed().filter_map(stack).collect(), Copper(coins.sum()))
    }

    fn add_racial_traits(&mut self, recipe: &mut Recipe, node: JsonNode) {
        recipe
            .boons
            .extend(speeds(node.at("speed")).map(|(target, feet)| base_effect(target, feet)).chain(self.grants(node)));
        let any_scores = json!({ "choose": { "weighted": { "from": Ability::VARIANTS, "weights": [2, 1] } } });
        match &node.at("ability").list()[..] {
            [] if !node.at("lineage").is_blank() => recipe.boons.extend(increases(JsonNode::new(&any_scores))),
            [] => {}
            [only] => recipe.boons.extend(increases(*only)),
            alternatives => add_alternatives(recipe, alternatives),
        }
        self.add_features(recipe, node, |it| !it.at("name").is_blank());
    }

    /// The blocks of text that `is_a_feature` accepts become features, and the rest joins the entry's own text.
    fn add_features(&mut self, recipe: &mut Recipe, node: JsonNode, is_a_feature: fn(&JsonNode) -> bool) {
        let (features, rest): (Vec<_>, Vec<_>) = node.at("entries").list().into_iter().partition(is_a_feature);
        let whole = rest.into_iter().map(text::of).fold(recipe.text.en.to_string(), |text, it| format!("{text}\n{it}"));
        recipe.text = self.limited(&recipe.name.en, &whole);
        for block in features {
            let name = text::name_of(block).trim_start_matches("Feature: ").to_owned();
            let replaced = block.at("data.overwrite").text();
            recipe.features.retain(|it| it.indirect || it.name.en != name && it.name.en != replaced);
            let feature = self.feature(&name, 0, &text::of(block.first_of(&["entries", "entry"])));
            recipe.features.push(feature);
            if !self.names.is_heading(&name) {
                mark_text_only(recipe);
            }
        }
    }

    /// The key depends on the name and the level, so that a newer version of the file keeps what heroes stored under it.
    pub(super) fn feature(&mut self, name: &str, level: u8, text: &str) -> FeatureForm {
        let key = recipes::id_from(&format!("{level} {name}"))[3..11].into();
        FeatureForm {
            key,
            name: Localized::same(name),
            text: self.limited(name, text),
            level,
            ..FeatureForm::default()
        }
    }
}

/// Each alternative set of increases becomes a feature, and the player picks one of them.
fn add_alternatives(recipe: &mut Recipe, alternatives: &[JsonNode]) {
    let (first, mut options) = (recipe.features.len(), Vec::new());
    for (index, node) in alternatives.iter().enumerate().take(10) {
        let name = in_both_languages(|words| {
            let fixed = Ability::VARIANTS
                .iter()
                .filter_map(|&it| Some(format!("{} {}", words.name_of(it), signed(node.at(it.into()).int()?))));
            let weights: Vec<_> = node
                .at("choose.weighted.weights")
                .list()
                .into_iter()
                .take(6)
                .map(|it| signed(it.clamped_int(-9, 9)))
                .collect();
            let chosen =
                node.at("choose").is_object().then(|| t!(words, "report-choice-of", weights = weights.join("/")));
            pages::truncate_name(&fixed.chain(chosen).collect::<Vec<_>>().join(", "))
        });
        let feature = FeatureForm {
            key: format!("scores-{}", first + index).into(),
            name,
            indirect: true,
            boons: increases(*node),
            ..FeatureForm::default()
        };
        options.push(feature.reference(&recipe.id));
        recipe.features.push(feature);
    }
    recipe.boons.push(choice_effect(
        &format!("scores-from-{first}"),
        choice_name(ChoicePoolKind::Scores),
        AmountPart::Flat(1),
        ChoicePool::Entries(options),
        None,
    ));
}
