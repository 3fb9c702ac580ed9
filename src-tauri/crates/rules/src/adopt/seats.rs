//! Fitting what a hero is said to have into its open choices.

use taverna_api::{
    content::{Access, ChoiceId, Entry, EntryKind, EntryRef, Pick, Pool, Training},
    stats::Rank,
};

use crate::{
    Hero, Pack,
    choices::{options, spell_level},
    derive::{build::Offered, examine, numbers::Numbers},
};

/// Something that a hero is said to have.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Claim {
    /// Several where a name is shared, as two classes each have a feature of one name.
    pub any_of: Vec<Pick>,
    /// For a spell: no other class may take it.
    pub class: Option<EntryRef>,
    /// For a spell: it is cast without a slot, so it is none of those known or in a book.
    pub slotless: bool,
}

impl From<Pick> for Claim {
    fn from(pick: Pick) -> Self {
        Self { any_of: vec![pick], ..Self::default() }
    }
}

/// Fills open choices with as many claims as fit, the earlier ones first. Answers, for each claim, what the hero then
/// has of it, whether by a choice or not.
pub fn seat(pack: &Pack, hero: &mut Hero, claims: &[Claim]) -> Vec<Option<Pick>> {
    // A pick may bring features and choices of its own. Each round fills a seat, so the rounds end.
    while let Some(seated) = examine(pack, hero, |numbers| round(numbers, claims)) {
        for (choice, pick) in seated {
            let picks = hero.choices.entry(choice).or_default();
            if !picks.contains(&pick) {
                picks.push(pick);
            }
        }
    }
    examine(pack, hero, |numbers| claims.iter().map(|claim| held(numbers, claim).cloned()).collect())
}

fn round(numbers: &Numbers, claims: &[Claim]) -> Option<Vec<(ChoiceId, Pick)>> {
    let mut waiting = Vec::<&Claim>::new();
    for claim in claims.iter().filter(|claim| held(numbers, claim).is_none()) {
        if !waiting.contains(&claim) {
            waiting.push(claim);
        }
    }
    let open = numbers.choices.iter().filter(|it| room(it) > 0);
    let open: Vec<_> = open.map(|it| (it, options(numbers, it))).collect();
    // Each seat is the position of its choice.
    let seats: Vec<_> = open.iter().enumerate().flat_map(|(at, (it, _))| std::iter::repeat_n(at, room(it))).collect();
    (0..=LAST_TURN).find_map(|now| {
        let offers = |claim: &&Claim| -> Vec<_> {
            let fitting = |(offered, pool): &(&Offered, Vec<Pick>)| {
                let fits = |it: &&Pick| turn(it) == now && pool.contains(it) && !offered.picks.contains(it);
                claim.any_of.iter().find(fits).filter(|pick| suits(numbers.pack, offered, claim, pick)).cloned()
            };
            open.iter().map(fitting).collect()
        };
        let offers: Vec<_> = waiting.iter().map(offers).collect();
        let mut sitters = vec![None; seats.len()];
        for claim in 0..waiting.len() {
            let fits = |claim: usize, seat: usize| offers[claim][seats[seat]].is_some();
            find_seat(claim, &fits, &mut sitters, &mut vec![false; seats.len()]);
        }
        let mut taken: Vec<_> = sitters.iter().zip(&seats).filter_map(|(claim, at)| Some(((*claim)?, *at))).collect();
        taken.sort_unstable();
        let pick = |(claim, at): (usize, usize)| Some((open[at].0.id.clone(), offers[claim][at].clone()?));
        (!taken.is_empty()).then(|| taken.into_iter().filter_map(pick).collect())
    })
}

/// Takes a free seat, or else one whose sitter can move to another: Kuhn's matching.
fn find_seat(
    claim: usize,
    fits: &impl Fn(usize, usize) -> bool,
    sitters: &mut [Option<usize>],
    tried: &mut [bool],
) -> bool {
    let free = (0..sitters.len()).find(|&seat| sitters[seat].is_none() && fits(claim, seat));
    let seat = free.or_else(|| {
        (0..sitters.len()).find(|&seat| {
            fits(claim, seat)
                && !std::mem::replace(&mut tried[seat], true)
                && sitters[seat].is_some_and(|other| find_seat(other, fits, sitters, tried))
        })
    });
    seat.inspect(|&seat| sitters[seat] = Some(claim)).is_some()
}

/// An improvement has room for one feat. Its increases are settled with the scores.
fn room(offered: &Offered) -> usize {
    match offered.choice.from {
        Pool::Improvement => usize::from(offered.picks.is_empty()),
        _ => offered.count.saturating_sub(offered.picks.len()),
    }
}

const LAST_TURN: u8 = 3;

/// What an earlier turn picks may give for nothing what a later one would spend a seat on.
fn turn(pick: &Pick) -> u8 {
    match pick {
        Pick::Entry(entry) if entry.kind == EntryKind::Spell => LAST_TURN,
        Pick::Entry(entry) if entry.kind != EntryKind::Language => 0,
        Pick::Expertise(_) => 2,
        _ => 1,
    }
}

fn suits(pack: &Pack, offered: &Offered, claim: &Claim, pick: &Pick) -> bool {
    let Pool::Spells(filter) = &offered.choice.from else { return true };
    let gives = |wanted: [Access; 2]| wanted.iter().any(|it| filter.access.contains(it));
    // These single out a spell that the hero has anyway, so having it does not tell which.
    let is_a_favourite = gives([Access::AtWill, Access::Prepared]);
    let takes_a_slot = gives([Access::Known, Access::Book]) && spell_level(pack, pick) != Some(0);
    may_give(offered.held.via.root, claim) && !is_a_favourite && !(claim.slotless && takes_a_slot)
}

fn may_give(root: Option<&Entry>, claim: &Claim) -> bool {
    claim.class.as_ref().zip(root).is_none_or(|(class, root)| root.is(class) || root.kind() != EntryKind::Class)
}

fn held<'a>(numbers: &Numbers, claim: &'a Claim) -> Option<&'a Pick> {
    let is_trained = |training: &Training| numbers.rank(training) >= Some(Rank::Proficient);
    claim.any_of.iter().find(|pick| match pick {
        Pick::Entry(spell) if spell.kind == EntryKind::Spell => numbers
            .spells
            .iter()
            .any(|it| it.spell.is(spell) && it.access != [Access::List] && may_give(it.root, claim)),
        Pick::Entry(entry) => numbers.has_or_knows(entry),
        Pick::Training(training @ Training::Item(item)) => {
            let weapon = numbers.pack.get(item).and_then(|it| it.item()?.weapon.as_ref());
            is_trained(training) || weapon.is_some_and(|it| is_trained(&Training::Weapons(it.category)))
        }
        Pick::Training(training) => is_trained(training),
        Pick::Expertise(training) => numbers.rank(training) == Some(Rank::Expert),
        Pick::Increase(_) | Pick::Gear(_) => false,
    })
}
