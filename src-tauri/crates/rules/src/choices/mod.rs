//! The choices that a hero has, made or open, each with what it offers.

mod pools;
mod view;

pub(crate) use pools::{options, spell_level};
use strum::VariantArray;
use taverna_api::{
    content::{Access, ChoiceId, EffectKind, Entry, EntryKind, Pick, Pool, Target},
    creator::ChoiceView,
    stats::Ability,
};
pub(crate) use view::{Faces, face};

use crate::{
    Hero, Pack,
    derive::{
        build::{CastingClass, Offered},
        examine,
        numbers::{Numbers, SCORE_LIMIT},
        spells,
    },
    hero::preparing,
};

/// What the hero already has, or does not qualify for, is left out.
pub fn choices(pack: &Pack, hero: &Hero) -> Vec<ChoiceView> {
    examine(pack, hero, |numbers| {
        let faces = Faces::of(numbers);
        let asked = questions(numbers).into_iter().filter(|question| question.offered().is_some());
        asked.map(|question| question.view(&faces, true, &[])).collect()
    })
}

/// A choice of the content's, or a class's prepared spells, which a draft settles in the same way.
pub(crate) struct Question<'a> {
    numbers: &'a Numbers<'a>,
    asked: Asked<'a>,
    pub id: ChoiceId,
    pub count: usize,
    /// Those in use.
    pub picks: Vec<Pick>,
}

#[derive(Clone, Copy)]
enum Asked<'a> {
    By(&'a Offered<'a>),
    Prepared(CastingClass<'a>),
}

pub(crate) fn questions<'a>(numbers: &'a Numbers<'a>) -> Vec<Question<'a>> {
    let offered = numbers.choices.iter().map(|it| Question {
        numbers,
        asked: Asked::By(it),
        id: it.id.clone(),
        count: it.count,
        picks: it.picks.to_vec(),
    });
    let prepared = numbers.casters.iter().filter_map(|&caster| {
        let count = usize::try_from(spells::most_prepared(numbers, &caster)?.total).ok()?;
        let id = preparing(&caster.class.reference());
        Some(Question { numbers, asked: Asked::Prepared(caster), picks: numbers.hero.picks(&id), id, count })
    });
    offered.chain(prepared).collect()
}

impl<'a> Question<'a> {
    pub fn offered(&self) -> Option<&'a Offered<'a>> {
        if let Asked::By(offered) = self.asked { Some(offered) } else { None }
    }

