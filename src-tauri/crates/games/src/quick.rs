//! Computes the quick sheet's life, mana and armor.

use taverna_api::games::{
    NumberError,
    quick::{QuickFigures, QuickGauge, QuickSheet},
};

pub fn figures(sheet: &QuickSheet) -> QuickFigures {
    let parse = |typed: &String| match crate::parse_count(typed) {
        Ok(0) => (0, Some(NumberError::Zero)),
        Ok(count) => (count, None),
        Err(error) => (0, Some(error).filter(|it| *it != NumberError::Empty)),
    };
    let [(level, level_error), (xp, xp_error), (hit_points, hit_points_error)] =
        [&sheet.level, &sheet.xp, &sheet.hit_points].map(parse);
    let gauge = |now: u32, max: u32| QuickGauge { now: now.min(max), max };
    let life = gauge(sheet.life.unwrap_or(hit_points), level * 10);
    let mana = gauge(sheet.mana.unwrap_or(u32::MAX), level * 2 + xp);
    let (armor, errors) = (life.now + level * 2 + xp + 1, (level_error, xp_error, hit_points_error));
    QuickFigures { level, life, is_life_capped: hit_points > life.max, mana, armor, faults: errors }
}
