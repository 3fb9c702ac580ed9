//! Adds an adjustment for each figure on a paper sheet that differs from the one that the rules give.

use taverna_api::report::Mismatch;
use taverna_content::{
    Target,
    language::{Language, Localized},
};
use taverna_i18n::{Words, t};
use taverna_rules::{adopt, derive, hero::Adjustment};

use super::HeroAssembler;

impl HeroAssembler<'_> {
    pub(super) fn add_adjustments(&mut self) {
        let sheet = derive(&self.pack, &self.hero);
        let [pt, en] =
            [Language::Portuguese, Language::English].map(|it| t!(Words::new(it), "paper-adjustment").into());
        let name = Localized { pt, en };
        for &(target, stated) in &self.imported.stated.figures {
            let derived = match target {
                Target::HitPoints => sheet.hit_points.max.total(),
                Target::Ac => sheet.armor_class.total(),
                Target::Initiative => sheet.initiative.total(),
                _ => continue,
            };
            if derived != stated {
                self.hero.adjustments.push(Adjustment { name: name.clone(), target, amount: stated - derived });
                self.reporter.report.differences.push(Mismatch { target, theirs: stated, ours: derived });
            }
        }
        if self.hero.xp == 0 {
            self.hero.xp = adopt::min_experience(&self.hero);
        }
    }
}
