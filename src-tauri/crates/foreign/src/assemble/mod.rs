//! From a dossier to a hero, its homebrew and the report.

mod adjustments;
mod brew;
mod classes;
mod features;
mod figures;
mod gear;
mod hit_points;
mod origin;
mod play;
mod spells;
mod training;

use taverna_api::{
    content::{Entry, EntryRef},
    journal::{MOST_PAGES, Page},
    persona::MAX_FACET,
    report::{Omission, Remark, SourceApp},
};
use taverna_locales::t;
use taverna_rules::{Hero, Pack, adopt, derive};

use crate::{
    Imported,
    dossier::{Dossier, Spell, Uses},
    names::Names,
    notes::Notes,
    pages,
};

struct Assembly<'a> {
    dossier: &'a Dossier,
    names: Names<'a>,
    notes: Notes<'a>,
    built_in: &'a Pack,
    /// With the homebrew as of the last [`Assembly::stock`].
    pack: Pack,
    homebrew: Vec<Vec<Entry>>,
    journal: Vec<Page>,
    hero: Hero,
    /// In the dossier's order.
    classes: Vec<EntryRef>,
    /// Each with the class that the file gives it to.
    spells: Vec<(EntryRef, &'a Spell, Option<EntryRef>)>,
    /// The features and items, with how their uses stand.
    uses: Vec<(EntryRef, Uses)>,
}

pub fn assemble(pack: &Pack, mut dossier: Dossier, notes: Notes) -> Imported {
    let (pages, picture) = (std::mem::take(&mut dossier.journal), dossier.picture.take());
    let (homebrew, journal, classes, spells, uses) = Default::default();
    let hero = Hero { xp: dossier.xp, coins: dossier.coins, ..Hero::default() };
    let is_paper = notes.report.app == SourceApp::Paper;
    let (dossier, names) = (&dossier, if is_paper { Names::with_our_own(pack) } else { Names::new(pack) });
    let mut it = Assembly {
        dossier,
        names,
        notes,
        built_in: pack,
        pack: pack.clone(),
        homebrew,
        journal,
        hero,
        classes,
        spells,
        uses,
    };
    pages.into_iter().for_each(|page| it.write(page));
    it.persona();

    // Homebrew takes in the features that we do not have, so those are sorted out first.
    let mut features = it.sort_features();
    it.race(&mut features);
    it.background(&mut features);
    it.classes(&mut features);
    let left_open = it.features(features);
    let unmatched = it.training();
    let innate = it.spells();
    it.other_traits(unmatched, innate);

    let likely = dossier.race.as_ref().map_or(&[][..], |race| &race.increases);
    if adopt::reach_scores(&it.pack, &mut it.hero, dossier.scores, likely, &left_open) {
        it.notes.remark(Remark::IncreasesGuessed);
    }
    it.gear();
    it.prepare();
    if is_paper {
        it.adjust();
    } else {
        it.rolls();
        it.notes.report.differences = figures::differences(dossier, &derive(&it.pack, &it.hero));
    }
    it.play();
    it.notes.report.problems = derive(&it.pack, &it.hero).problems;
    Imported { hero: it.hero, homebrew: it.homebrew, journal: it.journal, picture, report: it.notes.finish() }
}

impl Assembly<'_> {
    fn persona(&mut self) {
        let (dossier, words) = (self.dossier, self.notes.words);
        self.hero.name = if dossier.name.is_empty() { t!(words, "report-unnamed") } else { pages::name(&dossier.name) };
        if self.hero.name.len() < dossier.name.len() {
            self.notes.remark(Remark::Cut { name: t!(words, "report-name") });
        }
        (self.hero.persona.gender, self.hero.persona.alignment) = (dossier.persona.gender, dossier.persona.alignment);
        for (facet, text) in dossier.persona.personality.iter().filter(|(_, text)| !text.is_empty()) {
            let text = self.fit(&words.of(*facet), text, MAX_FACET);
            self.hero.persona.personality.insert(*facet, text);
        }
    }

    /// The start of a text. One that is too long goes to the journal whole.
    fn fit(&mut self, name: &str, text: &str, most: u32) -> String {
        let start = pages::start(text, most);
        if start.len() < text.len() {
            let page = pages::note(name, text.to_owned());
            if !self.journal.contains(&page) {
                self.write(page);
            }
            self.notes.remark(Remark::Moved { name: pages::name(name) });
        }
        start.to_owned()
    }

    fn write(&mut self, page: Page) {
        for part in pages::split(page, &mut self.notes) {
            if self.journal.len() < MOST_PAGES {
                self.journal.push(part);
            } else {
                self.notes.left_out(&part.title, Omission::OverTheLimit);
            }
        }
    }
}
