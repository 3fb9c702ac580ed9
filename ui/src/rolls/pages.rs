//! The rolls of one action, as the overlay shows them one after another.

use taverna_api::{
    action::Test,
    roll::{Purpose, Roll, RollPart},
};

pub struct Page<'a> {
    /// Damage from several sources is thrown together.
    pub roll: Roll,
    /// Those sources, or the damage of a spell's attack.
    pub harm: Vec<&'a Roll>,
}

pub fn pages(rolls: &[Roll]) -> Vec<Page<'_>> {
    let mut pages = Vec::<Page>::new();
    for roll in rolls {
        match pages.last_mut().filter(|_| is_damage(roll)) {
            Some(page) if page.roll.purpose == Purpose::SpellAttack => page.harm.push(roll),
            Some(page) if is_damage(&page.roll) => {
                page.roll.parts.extend(roll.parts.iter().cloned());
                page.roll.total = page.roll.total.saturating_add(roll.total);
                page.harm.push(roll);
            }
            _ => pages.push(Page { roll: roll.clone(), harm: Vec::from_iter(is_damage(roll).then_some(roll)) }),
        }
    }
    for page in pages.iter_mut().filter(|page| is_damage(&page.roll) && page.harm.len() == 1) {
        page.harm.clear();
    }
    pages.iter_mut().filter(|page| is_damage(&page.roll) && page.harm.len() > 1).for_each(sum_like_terms);
    pages
}

/// Each dart of a Magic Missile has a line of its own, so the terms need not list the darts again.
fn sum_like_terms(page: &mut Page) {
    if !page.harm.iter().all(|it| (it.purpose, &it.with) == (page.roll.purpose, &page.roll.with)) {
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

fn is_damage(roll: &Roll) -> bool {
    matches!(roll.purpose, Purpose::Harm(_) | Purpose::Test(Test::Damage { .. }))
}
