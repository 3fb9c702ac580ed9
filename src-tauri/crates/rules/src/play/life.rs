//! Damage, healing, dying and coming back.

use std::num::NonZeroU16;

use taverna_api::{
    Refusal, Result,
    figure::{CoreRule, Figure, Source, TermRole},
    history::{Label, StepAmount, StepKind},
    roll::Consequence,
    sheet::LifeState,
};
use taverna_content::{Knack, Trait, stats::DamageType};

use super::{ActionRunner, plain_label};
use crate::derive::{
    fold::{Fold, term},
    numbers::source,
};

const TWO: NonZeroU16 = NonZeroU16::MIN.saturating_add(1);

pub(crate) fn concentration_dc(damage: i32) -> i32 {
    (damage / 2).max(10)
}

impl ActionRunner<'_, '_> {
    pub(super) fn take_damage(&mut self, dealt: i32, kind: Option<DamageType>, critical: bool, magical: bool) -> Label {
        let mut figure = self.after_defences(dealt, kind, magical);
        let (amount, before) = (figure.total(), self.own_hit_points());
        let absorbed = amount.min(self.hero.temporary);
        let mut lost = amount - absorbed;
        if absorbed > 0 {
            let absorption = term(Source::Rule(CoreRule::TemporaryHitPoints), TermRole::Bonus, -absorbed);
            figure.edit_terms(|terms| terms.push(absorption));
        }
        self.damage = Some(figure);
        self.hero.temporary -= absorbed;
        // Damage that temporary hit points absorb still counts for the concentration save.
        if let Some(concentration) = self.hero.concentration.as_mut().filter(|_| amount > 0) {
            concentration.saves_due.push(concentration_dc(amount));
        }
        // A form ends when it runs out of hit points, and the excess damage carries over.
        while let Some((state, form)) = self.hero.form().filter(|_| self.sheet.form.is_some()) {
            let (state, left) = (state.clone(), self.form_max_hit_points().saturating_sub(form.damage).max(0));
            if lost < left {
                self.hero.form_mut().into_iter().for_each(|form| form.damage += lost);
                return Label::Damaged { amount, kind, before: left, after: left - lost };
            }
            lost -= left;
            self.end_state(&state);
        }
        self.set_own_hit_points(before - lost);

        if before > 0 && lost >= before && !self.consume_states(Knack::StaysUp, |_| true).is_empty() {
            self.set_own_hit_points(1);
        } else if lost > 0 && lost - before >= self.own_max_hit_points() {
            self.hero.life = LifeState::Dead;
        } else if amount > 0 && before == 0 {
            self.fail_death_saves(if critical && !self.numbers.has_knack(Knack::NoCriticalHits) { 2 } else { 1 });
        }
        Label::Damaged { amount, kind, before, after: self.own_hit_points() }
    }

    pub(super) fn heal(&mut self, amount: i32) -> Result<Label> {
        self.require_alive()?;
        let shown = &self.sheet.hit_points;
        if let Some(form) = self.hero.form_mut().filter(|_| self.sheet.form.is_some()) {
            form.damage = form.damage.saturating_sub(amount).max(0);
            return Ok(Label::Healed { before: shown.current, after: shown.max.total().saturating_sub(form.damage) });
        }
        let before = self.own_hit_points();
        self.set_own_hit_points(before.saturating_add(amount));
        Ok(Label::Healed { before, after: self.own_hit_points() })
    }

    pub(super) fn gain_temporary(&mut self, amount: i32, replace: bool) -> Label {
        self.hero.temporary = if replace { amount } else { amount.max(self.hero.temporary) };
        plain_label(StepKind::GainTemporary).with_amounts([StepAmount::HitPoints(self.hero.temporary)])
    }

    pub(super) fn stabilize(&mut self) -> Result<Label> {
        self.require_dying()?;
        self.hero.life = LifeState::Stable;
        Ok(plain_label(StepKind::Stabilize))
    }

    /// Revives the hero with 1 hit point. Each condition with stages loses one, or a hero killed by exhaustion would
    /// die again.
    pub(super) fn revive(&mut self) -> Result<Label> {
        if self.hero.life != LifeState::Dead {
            return Err(Refusal::NotDead.into());
        }
        self.hero.life = LifeState::Up;
        self.set_own_hit_points(1);
        self.lower_condition_stages();
        Ok(plain_label(StepKind::Revive))
    }

