//! How the hero stands, and the figures that the file states.

use strum::VariantArray;
use taverna_api::{
    action::MAX_AMOUNT,
    content::{Recovery, Target},
    report::Omission,
    stats::Ability,
};

use super::{Document, Items, effects, training};
use crate::{
    dossier::{Counter, Defence, Dossier, Play, Stated},
    json::Node,
    notes::Notes,
    pages,
};

const MOST_EFFECTS: usize = 100;
/// Foundry sets these by itself, from the load and the hit points.
const DERIVED_STATUSES: [&str; 4] = ["encumbered", "heavilyEncumbered", "exceedingCarryingCapacity", "bloodied"];

pub fn read(actor: Document, items: &Items, dossier: &mut Dossier, notes: &mut Notes) {
    let (attributes, slots) = (actor.system.at("attributes"), actor.system.at("spells"));
    let saves = |key| attributes.at("death").at(key).within(0, 3) as u8;
    dossier.play = Play {
        hit_points: attributes.at("hp.value").int(),
        temporary: attributes.at("hp.temp").within(0, MAX_AMOUNT),
        death_saves: (saves("success"), saves("failure")),
        slots_left: std::array::from_fn(|at| slots.at(&format!("spell{}.value", at + 1)).int()),
        pact_slots_left: slots.at("pact.value").int(),
        inspiration: attributes.at("inspiration").flag().into(),
        exhaustion: attributes.at("exhaustion").within(0, 6) as u8,
        conditions: conditions(actor, notes),
        counters: ["primary", "secondary", "tertiary"]
            .into_iter()
            .filter_map(|key| counter(actor.system.at("resources").at(key)))
            .collect(),
    };
    dossier.stated = stated(actor, items, dossier.level());
}

/// An effect that an item passes on is read with that item.
fn conditions(actor: Document, notes: &mut Notes) -> Vec<String> {
    let mut conditions = Vec::new();
    for effect in actor.node.at("effects").list().into_iter().filter(|it| !it.at("disabled").flag()) {
        let statuses = [effect.at("statuses").set(), effect.at("flags.core.statusId").set()].concat();
        let is_passing = effects::is_passing(effect);
        let name = effect.first(&["name", "label"]).line();
        if statuses.is_empty() && !name.is_empty() && (is_passing || !effect.at("origin").text().contains("Item.")) {
            notes.left_out(&name, Omission::NoPlace);
        }
        let statuses = statuses.into_iter().filter(|it| !DERIVED_STATUSES.contains(it));
        conditions.extend(statuses.take(MOST_EFFECTS.saturating_sub(conditions.len())).map(str::to_owned));
    }
    conditions
}

fn counter(resource: Node) -> Option<Counter> {
    let name = Some(pages::name(&resource.at("label").line())).filter(|name| !name.is_empty())?;
    let max = Some(resource.at("max").within(0, MAX_AMOUNT)).filter(|max| *max > 0)?;
    let recovery =
        [("sr", Recovery::ShortRest), ("lr", Recovery::LongRest)].into_iter().find(|(key, _)| resource.at(key).flag());
    Some(Counter {
        name,
        max,
        left: resource.at("value").within(0, max),
        recovery: recovery.map_or(Recovery::Never, |it| it.1),
    })
}

fn stated(actor: Document, items: &Items, level: i32) -> Stated {
    let (system, attributes) = (actor.system, actor.system.at("attributes"));
    let mut stated = Stated { casting_ability: attributes.at("spellcasting").text().parse().ok(), ..Stated::default() };
    let ac = attributes.at("ac");
    let in_use = items.gear.iter().filter(|it| it.system.at("equipped").bare().flag());
    let working = items.features.iter().chain(in_use).copied();
    stated.obscured = working.clone().flat_map(effects::obscured).collect();
    stated.implies_saves = actor.node.at("flags.dnd5e.diamondSoul").flag();
    let rule = working.filter_map(effects::armor_rule).next_back().unwrap_or(ac.at("calc").line());
    stated.defence = match &rule[..] {
        "default" => Some(Defence::Armor),
        "" if ac.at("value").is_blank() => Some(Defence::Armor),
        "mage" | "draconic" => Some(Defence::Unarmored(13, None)),
        "unarmoredMonk" => Some(Defence::Unarmored(10, Some(Ability::Wis))),
        "unarmoredBarb" => Some(Defence::Unarmored(10, Some(Ability::Con))),
        "unarmoredBard" => Some(Defence::Unarmored(10, Some(Ability::Cha))),
        _ => None,
    };
    let flat = if matches!(&rule[..], "flat" | "natural") { ac.at("flat") } else { ac.at("value") };
    let ranges = [attributes].into_iter().chain(items.races.iter().map(|it| it.system)).flat_map(training::ranges);
    let speed = ranges.into_iter().find(|(target, _)| *target == Target::Speed);
    let mut figures = vec![
        (Target::Ac, flat.int()),
        (Target::HitPoints, attributes.at("hp.max").int().filter(|max| *max > 0)),
        (Target::SpellDc, attributes.at("spelldc").int()),
        (Target::Speed, speed.map(|(_, feet)| feet)),
    ];
    let slots = |level: u8| system.at(&format!("spells.spell{level}")).first(&["override", "max"]).int();
    figures.extend((1..=9).map(|level| (Target::Slots(level), slots(level))));
    stated.figures = figures.into_iter().filter_map(|(target, value)| Some((target, value?))).collect();

    let mut paths = Vec::from(
        ["attributes.init.bonus", "attributes.init.value", "attributes.hp.bonuses.overall", "bonuses.spell.dc"]
            .map(str::to_owned),
    );
    for roll in ["save", "check"] {
        paths.push(format!("bonuses.abilities.{roll}"));
        paths.extend(Ability::VARIANTS.iter().map(|it| format!("abilities.{it}.bonuses.{roll}")));
    }
    paths.extend(training::skills().map(|(code, _)| format!("skills.{code}.bonuses.check")));
    let bonus = |path: &String| Some((effects::target(path)?.0, system.at(path).within(-999, 999)));
    stated.bonuses = paths.iter().filter_map(bonus).collect();
    // A bonus may be a formula, as Draconic Resilience's often is.
    let is_a_formula = |path: &&str| !system.at(path).is_blank() && system.at(path).int().is_none();
    let formulas = paths.iter().map(String::as_str).chain(["attributes.hp.bonuses.level"]).filter(is_a_formula);
    stated.obscured.extend(formulas.filter_map(|path| Some(effects::target(path)?.0)));
    stated.bonuses.push((Target::HitPoints, attributes.at("hp.bonuses.level").within(-99, 99) * level));
    stated.bonuses.extend(actor.node.at("flags.dnd5e.initiativeAlert").flag().then_some((Target::Initiative, 5)));
    stated
}
