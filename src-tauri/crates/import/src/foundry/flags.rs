//! Reads the special traits that Foundry keeps as flags, on the actor or in an item's effects.

use strum::VariantArray;
use taverna_api::forge::{EffectForm, NumberOperation};
use taverna_content::{
    Knack, Ruleset, Target, Training, Trait,
    stats::{Ability, Edge, Rank},
};

use super::FoundryDocument;
use crate::{
    effects::{edge_effect, effect_form, number_effect, training_effect, trait_effect},
    formula,
    imported_hero::ImportedHero,
    json::JsonNode,
};

pub fn read(actor: FoundryDocument, imported: &mut ImportedHero) {
    for (flag, value) in actor.node.at("flags.dnd5e").entries() {
        imported.traits.extend(effects_of_flag(flag, value, imported.ruleset));
    }
}

pub fn effects_of_flag(flag: &str, value: JsonNode, ruleset: Ruleset) -> Vec<EffectForm> {
    let checks =
        |abilities: &[Ability], rank| abilities.iter().map(|it| training_effect(Training::Check(*it), rank)).collect();
    match flag {
        _ if !value.is_true() => Vec::new(),
        "jackOfAllTrades" => checks(Ability::VARIANTS, Rank::Half),
        "remarkableAthlete" if ruleset == Ruleset::Of2014 => {
            checks(&[Ability::Str, Ability::Dex, Ability::Con], Rank::HalfUp)
        }
        "diamondSoul" => {
            Ability::VARIANTS.iter().map(|it| training_effect(Training::Save(*it), Rank::Proficient)).collect()
        }
        "halflingLucky" => vec![trait_effect(Trait::Knack(Knack::RerollOnes))],
        "reliableTalent" => vec![trait_effect(Trait::Knack(Knack::ReliableChecks))],
        "initiativeAdv" => vec![edge_effect(Target::Initiative, Edge::Advantage)],
        "weaponCriticalThreshold" if value.clamped_int(1, 20) < 20 => {
            let lowest = formula::flat(value.clamped_int(1, 20));
            vec![effect_form(number_effect(NumberOperation::AtMost, Target::CriticalRange, lowest))]
        }
        _ => Vec::new(),
    }
}
