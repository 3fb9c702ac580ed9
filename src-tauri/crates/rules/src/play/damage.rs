//! Taking damage: the save against it, the hero's defences, and the drop to 0 hit points.

use crate::Pack;
use std::num::NonZeroU16;

use taverna_api::{
    Error, Result,
    action::{DamageSave, SaveResult, Test},
    figure::{CoreRule, Figure, Source, TermRole},
    history::Label,
    live::{
        board::{PendingDamage, RequiredSave},
        strikes::{DamageParts, MAX_DAMAGE_PARTS},
    },
    roll::{Consequence, Roll, RollOutcome, RollPurpose},
    sheet::{LifeState, Sheet},
};
use taverna_content::{
    Knack, Moment, Trait,
    stats::{DamageType, Edge},
};

use super::{ActionRunner, activities::ActivityOwner, checked_amount, triggers::Occurrence};
use crate::derive::{
    fold::{Fold, term},
    numbers::{DamageFacts, source},
};

const TWO: NonZeroU16 = NonZeroU16::MIN.saturating_add(1);

pub(crate) fn concentration_dc(pack: &Pack, damage: i32) -> i32 {
    (damage / 2).clamp(10, pack.procedures().max_concentration_dc)
}

pub(crate) fn passes_save(roll: &Roll, dc: i32) -> bool {
    roll.verdict == Some(RollOutcome::Passed) || roll.total >= dc && roll.edge != Some(Edge::Failure)
}

/// Lists the rules that change damage of this type, in the order in which they apply.
fn defences(sheet: &Sheet, kind: Option<DamageType>, magical: bool) -> Vec<CoreRule> {
    let has = |defence: fn(DamageType) -> Trait| kind.is_some_and(|kind| sheet.traits.contains(&defence(kind)));
    let immunity = (has(Trait::Immunity) || !magical && has(Trait::MundaneImmunity)).then_some(CoreRule::Immunity);
    let resists = has(Trait::Resistance) || !magical && has(Trait::MundaneResistance);
    let lessening = immunity.or(resists.then_some(CoreRule::Resistance));
    lessening.into_iter().chain(has(Trait::Vulnerability).then_some(CoreRule::Vulnerability)).collect()
}

impl ActionRunner<'_, '_> {
    pub(super) fn add_damage_types(&mut self, extra: &DamageParts) -> Result<()> {
        if extra.len() > MAX_DAMAGE_PARTS {
            return Err(Error::NotOffered);
        }
        extra.iter().try_for_each(|(_, amount)| checked_amount(*amount).map(drop))?;
        self.progress.extra_damage.clone_from(extra);
        Ok(())
    }

    /// Takes damage, after rolling the save against it if the player has not given its result.
    pub(super) fn save_and_take_damage(&mut self, damage: DamageFacts) -> Result<Label> {
        let Some(DamageSave { ability, half, result: SaveResult::Roll { dc } }) = damage.save else {
            return Ok(self.take_damage(damage));
        };
        self.roll_test(Test::Save(ability), None)?;
        let (mut roll, DamageFacts { amount, kind, magical, .. }) =
            (self.rolls.pop().ok_or(Error::NotOnSheet)?, damage);
        let (first_roll, save) = (self.rolls.len(), RequiredSave { ability, dc, half });
        let label = self.take_damage_after(&mut roll, PendingDamage { save, amount, kind, magical });
        self.rolls.insert(first_roll, roll);
        Ok(label)
    }

    /// Takes the damage that this saving throw leaves, and notes the result on the roll.
    pub(super) fn take_damage_after(&mut self, roll: &mut Roll, against: PendingDamage) -> Label {
        let (passed, PendingDamage { amount, kind, magical, .. }) = (passes_save(roll, against.save.dc), against);
        roll.consequence = Some(Consequence::DamageSave { passed, against });
        self.take_damage(DamageFacts {
            amount,
            kind,
            critical: false,
            magical,
            save: Some(against.save.with_result(passed)),
        })
    }

    pub(super) fn take_damage(&mut self, dealt: DamageFacts) -> Label {
        let mut figure = self.after_defences(dealt);
        let (amount, kind, before) = (figure.total(), dealt.kind, self.own_hit_points());
        let absorbed = amount.min(self.hero.temporary);
        let mut lost = amount - absorbed;
        if absorbed > 0 {
            let absorption = term(Source::Rule(CoreRule::TemporaryHitPoints), TermRole::Bonus, -absorbed);
            figure.edit_terms(|terms| terms.push(absorption));
        }
        self.progress.damage = Some(figure);
        self.hero.temporary -= absorbed;
        let taken = DamageFacts { amount, ..dealt };
        // Damage that temporary hit points absorb still counts as taken.
        if amount > 0 {
            if self.hero.concentration.is_some() && !self.numbers.has_knack(Knack::SteadyConcentration) {
                let dc = concentration_dc(self.numbers.pack, amount);
                self.hero.concentration.iter_mut().for_each(|it| it.saves_due.push(dc));
            }
            // Damage usually comes between the hero's turns, so it counts for the next one too.
            let round = self.hero.turn.round;
            self.hero.turn.fought_in = (round > 0).then(|| round.saturating_add(1));
            self.reach(Occurrence::at(Moment::DamageTaken).with_damage(taken));
        }
        // A form ends when it runs out of hit points, and the excess damage carries over.
        while let Some((instance, _)) = self.hero.form_with_hit_points().filter(|_| self.sheet.form.is_some()) {
            let (instance, left) = (instance.clone(), self.current_hit_points());
            if lost < left {
                self.hero.form_mut().into_iter().for_each(|form| form.damage += lost);
                return Label::Damaged { amount, kind, before: left, after: left - lost };
            }
            lost -= left;
            self.end_instance(&instance);
        }
        self.set_own_hit_points(before - lost);
        let kills = lost > 0 && lost - before >= self.own_max_hit_points();
        if before > 0 && lost >= before {
            self.resist_falling(taken, kills);
        }
        if kills && self.own_hit_points() == 0 {
            self.hero.life = LifeState::Dead;
        } else if amount > 0 && before == 0 {
            self.fail_death_saves(if dealt.critical && !self.numbers.has_knack(Knack::NoCriticalHits) { 2 } else { 1 });
        }
        Label::Damaged { amount, kind, before, after: self.own_hit_points() }
    }

