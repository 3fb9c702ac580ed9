//! Assigns what an imported sheet says a hero has to the hero's open choices.

use taverna_content::{ChoiceId, ChoicePool, Entry, EntryKind, EntryRef, Pick, SpellAccess, Training, stats::Rank};

use crate::{
    Hero, Pack,
    choices::{options, spell_level},
    derive::{build::OfferedChoice, numbers::Numbers, with_numbers},
};

/// Something that an imported sheet says the hero has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Claim {
    /// The picks that would satisfy the claim. There are several if a name is shared, as when two classes each have a
    /// feature of that name.
    pub any_of: Vec<Pick>,
    /// The class that a spell belongs to. No other class may take the spell.
    pub class: Option<EntryRef>,
    /// Whether a spell is cast without a slot, which means that it is neither a known spell nor in a spellbook.
    pub slotless: bool,
}

impl From<Pick> for Claim {
    fn from(pick: Pick) -> Self {
        Self { any_of: vec![pick], ..Self::default() }
    }
}

/// Fills the open choices with as many claims as fit, the earlier claims first. Returns, for each claim, the pick of it
/// that the hero then has, whether or not it came from a choice.
pub fn assign_claims(pack: &Pack, hero: &mut Hero, claims: &[Claim]) -> Vec<Option<Pick>> {
    // A pick may bring features and choices of its own. Each round fills at least one vacancy, so the loop ends.
    while let Some(assigned) = with_numbers(pack, hero, |numbers| assign_round(numbers, claims)) {
        for (choice, pick) in assigned {
            let picks = hero.choices.entry(choice).or_default();
            if !picks.contains(&pick) {
                picks.push(pick);
            }
        }
    }
    with_numbers(pack, hero, |numbers| claims.iter().map(|claim| owned_pick(numbers, claim).cloned()).collect())
}

fn assign_round(numbers: &Numbers, claims: &[Claim]) -> Option<Vec<(ChoiceId, Pick)>> {
    let mut unassigned = Vec::<&Claim>::new();
    for claim in claims.iter().filter(|claim| owned_pick(numbers, claim).is_none()) {
        if !unassigned.contains(&claim) {
            unassigned.push(claim);
        }
    }
    let open = numbers.choices.iter().filter(|it| vacancy_count(it) > 0);
    let open: Vec<_> = open.map(|it| (it, options(numbers, it))).collect();
    // A vacancy is room for one pick, and is stored as the index of its choice in `open`.
    let vacancies: Vec<_> =
        open.iter().enumerate().flat_map(|(at, (it, _))| std::iter::repeat_n(at, vacancy_count(it))).collect();
    (0..=LAST_PHASE).find_map(|phase| {
        let offers = |claim: &&Claim| -> Vec<_> {
            let fitting = |(offered, pool): &(&OfferedChoice, Vec<Pick>)| {
                let fits = |it: &&Pick| phase_of(it) == phase && pool.contains(it) && !offered.picks.contains(it);
                claim
                    .any_of
                    .iter()
                    .find(fits)
                    .filter(|pick| choice_accepts(numbers.pack, offered, claim, pick))
                    .cloned()
            };
            open.iter().map(fitting).collect()
        };
        let offers: Vec<_> = unassigned.iter().map(offers).collect();
        let mut occupants = vec![None; vacancies.len()];
        for claim in 0..unassigned.len() {
            let fits = |claim: usize, vacancy: usize| offers[claim][vacancies[vacancy]].is_some();
            find_vacancy(claim, &fits, &mut occupants, &mut vec![false; vacancies.len()]);
        }
        let mut taken: Vec<_> =
            occupants.iter().zip(&vacancies).filter_map(|(claim, at)| Some(((*claim)?, *at))).collect();
        taken.sort_unstable();
        let pick = |(claim, at): (usize, usize)| Some((open[at].0.id.clone(), offers[claim][at].clone()?));
        (!taken.is_empty()).then(|| taken.into_iter().filter_map(pick).collect())
    })
}

