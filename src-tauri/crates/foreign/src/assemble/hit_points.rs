//! Each level's hit die.

use taverna_api::{content::Target, report::Remark, stats::Ability};
use taverna_rules::{derive, fixed_face, modifier_of};

use super::{Assembly, figures::Theirs};

impl Assembly<'_> {
    /// Where the file has the maximum and not the rolls, rolls are made up to reach it, if dice can.
    pub(super) fn rolls(&mut self) {
        let (dossier, mut unknown, mut dice_total) = (self.dossier, Vec::new(), 0);
        let levels = dossier.classes.iter().flat_map(|class| (1..=class.levels).map(|level| class.faces.get(&level)));
        for (at, (face, level)) in levels.zip(&mut self.hero.levels).enumerate() {
            let Some(sides) = self.pack.get(&level.class).and_then(|it| Some(it.class()?.hit_die)) else { continue };
            match face.filter(|face| face.is_none_or(|face| (1..=sides).contains(&face))) {
                _ if at == 0 => {}
                Some(face) => level.face = face.filter(|face| *face != fixed_face(sides)),
                None => unknown.push((at, sides)),
            }
            dice_total += i32::from(if at == 0 { sides } else { level.face.unwrap_or(fixed_face(sides)) });
        }
        let Some(total) = dossier.stated.figure(Target::HitPoints) else { return };
        let with_fixed = if dossier.stated.plain_hit_points {
            dice_total + modifier_of(Theirs::of(dossier).scores[Ability::Con]) * dossier.level()
        } else {
            derive(&self.pack, &self.hero).hit_points.max.total
        };
        let mut faces: Vec<_> = unknown.iter().map(|(_, sides)| fixed_face(*sides)).collect();
        let (gap, step) = (total.abs_diff(with_fixed), if total > with_fixed { 1 } else { -1 });
        for _ in 0..gap {
            let movable =
                faces.iter_mut().zip(&unknown).filter(|(face, (_, sides))| **face != if step > 0 { *sides } else { 1 });
            let Some((face, _)) = movable.min_by_key(|(face, (_, sides))| face.abs_diff(fixed_face(*sides))) else {
                return;
            };
            *face = face.saturating_add_signed(step);
        }
        for ((at, sides), face) in unknown.into_iter().zip(faces) {
            self.hero.levels[at].face = Some(face).filter(|face| *face != fixed_face(sides));
        }
        if gap > 0 {
            self.notes.remark(Remark::RollsSpread { total, fixed: with_fixed });
        }
    }
}
