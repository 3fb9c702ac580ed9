//! Damage, healing, dying and coming back.

use std::num::NonZeroU16;

use taverna_api::{
    Refusal, Result,
    content::{Knack, Trait},
    figure::{CoreRule, Figure, Role, Source},
    history::{Amount, Did, Label},
    roll::Consequence,
    sheet::Life,
    stats::DamageType,
};

use super::{Turn, did};
use crate::derive::{
    fold::{Fold, term},
    numbers::source,
};

const TWO: NonZeroU16 = NonZeroU16::MIN.saturating_add(1);

pub(crate) fn concentration_dc(damage: i32) -> i32 {
    (damage / 2).max(10)
}

impl Turn<'_, '_> {
    pub(super) fn hurt(&mut self, dealt: i32, kind: Option<DamageType>, critical: bool, magical: bool) -> Label {
        let mut figure = self.after_defences(dealt, kind, magical);
        let (amount, before) = (figure.total, self.current());
        let absorbed = amount.min(self.hero.temporary);
        let mut lost = amount - absorbed;
        if absorbed > 0 {
            figure.terms.push(term(Source::Rule(CoreRule::TemporaryHitPoints), Role::Bonus, -absorbed));
            figure.total = lost;
        }
        self.damage = Some(figure);
        self.hero.temporary -= absorbed;
        // What temporary hit points absorb is still damage taken.
        if let Some(focus) = self.hero.concentration.as_mut().filter(|_| amount > 0) {
            focus.saves_due.push(concentration_dc(amount));
        }
        // A form takes what it can and ends, and the rest carries over.
        while let Some((state, form)) = self.hero.form().filter(|_| self.sheet.form.is_some()) {
            let (state, left) = (state.clone(), self.form_maximum().saturating_sub(form.damage).max(0));
            if lost < left {
                self.hero.form_mut().into_iter().for_each(|form| form.damage += lost);
                return Label::Damaged { amount, kind, before: left, after: left - lost };
            }
            lost -= left;
            self.end(&state);
        }
        self.set_current(before - lost);

        if before > 0 && lost >= before && !self.use_up(Knack::StaysUp, |_| true).is_empty() {
            self.set_current(1);
        } else if lost > 0 && lost - before >= self.maximum() {
            self.hero.life = Life::Dead;
        } else if amount > 0 && before == 0 {
            self.fail_death_saves(if critical && !self.numbers.has_knack(Knack::NoCriticalHits) { 2 } else { 1 });
        }
        Label::Damaged { amount, kind, before, after: self.current() }
    }

    pub(super) fn heal(&mut self, amount: i32) -> Result<Label> {
        self.require_alive()?;
        let shown = &self.sheet.hit_points;
        if let Some(form) = self.hero.form_mut().filter(|_| self.sheet.form.is_some()) {
            form.damage = form.damage.saturating_sub(amount).max(0);
            return Ok(Label::Healed { before: shown.current, after: shown.max.total.saturating_sub(form.damage) });
        }
        let before = self.current();
        self.set_current(before.saturating_add(amount));
        Ok(Label::Healed { before, after: self.current() })
    }

    pub(super) fn gain_temporary(&mut self, amount: i32, replace: bool) -> Label {
        self.hero.temporary = if replace { amount } else { amount.max(self.hero.temporary) };
        did(Did::GainTemporary).with([Amount::HitPoints(self.hero.temporary)])
    }

    pub(super) fn stabilize(&mut self) -> Result<Label> {
        self.require_dying()?;
        self.hero.life = Life::Stable;
        Ok(did(Did::Stabilize))
    }

    /// Whoever died of the last stage of a condition comes back with one stage fewer.
    pub(super) fn revive(&mut self) -> Result<Label> {
        if self.hero.life != Life::Dead {
            return Err(Refusal::NotDead.into());
        }
        self.hero.life = Life::Up;
        self.set_current(1);
        self.ease_stages();
        Ok(did(Did::Revive))
    }

    /// Only a natural 20 or a natural 1 is more than one success or failure.
    pub(super) fn count_death_save(&mut self, natural: u16, total: i32) -> Consequence {
        let passed = natural == 20 || (natural != 1 && total >= 10);
        match (natural, self.hero.life) {
            (20, _) => {
                self.set_current(1);
                self.hero.life = Life::Up;
            }
            (1, _) => self.fail_death_saves(2),
            _ if !passed => self.fail_death_saves(1),
            (_, Life::Dying { successes: successes @ ..2, failures }) => {
                self.hero.life = Life::Dying { successes: successes + 1, failures };
            }
            _ => self.hero.life = Life::Stable,
        }
        Consequence::DeathSave { passed, life: self.hero.life }
    }

    fn require_alive(&self) -> Result<()> {
        if self.hero.life == Life::Dead { Err(Refusal::Dead.into()) } else { Ok(()) }
    }

    pub(super) fn require_able_to_rest(&self) -> Result<()> {
        if self.require_dying().is_ok() { Err(Refusal::StillDying.into()) } else { self.require_alive() }
    }

    pub(super) fn require_dying(&self) -> Result<()> {
        if matches!(self.hero.life, Life::Dying { .. }) { Ok(()) } else { Err(Refusal::NotDying.into()) }
    }

    /// What is blunted comes off first. A dodge halves, then resistance, rounding down, and vulnerability doubles.
    fn after_defences(&mut self, dealt: i32, kind: Option<DamageType>, magical: bool) -> Figure {
        let sheet = self.sheet;
        let has = |defence: fn(DamageType) -> Trait| kind.is_some_and(|kind| sheet.traits.contains(&defence(kind)));
        let mut fold = Fold::from_base(Source::Rule(CoreRule::Damage), dealt);
        let mut left = dealt;
        for guard in self.use_up(Knack::BluntNextDamage, |_| true) {
            let stopped = self.numbers.hero.states.get(&guard.reference()).map_or(0, |on| left.min(on.level.into()));
            fold.add(source(guard), -stopped);
            left -= stopped;
        }
        for dodge in self.use_up(Knack::HalveNextDamage, |_| true) {
            fold.multiply(source(dodge), 1, TWO);
        }
        if has(Trait::Immunity) || !magical && has(Trait::MundaneImmunity) {
            fold.multiply(Source::Rule(CoreRule::Immunity), 0, NonZeroU16::MIN);
        } else if has(Trait::Resistance) || !magical && has(Trait::MundaneResistance) {
            fold.multiply(Source::Rule(CoreRule::Resistance), 1, TWO);
        }
        let mut figure = fold.finish();
        if has(Trait::Vulnerability) {
            figure.terms.push(term(Source::Rule(CoreRule::Vulnerability), Role::Factor, figure.total));
            figure.total = figure.total.saturating_mul(2);
        }
        figure
    }

    fn fail_death_saves(&mut self, count: u8) {
        let (successes, failures) = match self.hero.life {
            Life::Dead => return,
            Life::Dying { successes, failures } => (successes, failures.saturating_add(count)),
            Life::Up | Life::Stable => (0, count),
        };
        self.hero.life = if failures >= 3 { Life::Dead } else { Life::Dying { successes, failures } };
    }

    /// These three are of the hero's own body.
    fn maximum(&self) -> i32 {
        self.sheet.form.as_ref().map_or(&self.sheet.hit_points.max, |form| &form.own_max).total
    }

    fn current(&self) -> i32 {
        self.maximum().saturating_sub(self.hero.damage).max(0)
    }

    fn set_current(&mut self, points: i32) {
        let max = self.maximum();
        self.hero.damage = max - points.min(max).max(0);
    }
}
