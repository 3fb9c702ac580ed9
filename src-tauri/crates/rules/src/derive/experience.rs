//! Experience points, and the level that they reach.

use taverna_api::{action::OptionalRule, sheet::Experience};

use crate::{Hero, hero::HIGHEST_LEVEL};

/// The experience points that each level requires, starting with level 1.
const THRESHOLDS: [u32; HIGHEST_LEVEL as usize] = [
    0, 300, 900, 2_700, 6_500, 14_000, 23_000, 34_000, 48_000, 64_000, 85_000, 100_000, 120_000, 140_000, 165_000,
    195_000, 225_000, 265_000, 305_000, 355_000,
];

/// Returns the experience points that the hero's current level requires.
pub(crate) fn threshold(hero: &Hero) -> u32 {
    THRESHOLDS.iter().take(hero.levels.len()).next_back().copied().unwrap_or(0)
}

pub(super) fn experience(hero: &Hero) -> Experience {
    let (last, next) = (threshold(hero), THRESHOLDS.get(hero.levels.len()).copied());
    let at_the_top = next.is_none();
    if hero.rules.contains(&OptionalRule::Milestones) {
        return Experience { points: None, last, next: None, can_level_up: !at_the_top, at_the_top };
    }
    Experience { points: Some(hero.xp), last, next, can_level_up: next.is_some_and(|next| hero.xp >= next), at_the_top }
}
