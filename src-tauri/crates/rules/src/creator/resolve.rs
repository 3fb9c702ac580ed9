//! From a plan to a whole hero: suggestions fill what is open, and picks that no longer fit are set aside.

use taverna_api::{
    content::{ChoiceId, Pick},
    creator::{Chapter, ChoiceView},
};

use super::{Plan, Workshop};
use crate::{
    Hero,
    choices::{Faces, Question, questions},
    derive::examine,
};

pub(super) struct Resolved {
    /// Without starting gear.
    pub hero: Hero,
    /// The same, with only the player's own picks.
    pub own: Hero,
}

impl Workshop<'_> {
    pub(super) fn resolve(&self, plan: &Plan) -> Resolved {
        let scores = plan.scoring.scores(self.priorities(plan));
        let mut own = Hero { scores, ..self.base.clone().built_as(&plan.hero) };
        // Whether a pick fits may hang on a suggestion, so it is judged on the whole hero. Each pass takes a pick away.
        loop {
            let hero = self.with_suggestions(plan, own.clone());
            let mut settled = true;
            for (choice, misfit) in self.misfits(&hero) {
                let mut picks = own.picks(&choice);
                if let Some(at) = picks.iter().position(|pick| *pick == misfit) {
                    picks.remove(at);
                    own.set_picks(&choice, picks);
                    settled = false;
                }
            }
            if settled {
                return Resolved { hero, own };
            }
        }
    }

    /// Every choice that the draft shows. Those that are not `whole` list only their picks.
    pub(super) fn choices(
        &self,
        plan: &Plan,
        resolved: &Resolved,
        whole: impl Fn(Chapter, bool) -> bool,
    ) -> Vec<ChoiceView> {
        let mut views: Vec<_> = examine(self.pack, &resolved.hero, |numbers| {
            let (faces, questions) = (Faces::of(numbers), questions(numbers));
            let beyond_own =
                |it: &Question| it.picks.iter().skip(resolved.own.picks(&it.id).len()).cloned().collect::<Vec<_>>();
            let suggested: Vec<_> = questions.iter().flat_map(beyond_own).collect();
            let view = |question: Question| {
                let mut view = question.view(&faces, whole(question.chapter(), question.trains()), &suggested);
                view.suggested = !beyond_own(&question).is_empty();
                if self.is_levelling() { self.for_this_level(plan, &question, view) } else { Some(view) }
            };
            questions.into_iter().filter_map(view).collect()
        });
        if self.is_new() {
            views.extend(self.starting_gear(plan, whole(Chapter::Gear, false)).0);
        }
        views
    }

    /// A new level asks only what it changes, and leaves earlier picks alone but for one swap.
    fn for_this_level(&self, plan: &Plan, question: &Question, mut view: ChoiceView) -> Option<ChoiceView> {
        let held = self.held(&question.id);
        let is_this_class = plan.hero.levels.last().is_some_and(|level| question.root().is(&level.class));
        let Some(offered) = question.offered() else {
            return (is_this_class || question.picks != held).then_some(view);
        };
        view.swaps = offered.choice.swaps && is_this_class && !held.is_empty();
        let may_swap = view.swaps && held.iter().all(|pick| question.picks.contains(pick));
        for option in view.options.iter_mut().filter(|option| option.picked > 0) {
            option.earlier = held.contains(&option.pick);
            option.kept = option.earlier && !may_swap;
        }
        (view.swaps || question.count > held.len() || question.picks != held).then_some(view)
    }

    fn with_suggestions(&self, plan: &Plan, mut hero: Hero) -> Hero {
        let mut done = plan.left_open.clone();
        // One choice at a time, so that no suggestion doubles another. A pick may bring choices of its own.
        while let Some((choice, picks)) = examine(self.pack, &hero, |numbers| {
            let is_open = |it: &Question| it.picks.len() < self.needed(&it.id, it.count) && !done.contains(&it.id);
            let open = questions(numbers).into_iter().filter(is_open);
            let next = open.min_by_key(Question::turn)?;
            let mut picks = [next.picks.clone(), next.suggestions()].concat();
            picks.truncate(self.needed(&next.id, next.count));
            Some((next.id, picks))
        }) {
            hero.set_picks(&choice, picks);
            done.insert(choice);
        }
        hero
    }

    fn misfits(&self, hero: &Hero) -> Vec<(ChoiceId, Pick)> {
        examine(self.pack, hero, |numbers| {
            let of = |question: Question| {
                question.misfits().into_iter().map(move |pick| (question.id.clone(), pick)).collect::<Vec<_>>()
            };
            questions(numbers).into_iter().flat_map(of).filter(|misfit| !self.overruled.contains(misfit)).collect()
        })
    }
}
