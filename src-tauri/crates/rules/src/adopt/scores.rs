//! From final scores back to base ones.

use strum::VariantArray;
use taverna_api::{
    content::{ChoiceId, Entry, Pick, Pool},
    stats::{Ability, Scores},
};

use crate::{
    Hero, Pack,
    derive::{examine, numbers::Numbers},
};

const LOWEST: i32 = 1;
const HIGHEST: i32 = 30;

/// Sets the base scores so that the derived ones are `wanted`, for a hero that has no gear yet.
///
/// Open increases are in those scores already, so they are picked, unless they are `left_open`. One that is no
/// improvement goes to a `likely` score. Answers whether any had to be guessed.
pub fn reach_scores(pack: &Pack, hero: &mut Hero, wanted: Scores, likely: &[Ability], left_open: &[ChoiceId]) -> bool {
    // From nothing, a score is the sum of its increases.
    hero.scores = Scores::default();
    let mut guessed = false;
    while let Some((choice, ability, is_a_guess)) = examine(pack, hero, |it| next(it, wanted, likely, left_open)) {
        hero.choices.entry(choice).or_default().push(Pick::Increase(ability));
        guessed |= is_a_guess;
    }
    // An increase stops at 20, so a higher score takes more than one step.
    for _ in LOWEST..=HIGHEST {
        let derived = examine(pack, hero, totals);
        let step = |at: usize| hero.scores.0[at].saturating_add(wanted.0[at].saturating_sub(derived.0[at]));
        let closer = Scores(std::array::from_fn(|at| step(at).clamp(LOWEST, HIGHEST)));
        if std::mem::replace(&mut hero.scores, closer) == closer {
            break;
        }
    }
    guessed
}

fn totals(numbers: &Numbers) -> Scores {
    Scores(std::array::from_fn(|at| numbers.score(Ability::VARIANTS[at]).total))
}

/// A guess goes to the score with the highest base, and among equals to the class's most useful.
fn next(
    numbers: &Numbers,
    wanted: Scores,
    likely: &[Ability],
    left_open: &[ChoiceId],
) -> Option<(ChoiceId, Ability, bool)> {
    let increases = totals(numbers);
    let mut open = numbers.choices.iter().filter(|it| it.picks.len() < it.count && !left_open.contains(&it.id));
    open.find_map(|offered| {
        let class = offered.held.via.root.and_then(Entry::class);
        let (mut options, likely) = match &offered.choice.from {
            Pool::Improvement => (class.map_or(Ability::VARIANTS, |class| &class.priorities).to_vec(), &[][..]),
            Pool::Increase(abilities) => (abilities.clone(), likely),
            _ => return None,
        };
        options.retain(|it| offered.choice.from == Pool::Improvement || !offered.picks.contains(&Pick::Increase(*it)));
        let rank = |it: &Ability| (likely.contains(it), wanted[*it].saturating_sub(increases[*it]));
        let ability = options.into_iter().rev().max_by_key(rank)?;
        Some((offered.id.clone(), ability, !likely.contains(&ability)))
    })
}
