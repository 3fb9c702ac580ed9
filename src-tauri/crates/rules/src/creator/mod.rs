//! Drafts: of a new hero, of a change to a hero's past choices, or of a hero's next level.
//!
//! A draft holds only what the player has touched, and suggestions fill in the rest. So changing the class changes the
//! suggestions, and changing it back finds every pick where it was.

mod cards;
mod edits;
mod finish;
mod gear;
mod inventing;
mod picks;
mod ready;
mod rebase;
mod resolve;
mod scores;
mod shop;
mod view;
mod wastes;
mod whims;

use std::collections::BTreeSet;

pub use ready::{ready_hero, ready_heroes};
use serde::{Deserialize, Serialize};
use taverna_api::{
    Refusal, Result,
    content::{ChoiceId, Entry, EntryRef, Pick},
    creator::{Chapter, DraftOf},
};

pub use crate::typed::{hero_name, required_name};
use crate::{
    Hero, Pack,
    choices::questions,
    derive::examine,
    hero::{HIGHEST_LEVEL, Level},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    chapter: Chapter,
    /// For suggested names, and for choosing in the player's place.
    seed: u64,
    plan: Plan,
    /// The plan before the last edit, where that can be undone.
    undo: Option<Box<Plan>>,
    /// How the stored hero was built when the draft began.
    basis: Option<Box<Hero>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Plan {
    /// Only how it is built, with the player's own picks. Those of starting gear are among them.
    hero: Hero,
    gender_chosen: bool,
    /// The choices from which the player took a pick, and which no suggestion fills.
    left_open: BTreeSet<ChoiceId>,
    /// The positions of the levels whose hit die was rolled in this draft.
    rolled: BTreeSet<usize>,
    /// The levels that gave way to another class, each with its position and whether its die was rolled in this draft.
    replaced_levels: Vec<(usize, Level, bool)>,
    /// If the last change of class was to one that the hero already had: the class that gave way, and its positions.
    merged: Option<(EntryRef, Vec<usize>)>,
    /// For a next level, the plan as it was in each other class that was tried.
    other_classes: Vec<Plan>,
    /// The level of a new hero that has no class yet.
    starting_level: Option<u8>,
    scoring: scores::Scoring,
    shop: shop::Shop,
    /// What the player put on or took off, in that order.
    worn: Vec<(EntryRef, bool)>,
}

/// A draft, open for work.
#[derive(Clone)]
pub struct Workshop<'a> {
    pack: &'a Pack,
    of: DraftOf,
    /// As stored, or blank for a new hero.
    base: Hero,
    /// The picks that `base` has in use.
    held: Vec<(ChoiceId, Vec<Pick>)>,
    /// Those of them that are against the rules already. A draft leaves them be.
    overruled: Vec<(ChoiceId, Pick)>,
    /// How many picks each of its open choices lacks. A draft leaves those waiting.
    waiting: Vec<(ChoiceId, usize)>,
    draft: Draft,
}

impl<'a> Workshop<'a> {
    pub fn open(pack: &'a Pack, of: DraftOf, hero: Option<Hero>, draft: Option<Draft>, seed: u64) -> Result<Self> {
        let basis = hero.as_ref().map(|hero| Box::new(Hero::default().built_as(hero)));
        let base = hero.unwrap_or_default();
        if matches!(of, DraftOf::NextLevel(_)) && base.level() >= HIGHEST_LEVEL {
            return Err(Refusal::HighestLevel.into());
        }
        let (mut held, mut overruled, mut waiting) = (Vec::new(), Vec::new(), Vec::new());
        examine(pack, &base, |numbers| {
            for question in questions(numbers) {
                overruled.extend(question.misfits().into_iter().map(|pick| (question.id.clone(), pick)));
                let lacking = question.count.saturating_sub(question.picks.len());
                // A next level fills the list of prepared spells.
                if lacking > 0 && (question.offered().is_some() || !matches!(of, DraftOf::NextLevel(_))) {
                    waiting.push((question.id.clone(), lacking));
                }
                held.push((question.id, question.picks));
            }
        });
        let mut workshop = Self { pack, of, base, held, overruled, waiting, draft: Draft::default() };
        let chapter = if workshop.is_levelling() { Chapter::Path } else { Chapter::Identity };
        workshop.draft = match draft {
            Some(draft) if draft.basis == basis => draft,
            Some(draft) => Draft { plan: workshop.rebased(&draft), undo: None, basis, ..draft },
            None => Draft { chapter, seed, plan: workshop.first_plan(), undo: None, basis },
        };
        Ok(workshop)
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    fn first_plan(&self) -> Plan {
        self.first_plan_in(None)
    }

    /// A next level is taken in this class, if one is given.
    fn first_plan_in(&self, class: Option<&EntryRef>) -> Plan {
        let mut plan = Plan { hero: Hero::default().built_as(&self.base), ..Plan::default() };
        if !self.is_new() {
            (plan.gender_chosen, plan.scoring) = (true, scores::Scoring::of(self.base.scores));
        }
        if self.is_levelling() {
            plan.hero.take_level(class);
        } else {
            // Preparing fewer spells than are allowed is the player's own choice.
            plan.left_open = self.base.levels.iter().map(|level| crate::hero::preparing(&level.class)).collect();
        }
        plan
    }

    fn is_new(&self) -> bool {
        self.of == DraftOf::NewHero
    }

    fn is_levelling(&self) -> bool {
        matches!(self.of, DraftOf::NextLevel(_))
    }

    fn held(&self, choice: &ChoiceId) -> &[Pick] {
        self.held.iter().find(|(id, _)| id == choice).map_or(&[], |(_, picks)| picks)
    }

    /// How many picks a choice must have.
    fn needed(&self, choice: &ChoiceId, count: usize) -> usize {
        count.saturating_sub(self.waiting.iter().find(|(id, _)| id == choice).map_or(0, |(_, lacking)| *lacking))
    }

    fn first_class(&self, plan: &Plan) -> Option<&'a Entry> {
        self.pack.get(&plan.hero.levels.first()?.class)
    }

    fn background(&self, plan: &Plan) -> Option<&'a Entry> {
        self.pack.get(plan.hero.background.as_ref()?)
    }
}
