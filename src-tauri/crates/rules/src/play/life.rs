//! Healing, dying and coming back.

use taverna_api::{
    Refusal, Result,
    history::{Label, StepAmount, StepKind},
    roll::Consequence,
    sheet::LifeState,
};
use taverna_content::{Knack, Moment};

use super::{ActionRunner, plain_label, triggers::Occurrence};
use crate::derive::numbers::DamageFacts;

impl ActionRunner<'_, '_> {
    pub(super) fn heal(&mut self, amount: i32) -> Result<Label> {
        self.require_alive()?;
        let before = self.current_hit_points();
        let amount = if self.numbers.has_knack(Knack::NoHealing) && !self.progress.anyway { 0 } else { amount };
        match self.hero.form_mut().filter(|it| self.sheet.form.is_some() && !it.own_hit_points) {
            Some(form) => form.damage = form.damage.saturating_sub(amount).max(0),
            None => self.set_own_hit_points(before.saturating_add(amount)),
        }
        let after = self.current_hit_points();
        if after > before {
            let healed = DamageFacts { amount: after - before, ..DamageFacts::default() };
            self.reach(Occurrence::at(Moment::Healed).with_damage(healed));
        }
        Ok(Label::Healed { before, after })
    }

    pub(super) fn gain_temporary(&mut self, amount: i32, replace: bool) -> Label {
        if replace || amount > self.hero.temporary {
            (self.hero.temporary, self.hero.temporary_from) = (amount, None);
        }
        plain_label(StepKind::GainTemporary).with_amounts([StepAmount::HitPoints(self.hero.temporary)])
    }

    /// Returns the hit points of the hero's form, or else of its own body.
    pub(super) fn current_hit_points(&self) -> i32 {
        match self.hero.form_with_hit_points().filter(|_| self.sheet.form.is_some()) {
            Some((_, form)) => self.form_max_hit_points().saturating_sub(form.damage).max(0),
            None => self.own_hit_points(),
        }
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
        let natural = if natural >= 18 && self.numbers.has_knack(Knack::DefiesDeath) { 20 } else { natural };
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

    pub(super) fn fail_death_saves(&mut self, count: u8) {
        let (successes, failures) = match self.hero.life {
            LifeState::Dead => return,
            LifeState::Dying { successes, failures } => (successes, failures.saturating_add(count)),
            LifeState::Up | LifeState::Stable => (0, count),
        };
        self.hero.life = if failures >= 3 { LifeState::Dead } else { LifeState::Dying { successes, failures } };
    }

    /// Returns the maximum hit points of the hero's own body, even while the hero is in a form.
    pub(super) fn own_max_hit_points(&self) -> i32 {
        self.sheet.form.as_ref().map_or(&self.sheet.hit_points.max, |form| &form.own_max).total()
    }

    pub(super) fn own_hit_points(&self) -> i32 {
        self.own_max_hit_points().saturating_sub(self.hero.damage).max(0)
    }

    pub(super) fn set_own_hit_points(&mut self, points: i32) {
        let max = self.own_max_hit_points();
        self.hero.damage = max - points.min(max).max(0);
    }
}
