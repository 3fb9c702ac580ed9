//! Reads the spells. In dnd-companion all of a spell's details are free text.

use taverna_api::{
    forge::{ActivityForm, SpellForm},
    report::OmissionReason,
};
use taverna_content::{CastingTime, Duration, School, SpellRange, language::Localized};

use super::gear::{damage_type, metres_to_feet};
use crate::{
    formula,
    imported_hero::{EntryInfo, ImportedPreparation, ImportedSpell, MAX_SPELLS},
    json::JsonNode,
    names::lookup_key,
    reporter::Reporter,
};

pub fn read(spells: JsonNode, reporter: &mut Reporter) -> Vec<ImportedSpell> {
    let mut imported_spells = Vec::new();
    for node in spells.list() {
        match node.at("name").one_line() {
            name if name.is_empty() => reporter.left_out("?", OmissionReason::Unreadable),
            name if imported_spells.len() >= MAX_SPELLS => reporter.left_out(&name, OmissionReason::OverTheLimit),
            name => imported_spells.push(read_spell(name, node)),
        }
    }
    imported_spells
}

fn read_spell(name: String, node: JsonNode) -> ImportedSpell {
    let amount = |key| {
        let text = node.at(key).one_line();
        formula::parse_sum(&text).or_else(|| formula::parse_sum(text.split(' ').next()?)).unwrap_or_default()
    };
    let deals = damage_type(&node.at("dano").one_line());
    let concentration = node.at("conc").is_true();
    let form = SpellForm {
        level: node.at("nivel").clamped_int(0, 9) as u8,
        // The file has no school, and a spell must have one.
        school: School::Evocation,
        classes: Vec::new(),
        time: parse_casting_time(&node.at("acao").one_line()),
        range: parse_range(&node.at("alcance").one_line()),
        area: None,
        components: Vec::new(),
        material: Localized::default(),
        duration: Duration::Special,
        concentration,
        ritual: node.at("ritual").is_true(),
        deed: Some(ActivityForm { damage: amount("dano"), deals, heals: amount("cura"), ..ActivityForm::default() }),
    };
    let info = EntryInfo { text: node.at("desc").text().to_owned(), ..EntryInfo::named(name) };
    ImportedSpell {
        info,
        form,
        has_level: node.at("nivel").int().is_some(),
        preparation: ImportedPreparation::Unknown,
        class: None,
    }
}

/// Returns the number that a text starts with, and the lookup key of the rest.
fn split_number_and_unit(text: &str) -> (Option<f64>, String) {
    let (number, unit) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit() && !",.".contains(c)).unwrap_or(text.len()));
    (number.replace(',', ".").parse().ok(), lookup_key(unit))
}

fn parse_casting_time(text: &str) -> CastingTime {
    let (count, unit) = split_number_and_unit(text);
    let count = count.unwrap_or(1.0).clamp(1.0, 9999.0) as u16;
    match unit {
        _ if unit.contains("bonu") => CastingTime::BonusAction,
        _ if unit.starts_with("reacao") => CastingTime::Reaction,
        _ if unit.starts_with("min") => CastingTime::Minutes(count),
        _ if unit.starts_with('h') => CastingTime::Hours(count),
        _ => CastingTime::Action,
    }
}

fn parse_range(text: &str) -> SpellRange {
    match split_number_and_unit(text) {
        (Some(metres), unit) if matches!(&unit[..], "m" | "metro") => SpellRange::Feet(metres_to_feet(metres)),
        (_, unit) if unit.starts_with("toque") => SpellRange::Touch,
        (_, unit) if unit.starts_with("pessoal") => SpellRange::Caster,
        _ => SpellRange::Special,
    }
}
