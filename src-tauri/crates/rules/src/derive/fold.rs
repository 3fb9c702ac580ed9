//! Every figure is computed by the same fold: best base, additions, floor, factors, ceiling, override.
//!
//! The fold records each operation as a term, and the total is the sum of those terms, so an explanation cannot
//! disagree with its number.

use std::num::NonZeroU16;

use taverna_api::figure::{CoreRule, EdgeReason, Figure, FigureNote, IgnoredReason, Source, Term, TermRole};
use taverna_content::{language::Localized, stats::Edge};

#[derive(Default)]
pub(crate) struct Fold {
    /// The candidate bases after the first, each as a list of terms. Only the highest base counts.
    bases: Vec<Vec<Term>>,
    /// The first candidate, which is kept apart because it is nearly always the only one.
    first_base: Option<Vec<Term>>,
    additions: Vec<Term>,
    /// The additions that have a limit, each with the total above which it cannot raise the figure.
    limited: Vec<(Term, i32)>,
    floors: Vec<(Source, i32)>,
    factors: Vec<(Source, u16, NonZeroU16)>,
    ceilings: Vec<(Source, i32)>,
    /// The terms that are shown last and never counted.
    ignored: Vec<Term>,
    edges: Vec<EdgeReason>,
    notes: Vec<FigureNote>,
}

pub(crate) fn term(source: Source, role: TermRole, value: i32) -> Term {
    Term { source, role, value, dice: None, kind: None, ignored: None }
}

impl Fold {
    pub fn from_base(source: Source, value: i32) -> Self {
        Self { first_base: Some(vec![term(source, TermRole::Base, value)]), ..Self::default() }
    }

    pub fn add_base(&mut self, terms: Vec<Term>) {
        if self.first_base.is_none() { self.first_base = Some(terms) } else { self.bases.push(terms) }
    }

    pub fn add(&mut self, source: Source, value: i32) {
        self.add_term(term(source, TermRole::Bonus, value), None);
    }

    pub fn add_term(&mut self, term: Term, up_to: Option<i32>) {
        match up_to {
            Some(limit) => self.limited.push((term, limit)),
            None => self.additions.push(term),
        }
    }

    /// Returns the sum of the additions so far.
    pub fn sum_of_additions(&self) -> i32 {
        self.limited.iter().fold(sum(&self.additions), |sum, (term, _)| sum.saturating_add(term.value))
    }

    pub fn at_least(&mut self, source: Source, floor: i32) {
        self.floors.push((source, floor));
    }

    pub fn at_most(&mut self, source: Source, ceiling: i32) {
        self.ceilings.push((source, ceiling));
    }

    pub fn multiply(&mut self, source: Source, numerator: u16, denominator: NonZeroU16) {
        self.factors.push((source, numerator, denominator));
    }

    pub fn ignore(&mut self, term: Term, reason: IgnoredReason) {
        self.ignored.push(Term { ignored: Some(reason), ..term });
    }

    pub fn add_edge(&mut self, source: Source, edge: Edge) {
        self.edges.push(EdgeReason { source, edge });
    }

    pub fn add_note(&mut self, source: Source, text: Localized) {
        self.notes.push(FigureNote { source, text });
    }

    pub fn finish(self) -> Figure {
        self.finish_with_override(None)
    }

    /// Computes the figure. An override gets a term whose value is the difference that it makes.
    pub fn finish_with_override(mut self, override_value: Option<i32>) -> Figure {
        // The sorts are stable, so the first of two equal bases wins. Additions with lower limits are applied first.
        if !self.bases.is_empty() {
            self.bases.splice(..0, self.first_base.take());
            self.bases.sort_by_key(|base| std::cmp::Reverse(twice_average(base)));
        }
        self.limited.sort_by_key(|(_, limit)| *limit);
        self.floors.sort_by_key(|(_, floor)| std::cmp::Reverse(*floor));
        self.ceilings.sort_by_key(|(_, ceiling)| *ceiling);

        let mut bases = self.bases.into_iter();
        let mut terms = self.first_base.or_else(|| bases.next()).unwrap_or_default();
        for base in bases {
            let value = sum(&base);
            let beaten = |first| Term { value, ignored: Some(IgnoredReason::Beaten), ..first };
            self.ignored.extend(base.into_iter().next().map(beaten));
        }
        for (mut addition, limit) in self.limited {
            addition.value = addition.value.min(limit.saturating_sub(sum(&terms)).max(0));
            terms.push(addition);
        }
        // Most figures are only additions, and reusing their list saves an allocation for each.
        if terms.is_empty() {
            terms = self.additions
        } else {
            terms.append(&mut self.additions)
        }
        apply_limits(&mut terms, &mut self.ignored, self.floors, TermRole::Floor, i32::max);
        apply_factors(&mut terms, self.factors);
        apply_limits(&mut terms, &mut self.ignored, self.ceilings, TermRole::Ceiling, i32::min);

        if let Some(override_value) = override_value {
            terms.push(term(
                Source::Rule(CoreRule::Override),
                TermRole::Override,
                override_value.saturating_sub(sum(&terms)),
            ));
        }

        terms.append(&mut self.ignored);
        let mut figure = Figure::from_terms(terms);
        (figure.edge, figure.edges, figure.notes) = (net_edge(&self.edges), self.edges, self.notes);
        figure
    }
}

fn sum(terms: &[Term]) -> i32 {
    terms.iter().fold(0, |sum, term| sum.saturating_add(term.value))
}

/// Returns twice the average value of the terms. Doubling keeps the average of dice an integer.
pub(crate) fn twice_average<'a>(terms: impl IntoIterator<Item = &'a Term>) -> i64 {
    let dice = |term: &Term| term.dice.map_or(0, |dice| i64::from(dice.count) * (i64::from(dice.sides) + 1));
    terms.into_iter().map(|term| 2 * i64::from(term.value) + dice(term)).sum()
}

/// Applies floors or ceilings, the tightest first. A limit that comes from an entry is listed even if it changes
/// nothing.
fn apply_limits(
    terms: &mut Vec<Term>,
    ignored: &mut Vec<Term>,
    limits: Vec<(Source, i32)>,
    role: TermRole,
    clamp: fn(i32, i32) -> i32,
) {
    for (source, limit) in limits {
        let total = sum(terms);
        let change = clamp(total, limit).saturating_sub(total);
        if change != 0 {
            terms.push(term(source, role, change));
        } else if matches!(source, Source::Entry(_)) {
            ignored.push(Term { ignored: Some(IgnoredReason::Beaten), ..term(source, role, limit) });
        }
    }
}

/// Applies the factors. Each term is the difference between the products with and without its factor, so the result is
/// rounded only once.
fn apply_factors(terms: &mut Vec<Term>, factors: Vec<(Source, u16, NonZeroU16)>) {
    let (mut numerator, mut denominator) = (i128::from(sum(terms)), 1_i128);
    for (source, multiplier, divisor) in factors {
        numerator = numerator.saturating_mul(multiplier.into());
        denominator = denominator.saturating_mul(divisor.get().into());
        let product = i32::try_from(numerator.div_euclid(denominator)).unwrap_or(i32::MAX);
        terms.push(term(source, TermRole::Factor, product.saturating_sub(sum(terms))));
    }
}

/// Any advantage and any disadvantage cancel, however many there are of each.
pub(crate) fn net_edge(reasons: &[EdgeReason]) -> Option<Edge> {
    if reasons.iter().any(|reason| reason.edge == Edge::Failure) {
        return Some(Edge::Failure);
    }
    let first = reasons.first()?.edge;
    reasons.iter().all(|reason| reason.edge == first).then_some(first)
}
