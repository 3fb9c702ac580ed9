//! The quick sheet's three figures.

use taverna_api::games::{
    NumberFault,
    quick::{Gauge, QuickFigures, QuickSheet},
};

pub fn figures(sheet: &QuickSheet) -> QuickFigures {
    let read = |typed: &String| match crate::count(typed) {
        Ok(0) => (0, Some(NumberFault::Zero)),
        Ok(count) => (count, None),
        Err(fault) => (0, Some(fault).filter(|it| *it != NumberFault::Empty)),
    };
    let [(level, of_level), (xp, of_xp), (hit_points, of_hit_points)] =
        [&sheet.level, &sheet.xp, &sheet.hit_points].map(read);
    let gauge = |now: u32, max: u32| Gauge { now: now.min(max), max };
    let life = gauge(sheet.life.unwrap_or(hit_points), level * 10);
    let mana = gauge(sheet.mana.unwrap_or(u32::MAX), level * 2 + xp);
    let (armor, faults) = (life.now + level * 2 + xp + 1, (of_level, of_xp, of_hit_points));
    QuickFigures { level, life, is_life_capped: hit_points > life.max, mana, armor, faults }
}
