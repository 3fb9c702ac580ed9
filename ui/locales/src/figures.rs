//! The wording of what is on a sheet.

use strum::VariantArray;
use taverna_api::{
    content::{ArmorCategory, Named, Target, Training, Trait},
    figure::{Ignored, Source},
    sheet::{Attack, AttackId, Gist, Problem, Proficiency},
    stats::{Ability, DamageType},
    text::Localized,
};

use crate::{Headline, Words, formula, signed, t};

impl Words {
    pub fn target(&self, target: Target) -> String {
        match target {
            Target::Score(ability) => self.of(ability),
            Target::Proficiency => t!(self, "figure-proficiency"),
            Target::Ac => t!(self, "figure-armor-class"),
            Target::HitPoints => t!(self, "figure-max-hit-points"),
            Target::Speed => t!(self, "figure-speed"),
            Target::Move(movement) => self.of(movement),
            Target::Speeds => t!(self, "target-speeds"),
            Target::Sense(sense) => self.of(sense),
            Target::Capacity => t!(self, "target-capacity"),
            Target::Initiative => t!(self, "figure-initiative"),
            Target::Save(ability) => t!(self, "short-save", ability = self.of(ability)),
            Target::Saves => t!(self, "target-saves"),
            Target::DeathSave => t!(self, "did-death-save"),
            Target::Concentration => t!(self, "spell-concentration"),
            Target::Check(ability) => t!(self, "target-check", ability = self.of(ability)),
            Target::Checks => t!(self, "target-checks"),
            Target::Skill(skill) => self.of(skill),
            Target::Passive(skill) => t!(self, "figure-passive", skill = self.of(skill)),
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

    pub fn source(&self, source: &Source) -> String {
        match source {
            Source::Entry(name) => self.text(name),
            Source::Modifier(ability) | Source::Score(ability) => self.of(*ability),
            Source::Skill(skill) => self.of(*skill),
            Source::Proficiency(rank) => self.of(*rank),
            Source::HitDie { class, level } => t!(self, "source-hit-die", class = self.text(class), level = level),
            Source::Rule(rule) => self.of(*rule),
        }
    }

    pub fn ignored(&self, why: Ignored) -> String {
        match why {
            Ignored::Beaten => t!(self, "ignored-beaten"),
            Ignored::Repeated => t!(self, "ignored-repeated"),
            Ignored::Unmet(condition) => self.of(condition),
        }
    }

    pub fn attack(&self, attack: &Attack) -> String {
        let name = self.weapon(attack.weapon.as_ref().map(|weapon| &weapon.name));
        if matches!(attack.id, AttackId::OffHand(_)) { t!(self, "attack-off-hand", weapon = name) } else { name }
    }

    /// No weapon is the unarmed strike.
    pub fn weapon(&self, name: Option<&Localized>) -> String {
        name.map_or_else(|| t!(self, "rule-unarmed-strike"), |name| self.text(name))
    }

    /// The main figure of a weapon or an armor, and then its lesser facts.
    pub fn gist(&self, gist: &Gist) -> Vec<String> {
        match gist {
            Gist::Weapon { damage, properties, range } => {
                let damage =
                    damage.iter().map(|(dice, kind)| format!("{} {}", formula(dice), self.of(*kind).to_lowercase()));
                let properties = properties.iter().map(|property| self.of(*property));
                damage.chain(range.map(|range| self.range(range))).chain(properties).collect()
            }
            Gist::Armor(armor) => {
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
            Proficiency::Armor(category) => self.of(*category),
            Proficiency::Weapons(category) => self.of(*category),
            Proficiency::Item(name) => self.text(name),
        }
    }

    /// Only defences have a wording of their own. The feature that gives any other trait explains it.
    pub fn trait_of(&self, held: &Trait) -> Option<String> {
        Some(match *held {
            Trait::Resistance(kind) => t!(self, "trait-resistance", kind = self.of(kind).to_lowercase()),
            Trait::Immunity(kind) => t!(self, "trait-immunity", kind = self.of(kind).to_lowercase()),
            Trait::Vulnerability(kind) => t!(self, "trait-vulnerability", kind = self.of(kind).to_lowercase()),
            Trait::MundaneResistance(kind) => t!(self, "trait-mundane-resistance", kind = self.of(kind).to_lowercase()),
            Trait::MundaneImmunity(kind) => t!(self, "trait-mundane-immunity", kind = self.of(kind).to_lowercase()),
            Trait::ImmuneTo(_) | Trait::AttackWith(_) | Trait::DamageAs(_) | Trait::Knack(_) => return None,
        })
    }

    /// One line for each kind of defence, with all that it is against.
    pub fn defences(&self, traits: &[Trait], immune_to: &[Named]) -> Vec<String> {
        let against = |defence: fn(DamageType) -> Trait, conditions: &[Named]| {
            let kinds = DamageType::VARIANTS.iter().filter(|it| traits.contains(&defence(**it))).map(|it| self.of(*it));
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

    /// Of one that is no item.
    pub fn training(&self, training: &Training) -> String {
        match *training {
            Training::Save(ability) => self.target(Target::Save(ability)),
            Training::Check(ability) => self.target(Target::Check(ability)),
            Training::Skill(skill) => self.of(skill),
            Training::Armor(category) => self.of(category),
            Training::Weapons(category) => self.of(category),
            Training::DeathSave | Training::Item(_) => self.target(Target::DeathSave),
        }
    }

    pub fn scores_asked(&self, asks: &[Vec<(Ability, i32)>]) -> String {
        let score = |(of, score): &(Ability, i32)| format!("{}\u{a0}{score}", self.short(*of));
        asks.iter().map(|any| any.iter().map(score).collect::<Vec<_>>().join(" / ")).collect::<Vec<_>>().join(" · ")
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
                let who = is_for.iter().map(|it| self.text(it)).collect::<Vec<_>>().join(" / ");
                (t!(self, "problem-unmet"), t!(self, "problem-is-for", name = self.text(name), who = who))
            }
            Problem::Unmet { name, asks, .. } if asks.is_empty() => (t!(self, "problem-unmet"), self.text(name)),
            Problem::Unmet { name, asks, .. } => (
                t!(self, "problem-unmet"),
                t!(self, "problem-asks", name = self.text(name), scores = self.scores_asked(asks)),
            ),
            Problem::TooManyAttuned => (t!(self, "refused-fourth-attunement"), String::new()),
            Problem::TooManyPrepared { class, .. } => (t!(self, "problem-too-many-prepared"), self.text(class)),
            Problem::CannotPrepare { spell, .. } => (t!(self, "problem-cannot-prepare"), self.text(spell)),
            Problem::Overloaded => (t!(self, "problem-overloaded"), t!(self, "problem-overloaded-detail")),
        };
        Headline { lead, detail }
    }
}