/// Gives the claim a free vacancy, or else one whose occupant can move to another. This is Kuhn's matching algorithm.
fn find_vacancy(
    claim: usize,
    fits: &impl Fn(usize, usize) -> bool,
    occupants: &mut [Option<usize>],
    tried: &mut [bool],
) -> bool {
    let free = (0..occupants.len()).find(|&vacancy| occupants[vacancy].is_none() && fits(claim, vacancy));
    let vacancy = free.or_else(|| {
        (0..occupants.len()).find(|&vacancy| {
            fits(claim, vacancy)
                && !std::mem::replace(&mut tried[vacancy], true)
                && occupants[vacancy].is_some_and(|other| find_vacancy(other, fits, occupants, tried))
        })
    });
    vacancy.inspect(|&vacancy| occupants[vacancy] = Some(claim)).is_some()
}

/// Returns how many more picks a choice can take. An Ability Score Improvement has room for one feat, and
/// `fit_base_scores` picks its increases.
fn vacancy_count(offered: &OfferedChoice) -> usize {
    match offered.choice.from {
        ChoicePool::Improvement => usize::from(offered.picks.is_empty()),
        _ => offered.count.saturating_sub(offered.picks.len()),
    }
}

const LAST_PHASE: u8 = 3;

/// Returns the phase in which a pick is assigned. A pick of an earlier phase may grant for free what a later one would
/// spend a vacancy on.
fn phase_of(pick: &Pick) -> u8 {
    match pick {
        Pick::Entry(entry) if entry.kind == EntryKind::Spell => LAST_PHASE,
        Pick::Entry(entry) if entry.kind != EntryKind::Language => 0,
        Pick::Expertise(_) => 2,
        _ => 1,
    }
}

fn choice_accepts(pack: &Pack, offered: &OfferedChoice, claim: &Claim, pick: &Pick) -> bool {
    let Some(filter) = offered.choice.from.spell_filter() else { return true };
    let gives = |wanted: [SpellAccess; 2]| wanted.iter().any(|it| filter.access.contains(it));
    // These choices single out a spell that the hero has anyway, so having a spell does not show that it was picked
    // here.
    let is_from_a_class = offered.sourced.provenance.root.is_some_and(|root| root.class().is_some());
    let singles_out_a_spell = is_from_a_class && gives([SpellAccess::AtWill, SpellAccess::Prepared]);
    let takes_a_slot = gives([SpellAccess::Known, SpellAccess::Book]) && spell_level(pack, pick) != Some(0);
    source_may_give(offered.sourced.provenance.root, claim) && !singles_out_a_spell && !(claim.slotless && takes_a_slot)
}

fn source_may_give(root: Option<&Entry>, claim: &Claim) -> bool {
    claim.class.as_ref().zip(root).is_none_or(|(class, root)| root.is(class) || root.kind() != EntryKind::Class)
}

fn owned_pick<'a>(numbers: &Numbers, claim: &'a Claim) -> Option<&'a Pick> {
    let is_trained = |training: &Training| numbers.rank(training) >= Some(Rank::Proficient);
    claim.any_of.iter().find(|pick| match pick {
        Pick::Entry(spell) if spell.kind == EntryKind::Spell => numbers
            .spells
            .iter()
            .any(|it| it.spell.is(spell) && it.access != [SpellAccess::List] && source_may_give(it.root, claim)),
        Pick::Entry(entry) => numbers.has_or_knows(entry),
        Pick::Training(training @ Training::Item(item)) => {
            let weapon = numbers.pack.get(item).and_then(|it| it.item()?.weapon.as_ref());
            is_trained(training) || weapon.is_some_and(|it| is_trained(&Training::Weapons(it.category)))
        }
        Pick::Training(training) => is_trained(training),
        Pick::Expertise(training) => numbers.rank(training) == Some(Rank::Expert),
        Pick::Mastery(weapon) => numbers.masteries.contains(&weapon),
        Pick::Increase(_) | Pick::Gear(_) => false,
    })
}
