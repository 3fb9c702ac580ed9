//! What follows from the state that an action leaves the hero in, whichever action it was.

use taverna_api::{
    content::Knack,
    figure::{Figure, Role},
    sheet::{Life, Sheet},
};

use super::states;
use crate::{
    Hero, Pack,
    derive::{examine, examine_in_play, hit_points},
};

/// After a rebuild that lowers the maximum, a hero who was standing has at least 1 hit point.
pub(crate) fn keep_standing(pack: &Pack, before: &Sheet, hero: &mut Hero) {
    if before.hit_points.life == Life::Up {
        hero.damage = hero.damage.min(examine(pack, hero, hit_points::maximum).total.saturating_sub(1)).max(0);
    }
}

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
        let own = before.form.as_ref().map(|form| (form.own_hit_points, &form.own_max));
        let (had, of) = own.unwrap_or((before.hit_points.current, &before.hit_points.max));
        if !rested && factors(&max) != factors(of) && hero.damage == of.total - had {
            hero.damage = max.total - had;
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
        let is_out = down || hero.life == Life::Dead;
        if is_out || hero.states.keys().any(|entry| state(entry).is_some_and(|it| it.holds_at_zero)) {
            let ends = |entry: &_| pack.get(entry).and_then(|it| it.state()).is_some_and(|it| it.ends_at_zero);
            let ended = hero.states.extract_if(.., |entry, on| ends(entry) || (is_out && on.form.is_some()));
            hero.cut_short.extend(ended.filter(|(_, on)| on.form.is_none()));
        }
        if hero.life != (Life::Dying { successes: 0, failures: 0 }) {
            hero.cut_short.clear();
        }
        // A form whose maximum falls is left with its last hit point.
        if hero.form().is_some() {
            let most = examine_in_play(pack, hero, hit_points::maximum).total;
            hero.form_mut().into_iter().for_each(|form| form.damage = form.damage.min(most.saturating_sub(1)).max(0));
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
