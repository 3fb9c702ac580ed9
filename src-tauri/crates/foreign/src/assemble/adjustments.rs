//! What a paper sheet has beyond the rules.

use taverna_api::{
    content::Target,
    report::Mismatch,
    text::{Language, Localized},
};
use taverna_locales::{Words, t};
use taverna_rules::{adopt, derive, hero::Adjustment};

use super::Assembly;

impl Assembly<'_> {
    pub(super) fn adjust(&mut self) {
        let sheet = derive(&self.pack, &self.hero);
        let [pt, en] =
            [Language::Portuguese, Language::English].map(|it| t!(Words::new(it), "paper-adjustment").into());
        let name = Localized { pt, en };
        for &(target, theirs) in &self.dossier.stated.figures {
            let ours = match target {
                Target::HitPoints => sheet.hit_points.max.total,
                Target::Ac => sheet.armor_class.total,
                Target::Initiative => sheet.initiative.total,
                _ => continue,
            };
            if ours != theirs {
                self.hero.adjustments.push(Adjustment { name: name.clone(), target, amount: theirs - ours });
                self.notes.report.differences.push(Mismatch { target, theirs, ours });
            }
        }
        if self.hero.xp == 0 {
            self.hero.xp = adopt::least_experience(&self.hero);
        }
    }
}
