//! Drafts, which build a new hero, revise a hero's past choices, or add a hero's next level.
//!
//! A draft holds only what the player has touched, and suggestions fill in the rest. So changing the class changes the
//! suggestions, and changing it back finds every pick where it was.

mod cards;
mod edits;
mod finish;
mod gear;
mod inventing;
mod picks;
mod random_choices;
mod ready;
mod rebase;
mod resolve;
mod scores;
mod shop;
mod view;
mod wastes;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use taverna_api::{
    Refusal, Result,
    creator::{Chapter, DraftKind},
    ids::PortraitId,
};
use taverna_content::{ChoiceId, Entry, EntryRef, Pick};

use crate::{
    Hero, Pack,
    choices::hero_choices,
    derive::with_numbers,
    hero::{HIGHEST_LEVEL, Level},
};

pub(crate) use cards::playable_races;
pub use ready::{ready_hero, ready_heroes};

pub use crate::user_input::{hero_name, required_name};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// The chapter of the creator that is open.
    chapter: Chapter,
    /// The random seed for suggested names, and for the choices made in the player's place.
    seed: u64,
    plan: DraftPlan,
    /// The plan before the last edit, if that edit can be undone.
    undo: Option<Box<DraftPlan>>,
    /// How the stored hero was built when the draft began.
    basis: Option<Box<Hero>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct DraftPlan {
    /// The hero's build only, with the picks that the player made. They include the picks of starting gear.
    hero: Hero,
    gender_chosen: bool,
    /// The choices from which the player removed a pick. Suggestions do not fill them.
    left_open: BTreeSet<ChoiceId>,
    /// The positions of the levels whose hit die was rolled in this draft.
    rolled: BTreeSet<usize>,
    /// The levels that were replaced by a level in another class, each with its position and whether its die was rolled
    /// in this draft.
    replaced_levels: Vec<(usize, Level, bool)>,
    /// The replaced class and the positions of its levels, if the last change of class was to a class that the hero
    /// already had.
    merged: Option<(EntryRef, Vec<usize>)>,
    /// In a level-up draft, the plan as it was for each other class that the player tried.
    other_classes: Vec<DraftPlan>,
    /// The level of a new hero that has no class yet.
    starting_level: Option<u8>,
    scoring: scores::Scoring,
    shop: shop::Shop,
    /// The items that the player equipped (`true`) or unequipped (`false`), in that order.
    worn: Vec<(EntryRef, bool)>,
}

impl Draft {
    /// Returns the portraits that the draft shows, or that an undo would bring back.
    pub fn portraits(&self) -> Vec<PortraitId> {
        let heroes = self.undo.iter().map(|plan| &plan.hero).chain(self.basis.as_deref()).chain([&self.plan.hero]);
        heroes.filter_map(|hero| hero.persona.portrait).collect()
    }
}

/// Edits, shows and finishes a draft, using the pack and the stored hero.
#[derive(Clone)]
pub struct DraftEditor<'a> {
    pack: &'a Pack,
    kind: DraftKind,
    /// The stored hero, or a blank one if the draft is of a new hero.
    base: Hero,
    /// The picks that `base` has in use.
    base_picks: Vec<(ChoiceId, Vec<Pick>)>,
    /// The picks of `base` that already break the rules. A draft leaves them alone.
    base_invalid_picks: Vec<(ChoiceId, Pick)>,
    /// How many picks each open choice of `base` is missing. A draft does not have to fill them.
    base_missing_counts: Vec<(ChoiceId, usize)>,
    draft: Draft,
}

impl<'a> DraftEditor<'a> {
    pub fn open(pack: &'a Pack, kind: DraftKind, hero: Option<Hero>, draft: Option<Draft>, seed: u64) -> Result<Self> {
        let basis = hero.as_ref().map(|hero| Box::new(Hero::default().with_build_of(hero)));
        let base =
            hero.unwrap_or_else(|| Hero::blank(draft.as_ref().map(|it| it.plan.hero.ruleset).unwrap_or_default()));
        let pack = pack.of_hero(&base);
        if matches!(kind, DraftKind::NextLevel(_)) && base.level() >= HIGHEST_LEVEL {
            return Err(Refusal::HighestLevel.into());
        }
        let (mut base_picks, mut invalid_picks, mut missing_counts) = (Vec::new(), Vec::new(), Vec::new());
        with_numbers(pack, &base, |numbers| {
            for choice in hero_choices(numbers) {
                invalid_picks.extend(choice.invalid_picks().into_iter().map(|pick| (choice.id.clone(), pick)));
                let missing = choice.count.saturating_sub(choice.picks.len());
                // A level-up draft does fill the list of prepared spells.
                if missing > 0 && (choice.offered().is_some() || !matches!(kind, DraftKind::NextLevel(_))) {
                    missing_counts.push((choice.id.clone(), missing));
                }
                base_picks.push((choice.id, choice.picks));
            }
        });
        let mut editor = Self {
            pack,
            kind,
            base,
            base_picks,
            base_invalid_picks: invalid_picks,
            base_missing_counts: missing_counts,
            draft: Draft::default(),
        };
        let chapter = if editor.is_levelling() { Chapter::Path } else { Chapter::Identity };
        editor.draft = match draft {
            Some(draft) if draft.basis == basis => draft,
            Some(draft) => Draft { plan: editor.rebased_plan(&draft), undo: None, basis, ..draft },
            None => Draft { chapter, seed, plan: editor.initial_plan(), undo: None, basis },
        };
        Ok(editor)
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    fn initial_plan(&self) -> DraftPlan {
        self.initial_plan_with_class(None)
    }

    /// In a level-up draft, the new level is taken in `class`, if one is given.
    fn initial_plan_with_class(&self, class: Option<&EntryRef>) -> DraftPlan {
        let mut plan = DraftPlan { hero: Hero::default().with_build_of(&self.base), ..DraftPlan::default() };
        if !self.is_new() {
            (plan.gender_chosen, plan.scoring) = (true, scores::Scoring::from_stored_scores(self.base.scores));
        }
        if self.is_levelling() {
            plan.hero.add_level(class);
        } else {
            // Preparing fewer spells than are allowed is the player's own choice.
            plan.left_open =
                self.base.levels.iter().map(|level| crate::hero::prepared_spells_choice(&level.class)).collect();
        }
        plan
    }

    fn is_new(&self) -> bool {
        self.kind == DraftKind::NewHero
    }

    fn is_levelling(&self) -> bool {
        matches!(self.kind, DraftKind::NextLevel(_))
    }

    fn base_picks_for(&self, choice: &ChoiceId) -> &[Pick] {
        self.base_picks.iter().find(|(id, _)| id == choice).map_or(&[], |(_, picks)| picks)
    }

    /// Returns how many picks a choice must have for the draft to be finished.
    fn required_count(&self, choice: &ChoiceId, count: usize) -> usize {
        count.saturating_sub(
            self.base_missing_counts.iter().find(|(id, _)| id == choice).map_or(0, |(_, missing)| *missing),
        )
    }

    fn first_class(&self, plan: &DraftPlan) -> Option<&'a Entry> {
        self.pack.get(&plan.hero.levels.first()?.class)
    }

    fn background(&self, plan: &DraftPlan) -> Option<&'a Entry> {
        self.pack.get(plan.hero.background.as_ref()?)
    }
}
