//! What a draft would give up for nothing.

use taverna_api::{
    content::Pick,
    creator::{ChoiceView, ScoresView, Waste},
    stats::Ability,
};

use super::Workshop;
use crate::{Hero, derive::examine};

impl Workshop<'_> {
    /// Only what this draft decides counts, and not what the stored hero already has.
    pub(super) fn wastes(&self, hero: &Hero, scores: &ScoresView, choices: &[ChoiceView]) -> Vec<Waste> {
        let unspent = scores.points.filter(|(left, _)| *left > 0 && hero.scores != self.base.scores);
        let mut wastes = Vec::from_iter(unspent.map(|(left, _)| Waste::Points(left)));
        // An item that sets a score hides an increase, which is still there without the item.
        let bare = Hero::default().built_as(hero);
        let score = |hero: &Hero, ability: Ability| examine(self.pack, hero, |numbers| numbers.score(ability).total);
        for choice in choices {
            let picks = bare.picks(&choice.id);
            for (at, pick) in picks.iter().enumerate().filter(|_| picks != self.held(&choice.id)) {
                let &Pick::Increase(ability) = pick else { continue };
                let mut without = bare.clone();
                without.set_picks(&choice.id, [&picks[..at], &picks[at + 1..]].concat());
                if score(&without, ability) == score(&bare, ability) && !wastes.contains(&Waste::Increase(ability)) {
                    wastes.push(Waste::Increase(ability));
                }
            }
        }
        wastes
    }
}
