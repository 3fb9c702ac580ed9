//! The wording of a spell's facts, and of time.

use taverna_api::{catalogue::SpellCard, sheet::ActivityView};
use taverna_content::{Area, CastingTime, Duration, SpellRange};

use crate::{Words, formula, signed, t};

impl Words {
    pub fn casting_time(&self, time: CastingTime) -> String {
        match time {
            CastingTime::Action => t!(self, "cost-action"),
            CastingTime::BonusAction => t!(self, "cost-bonus-action"),
            CastingTime::Reaction => t!(self, "cost-reaction"),
            CastingTime::Minutes(minutes) => self.duration(Duration::Minutes(minutes)),
            CastingTime::Hours(hours) => self.duration(Duration::Hours(hours)),
        }
    }

    pub fn range_and_area(&self, spell: &SpellCard) -> String {
        let range = self.casting_range(spell.range);
        spell.area.map_or(range.clone(), |Area(shape, size)| {
            format!("{range} · {} {}", self.name_of(shape), self.distance(size))
        })
    }

    pub fn casting_range(&self, range: SpellRange) -> String {
        match range {
            SpellRange::Caster => t!(self, "range-self"),
            SpellRange::Touch => t!(self, "range-touch"),
            SpellRange::Feet(feet) => self.distance(feet),
            SpellRange::Miles(miles) => self.miles(miles),
            SpellRange::Sight => t!(self, "range-sight"),
            SpellRange::Unlimited => t!(self, "range-unlimited"),
            SpellRange::Special => t!(self, "spell-special"),
        }
    }

    pub fn duration(&self, duration: Duration) -> String {
        match duration {
            Duration::Instant => t!(self, "duration-instant"),
            Duration::Rounds(count) => t!(self, "duration-rounds", count = count),
            Duration::Minutes(count) => t!(self, "duration-minutes", count = count),
            Duration::Hours(count) => t!(self, "duration-hours", count = count),
            Duration::Days(count) => t!(self, "duration-days", count = count),
            Duration::UntilDispelled => t!(self, "duration-until-dispelled"),
            Duration::Special => t!(self, "spell-special"),
        }
    }

    /// Formats a number of rounds as rounds, minutes, hours or days, depending on its length. The count is rounded up.
    pub fn rounds(&self, rounds: u32) -> String {
        let count = |rounds_per_unit: u32| u16::try_from(rounds.div_ceil(rounds_per_unit)).unwrap_or(u16::MAX);
        self.duration(match rounds {
            ..=10 => Duration::Rounds(count(1)),
            11..600 => Duration::Minutes(count(10)),
            600..=28_800 => Duration::Hours(count(600)),
            _ => Duration::Days(count(14_400)),
        })
    }

    /// Describes what a spell or a power does, with one short phrase each for its attack, save, damage and healing.
    pub fn activity(&self, activity: &ActivityView) -> Vec<String> {
        let times = if activity.beams > 1 { format!("{} × ", activity.beams) } else { String::new() };
        let attack = activity.attack.iter().map(|bonus| signed(bonus.total()));
        let save = activity.save.iter().map(|save| {
            let abilities: Vec<_> =
                [save.ability].into_iter().chain(save.or).map(|it| self.short_ability(it)).collect();
            t!(self, "deed-save", dc = save.dc.total(), ability = abilities.join("/"))
        });
        let damage = activity.damage.iter().map(|roll| {
            let kind = roll.kind.map(|kind| self.name_of(kind).to_lowercase()).unwrap_or_default();
            format!("{times}{} {kind}", formula(&roll.amount.formula())).trim_end().to_owned()
        });
        let heals = activity.heals.iter().map(|amount| t!(self, "deed-heals", amount = formula(&amount.formula())));
        attack.chain(save).chain(damage).chain(heals).collect()
    }
}

#[cfg(test)]
mod tests {
    use taverna_content::language::Language;

    use crate::Words;

    #[test]
    fn time_left_is_shown_in_a_suitable_unit() {
        let words = Words::new(Language::English);
        let texts = [1, 10, 11, 599, 600, 4799, 28_801].map(|rounds| words.rounds(rounds));
        assert_eq!(texts, ["1 round", "10 rounds", "2 min", "60 min", "1 h", "8 h", "3 days"]);
    }
}
