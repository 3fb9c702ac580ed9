//! Reads classes and subclasses, with their features.

use std::collections::{HashSet, VecDeque};

use serde_json::json;
use taverna_api::{
    forge::{CastingForm, ClassForm, EffectForm, FactsForm, MAX_LIST_LENGTH, Recipe},
    report::OmissionReason,
};
use taverna_content::{
    AmountPart, ChoicePool, Circumstance, EntryKind, EntryRef, GearChoice, GearOption, LevelTable, Predicate,
    Progression, Quantity, SpellAccess, Tone, When, language::Localized, stats::Ability,
};
use taverna_i18n::t;

use super::{
    PackReader,
    grants::choice_effect,
    mark_text_only,
    origins::{minimum_scores, option_tag},
    text,
};
use crate::{effects::in_both_languages, json::JsonNode, names::term, pages};

impl PackReader<'_> {
    pub(super) fn class(&mut self, id: EntryRef, node: JsonNode) -> Recipe {
        let references = node.at("classFeatures").list();
        let level = |it: &JsonNode| feature_key(*it, "classFeature").map(|(_, level)| level);
        let is_an_improvement = |it: &&JsonNode| {
            feature_key(**it, "classFeature")
                .is_some_and(|(key, _)| key.starts_with("Ability Score Improvement|") || key.starts_with("Epic Boon|"))
        };
        let saves: Vec<Ability> = node.at("proficiency").string_set().into_iter().filter_map(term).take(6).collect();
        let casting = self.casting(node);
        let mut abilities = casting
            .iter()
            .map(|it| it.ability)
            .chain(saves.clone())
            .chain([Ability::Con, Ability::Dex])
            .collect::<Vec<_>>();
        abilities.dedup();
        let form = ClassForm {
            hit_die: (self.reporter.read_number(node.at("hd.faces"), &text::name_of(node), 8, 4..=12) / 2 * 2) as u16,
            tone: Tone::default(),
            abilities: [abilities[0], abilities[1]],
            saves,
            improvements: references.iter().filter(is_an_improvement).filter_map(level).collect(),
            subclass_level: references
                .iter()
                .filter(|it| it.at("gainSubclassFeature").is_true())
                .find_map(level)
                .unwrap_or(0),
            casting,
        };
        let mut recipe = self.recipe(id.clone(), node, FactsForm::Class(form), &class_table(node));
        recipe.boons = self.proficiencies(node.at("startingProficiencies"), Some(Circumstance::FirstClass));
        recipe
            .boons
            .extend(self.proficiencies(node.at("multiclassing.proficienciesGained"), Some(Circumstance::LaterClass)));
        let mut requires = minimum_scores(node.at("multiclassing.requirements"));
        let either = Some(minimum_scores(node.at("multiclassing.requirements.or.0"))).filter(|it| !it.is_empty());
        requires.extend(either.map(|it| When::That(Predicate::Any(it))));
        recipe.more = Some(json!({ "requires": requires, "gear": self.starting_gear(node) }).to_string());
        self.add_class_traits(&mut recipe, &id, node, "classFeature");
        recipe
    }

    pub(super) fn subclass(&mut self, id: EntryRef, node: JsonNode) -> Result<Recipe, OmissionReason> {
        let class =
            self.find(EntryKind::Class, &format!("{}|{}", node.at("className").text(), node.at("classSource").text()));
        let class = class.ok_or(OmissionReason::NeedsAnother)?;
        let mut recipe = self.recipe(id, node, FactsForm::Subclass(Some(class.clone())), &class_table(node));
        let wizard = self.find(EntryKind::Class, "wizard");
        recipe.casting = self.casting(node).map(|it| CastingForm { borrows: it.borrows.clone().or(wizard), ..it });
        self.add_class_traits(&mut recipe, &class, node, "subclassFeature");
        Ok(recipe)
    }

    fn add_class_traits(&mut self, recipe: &mut Recipe, class: &EntryRef, node: JsonNode, kind: &'static str) {
        let listed = node.first_of(&["classSpells", "subclassSpells"]).list();
        let listed: Vec<_> =
            listed.iter().map(|it| if it.is_object() { it.at("name").text() } else { it.text() }).collect();
        recipe.boons.extend(listed.chunks(100).filter_map(|it| self.spells_effect(it, SpellAccess::List, None, 0)));
        recipe.boons.extend(self.grants(node));
        recipe.boons.extend(
            node.at("optionalfeatureProgression").list().into_iter().filter_map(|it| options_effect(class, it)),
        );
        let listed = node.at(&format!("{kind}s")).list();
        let mut pending: VecDeque<_> =
            listed.into_iter().filter_map(|it| Some((kind, feature_key(it, kind)?))).collect();
        let mut seen = HashSet::new();
        while let Some((kind, (key, level))) = pending.pop_front().filter(|_| seen.len() < 4 * MAX_LIST_LENGTH) {
            let (name, feature) =
                (pages::truncate_name(key.split('|').next().unwrap_or_default()), self.file.find(kind, &key));
            if !seen.insert((name.clone(), level)) || self.names.is_heading(&name) {
                continue;
            }
            let entries = feature.as_ref().map(|it| JsonNode::new(it).at("entries"));
            entries.into_iter().for_each(|it| push_references(it, &mut pending));
            let feature = self.feature(&name, level, &entries.map(text::of).unwrap_or_default());
            recipe.features.push(feature);
            mark_text_only(recipe);
        }
        recipe.features.sort_by_key(|it| it.level);
    }

    fn casting(&self, node: JsonNode) -> Option<CastingForm> {
        let (slots, first_level) = match node.at("casterProgression").text() {
            "full" => (Progression::Full, 1),
            "pact" => (Progression::Pact, 1),
            "1/2" | "artificer" => (Progression::Half, 2),
            "1/3" => (Progression::Third, 3),
            _ => return None,
        };
        let counts =
            |key| node.at(key).list().into_iter().take(20).map(|it| it.clamped_int(0, 60) as u8).collect::<Vec<_>>();
        let (cantrips, known) = (counts("cantripProgression"), counts("spellsKnownProgression"));
        let lists = node.first_of(&["classSpells", "subclassSpells"]).list();
        let gains_a_cantrip =
            |level: &u8| cantrips.get(usize::from(*level) - 1) > cantrips.get(usize::from(*level) - 2);
        Some(CastingForm {
            prepares: known.is_empty(),
            borrows: lists.iter().find_map(|it| self.find(EntryKind::Class, it.at("className").text())),
            cantrips: cantrips.get(first_level - 1).map_or(0, |it| (*it).min(9)),
            more_cantrips: (first_level as u8 + 1..=20).filter(gains_a_cantrip).collect(),
            known: known.iter().skip(first_level - 1).map(u8::to_string).collect::<Vec<_>>().join(" "),
            ..CastingForm::new(node.at("spellcastingAbility").text().parse().ok()?, slots)
        })
    }

    /// An option that names no known item, such as "any martial weapon", is left to the shop.
    fn starting_gear(&self, node: JsonNode) -> Vec<GearChoice> {
        let lines = node.at("startingEquipment.defaultData").list().into_iter().take(10).enumerate();
        let choices = lines.map(|(index, line)| {
            let options = line.entries().into_iter().take(5).filter_map(|(key, listed)| {
                let (mut items, purse) = self.goods(listed);
                items.retain(|it| !it.0.is_homebrew());
                let names: Vec<_> = items.iter().filter_map(|it| self.pack.get(&it.0)).map(|it| &it.name).collect();
                let name = in_both_languages(|words| {
                    let coins = (purse.0 > 0).then(|| t!(words, "report-coins"));
                    names.iter().map(|it| words.text(it).to_string()).chain(coins).collect::<Vec<_>>().join(", ")
                });
                let id = format!(
                    "option-{}",
                    key.chars().filter(char::is_ascii_alphanumeric).take(9).collect::<String>().to_lowercase()
                );
                (!name.en.is_empty()).then(|| GearOption { id: id.into(), name, items, any: Vec::new(), purse })
            });
            GearChoice {
                id: format!("gear-{index}").into(),
                name: in_both_languages(|words| t!(words, "report-choice-gear")),
                options: options.collect(),
            }
        });
        choices.filter(|it| !it.options.is_empty()).collect()
    }
}

