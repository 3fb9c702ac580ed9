//! Spells, whose facts are all free text.

use taverna_api::{
    content::{CastingTime, Duration, School, SpellRange},
    forge::{DeedForm, SpellForm},
    report::Omission,
    text::Localized,
};

use super::gear::{damage_type, feet};
use crate::{
    dossier::{MOST_SPELLS, Readiness, Spell, Thing},
    formula,
    json::Node,
    names::key,
    notes::Notes,
};

pub fn read(spells: Node, notes: &mut Notes) -> Vec<Spell> {
    let mut all = Vec::new();
    for node in spells.list() {
        match node.at("name").line() {
            name if name.is_empty() => notes.left_out("?", Omission::Unreadable),
            name if all.len() >= MOST_SPELLS => notes.left_out(&name, Omission::OverTheLimit),
            name => all.push(spell(name, node)),
        }
    }
    all
}

fn spell(name: String, node: Node) -> Spell {
    let amount = |key| {
        let text = node.at(key).line();
        formula::sum(&text).or_else(|| formula::sum(text.split(' ').next()?)).unwrap_or_default()
    };
    let deals = damage_type(&node.at("dano").line());
    let concentration = node.at("conc").flag();
    let form = SpellForm {
        level: node.at("nivel").within(0, 9) as u8,
        // The file has no school, and a spell must have one.
        school: School::Evocation,
        classes: Vec::new(),
        time: time(&node.at("acao").line()),
        range: range(&node.at("alcance").line()),
        area: None,
        components: Vec::new(),
        material: Localized::default(),
        duration: Duration::Special,
        concentration,
        ritual: node.at("ritual").flag(),
        deed: Some(DeedForm { damage: amount("dano"), deals, heals: amount("cura"), ..DeedForm::default() }),
    };
    let thing = Thing { text: node.at("desc").text().to_owned(), ..Thing::named(name) };
    Spell { thing, form, has_level: node.at("nivel").int().is_some(), readiness: Readiness::Unknown, class: None }
}

/// The number that a text starts with, and the key of the rest.
fn measure(text: &str) -> (Option<f64>, String) {
    let (number, unit) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit() && !",.".contains(c)).unwrap_or(text.len()));
    (number.replace(',', ".").parse().ok(), key(unit))
}

fn time(text: &str) -> CastingTime {
    let (count, unit) = measure(text);
    let count = count.unwrap_or(1.0).clamp(1.0, 9999.0) as u16;
    match unit {
        _ if unit.contains("bonu") => CastingTime::BonusAction,
        _ if unit.starts_with("reacao") => CastingTime::Reaction,
        _ if unit.starts_with("min") => CastingTime::Minutes(count),
        _ if unit.starts_with('h') => CastingTime::Hours(count),
        _ => CastingTime::Action,
    }
}

fn range(text: &str) -> SpellRange {
    match measure(text) {
        (Some(metres), unit) if matches!(&unit[..], "m" | "metro") => SpellRange::Feet(feet(metres)),
        (_, unit) if unit.starts_with("toque") => SpellRange::Touch,
        (_, unit) if unit.starts_with("pessoal") => SpellRange::Caster,
        _ => SpellRange::Special,
    }
}
