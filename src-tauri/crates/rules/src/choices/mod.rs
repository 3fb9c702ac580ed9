//! A hero's choices, both made and open, with the options of each.

mod pools;
mod view;

pub(crate) use pools::{options, spell_level};
use strum::VariantArray;
use taverna_api::creator::ChoiceView;
use taverna_content::{ChoiceId, ChoicePool, EffectKind, Entry, EntryKind, Pick, SpellAccess, Target, stats::Ability};

use crate::{
    Hero, Pack,
    derive::{
        build::{CastingClass, OfferedChoice},
        numbers::{Numbers, SCORE_LIMIT},
        spells, with_numbers,
    },
    hero::prepared_spells_choice,
};
pub(crate) use view::{OptionPresenter, entry_display};

/// Lists the hero's choices. An option that the hero already has, or does not qualify for, is left out.
pub fn choices(pack: &Pack, hero: &Hero) -> Vec<ChoiceView> {
    with_numbers(pack, hero, |numbers| {
        let presenter = OptionPresenter::new(numbers);
        let offered = hero_choices(numbers).into_iter().filter(|choice| choice.offered().is_some());
        offered.map(|choice| choice.view(&presenter, true, &[])).collect()
    })
}

/// A choice that an entry offers to the hero, or a class's list of prepared spells, which a draft fills in the same
/// way.
pub(crate) struct HeroChoice<'a> {
    numbers: &'a Numbers<'a>,
    source: ChoiceSource<'a>,
    pub id: ChoiceId,
    pub count: usize,
    /// The picks that are in use.
    pub picks: Vec<Pick>,
}

#[derive(Clone, Copy)]
enum ChoiceSource<'a> {
    Content(&'a OfferedChoice<'a>),
    Prepared(CastingClass<'a>),
}

pub(crate) fn hero_choices<'a>(numbers: &'a Numbers<'a>) -> Vec<HeroChoice<'a>> {
    let offered = numbers.choices.iter().map(|offered| HeroChoice {
        numbers,
        source: ChoiceSource::Content(offered),
        id: offered.id.clone(),
        count: offered.count,
        picks: offered.picks.to_vec(),
    });
    let prepared = numbers.casters.iter().filter_map(|&caster| {
        let count = usize::try_from(spells::max_prepared(numbers, &caster)?.total()).ok()?;
        let id = prepared_spells_choice(&caster.class.reference());
        Some(HeroChoice { numbers, source: ChoiceSource::Prepared(caster), picks: numbers.hero.picks(&id), id, count })
    });
    offered.chain(prepared).collect()
}

impl<'a> HeroChoice<'a> {
    pub fn offered(&self) -> Option<&'a OfferedChoice<'a>> {
        if let ChoiceSource::Content(offered) = self.source { Some(offered) } else { None }
    }