/// Reads a reference such as "Rage|Barbarian|PHB|1" as the key of its row, and its level. Sources are often left out or
/// wrong, so the key has none.
fn feature_key(reference: JsonNode, kind: &str) -> Option<(String, u8)> {
    let parts: Vec<_> =
        if reference.is_object() { reference.at(kind) } else { reference }.text().split('|').map(str::trim).collect();
    let (key, level) = match (kind, &parts[..]) {
        ("classFeature", [name, class, _, level, ..]) => (format!("{name}|{class}|{level}"), level),
        ("subclassFeature", [name, class, _, subclass, _, level, ..]) => {
            (format!("{name}|{class}|{subclass}|{level}"), level)
        }
        _ => return None,
    };
    Some((key, level.parse().ok().filter(|it| (1..=20).contains(it) && !parts[0].is_empty())?))
}

/// A feature's text may pull in other features.
fn push_references(node: JsonNode, pending: &mut VecDeque<(&'static str, (String, u8))>) {
    for kind in ["classFeature", "subclassFeature"].into_iter().filter(|_| node.is_object()) {
        pending.extend(feature_key(node, kind).map(|key| (kind, key)));
    }
    node.list().into_iter().for_each(|it| push_references(it, pending));
}

/// Reads how many options of a type the class has at each level, as a list of twenty or an object of levels.
fn options_effect(class: &EntryRef, node: JsonNode) -> Option<EffectForm> {
    let (progression, tag) = (node.at("progression"), option_tag(node.at("featureType.0").text()));
    let count = |level: u8| progression.at(&if progression.is_object() { level } else { level - 1 }.to_string()).int();
    let from: Vec<_> = (1..=20)
        .filter_map(|level| Some((level, AmountPart::Flat(count(level).filter(|it| *it > 0)?.min(60)))))
        .collect();
    let level = from.first()?.0;
    let count = AmountPart::Of(Quantity::Table(LevelTable { class: Some(class.clone()), from }));
    let name = Localized::same(&Some(text::name_of(node)).filter(|it| !it.is_empty())?);
    Some(EffectForm { level, ..choice_effect(&tag, name, count, ChoicePool::Tagged(tag.clone()), None) })
}

/// Writes out the class's own columns, with a line for each level at which they change.
fn class_table(node: JsonNode) -> String {
    let groups = node.first_of(&["classTableGroups", "subclassTableGroups"]).list();
    let tables = groups.into_iter().take(5).filter(|it| !it.at("rows").is_blank()).map(|group| {
        let cell = |it: JsonNode| match it.at("type").text() {
            "dice" => format!("{}d{}", it.at("toRoll.0.number").one_line(), it.at("toRoll.0.faces").one_line()),
            "bonus" | "bonusSpeed" => format!("+{}", it.at("value").one_line()),
            _ => text::of(it),
        };
        let cells = |row: JsonNode| row.list().into_iter().map(cell).collect::<Vec<_>>().join(" · ");
        let mut rows: Vec<_> = (1..=20).zip(group.at("rows").list().into_iter().map(cells)).collect();
        rows.dedup_by(|later, earlier| later.1 == earlier.1);
        rows.into_iter().fold(cells(group.at("colLabels")), |text, (level, row)| format!("{text}\n{level}: {row}"))
    });
    tables.collect::<Vec<_>>().join("\n\n")
}
