//! Reads the figures that the file states, and the inputs from which Foundry computes the others.

use strum::VariantArray;
use taverna_api::action::MAX_AMOUNT;
use taverna_content::{Ruleset, Target, stats::Ability};

use super::{ActorItems, FoundryDocument, armor_class, effects, training};
use crate::imported_hero::{ImportedHero, StatedFigures};

const ALERT_FLAG: &str = "flags.dnd5e.initiativeAlert";

pub fn read(actor: FoundryDocument, items: &ActorItems, imported: &mut ImportedHero) {
    let (system, attributes, level) = (actor.system, actor.system.at("attributes"), imported.level());
    let mut stated = StatedFigures {
        casting_ability: attributes.at("spellcasting").text().parse().ok(),
        ..StatedFigures::default()
    };
    let in_use = items.gear.iter().zip(&imported.gear).filter(|(_, it)| it.is_in_effect()).map(|(item, _)| item);
    let active_items: Vec<_> = items.races.iter().chain(&items.features).chain(in_use).copied().collect();
    stated.incomparable = active_items.iter().copied().flat_map(effects::incomparable_figures).collect();
    stated.implies_saves = actor.node.at("flags.dnd5e.diamondSoul").is_true();
    stated.separates_pact_slots = true;
    let armor_class = armor_class::read(attributes.at("ac"), &active_items, imported);
    stated.ac_formulas = armor_class.formulas;
    let distances =
        [attributes].into_iter().chain(items.races.iter().map(|it| it.system)).flat_map(training::speeds_and_senses);
    let speed = distances.into_iter().find(|(target, _)| *target == Target::Speed);
    let mut figures = vec![
        (Target::Ac, armor_class.flat),
        (Target::HitPoints, attributes.at("hp.max").int().filter(|max| *max > 0)),
        (Target::SpellDc, attributes.at("spelldc").int()),
        (Target::Speed, speed.map(|(_, feet)| feet)),
    ];
    let slots = |level: u8| {
        let slots = system.at(&format!("spells.spell{level}"));
        // A maximum of 0 is what a new actor stores, and Foundry computes the real one.
        slots.at("override").int().or(slots.at("max").int().filter(|max| *max > 0))
    };
    figures.extend((1..=9).map(|level| (Target::Slots(level), slots(level))));
    stated.figures =
        figures.into_iter().filter_map(|(target, value)| Some((target, value?.clamp(0, MAX_AMOUNT)))).collect();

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
    let alert = if imported.ruleset == Ruleset::Of2024 { (level + 7) / 4 } else { 5 };
    let is_alert =
        actor.node.at(ALERT_FLAG).is_true() || active_items.iter().any(|it| effects::sets_flag(*it, ALERT_FLAG));
    stated.bonuses.extend(is_alert.then_some((Target::Initiative, alert)));
    stated.bonuses.push((Target::Ac, armor_class.bonus));
    imported.stated = stated;
}
