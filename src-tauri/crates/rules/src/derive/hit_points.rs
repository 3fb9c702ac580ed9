use taverna_api::{
    content::Target,
    figure::{CoreRule, Source},
    sheet::HitPoints,
    stats::Ability,
};

use super::{fold::Fold, numbers::Numbers};

/// The first level gives the whole hit die, and each later one its fixed value. No level gives less than 1.
pub(super) fn hit_points(numbers: &Numbers) -> HitPoints {
    let constitution = numbers.modifier(Ability::Con);
    let mut fold = Fold::default();
    let (mut from_constitution, mut shortfall) = (0_i32, 0_i32);
    for (level, taken) in (1..=u8::MAX).zip(&numbers.hero.levels) {
        let Some(entry) = numbers.pack.get(&taken.class) else { continue };
        let Some(class) = entry.class() else { continue };
        let die = i32::from(class.hit_die);
        let value = if level == 1 { die } else { die / 2 + 1 };
        fold.add(Source::HitDie { class: entry.name.clone(), level }, value);
        from_constitution = from_constitution.saturating_add(constitution);
        shortfall = shortfall.saturating_add((1 - value - constitution).max(0));
    }
    fold.add(Source::Modifier(Ability::Con), from_constitution);
    if shortfall > 0 {
        fold.add(Source::Rule(CoreRule::Minimum), shortfall);
    }
    fold.at_least(Source::Rule(CoreRule::Minimum), 0);
    let max = numbers.figure(fold, &[Target::HitPoints]);
    HitPoints { current: max.total.saturating_sub(numbers.hero.damage).max(0), max }
}
