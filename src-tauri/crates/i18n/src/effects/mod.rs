//! Describes an effect as one sentence.

mod activities;
mod amounts;

use taverna_content::{
    Alteration, AmountPart, ChoicePool, CreatureFilter, Effect, EffectKind, EntryRef, Target, Training, Trait,
    units::Feet,
};

use crate::{Words, t};

/// What is needed to describe effects.
pub struct EffectWording<'a> {
    pub words: &'a Words,
    pub entry_name: &'a dyn Fn(&EntryRef) -> String,
    /// Returns the name of a resource, unless it has none of its own.
    pub resource_name: &'a dyn Fn(&str) -> Option<String>,
}

impl EffectWording<'_> {
    pub fn effect(&self, Effect { kind, level, when }: &Effect) -> String {
        let from_level = (*level > 1).then(|| t!(self.words, "level-title", level = level));
        join([self.kind(kind)].into_iter().chain(when.iter().map(|it| self.condition(it))).chain(from_level), " · ")
    }

    fn kind(&self, kind: &EffectKind) -> String {
        let words = self.words;
        let number = |target: &Target, sign: &str, amount: &[AmountPart]| {
            let amount = match (target, amount) {
                (Target::Speed | Target::Speeds | Target::Move(_) | Target::Sense(_), &[AmountPart::Flat(feet)]) => {
                    words.distance(Feet(feet))
                }
                _ => self.amount(amount),
            };
            format!(
                "{} {}{amount}",
                words.target(*target),
                if sign == "+" && amount.starts_with(['−', '-']) { "" } else { sign }
            )
        };
        match kind {
            EffectKind::Add { target, amount, kind, .. } => join(
                [number(target, "+", amount)].into_iter().chain(kind.map(|it| words.name_of(it).to_lowercase())),
                " ",
            ),
            EffectKind::Base { target, amount } => number(target, "", amount),
            EffectKind::AtLeast { target, amount } => number(target, "≥ ", amount),
            EffectKind::AtMost { target, amount } => number(target, "≤ ", amount),
            EffectKind::Multiply { target, by: (times, over) } if over.get() == 1 => {
                format!("{} ×{times}", words.target(*target))
            }
            EffectKind::Multiply { target, by: (times, over) } => format!("{} ×{times}/{over}", words.target(*target)),
            EffectKind::Edge { target, edge } => format!("{}: {}", words.name_of(*edge), words.target(*target)),
            EffectKind::Trait { traits } => join(traits.iter().map(|it| self.granted_trait(it)), ", "),
            EffectKind::Train { trainings, rank } => format!("{}: {}", words.name_of(*rank), self.trainings(trainings)),
            EffectKind::Grant { entries } => {
                join(entries.first().map(|it| words.name_of(it.kind)).into_iter().chain([self.names(entries)]), ": ")
            }
            EffectKind::Spells { spells, access, .. } => {
                format!(
                    "{} ({})",
                    self.names(spells),
                    join(access.iter().map(|it| words.name_of(*it).to_lowercase()), ", ")
                )
            }
            EffectKind::Choose(choice) => {
                let count = format!("{} ×\u{a0}{}", words.text(&choice.name), self.part(&choice.count));
                join([count, self.pool(&choice.from)], ": ")
            }
            EffectKind::Resource { max, recovery, name, .. } => {
                let name = name.as_ref().map_or_else(|| t!(words, "figure-uses"), |it| words.text(it));
                format!("{name}: {} ({})", self.amount(max), words.name_of(*recovery).to_lowercase())
            }
            EffectKind::Action(power) => self.power(power),
            EffectKind::Trigger(trigger) => self.trigger(trigger),
            EffectKind::Alter(alteration) => self.alteration(alteration),
            EffectKind::Casting(casting) => {
                let facts = [words.name_of(casting.slots).to_lowercase(), words.name_of(casting.ability)];
                format!("{}: {}", words.key_label("casting"), facts.join(", "))
            }
            EffectKind::Form(forms) => format!("{}: {}", words.key_label("form"), self.creatures(&forms.from)),
            EffectKind::Note { target, text } => format!("{}: {}", words.target(*target), words.text(text)),
        }
    }

    fn granted_trait(&self, granted: &Trait) -> String {
        let words = self.words;
        match granted {
            Trait::ImmuneTo(entry) => t!(words, "trait-immunity", kind = (self.entry_name)(entry).to_lowercase()),
            Trait::AttackWith(ability) => t!(words, "effect-attack-with", ability = words.name_of(*ability)),
            Trait::DamageAs(kind) => format!("{}: {}", t!(words, "figure-damage"), words.name_of(*kind)),
            Trait::Knack(knack) => words.name_of(*knack),
            defence => words.defence_trait(defence).unwrap_or_default(),
        }
    }

    /// Describes the options of a choice. This is empty where the choice's name says enough.
    fn pool(&self, pool: &ChoicePool) -> String {
        match pool {
            ChoicePool::Entries(entries) => self.names(entries),
            ChoicePool::Training(trainings) => self.trainings(trainings),
            ChoicePool::Spells(filter) => self.names(filter.class.as_slice()),
            _ => String::new(),
        }
    }

    fn alteration(&self, Alteration { state, cost, uses, challenge_by, forms }: &Alteration) -> String {
        let changes = [
            cost.map(|it| self.words.name_of(it).to_lowercase()),
            uses.map(|it| self.labelled("uses", &it.to_string())),
            challenge_by.as_ref().map(|it| self.labelled("challenge", &self.amount(it))),
            Some(self.creatures(forms)),
        ];
        join([(self.entry_name)(state), join(changes.into_iter().flatten(), ", ")], ": ")
    }

    fn creatures(&self, filters: &[CreatureFilter]) -> String {
        let filter = |filter: &CreatureFilter| {
            let types = filter.types.iter().map(|it| self.words.name_of(*it).to_lowercase());
            let limit =
                filter.challenge_by.as_ref().map(|it| self.amount(it)).or(filter.challenge.map(|it| it.to_string()));
            let facts = join(
                types.chain([self.names(&filter.among)]).chain(limit.map(|it| self.labelled("challenge", &it))),
                ", ",
            );
            if facts.is_empty() { t!(self.words, "say-any-creature") } else { facts }
        };
        join(filters.iter().map(filter), "; ")
    }

    pub fn training(&self, training: &Training) -> String {
        if let Training::Item(item) = training { (self.entry_name)(item) } else { self.words.training(training) }
    }

    fn trainings(&self, trainings: &[Training]) -> String {
        join(trainings.iter().map(|it| self.training(it)), ", ")
    }

    fn names(&self, entries: &[EntryRef]) -> String {
        join(entries.iter().map(self.entry_name), ", ")
    }

    /// Returns a key's label as it reads in the middle of a sentence, followed by a value.
    fn labelled(&self, label: &str, value: &str) -> String {
        let label = self.words.key_label(label);
        let is_an_acronym = label.chars().nth(1).is_some_and(char::is_uppercase);
        let (first, rest) = label.split_at(label.chars().next().map_or(0, char::len_utf8));
        join([if is_an_acronym { label.clone() } else { first.to_lowercase() + rest }, value.to_owned()], " ")
    }

    fn either(&self, options: impl Iterator<Item = String>) -> String {
        options.reduce(|first, second| t!(self.words, "say-either", first = first, second = second)).unwrap_or_default()
    }
}

/// Joins the parts that are not empty.
fn join(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    parts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(separator)
}
