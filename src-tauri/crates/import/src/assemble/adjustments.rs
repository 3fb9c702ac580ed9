//! Adds an adjustment for each figure that differs from the one that the player knows.

use strum::VariantArray;
use taverna_api::{
    report::{ImportRemark, Mismatch},
    sheet::Sheet,
};
use taverna_content::{
    Entry, EntryRef, Target,
    stats::{Ability, Place, Skill},
    units::Coins,
};
use taverna_rules::{Hero, derive, hero::Adjustment};

use super::{HeroAssembler, figures::SourceAppFigures};
use crate::effects::in_both_languages;

impl HeroAssembler<'_> {
    /// This must run before any condition is applied. A figure is settled after those that it depends on.
    pub(super) fn add_adjustments(&mut self) {
        let source = SourceAppFigures::new(self.imported);
        let saves: Vec<_> = Ability::VARIANTS.iter().map(|it| Target::Save(*it)).collect();
        let skills: Vec<_> = Skill::VARIANTS.iter().map(|it| Target::Skill(*it)).collect();
        Ability::VARIANTS.iter().for_each(|it| self.adjust(&source, Target::Score(*it)));
        let stated_ac = source.figure(Target::Ac, &self.unburdened_sheet());
        if self.imported.play_state.has_mage_armor || stated_ac.is_some_and(|it| self.needs_mage_armor(&self.hero, it))
        {
            self.hero = self.with_mage_armor(&self.hero);
        }
        self.adjust_together(&source, &saves, Target::Saves);
        self.adjust_together(&source, &skills, Target::Checks);
        let passives = [Skill::Perception, Skill::Insight, Skill::Investigation].map(Target::Passive);
        let main =
            [Target::Ac, Target::HitPoints, Target::Speed, Target::Initiative, Target::SpellDc, Target::SpellAttack];
        let targets = main.into_iter().chain(saves).chain(skills).chain(passives).chain((1..=9).map(Target::Slots));
        targets.for_each(|target| self.adjust(&source, target));
        let casters = derive(&self.pack, &self.hero).magic.casters.into_iter();
        let limits = casters.filter_map(|it| Some((it.prepared as i32, it.prepares?.total())));
        if let Some((theirs, ours)) =
            limits.filter(|(theirs, ours)| theirs > ours).max_by_key(|(theirs, ours)| theirs - ours)
        {
            self.push_adjustment(Target::Prepared, theirs - ours);
            self.reporter.report.differences.push(Mismatch { target: Target::Prepared, theirs, ours });
        }
    }

    /// Derives the sheet without the load that the hero carries, which must not cause a lasting adjustment.
    fn unburdened_sheet(&self) -> Sheet {
        let mut hero = Hero { coins: Coins::default(), ..self.hero.clone() };
        let works_carried =
            |entry: &EntryRef| self.pack.get(entry).and_then(Entry::item).is_some_and(|it| it.works_carried);
        hero.items.retain(|_, it| it.place == Place::Equipped || works_carried(&it.entry));
        hero.items.values_mut().for_each(|it| (it.inside, it.quantity, it.coins) = (None, 1, Coins::default()));
        derive(&self.pack, &hero)
    }

    fn mismatch(&self, source: &SourceAppFigures, target: Target, sheet: &Sheet) -> Option<Mismatch> {
        let (theirs, ours) = (source.figure(target, sheet)?, self.figure_on(sheet, target)?);
        (theirs != ours).then_some(Mismatch { target, theirs, ours })
    }

    fn adjust(&mut self, source: &SourceAppFigures, target: Target) {
        let Some(figure) = self.mismatch(source, target, &self.unburdened_sheet()) else { return };
        self.push_adjustment(target, figure.theirs - figure.ours);
        if self.figure_on(&self.unburdened_sheet(), target) == Some(figure.theirs) {
            self.reporter.report.differences.push(figure);
        } else {
            self.hero.adjustments.pop();
            self.reporter.remark(ImportRemark::StillDiffers { figure });
        }
    }

    /// Makes one adjustment to `group` if all of its members differ by the same amount.
    fn adjust_together(&mut self, source: &SourceAppFigures, members: &[Target], group: Target) {
        let sheet = self.unburdened_sheet();
        let gaps: Vec<_> =
            members.iter().map(|it| self.mismatch(source, *it, &sheet).map(|it| it.theirs - it.ours)).collect();
        if let Some(&Some(gap)) = gaps.first().filter(|first| gaps.iter().all(|it| it == *first)) {
            self.push_adjustment(group, gap);
            self.reporter.report.differences.push(Mismatch { target: group, theirs: gap, ours: 0 });
        }
    }

    fn push_adjustment(&mut self, target: Target, amount: i32) {
        let name = in_both_languages(|words| words.adjustment_name(self.reporter.report.app));
        self.hero.adjustments.push(Adjustment { name, target, amount });
    }

    fn figure_on(&self, sheet: &Sheet, target: Target) -> Option<i32> {
        let ability = |ability| sheet.abilities.iter().find(|it| it.ability == ability);
        let only_caster = if let [caster] = &sheet.magic.casters[..] { Some(caster) } else { None };
        let figure = match target {
            Target::Score(it) => &ability(it)?.score,
            Target::Save(it) => &ability(it)?.save,
            Target::Skill(skill) => &sheet.skills.iter().find(|it| it.skill == skill)?.bonus,
            Target::Ac => &sheet.armor_class,
            Target::HitPoints => &sheet.hit_points.max,
            Target::Speed => &sheet.speed,
            Target::Initiative => &sheet.initiative,
            Target::SpellDc => &only_caster?.dc,
            Target::SpellAttack => &only_caster?.attack,
            Target::Passive(Skill::Perception) => &sheet.passive_perception,
            Target::Passive(Skill::Insight) => &sheet.passive_insight,
            Target::Passive(Skill::Investigation) => &sheet.passive_investigation,
            Target::Slots(level) => {
                // An app that tracks pact slots separately leaves them out of the slots that it states.
                let pact = sheet.magic.pact.iter().filter(|_| !self.imported.stated.separates_pact_slots);
                return Some(
                    sheet.magic.slots.iter().chain(pact).filter(|it| it.level == level).map(|it| it.max.total()).sum(),
                );
            }
            _ => return None,
        };
        Some(figure.total())
    }
}
