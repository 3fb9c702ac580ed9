//! Reads the proficiencies in skills and saving throws.

use crate::effects::proficiency_effect;
use taverna_content::{
    Ruleset, Training,
    stats::{Rank, Skill},
};

use super::abilities;
use crate::{
    imported_hero::{EntryInfo, ImportedHero},
    json::JsonNode,
    names,
};

/// The app identifies a skill by its index in this list.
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
/// The backgrounds, each with the skills that the app gives for it without storing them.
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

pub fn read(state: JsonNode, imported: &mut ImportedHero) {
    let is_named = |info: &EntryInfo, name: &str| names::lookup_key(&info.name) == names::lookup_key(name);
    let mut implied = Vec::new();
    if let Some(background) = &mut imported.background {
        if BACKGROUNDS_OF_2024.iter().any(|name| is_named(background, name)) {
            imported.ruleset = Ruleset::Of2024;
        }
        let given = BACKGROUNDS.iter().filter(|(name, _)| is_named(background, name)).flat_map(|(_, skills)| skills);
        implied.extend(given.copied());
        background.effects = implied.iter().copied().map(Training::Skill).map(proficiency_effect).collect();
    }
    implied.extend(imported.race.as_ref().filter(|it| is_named(&it.info, "Meio-Orc")).map(|_| Skill::Intimidation));
    for (index, skill) in SKILLS.into_iter().enumerate() {
        let is_in = |list| state.at(list).at(&index.to_string()).is_true();
        let rank = if is_in("expState") { Rank::Expert } else { Rank::Proficient };
        if is_in("expState") || is_in("profState") || implied.contains(&skill) {
            imported.trainings.push((Training::Skill(skill), rank));
        }
    }
    let saves = abilities().filter(|(code, _)| state.at("saveProfState").at(code).is_true());
    imported.trainings.extend(saves.map(|(_, ability)| (Training::Save(ability), Rank::Proficient)));
}
