//! Stat blocks, and rolling for a creature that is nobody's.

use taverna_api::{
    Error, Result,
    action::Action,
    content::{Challenge, CreatureFacts, EntryRef},
    creature::{AbilityStanding, StatBlock},
    figure::Figure,
    ids::CompanionId,
    roll::Roll,
    units::Feet,
};

use crate::{
    Hero, Pack, Roller, compendium,
    derive::{examine_in_play, natural, sheet},
    play::companions::act_as,
};

/// For each challenge rating, from 0.
const EXPERIENCE: [u32; 34] = [
    10, 25, 50, 100, 200, 450, 700, 1_100, 1_800, 2_300, 2_900, 3_900, 5_000, 5_900, 7_200, 8_400, 10_000, 11_500,
    13_000, 15_000, 18_000, 20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000,
    135_000, 155_000,
];

pub fn of_entry(pack: &Pack, creature: &EntryRef) -> Result<StatBlock> {
    of_hero(pack, &Hero::creature(creature)).map_err(|_| Error::EntryNotFound)
}

pub fn of_companion(pack: &Pack, hero: &Hero, id: CompanionId) -> Result<StatBlock> {
    of_hero(pack, &hero.companions.iter().find(|it| it.id == id).ok_or(Error::NotOnSheet)?.as_hero())
}

/// Of the creature that the hero is, with what the hero keeps.
pub fn of_hero(pack: &Pack, hero: &Hero) -> Result<StatBlock> {
    examine_in_play(pack, hero, |numbers| {
        let (shape, mut sheet) = (numbers.shape.ok_or(Error::NotOnSheet)?, sheet(numbers));
        let facts = shape.facts;
        let standing = |(at, ability)| AbilityStanding {
            at,
            hit: natural::attack(numbers, shape, at, ability).map(|it| it.hit),
            uses: natural::uses(numbers, shape, ability),
        };

        sheet.skills.retain(|it| facts.skills.contains_key(&it.skill));
        Ok(StatBlock {
            entry: shape.entry.named(),
            text: shape.entry.text.clone(),
            facts: facts.clone(),
            experience: experience(facts),
            armor_class: sheet.armor_class,
            hit_points: sheet.hit_points.max,
            speed: sheet.speed,
            other_speeds: in_feet(sheet.other_speeds),
            senses: in_feet(sheet.senses),
            passive_perception: sheet.passive_perception,
            scores: sheet.abilities,
            skills: sheet.skills,
            traits: sheet.traits,
            immune_to: sheet.immune_to,
            abilities: natural::abilities(shape).map(standing).collect(),
            mentioned: compendium::mentioned(pack, shape.entry, facts.abilities.iter().map(|it| &it.text)),
        })
    })
}

pub fn roll(pack: &Pack, creature: &EntryRef, action: &Action, dice: &mut dyn Roller) -> Result<Vec<Roll>> {
    pack.get(creature).and_then(|it| it.creature()).ok_or(Error::EntryNotFound)?;
    Ok(act_as(pack, &Hero::creature(creature), action, dice)?.rolls)
}

pub(crate) fn experience(facts: &CreatureFacts) -> u32 {
    let is_harmless = facts.challenge.eighths() == 0 && facts.abilities.iter().all(|it| it.attack.is_none());
    Challenge::all().zip(EXPERIENCE).find(|(it, _)| *it == facts.challenge && !is_harmless).map_or(0, |(_, xp)| xp)
}

fn in_feet<T>(figures: Vec<(T, Figure)>) -> Vec<(T, Feet)> {
    figures.into_iter().map(|(of, figure)| (of, Feet(figure.total))).collect()
}
