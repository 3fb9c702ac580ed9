//! Reads a spell's details, and how the hero prepares or casts it.

use std::collections::HashMap;
use taverna_api::forge::{MAX_TEXT, SpellForm};
use taverna_content::{Area, AreaShape, CastingTime, Component, Duration, School, SpellRange, language::Localized};

use super::{
    ActorItems, FoundryDocument, activities,
    classes::{ClassDocuments, has_identifier},
    read_feet,
};
use crate::{
    imported_hero::{ImportedHero, ImportedPreparation, ImportedSpell},
    json::JsonNode,
    pages,
};

/// Foundry keeps a copy of each spell that an item casts among the hero's own, and marks it with that item's id.
pub fn read(items: &ActorItems, class_documents: &ClassDocuments, imported: &mut ImportedHero) {
    let gear_by_id: HashMap<_, _> = items.gear.iter().enumerate().map(|(index, it)| (it.id(), index)).collect();
    for item in &items.spells {
        let spell = read_spell(*item, class_documents);
        let caster = item.node.at("flags.dnd5e.cachedFor").text().split('.').skip_while(|it| *it != "Item").nth(1);
        match caster.map(|id| gear_by_id.get(id).and_then(|index| imported.gear.get_mut(*index))) {
            None => imported.spells.push(spell),
            Some(None) => {
                imported.spells.push(ImportedSpell { preparation: ImportedPreparation::Innate, class: None, ..spell })
            }
            Some(Some(gear)) => gear.spells.extend((!gear.is_unidentified).then_some(spell)),
        }
    }
}

fn read_spell(item: FoundryDocument, class_documents: &ClassDocuments) -> ImportedSpell {
    let system = item.system;
    let properties = [system.at("properties").string_set(), system.at("components").string_set()].concat();
    let components = [("vocal", Component::V), ("somatic", Component::S), ("material", Component::M)];
    let material = system.at("materials");
    let is_costly_or_consumed = material.at("cost").is_true() || material.at("consumed").is_true();
    let form = SpellForm {
        level: system.at("level").inner_value().clamped_int(0, 9) as u8,
        school: parse_school(system.at("school").inner_value().text()),
        classes: Vec::new(),
        time: read_casting_time(system.at("activation")),
        range: read_range(system.at("range")),
        area: read_area(system.at("target")),
        components: components.into_iter().filter(|(code, _)| properties.contains(code)).map(|(_, it)| it).collect(),
        material: Localized::same(if is_costly_or_consumed {
            pages::truncate(material.at("value").text(), MAX_TEXT)
        } else {
            ""
        }),
        duration: read_duration(system.at("duration")),
        concentration: properties.contains(&"concentration"),
        ritual: properties.contains(&"ritual"),
        deed: Some(activities::activity_form(item)),
    };
    let source = system.first_of(&["sourceClass", "sourceItem"]).one_line();
    let class =
        class_documents.iter().position(|(class, _)| has_identifier(*class, source.trim_start_matches("class:")));
    let is_pact = system.first_of(&["method", "preparation.mode"]).text() == "pact";
    let has_pact =
        |class: &FoundryDocument| class.system.first_of(&["spellcasting.progression", "spellcasting"]).text() == "pact";
    let class = class.or_else(|| class_documents.iter().position(|(class, _)| is_pact && has_pact(class)));
    let has_level = system.at("level").inner_value().int().is_some();
    ImportedSpell { info: item.entry_info(), form, has_level, preparation: read_preparation(system), class }
}

/// From version 5.1 on, `prepared` is 0, 1, or 2 for always.
fn read_preparation(system: JsonNode) -> ImportedPreparation {
    let prepared = system.first_of(&["prepared", "preparation.prepared"]);
    match system.first_of(&["method", "preparation.mode"]).text() {
        "innate" => ImportedPreparation::Innate,
        "atwill" => ImportedPreparation::AtWill,
        "ritual" => ImportedPreparation::Ritual,
        "always" | "pact" => ImportedPreparation::Always,
        _ if prepared.int() == Some(2) => ImportedPreparation::Always,
        _ if prepared.is_true() => ImportedPreparation::Prepared,
        _ => ImportedPreparation::Unprepared,
    }
}

fn parse_school(code: &str) -> School {
    match code {
        "abj" => School::Abjuration,
        "con" => School::Conjuration,
        "div" => School::Divination,
        "enc" => School::Enchantment,
        "ill" => School::Illusion,
        "nec" => School::Necromancy,
        "trs" => School::Transmutation,
        other => other.parse().unwrap_or(School::Evocation),
    }
}

fn read_count(node: JsonNode) -> u16 {
    node.first_of(&["value", "cost"]).clamped_int(1, 9999) as u16
}

fn read_casting_time(activation: JsonNode) -> CastingTime {
    match activation.at("type").text() {
        "bonus" => CastingTime::BonusAction,
        "minute" => CastingTime::Minutes(read_count(activation)),
        "hour" => CastingTime::Hours(read_count(activation)),
        kind if kind.starts_with("reaction") => CastingTime::Reaction,
        _ => CastingTime::Action,
    }
}

fn read_range(range: JsonNode) -> SpellRange {
    match range.at("units").text() {
        "self" => SpellRange::Caster,
        "touch" => SpellRange::Touch,
        "any" => SpellRange::Unlimited,
        "mi" => SpellRange::Miles(read_count(range)),
        "ft" | "m" => read_feet(range.at("value"), range.at("units")).map_or(SpellRange::Special, SpellRange::Feet),
        _ => SpellRange::Special,
    }
}

fn read_area(target: JsonNode) -> Option<Area> {
    let template = if target.at("template").is_object() { target.at("template") } else { target };
    let shape = match template.at("type").text() {
        "radius" | "circle" => AreaShape::Sphere,
        "square" => AreaShape::Cube,
        other => other.parse().ok()?,
    };
    Some(Area(shape, read_feet(template.first_of(&["size", "value"]), template.at("units"))?))
}

fn read_duration(duration: JsonNode) -> Duration {
    match duration.at("units").text() {
        "inst" | "" => Duration::Instant,
        "round" | "turn" => Duration::Rounds(read_count(duration)),
        "minute" => Duration::Minutes(read_count(duration)),
        "hour" => Duration::Hours(read_count(duration)),
        "day" => Duration::Days(read_count(duration)),
        "perm" | "disp" | "dstr" => Duration::UntilDispelled,
        _ => Duration::Special,
    }
}
