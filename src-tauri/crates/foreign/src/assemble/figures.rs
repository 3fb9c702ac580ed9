//! The figures that the other app shows, beside ours. Both apps store few and compute the rest, as this does.

use strum::VariantArray;
use taverna_api::{
    content::{ArmorCategory, Target, Training},
    forge::{Boon, Gift, How, NumberGift, Stat},
    report::Mismatch,
    sheet::Sheet,
    stats::{Ability, Rank, Scores},
};
use taverna_rules::{fixed_face, modifier_of};

use crate::{
    dossier::{Defence, Dossier, Gear},
    formula,
};

pub struct Theirs<'a> {
    dossier: &'a Dossier,
    /// What the features and the gear in use do.
    effects: Vec<&'a NumberGift>,
    pub scores: Scores,
    proficiency: i32,
}

impl<'a> Theirs<'a> {
    pub fn of(dossier: &'a Dossier) -> Self {
        let numbers = |boons: &'a [Boon]| {
            boons.iter().filter_map(|it| if let Gift::Number(it) = &it.gift { Some(it) } else { None })
        };
        let working = dossier.gear.iter().filter(|it| it.equipped && (it.attuned || !it.form.attunement));
        let effects = working.flat_map(|it| numbers(&it.thing.boons)).collect();
        let mut theirs = Self { dossier, effects, scores: dossier.scores, proficiency: (dossier.level() + 7) / 4 };
        // The dossier's scores have the features' increases already.
        for &ability in Ability::VARIANTS {
            theirs.scores[ability] = theirs.with_effects(Target::Score(ability), dossier.scores[ability]).clamp(0, 999);
        }
        theirs.effects.extend(dossier.features.iter().flat_map(|it| numbers(&it.thing.boons)));
        theirs
    }

    fn with_effects(&self, target: Target, base: i32) -> i32 {
        let amount = |it: &NumberGift| {
            let stat = |stat: &Stat| match *stat {
                Stat::Mod(ability) => self.modifier(ability),
                Stat::Proficiency => self.proficiency,
                Stat::Level => self.dossier.level(),
                Stat::SpellMod => 0,
            };
            formula::dice_and_bonus(&it.amount).1 + it.amount.plus.iter().map(stat).sum::<i32>()
        };
        let (added, floors): (Vec<&NumberGift>, Vec<_>) =
            self.effects.iter().filter(|it| it.target == target).partition(|it| it.how == How::Add);
        let bonuses = self.dossier.stated.bonuses.iter().filter(|(it, _)| *it == target).map(|(_, bonus)| *bonus);
        let total = added.into_iter().map(amount).chain(bonuses).fold(base, i32::saturating_add);
        floors.into_iter().map(amount).fold(total, i32::max).clamp(-1_000_000, 1_000_000)
    }

    fn modifier(&self, ability: Ability) -> i32 {
        modifier_of(self.scores[ability])
    }

    /// `ours` stands in for half proficiency, which an app gets from a flag or a feature's name.
    fn roll(&self, ability: Ability, training: Training, ours: Option<Rank>, targets: &[Target]) -> i32 {
        let stored = self.dossier.trainings.iter().find(|(it, _)| *it == training).map(|(_, rank)| *rank);
        let is_implied = self.dossier.stated.implies_saves && matches!(training, Training::Save(_));
        let bonus = match stored.or(ours.filter(|it| is_implied || *it < Rank::Proficient)) {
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
            let armor = |it: &'a Gear| Some((it, it.form.armor.as_ref()?));
            let mut all = self.dossier.gear.iter().filter(|it| it.equipped).filter_map(armor);
            all.find(|(_, armor)| (armor.category == ArmorCategory::Shield) == is_shield)
        };
        let dexterity = self.modifier(Ability::Dex);
        let base = match (self.dossier.stated.defence?, worn(false)) {
            (Defence::Unarmored(base, other), _) => base + dexterity + other.map_or(0, |it| self.modifier(it)),
            (Defence::Armor, None) => 10 + dexterity,
            (Defence::Armor, Some((gear, armor))) if armor.category == ArmorCategory::Heavy => armor.ac + gear.bonus,
            (Defence::Armor, Some((gear, armor))) => {
                armor.ac + gear.bonus + dexterity.min(gear.dexterity.unwrap_or(99))
            }
        };
        Some(self.with_effects(Target::Ac, base + worn(true).map_or(0, |(gear, armor)| armor.ac + gear.bonus)))
    }

    /// Absent where a level's gain is not known.
    pub fn hit_points(&self) -> Option<i32> {
        if let Some(stated) = self.dossier.stated.figure(Target::HitPoints) {
            return Some(stated);
        }
        if self.dossier.stated.obscured.contains(&Target::HitPoints) {
            return None;
        }
        let mut total = 0;
        for class in &self.dossier.classes {
            for level in 1..=class.levels {
                let face = class.faces.get(&level)?.unwrap_or(fixed_face(class.hit_die?));
                total += (i32::from(face) + self.modifier(Ability::Con)).max(1);
            }
        }
        Some(self.with_effects(Target::HitPoints, total))
    }
}

