//! Sets the hit die roll of each level.

use taverna_api::report::ImportRemark;
use taverna_content::{Target, stats::Ability};
use taverna_rules::{derive, fixed_hit_die_value, modifier_of};

use super::{HeroAssembler, figures::SourceAppFigures};

impl HeroAssembler<'_> {
    /// If the file has the hit point maximum but not the rolls, this makes up rolls that reach it, provided that the
    /// dice allow it.
    pub(super) fn add_hit_die_rolls(&mut self) {
        let (imported, mut unknown_levels, mut dice_total) = (self.imported, Vec::new(), 0);
        let classes = self.added_classes();
        let levels =
            classes.iter().flat_map(|(class, _)| (1..=class.levels).map(|level| class.hit_die_rolls.get(&level)));
        for (index, (face, level)) in levels.zip(&mut self.hero.levels).enumerate() {
            let Some(sides) = self.pack.get(&level.class).and_then(|it| Some(it.class()?.hit_die)) else { continue };
            match face.filter(|face| face.is_none_or(|face| (1..=sides).contains(&face))) {
                _ if index == 0 => {}
                Some(face) => level.face = face.filter(|face| *face != fixed_hit_die_value(sides)),
                None => unknown_levels.push((index, sides)),
            }
            dice_total += i32::from(if index == 0 { sides } else { level.face.unwrap_or(fixed_hit_die_value(sides)) });
        }
        let Some(total) = imported.stated.figure(Target::HitPoints) else { return };
        let total_with_fixed = if imported.stated.omits_feature_hit_points {
            dice_total + modifier_of(SourceAppFigures::new(imported).scores[Ability::Con]) * imported.level()
        } else {
            derive(&self.pack, &self.hero).hit_points.max.total()
        };
        let mut faces: Vec<_> = unknown_levels.iter().map(|(_, sides)| fixed_hit_die_value(*sides)).collect();
        let (gap, direction) = (total.abs_diff(total_with_fixed), if total > total_with_fixed { 1 } else { -1 });
        for _ in 0..gap {
            let adjustable = faces
                .iter_mut()
                .zip(&unknown_levels)
                .filter(|(face, (_, sides))| **face != if direction > 0 { *sides } else { 1 });
            let Some((face, _)) =
                adjustable.min_by_key(|(face, (_, sides))| face.abs_diff(fixed_hit_die_value(*sides)))
            else {
                return;
            };
            *face = face.saturating_add_signed(direction);
        }
        for ((index, sides), face) in unknown_levels.into_iter().zip(faces) {
            self.hero.levels[index].face = Some(face).filter(|face| *face != fixed_hit_die_value(sides));
        }
        if gap > 0 {
            self.reporter.remark(ImportRemark::RollsSpread { total, fixed: total_with_fixed });
        }
    }
}
