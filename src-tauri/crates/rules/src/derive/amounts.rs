//! Turning an amount into a number and dice.

use taverna_api::{
    content::{Part, Quantity},
    dice::{Dice, MAX_DICE},
};

use super::{build::Cast, numbers::Numbers, speed};
use crate::Hero;

#[derive(Clone, Copy)]
pub(super) enum Value {
    Flat(i32),
    Dice(Dice),
}

/// A part of the first tier, which can ask only about levels.
pub(crate) fn by_level(hero: &Hero, part: &Part) -> i32 {
    Reckoner { hero, numbers: None, cast: Cast::default() }.part(part).flat()
}

impl Numbers<'_> {
    pub(super) fn value(&self, part: &Part, cast: Cast) -> Value {
        Reckoner { hero: self.hero, numbers: Some(self), cast }.part(part)
    }

    /// An amount without dice.
    pub fn flat(&self, amount: &[Part], cast: Cast) -> i32 {
        amount.iter().fold(0, |sum, part| sum.saturating_add(self.value(part, cast).flat()))
    }
}

impl Value {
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

struct Reckoner<'a> {
    hero: &'a Hero,
    numbers: Option<&'a Numbers<'a>>,
    cast: Cast,
}

impl Reckoner<'_> {
    fn part(&self, part: &Part) -> Value {
        match part {
            Part::Flat(value) => Value::Flat(*value),
            Part::Dice(dice) => Value::Dice(*dice),
            Part::Of(quantity) => self.quantity(quantity),
        }
    }

    fn quantity(&self, quantity: &Quantity) -> Value {
        let later = |read: &dyn Fn(&Numbers) -> i32| self.numbers.map_or(0, read);
        Value::Flat(match quantity {
            Quantity::Level => self.hero.level(),
            Quantity::ClassLevel(class) => self.hero.class_level(class),
            Quantity::Proficiency => later(&|numbers| numbers.proficiency.total),
            Quantity::Mod(ability) => later(&|numbers| numbers.modifier(*ability)),
            Quantity::Speed => later(&speed::unhindered),
            Quantity::SpellMod => later(&|numbers| self.cast.ability.map_or(0, |ability| numbers.modifier(ability))),
            Quantity::Slot => self.cast.level.into(),
            Quantity::Spent => self.cast.spent,
            Quantity::Table(table) => {
                let level = table.class.as_ref().map_or(self.hero.level().max(1), |class| self.hero.class_level(class));
                return self.row(&table.from, level);
            }
            Quantity::BySlot(rows) => return self.row(rows, self.cast.level.into()),
            Quantity::Upcast(upcast) => {
                let above = i32::from(self.cast.level.saturating_sub(self.cast.lowest));
                return self.part(&upcast.each).times(above / upcast.every.map_or(1, |every| every.get().into()));
            }
            Quantity::Scaled(scaled) => {
                let over = scaled.over.map_or(1, |over| i32::from(over.get()));
                let share = |whole: i32| {
                    let share = whole.saturating_add(if scaled.round_up { over - 1 } else { 0 }).div_euclid(over);
                    share.max(scaled.at_least.unwrap_or(i32::MIN))
                };
                let of = self.quantity(&scaled.of).flat();
                match scaled.times.as_ref().map_or(Value::Flat(1), |times| self.part(times)) {
                    Value::Flat(times) => share(of.saturating_mul(times)),
                    dice => return dice.times(share(of)),
                }
            }
        })
    }

    fn row(&self, rows: &[(u8, Part)], level: i32) -> Value {
        rows.iter().rfind(|(from, _)| i32::from(*from) <= level).map_or(Value::Flat(0), |(_, part)| self.part(part))
    }
}
