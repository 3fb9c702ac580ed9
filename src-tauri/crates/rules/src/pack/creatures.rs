//! The bounds of a stat block's figures.

use taverna_api::{
    action::MAX_AMOUNT,
    content::{CreatureAbility, CreatureFacts, Hurt, Limit, Range},
    forge::MOST_LISTED,
    stats::Ability,
    units::Feet,
};

use crate::modifier_of;

const MOST_DICE: i16 = 100;
const LARGEST_BONUS: i32 = 99;

/// The path of each figure that is out of range, as the Forja's form names it.
pub(crate) fn out_of_range(facts: &CreatureFacts) -> Vec<String> {
    let mut found = Vec::new();
    let mut check = |holds: bool, path: String| found.extend((!holds).then_some(path));
    check((0..=LARGEST_BONUS).contains(&facts.ac), "ac".into());
    check((1..=MAX_AMOUNT).contains(&facts.hit_points), "hit_points".into());
    check(is_distance(facts.speed), "speed".into());
    check(facts.abilities.len() <= MOST_LISTED, "abilities".into());
    (0..).zip(facts.scores.0).for_each(|(at, score)| check((1..=30).contains(&score), format!("scores.{at}")));
    facts.moves.iter().for_each(|(how, feet)| check(is_distance(*feet), format!("moves.{how}")));
    facts.senses.iter().for_each(|(sense, feet)| check(is_distance(*feet), format!("senses.{sense}")));
    facts.saves.iter().for_each(|(of, bonus)| check(is_bonus(*bonus), format!("saves.{of}")));
    facts.skills.iter().for_each(|(of, bonus)| check(is_bonus(*bonus), format!("skills.{of}")));
    for (at, ability) in facts.abilities.iter().enumerate().take(MOST_LISTED) {
        check(is_sound(ability, facts), format!("abilities.{at}"));
    }
    found
}

/// Whether the hit points are the average of the hit dice, with Constitution on each.
pub(crate) fn agrees_with_its_dice(facts: &CreatureFacts) -> bool {
    facts.hit_dice.is_none_or(|dice| {
        let (count, constitution) = (i64::from(dice.count), i64::from(modifier_of(facts.scores[Ability::Con])));
        i64::from(facts.hit_points) == (count * (i64::from(dice.sides) + 1) / 2 + count * constitution).max(1)
    })
}

fn is_sound(ability: &CreatureAbility, facts: &CreatureFacts) -> bool {
    let is_amount = |it: &Hurt| it.dice.is_none_or(|it| (1..=MOST_DICE).contains(&it.count)) && is_bonus(it.plus);
    let is_shared = |id: &smol_str::SmolStr| facts.abilities.iter().any(|it| it.id == *id && it.limit.is_some());
    ability.hurts().count() <= 8
        && ability.hurts().chain(&ability.heals).all(is_amount)
        && ability.attack.is_none_or(|it| {
            let ranges = it.range.into_iter().flat_map(|Range(normal, long)| [normal, long]);
            is_bonus(it.bonus) && ranges.chain(it.reach).all(is_distance)
        })
        && ability.save.as_ref().is_none_or(|it| (1..=LARGEST_BONUS).contains(&it.dc))
        && ability.shares.as_ref().is_none_or(is_shared)
        && !matches!(ability.limit, Some(Limit::PerDay(0) | Limit::Recharge(0 | 7..)))
}

fn is_bonus(bonus: i32) -> bool {
    (-LARGEST_BONUS..=LARGEST_BONUS).contains(&bonus)
}

fn is_distance(Feet(feet): Feet) -> bool {
    (0..=MAX_AMOUNT).contains(&feet)
}
