//! Reads the proficiencies, languages, defences, senses and speeds.

use crate::effects::{base_effect, trait_effect};
use strum::VariantArray;
use taverna_api::report::OmissionReason;
use taverna_content::{
    ArmorCategory, EntryKind, EntryRef, Target, Training, Trait, WeaponCategory,
    stats::{Ability, DamageType, Movement, Rank, Sense, Skill},
};

use super::{ActorItems, FoundryDocument, effects, read_feet};
use crate::{imported_hero::ImportedHero, json::JsonNode, reporter::Reporter};

/// Foundry's codes for the skills, in the order of [`Skill`]'s variants.
const SKILL_CODES: [&str; 18] = [
    "acr", "ani", "arc", "ath", "dec", "his", "ins", "itm", "inv", "med", "nat", "prc", "prf", "per", "rel", "slt",
    "ste", "sur",
];
const MAX_NAMES: usize = 100;

pub fn skills() -> impl Iterator<Item = (&'static str, Skill)> {
    SKILL_CODES.into_iter().zip(Skill::VARIANTS.iter().copied())
}

pub fn read(actor: FoundryDocument, items: &ActorItems, imported: &mut ImportedHero, reporter: &mut Reporter) {
    let (system, traits) = (actor.system, actor.system.at("traits"));
    for (code, skill) in skills() {
        let rank = rank(system.at("skills").at(code).inner_value());
        imported.trainings.extend(rank.map(|rank| (Training::Skill(skill), rank)));
    }
    // The skills that were chosen for a class go first, so that they are the ones that fill its choice.
    let chosen: Vec<_> = items.classes.iter().flat_map(|class| chosen_skills(*class)).collect();
    imported.trainings.sort_by_key(|(training, _)| !chosen.contains(training));
    let saves = Ability::VARIANTS.iter().filter(|it| system.at(&format!("abilities.{it}.proficient")).is_true());
    imported.trainings.extend(saves.map(|it| (Training::Save(*it), Rank::Proficient)));

    for name in ["armorProf", "weaponProf", "toolProf"].into_iter().flat_map(|list| listed_names(traits.at(list))) {
        match category_training(&name) {
            Some(training) => imported.trainings.push((training, Rank::Proficient)),
            None => imported.proficiencies.push((tool_name(&name), Rank::Proficient)),
        }
    }
    let tools = system.at("tools").entries().into_iter().filter(|(id, _)| id.len() <= 100).take(MAX_NAMES);
    imported.proficiencies.extend(tools.filter_map(|(id, it)| Some((tool_name(id), rank(it.inner_value())?))));
    // In older files, each tool item holds its own proficiency.
    let carried = items.gear.iter().filter(|it| it.kind() == "tool").take(MAX_NAMES);
    imported.proficiencies.extend(carried.filter_map(|it| Some((it.name(), rank(it.system.at("proficient"))?))));
    imported.proficiencies.retain(|(_, rank)| *rank >= Rank::Proficient);
    imported.languages = listed_names(traits.at("languages"));
    let by_features = items.features.iter().flat_map(|it| effects::added_to(*it, "traits.languages.value"));
    imported.languages.extend(by_features.take(MAX_NAMES));
    imported.masteries = listed_names(traits.at("weaponProf.mastery"));

    for list in ["dr", "di", "dv", "ci"] {
        let is_mundane = !traits.at(list).at("bypasses").string_set().is_empty();
        for name in traits.at(list).at("value").string_set().into_iter().take(MAX_NAMES) {
            match defence(list, name, is_mundane) {
                Some(defence_trait) => imported.traits.push(trait_effect(defence_trait)),
                None => reporter.left_out(name, OmissionReason::NoPlace),
            }
        }
        let typed = traits.at(list).at("custom").one_line();
        for name in typed.split(';').map(str::trim).filter(|name| !name.is_empty()).take(MAX_NAMES) {
            match defence(list, &name.to_lowercase(), false).filter(|_| list != "ci") {
                Some(defence_trait) => imported.traits.push(trait_effect(defence_trait)),
                None => reporter.left_out(name, OmissionReason::NoPlace),
            }
        }
    }
    for (target, feet) in speeds_and_senses(system.at("attributes")).into_iter().filter(|(it, _)| *it != Target::Speed)
    {
        imported.traits.push(base_effect(target, feet));
    }
}

