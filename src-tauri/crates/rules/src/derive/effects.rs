//! Applies effects, adjustments and overrides to a fold.

use std::mem::discriminant;

use taverna_api::figure::{Figure, IgnoredReason, Source, Term, TermRole};
use taverna_content::{AmountPart, EffectKind, Entry, Quantity, Target, stats::Rank};

use super::{
    amounts::PartValue,
    build::{CastContext, SourcedEffect},
    effect_conditions::ConditionResult,
    fold::{Fold, term},
    numbers::{EvalContext, Numbers, applies_to_attack, source},
};

impl Numbers<'_> {
    /// Finishes a fold with every effect and adjustment on one of `targets`. The first target identifies the figure itself, so it
    /// selects the override.
    pub fn figure(&self, fold: Fold, targets: &[Target]) -> Figure {
        self.figure_in_context(fold, targets, &EvalContext::default())
    }

    pub fn figure_in_context(&self, mut fold: Fold, targets: &[Target], context: &EvalContext) -> Figure {
        for (target, sourced) in
            self.figure_effects.iter().filter(|(it, _)| targets.iter().any(|wanted| is_same_target(*wanted, *it)))
        {
            let is_weapon_effect = is_attack_target(*target) && sourced.provenance.is_weapon;
            match self.check_conditions(&sourced.effect.when, sourced.provenance, context) {
                _ if is_weapon_effect && !applies_to_attack(sourced, context) => {}
                ConditionResult::Irrelevant => {}
                ConditionResult::Unmet(condition) => {
                    self.apply_effect(&mut fold, sourced, context, Some(IgnoredReason::Unmet(condition)))
                }
                ConditionResult::Holds => self.apply_effect(
                    &mut fold,
                    sourced,
                    context,
                    (sourced.repeated && !is_weapon_effect).then_some(IgnoredReason::Repeated),
                ),
            }
        }
        let own_target = targets.first().copied();
        for adjustment in self
            .hero
            .adjustments
            .iter()
            .filter(|it| targets.contains(&it.target) && !self.is_replaced_by_form(own_target))
        {
            fold.add(Source::Entry(adjustment.name.clone()), adjustment.amount);
        }
        self.figure_without_effects(fold, own_target, context)
    }

    /// Returns whether the figure comes from the hero's form, which has its own overrides.
    pub fn is_replaced_by_form(&self, target: Option<Target>) -> bool {
        self.creature_body.zip(target).is_some_and(|(body, target)| body.form.is_some() && body.replaces_figure(target))
    }

    /// Finishes a fold with its override, if it has one, but applies no effects.
    pub fn figure_without_effects(&self, fold: Fold, target: Option<Target>, context: &EvalContext) -> Figure {
        let form = self.creature_body.and_then(|body| body.form).filter(|_| self.is_replaced_by_form(target));
        let overrides = form.map_or(&self.hero.overrides, |(_, form)| &form.overrides);
        let found = overrides.iter().find(|(id, _)| Some(id.target) == target && id.of == context.owner);
        fold.finish_with_override(found.map(|(_, value)| *value))
    }

    /// Converts an amount to the terms of a base: first the entry's own number and dice, and then a term for each
    /// ability modifier or proficiency bonus.
    pub fn base_terms(&self, entry: &Entry, amount: &[AmountPart], cast: CastContext) -> Vec<Term> {
        let separate_source = |part: &AmountPart| match part {
            AmountPart::Of(Quantity::Mod(ability)) => Some(Source::Modifier(*ability)),
            AmountPart::Of(Quantity::BestMod(abilities)) => self.best_ability(abilities).map(Source::Modifier),
            AmountPart::Of(Quantity::AttackMod) => Some(Source::Modifier(super::attacks::attack_ability(self, cast))),
            AmountPart::Of(Quantity::SpellMod) => cast.ability.map(Source::Modifier),
            AmountPart::Of(Quantity::Proficiency) => Some(Source::Proficiency(Rank::Proficient)),
            _ => None,
        };
        let mut terms =
            self.terms(entry, amount.iter().filter(|part| separate_source(part).is_none()), TermRole::Base, cast);
        for part in amount {
            terms.extend(separate_source(part).map(|part_source| {
                term(part_source, TermRole::PartOfBase, self.evaluate_flat(std::slice::from_ref(part), cast))
            }));
        }
        terms
    }

    /// Returns a fold whose base is the amount.
    pub fn fold_from_amount(&self, entry: &Entry, amount: &[AmountPart], cast: CastContext) -> Fold {
        let mut fold = Fold::default();
        fold.add_base(self.base_terms(entry, amount, cast));
        fold
    }

    fn apply_effect(
        &self,
        fold: &mut Fold,
        sourced: &SourcedEffect,
        context: &EvalContext,
        ignored: Option<IgnoredReason>,
    ) {
        let cast = sourced.provenance.cast.unwrap_or(context.cast);
        let terms = |amount: &[AmountPart], role| self.terms(sourced.entry, amount, role, cast);
        let entry_source = source(sourced.entry);
        if let Some(reason) = ignored {
            let shown = match &sourced.effect.kind {
                EffectKind::Base { amount, .. } => terms(amount, TermRole::Base),
                EffectKind::Add { amount, .. } => terms(amount, TermRole::Bonus),
                EffectKind::AtLeast { amount, .. } => terms(amount, TermRole::Floor),
                EffectKind::AtMost { amount, .. } => terms(amount, TermRole::Ceiling),
                _ => Vec::new(),
            };
            return shown.into_iter().for_each(|term| fold.ignore(term, reason));
        }
        match &sourced.effect.kind {
            EffectKind::Base { amount, .. } => fold.add_base(self.base_terms(sourced.entry, amount, cast)),
            &EffectKind::Add { ref amount, up_to, kind, .. } => {
                terms(amount, TermRole::Bonus).into_iter().for_each(|term| fold.add_term(Term { kind, ..term }, up_to));
            }
            EffectKind::AtLeast { amount, .. } => fold.at_least(entry_source, self.evaluate_flat(amount, cast)),
            EffectKind::AtMost { amount, .. } => fold.at_most(entry_source, self.evaluate_flat(amount, cast)),
            EffectKind::Multiply { by, .. } => fold.multiply(entry_source, by.0, by.1),
            EffectKind::Edge { edge, .. } => fold.add_edge(entry_source, *edge),
            EffectKind::Note { text, .. } => fold.add_note(entry_source, text.clone()),
            _ => {}
        }
    }

    /// Converts an amount to terms. The first term has the whole flat value and the first size of dice, and each other
    /// size of dice gets its own term.
    fn terms<'p>(
        &self,
        entry: &Entry,
        amount: impl IntoIterator<Item = &'p AmountPart>,
        role: TermRole,
        cast: CastContext,
    ) -> Vec<Term> {
        let mut terms = vec![term(source(entry), role, 0)];
        for part in amount {
            match self.evaluate_part(part, cast) {
                PartValue::Flat(value) => terms[0].value = terms[0].value.saturating_add(value),
                PartValue::Dice(dice) => {
                    match terms.iter_mut().find(|it| it.dice.is_none_or(|it| it.sides == dice.sides)) {
                        Some(Term { dice: Some(same_size), .. }) => {
                            same_size.count = same_size.count.saturating_add(dice.count)
                        }
                        Some(diceless_term) => diceless_term.dice = Some(dice),
                        None => terms.push(Term { dice: Some(dice), ..term(source(entry), role, 0) }),
                    }
                }
            }
        }
        terms
    }
}

pub(super) fn is_attack_target(target: Target) -> bool {
    matches!(target, Target::Attack | Target::Damage | Target::CriticalRange | Target::CriticalDice)
}

/// Compares the variants first, because nearly every pair differs there and that is far quicker than full equality.
fn is_same_target(a: Target, b: Target) -> bool {
    discriminant(&a) == discriminant(&b) && a == b
}
