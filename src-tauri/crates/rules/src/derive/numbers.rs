//! The first numbers (scores, proficiency and load), from which every later figure is worked out.

use std::ops::Deref;

use strum::VariantArray;
use taverna_api::{
    content::{EffectKind, Entry, Knack, Strike, Target, Trait, Weapon},
    figure::{CoreRule, Figure, Owner, Role, Source},
    stats::{Ability, Rank},
};

use super::{
    build::{Build, Cast, Held, Kept},
    fold::{Fold, term},
    inventory::Load,
};

/// Chosen increases stop here.
pub(crate) const SCORE_LIMIT: i32 = 20;

pub(crate) struct Numbers<'a> {
    build: &'a Build<'a>,
    scores: [Figure; 6],
    pub proficiency: Figure,
    pub load: Load,
}

/// What a figure is about, where it is about more than the hero.
#[derive(Clone, Default)]
pub(crate) struct Occasion<'a> {
    pub swing: Option<&'a Swing<'a>>,
    pub spell: Option<&'a Entry>,
    /// As which it is cast.
    pub class: Option<&'a Entry>,
    pub cast: Cast,
    pub owner: Option<Owner>,
}

/// One weapon attack or unarmed strike.
#[derive(Clone, Copy)]
pub(crate) struct Swing<'a> {
    pub kept: Option<Kept<'a>>,
    /// A creature's own, which is a weapon attack with no weapon.
    pub natural: Option<Strike>,
    pub ability: Ability,
    pub two_hands: bool,
    /// It is the only weapon in hand.
    pub alone: bool,
}

impl<'a> Swing<'a> {
    /// For asking about the weapon alone, however it is swung.
    pub fn plain(kept: Kept<'a>) -> Self {
        Self { kept: Some(kept), natural: None, ability: Ability::Str, two_hands: false, alone: false }
    }

    pub fn weapon(&self) -> Option<&Weapon> {
        self.kept?.base_facts.weapon.as_ref()
    }
}

impl<'a> Deref for Numbers<'a> {
    type Target = Build<'a>;

    fn deref(&self) -> &Build<'a> {
        self.build
    }
}

pub fn modifier_of(score: i32) -> i32 {
    score.div_euclid(2) - 5
}

pub(crate) fn source(entry: &Entry) -> Source {
    Source::Entry(entry.name.clone())
}

impl<'a> Numbers<'a> {
    pub fn new(build: &'a Build<'a>) -> Self {
        // The validator keeps this tier from referring to itself, so nothing reads these blanks.
        let mut numbers =
            Self { build, scores: Default::default(), proficiency: Figure::default(), load: Load::of(build) };
        for &ability in Ability::VARIANTS {
            let mut fold = match build.shape.filter(|shape| shape.gives(ability)) {
                Some(shape) => Fold::from_base(source(shape.entry), shape.facts.scores[ability]),
                None => Fold::from_base(Source::Rule(CoreRule::BaseScore), build.hero.scores[ability]),
            };
            let increases: Vec<_> =
                build.increases.iter().filter(|(of, _)| *of == ability).map(|(_, from)| from).collect();
            for run in increases.chunk_by(|a, b| a.map(std::ptr::from_ref) == b.map(std::ptr::from_ref)) {
                let from = run[0].map_or(Source::Rule(CoreRule::Granted), source);
                fold.add_term(term(from, Role::Bonus, run.len() as i32), Some(SCORE_LIMIT));
            }
            numbers.scores[ability as usize] = numbers.figure(fold, &[Target::Score(ability)]);
        }
        let by_level = 2 + (build.hero.level().max(1) - 1) / 4;
        numbers.proficiency =
            numbers.figure(Fold::from_base(Source::Rule(CoreRule::Level), by_level), &[Target::Proficiency]);
        numbers
    }

    pub fn score(&self, ability: Ability) -> &Figure {
        &self.scores[ability as usize]
    }

    pub fn modifier(&self, ability: Ability) -> i32 {
        modifier_of(self.score(ability).total)
    }

    pub fn add_proficiency(&self, fold: &mut Fold, rank: Option<Rank>) {
        let Some(rank) = rank else { return };
        let bonus = self.proficiency.total;
        let value = match rank {
            Rank::Half => bonus / 2,
            Rank::HalfUp => bonus - bonus / 2,
            Rank::Proficient => bonus,
            Rank::Expert => bonus.saturating_mul(2),
        };
        fold.add(Source::Proficiency(rank), value);
    }

    /// The traits whose conditions hold.
    pub fn traits(&self, on: &Occasion) -> impl Iterator<Item = &'a Trait> {
        let active = self.build.traits.iter().filter(|held| self.holds(&held.effect.when, held.via, on));
        active.flat_map(move |held| {
            let traits = if let EffectKind::Trait { traits } = &held.effect.kind { &traits[..] } else { &[] };
            traits.iter().filter(move |it| !is_about_attacks(it) || reaches(held, on))
        })
    }

    pub fn has_knack(&self, knack: Knack) -> bool {
        self.traits(&Occasion::default()).any(|held| *held == Trait::Knack(knack))
    }
}

/// What a weapon does to attacks, it does to its own.
pub(crate) fn reaches(held: &Held, on: &Occasion) -> bool {
    !held.via.is_weapon || held.via.item == on.swing.and_then(|swing| Some(swing.kept?.id))
}

fn is_about_attacks(held: &Trait) -> bool {
    use Knack::{AttackWithSpellAbility, OffHandModifier, RerollLowDamage};
    matches!(held, Trait::AttackWith(_) | Trait::DamageAs(_))
        || matches!(held, Trait::Knack(RerollLowDamage | OffHandModifier | AttackWithSpellAbility))
}
