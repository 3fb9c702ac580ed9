//! Base scores: from the standard array, bought, rolled or typed.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use taverna_api::{
    Error, Refusal, Result,
    content::Entry,
    creator::{Method, ScoreRow, ScoresView},
    roll::Die,
    sheet::{AbilityView, Sheet},
    stats::{Ability, Scores},
};

use super::{Plan, Workshop};
use crate::Roller;

/// It costs exactly the points that there are, so it is also where buying starts.
const STANDARD_ARRAY: [i32; 6] = [15, 14, 13, 12, 10, 8];
const POINTS: i32 = 27;
const COSTS: [(i32, i32); 8] = [(8, 0), (9, 1), (10, 2), (11, 3), (12, 4), (13, 5), (14, 7), (15, 9)];
const HIGHEST_TYPED: i32 = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Scoring {
    method: Method,
    /// As the player set them, by each method tried. Without any, the numbers are dealt as suits the class.
    set: BTreeMap<Method, Scores>,
    /// Six throws of 4d6, or none.
    throws: Vec<[u16; 4]>,
}

impl Scoring {
    /// By the first method that could have given a stored hero's scores.
    pub fn of(scores: Scores) -> Self {
        let method = match cost(scores) {
            _ if descending(scores.0) == STANDARD_ARRAY => Method::Array,
            Some(..=POINTS) => Method::PointBuy,
            _ => Method::Typed,
        };
        Self { method, set: [(method, scores)].into(), throws: Vec::new() }
    }

    pub fn scores(&self, priorities: &[Ability]) -> Scores {
        self.set.get(&self.method).copied().unwrap_or_else(|| deal(self.pool().unwrap_or(STANDARD_ARRAY), priorities))
    }

    pub fn awaits_dice(&self) -> bool {
        self.method == Method::Rolled && self.throws.is_empty()
    }

    /// Typing starts from the scores as they are.
    pub fn switch(&mut self, method: Method, priorities: &[Ability]) {
        if method == Method::Typed {
            let scores = self.scores(priorities);
            self.set.entry(method).or_insert(scores);
        }
        self.method = method;
    }

    pub fn roll(&mut self, dice: &mut dyn Roller) {
        self.method = Method::Rolled;
        self.set.remove(&Method::Rolled);
        self.throws = Ability::VARIANTS.iter().map(|_| std::array::from_fn(|_| dice.roll(6))).collect();
    }

    pub fn set(&mut self, ability: Ability, value: i32, priorities: &[Ability]) -> Result<()> {
        let mut scores = self.scores(priorities);
        match self.method {
            Method::Array | Method::Rolled => {
                let holder = scores.0.iter().position(|score| *score == value).filter(|_| !self.awaits_dice());
                scores.0.swap(holder.ok_or(Error::NotOffered)?, ability as usize);
            }
            Method::PointBuy => {
                scores[ability] = value;
                if cost(scores).ok_or(Error::NotOffered)? > POINTS {
                    return Err(Refusal::NoPoints.into());
                }
            }
            Method::Typed if (1..=HIGHEST_TYPED).contains(&value) => scores[ability] = value,
            Method::Typed => return Err(Error::AmountOutOfRange { max: HIGHEST_TYPED }),
        }
        self.set.insert(self.method, scores);
        Ok(())
    }

    pub fn suggest(&mut self, priorities: &[Ability]) {
        let suggestion = self.suggestion(priorities);
        let _old = match self.method {
            Method::Typed => self.set.insert(Method::Typed, suggestion),
            method => self.set.remove(&method),
        };
    }

    pub fn view(&self, sheet: &Sheet, priorities: &[Ability]) -> ScoresView {
        let scores = self.scores(priorities);
        let row = |view: &AbilityView| {
            let (ability, base, score) = (view.ability, scores[view.ability], view.score.total);
            let affordable = |(value, _): &&(i32, i32)| {
                let mut tried = scores;
                tried[ability] = *value;
                cost(tried).is_some_and(|cost| cost <= POINTS)
            };
            let range = match self.method {
                Method::PointBuy => (COSTS[0].0, COSTS.iter().rfind(affordable).map_or(base, |(value, _)| *value)),
                Method::Typed => (1, HIGHEST_TYPED),
                Method::Array | Method::Rolled => (base, base),
            };
            ScoreRow { ability, base, increase: score - base, score, modifier: view.modifier, range }
        };
        ScoresView {
            method: self.method,
            rows: sheet.abilities.iter().map(row).collect(),
            pool: self.pool().map_or_else(Vec::new, Vec::from),
            throws: self.throws.iter().map(|faces| (dice(*faces), total(faces))).collect(),
            points: cost(scores).filter(|_| self.method == Method::PointBuy).map(|cost| (POINTS - cost, POINTS)),
            suggested: scores == self.suggestion(priorities),
        }
    }

    fn suggestion(&self, priorities: &[Ability]) -> Scores {
        let typed = (self.method == Method::Typed).then(|| descending(self.scores(priorities).0));
        deal(typed.or(self.pool()).unwrap_or(STANDARD_ARRAY), priorities)
    }

    fn pool(&self) -> Option<[i32; 6]> {
        match self.method {
            Method::Array => Some(STANDARD_ARRAY),
            Method::Rolled => self.throws.iter().map(total).collect::<Vec<_>>().try_into().ok().map(descending),
            Method::PointBuy | Method::Typed => None,
        }
    }
}

impl<'a> Workshop<'a> {
    pub(super) fn priorities(&self, plan: &Plan) -> &'a [Ability] {
        self.first_class(plan).and_then(Entry::class).map_or(Ability::VARIANTS, |class| &class.priorities)
    }
}

/// The lowest of the four is dropped.
fn dice(faces: [u16; 4]) -> Vec<Die> {
    let lowest = (0..faces.len()).min_by_key(|at| faces[*at]);
    faces.iter().enumerate().map(|(at, &face)| Die { sides: 6, face, kept: Some(at) != lowest }).collect()
}

fn total(faces: &[u16; 4]) -> i32 {
    dice(*faces).iter().filter(|die| die.kept).map(|die| i32::from(die.face)).sum()
}

fn deal(numbers: [i32; 6], priorities: &[Ability]) -> Scores {
    let mut scores = Scores::default();
    priorities.iter().zip(numbers).for_each(|(&ability, value)| scores[ability] = value);
    scores
}

fn descending(mut numbers: [i32; 6]) -> [i32; 6] {
    numbers.sort_by_key(|number| Reverse(*number));
    numbers
}

/// None where a score cannot be bought.
fn cost(scores: Scores) -> Option<i32> {
    scores.0.iter().map(|score| COSTS.iter().find(|(value, _)| value == score).map(|(_, cost)| cost)).sum()
}
