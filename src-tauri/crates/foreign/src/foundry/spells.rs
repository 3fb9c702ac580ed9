//! A spell's facts, and how the hero has it.

use taverna_api::{
    content::{Area, CastingTime, Component, Duration, School, Shape, SpellRange},
    forge::{MAX_TEXT, SpellForm},
    text::Localized,
};

use super::{
    Document,
    classes::{Lineage, is_called},
    deeds, feet,
};
use crate::{
    dossier::{Readiness, Spell},
    json::Node,
    pages,
};

pub fn read(item: Document, lineage: &Lineage) -> Spell {
    let system = item.system;
    let marks = [system.at("properties").set(), system.at("components").set()].concat();
    let components = [("vocal", Component::V), ("somatic", Component::S), ("material", Component::M)];
    let material = system.at("materials");
    let matters = material.at("cost").flag() || material.at("consumed").flag();
    let form = SpellForm {
        level: system.at("level").bare().within(0, 9) as u8,
        school: school(system.at("school").bare().text()),
        classes: Vec::new(),
        time: time(system.at("activation")),
        range: range(system.at("range")),
        area: area(system.at("target")),
        components: components.into_iter().filter(|(mark, _)| marks.contains(mark)).map(|(_, it)| it).collect(),
        material: Localized::same(if matters { pages::start(material.at("value").text(), MAX_TEXT) } else { "" }),
        duration: duration(system.at("duration")),
        concentration: marks.contains(&"concentration"),
        ritual: marks.contains(&"ritual"),
        deed: Some(deeds::deed(item)),
    };
    let source = system.first(&["sourceClass", "sourceItem"]).line();
    let class = lineage.iter().position(|(class, _)| is_called(*class, source.trim_start_matches("class:")));
    let is_pact = system.first(&["method", "preparation.mode"]).text() == "pact";
    let has_pact =
        |class: &Document| class.system.first(&["spellcasting.progression", "spellcasting"]).text() == "pact";
    let class = class.or_else(|| lineage.iter().position(|(class, _)| is_pact && has_pact(class)));
    let has_level = system.at("level").bare().int().is_some();
    Spell { thing: item.thing(), form, has_level, readiness: readiness(system), class }
}

/// From version 5.1 on, `prepared` is 0, 1, or 2 for always.
fn readiness(system: Node) -> Readiness {
    let prepared = system.first(&["prepared", "preparation.prepared"]);
    match system.first(&["method", "preparation.mode"]).text() {
        "innate" => Readiness::Innate,
        "atwill" => Readiness::AtWill,
        "ritual" => Readiness::Ritual,
        "always" | "pact" => Readiness::Always,
        _ if prepared.int() == Some(2) => Readiness::Always,
        _ if prepared.flag() => Readiness::Prepared,
        _ => Readiness::Unprepared,
    }
}

fn school(code: &str) -> School {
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

fn count(of: Node) -> u16 {
    of.first(&["value", "cost"]).within(1, 9999) as u16
}

fn time(activation: Node) -> CastingTime {
    match activation.at("type").text() {
        "bonus" => CastingTime::BonusAction,
        "minute" => CastingTime::Minutes(count(activation)),
        "hour" => CastingTime::Hours(count(activation)),
        kind if kind.starts_with("reaction") => CastingTime::Reaction,
        _ => CastingTime::Action,
    }
}

fn range(range: Node) -> SpellRange {
    match range.at("units").text() {
        "self" => SpellRange::Caster,
        "touch" => SpellRange::Touch,
        "any" => SpellRange::Unlimited,
        "mi" => SpellRange::Miles(count(range)),
        "ft" | "m" => feet(range.at("value"), range.at("units")).map_or(SpellRange::Special, SpellRange::Feet),
        _ => SpellRange::Special,
    }
}

fn area(target: Node) -> Option<Area> {
    let template = if target.at("template").is_object() { target.at("template") } else { target };
    let shape = match template.at("type").text() {
        "radius" | "circle" => Shape::Sphere,
        "square" => Shape::Cube,
        other => other.parse().ok()?,
    };
    Some(Area(shape, feet(template.first(&["size", "value"]), template.at("units"))?))
}

fn duration(duration: Node) -> Duration {
    match duration.at("units").text() {
        "inst" | "" => Duration::Instant,
        "round" | "turn" => Duration::Rounds(count(duration)),
        "minute" => Duration::Minutes(count(duration)),
        "hour" => Duration::Hours(count(duration)),
        "day" => Duration::Days(count(duration)),
        "perm" | "disp" | "dstr" => Duration::UntilDispelled,
        _ => Duration::Special,
    }
}
