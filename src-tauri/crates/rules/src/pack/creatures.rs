//! Checks that a stat block's figures are within their limits.

use taverna_api::{action::MAX_AMOUNT, forge::MAX_LIST_LENGTH};
use taverna_content::{
    AbilityLimit, CreatureAbility, CreatureFacts, FlatDamage, WeaponRange, stats::Ability, units::Feet,
};

use crate::modifier_of;

const MAX_DICE: i16 = 100;
const MAX_BONUS: i32 = 99;

/// Returns the path of each figure that is out of range, as the Forja's form names it.
pub(crate) fn out_of_range_fields(facts: &CreatureFacts) -> Vec<String> {
    let mut found = Vec::new();
    let mut check = |is_valid: bool, path: String| found.extend((!is_valid).then_some(path));
    check((0..=MAX_BONUS).contains(&facts.ac), "ac".into());
    check((1..=MAX_AMOUNT).contains(&facts.hit_points), "hit_points".into());
    check(facts.initiative.is_none_or(is_bonus), "initiative".into());
    check(is_distance(facts.speed), "speed".into());
    check(facts.abilities.len() <= MAX_LIST_LENGTH, "abilities".into());
    (0..).zip(facts.scores.0).for_each(|(at, score)| check((1..=30).contains(&score), format!("scores.{at}")));
    facts.moves.iter().for_each(|(movement, feet)| check(is_distance(*feet), format!("moves.{movement}")));
    facts.senses.iter().for_each(|(sense, feet)| check(is_distance(*feet), format!("senses.{sense}")));
    facts.saves.iter().for_each(|(ability, bonus)| check(is_bonus(*bonus), format!("saves.{ability}")));
    facts.skills.iter().for_each(|(skill, bonus)| check(is_bonus(*bonus), format!("skills.{skill}")));
    for (at, ability) in facts.abilities.iter().enumerate().take(MAX_LIST_LENGTH) {
        check(is_valid_ability(ability, facts), format!("abilities.{at}"));
    }
    found
}

/// Returns whether the hit points are the average of the hit dice, with the Constitution modifier added for each die.
pub(crate) fn hit_points_match_dice(facts: &CreatureFacts) -> bool {
    facts.hit_dice.is_none_or(|dice| {
        let (count, constitution) = (i64::from(dice.count), i64::from(modifier_of(facts.scores[Ability::Con])));
        i64::from(facts.hit_points) == (count * (i64::from(dice.sides) + 1) / 2 + count * constitution).max(1)
    })
}

fn is_valid_ability(ability: &CreatureAbility, facts: &CreatureFacts) -> bool {
    let is_amount = |it: &FlatDamage| it.dice.is_none_or(|it| (1..=MAX_DICE).contains(&it.count)) && is_bonus(it.plus);
    let is_shared = |id: &smol_str::SmolStr| facts.abilities.iter().any(|it| it.id == *id && it.limit.is_some());
    ability.all_damage().count() <= 8
        && ability.all_damage().chain(&ability.heals).all(is_amount)
        && ability.attack.is_none_or(|attack| {
            let ranges = attack.range.into_iter().flat_map(|WeaponRange(normal, long)| [normal, long]);
            is_bonus(attack.bonus) && ranges.chain(attack.reach).all(is_distance)
        })
        && ability.save.as_ref().is_none_or(|it| (1..=MAX_BONUS).contains(&it.dc))
        && ability.shares.as_ref().is_none_or(is_shared)
        && !matches!(ability.limit, Some(AbilityLimit::PerDay(0) | AbilityLimit::Recharge(0 | 7..)))
}

fn is_bonus(bonus: i32) -> bool {
    (-MAX_BONUS..=MAX_BONUS).contains(&bonus)
}

fn is_distance(Feet(feet): Feet) -> bool {
    (0..=MAX_AMOUNT).contains(&feet)
}
