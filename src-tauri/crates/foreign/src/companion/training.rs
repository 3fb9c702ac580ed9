//! Proficiency in skills and saving throws.

use taverna_api::{
    content::Training,
    stats::{Rank, Skill},
};

use super::abilities;
use crate::{
    dossier::{Dossier, Thing, trains},
    json::Node,
    names,
    notes::Notes,
};

/// The app keys a skill by its position here.
const SKILLS: [Skill; 18] = {
    use Skill::*;
    [
        Acrobatics,
        AnimalHandling,
        Arcana,
        Athletics,
        Deception,
        Stealth,
        History,
        Intimidation,
        Insight,
        Investigation,
        Medicine,
        Nature,
        Perception,
        Performance,
        Persuasion,
        SleightOfHand,
        Religion,
        Survival,
    ]
};
/// With the skills that each gives without their being stored.
const BACKGROUNDS: [(&str, [Skill; 2]); 13] = {
    use Skill::*;
    [
        ("Acólito", [Insight, Religion]),
        ("Artesão de Guilda", [Insight, Persuasion]),
        ("Artista", [Acrobatics, Performance]),
        ("Charlatão", [Deception, SleightOfHand]),
        ("Criminoso", [Deception, Stealth]),
        ("Eremita", [Medicine, Religion]),
        ("Forasteiro", [Athletics, Survival]),
        ("Herói do Povo", [AnimalHandling, Survival]),
        ("Marinheiro", [Athletics, Perception]),
        ("Nobre", [History, Persuasion]),
        ("Órfão", [Stealth, SleightOfHand]),
        ("Sábio", [Arcana, History]),
        ("Soldado", [Athletics, Intimidation]),
    ]
};
const BACKGROUNDS_OF_2024: [&str; 7] = ["Artesão", "Escriba", "Fazendeiro", "Guarda", "Guia", "Mercador", "Viajante"];

pub fn read(state: Node, dossier: &mut Dossier, notes: &mut Notes) {
    let is = |thing: &Thing, name: &str| names::key(&thing.name) == names::key(name);
    let mut implied = Vec::new();
    if let Some(background) = &mut dossier.background {
        notes.report.rules_2024 |= BACKGROUNDS_OF_2024.iter().any(|name| is(background, name));
        let given = BACKGROUNDS.iter().filter(|(name, _)| is(background, name)).flat_map(|(_, skills)| skills);
        implied.extend(given.copied());
        background.boons = implied.iter().copied().map(Training::Skill).map(trains).collect();
    }
    implied.extend(dossier.race.as_ref().filter(|it| is(&it.thing, "Meio-Orc")).map(|_| Skill::Intimidation));
    for (at, skill) in SKILLS.into_iter().enumerate() {
        let is_in = |list| state.at(list).at(&at.to_string()).flag();
        let rank = if is_in("expState") { Rank::Expert } else { Rank::Proficient };
        if is_in("expState") || is_in("profState") || implied.contains(&skill) {
            dossier.trainings.push((Training::Skill(skill), rank));
        }
    }
    let saves = abilities().filter(|(code, _)| state.at("saveProfState").at(code).flag());
    dossier.trainings.extend(saves.map(|(_, ability)| (Training::Save(ability), Rank::Proficient)));
}
