//! Proficiencies, languages, defences, senses and speeds.

use strum::VariantArray;
use taverna_api::{
    content::{ArmorCategory, EntryKind, EntryRef, Target, Training, Trait, WeaponCategory},
    forge::{Gift, How},
    report::Omission,
    stats::{Ability, DamageType, Movement, Rank, Sense, Skill},
};

use super::{Document, Items, feet};
use crate::{
    dossier::{Dossier, number},
    formula,
    json::Node,
    notes::Notes,
};

/// In the order of [`Skill`].
const SKILLS: [&str; 18] = [
    "acr", "ani", "arc", "ath", "dec", "his", "ins", "itm", "inv", "med", "nat", "prc", "prf", "per", "rel", "slt",
    "ste", "sur",
];
const MOST_NAMES: usize = 100;

pub fn skills() -> impl Iterator<Item = (&'static str, Skill)> {
    SKILLS.into_iter().zip(Skill::VARIANTS.iter().copied())
}

pub fn read(actor: Document, items: &Items, dossier: &mut Dossier, notes: &mut Notes) {
    let (system, traits) = (actor.system, actor.system.at("traits"));
    for (code, skill) in skills() {
        let rank = rank(system.at("skills").at(code).bare());
        dossier.trainings.extend(rank.map(|rank| (Training::Skill(skill), rank)));
    }
    // The skills that a class chose have the first claim to its choice.
    let chosen: Vec<_> = items.classes.iter().flat_map(|class| chosen_skills(*class)).collect();
    dossier.trainings.sort_by_key(|(training, _)| !chosen.contains(training));
    let saves = Ability::VARIANTS.iter().filter(|it| system.at(&format!("abilities.{it}.proficient")).flag());
    dossier.trainings.extend(saves.map(|it| (Training::Save(*it), Rank::Proficient)));

    for name in ["armorProf", "weaponProf", "toolProf"].into_iter().flat_map(|list| names(traits.at(list))) {
        match category(&name) {
            Some(training) => dossier.trainings.push((training, Rank::Proficient)),
            None => dossier.proficiencies.push((tool(&name), Rank::Proficient)),
        }
    }
    let tools = system.at("tools").entries().into_iter().filter(|(id, _)| id.len() <= 100).take(MOST_NAMES);
    dossier.proficiencies.extend(tools.filter_map(|(id, it)| Some((tool(id), rank(it.bare())?))));
    // In the older layout a tool carries its own proficiency.
    let carried = items.gear.iter().filter(|it| it.kind() == "tool").take(MOST_NAMES);
    dossier.proficiencies.extend(carried.filter_map(|it| Some((it.name(), rank(it.system.at("proficient"))?))));
    dossier.proficiencies.retain(|(_, rank)| *rank >= Rank::Proficient);
    dossier.languages = names(traits.at("languages"));

    for list in ["dr", "di", "dv", "ci"] {
        let is_mundane = !traits.at(list).at("bypasses").set().is_empty();
        for name in traits.at(list).at("value").set().into_iter().take(MOST_NAMES) {
            match defence(list, name, is_mundane) {
                Some(held) => dossier.traits.push(Gift::Trait(held)),
                None => notes.left_out(name, Omission::NoPlace),
            }
        }
        let typed = traits.at(list).at("custom").line();
        for name in typed.split(';').map(str::trim).filter(|name| !name.is_empty()).take(MOST_NAMES) {
            match defence(list, &name.to_lowercase(), false).filter(|_| list != "ci") {
                Some(held) => dossier.traits.push(Gift::Trait(held)),
                None => notes.left_out(name, Omission::NoPlace),
            }
        }
    }
    for (target, feet) in ranges(system.at("attributes")).into_iter().filter(|(it, _)| *it != Target::Speed) {
        dossier.traits.push(number(How::Base, target, formula::flat(feet)));
    }
}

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

/// The speeds and the senses of an actor's attributes, or of a race, in feet.
pub fn ranges(of: Node) -> Vec<(Target, i32)> {
    let (movement, senses) = (of.at("movement"), of.at("senses"));
    let speed = |name: &str| feet(movement.at(name), movement.at("units"));
    let sense = |it: &Sense| feet(senses.first(&[&format!("ranges.{it}"), &it.to_string()]), senses.at("units"));
    let speeds = Movement::VARIANTS.iter().map(|it| (Target::Move(*it), speed(it.into())));
    let senses = Sense::VARIANTS.iter().map(|it| (Target::Sense(*it), sense(it)));
    let all = [(Target::Speed, speed("walk"))].into_iter().chain(speeds).chain(senses);
    all.filter_map(|(target, feet)| Some((target, feet?.0))).filter(|(_, feet)| *feet > 0).collect()
}

pub fn chosen_skills(item: Document) -> Vec<Training> {
    let trains = |it: &Node| it.at("configuration.mode").text() != "expertise";
    let chosen: Vec<_> =
        item.advancements("Trait").into_iter().filter(trains).flat_map(|it| it.at("value.chosen").set()).collect();
    let is_chosen = |code: &str| chosen.iter().any(|it| it.strip_prefix("skills:") == Some(code));
    skills().filter(|(code, _)| is_chosen(code)).map(|(_, skill)| Training::Skill(skill)).collect()
}

fn rank(multiplier: Node) -> Option<Rank> {
    match multiplier.number()? {
        2.0.. => Some(Rank::Expert),
        1.0.. => Some(Rank::Proficient),
        0.5.. => Some(Rank::Half),
        _ => None,
    }
}

/// Those ticked, and those typed in.
fn names(list: Node) -> Vec<String> {
    let typed = list.at("custom").line();
    let all = list.at("value").set().into_iter().chain(typed.split([';', ',']).map(str::trim));
    all.filter(|name| !name.is_empty()).take(MOST_NAMES).map(str::to_owned).collect()
}

fn category(code: &str) -> Option<Training> {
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

/// The ids that would mean something else as a name, or nothing to a reader.
fn tool(id: &str) -> String {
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
