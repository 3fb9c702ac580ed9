//! Base ability scores, which come from the standard array, point buy, dice or typing.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use taverna_api::{
    Error, Refusal, Result,
    creator::{ScoreMethod, ScoreRow, ScoresView},
    roll::Die,
    sheet::{AbilityView, Sheet},
};
use taverna_content::{
    Entry,
    stats::{Ability, Scores},
};

use super::{DraftEditor, DraftPlan};
use crate::Roller;

/// The array costs exactly the points available, so it is also the starting point for point buy.
const STANDARD_ARRAY: [i32; 6] = [15, 14, 13, 12, 10, 8];
const POINTS: i32 = 27;
const COSTS: [(i32, i32); 8] = [(8, 0), (9, 1), (10, 2), (11, 3), (12, 4), (13, 5), (14, 7), (15, 9)];
const MAX_TYPED_SCORE: i32 = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Scoring {
    method: ScoreMethod,
    /// The scores as the player set them, for each method tried. If a method has none, its numbers are assigned by the
    /// class's priorities.
    set: BTreeMap<ScoreMethod, Scores>,
    /// The six rolls of 4d6. The list is empty until they are rolled.
    throws: Vec<[u16; 4]>,
}

impl Scoring {
    /// Chooses the first method that could have given a stored hero's scores.
    pub fn from_stored_scores(scores: Scores) -> Self {
        let method = match cost(scores) {
            _ if descending(scores.0) == STANDARD_ARRAY => ScoreMethod::Array,
            Some(..=POINTS) => ScoreMethod::PointBuy,
            _ => ScoreMethod::Typed,
        };
        Self { method, set: [(method, scores)].into(), throws: Vec::new() }
    }

    pub fn scores(&self, priorities: &[Ability]) -> Scores {
        self.set
            .get(&self.method)
            .copied()
            .unwrap_or_else(|| assign_by_priority(self.pool().unwrap_or(STANDARD_ARRAY), priorities))
    }

    pub fn awaits_dice(&self) -> bool {
        self.method == ScoreMethod::Rolled && self.throws.is_empty()
    }

    /// Changes the method. Typed scores start from the current scores.
    pub fn set_method(&mut self, method: ScoreMethod, priorities: &[Ability]) {
        if method == ScoreMethod::Typed {
            let scores = self.scores(priorities);
            self.set.entry(method).or_insert(scores);
        }
        self.method = method;
    }

    pub fn roll(&mut self, dice: &mut dyn Roller) {
        self.method = ScoreMethod::Rolled;
        self.set.remove(&ScoreMethod::Rolled);
        self.throws = Ability::VARIANTS.iter().map(|_| std::array::from_fn(|_| dice.roll(6))).collect();
    }

    pub fn set(&mut self, ability: Ability, value: i32, priorities: &[Ability]) -> Result<()> {
        let mut scores = self.scores(priorities);
        match self.method {
            ScoreMethod::Array | ScoreMethod::Rolled => {
                let holder = scores.0.iter().position(|score| *score == value).filter(|_| !self.awaits_dice());
                scores.0.swap(holder.ok_or(Error::NotOffered)?, ability as usize);
            }
            ScoreMethod::PointBuy => {
                scores[ability] = value;
                if cost(scores).ok_or(Error::NotOffered)? > POINTS {
                    return Err(Refusal::NoPoints.into());
                }
            }
            ScoreMethod::Typed if (1..=MAX_TYPED_SCORE).contains(&value) => scores[ability] = value,
            ScoreMethod::Typed => return Err(Error::AmountOutOfRange { max: MAX_TYPED_SCORE }),
        }
        self.set.insert(self.method, scores);
        Ok(())
    }

    pub fn suggest(&mut self, priorities: &[Ability]) {
        let suggestion = self.suggestion(priorities);
        let _old = match self.method {
            ScoreMethod::Typed => self.set.insert(ScoreMethod::Typed, suggestion),
            method => self.set.remove(&method),
        };
    }

    pub fn view(&self, sheet: &Sheet, priorities: &[Ability]) -> ScoresView {
        let scores = self.scores(priorities);
        let row = |view: &AbilityView| {
            let (ability, base, score) = (view.ability, scores[view.ability], view.score.total());
            let affordable = |(value, _): &&(i32, i32)| {
                let mut tried = scores;
                tried[ability] = *value;
                cost(tried).is_some_and(|cost| cost <= POINTS)
            };
            let range = match self.method {
                ScoreMethod::PointBuy => (COSTS[0].0, COSTS.iter().rfind(affordable).map_or(base, |(value, _)| *value)),
                ScoreMethod::Typed => (1, MAX_TYPED_SCORE),
                ScoreMethod::Array | ScoreMethod::Rolled => (base, base),
            };
            ScoreRow { ability, base, increase: score - base, score, modifier: view.modifier, range }
        };
        ScoresView {
            method: self.method,
            rows: sheet.abilities.iter().map(row).collect(),
            pool: self.pool().map_or_else(Vec::new, Vec::from),
            throws: self.throws.iter().map(|faces| (drop_lowest(*faces), total(faces))).collect(),
            points: cost(scores).filter(|_| self.method == ScoreMethod::PointBuy).map(|cost| (POINTS - cost, POINTS)),
            suggested: scores == self.suggestion(priorities),
        }
    }

    fn suggestion(&self, priorities: &[Ability]) -> Scores {
        let typed = (self.method == ScoreMethod::Typed).then(|| descending(self.scores(priorities).0));
        assign_by_priority(typed.or(self.pool()).unwrap_or(STANDARD_ARRAY), priorities)
    }

    fn pool(&self) -> Option<[i32; 6]> {
        match self.method {
            ScoreMethod::Array => Some(STANDARD_ARRAY),
            ScoreMethod::Rolled => self.throws.iter().map(total).collect::<Vec<_>>().try_into().ok().map(descending),
            ScoreMethod::PointBuy | ScoreMethod::Typed => None,
        }
    }
}

impl<'a> DraftEditor<'a> {
    pub(super) fn priorities(&self, plan: &DraftPlan) -> &'a [Ability] {
        self.first_class(plan).and_then(Entry::class).map_or(Ability::VARIANTS, |class| &class.priorities)
    }
}

/// Returns the four dice, with the lowest marked as dropped.
fn drop_lowest(faces: [u16; 4]) -> Vec<Die> {
    let lowest = (0..faces.len()).min_by_key(|at| faces[*at]);
    faces.iter().enumerate().map(|(at, &face)| Die { sides: 6, face, kept: Some(at) != lowest }).collect()
}

fn total(faces: &[u16; 4]) -> i32 {
    drop_lowest(*faces).iter().filter(|die| die.kept).map(|die| i32::from(die.face)).sum()
}

fn assign_by_priority(numbers: [i32; 6], priorities: &[Ability]) -> Scores {
    let mut scores = Scores::default();
    priorities.iter().zip(numbers).for_each(|(&ability, value)| scores[ability] = value);
    scores
}

fn descending(mut numbers: [i32; 6]) -> [i32; 6] {
    numbers.sort_by_key(|number| Reverse(*number));
    numbers
}

/// Returns the point-buy cost, or `None` if a score cannot be bought.
fn cost(scores: Scores) -> Option<i32> {
    scores.0.iter().map(|score| COSTS.iter().find(|(value, _)| value == score).map(|(_, cost)| cost)).sum()
}