    /// Returns the race, class, background, feat or item that the choice comes with.
    pub fn root(&self) -> &'a Entry {
        match self.source {
            ChoiceSource::Content(offered) => offered.sourced.provenance.root.unwrap_or(offered.sourced.entry),
            ChoiceSource::Prepared(caster) => caster.class,
        }
    }

    /// Returns whether the player can make a homebrew option for this choice. There can be no new ability scores or
    /// expertise, and a spell must be in a spellbook before it is prepared from it.
    pub fn allows_homebrew(&self) -> bool {
        match self.source {
            ChoiceSource::Content(offered) => {
                !matches!(
                    offered.choice.from,
                    ChoicePool::Increase(_) | ChoicePool::Expertise(_) | ChoicePool::ExpertiseIn(_)
                ) && !matches!(offered.choice.from, ChoicePool::Masteries(_) | ChoicePool::Creatures(_))
            }
            ChoiceSource::Prepared(caster) => !caster.casting.spellbook,
        }
    }

    /// Returns the order in which suggestions fill the choices. The options of a later choice may depend on the picks
    /// of an earlier one.
    pub fn fill_order(&self) -> u8 {
        match self.offered().map(|offered| &offered.choice.from) {
            Some(ChoicePool::Spells(_)) => 1,
            Some(ChoicePool::Tagged(_)) => 2,
            Some(ChoicePool::Expertise(_) | ChoicePool::ExpertiseIn(_)) => 3,
            Some(_) => 0,
            None => 4,
        }
    }

    /// Returns enough picks to fill the choice: first those that the content suggests, and then the first of the other
    /// options.
    pub fn suggestions(&self) -> Vec<Pick> {
        let wanted = self.count.saturating_sub(self.picks.len());
        let (suggested, is_known_spells) = match self.source {
            ChoiceSource::Content(offered) if offered.choice.from == ChoicePool::Improvement => {
                let is_offered = |it: &&Pick| self.picks.is_empty() && self.is_worth_picking(it);
                let feat = offered.choice.suggest.iter().find(is_offered);
                return feat.map_or_else(|| self.increases(wanted), |it| vec![it.clone()]);
            }
            ChoiceSource::Content(offered)
                if matches!(offered.choice.from, ChoicePool::Increase(_)) && offered.choice.suggest.is_empty() =>
            {
                let class = self.numbers.of_kind(EntryKind::Class).find_map(Entry::class);
                let has_room =
                    |it: &Ability| self.numbers.score(*it).total() < offered.choice.up_to.unwrap_or(SCORE_LIMIT);
                (class.iter().flat_map(|class| class.priorities).filter(has_room).map(Pick::Increase).collect(), false)
            }
            ChoiceSource::Content(offered) => {
                let is_known_spells =
                    matches!(&offered.choice.from, ChoicePool::Spells(filter) if filter.access == [SpellAccess::Known]);
                (offered.choice.suggest.clone(), is_known_spells)
            }
            ChoiceSource::Prepared(caster) => {
                (caster.casting.suggest.iter().cloned().map(Pick::Entry).collect(), false)
            }
        };
        let mut options = self.pool();
        options.retain(|pick| !self.picks.contains(pick) && self.is_worth_picking(pick));
        options.sort_by_cached_key(|pick| {
            let known_already =
                is_known_spells && matches!(pick, Pick::Entry(spell) if self.numbers.has_or_knows(spell));
            let swaps = self.numbers.hero.levels.iter().flat_map(|level| &level.swaps);
            let given_up = swaps.filter_map(|swap| swap.gave.as_ref()).any(|swapped_out| swapped_out == pick);
            (known_already || given_up, suggested.iter().position(|it| it == pick).unwrap_or(usize::MAX))
        });
        let mut picks = self.picks.clone();
        for pick in options {
            if picks.len() < self.count {
                picks.push(pick);
                if !self.could_be_learned(&picks) && self.could_be_learned(&self.picks) {
                    picks.pop();
                }
            }
        }
        picks.split_off(self.picks.len())
    }

    /// Returns false if `picks` has more high-level spells than the hero's levels allow.
    pub fn could_be_learned(&self, picks: &[Pick]) -> bool {
        self.offered().is_none_or(|offered| pools::could_be_learned(self.numbers, offered, picks))
    }

    /// Returns the picks that the hero could not make now.
    pub fn invalid_picks(&self) -> Vec<Pick> {
        let pool = if self.picks.is_empty() { Vec::new() } else { self.pool() };
        let fits = |at: usize, pick: &Pick| {
            at < self.count
                && pool.contains(pick)
                && self.offered().is_none_or(|offered| pools::is_still_useful(self.numbers, offered, pick))
        };
        self.picks.iter().enumerate().filter(|(at, pick)| !fits(*at, pick)).map(|(_, pick)| pick.clone()).collect()
    }

    /// Returns a picked spell that is not on offer, or else the highest-level one if there are more picks than are
    /// allowed.
    pub fn excess_spell(&self) -> Option<Pick> {
        let level = |pick: &Pick| spell_level(self.numbers.pack, pick);
        let spells = || self.picks.iter().filter(|pick| level(pick).is_some());
        let pool = spells().next().map(|_| self.pool())?;
        let highest = spells().max_by_key(|pick| level(pick)).filter(|_| self.picks.len() > self.count);
        spells().find(|pick| !pool.contains(pick)).or(highest).cloned()
    }

    fn pool(&self) -> Vec<Pick> {
        match self.source {
            ChoiceSource::Content(offered) => options(self.numbers, offered),
            ChoiceSource::Prepared(caster) => {
                let all_spells = self.numbers.pack.of_kind(EntryKind::Spell);
                let left_to_prepare =
                    all_spells.filter(|spell| spells::is_left_to_prepare(self.numbers, &caster, spell));
                left_to_prepare.map(|spell| Pick::Entry(spell.reference())).collect()
            }
        }
    }

    fn is_worth_picking(&self, pick: &Pick) -> bool {
        self.offered().is_none_or(|offered| pools::is_worth_picking(self.numbers, offered, pick))
    }

    /// Suggests increases for the class's most useful abilities, raising each as far as it can go.
    fn increases(&self, wanted: usize) -> Vec<Pick> {
        let priorities = self.root().class().map_or(Ability::VARIANTS, |class| &class.priorities);
        // An effect that raises the limit as much as the score, like Primal Champion's +4, leaves the same room for
        // increases.
        let limit_raises = |ability| {
            let effects =
                self.numbers.figure_effects.iter().filter(move |(target, _)| *target == Target::Score(ability));
            effects.filter_map(|(_, held)| match held.effect.kind {
                EffectKind::Add { up_to, .. } => up_to.map(|limit| (limit - SCORE_LIMIT).max(0)),
                _ => None,
            })
        };
        let limit = |ability| SCORE_LIMIT + limit_raises(ability).max().unwrap_or(0);
        let room = |ability| usize::try_from(limit(ability) - self.numbers.score(ability).total()).unwrap_or(0);
        let with_room = priorities.iter().flat_map(|&ability| std::iter::repeat_n(ability, room(ability)));
        with_room.chain(priorities.iter().copied()).take(wanted).map(Pick::Increase).collect()
    }
}
