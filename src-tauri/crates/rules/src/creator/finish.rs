//! Forging a draft.

use taverna_api::{
    Error, Result,
    content::Pick,
    history::{Did, Label},
    ids::HeroId,
};

use super::Workshop;
use crate::{
    Hero, Outcome,
    choices::{questions, spell_level},
    derive::{derive, examine, experience},
    hero::Swap,
    play::{advancement::level_roll, aftermath},
};

impl Workshop<'_> {
    /// The finished hero, whose id this is. For a stored hero it is one step, like an action's.
    pub fn forge(&self, id: HeroId) -> Result<Outcome> {
        let (pack, plan) = (self.pack, &self.draft.plan);
        let resolved = self.resolve(plan);
        if !self.lacks(plan, &self.choices(plan, &resolved, |_, _| false)).is_empty() {
            return Err(Error::DraftUnfinished);
        }
        let mut hero = self.outfit(plan, self.in_order(resolved.hero), id);
        if self.is_new() {
            (hero.xp, hero.former_levels) = (experience::threshold(&hero), Default::default());
        }
        self.settle(&mut hero);

        let roll = |at: &usize| {
            let level = hero.levels.get(*at)?;
            Some(level_roll(pack.get(&level.class)?, self.hit_die(&level.class)?, level.face?))
        };
        let rolls = plan.rolled.iter().filter_map(roll).collect();
        let class = hero.levels.last().and_then(|level| pack.get(&level.class));
        let label = match class.filter(|_| self.is_levelling()) {
            Some(class) => Label::did(Did::LevelUp, Some(class.titled(hero.persona.gender).name)),
            None => Label::did(Did::Revise, None),
        };
        Ok(Outcome {
            label: (hero != self.base).then_some(label),
            hero,
            rolls,
            damage: None,
            deed: None,
            offer: None,
            lent: Default::default(),
        })
    }

    /// Brings the hero's wounds and states into line with how it is now built.
    pub(super) fn settle(&self, hero: &mut Hero) {
        let before = derive(self.pack, &self.base);
        aftermath::keep_standing(self.pack, &before, hero);
        aftermath::settle(self.pack, &before, hero, self.is_new());
    }

    /// Puts each choice's picks in the order that levelling down needs, since a lower level uses only the first: an
    /// earlier pick keeps its place, and new ones fill the gaps and then follow, the lowest spells first.
    pub(super) fn in_order(&self, resolved: Hero) -> Hero {
        let (choices, prepared) = (self.base.choices.clone(), self.base.prepared.clone());
        let mut hero = Hero { choices, prepared, ..resolved.clone() };
        let mut swaps = Vec::new();
        examine(self.pack, &resolved, |numbers| {
            for question in questions(numbers) {
                let (id, held) = (&question.id, self.held(&question.id));
                let mut new = question.picks.clone();
                let stays = |pick: &Pick| new.iter().position(|it| it == pick).map(|at| new.remove(at));
                let places: Vec<_> = held.iter().map(stays).collect();
                if new.is_empty() && places.iter().all(Option::is_some) {
                    continue;
                }
                new.sort_by_key(|pick| spell_level(self.pack, pick));
                let (mut new, mut picks) = (new.into_iter(), Vec::new());
                for (gave, place) in held.iter().zip(places) {
                    let took = place.clone().or_else(|| new.next());
                    if place.is_none() {
                        swaps.push(Swap { choice: id.clone(), gave: Some(gave.clone()), took: took.clone() });
                    }
                    picks.extend(took);
                }
                for took in new {
                    // Prepared spells have no order, so a lower level cannot leave the last ones unused.
                    if question.offered().is_none() {
                        swaps.push(Swap { choice: id.clone(), gave: None, took: Some(took.clone()) });
                    }
                    picks.push(took);
                }
                // Those that wait for a higher level go on waiting.
                picks.extend(resolved.picks(id).into_iter().skip(question.picks.len()));
                hero.set_picks(id, picks);
            }
        });
        if let Some(level) = hero.levels.last_mut().filter(|_| self.is_levelling()) {
            level.swaps = swaps;
        }
        hero
    }
}
