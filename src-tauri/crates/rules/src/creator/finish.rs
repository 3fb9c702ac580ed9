//! Finishes a draft, which turns it into a hero.

use taverna_api::{
    Error, Result,
    history::{Label, StepKind},
    ids::HeroId,
};
use taverna_content::Pick;

use super::DraftEditor;
use crate::{
    ActionOutcome, Hero,
    choices::{hero_choices, spell_level},
    derive::{derive, experience, with_numbers},
    hero::PickSwap,
    play::{advancement::level_roll, aftermath},
};

impl DraftEditor<'_> {
    /// Returns the finished hero, whose id is `id`. For a stored hero the result is one step in its history, as an
    /// action's is.
    pub fn finish(&self, id: HeroId) -> Result<ActionOutcome> {
        let (pack, plan) = (self.pack, &self.draft.plan);
        let resolved = self.resolve(plan);
        if !self.missing_steps(plan, &self.choices(plan, &resolved, |_, _| false)).is_empty() {
            return Err(Error::DraftUnfinished);
        }
        let mut hero = self.with_starting_gear(plan, self.with_ordered_picks(resolved.hero), id);
        if self.is_new() {
            (hero.xp, hero.former_levels) = (experience::threshold(&hero), Default::default());
        }
        self.reconcile_play_state(&mut hero);

        let roll = |at: &usize| {
            let level = hero.levels.get(*at)?;
            Some(level_roll(pack.get(&level.class)?, self.hit_die(&level.class)?, level.face?))
        };
        let rolls = plan.rolled.iter().filter_map(roll).collect();
        let class = hero.levels.last().and_then(|level| pack.get(&level.class));
        let label = match class.filter(|_| self.is_levelling()) {
            Some(class) => Label::did(StepKind::LevelUp, Some(class.titled(hero.persona.gender).name)),
            None => Label::did(StepKind::Revise, None),
        };
        Ok(ActionOutcome {
            label: (hero != self.base).then_some(label),
            hero,
            rolls,
            damage: None,
            activity: None,
            offer: None,
            ally_aid: Default::default(),
        })
    }

    /// Adjusts the hero's damage and states to its new build.
    pub(super) fn reconcile_play_state(&self, hero: &mut Hero) {
        let before = derive(self.pack, &self.base);
        aftermath::keep_conscious(self.pack, &before, hero);
        aftermath::apply_consequences(self.pack, &before, hero, self.is_new());
    }

    /// Puts each choice's picks in the order that levelling down needs, since a lower level uses only the first few. An
    /// earlier pick keeps its place. New picks fill the gaps and then go at the end, the lowest-level spells first.
    pub(super) fn with_ordered_picks(&self, resolved: Hero) -> Hero {
        let (choices, prepared) = (self.base.choices.clone(), self.base.prepared.clone());
        let mut hero = Hero { choices, prepared, ..resolved.clone() };
        let mut swaps = Vec::new();
        with_numbers(self.pack, &resolved, |numbers| {
            for choice in hero_choices(numbers) {
                let (id, earlier_picks) = (&choice.id, self.base_picks_for(&choice.id));
                let mut new_picks = choice.picks.clone();
                let take_if_kept =
                    |pick: &Pick| new_picks.iter().position(|it| it == pick).map(|at| new_picks.remove(at));
                let kept_picks: Vec<_> = earlier_picks.iter().map(take_if_kept).collect();
                if new_picks.is_empty() && kept_picks.iter().all(Option::is_some) {
                    continue;
                }
                new_picks.sort_by_key(|pick| spell_level(self.pack, pick));
                let (mut new_picks, mut picks) = (new_picks.into_iter(), Vec::new());
                for (old_pick, kept_pick) in earlier_picks.iter().zip(kept_picks) {
                    let new_pick = kept_pick.clone().or_else(|| new_picks.next());
                    if kept_pick.is_none() {
                        swaps.push(PickSwap {
                            choice: id.clone(),
                            gave: Some(old_pick.clone()),
                            took: new_pick.clone(),
                        });
                    }
                    picks.extend(new_pick);
                }
                for new_pick in new_picks {
                    // Prepared spells have no order, so a lower level cannot leave the last ones unused.
                    if choice.offered().is_none() {
                        swaps.push(PickSwap { choice: id.clone(), gave: None, took: Some(new_pick.clone()) });
                    }
                    picks.push(new_pick);
                }
                // Picks that are unused until a higher level stay at the end of the list.
                picks.extend(resolved.picks(id).into_iter().skip(choice.picks.len()));
                hero.set_picks(id, picks);
            }
        });
        if let Some(level) = hero.levels.last_mut().filter(|_| self.is_levelling()) {
            level.swaps = swaps;
        }
        hero
    }
}
