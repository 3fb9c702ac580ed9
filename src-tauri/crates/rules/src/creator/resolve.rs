//! Resolves a plan into a whole hero: suggestions fill the open choices, and picks that are no longer valid are left
//! out.

use taverna_api::creator::{Chapter, ChoiceView};
use taverna_content::{ChoiceId, Pick};

use super::{DraftEditor, DraftPlan};
use crate::{
    Hero,
    choices::{HeroChoice, OptionPresenter, hero_choices},
    derive::with_numbers,
};

pub(super) struct ResolvedPlan {
    /// The hero with the suggestions, but without starting gear.
    pub hero: Hero,
    /// The same hero, with only the picks that the player made.
    pub without_suggestions: Hero,
}

impl DraftEditor<'_> {
    pub(super) fn resolve(&self, plan: &DraftPlan) -> ResolvedPlan {
        let scores = plan.scoring.scores(self.priorities(plan));
        let mut player_hero = Hero { scores, ..self.base.clone().with_build_of(&plan.hero) };
        // A pick's validity may depend on a suggestion, so it is checked on the whole hero. Each pass removes a pick,
        // so the loop ends.
        loop {
            let hero = self.with_suggestions(plan, player_hero.clone());
            let mut is_stable = true;
            for (choice, invalid_pick) in self.newly_invalid_picks(&hero) {
                let mut picks = player_hero.picks(&choice);
                if let Some(at) = picks.iter().position(|pick| *pick == invalid_pick) {
                    picks.remove(at);
                    player_hero.set_picks(&choice, picks);
                    is_stable = false;
                }
            }
            if is_stable {
                return ResolvedPlan { hero, without_suggestions: player_hero };
            }
        }
    }

    /// Returns every choice that the draft shows. A choice for which `lists_all_options` is false lists only its picks.
    pub(super) fn choices(
        &self,
        plan: &DraftPlan,
        resolved: &ResolvedPlan,
        lists_all_options: impl Fn(Chapter, bool) -> bool,
    ) -> Vec<ChoiceView> {
        let mut views: Vec<_> = with_numbers(self.pack, &resolved.hero, |numbers| {
            let (presenter, all_choices) = (OptionPresenter::new(numbers), hero_choices(numbers));
            let suggested_picks = |it: &HeroChoice| {
                it.picks.iter().skip(resolved.without_suggestions.picks(&it.id).len()).cloned().collect::<Vec<_>>()
            };
            let suggested: Vec<_> = all_choices.iter().flat_map(suggested_picks).collect();
            let view = |choice: HeroChoice| {
                let mut view =
                    choice.view(&presenter, lists_all_options(choice.chapter(), choice.grants_training()), &suggested);
                view.suggested = !suggested_picks(&choice).is_empty();
                if self.is_levelling() { self.for_this_level(plan, &choice, view) } else { Some(view) }
            };
            all_choices.into_iter().filter_map(view).collect()
        });
        if self.is_new() {
            views.extend(self.starting_gear(plan, lists_all_options(Chapter::Gear, false)).0);
        }
        views
    }

    /// A level-up draft shows only the choices that the level changes, and locks earlier picks except for one swap.
    fn for_this_level(&self, plan: &DraftPlan, choice: &HeroChoice, mut view: ChoiceView) -> Option<ChoiceView> {
        let earlier_picks = self.base_picks_for(&choice.id);
        let is_this_class = plan.hero.levels.last().is_some_and(|level| choice.root().is(&level.class));
        let Some(offered) = choice.offered() else {
            return (is_this_class || choice.picks != earlier_picks).then_some(view);
        };
        view.swaps =
            offered.choice.swaps && (is_this_class || choice.root().class().is_none()) && !earlier_picks.is_empty();
        let may_swap = view.swaps && earlier_picks.iter().all(|pick| choice.picks.contains(pick));
        for option in view.options.iter_mut().filter(|option| option.picked > 0) {
            option.earlier = earlier_picks.contains(&option.pick);
            option.kept = option.earlier && !may_swap;
        }
        (view.swaps || choice.count > earlier_picks.len() || choice.picks != earlier_picks).then_some(view)
    }

    fn with_suggestions(&self, plan: &DraftPlan, mut hero: Hero) -> Hero {
        let mut done = plan.left_open.clone();
        // Choices are filled one at a time, so that no suggestion duplicates another. A pick may bring choices of its
        // own.
        while let Some((choice, picks)) = with_numbers(self.pack, &hero, |numbers| {
            let is_open =
                |it: &HeroChoice| it.picks.len() < self.required_count(&it.id, it.count) && !done.contains(&it.id);
            let open = hero_choices(numbers).into_iter().filter(is_open);
            let next = open.min_by_key(HeroChoice::fill_order)?;
            let mut picks = [next.picks.clone(), next.suggestions()].concat();
            picks.truncate(self.required_count(&next.id, next.count));
            Some((next.id, picks))
        }) {
            hero.set_picks(&choice, picks);
            done.insert(choice);
        }
        hero
    }

    fn newly_invalid_picks(&self, hero: &Hero) -> Vec<(ChoiceId, Pick)> {
        with_numbers(self.pack, hero, |numbers| {
            let invalid_picks_of = |choice: HeroChoice| {
                choice.invalid_picks().into_iter().map(move |pick| (choice.id.clone(), pick)).collect::<Vec<_>>()
            };
            hero_choices(numbers)
                .into_iter()
                .flat_map(invalid_picks_of)
                .filter(|invalid| !self.base_invalid_picks.contains(invalid))
                .collect()
        })
    }
}