/// `sheet` is that of the hero at rest, with no condition on.
pub fn differences(dossier: &Dossier, sheet: &Sheet) -> Vec<Mismatch> {
    let (theirs, stated) = (Theirs::of(dossier), &dossier.stated);
    let mut all = vec![
        (Target::Ac, stated.figure(Target::Ac).or(theirs.armor_class()), sheet.armor_class.total),
        (Target::HitPoints, theirs.hit_points(), sheet.hit_points.max.total),
        (
            Target::Speed,
            stated.figure(Target::Speed).map(|it| theirs.with_effects(Target::Speed, it)),
            sheet.speed.total,
        ),
    ];
    // What follows from a score that differs is not listed again.
    let agrees =
        |ability| sheet.abilities.iter().any(|it| it.ability == ability && it.modifier == theirs.modifier(ability));
    for it in &sheet.abilities {
        all.push((Target::Score(it.ability), Some(theirs.scores[it.ability]), it.score.total));
    }
    let half = sheet
        .skills
        .iter()
        .filter(|it| it.ability == Ability::Dex)
        .find_map(|it| it.rank.filter(|it| *it < Rank::Proficient));
    let targets = [Target::Initiative, Target::Check(Ability::Dex), Target::Checks];
    let initiative = theirs.roll(Ability::Dex, Training::Check(Ability::Dex), half, &targets);
    all.push((Target::Initiative, agrees(Ability::Dex).then_some(initiative), sheet.initiative.total));
    for it in sheet.abilities.iter().filter(|it| agrees(it.ability)) {
        let target = Target::Save(it.ability);
        let save = theirs.roll(it.ability, Training::Save(it.ability), it.save_rank, &[target, Target::Saves]);
        all.push((target, Some(save), it.save.total));
    }
    for it in sheet.skills.iter().filter(|it| agrees(it.ability)) {
        let targets = [Target::Skill(it.skill), Target::Check(it.ability), Target::Checks];
        all.push((
            targets[0],
            Some(theirs.roll(it.ability, Training::Skill(it.skill), it.rank, &targets)),
            it.bonus.total,
        ));
    }
    if let [caster] = &sheet.magic.casters[..] {
        let by = |ability| theirs.with_effects(Target::SpellDc, 8 + theirs.proficiency + theirs.modifier(ability));
        all.push((Target::SpellDc, stated.figure(Target::SpellDc).or(stated.casting_ability.map(by)), caster.dc.total));
    }
    for level in 1..=9 {
        let ours = sheet.magic.slots.iter().chain(&sheet.magic.pact).filter(|it| it.level == level);
        let (own, pact) = (ours.clone().map(|it| it.max.total).sum::<i32>(), &sheet.magic.pact);
        // An app that keeps pact slots apart states only the others.
        let apart = pact.as_ref().filter(|it| it.level == level && dossier.play.pact_slots_left.is_some());
        all.push((Target::Slots(level), stated.figure(Target::Slots(level)), own - apart.map_or(0, |it| it.max.total)));
    }
    let differing = |(target, theirs, ours): (_, Option<i32>, _)| {
        Some(Mismatch { target, theirs: theirs.filter(|it| *it != ours)?, ours })
    };
    let is_obscured = |target: &Target| {
        let group = match target {
            Target::Save(_) => Target::Saves,
            Target::Skill(_) | Target::Initiative => Target::Checks,
            _ => *target,
        };
        *target != Target::HitPoints && stated.obscured.iter().any(|it| it == target || *it == group)
    };
    all.into_iter().filter(|(target, ..)| !is_obscured(target)).filter_map(differing).collect()
}
