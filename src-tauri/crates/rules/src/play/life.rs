//! Damage and healing.

use taverna_api::{Error, Result, action::MAX_AMOUNT, content::Trait, history::Label, sheet::Sheet, stats::DamageType};

use crate::Hero;

pub(super) fn amount(amount: i32) -> Result<i32> {
    if (1..=MAX_AMOUNT).contains(&amount) { Ok(amount) } else { Err(Error::AmountOutOfRange { max: MAX_AMOUNT }) }
}

/// Resistance halves first, rounding down, and vulnerability doubles what is left.
pub(super) fn damage(hero: &mut Hero, sheet: &Sheet, dealt: i32, kind: Option<DamageType>) -> Label {
    let has = |defence: fn(DamageType) -> Trait| kind.is_some_and(|kind| sheet.traits.contains(&defence(kind)));
    let mut amount = if has(Trait::Immunity) { 0 } else { dealt };
    if has(Trait::Resistance) {
        amount /= 2;
    }
    if has(Trait::Vulnerability) {
        amount *= 2;
    }
    let (before, after) = change(hero, sheet, -amount);
    Label::Damaged { amount, kind, before, after }
}

pub(super) fn heal(hero: &mut Hero, sheet: &Sheet, amount: i32) -> Label {
    let (before, after) = change(hero, sheet, amount);
    Label::Healed { before, after }
}

fn change(hero: &mut Hero, sheet: &Sheet, by: i32) -> (i32, i32) {
    let (before, max) = (sheet.hit_points.current, sheet.hit_points.max.total);
    let after = before.saturating_add(by).min(max).max(0);
    hero.damage = max.saturating_sub(after);
    (before, after)
}
