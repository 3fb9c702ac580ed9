//! The figures that the file states, and what Foundry computes the others from.

use strum::VariantArray;
use taverna_api::{content::Target, stats::Ability};

use super::{Document, Items, effects, training};
use crate::dossier::{Defence, Stated};

pub fn read(actor: Document, items: &Items, level: i32) -> Stated {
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
