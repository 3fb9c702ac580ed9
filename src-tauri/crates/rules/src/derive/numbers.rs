//! The first tier (scores and the proficiency bonus), and how effects and their amounts enter a fold.

use std::ops::Deref;

use strum::VariantArray;
use taverna_api::{
    content::{EffectKind, Entry, Part, Quantity, Target},
    figure::{CoreRule, Figure, Ignored, Role, Source, Term},
    stats::{Ability, Rank},
};

use super::{
    build::{Build, Held, Swing},
    fold::{Fold, term},
};

pub(super) struct Numbers<'a> {
    build: &'a Build<'a>,
    scores: [Figure; 6],
    pub proficiency: Figure,
}

impl<'a> Deref for Numbers<'a> {
    type Target = Build<'a>;

    fn deref(&self) -> &Build<'a> {
        self.build
    }
}

pub(super) fn source(entry: &Entry) -> Source {
    Source::Entry(entry.name.clone())
}

impl<'a> Numbers<'a> {
    pub fn new(build: &'a Build<'a>) -> Self {
        // The validator keeps this tier from referring to itself, so nothing reads these blanks.
        let mut numbers = Self { build, scores: Default::default(), proficiency: Figure::default() };
        for &ability in Ability::VARIANTS {
            let fold = Fold::from_base(Source::Rule(CoreRule::BaseScore), build.hero.scores[ability]);
            numbers.scores[ability as usize] = numbers.figure(fold, &[Target::Score(ability)]);
        }
        let by_level = 2 + (build.hero.level().max(1) - 1) / 4;
        let fold = Fold::from_base(Source::Rule(CoreRule::Level), by_level);
        numbers.proficiency = numbers.figure(fold, &[Target::Proficiency]);
        numbers
    }

    pub fn score(&self, ability: Ability) -> &Figure {
        &self.scores[ability as usize]
    }

    pub fn modifier(&self, ability: Ability) -> i32 {
        self.score(ability).total.div_euclid(2) - 5
    }

    pub fn add_proficiency(&self, fold: &mut Fold, rank: Option<Rank>) {
        let Some(rank) = rank else { return };
        let bonus = self.proficiency.total;
        let value = match rank {
            Rank::Half => bonus / 2,
            Rank::Proficient => bonus,
            Rank::Expert => bonus.saturating_mul(2),
        };
        fold.add(Source::Proficiency(rank), value);
    }

    /// Finishes a fold with every effect on one of `targets`.
    pub fn figure(&self, fold: Fold, targets: &[Target]) -> Figure {
        self.figure_of_swing(fold, targets, &[])
    }

    pub fn figure_of_swing(&self, mut fold: Fold, targets: &[Target], swing: Swing) -> Figure {
        for &held in &self.effects {
            if target_of(&held.effect.kind).is_some_and(|target| targets.contains(&target)) {
                let ignored = self.unmet(held, swing).map(Ignored::Unmet);
                self.enter(&mut fold, held, ignored.or(held.repeated.then_some(Ignored::Repeated)));
            }
        }
        fold.finish()
    }

    /// An amount as a base: the entry's own number and dice, and under it each modifier.
    pub fn base_terms(&self, entry: &Entry, amount: &[Part]) -> Vec<Term> {
        let is_modifier = |part: &&Part| matches!(part, Part::Of(Quantity::Mod(_)));
        let mut terms = self.terms(entry, amount.iter().filter(|part| !is_modifier(part)), Role::Base);
        for part in amount {
            if let Part::Of(Quantity::Mod(ability)) = part {
                terms.push(term(Source::Modifier(*ability), Role::PartOfBase, self.modifier(*ability)));
            }
        }
        terms
    }

    fn enter(&self, fold: &mut Fold, held: Held, ignored: Option<Ignored>) {
        let terms = |amount: &[Part], role| self.terms(held.entry, amount, role);
        let flat = |amount: &[Part]| terms(amount, Role::Base).first().map_or(0, |term| term.value);
        let from = source(held.entry);
        if let Some(why) = ignored {
            let shown = match &held.effect.kind {
                EffectKind::Base { amount, .. } => terms(amount, Role::Base),
                EffectKind::Add { amount, .. } => terms(amount, Role::Bonus),
                EffectKind::AtLeast { amount, .. } => terms(amount, Role::Floor),
                EffectKind::AtMost { amount, .. } => terms(amount, Role::Ceiling),
                _ => Vec::new(),
            };
            return shown.into_iter().for_each(|term| fold.ignore(term, why));
        }
        match &held.effect.kind {
            EffectKind::Base { amount, .. } => fold.base(self.base_terms(held.entry, amount)),
            EffectKind::Add { amount, up_to, .. } => {
                terms(amount, Role::Bonus).into_iter().for_each(|term| fold.add_term(term, *up_to));
            }
            EffectKind::AtLeast { amount, .. } => fold.at_least(from, flat(amount)),
            EffectKind::AtMost { amount, .. } => fold.at_most(from, flat(amount)),
            EffectKind::Multiply { by, .. } => fold.multiply(from, by.0, by.1),
            EffectKind::Edge { edge, .. } => fold.edge(from, *edge),
            EffectKind::Note { text, .. } => fold.note(from, text.clone()),
            _ => {}
        }
    }

    /// One term with the whole flat value and the first dice, and one more for any further dice.
    fn terms<'p>(&self, entry: &Entry, amount: impl IntoIterator<Item = &'p Part>, role: Role) -> Vec<Term> {
        let mut first = term(source(entry), role, 0);
        let mut more = Vec::new();
        for part in amount {
            match self.resolve(part) {
                Resolved::Flat(value) => first.value = first.value.saturating_add(value),
                Resolved::Dice(dice) if first.dice.is_none() => first.dice = Some(dice),
                Resolved::Dice(dice) => more.push(Term { dice: Some(dice), ..term(source(entry), role, 0) }),
            }
        }
        more.insert(0, first);
        more
    }

    fn resolve(&self, part: &Part) -> Resolved {
        Resolved::Flat(match part {
            Part::Flat(value) => *value,
            Part::Dice(dice) => return Resolved::Dice(*dice),
            Part::Of(Quantity::Level) => self.hero.level(),
            Part::Of(Quantity::ClassLevel(class)) => self.hero.class_level(class),
            Part::Of(Quantity::Proficiency) => self.proficiency.total,
            Part::Of(Quantity::Mod(ability)) => self.modifier(*ability),
            Part::Of(Quantity::Table(table)) => {
                let level = table.class.as_ref().map_or(self.hero.level(), |class| self.hero.class_level(class));
                let row = table.from.iter().rfind(|(from, _)| i32::from(*from) <= level);
                return row.map_or(Resolved::Flat(0), |(_, part)| self.resolve(part));
            }
        })
    }
}

enum Resolved {
    Flat(i32),
    Dice(taverna_api::dice::Dice),
}

fn target_of(effect: &EffectKind) -> Option<Target> {
    match effect {
        EffectKind::Base { target, .. }
        | EffectKind::Add { target, .. }
        | EffectKind::AtLeast { target, .. }
        | EffectKind::AtMost { target, .. }
        | EffectKind::Multiply { target, .. }
        | EffectKind::Edge { target, .. }
        | EffectKind::Note { target, .. } => Some(*target),
        _ => None,
    }
}
