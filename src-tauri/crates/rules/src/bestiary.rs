//! Stat blocks, and rolls for a creature that is not a hero's companion.

use taverna_api::{
    Error, Result,
    action::Action,
    creature::{CreatureAbilityView, StatBlock},
    figure::Figure,
    ids::CompanionId,
    roll::Roll,
};
use taverna_content::{ChallengeRating, CreatureFacts, EntryRef, units::Feet};

use crate::{
    Hero, Pack, Roller, compendium,
    derive::{creature_abilities, sheet, with_numbers_in_form},
    play::companions::apply_to_creature,
};

/// The experience points of each challenge rating, starting from 0.
const EXPERIENCE: [u32; 34] = [
    10, 25, 50, 100, 200, 450, 700, 1_100, 1_800, 2_300, 2_900, 3_900, 5_000, 5_900, 7_200, 8_400, 10_000, 11_500,
    13_000, 15_000, 18_000, 20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000,
    135_000, 155_000,
];

pub fn entry_stat_block(pack: &Pack, creature: &EntryRef) -> Result<StatBlock> {
    hero_stat_block(pack, &Hero::from_creature(pack.ruleset(), creature)).map_err(|_| Error::EntryNotFound)
}

pub fn companion_stat_block(pack: &Pack, hero: &Hero, id: CompanionId) -> Result<StatBlock> {
    hero_stat_block(
        pack,
        &hero.companions.iter().find(|it| it.id == id).ok_or(Error::NotOnSheet)?.as_hero(hero.ruleset),
    )
}

/// Returns the stat block of the creature whose form the hero has, including what the hero retains in that form.
pub fn hero_stat_block(pack: &Pack, hero: &Hero) -> Result<StatBlock> {
    with_numbers_in_form(pack, hero, |numbers| {
        let (creature, mut sheet) = (numbers.creature_body.ok_or(Error::NotOnSheet)?, sheet(numbers));
        let facts = creature.facts;
        let ability_view = |(at, ability)| CreatureAbilityView {
            at,
            hit: creature_abilities::attack(numbers, creature, at, ability).map(|it| it.hit),
            uses: creature_abilities::uses_left(numbers, creature, ability),
            routines: crate::ability_text::routines(facts, ability),
            used_as: crate::ability_text::used_as(ability),
        };

        sheet.skills.retain(|it| facts.skills.contains_key(&it.skill));
        let mut shown = facts.clone();
        shown
            .abilities
            .iter_mut()
            .flat_map(|it| &mut it.save)
            .for_each(|save| save.dc = creature_abilities::save_dc(numbers, save));
        Ok(StatBlock {
            entry: creature.entry.named(),
            text: creature.entry.text.clone(),
            facts: shown,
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
            abilities: creature_abilities::abilities(creature).map(ability_view).collect(),
            mentioned: compendium::mentioned_entries(
                numbers.pack,
                creature.entry,
                facts.abilities.iter().map(|it| &it.text),
            ),
        })
    })
}

pub fn roll(pack: &Pack, creature: &EntryRef, action: &Action, dice: &mut dyn Roller) -> Result<Vec<Roll>> {
    pack.get(creature).and_then(|it| it.creature()).ok_or(Error::EntryNotFound)?;
    Ok(apply_to_creature(pack, &Hero::from_creature(pack.ruleset(), creature), action, dice)?.rolls)
}

pub(crate) fn experience(facts: &CreatureFacts) -> u32 {
    let is_harmless = facts.challenge.eighths() == 0 && facts.abilities.iter().all(|it| it.attack.is_none());
    ChallengeRating::all()
        .zip(EXPERIENCE)
        .find(|(it, _)| *it == facts.challenge && !is_harmless)
        .map_or(0, |(_, xp)| xp)
}

fn in_feet<T>(figures: Vec<(T, Figure)>) -> Vec<(T, Feet)> {
    figures.into_iter().map(|(kind, figure)| (kind, Feet(figure.total()))).collect()
}