    /// Applies a death save. Only a natural 20 or a natural 1 counts as more than one success or failure.
    pub(super) fn resolve_death_save(&mut self, natural: u16, total: i32) -> Consequence {
        let passed = natural == 20 || (natural != 1 && total >= 10);
        match (natural, self.hero.life) {
            (20, _) => {
                self.set_own_hit_points(1);
                self.hero.life = LifeState::Up;
            }
            (1, _) => self.fail_death_saves(2),
            _ if !passed => self.fail_death_saves(1),
            (_, LifeState::Dying { successes: successes @ ..2, failures }) => {
                self.hero.life = LifeState::Dying { successes: successes + 1, failures };
            }
            _ => self.hero.life = LifeState::Stable,
        }
        Consequence::DeathSave { passed, life: self.hero.life }
    }

    fn require_alive(&self) -> Result<()> {
        if self.hero.life == LifeState::Dead { Err(Refusal::Dead.into()) } else { Ok(()) }
    }

    pub(super) fn require_able_to_rest(&self) -> Result<()> {
        if self.require_dying().is_ok() { Err(Refusal::StillDying.into()) } else { self.require_alive() }
    }

    pub(super) fn require_dying(&self) -> Result<()> {
        if matches!(self.hero.life, LifeState::Dying { .. }) { Ok(()) } else { Err(Refusal::NotDying.into()) }
    }

    /// Applies the hero's defences. Flat reductions come first. Then a state such as Uncanny Dodge halves the damage,
    /// resistance halves it, rounding down, and vulnerability doubles it.
    fn after_defences(&mut self, dealt: i32, kind: Option<DamageType>, magical: bool) -> Figure {
        let sheet = self.sheet;
        let has = |defence: fn(DamageType) -> Trait| kind.is_some_and(|kind| sheet.traits.contains(&defence(kind)));
        let mut fold = Fold::from_base(Source::Rule(CoreRule::Damage), dealt);
        let mut left = dealt;
        for state in self.consume_states(Knack::BluntNextDamage, |_| true) {
            let absorbed =
                self.numbers.hero.states.get(&state.reference()).map_or(0, |active| left.min(active.level.into()));
            fold.add(source(state), -absorbed);
            left -= absorbed;
        }
        for state in self.consume_states(Knack::HalveNextDamage, |_| true) {
            fold.multiply(source(state), 1, TWO);
        }
        if has(Trait::Immunity) || !magical && has(Trait::MundaneImmunity) {
            fold.multiply(Source::Rule(CoreRule::Immunity), 0, NonZeroU16::MIN);
        } else if has(Trait::Resistance) || !magical && has(Trait::MundaneResistance) {
            fold.multiply(Source::Rule(CoreRule::Resistance), 1, TWO);
        }
        let mut figure = fold.finish();
        if has(Trait::Vulnerability) {
            let doubling = term(Source::Rule(CoreRule::Vulnerability), TermRole::Factor, figure.total());
            figure.edit_terms(|terms| terms.push(doubling));
        }
        figure
    }

    fn fail_death_saves(&mut self, count: u8) {
        let (successes, failures) = match self.hero.life {
            LifeState::Dead => return,
            LifeState::Dying { successes, failures } => (successes, failures.saturating_add(count)),
            LifeState::Up | LifeState::Stable => (0, count),
        };
        self.hero.life = if failures >= 3 { LifeState::Dead } else { LifeState::Dying { successes, failures } };
    }

    /// Returns the maximum hit points of the hero's own body, even while the hero is in a form.
    fn own_max_hit_points(&self) -> i32 {
        self.sheet.form.as_ref().map_or(&self.sheet.hit_points.max, |form| &form.own_max).total()
    }

    fn own_hit_points(&self) -> i32 {
        self.own_max_hit_points().saturating_sub(self.hero.damage).max(0)
    }

    fn set_own_hit_points(&mut self, points: i32) {
        let max = self.own_max_hit_points();
        self.hero.damage = max - points.min(max).max(0);
    }
}
