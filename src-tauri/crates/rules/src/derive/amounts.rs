//! Evaluates the parts of an amount to numbers and dice.

use taverna_content::{
    AmountPart, Quantity,
    dice::{Dice, MAX_DICE},
};

use super::{attacks, build::CastContext, numbers::Numbers, speed};
use crate::Hero;

#[derive(Clone, Copy)]
pub(super) enum PartValue {
    Flat(i32),
    Dice(Dice),
}

/// Evaluates a part while the build is being collected, when it can depend only on levels.
pub(crate) fn evaluate_by_level(hero: &Hero, part: &AmountPart) -> i32 {
    AmountEvaluator { hero, numbers: None, cast: CastContext::default() }.part(part).flat()
}

impl Numbers<'_> {
    pub(super) fn evaluate_part(&self, part: &AmountPart, cast: CastContext) -> PartValue {
        AmountEvaluator { hero: self.hero, numbers: Some(self), cast }.part(part)
    }

    /// Evaluates an amount to a number, ignoring any dice.
    pub fn evaluate_flat(&self, amount: &[AmountPart], cast: CastContext) -> i32 {
        amount.iter().fold(0, |sum, part| sum.saturating_add(self.evaluate_part(part, cast).flat()))
    }
}

impl PartValue {
    fn flat(self) -> i32 {
        if let Self::Flat(value) = self { value } else { 0 }
    }

    fn times(self, factor: i32) -> Self {
        match self {
            Self::Flat(value) => Self::Flat(value.saturating_mul(factor)),
            Self::Dice(_) if factor <= 0 => Self::Flat(0),
            Self::Dice(Dice { count, sides }) => {
                let count = i32::from(count).saturating_mul(factor).clamp(-i32::from(MAX_DICE), MAX_DICE.into());
                Self::Dice(Dice { count: count as i16, sides })
            }
        }
    }
}

struct AmountEvaluator<'a> {
    hero: &'a Hero,
    numbers: Option<&'a Numbers<'a>>,
    cast: CastContext,
}

impl AmountEvaluator<'_> {
    fn part(&self, part: &AmountPart) -> PartValue {
        match part {
            AmountPart::Flat(value) => PartValue::Flat(*value),
            AmountPart::Dice(dice) => PartValue::Dice(*dice),
            AmountPart::Of(quantity) => self.quantity(quantity),
        }
    }

    fn quantity(&self, quantity: &Quantity) -> PartValue {
        let from_numbers = |read: &dyn Fn(&Numbers) -> i32| self.numbers.map_or(0, read);
        PartValue::Flat(match quantity {
            Quantity::Level => self.hero.level(),
            Quantity::ClassLevel(class) => self.hero.class_level(class),
            Quantity::Proficiency => from_numbers(&|numbers| numbers.proficiency.total()),
            Quantity::Mod(ability) => from_numbers(&|numbers| numbers.modifier(*ability)),
            Quantity::AttackMod => {
                from_numbers(&|numbers| numbers.modifier(attacks::attack_ability(numbers, self.cast)))
            }
            Quantity::SummonerAttack => self.cast.summoner_attack.into(),
            Quantity::Speed => from_numbers(&speed::unhindered_walking),
            Quantity::BestMod(abilities) => {
                from_numbers(&|numbers| numbers.best_ability(abilities).map_or(0, |it| numbers.modifier(it)))
            }
            Quantity::SpellMod => match self.cast.modifier {
                Some(modifier) => modifier.into(),
                None => from_numbers(&|numbers| self.cast.ability.map_or(0, |ability| numbers.modifier(ability))),
            },
            Quantity::Used(resource) => self.hero.spent.get(resource).copied().unwrap_or(0),
            Quantity::Rolled => self.cast.rolled.into(),
            Quantity::Damage | Quantity::SpellLevel => self.cast.damage.into(),
            Quantity::Slot => self.cast.level.into(),
            Quantity::Spent => self.cast.uses_spent.into(),
            Quantity::Table(table) => {
                let level = table.class.as_ref().map_or(self.hero.level().max(1), |class| self.hero.class_level(class));
                return self.table_value(&table.from, level);
            }
            Quantity::BySlot(rows) => return self.table_value(rows, self.cast.level.into()),
            Quantity::Upcast(upcast) => {
                let levels_above = i32::from(self.cast.level.saturating_sub(self.cast.base_level));
                return self
                    .part(&upcast.each)
                    .times(levels_above / upcast.every.map_or(1, |every| every.get().into()));
            }
            Quantity::Scaled(scaled) => {
                let divisor = scaled.over.map_or(1, |over| i32::from(over.get()));
                let divide = |whole: i32| {
                    let quotient =
                        whole.saturating_add(if scaled.round_up { divisor - 1 } else { 0 }).div_euclid(divisor);
                    quotient.max(scaled.at_least.unwrap_or(i32::MIN))
                };
                let base = self.quantity(&scaled.of).flat();
                match scaled.times.as_ref().map_or(PartValue::Flat(1), |times| self.part(times)) {
                    PartValue::Flat(times) => divide(base.saturating_mul(times)),
                    dice => return dice.times(divide(base)),
                }
            }
        })
    }

    fn table_value(&self, rows: &[(u8, AmountPart)], level: i32) -> PartValue {
        rows.iter()
            .rfind(|(min_level, _)| i32::from(*min_level) <= level)
            .map_or(PartValue::Flat(0), |(_, part)| self.part(part))
    }
}
