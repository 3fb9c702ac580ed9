//! How effects, adjustments and overrides enter a fold.

use std::mem::discriminant;

use taverna_api::{
    content::{EffectKind, Entry, Part, Quantity, Target},
    figure::{Figure, Ignored, Role, Source, Term},
    stats::Rank,
};

use super::{
    amounts::Value,
    build::{Cast, Held},
    conditions::Standing,
    fold::{Fold, term},
    numbers::{Numbers, Occasion, reaches, source},
};

impl Numbers<'_> {
    /// Finishes a fold with every effect on one of `targets`. The first target is the figure's own name.
    pub fn figure(&self, fold: Fold, targets: &[Target]) -> Figure {
        self.figure_on(fold, targets, &Occasion::default())
    }

    pub fn figure_on(&self, mut fold: Fold, targets: &[Target], on: &Occasion) -> Figure {
        for (target, held) in
            self.on_numbers.iter().filter(|(it, _)| targets.iter().any(|wanted| is_same(*wanted, *it)))
        {
            let of_an_attack =
                matches!(target, Target::Attack | Target::Damage | Target::CriticalRange | Target::CriticalDice);
            let its_weapons = of_an_attack && held.via.is_weapon;
            match self.standing(&held.effect.when, held.via, on) {
                _ if its_weapons && !reaches(held, on) => {}
                Standing::Irrelevant => {}
                Standing::Unmet(condition) => self.enter(&mut fold, held, on, Some(Ignored::Unmet(condition))),
                Standing::Holds => {
                    self.enter(&mut fold, held, on, (held.repeated && !its_weapons).then_some(Ignored::Repeated))
                }
            }
        }
        let own = targets.first().copied();
        for adjustment in self.hero.adjustments.iter().filter(|it| Some(it.target) == own && !self.is_replaced(own)) {
            fold.add(Source::Entry(adjustment.name.clone()), adjustment.amount);
        }
        self.overridable(fold, own, on)
    }

    /// Whether the figure is that of a form, which has overrides of its own.
    pub fn is_replaced(&self, target: Option<Target>) -> bool {
        self.shape.zip(target).is_some_and(|(shape, target)| shape.form.is_some() && shape.replaces(target))
    }

    /// Finishes a fold with its override, if it has one, and with no effect.
    pub fn overridable(&self, fold: Fold, target: Option<Target>, on: &Occasion) -> Figure {
        let form = self.shape.and_then(|shape| shape.form).filter(|_| self.is_replaced(target));
        let overrides = form.map_or(&self.hero.overrides, |(_, form)| &form.overrides);
        let fixed = overrides.iter().find(|(id, _)| Some(id.target) == target && id.of == on.owner);
        fold.finish_as(fixed.map(|(_, value)| *value))
    }

    /// An amount as a base: the entry's own number and dice, and under it each modifier.
    pub fn base_terms(&self, entry: &Entry, amount: &[Part], cast: Cast) -> Vec<Term> {
        let own_term = |part: &Part| match part {
            Part::Of(Quantity::Mod(ability)) => Some(Source::Modifier(*ability)),
            Part::Of(Quantity::SpellMod) => cast.ability.map(Source::Modifier),
            Part::Of(Quantity::Proficiency) => Some(Source::Proficiency(Rank::Proficient)),
            _ => None,
        };
        let mut terms = self.terms(entry, amount.iter().filter(|part| own_term(part).is_none()), Role::Base, cast);
        for part in amount {
            terms.extend(
                own_term(part).map(|from| term(from, Role::PartOfBase, self.flat(std::slice::from_ref(part), cast))),
            );
        }
        terms
    }

    /// A fold that starts from an amount.
    pub fn fold_of(&self, entry: &Entry, amount: &[Part], cast: Cast) -> Fold {
        let mut fold = Fold::default();
        fold.base(self.base_terms(entry, amount, cast));
        fold
    }

    fn enter(&self, fold: &mut Fold, held: &Held, on: &Occasion, ignored: Option<Ignored>) {
        let cast = held.via.cast.unwrap_or(on.cast);
        let terms = |amount: &[Part], role| self.terms(held.entry, amount, role, cast);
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
            EffectKind::Base { amount, .. } => fold.base(self.base_terms(held.entry, amount, cast)),
            &EffectKind::Add { ref amount, up_to, kind, .. } => {
                terms(amount, Role::Bonus).into_iter().for_each(|term| fold.add_term(Term { kind, ..term }, up_to));
            }
            EffectKind::AtLeast { amount, .. } => fold.at_least(from, self.flat(amount, cast)),
            EffectKind::AtMost { amount, .. } => fold.at_most(from, self.flat(amount, cast)),
            EffectKind::Multiply { by, .. } => fold.multiply(from, by.0, by.1),
            EffectKind::Edge { edge, .. } => fold.edge(from, *edge),
            EffectKind::Note { text, .. } => fold.note(from, text.clone()),
            _ => {}
        }
    }

    /// One term with the whole flat value and the first kind of dice, and one more for each other kind.
    fn terms<'p>(
        &self,
        entry: &Entry,
        amount: impl IntoIterator<Item = &'p Part>,
        role: Role,
        cast: Cast,
    ) -> Vec<Term> {
        let mut terms = vec![term(source(entry), role, 0)];
        for part in amount {
            match self.value(part, cast) {
                Value::Flat(value) => terms[0].value = terms[0].value.saturating_add(value),
                Value::Dice(dice) => {
                    match terms.iter_mut().find(|it| it.dice.is_none_or(|it| it.sides == dice.sides)) {
                        Some(Term { dice: Some(like), .. }) => like.count = like.count.saturating_add(dice.count),
                        Some(without) => without.dice = Some(dice),
                        None => terms.push(Term { dice: Some(dice), ..term(source(entry), role, 0) }),
                    }
                }
            }
        }
        terms
    }
}

/// Nearly every pair differs in kind, which is far quicker to see than equality.
fn is_same(a: Target, b: Target) -> bool {
    discriminant(&a) == discriminant(&b) && a == b
}
