//! What follows from the state that an action leaves the hero in, whichever action it was.

use taverna_api::{
    content::Knack,
    figure::{Figure, Role},
    sheet::{Life, Sheet},
};

use super::states;
use crate::{
    Hero, Pack,
    derive::{examine, hit_points},
};

pub(crate) fn settle(pack: &Pack, before: &Sheet, hero: &mut Hero, rested: bool) {
    // Ending a concentration can lower the maximum, which can drop the hero, which ends more.
    for _ in 0..3 {
        let (max, no_spells, working) = examine(pack, hero, |it| {
            let working: Vec<_> = it.items.iter().filter(|kept| kept.is_working()).map(|kept| kept.id).collect();
            (hit_points::maximum(it), it.has_knack(Knack::NoSpells), working)
        });
        let states_before = hero.states.len();
        hero.states.retain(|_, on| on.item.is_none_or(|item| working.contains(&item)));
        // A halved maximum caps the current hit points, where a bonus that comes or goes takes them with it.
        let was = &before.hit_points;
        if !rested && factors(&max) != factors(&was.max) && hero.damage == was.max.total - was.current {
            hero.damage = max.total - was.current;
        }
        hero.damage = hero.damage.min(max.total).max(0);

        let down = hero.damage > 0 && hero.damage == max.total;
        let state = |entry| pack.get(entry).and_then(|entry| entry.state());
        let last_stage = hero.states.iter().any(|(entry, on)| state(entry).and_then(|it| it.stages) == Some(on.level));
        hero.life = match hero.life {
            _ if last_stage => Life::Dead,
            Life::Up if down => Life::Dying { successes: 0, failures: 0 },
            Life::Dying { .. } | Life::Stable if !down => Life::Up,
            life => life,
        };
        if down || hero.life == Life::Dead {
            hero.states.retain(|entry, _| !pack.get(entry).and_then(|it| it.state()).is_some_and(|it| it.ends_at_zero));
        }
        if down || no_spells || hero.life == Life::Dead {
            states::drop_concentration(hero);
        }
        if hero.states.len() == states_before {
            return;
        }
    }
}

fn factors(figure: &Figure) -> usize {
    figure.counted().filter(|term| term.role == Role::Factor).count()
}
