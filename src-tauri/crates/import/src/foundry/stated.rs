//! Reads the figures that the file states, and the inputs from which Foundry computes the others.

use strum::VariantArray;
use taverna_content::{Target, stats::Ability};

use super::{ActorItems, FoundryDocument, effects, training};
use crate::imported_hero::{ImportedAcFormula, StatedFigures};

pub fn read(actor: FoundryDocument, items: &ActorItems, level: i32) -> StatedFigures {
    let (system, attributes) = (actor.system, actor.system.at("attributes"));
    let mut stated = StatedFigures {
        casting_ability: attributes.at("spellcasting").text().parse().ok(),
        ..StatedFigures::default()
    };
    let ac = attributes.at("ac");
    let in_use = items.gear.iter().filter(|it| it.system.at("equipped").inner_value().is_true());
    let active_items = items.features.iter().chain(in_use).copied();
    stated.incomparable = active_items.clone().flat_map(effects::incomparable_figures).collect();
    stated.implies_saves = actor.node.at("flags.dnd5e.diamondSoul").is_true();
    let ac_calculation =
        active_items.filter_map(effects::ac_calculation).next_back().unwrap_or(ac.at("calc").one_line());
    stated.ac_formula = match &ac_calculation[..] {
        "default" => Some(ImportedAcFormula::Armor),
        "" if ac.at("value").is_blank() => Some(ImportedAcFormula::Armor),
        "mage" | "draconic" => Some(ImportedAcFormula::Unarmored(13, None)),
        "unarmoredMonk" => Some(ImportedAcFormula::Unarmored(10, Some(Ability::Wis))),
        "unarmoredBarb" => Some(ImportedAcFormula::Unarmored(10, Some(Ability::Con))),
        "unarmoredBard" => Some(ImportedAcFormula::Unarmored(10, Some(Ability::Cha))),
        _ => None,
    };
    let flat_ac = if matches!(&ac_calculation[..], "flat" | "natural") { ac.at("flat") } else { ac.at("value") };
    let distances =
        [attributes].into_iter().chain(items.races.iter().map(|it| it.system)).flat_map(training::speeds_and_senses);
    let speed = distances.into_iter().find(|(target, _)| *target == Target::Speed);
    let mut figures = vec![
        (Target::Ac, flat_ac.int()),
        (Target::HitPoints, attributes.at("hp.max").int().filter(|max| *max > 0)),
        (Target::SpellDc, attributes.at("spelldc").int()),
        (Target::Speed, speed.map(|(_, feet)| feet)),
    ];
    let slots = |level: u8| system.at(&format!("spells.spell{level}")).first_of(&["override", "max"]).int();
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
    let bonus = |path: &String| Some((effects::target_of_path(path)?.0, system.at(path).clamped_int(-999, 999)));
    stated.bonuses = paths.iter().filter_map(bonus).collect();
    // A bonus may be a formula, as Draconic Resilience's often is.
    let is_a_formula = |path: &&str| !system.at(path).is_blank() && system.at(path).int().is_none();
    let formulas = paths.iter().map(String::as_str).chain(["attributes.hp.bonuses.level"]).filter(is_a_formula);
    stated.incomparable.extend(formulas.filter_map(|path| Some(effects::target_of_path(path)?.0)));
    stated.bonuses.push((Target::HitPoints, attributes.at("hp.bonuses.level").clamped_int(-99, 99) * level));
    stated.bonuses.extend(actor.node.at("flags.dnd5e.initiativeAlert").is_true().then_some((Target::Initiative, 5)));
    stated
}
