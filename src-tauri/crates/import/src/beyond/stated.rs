//! Reads what the player typed over D&D Beyond's own figures, and computes the hit point maximum.

use taverna_api::action::MAX_AMOUNT;
use taverna_content::{
    Target, Training,
    stats::{Ability, Movement, Rank, Sense, Skill},
};
use taverna_rules::fixed_hit_die_value;

use super::{ability, by_id, listed};
use crate::{
    assemble::SourceAppFigures,
    effects::base_effect,
    imported_hero::{ImportedAcFormula, ImportedHero},
    json::JsonNode,
};

/// The skills in the order of their ids, which start at 2.
const SKILLS: [Skill; 18] = {
    use Skill::*;
    [
        Athletics,
        Acrobatics,
        SleightOfHand,
        Stealth,
        Arcana,
        History,
        Investigation,
        Nature,
        Religion,
        AnimalHandling,
        Insight,
        Medicine,
        Perception,
        Survival,
        Deception,
        Intimidation,
        Performance,
        Persuasion,
    ]
};
const RANKS: [Option<Rank>; 4] = [None, Some(Rank::Half), Some(Rank::Proficient), Some(Rank::Expert)];
const SENSES: [Sense; 4] = [Sense::Blindsight, Sense::Darkvision, Sense::Tremorsense, Sense::Truesight];
const SPEEDS: [Target; 5] = [
    Target::Speed,
    Target::Move(Movement::Burrow),
    Target::Move(Movement::Climb),
    Target::Move(Movement::Fly),
    Target::Move(Movement::Swim),
];
/// The value of `hitPointType` for a character who takes the fixed hit points at each level.
const FIXED_HIT_POINTS: i32 = 1;
const LANGUAGE_PROFICIENCY: i32 = 3;

pub fn read(character: JsonNode, imported: &mut ImportedHero) {
    listed(character.at("characterValues")).for_each(|edit| read_edit(edit, imported));
    for custom in listed(character.at("customProficiencies")) {
        match (custom.at("type").int(), by_id(&RANKS, custom.at("proficiencyLevel")).flatten()) {
            (Some(LANGUAGE_PROFICIENCY), _) => imported.languages.push(custom.at("name").one_line()),
            (_, rank) => imported.proficiencies.extend(rank.map(|rank| (custom.at("name").one_line(), rank))),
        }
    }
    let senses = listed(character.at("customSenses"))
        .filter_map(|it| Some((Target::Sense(by_id(&SENSES, it.at("senseId"))?), it)));
    let speeds = listed(character.at("customSpeeds")).filter_map(|it| Some((by_id(&SPEEDS, it.at("movementId"))?, it)));
    let mut walk = character.at("race.weightSpeeds.normal.walk").int();
    for (target, custom) in senses.chain(speeds) {
        match custom.at("distance").int() {
            Some(feet) if target == Target::Speed => walk = Some(feet),
            feet => imported.traits.extend(feet.map(|it| base_effect(target, it.clamp(0, 999)))),
        }
    }
    if imported.worn(false).is_some() {
        imported.stated.ac_formulas.clear();
    }
    imported.stated.ac_formulas.push(ImportedAcFormula::Armor);
    imported.stated.figures.extend(walk.map(|it| (Target::Speed, it.clamp(0, 999))));
    imported.stated.casting_ability =
        imported.classes.iter().find_map(|it| it.casting.or(it.subclass_casting)).map(|(_, ability)| ability);
    let hit_points = hit_points(character, imported);
    imported.stated.figures.push((Target::HitPoints, hit_points.clamp(0, MAX_AMOUNT)));
}

/// `baseHitPoints` is the sum of the dice, but it goes stale while the character takes the fixed values.
fn hit_points(character: JsonNode, imported: &ImportedHero) -> i32 {
    if let Some(typed) = character.at("overrideHitPoints").int().filter(|it| *it > 0) {
        return typed;
    }
    let sides = imported.classes.iter().flat_map(|it| vec![it.hit_die.unwrap_or(8); it.levels.into()]);
    let fixed =
        sides.enumerate().map(|(index, it)| i32::from(if index == 0 { it } else { fixed_hit_die_value(it) })).sum();
    let is_fixed = character.at("preferences.hitPointType").int() == Some(FIXED_HIT_POINTS);
    let dice = character.at("baseHitPoints").int().filter(|_| !is_fixed).unwrap_or(fixed);
    let figures = SourceAppFigures::new(imported);
    let bonus = character.at("bonusHitPoints").clamped_int(-MAX_AMOUNT, MAX_AMOUNT);
    figures.hit_points_with_effects(dice + figures.modifier(Ability::Con) * imported.level() + bonus)
}

/// The types of edit come in groups, for AC, skills and saves: an override, two bonuses, and a level of proficiency.
fn read_edit(edit: JsonNode, imported: &mut ImportedHero) {
    let (id, value) = (edit.at("valueId"), edit.at("value"));
    let skill = id.int().and_then(|it| SKILLS.get(usize::try_from(it - 2).ok()?)).copied();
    let (target, training, field) = match (edit.at("typeId").int().unwrap_or(0), skill, ability(id)) {
        (kind @ 1..=3, ..) => (Target::Ac, None, kind - 1),
        (kind @ 23..=26, Some(skill), _) => (Target::Skill(skill), Some(Training::Skill(skill)), kind - 23),
        (kind @ 38..=41, _, Some(ability)) => (Target::Save(ability), Some(Training::Save(ability)), kind - 38),
        _ => return,
    };
    let amount = value.int().map(|it| (target, it.clamp(-99, 99)));
    match (field, training.zip(by_id(&RANKS, value))) {
        (0, _) => imported.stated.figures.extend(amount),
        (1 | 2, _) => imported.stated.bonuses.extend(amount),
        (_, Some((training, rank))) => {
            imported.trainings.retain(|(it, _)| *it != training);
            imported.trainings.extend(rank.map(|rank| (training, rank)));
        }
        _ => {}
    }
}
