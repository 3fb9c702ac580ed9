//! The wording of what is on a sheet.

use strum::VariantArray;
use taverna_api::{
    figure::{IgnoredReason, Source},
    sheet::{Attack, AttackId, ItemSummary, Problem, Proficiency},
};
use taverna_content::{
    ArmorCategory, NamedEntry, Target, Training, Trait,
    language::Localized,
    stats::{Ability, DamageType},
};

use crate::{Headline, Words, formula, signed, t};

impl Words {
    pub fn target(&self, target: Target) -> String {
        match target {
            Target::Score(ability) => self.name_of(ability),
            Target::Proficiency => t!(self, "figure-proficiency"),
            Target::Ac => t!(self, "figure-armor-class"),
            Target::HitPoints => t!(self, "figure-max-hit-points"),
            Target::Speed => t!(self, "figure-speed"),
            Target::Move(movement) => self.name_of(movement),
            Target::Speeds => t!(self, "target-speeds"),
            Target::Sense(sense) => self.name_of(sense),
            Target::Capacity => t!(self, "target-capacity"),
            Target::Initiative => t!(self, "figure-initiative"),
            Target::Save(ability) => t!(self, "short-save", ability = self.name_of(ability)),
            Target::Saves => t!(self, "target-saves"),
            Target::DeathSave => t!(self, "did-death-save"),
            Target::Concentration => t!(self, "spell-concentration"),
            Target::Check(ability) => t!(self, "target-check", ability = self.name_of(ability)),
            Target::Checks => t!(self, "target-checks"),
            Target::Skill(skill) => self.name_of(skill),
            Target::Passive(skill) => t!(self, "figure-passive", skill = self.name_of(skill)),
            Target::Attack => t!(self, "target-attack"),
            Target::Damage => t!(self, "target-damage"),
            Target::AttacksPerAction => t!(self, "short-attacks"),
            Target::CriticalRange => t!(self, "target-critical-range"),
            Target::CriticalDice => t!(self, "target-critical-dice"),
            Target::SpellAttack => t!(self, "magic-attack"),
            Target::SpellRange => t!(self, "spell-range"),
            Target::SpellDc => t!(self, "magic-dc"),
            Target::SpellDamage => t!(self, "target-spell-damage"),
            Target::BeamDamage => t!(self, "target-beam-damage"),
            Target::SpellHealing => t!(self, "target-spell-healing"),
            Target::Slots(level) => t!(self, "short-slots", level = level),
            Target::Prepared => t!(self, "creator-prepared"),
            Target::HitDieHealing => t!(self, "target-hit-die-healing"),
            Target::Uses => t!(self, "figure-uses"),
            Target::Roll => t!(self, "roll-other"),
        }
    }

    pub fn term_source(&self, source: &Source) -> String {
        match source {
            Source::Entry(name) => self.text(name),
            Source::Modifier(ability) | Source::Score(ability) => self.name_of(*ability),
            Source::Skill(skill) => self.name_of(*skill),
            Source::Proficiency(rank) => self.name_of(*rank),
            Source::HitDie { class, level } => t!(self, "source-hit-die", class = self.text(class), level = level),
            Source::Rule(rule) => self.name_of(*rule),
        }
    }

    pub fn ignored_reason(&self, reason: IgnoredReason) -> String {
        match reason {
            IgnoredReason::Beaten => t!(self, "ignored-beaten"),
            IgnoredReason::Untrained => t!(self, "ignored-untrained"),
            IgnoredReason::Repeated => t!(self, "ignored-repeated"),
            IgnoredReason::Unmet(condition) => self.name_of(condition),
        }
    }

    pub fn attack(&self, attack: &Attack) -> String {
        let name = self.weapon(attack.weapon.as_ref().map(|weapon| &weapon.name));
        if matches!(attack.id, AttackId::OffHand(_)) { t!(self, "attack-off-hand", weapon = name) } else { name }
    }

    /// Returns the weapon's name. `None` stands for an unarmed strike.
    pub fn weapon(&self, name: Option<&Localized>) -> String {
        name.map_or_else(|| t!(self, "rule-unarmed-strike"), |name| self.text(name))
    }

    /// Returns a weapon's damage or an armor's AC, followed by its other properties.
    pub fn item_summary(&self, summary: &ItemSummary) -> Vec<String> {
        match summary {
            ItemSummary::Weapon { damage, properties, range } => {
                let damage = damage
                    .iter()
                    .map(|(dice, kind)| format!("{} {}", formula(dice), self.name_of(*kind).to_lowercase()));
                let properties = properties.iter().map(|property| self.name_of(*property));
                damage.chain(range.map(|range| self.range(range))).chain(properties).collect()
            }
            ItemSummary::Armor(armor) => {
                let class = match armor.category {
                    ArmorCategory::Light => t!(self, "gist-light", ac = armor.ac),
                    ArmorCategory::Medium => t!(self, "gist-medium", ac = armor.ac),
                    ArmorCategory::Heavy => t!(self, "gist-flat", ac = armor.ac),
                    ArmorCategory::Shield => t!(self, "gist-flat", ac = signed(armor.ac)),
                };
                let strength = armor.strength.map(|strength| t!(self, "gist-strength", strength = strength));
                [class].into_iter().chain(strength).chain(armor.noisy.then(|| t!(self, "gist-noisy"))).collect()
            }
        }
    }

    pub fn proficiency(&self, proficiency: &Proficiency) -> String {
        match proficiency {
            Proficiency::Armor(category) => self.name_of(*category),
            Proficiency::Weapons(category) => self.name_of(*category),
            Proficiency::Item(name) => self.text(name),
        }
    }

