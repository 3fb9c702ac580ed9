//! The consequences of the hero's new state, which are applied after any action.

use taverna_api::{
    figure::{Figure, TermRole},
    sheet::{LifeState, Sheet},
};
use taverna_content::{Knack, Moment, stats::Place};

use crate::{
    Hero, Pack,
    derive::{hit_points, numbers::Numbers, triggers, with_numbers, with_numbers_in_form},
    hero::{InstanceId, Waking},
};

/// Leaves at least 1 hit point to a hero who was conscious before a change of build lowered the maximum.
pub(crate) fn keep_conscious(pack: &Pack, before: &Sheet, hero: &mut Hero) {
    if before.hit_points.life == LifeState::Up {
        hero.damage = hero.damage.min(with_numbers(pack, hero, hit_points::maximum).total().saturating_sub(1)).max(0);
    }
}

pub(crate) fn apply_consequences(pack: &Pack, before: &Sheet, hero: &mut Hero, rested: bool) {
    let pack = pack.of_hero(hero);
    // This repeats because ending a concentration can lower the maximum, which can drop the hero to 0 hit points, which
    // ends more states.
    for _ in 0..3 {
        let (max, no_spells, is_unconscious, items_in_effect) = with_numbers(pack, hero, |numbers| {
            let items_in_effect: Vec<_> =
                numbers.items.iter().filter(|owned| owned.is_in_effect()).map(|owned| owned.id).collect();
            let is_unconscious = numbers.entries.iter().any(|(it, _)| it.state().is_some_and(|it| it.holds_at_zero));
            (hit_points::maximum(numbers), numbers.has_knack(Knack::NoSpells), is_unconscious, items_in_effect)
        });
        let states_before = hero.states.len();
        let outlasts_holding =
            |id: &InstanceId| pack.get(&id.entry).is_some_and(|it| it.grants_knack(Knack::OutlastsHolding));
        hero.states.retain(|id, active| {
            active.item.is_none_or(|item| {
                items_in_effect.contains(&item)
                    || hero.items.get(&item).is_some_and(|it| it.place != Place::Chest) && outlasts_holding(id)
            })
        });
        // Halving the maximum only caps the current hit points, whereas gaining or losing a bonus to the maximum
        // changes them by the same amount.
        let own_body = before.form.as_ref().map(|form| (form.own_hit_points, &form.own_max));
        let (old_current, old_max) = own_body.unwrap_or((before.hit_points.current, &before.hit_points.max));
        if !rested && count_factors(&max) != count_factors(old_max) && hero.damage == old_max.total() - old_current {
            hero.damage = max.total() - old_current;
        }
        hero.damage = hero.damage.min(max.total()).max(0);

        if hero.damage < max.total() {
            hero.questions.retain(|it| it.moment != Moment::WouldDrop);
        }
        let is_at_zero = hero.damage > 0 && hero.damage == max.total() && !hero.is_about_to_fall();
        let state = |entry| pack.get(entry).and_then(|entry| entry.state());
        let is_at_last_stage =
            hero.states.iter().any(|(id, active)| state(&id.entry).and_then(|it| it.stages) == Some(active.level));
        hero.life = match hero.life {
            _ if is_at_last_stage => LifeState::Dead,
            LifeState::Up if is_at_zero => LifeState::Dying { successes: 0, failures: 0 },
            LifeState::Dying { .. } | LifeState::Stable if !is_at_zero => LifeState::Up,
            life => life,
        };
        let is_out = is_at_zero || hero.life == LifeState::Dead;
        if is_out || is_unconscious {
            let ends_at_zero =
                |id: &InstanceId| pack.get(&id.entry).and_then(|it| it.state()).is_some_and(|it| it.ends_at_zero);
            hero.states.retain(|id, active| !(ends_at_zero(id) || (is_out && active.form.is_some())));
        }
        if is_out {
            hero.on_allies
                .retain(|_, it| !pack.get(&it.state).is_some_and(|it| it.grants_knack(Knack::EndsWithCaster)));
        }
        if hero.life != LifeState::Stable {
            hero.waking = Waking::default();
        }
        let has_just_died = hero.life == LifeState::Dead && before.hit_points.life != LifeState::Dead;
        if has_just_died {
            hero.items.values_mut().for_each(|item| item.attuned = false);
            hero.questions.clear();
        }
        // A form keeps at least 1 hit point when its maximum falls.
        if hero.form().is_some() {
            let form_max = with_numbers_in_form(pack, hero, hit_points::maximum).total();
            hero.form_mut()
                .into_iter()
                .for_each(|form| form.damage = form.damage.min(form_max.saturating_sub(1)).max(0));
        }
        if is_out || is_unconscious || (no_spells && hero.concentration.as_ref().is_none_or(|it| !it.anyway)) {
            hero.drop_concentration();
        }
        if hero.temporary_from.take_if(|id| hero.temporary == 0 || !hero.states.contains_key(id)).is_some() {
            hero.temporary = 0;
        }
        if hero.states.len() == states_before && !has_just_died {
            break;
        }
    }
    if !hero.questions.is_empty() {
        let askable = |numbers: &Numbers| {
            numbers.hero.questions.iter().filter(|it| triggers::asker(numbers, it).is_some()).cloned().collect()
        };
        let was_about_to_fall = hero.is_about_to_fall();
        hero.questions = with_numbers_in_form(pack, hero, askable);
        if was_about_to_fall && !hero.is_about_to_fall() {
            apply_consequences(pack, before, hero, rested);
        }
    }
}

fn count_factors(figure: &Figure) -> usize {
    figure.counted().filter(|term| term.role == TermRole::Factor).count()
}
