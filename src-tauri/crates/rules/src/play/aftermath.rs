//! The consequences of the hero's new state, which are applied after any action.

use taverna_api::{
    figure::{Figure, TermRole},
    sheet::{LifeState, Sheet},
};
use taverna_content::Knack;

use super::states;
use crate::{
    Hero, Pack,
    derive::{hit_points, with_numbers, with_numbers_in_form},
};

/// Leaves at least 1 hit point to a hero who was conscious before a change of build lowered the maximum.
pub(crate) fn keep_conscious(pack: &Pack, before: &Sheet, hero: &mut Hero) {
    if before.hit_points.life == LifeState::Up {
        hero.damage = hero.damage.min(with_numbers(pack, hero, hit_points::maximum).total().saturating_sub(1)).max(0);
    }
}

pub(crate) fn apply_consequences(pack: &Pack, before: &Sheet, hero: &mut Hero, rested: bool) {
    // This repeats because ending a concentration can lower the maximum, which can drop the hero to 0 hit points, which
    // ends more states.
    for _ in 0..3 {
        let (max, no_spells, items_in_effect) = with_numbers(pack, hero, |numbers| {
            let items_in_effect: Vec<_> =
                numbers.items.iter().filter(|owned| owned.is_in_effect()).map(|owned| owned.id).collect();
            (hit_points::maximum(numbers), numbers.has_knack(Knack::NoSpells), items_in_effect)
        });
        let states_before = hero.states.len();
        hero.states.retain(|_, active| active.item.is_none_or(|item| items_in_effect.contains(&item)));
        // Halving the maximum only caps the current hit points, whereas gaining or losing a bonus to the maximum
        // changes them by the same amount.
        let own_body = before.form.as_ref().map(|form| (form.own_hit_points, &form.own_max));
        let (old_current, old_max) = own_body.unwrap_or((before.hit_points.current, &before.hit_points.max));
        if !rested && count_factors(&max) != count_factors(old_max) && hero.damage == old_max.total() - old_current {
            hero.damage = max.total() - old_current;
        }
        hero.damage = hero.damage.min(max.total()).max(0);

        let is_at_zero = hero.damage > 0 && hero.damage == max.total();
        let state = |entry| pack.get(entry).and_then(|entry| entry.state());
        let is_at_last_stage =
            hero.states.iter().any(|(entry, active)| state(entry).and_then(|it| it.stages) == Some(active.level));
        hero.life = match hero.life {
            _ if is_at_last_stage => LifeState::Dead,
            LifeState::Up if is_at_zero => LifeState::Dying { successes: 0, failures: 0 },
            LifeState::Dying { .. } | LifeState::Stable if !is_at_zero => LifeState::Up,
            life => life,
        };
        let is_out = is_at_zero || hero.life == LifeState::Dead;
        if is_out || hero.states.keys().any(|entry| state(entry).is_some_and(|it| it.holds_at_zero)) {
            let ends_at_zero = |entry: &_| pack.get(entry).and_then(|it| it.state()).is_some_and(|it| it.ends_at_zero);
            let ended =
                hero.states.extract_if(.., |entry, active| ends_at_zero(entry) || (is_out && active.form.is_some()));
            hero.cut_short.extend(ended.filter(|(_, active)| active.form.is_none()));
        }
        if hero.life != (LifeState::Dying { successes: 0, failures: 0 }) {
            hero.cut_short.clear();
        }
        // A form keeps at least 1 hit point when its maximum falls.
        if hero.form().is_some() {
            let form_max = with_numbers_in_form(pack, hero, hit_points::maximum).total();
            hero.form_mut()
                .into_iter()
                .for_each(|form| form.damage = form.damage.min(form_max.saturating_sub(1)).max(0));
        }
        if is_at_zero || no_spells || hero.life == LifeState::Dead {
            states::drop_concentration(hero);
        }
        if hero.states.len() == states_before {
            return;
        }
    }
}

fn count_factors(figure: &Figure) -> usize {
    figure.counted().filter(|term| term.role == TermRole::Factor).count()
}