    /// The race, class, background, feat or item that it comes with.
    pub fn root(&self) -> &'a Entry {
        match self.asked {
            Asked::By(offered) => offered.held.via.root.unwrap_or(offered.held.entry),
            Asked::Prepared(caster) => caster.class,
        }
    }

    /// Whether the player can make an option for it. There are no more scores, and a spellbook gets its spells first.
    pub fn invents(&self) -> bool {
        match self.asked {
            Asked::By(offered) => !matches!(offered.choice.from, Pool::Increase(_) | Pool::Expertise(_)),
            Asked::Prepared(caster) => !caster.casting.spellbook,
        }
    }

    /// What a later one offers may hang on the answer to an earlier one.
    pub fn turn(&self) -> u8 {
        match self.offered().map(|offered| &offered.choice.from) {
            Some(Pool::Spells(_)) => 1,
            Some(Pool::Tagged(_)) => 2,
            Some(Pool::Expertise(_)) => 3,
            Some(_) => 0,
            None => 4,
        }
    }

    /// Enough to fill it: the content's own suggestions, and past those the first that it offers.
    pub fn suggestions(&self) -> Vec<Pick> {
        let wanted = self.count.saturating_sub(self.picks.len());
        let (suggested, learns) = match self.asked {
            Asked::By(offered) if offered.choice.from == Pool::Improvement => return self.increases(wanted),
            Asked::By(offered) if offered.places_increases() => {
                let class = self.numbers.of_kind(EntryKind::Class).find_map(Entry::class);
                (class.iter().flat_map(|class| class.priorities).map(Pick::Increase).collect(), false)
            }
            Asked::By(offered) => {
                let learns = matches!(&offered.choice.from, Pool::Spells(filter) if filter.access == [Access::Known]);
                (offered.choice.suggest.clone(), learns)
            }
            Asked::Prepared(caster) => (caster.casting.suggest.iter().cloned().map(Pick::Entry).collect(), false),
        };
        let mut options = self.pool();
        options.retain(|pick| !self.picks.contains(pick) && self.is_worth_picking(pick));
        options.sort_by_cached_key(|pick| {
            let known_already = learns && matches!(pick, Pick::Entry(spell) if self.numbers.has_or_knows(spell));
            let swaps = self.numbers.hero.levels.iter().flat_map(|level| &level.swaps);
            let given_up = swaps.filter_map(|swap| swap.gave.as_ref()).any(|gave| gave == pick);
            (known_already || given_up, suggested.iter().position(|it| it == pick).unwrap_or(usize::MAX))
        });
        let mut all = self.picks.clone();
        for pick in options {
            if all.len() < self.count {
                all.push(pick);
                if !self.could_be_learned(&all) && self.could_be_learned(&self.picks) {
                    all.pop();
                }
            }
        }
        all.split_off(self.picks.len())
    }

    /// False where there are more high spells among them than the hero's levels give.
    pub fn could_be_learned(&self, picks: &[Pick]) -> bool {
        self.offered().is_none_or(|offered| pools::could_be_learned(self.numbers, offered, picks))
    }

    /// The picks that the hero could not make now.
    pub fn misfits(&self) -> Vec<Pick> {
        let pool = if self.picks.is_empty() { Vec::new() } else { self.pool() };
        let fits = |at: usize, pick: &Pick| {
            at < self.count
                && pool.contains(pick)
                && self.offered().is_none_or(|offered| pools::still_serves(self.numbers, offered, pick))
        };
        self.picks.iter().enumerate().filter(|(at, pick)| !fits(*at, pick)).map(|(_, pick)| pick.clone()).collect()
    }

    /// One that is not on offer, or else the highest of more than are allowed.
    pub fn spell_too_many(&self) -> Option<Pick> {
        let level = |pick: &Pick| spell_level(self.numbers.pack, pick);
        let spells = || self.picks.iter().filter(|pick| level(pick).is_some());
        let pool = spells().next().map(|_| self.pool())?;
        let highest = spells().max_by_key(|pick| level(pick)).filter(|_| self.picks.len() > self.count);
        spells().find(|pick| !pool.contains(pick)).or(highest).cloned()
    }

    fn pool(&self) -> Vec<Pick> {
        match self.asked {
            Asked::By(offered) => options(self.numbers, offered),
            Asked::Prepared(caster) => {
                let all = self.numbers.pack.of_kind(EntryKind::Spell);
                let left_to_prepare = all.filter(|spell| spells::is_left_to_prepare(self.numbers, &caster, spell));
                left_to_prepare.map(|spell| Pick::Entry(spell.reference())).collect()
            }
        }
    }

    fn is_worth_picking(&self, pick: &Pick) -> bool {
        self.offered().is_none_or(|offered| pools::is_worth_picking(self.numbers, offered, pick))
    }

    /// The class's most useful scores, each as far as it can go.
    fn increases(&self, wanted: usize) -> Vec<Pick> {
        let priorities = self.root().class().map_or(Ability::VARIANTS, |class| &class.priorities);
        // What raises the limit as much as the score, as a primal champion's +4 does, takes no room.
        let past_the_limit = |ability| {
            let its = self.numbers.on_numbers.iter().filter(move |(target, _)| *target == Target::Score(ability));
            its.filter_map(|(_, held)| match held.effect.kind {
                EffectKind::Add { up_to, .. } => up_to.map(|limit| (limit - SCORE_LIMIT).max(0)),
                _ => None,
            })
        };
        let limit = |ability| SCORE_LIMIT + past_the_limit(ability).max().unwrap_or(0);
        let room = |ability| usize::try_from(limit(ability) - self.numbers.score(ability).total).unwrap_or(0);
        let all = priorities.iter().flat_map(|&ability| std::iter::repeat_n(ability, room(ability)));
        all.chain(priorities.iter().copied()).take(wanted).map(Pick::Increase).collect()
    }
}
