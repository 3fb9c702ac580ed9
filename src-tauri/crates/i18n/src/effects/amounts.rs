//! The wording of an effect's amounts and conditions.

use taverna_content::{AmountPart, Predicate, Quantity, Scaled, When};

use super::{EffectWording, join};
use crate::{formula, number, t};

impl EffectWording<'_> {
    pub(super) fn amount(&self, parts: &[AmountPart]) -> String {
        let mut text = String::new();
        for part in parts {
            let (plus, minus) = if matches!(part, AmountPart::Of(_)) { (" + ", "") } else { ("+", "−") };
            let part = self.part(part);
            let is_signed = text.is_empty() || (!minus.is_empty() && part.starts_with(minus));
            text = [&*text, if is_signed { "" } else { plus }, &part].concat();
        }
        text
    }

    pub fn part(&self, part: &AmountPart) -> String {
        match part {
            AmountPart::Flat(value) => number(*value),
            AmountPart::Dice(dice) => formula(&dice.to_string()),
            AmountPart::Of(quantity) => self.quantity(quantity),
        }
    }

    fn quantity(&self, quantity: &Quantity) -> String {
        let (words, label) = (self.words, |label| self.labelled(label, ""));
        let rows = |rows: &[(u8, AmountPart)]| join(rows.iter().map(|(_, part)| self.part(part)), "/");
        match quantity {
            Quantity::Level => label("hero-level"),
            Quantity::ClassLevel(class) => t!(words, "say-class-level", class = (self.entry_name)(class)),
            Quantity::Table(table) => rows(&table.from),
            Quantity::BySlot(table) => rows(table),
            Quantity::AttackMod => label("attack-mod"),
            Quantity::SummonerAttack => label("summoner-attack"),
            Quantity::Proficiency => label("proficiency"),
            Quantity::Mod(ability) => words.short_ability(*ability),
            Quantity::BestMod(abilities) => self.either(abilities.iter().map(|it| words.short_ability(*it))),
            Quantity::Speed => label("speed"),
            Quantity::SpellMod => label("spell-mod"),
            Quantity::Slot => label("slot-level"),
            Quantity::Upcast(upcast) => t!(words, "say-upcast", amount = self.part(&upcast.each)),
            Quantity::Spent => label("spent"),
            Quantity::Used(pool) => self.labelled("used", &self.pool_name(pool, 2)),
            Quantity::Rolled => label("rolled"),
            Quantity::Damage => label("moment-damage"),
            Quantity::SpellLevel => label("spell-level"),
            Quantity::Scaled(scaled) => {
                let Scaled { of, times, over, at_least, .. } = &**scaled;
                let parts = [
                    times.as_ref().filter(|it| **it != AmountPart::Flat(1)).map(|it| format!("{} ×", self.part(it))),
                    Some(self.quantity(of)),
                    over.map(|it| format!("÷ {it}")),
                    at_least.map(|it| t!(words, "say-at-least", amount = it)),
                ];
                join(parts.into_iter().flatten(), " ")
            }
        }
    }

    /// Names a resource, for a sentence about `count` of its uses.
    pub(super) fn pool_name(&self, pool: &str, count: u16) -> String {
        (self.resource_name)(pool).unwrap_or_else(|| t!(self.words, "say-use", count = count))
    }

    pub(super) fn condition(&self, when: &When) -> String {
        let (words, name) = (self.words, self.entry_name);
        let all = |conditions: &[When]| join(conditions.iter().map(|it| self.condition(it)), ", ");
        let predicate = match when {
            When::Is(circumstance) => return words.name_of(*circumstance),
            When::That(predicate) => predicate,
        };
        let (label, value) = match predicate {
            Predicate::Any(conditions) => return self.either(conditions.iter().map(|it| self.condition(it))),
            Predicate::All(conditions) => return all(conditions),
            Predicate::Not(condition) => ("not", format!("({})", self.condition(condition))),
            Predicate::Has(entry) => ("has", name(entry)),
            Predicate::On(entry) => ("is-on", name(entry)),
            Predicate::Immune(entry) => ("immune-to", name(entry)),
            Predicate::Trained(training) => ("trained", self.training(training)),
            Predicate::Score(ability, score) => return format!("{} ≥ {score}", words.short_ability(*ability)),
            Predicate::Level(level) => ("from-level", level.to_string()),
            Predicate::ClassLevel(class, level) => return format!("{} ≥ {level}", name(class)),
            Predicate::Stage(stage) => ("stage", stage.to_string()),
            Predicate::With(weapon) => ("with", name(weapon)),
            Predicate::Property(property) => ("property", words.name_of(*property)),
            Predicate::EveryWeapon(conditions) => ("every-weapon", format!("({})", all(conditions))),
            Predicate::Spell(spell) => ("spell", name(spell)),
            Predicate::SpellLevels(lowest, highest) => ("spell-levels", format!("{lowest}–{highest}")),
            Predicate::SlotLevels(lowest, highest) => ("slot-levels", format!("{lowest}–{highest}")),
            Predicate::Prepared(spell) => ("prepared", name(spell)),
            Predicate::HitPointsAtMost(most) => ("hit-points-at-most", most.to_string()),
            Predicate::School(school) => ("school", words.name_of(*school)),
            Predicate::Deals(kind) => ("deals", words.name_of(*kind).to_lowercase()),
            Predicate::CastAs(class) => ("cast-as", name(class)),
            Predicate::Damage(kind) => ("damage-of-type", words.name_of(*kind).to_lowercase()),
            Predicate::DamageAtLeast(amount) => ("damage-at-least", amount.to_string()),
            Predicate::SaveForHalf(ability) => ("save-for-half", words.short_ability(*ability)),
            Predicate::OutOf(pool) => ("out-of", self.pool_name(pool, 2)),
            Predicate::Spent(pool) => ("has-spent", self.pool_name(pool, 2)),
        };
        self.labelled(label, &value)
    }
}