/// `list` is Foundry's key for damage resistances (`dr`), damage immunities (`di`), damage vulnerabilities (`dv`) or
/// condition immunities (`ci`).
pub fn defence(list: &str, name: &str, is_mundane: bool) -> Option<Trait> {
    use DamageType::{Bludgeoning, Piercing, Slashing};
    Some(match (list, name.parse().ok()) {
        ("ci", _) => Trait::ImmuneTo(EntryRef::new(EntryKind::Condition, name)),
        ("dr", Some(kind @ (Bludgeoning | Piercing | Slashing))) if is_mundane => Trait::MundaneResistance(kind),
        ("dr", kind) => Trait::Resistance(kind?),
        ("di", Some(kind @ (Bludgeoning | Piercing | Slashing))) if is_mundane => Trait::MundaneImmunity(kind),
        ("di", kind) => Trait::Immunity(kind?),
        ("dv", kind) => Trait::Vulnerability(kind?),
        _ => return None,
    })
}

/// Returns the speeds and senses in an actor's attributes or in a race, in feet.
pub fn speeds_and_senses(node: JsonNode) -> Vec<(Target, i32)> {
    let (movement, senses) = (node.at("movement"), node.at("senses"));
    let speed = |name: &str| read_feet(movement.first_of(&[&format!("speeds.{name}"), name]), movement.at("units"));
    let sense =
        |it: &Sense| read_feet(senses.first_of(&[&format!("ranges.{it}"), &it.to_string()]), senses.at("units"));
    let speeds = Movement::VARIANTS.iter().map(|it| (Target::Move(*it), speed(it.into())));
    let senses = Sense::VARIANTS.iter().map(|it| (Target::Sense(*it), sense(it)));
    let distances = [(Target::Speed, speed("walk"))].into_iter().chain(speeds).chain(senses);
    distances.filter_map(|(target, feet)| Some((target, feet?.0))).filter(|(_, feet)| *feet > 0).collect()
}

pub fn chosen_skills(item: FoundryDocument) -> Vec<Training> {
    let gives_proficiency = |it: &JsonNode| it.at("configuration.mode").text() != "expertise";
    let chosen: Vec<_> = item
        .advancements("Trait")
        .into_iter()
        .filter(gives_proficiency)
        .flat_map(|it| it.at("value.chosen").string_set())
        .collect();
    let is_chosen = |code: &str| chosen.iter().any(|it| it.strip_prefix("skills:") == Some(code));
    skills().filter(|(code, _)| is_chosen(code)).map(|(_, skill)| Training::Skill(skill)).collect()
}

pub fn rank(multiplier: JsonNode) -> Option<Rank> {
    match multiplier.number()? {
        2.0.. => Some(Rank::Expert),
        1.0.. => Some(Rank::Proficient),
        0.5.. => Some(Rank::Half),
        _ => None,
    }
}

/// Returns the names that are ticked in a list, and those that the player typed in.
fn listed_names(list: JsonNode) -> Vec<String> {
    let typed = list.at("custom").one_line();
    let names = list.at("value").string_set().into_iter().chain(typed.split([';', ',']).map(str::trim));
    names.filter(|name| !name.is_empty()).take(MAX_NAMES).map(str::to_owned).collect()
}

pub fn category_training(code: &str) -> Option<Training> {
    Some(match code {
        "lgt" => Training::Armor(ArmorCategory::Light),
        "med" => Training::Armor(ArmorCategory::Medium),
        "hvy" => Training::Armor(ArmorCategory::Heavy),
        "shl" => Training::Armor(ArmorCategory::Shield),
        "sim" => Training::Weapons(WeaponCategory::Simple),
        "mar" => Training::Weapons(WeaponCategory::Martial),
        _ => return None,
    })
}

/// Returns the name for a tool's id. Only the ids that would match the wrong entry, or mean nothing to a player, are
/// replaced.
fn tool_name(id: &str) -> String {
    let name = match id {
        "herb" => "Herbalism Kit",
        "card" => "Playing Card Set",
        "chess" => "Chess Set",
        "vehicle" => "Vehicles",
        "land" => "Land Vehicles",
        "water" => "Water Vehicles",
        "art" => "Artisan's Tools",
        "music" => "Musical Instruments",
        "game" => "Gaming Sets",
        other => other,
    };
    name.to_owned()
}
