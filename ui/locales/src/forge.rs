//! The wording of the Forja's form, and of the effects that it makes.

use taverna_api::{
    content::{Target, Training, Trait},
    forge::{Boon, Gift, How, PowerGift, Slip, Stat, Sum},
    text::Localized,
    units::Feet,
};

use crate::{Words, formula, t};

impl Words {
    pub fn slip(&self, why: Slip) -> String {
        match why {
            Slip::Missing => t!(self, "slip-missing"),
            Slip::TooLong(max) => t!(self, "slip-too-long", max = self.large(max)),
            Slip::TooMany(max) => t!(self, "slip-too-many", max = max),
            Slip::OutOfRange => t!(self, "slip-out-of-range"),
            Slip::NoAmount => t!(self, "slip-no-amount"),
            Slip::DiceNotRolled => t!(self, "slip-dice-not-rolled"),
            Slip::Circular => t!(self, "slip-circular"),
            Slip::Repeated => t!(self, "slip-repeated"),
            Slip::NoCharges => t!(self, "slip-no-charges"),
            Slip::BadReference => t!(self, "slip-bad-reference"),
        }
    }

    /// An effect in a line. `named` is the name of the entry that it refers to.
    pub fn boon(&self, Boon { level, when, gift }: &Boon, named: Option<&Localized>) -> Option<String> {
        let named = named.map(|it| self.text(it));
        let what = match gift {
            Gift::Number(it) => {
                let is_a_distance = matches!(it.target, Target::Speed | Target::Move(_) | Target::Sense(_));
                let feet = it.amount.typed.parse().ok().filter(|_| is_a_distance && it.amount.plus.is_empty());
                let amount = feet.map_or_else(|| self.sum(&it.amount), |feet| self.distance(Feet(feet)));
                let how = match it.how {
                    How::Add if amount.starts_with('−') => String::new(),
                    How::Add => "+".to_owned(),
                    How::Base => String::new(),
                    How::AtLeast => "≥ ".to_owned(),
                    How::AtMost => "≤ ".to_owned(),
                };
                let deals = it.deals.map(|kind| format!(" {}", self.of(kind).to_lowercase())).unwrap_or_default();
                format!("{} {how}{amount}{deals}", self.target(it.target))
            }
            Gift::Edge(it) => format!("{}: {}", self.of(it.edge), self.target(it.target)),
            Gift::Trait(Trait::ImmuneTo(_)) => t!(self, "trait-immunity", kind = named?.to_lowercase()),
            Gift::Trait(Trait::AttackWith(ability)) => t!(self, "effect-attack-with", ability = self.of(*ability)),
            Gift::Trait(Trait::DamageAs(kind)) => format!("{}: {}", t!(self, "figure-damage"), self.of(*kind)),
            Gift::Trait(held) => self.trait_of(held)?,
            Gift::Train(it) if matches!(it.training, Training::Item(_)) => format!("{}: {}", self.of(it.rank), named?),
            Gift::Train(it) => format!("{}: {}", self.of(it.rank), self.training(&it.training)),
            Gift::Grant(kind, _) => format!("{}: {}", self.of(*kind), named?),
            Gift::Spell(it) => format!("{} ({})", named?, self.of(it.access).to_lowercase()),
            Gift::Choice(it) => format!("{} ×\u{a0}{}", self.text(&it.name), it.count),
            Gift::Pool(it) => {
                format!("{}: {} ({})", t!(self, "figure-uses"), self.sum(&it.max), self.of(it.recovery).to_lowercase())
            }
            Gift::Power(it) => self.power(it, named),
            Gift::Note(it) => format!("{}: {}", self.target(it.target), self.text(&it.text)),
            Gift::Kept(it) => self.text(it.name.as_ref()?),
        };
        let from = (*level > 1).then(|| t!(self, "level-title", level = level));
        Some([what].into_iter().chain(when.map(|it| self.of(it))).chain(from).collect::<Vec<_>>().join(" · "))
    }

    fn power(&self, PowerGift { name, cost, deed, .. }: &PowerGift, spell: Option<String>) -> String {
        let sum = |sum: &Sum| Some(self.sum(sum)).filter(|it| !it.is_empty());
        let kind = deed.deals.map_or_else(|| t!(self, "figure-damage"), |kind| self.of(kind)).to_lowercase();
        let facts = [
            Some(self.text(name)).filter(|it| !it.is_empty()),
            spell,
            Some(self.of(*cost)),
            sum(&deed.damage).map(|amount| format!("{amount} {kind}")),
            sum(&deed.heals).map(|amount| t!(self, "deed-heals", amount = amount)),
            sum(&deed.temporary).map(|amount| format!("{amount} {}", t!(self, "rule-temporary-hit-points"))),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    fn sum(&self, Sum { typed, plus }: &Sum) -> String {
        let typed = Some(formula(typed)).filter(|it| !it.is_empty());
        typed.into_iter().chain(plus.iter().map(|it| self.stat(*it))).collect::<Vec<_>>().join(" + ")
    }

    pub fn stat(&self, stat: Stat) -> String {
        match stat {
            Stat::Mod(ability) => self.short(ability),
            Stat::Proficiency => t!(self, "rank-proficient"),
            Stat::Level => t!(self, "form-level"),
            Stat::SpellMod => t!(self, "stat-spell-mod"),
        }
    }
}
