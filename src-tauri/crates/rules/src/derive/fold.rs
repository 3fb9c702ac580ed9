//! The one way in which a number is computed: best base, additions, floor, factors, ceiling, override.
//!
//! The fold writes down each step as a term, and the total is the sum of those terms, so an explanation cannot
//! disagree with its number.

use std::num::NonZeroU16;

use taverna_api::{
    figure::{CoreRule, EdgeReason, Figure, Ignored, Note, Role, Source, Term},
    stats::Edge,
    text::Localized,
};

#[derive(Default)]
pub(crate) struct Fold {
    /// Each is a base and its parts.
    bases: Vec<Vec<Term>>,
    additions: Vec<(Term, Option<i32>)>,
    floors: Vec<(Source, i32)>,
    factors: Vec<(Source, u16, NonZeroU16)>,
    ceilings: Vec<(Source, i32)>,
    /// Shown last, and never counted.
    ignored: Vec<Term>,
    edges: Vec<EdgeReason>,
    notes: Vec<Note>,
}

pub(crate) fn term(source: Source, role: Role, value: i32) -> Term {
    Term { source, role, value, dice: None, kind: None, ignored: None }
}

impl Fold {
    pub fn from_base(source: Source, value: i32) -> Self {
        Self { bases: vec![vec![term(source, Role::Base, value)]], ..Self::default() }
    }

    pub fn base(&mut self, terms: Vec<Term>) {
        self.bases.push(terms);
    }

    pub fn add(&mut self, source: Source, value: i32) {
        self.add_term(term(source, Role::Bonus, value), None);
    }

    pub fn add_term(&mut self, term: Term, up_to: Option<i32>) {
        self.additions.push((term, up_to));
    }

    /// The sum of the additions so far.
    pub fn added(&self) -> i32 {
        self.additions.iter().fold(0, |sum, (term, _)| sum.saturating_add(term.value))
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

    pub fn ignore(&mut self, term: Term, why: Ignored) {
        self.ignored.push(Term { ignored: Some(why), ..term });
    }

    pub fn edge(&mut self, source: Source, edge: Edge) {
        self.edges.push(EdgeReason { source, edge });
    }

    pub fn note(&mut self, source: Source, text: Localized) {
        self.notes.push(Note { source, text });
    }

    pub fn finish(self) -> Figure {
        self.finish_as(None)
    }

    /// With an override, its term is worth the difference that it makes.
    pub fn finish_as(mut self, fixed: Option<i32>) -> Figure {
        // Stable sorts: of equal bases the first wins, and additions stop at the lower limits first.
        self.bases.sort_by_key(|base| std::cmp::Reverse(twice_average(base)));
        self.additions.sort_by_key(|(_, up_to)| up_to.unwrap_or(i32::MAX));
        self.floors.sort_by_key(|(_, floor)| std::cmp::Reverse(*floor));
        self.ceilings.sort_by_key(|(_, ceiling)| *ceiling);

        let mut bases = self.bases.into_iter();
        let mut terms = bases.next().unwrap_or_default();
        for base in bases {
            let value = sum(&base);
            let beaten = |first| Term { value, ignored: Some(Ignored::Beaten), ..first };
            self.ignored.extend(base.into_iter().next().map(beaten));
        }
        terms.reserve(self.additions.len() + self.ignored.len());
        for (mut addition, up_to) in self.additions {
            if let Some(limit) = up_to {
                addition.value = addition.value.min(limit.saturating_sub(sum(&terms)).max(0));
            }
            terms.push(addition);
        }
        bound(&mut terms, &mut self.ignored, self.floors, Role::Floor, i32::max);
        scale(&mut terms, self.factors);
        bound(&mut terms, &mut self.ignored, self.ceilings, Role::Ceiling, i32::min);

        if let Some(fixed) = fixed {
            terms.push(term(Source::Rule(CoreRule::Override), Role::Override, fixed.saturating_sub(sum(&terms))));
        }

        let total = sum(&terms);
        terms.append(&mut self.ignored);
        Figure { total, terms, edge: net_edge(&self.edges), edges: self.edges, notes: self.notes }
    }
}

fn sum(terms: &[Term]) -> i32 {
    terms.iter().fold(0, |sum, term| sum.saturating_add(term.value))
}

/// Doubled, so that it is whole.
pub(crate) fn twice_average<'a>(terms: impl IntoIterator<Item = &'a Term>) -> i64 {
    let dice = |term: &Term| term.dice.map_or(0, |dice| i64::from(dice.count) * (i64::from(dice.sides) + 1));
    terms.into_iter().map(|term| 2 * i64::from(term.value) + dice(term)).sum()
}

/// Applies floors or ceilings, the tightest first. One that an entry gives stays visible even where it changes nothing.
fn bound(
    terms: &mut Vec<Term>,
    ignored: &mut Vec<Term>,
    limits: Vec<(Source, i32)>,
    role: Role,
    clamp: fn(i32, i32) -> i32,
) {
    for (source, limit) in limits {
        let total = sum(terms);
        let change = clamp(total, limit).saturating_sub(total);
        if change != 0 {
            terms.push(term(source, role, change));
        } else if matches!(source, Source::Entry(_)) {
            ignored.push(Term { ignored: Some(Ignored::Beaten), ..term(source, role, limit) });
        }
    }
}

/// Each factor's term is the step from the product before it to the product with it, so rounding happens once.
fn scale(terms: &mut Vec<Term>, factors: Vec<(Source, u16, NonZeroU16)>) {
    let (mut numerator, mut denominator) = (i128::from(sum(terms)), 1_i128);
    for (source, times, over) in factors {
        numerator = numerator.saturating_mul(times.into());
        denominator = denominator.saturating_mul(over.get().into());
        let product = i32::try_from(numerator.div_euclid(denominator)).unwrap_or(i32::MAX);
        terms.push(term(source, Role::Factor, product.saturating_sub(sum(terms))));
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
