//! The wording of the Forja's form, and of the effects that it makes.

use taverna_api::forge::{
    AmountForm, AmountStat, EffectForm, EffectFormKind, FieldError, NumberOperation, PowerEffectForm,
};
use taverna_content::{Target, Training, Trait, language::Localized, units::Feet};

use crate::{Words, formula, t};

impl Words {
    pub fn field_error(&self, error: FieldError) -> String {
        match error {
            FieldError::Missing => t!(self, "slip-missing"),
            FieldError::TooLong(max) => t!(self, "slip-too-long", max = self.grouped_number(max)),
            FieldError::TooMany(max) => t!(self, "slip-too-many", max = max),
            FieldError::OutOfRange => t!(self, "slip-out-of-range"),
            FieldError::NoAmount => t!(self, "slip-no-amount"),
            FieldError::DiceNotRolled => t!(self, "slip-dice-not-rolled"),
            FieldError::Circular => t!(self, "slip-circular"),
            FieldError::Repeated => t!(self, "slip-repeated"),
            FieldError::NoCharges => t!(self, "slip-no-charges"),
            FieldError::BadReference => t!(self, "slip-bad-reference"),
        }
    }

    /// Describes an effect in one line. `entry_name` is the name of the entry that the effect refers to, if any.
    pub fn effect_form(
        &self,
        EffectForm { level, when, gift: form }: &EffectForm,
        entry_name: Option<&Localized>,
    ) -> Option<String> {
        let entry_name = entry_name.map(|it| self.text(it));
        let description = match form {
            EffectFormKind::Number(number) => {
                let is_a_distance = matches!(number.target, Target::Speed | Target::Move(_) | Target::Sense(_));
                let feet = number.amount.typed.parse().ok().filter(|_| is_a_distance && number.amount.plus.is_empty());
                let amount = feet.map_or_else(|| self.amount_form(&number.amount), |feet| self.distance(Feet(feet)));
                let operator = match number.how {
                    NumberOperation::Add if amount.starts_with('−') => String::new(),
                    NumberOperation::Add => "+".to_owned(),
                    NumberOperation::Base => String::new(),
                    NumberOperation::AtLeast => "≥ ".to_owned(),
                    NumberOperation::AtMost => "≤ ".to_owned(),
                };
                let damage_type =
                    number.deals.map(|kind| format!(" {}", self.name_of(kind).to_lowercase())).unwrap_or_default();
                format!("{} {operator}{amount}{damage_type}", self.target(number.target))
            }
            EffectFormKind::Edge(edge) => format!("{}: {}", self.name_of(edge.edge), self.target(edge.target)),
            EffectFormKind::Trait(Trait::ImmuneTo(_)) => t!(self, "trait-immunity", kind = entry_name?.to_lowercase()),
            EffectFormKind::Trait(Trait::AttackWith(ability)) => {
                t!(self, "effect-attack-with", ability = self.name_of(*ability))
            }
            EffectFormKind::Trait(Trait::DamageAs(kind)) => {
                format!("{}: {}", t!(self, "figure-damage"), self.name_of(*kind))
            }
            EffectFormKind::Trait(granted) => self.defence_trait(granted)?,
            EffectFormKind::Train(proficiency) if matches!(proficiency.training, Training::Item(_)) => {
                format!("{}: {}", self.name_of(proficiency.rank), entry_name?)
            }
            EffectFormKind::Train(proficiency) => {
                format!("{}: {}", self.name_of(proficiency.rank), self.training(&proficiency.training))
            }
            EffectFormKind::Grant(kind, _) => format!("{}: {}", self.name_of(*kind), entry_name?),
            EffectFormKind::Spell(spell) => format!("{} ({})", entry_name?, self.name_of(spell.access).to_lowercase()),
            EffectFormKind::Choice(choice) => format!("{} ×\u{a0}{}", self.text(&choice.name), choice.count),
            EffectFormKind::Pool(pool) => {
                format!(
                    "{}: {} ({})",
                    t!(self, "figure-uses"),
                    self.amount_form(&pool.max),
                    self.name_of(pool.recovery).to_lowercase()
                )
            }
            EffectFormKind::Power(power) => self.power(power, entry_name),
            EffectFormKind::Note(note) => format!("{}: {}", self.target(note.target), self.text(&note.text)),
            EffectFormKind::Kept(kept) => self.text(kept.name.as_ref()?),
        };
        let from_level = (*level > 1).then(|| t!(self, "level-title", level = level));
        Some(
            [description]
                .into_iter()
                .chain(when.map(|it| self.name_of(it)))
                .chain(from_level)
                .collect::<Vec<_>>()
                .join(" · "),
        )
    }

    fn power(
        &self,
        PowerEffectForm { name, cost, deed: activity, .. }: &PowerEffectForm,
        spell: Option<String>,
    ) -> String {
        let amount_text = |amount: &AmountForm| Some(self.amount_form(amount)).filter(|it| !it.is_empty());
        let kind = activity.deals.map_or_else(|| t!(self, "figure-damage"), |kind| self.name_of(kind)).to_lowercase();
        let facts = [
            Some(self.text(name)).filter(|it| !it.is_empty()),
            spell,
            Some(self.name_of(*cost)),
            amount_text(&activity.damage).map(|amount| format!("{amount} {kind}")),
            amount_text(&activity.heals).map(|amount| t!(self, "deed-heals", amount = amount)),
            amount_text(&activity.temporary)
                .map(|amount| format!("{amount} {}", t!(self, "rule-temporary-hit-points"))),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    fn amount_form(&self, AmountForm { typed, plus }: &AmountForm) -> String {
        let typed = Some(formula(typed)).filter(|it| !it.is_empty());
        typed.into_iter().chain(plus.iter().map(|it| self.amount_stat(*it))).collect::<Vec<_>>().join(" + ")
    }

    pub fn amount_stat(&self, stat: AmountStat) -> String {
        match stat {
            AmountStat::Mod(ability) => self.short_ability(ability),
            AmountStat::Proficiency => t!(self, "rank-proficient"),
            AmountStat::Level => t!(self, "form-level"),
            AmountStat::SpellMod => t!(self, "stat-spell-mod"),
        }
    }
}
