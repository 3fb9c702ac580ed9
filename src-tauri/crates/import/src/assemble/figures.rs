//! Compares the figures that the source app shows with Taverna's. Foundry and dnd-companion store few figures and
//! compute the rest, so this module repeats their computations.

use strum::VariantArray;
use taverna_api::{
    forge::{AmountStat, EffectForm, EffectFormKind, NumberEffectForm, NumberOperation},
    report::Mismatch,
    sheet::Sheet,
};
use taverna_content::{
    ArmorCategory, Target, Training,
    stats::{Ability, Rank, Scores},
};
use taverna_rules::{fixed_hit_die_value, modifier_of};

use crate::{
    formula,
    imported_hero::{ImportedAcFormula, ImportedHero, ImportedItem},
};

/// Computes a hero's figures in the way that the source app does.
pub struct SourceAppFigures<'a> {
    imported: &'a ImportedHero,
    /// The numeric effects of the features and of the gear that is in use.
    effects: Vec<&'a NumberEffectForm>,
    pub scores: Scores,
    proficiency: i32,
}

impl<'a> SourceAppFigures<'a> {
    pub fn new(imported: &'a ImportedHero) -> Self {
        let number_effects = |forms: &'a [EffectForm]| {
            forms.iter().filter_map(|it| if let EffectFormKind::Number(it) = &it.gift { Some(it) } else { None })
        };
        let in_use = imported.gear.iter().filter(|it| it.equipped && (it.attuned || !it.form.attunement));
        let effects = in_use.flat_map(|it| number_effects(&it.info.effects)).collect();
        let mut figures = Self { imported, effects, scores: imported.scores, proficiency: (imported.level() + 7) / 4 };
        // The imported scores already include the features' increases, so the features' effects are added only now.
        for &ability in Ability::VARIANTS {
            figures.scores[ability] =
                figures.with_effects(Target::Score(ability), imported.scores[ability]).clamp(0, 999);
        }
        figures.effects.extend(imported.features.iter().flat_map(|it| number_effects(&it.info.effects)));
        figures
    }

    fn with_effects(&self, target: Target, base: i32) -> i32 {
        let amount = |effect: &NumberEffectForm| {
            let stat = |stat: &AmountStat| match *stat {
                AmountStat::Mod(ability) => self.modifier(ability),
                AmountStat::Proficiency => self.proficiency,
                AmountStat::Level => self.imported.level(),
                AmountStat::SpellMod => 0,
            };
            formula::dice_and_bonus(&effect.amount).1 + effect.amount.plus.iter().map(stat).sum::<i32>()
        };
        let (added, floors): (Vec<&NumberEffectForm>, Vec<_>) =
            self.effects.iter().filter(|it| it.target == target).partition(|it| it.how == NumberOperation::Add);
        let bonuses = self.imported.stated.bonuses.iter().filter(|(it, _)| *it == target).map(|(_, bonus)| *bonus);
        let total = added.into_iter().map(amount).chain(bonuses).fold(base, i32::saturating_add);
        floors.into_iter().map(amount).fold(total, i32::max).clamp(-1_000_000, 1_000_000)
    }

    fn modifier(&self, ability: Ability) -> i32 {
        modifier_of(self.scores[ability])
    }

    /// Computes the bonus to a check or a saving throw. `derived_rank` supplies the proficiency that the file does not
    /// store: half proficiency, which an app gets from a flag or a feature's name, and any implied saving throw.
    fn roll_bonus(&self, ability: Ability, training: Training, derived_rank: Option<Rank>, targets: &[Target]) -> i32 {
        let stored = self.imported.trainings.iter().find(|(it, _)| *it == training).map(|(_, rank)| *rank);
        let is_implied = self.imported.stated.implies_saves && matches!(training, Training::Save(_));
        let bonus = match stored.or(derived_rank.filter(|it| is_implied || *it < Rank::Proficient)) {
            None => 0,
            Some(Rank::Half) => self.proficiency / 2,
            Some(Rank::HalfUp) => (self.proficiency + 1) / 2,
            Some(Rank::Proficient) => self.proficiency,
            Some(Rank::Expert) => self.proficiency * 2,
        };
        targets.iter().fold(self.modifier(ability) + bonus, |total, target| self.with_effects(*target, total))
    }

    fn armor_class(&self) -> Option<i32> {
        let worn = |is_shield: bool| {
            let armor = |it: &'a ImportedItem| Some((it, it.form.armor.as_ref()?));
            let mut equipped_armor = self.imported.gear.iter().filter(|it| it.equipped).filter_map(armor);
            equipped_armor.find(|(_, armor)| (armor.category == ArmorCategory::Shield) == is_shield)
        };
        let dexterity = self.modifier(Ability::Dex);
        let base = match (self.imported.stated.ac_formula?, worn(false)) {
            (ImportedAcFormula::Unarmored(base, other), _) => {
                base + dexterity + other.map_or(0, |it| self.modifier(it))
            }
            (ImportedAcFormula::Armor, None) => 10 + dexterity,
            (ImportedAcFormula::Armor, Some((gear, armor))) if armor.category == ArmorCategory::Heavy => {
                armor.ac + gear.bonus
            }
            (ImportedAcFormula::Armor, Some((gear, armor))) => {
                armor.ac + gear.bonus + dexterity.min(gear.max_dex_bonus.unwrap_or(99))
            }
        };
        Some(self.with_effects(Target::Ac, base + worn(true).map_or(0, |(gear, armor)| armor.ac + gear.bonus)))
    }

    /// Returns the hit point maximum, or `None` if an effect's amount or the hit points gained at some level are
    /// unknown.
    pub fn hit_points(&self) -> Option<i32> {
        if let Some(stated) = self.imported.stated.figure(Target::HitPoints) {
            return Some(stated);
        }
        if self.imported.stated.incomparable.contains(&Target::HitPoints) {
            return None;
        }
        let mut total = 0;
        for class in &self.imported.classes {
            for level in 1..=class.levels {
                let face = class.hit_die_rolls.get(&level)?.unwrap_or(fixed_hit_die_value(class.hit_die?));
                total += (i32::from(face) + self.modifier(Ability::Con)).max(1);
            }
        }
        Some(self.with_effects(Target::HitPoints, total))
    }
}

