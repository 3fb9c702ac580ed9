//! Works out a hero's base ability scores from the final ones.

use strum::VariantArray;
use taverna_content::{
    ChoiceId, ChoicePool, Entry, Pick,
    stats::{Ability, Scores},
};

use crate::{
    Hero, Pack,
    derive::{numbers::Numbers, with_numbers},
};

const MIN_SCORE: i32 = 1;
const MAX_SCORE: i32 = 30;

/// Sets the base scores so that the derived ones are `wanted`, for a hero that has no gear yet.
///
/// `wanted` already includes the increases of the open choices, so those are picked, except for the choices in
/// `left_open`. An increase that is not an Ability Score Improvement goes to a `likely` ability. Returns whether any
/// increase had to be guessed.
pub fn fit_base_scores(
    pack: &Pack,
    hero: &mut Hero,
    wanted: Scores,
    likely: &[Ability],
    left_open: &[ChoiceId],
) -> bool {
    // With base scores of 0, each derived score is the sum of its increases.
    hero.scores = Scores::default();
    let mut guessed = false;
    while let Some((choice, ability, is_a_guess)) =
        with_numbers(pack, hero, |it| next_increase(it, wanted, likely, left_open))
    {
        hero.choices.entry(choice).or_default().push(Pick::Increase(ability));
        guessed |= is_a_guess;
    }
    // An increase stops at 20, so a higher score takes more than one iteration to reach.
    for _ in MIN_SCORE..=MAX_SCORE {
        let derived = with_numbers(pack, hero, derived_scores);
        let corrected = |at: usize| hero.scores.0[at].saturating_add(wanted.0[at].saturating_sub(derived.0[at]));
        let closer = Scores(std::array::from_fn(|at| corrected(at).clamp(MIN_SCORE, MAX_SCORE)));
        if std::mem::replace(&mut hero.scores, closer) == closer {
            break;
        }
    }
    guessed
}

fn derived_scores(numbers: &Numbers) -> Scores {
    Scores(std::array::from_fn(|at| numbers.score(Ability::VARIANTS[at]).total()))
}

/// Returns the next increase to pick, and whether it is a guess. A guess goes to the ability with the highest base
/// score, and a tie goes to the one that is most useful to the class.
fn next_increase(
    numbers: &Numbers,
    wanted: Scores,
    likely: &[Ability],
    left_open: &[ChoiceId],
) -> Option<(ChoiceId, Ability, bool)> {
    let increases = derived_scores(numbers);
    let mut open = numbers.choices.iter().filter(|it| it.picks.len() < it.count && !left_open.contains(&it.id));
    open.find_map(|offered| {
        let class = offered.sourced.provenance.root.and_then(Entry::class);
        let (mut options, likely) = match &offered.choice.from {
            ChoicePool::Improvement => (class.map_or(Ability::VARIANTS, |class| &class.priorities).to_vec(), &[][..]),
            ChoicePool::Increase(abilities) => (abilities.clone(), likely),
            _ => return None,
        };
        options.retain(|it| {
            offered.choice.from == ChoicePool::Improvement || !offered.picks.contains(&Pick::Increase(*it))
        });
        let rank = |it: &Ability| (likely.contains(it), wanted[*it].saturating_sub(increases[*it]));
        let ability = options.into_iter().rev().max_by_key(rank)?;
        Some((offered.id.clone(), ability, !likely.contains(&ability)))
    })
}