    /// Runs the automatic triggers until one keeps the hero up. If none does, the others ask.
    fn resist_falling(&mut self, taken: DamageFacts, kills: bool) {
        if std::mem::replace(&mut self.progress.is_interrupting, true) {
            return;
        }
        let occurrence = Occurrence::at(Moment::WouldDrop).with_damage(taken);
        let mut triggers = self.payable_triggers(&occurrence);
        triggers.sort_by_key(|(found, _)| found.trigger.asks);
        for (found, instances) in triggers {
            match found.trigger.asks {
                _ if self.own_hit_points() > 0 => break,
                true if kills => {}
                true => self.ask(found, &occurrence),
                false => self.run_with_line(found, taken.amount, &ActivityOwner::of_trigger(found, instances)),
            }
        }
        self.progress.is_interrupting = false;
    }

    /// Applies the hero's defences. The save comes first, and then a trigger's flat reduction. Then a trigger such as
    /// Uncanny Dodge halves the damage, resistance halves it, rounding down, and vulnerability doubles it.
    /// In a blow of several types, each type meets its own defences first, and the rest applies to their sum.
    fn after_defences(&mut self, dealt: DamageFacts) -> Figure {
        let (sheet, DamageFacts { amount, kind, magical, save, .. }) = (self.sheet, dealt);
        let extra = std::mem::take(&mut self.progress.extra_damage);
        let mut left = amount + extra.iter().map(|(_, amount)| amount).sum::<i32>();
        let mut fold = Fold::from_base(Source::Rule(CoreRule::Damage), left);
        for &(kind, mut part) in extra.iter().chain((!extra.is_empty()).then_some(&(kind, amount))) {
            for rule in defences(sheet, kind, magical) {
                let change = match rule {
                    CoreRule::Immunity => -part,
                    CoreRule::Resistance => part / 2 - part,
                    _ => part,
                };
                fold.add(Source::Rule(rule), change);
                (part, left) = (part + change, left + change);
            }
        }
        let defences = if extra.is_empty() { defences(sheet, kind, magical) } else { Vec::new() };
        if let Some(save) = save.filter(|it| it.result == SaveResult::Passed) {
            let kept = if save.half { left / 2 } else { 0 };
            fold.add(Source::Rule(CoreRule::SavingThrow), kept - left);
            left = kept;
        }
        if left > 0 && !std::mem::replace(&mut self.progress.is_interrupting, true) {
            self.apply_damage_triggers(&mut fold, dealt, left);
            self.progress.is_interrupting = false;
        }
        if defences.contains(&CoreRule::Immunity) {
            fold.multiply(Source::Rule(CoreRule::Immunity), 0, NonZeroU16::MIN);
        } else if defences.contains(&CoreRule::Resistance) {
            fold.multiply(Source::Rule(CoreRule::Resistance), 1, TWO);
        }
        let mut figure = fold.finish();
        if defences.contains(&CoreRule::Vulnerability) {
            let doubling = term(Source::Rule(CoreRule::Vulnerability), TermRole::Factor, figure.total());
            figure.edit_terms(|terms| terms.push(doubling));
        }
        figure
    }

    fn apply_damage_triggers(&mut self, fold: &mut Fold, dealt: DamageFacts, mut left: i32) {
        for (found, instances) in self.payable_triggers(&Occurrence::at(Moment::DamageIncoming).with_damage(dealt)) {
            let (plan, entry) = (found.plan(self.numbers, left), found.sourced.entry);
            if let Some(amount) = &plan.activity.reduces {
                let amount = self.numbers.fold_from_amount(entry, amount, plan.cast).finish();
                let reduction = self.roll_if_dice(RollPurpose::Other, found.name(), &amount).clamp(0, left);
                fold.add(source(entry), -reduction);
                left -= reduction;
            }
            if plan.activity.negates {
                fold.multiply(source(entry), 0, NonZeroU16::MIN);
            } else if plan.activity.halves {
                fold.multiply(source(entry), 1, TWO);
            }
            self.run_with_line(found, left, &ActivityOwner::of_trigger(found, instances));
        }
    }
}
