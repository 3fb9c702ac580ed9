//! Groups the rolls of one action into the pages that the overlay shows one after another.

use taverna_api::roll::{Consequence, Roll, RollPart, RollPurpose};

pub struct RollPage<'a> {
    /// The page's main roll. Damage from several sources is merged into one roll.
    pub roll: Roll,
    /// The separate rolls that were merged into `roll`, or the damage that follows a spell attack.
    pub damage_rolls: Vec<&'a Roll>,
}

pub fn pages(rolls: &[Roll]) -> Vec<RollPage<'_>> {
    let mut pages = Vec::<RollPage>::new();
    for roll in rolls {
        match pages.last_mut().filter(|_| roll.is_damage()) {
            Some(page) if page.roll.purpose == RollPurpose::SpellAttack => page.damage_rolls.push(roll),
            Some(page) if page.roll.is_damage() => {
                page.roll.parts.extend(roll.parts.iter().cloned());
                // A rider's save against a condition concerns the whole hit, unlike a save that halves its damage.
                if let Some(save @ Consequence::SaveOr { .. }) = &roll.consequence {
                    page.roll.consequence = Some(save.clone());
                }
                page.roll.total = page.roll.total.saturating_add(roll.total);
                page.damage_rolls.push(roll);
            }
            _ => pages
                .push(RollPage { roll: roll.clone(), damage_rolls: Vec::from_iter(roll.is_damage().then_some(roll)) }),
        }
    }
    for page in pages.iter_mut().filter(|page| page.roll.is_damage() && page.damage_rolls.len() == 1) {
        page.damage_rolls.clear();
    }
    pages.iter_mut().filter(|page| page.roll.is_damage() && page.damage_rolls.len() > 1).for_each(sum_like_terms);
    pages
}

/// Merges the terms that have the same source. Each dart of a Magic Missile has a row of its own, so the terms need not
/// list the darts again.
fn sum_like_terms(page: &mut RollPage) {
    if !page.damage_rolls.iter().all(|it| (it.purpose, &it.with) == (page.roll.purpose, &page.roll.with)) {
        return;
    }
    for part in std::mem::take(&mut page.roll.parts) {
        let is_alike = |it: &&mut RollPart| (&it.source, it.dice.is_empty()) == (&part.source, part.dice.is_empty());
        match page.roll.parts.iter_mut().find(is_alike) {
            Some(sum) => {
                sum.value = sum.value.saturating_add(part.value);
                sum.dice.extend(part.dice);
            }
            None => page.roll.parts.push(part),
        }
    }
}