/// Lists the figures on which the source app and Taverna differ. `sheet` must be derived before any condition is
/// applied to the hero.
pub fn differences(imported: &ImportedHero, sheet: &Sheet) -> Vec<Mismatch> {
    let (source, stated) = (SourceAppFigures::new(imported), &imported.stated);
    let mut comparisons = vec![
        (Target::Ac, stated.figure(Target::Ac).or(source.armor_class()), sheet.armor_class.total()),
        (Target::HitPoints, source.hit_points(), sheet.hit_points.max.total()),
        (
            Target::Speed,
            stated.figure(Target::Speed).map(|it| source.with_effects(Target::Speed, it)),
            sheet.speed.total(),
        ),
    ];
    // If an ability's modifier differs, the figures that depend on it are not listed as well.
    let has_same_modifier =
        |ability| sheet.abilities.iter().any(|it| it.ability == ability && it.modifier == source.modifier(ability));
    for view in &sheet.abilities {
        comparisons.push((Target::Score(view.ability), Some(source.scores[view.ability]), view.score.total()));
    }
    let half_rank = sheet
        .skills
        .iter()
        .filter(|it| it.ability == Ability::Dex)
        .find_map(|it| it.rank.filter(|it| *it < Rank::Proficient));
    let targets = [Target::Initiative, Target::Check(Ability::Dex), Target::Checks];
    let initiative = source.roll_bonus(Ability::Dex, Training::Check(Ability::Dex), half_rank, &targets);
    comparisons.push((
        Target::Initiative,
        has_same_modifier(Ability::Dex).then_some(initiative),
        sheet.initiative.total(),
    ));
    for view in sheet.abilities.iter().filter(|it| has_same_modifier(it.ability)) {
        let target = Target::Save(view.ability);
        let save =
            source.roll_bonus(view.ability, Training::Save(view.ability), view.save_rank, &[target, Target::Saves]);
        comparisons.push((target, Some(save), view.save.total()));
    }
    for view in sheet.skills.iter().filter(|it| has_same_modifier(it.ability)) {
        let targets = [Target::Skill(view.skill), Target::Check(view.ability), Target::Checks];
        comparisons.push((
            targets[0],
            Some(source.roll_bonus(view.ability, Training::Skill(view.skill), view.rank, &targets)),
            view.bonus.total(),
        ));
    }
    if let [caster] = &sheet.magic.casters[..] {
        let spell_dc =
            |ability| source.with_effects(Target::SpellDc, 8 + source.proficiency + source.modifier(ability));
        comparisons.push((
            Target::SpellDc,
            stated.figure(Target::SpellDc).or(stated.casting_ability.map(spell_dc)),
            caster.dc.total(),
        ));
    }
    for level in 1..=9 {
        let slots = sheet.magic.slots.iter().chain(&sheet.magic.pact).filter(|it| it.level == level);
        let (slot_count, pact) = (slots.clone().map(|it| it.max.total()).sum::<i32>(), &sheet.magic.pact);
        // An app that tracks pact slots separately leaves them out of the slots that it states.
        let separate_pact =
            pact.as_ref().filter(|it| it.level == level && imported.play_state.pact_slots_left.is_some());
        comparisons.push((
            Target::Slots(level),
            stated.figure(Target::Slots(level)),
            slot_count - separate_pact.map_or(0, |it| it.max.total()),
        ));
    }
    let mismatch = |(target, source_value, derived): (_, Option<i32>, _)| {
        Some(Mismatch { target, theirs: source_value.filter(|it| *it != derived)?, ours: derived })
    };
    let is_incomparable = |target: &Target| {
        let group = match target {
            Target::Save(_) => Target::Saves,
            Target::Skill(_) | Target::Initiative => Target::Checks,
            _ => *target,
        };
        *target != Target::HitPoints && stated.incomparable.iter().any(|it| it == target || *it == group)
    };
    comparisons.into_iter().filter(|(target, ..)| !is_incomparable(target)).filter_map(mismatch).collect()
}