    /// Describes a resistance, an immunity or a vulnerability. Returns `None` for any other trait, because the feature
    /// that grants it explains it.
    pub fn defence_trait(&self, defence: &Trait) -> Option<String> {
        Some(match *defence {
            Trait::Resistance(kind) => t!(self, "trait-resistance", kind = self.name_of(kind).to_lowercase()),
            Trait::Immunity(kind) => t!(self, "trait-immunity", kind = self.name_of(kind).to_lowercase()),
            Trait::Vulnerability(kind) => t!(self, "trait-vulnerability", kind = self.name_of(kind).to_lowercase()),
            Trait::MundaneResistance(kind) => {
                t!(self, "trait-mundane-resistance", kind = self.name_of(kind).to_lowercase())
            }
            Trait::MundaneImmunity(kind) => {
                t!(self, "trait-mundane-immunity", kind = self.name_of(kind).to_lowercase())
            }
            Trait::ImmuneTo(_) | Trait::AttackWith(_) | Trait::CheckWith(..) | Trait::DamageAs(_) | Trait::Knack(_) => {
                return None;
            }
        })
    }

    /// Returns one line for each kind of defence, listing everything that it applies to.
    pub fn defences(&self, traits: &[Trait], immune_to: &[NamedEntry]) -> Vec<String> {
        let against = |defence: fn(DamageType) -> Trait, conditions: &[NamedEntry]| {
            let kinds =
                DamageType::VARIANTS.iter().filter(|it| traits.contains(&defence(**it))).map(|it| self.name_of(*it));
            let all = kinds.chain(conditions.iter().map(|it| self.text(&it.name)));
            all.reduce(|all, next| format!("{all}, {next}")).map(|all| all.to_lowercase())
        };
        let lines = [
            against(Trait::Vulnerability, &[]).map(|kind| t!(self, "trait-vulnerability", kind = kind)),
            against(Trait::Resistance, &[]).map(|kind| t!(self, "trait-resistance", kind = kind)),
            against(Trait::MundaneResistance, &[]).map(|kind| t!(self, "creature-mundane-resistance", kind = kind)),
            against(Trait::Immunity, immune_to).map(|kind| t!(self, "trait-immunity", kind = kind)),
            against(Trait::MundaneImmunity, &[]).map(|kind| t!(self, "creature-mundane-immunity", kind = kind)),
        ];
        lines.into_iter().flatten().collect()
    }

    /// Names a proficiency. The caller must handle `Training::Item` itself, because the item's name is not known here.
    pub fn training(&self, training: &Training) -> String {
        match *training {
            Training::Save(ability) => self.target(Target::Save(ability)),
            Training::Check(ability) => self.target(Target::Check(ability)),
            Training::Skill(skill) => self.name_of(skill),
            Training::Armor(category) => self.name_of(category),
            Training::Weapons(category) => self.name_of(category),
            Training::DeathSave | Training::Item(_) => self.target(Target::DeathSave),
        }
    }

    pub fn required_scores(&self, requirements: &[Vec<(Ability, i32)>]) -> String {
        let score = |(ability, score): &(Ability, i32)| format!("{}\u{a0}{score}", self.short_ability(*ability));
        requirements
            .iter()
            .map(|alternatives| alternatives.iter().map(score).collect::<Vec<_>>().join(" / "))
            .collect::<Vec<_>>()
            .join(" · ")
    }

    pub fn problem(&self, problem: &Problem) -> Headline {
        let (lead, detail) = match problem {
            Problem::OpenChoice { name, .. } => (t!(self, "problem-open-choice"), self.text(name)),
            Problem::MissingContent { entry } => (t!(self, "problem-missing-content"), entry.to_string()),
            Problem::NeedsTwoHands { name, .. } => {
                (t!(self, "problem-two-hands", item = self.text(name)), t!(self, "problem-two-hands-detail"))
            }
            Problem::TooWeak { name, strength, .. } => (
                t!(self, "problem-too-weak", item = self.text(name), strength = strength),
                t!(self, "problem-too-weak-detail"),
            ),
            Problem::UntrainedArmor { name, .. } => {
                (t!(self, "problem-untrained", item = self.text(name)), t!(self, "problem-untrained-armor-detail"))
            }
            Problem::UntrainedWeapon { name, .. } => {
                (t!(self, "problem-untrained", item = self.text(name)), t!(self, "problem-untrained-weapon-detail"))
            }
            Problem::Overfull { name, .. } => (t!(self, "problem-overfull", item = self.text(name)), String::new()),
            Problem::Unmet { name, is_for, .. } if !is_for.is_empty() => {
                let allowed = is_for.iter().map(|it| self.text(it)).collect::<Vec<_>>().join(" / ");
                (t!(self, "problem-unmet"), t!(self, "problem-is-for", name = self.text(name), who = allowed))
            }
            Problem::Unmet { name, asks, .. } if asks.is_empty() => (t!(self, "problem-unmet"), self.text(name)),
            Problem::Unmet { name, asks, .. } => (
                t!(self, "problem-unmet"),
                t!(self, "problem-asks", name = self.text(name), scores = self.required_scores(asks)),
            ),
            Problem::TooManyAttuned => (t!(self, "refused-fourth-attunement"), String::new()),
            Problem::TooManyPrepared { class, .. } => (t!(self, "problem-too-many-prepared"), self.text(class)),
            Problem::CannotPrepare { spell, .. } => (t!(self, "problem-cannot-prepare"), self.text(spell)),
            Problem::Overloaded => (t!(self, "problem-overloaded"), t!(self, "problem-overloaded-detail")),
        };
        Headline { lead, detail }
    }
}
