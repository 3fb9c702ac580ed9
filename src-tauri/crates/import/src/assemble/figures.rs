//! The figures that the source app shows. Apps store few figures and compute the rest, so this module repeats their
//! computations.

use strum::VariantArray;
use taverna_api::{
    forge::{AmountStat, EffectForm, EffectFormKind, NumberEffectForm, NumberOperation},
    sheet::Sheet,
};
use taverna_content::{
    ArmorCategory, Circumstance, Ruleset, Target, Training,
    stats::{Ability, Rank, Scores},
};
use taverna_rules::{fixed_hit_die_value, modifier_of};

use crate::{
    formula,
    imported_hero::{ImportedAcFormula, ImportedHero},
};

/// Computes a hero's figures in the way that the source app does.
pub struct SourceAppFigures<'a> {
    imported: &'a ImportedHero,
    /// The effects of the features and of the gear that is in use.
    effects: Vec<&'a EffectForm>,
    pub scores: Scores,
    proficiency: i32,
}

impl<'a> SourceAppFigures<'a> {
    pub fn new(imported: &'a ImportedHero) -> Self {
        let effects = imported.gear.iter().filter(|it| it.is_in_effect()).flat_map(|it| &it.info.effects).collect();
        // A sheet with no class yet has the proficiency bonus of level 1, which it will keep once it has a class.
        let proficiency = (imported.level().max(1) + 7) / 4;
        let mut figures = Self { imported, effects, scores: imported.scores, proficiency };
        // The imported scores already include the features' increases, so the features' effects are added only now.
        for &ability in Ability::VARIANTS {
            let (target, base) = (Target::Score(ability), imported.scores[ability]);
            figures.scores[ability] =
                imported.stated.figure(target).unwrap_or(figures.with_effects(target, base)).clamp(0, 999);
        }
        figures.effects.extend(imported.innate_effects());
        figures.proficiency = figures.with_effects(Target::Proficiency, figures.proficiency);
        figures
    }

    /// Returns `None` if the figure is unknown. `sheet` supplies what the file implies but does not store.
    pub fn figure(&self, target: Target, sheet: &Sheet) -> Option<i32> {
        let stated = &self.imported.stated;
        let group = match target {
            Target::Save(_) => Target::Saves,
            Target::Skill(_) | Target::Initiative => Target::Checks,
            _ => target,
        };
        match (target, stated.figure(target)) {
            (Target::HitPoints, _) => {
                // A sheet may leave the maximum blank. It is at least what the hero has now.
                let current = self
                    .imported
                    .play_state
                    .hit_points
                    .filter(|it| stated.is_printed && *it > sheet.hit_points.max.total());
                self.hit_points().or(current)
            }
            (Target::Ac, Some(ac)) => Some(ac),
            _ if stated.incomparable.iter().any(|it| [target, group].contains(it)) => None,
            (Target::Score(ability), _) => Some(self.scores[ability]),
            (Target::Speed, Some(speed)) if !stated.is_printed => Some(self.with_effects(target, speed)),
            (_, Some(figure)) => Some(figure),
            _ if stated.is_printed => None,
            _ => self.computed(target, sheet),
        }
    }

    fn computed(&self, target: Target, sheet: &Sheet) -> Option<i32> {
        Some(match target {
            Target::Ac => self.armor_class()?,
            Target::Initiative => {
                let dexterity_ranks =
                    sheet.skills.iter().filter(|it| it.ability == Ability::Dex).filter_map(|it| it.rank);
                // Under the 2024 rules, Jack of All Trades adds nothing to initiative.
                let half_rank = dexterity_ranks
                    .filter(|it| *it < Rank::Proficient && sheet.identity.ruleset == Ruleset::Of2014)
                    .max();
                let targets = [target, Target::Check(Ability::Dex), Target::Checks];
                self.roll_bonus(Ability::Dex, Training::Check(Ability::Dex), half_rank, &targets)
            }
            Target::Save(ability) => {
                let rank = sheet.abilities.iter().find(|it| it.ability == ability)?.save_rank;
                self.roll_bonus(ability, Training::Save(ability), rank, &[target, Target::Saves])
            }
            Target::Skill(skill) => {
                let view = sheet.skills.iter().find(|it| it.skill == skill)?;
                let targets = [target, Target::Check(view.ability), Target::Checks];
                self.roll_bonus(view.ability, Training::Skill(skill), view.rank, &targets)
            }
            Target::SpellDc => {
                let ability = self
                    .imported
                    .stated
                    .casting_ability
                    .filter(|it| sheet.magic.casters.iter().all(|caster| caster.ability == *it))?;
                self.with_effects(target, 8 + self.proficiency + self.modifier(ability))
            }
            _ => return None,
        })
    }

    fn holds(&self, when: Circumstance) -> bool {
        let armor = self.imported.worn(false).map(|(_, armor)| armor.category);
        match when {
            Circumstance::Armor => armor.is_some(),
            Circumstance::NoArmor => armor.is_none(),
            Circumstance::NoHeavyArmor => armor != Some(ArmorCategory::Heavy),
            _ => true,
        }
    }

