//! Hit points, hit dice and death saves.

use std::collections::BTreeMap;

use taverna_api::{
    figure::{CoreRule, Figure, Source},
    sheet::{HitDice, HitPoints},
};
use taverna_content::{Entry, Target, Training, stats::Ability};

use super::{
    fold::Fold,
    numbers::{Numbers, source},
};

pub(super) fn hit_points(numbers: &Numbers) -> HitPoints {
    let (hero, max) = (numbers.hero, maximum(numbers));
    let form = numbers.creature_body.filter(|body| !body.shares_hit_points()).and_then(|body| body.form);
    let mut totals = BTreeMap::new();
    for (_, _, sides) in levels(numbers) {
        *totals.entry(sides).or_insert(0) += 1;
    }
    let dice = totals.into_iter().rev().map(|(sides, total): (u16, i32)| HitDice {
        sides,
        total,
        left: total.saturating_sub(hero.spent_hit_dice.get(&sides).copied().unwrap_or(0)).max(0),
    });
    // A hero in a form spends the creature's hit dice.
    let form_dice = numbers.creature_body.zip(form).and_then(|(body, (_, form))| {
        let (sides, total) = body.facts.hit_dice.map(|dice| (dice.sides, i32::from(dice.count)))?;
        Some(vec![HitDice { sides, total, left: total.saturating_sub(form.spent_hit_dice).max(0) }])
    });
    let (mut death_save, mut die_bonus) = (Fold::default(), Fold::default());
    numbers.add_proficiency(&mut death_save, numbers.rank(&Training::DeathSave));
    die_bonus.add(Source::Modifier(Ability::Con), numbers.modifier(Ability::Con));
    HitPoints {
        current: max.total().saturating_sub(form.map_or(hero.damage, |(_, form)| form.damage)).max(0),
        max,
        temporary: hero.temporary,
        life: hero.life,
        death_save: numbers.figure(death_save, &[Target::DeathSave, Target::Saves]),
        dice: form_dice.unwrap_or_else(|| dice.collect()),
        die_bonus: die_bonus.finish(),
    }
}

/// Computes the hit point maximum. The first level gives the whole hit die, and each later level gives its rolled face
/// or its fixed value. No level gives less than 1.
pub(crate) fn maximum(numbers: &Numbers) -> Figure {
    if numbers.creature_body.is_some_and(|body| body.shares_hit_points()) {
        return super::with_numbers(numbers.pack, numbers.hero, maximum);
    } else if let Some(body) = numbers.creature_body {
        return numbers.figure(Fold::from_base(source(body.entry), body.facts.hit_points), &[Target::HitPoints]);
    }
    let constitution = numbers.modifier(Ability::Con);
    let mut fold = Fold::default();
    let (mut from_constitution, mut shortfall) = (0_i32, 0_i32);
    for (level, (class, face, sides)) in (1..=u8::MAX).zip(levels(numbers)) {
        let value = i32::from(if level == 1 { sides } else { face.unwrap_or(fixed_hit_die_value(sides)) });
        fold.add(Source::HitDie { class: class.name.clone(), level }, value);
        from_constitution = from_constitution.saturating_add(constitution);
        shortfall = shortfall.saturating_add((1 - value - constitution).max(0));
    }
    fold.add(Source::Modifier(Ability::Con), from_constitution);
    if shortfall > 0 {
        fold.add(Source::Rule(CoreRule::Minimum), shortfall);
    }
    fold.at_least(Source::Rule(CoreRule::Minimum), 0);
    numbers.figure(fold, &[Target::HitPoints])
}

pub fn fixed_hit_die_value(sides: u16) -> u16 {
    sides / 2 + 1
}

/// Returns each level's class, its hit die face if that was rolled or typed, and the sides of its hit die.
fn levels<'a>(numbers: &Numbers<'a>) -> impl Iterator<Item = (&'a Entry, Option<u16>, u16)> {
    numbers.hero.levels.iter().filter_map(|level| {
        let class = numbers.pack.get(&level.class)?;
        Some((class, level.face, class.class()?.hit_die))
    })
}