    /// Yields the amount of each effect that changes `target` in this way.
    fn amounts(&self, target: Target, how: NumberOperation) -> impl Iterator<Item = i32> {
        let amount = move |effect: &NumberEffectForm| {
            let stat = |stat: &AmountStat| match *stat {
                AmountStat::Mod(ability) => self.modifier(ability),
                AmountStat::Proficiency => self.proficiency,
                AmountStat::Level => self.imported.level(),
                AmountStat::SpellMod => 0,
            };
            formula::dice_and_bonus(&effect.amount).1 + effect.amount.plus.iter().map(stat).sum::<i32>()
        };
        self.effects.iter().filter_map(move |effect| match &effect.gift {
            EffectFormKind::Number(it)
                if (it.target, it.how) == (target, how) && effect.when.is_none_or(|it| self.holds(it)) =>
            {
                Some(amount(it))
            }
            _ => None,
        })
    }

    fn with_effects(&self, target: Target, base: i32) -> i32 {
        let bonuses = self.imported.stated.bonuses.iter().filter(|(it, _)| *it == target).map(|(_, bonus)| *bonus);
        let total = self.amounts(target, NumberOperation::Add).chain(bonuses).fold(base, i32::saturating_add);
        self.amounts(target, NumberOperation::AtLeast).fold(total, i32::max).clamp(-1_000_000, 1_000_000)
    }

    pub fn modifier(&self, ability: Ability) -> i32 {
        modifier_of(self.scores[ability])
    }

    /// Computes the bonus to a check or a saving throw. `derived_rank` supplies the proficiency that the file does not
    /// store: half proficiency, which an app gets from a flag or a feature's name, and any implied saving throw.
    fn roll_bonus(&self, ability: Ability, training: Training, derived_rank: Option<Rank>, targets: &[Target]) -> i32 {
        let stored = self.imported.trainings.iter().filter(|(it, _)| *it == training).map(|(_, rank)| *rank);
        // Under the 2024 rules, half proficiency in an ability's checks does not reach initiative.
        let takes_half = match training {
            Training::Save(_) => false,
            Training::Check(_) => self.imported.ruleset == Ruleset::Of2014,
            _ => true,
        };
        let by_effects =
            self.effects.iter().copied().chain(&self.imported.traits).filter_map(|effect| match &effect.gift {
                EffectFormKind::Train(it) if it.training == Training::Check(ability) => takes_half.then_some(it.rank),
                EffectFormKind::Train(it) if it.training == training => Some(it.rank),
                _ => None,
            });
        let is_implied = self.imported.stated.implies_saves && matches!(training, Training::Save(_));
        let bonus = match stored
            .chain(by_effects)
            .chain(derived_rank.filter(|it| is_implied || *it < Rank::Proficient))
            .max()
        {
            None => 0,
            Some(Rank::Half) => self.proficiency / 2,
            Some(Rank::HalfUp) => (self.proficiency + 1) / 2,
            Some(Rank::Proficient) => self.proficiency,
            Some(Rank::Expert) => self.proficiency * 2,
        };
        targets.iter().fold(self.modifier(ability) + bonus, |total, target| self.with_effects(*target, total))
    }

    fn armor_class(&self) -> Option<i32> {
        let dexterity = self.modifier(Ability::Dex);
        let base = |formula: &ImportedAcFormula| match (formula, self.imported.worn(false)) {
            (ImportedAcFormula::Unarmored(base, abilities), _) => {
                base + abilities.iter().map(|it| self.modifier(*it)).sum::<i32>()
            }
            (ImportedAcFormula::Armor, None) => 10 + dexterity,
            (ImportedAcFormula::Armor, Some((gear, armor))) if armor.category == ArmorCategory::Heavy => {
                armor.ac + gear.bonus
            }
            (ImportedAcFormula::Armor, Some((gear, armor))) => {
                armor.ac + gear.bonus + dexterity.min(gear.max_dex_bonus.unwrap_or(99))
            }
        };
        let shield = self.imported.worn(true).map_or(0, |(gear, armor)| armor.ac + gear.bonus);
        let best = self.imported.stated.ac_formulas.iter().map(base).max()?;
        Some(
            self.with_effects(
                Target::Ac,
                self.amounts(Target::Ac, NumberOperation::Base).fold(best, i32::max) + shield,
            ),
        )
    }

    /// Returns the hit point maximum, or `None` if an effect's amount or the hit points gained at some level are
    /// unknown.
    pub fn hit_points(&self) -> Option<i32> {
        if let Some(stated) = self.imported.stated.figure(Target::HitPoints) {
            return Some(stated);
        }
        if self.imported.stated.incomparable.contains(&Target::HitPoints) || self.imported.classes.is_empty() {
            return None;
        }
        let mut total = 0;
        for class in &self.imported.classes {
            for level in 1..=class.levels {
                let face = class.hit_die_rolls.get(&level)?.unwrap_or(fixed_hit_die_value(class.hit_die?));
                total += (i32::from(face) + self.modifier(Ability::Con)).max(1);
            }
        }
        Some(self.hit_points_with_effects(total))
    }

    pub fn hit_points_with_effects(&self, base: i32) -> i32 {
        self.with_effects(Target::HitPoints, base)
    }
}
