//! Builds a hero, its homebrew and the import's report from an `ImportedHero`.

mod adjustments;
mod classes;
mod equipment;
mod features;
mod figures;
mod gear;
mod hit_points;
mod homebrew;
mod implied;
mod origin;
mod other_traits;
mod play_state;
mod rulesets;
mod spells;
mod training;

use taverna_api::{
    ids::ItemId,
    journal::{MAX_PAGES, Page},
    persona::MAX_FACET,
    report::{ImportRemark, OmissionReason, SourceApp},
    sheet::Problem,
};
use taverna_content::{ChoiceId, Entry, EntryRef};
use taverna_i18n::t;
use taverna_rules::{Hero, Pack, adopt, derive};

use crate::{
    ImportResult,
    imported_hero::{ImportedHero, ImportedItem, ImportedSpell, ImportedUses},
    names::NameIndex,
    pages,
    reporter::Reporter,
};

pub use figures::SourceAppFigures;

struct HeroAssembler<'a> {
    imported: &'a ImportedHero,
    names: NameIndex<'a>,
    reporter: Reporter<'a>,
    built_in: &'a Pack,
    /// The base pack, plus the homebrew as of the last call to [`HeroAssembler::refresh_pack`].
    pack: Pack,
    homebrew: Vec<Vec<Entry>>,
    journal: Vec<Page>,
    hero: Hero,
    /// The entry for each imported class, in the same order. It is `None` for a class that was left out.
    classes: Vec<Option<EntryRef>>,
    /// Each spell's entry, its imported data, and the class to which the file assigns it.
    spells: Vec<(EntryRef, &'a ImportedSpell, Option<EntryRef>)>,
    /// The entry of each feature and item, with its spent or remaining uses.
    uses: Vec<(EntryRef, ImportedUses)>,
    /// Each stack in the inventory that has an imported item of its own.
    stacks: Vec<(ItemId, &'a ImportedItem)>,
}

pub fn assemble(pack: &Pack, mut imported: ImportedHero, reporter: Reporter) -> ImportResult {
    let (pages, picture) = (std::mem::take(&mut imported.journal), imported.picture.take());
    let (pack, (homebrew, journal, classes, spells, uses, stacks)) =
        (pack.of_ruleset(imported.ruleset), Default::default());
    let hero = Hero { xp: imported.xp, coins: imported.coins, ..Hero::blank(pack.ruleset()) };
    let is_paper = reporter.report.app == SourceApp::Paper;
    let (imported, names) =
        (&imported, if is_paper { NameIndex::with_all_entries(pack) } else { NameIndex::new(pack) });
    let mut assembler = HeroAssembler {
        imported,
        names,
        reporter,
        built_in: pack,
        pack: pack.clone(),
        homebrew,
        journal,
        hero,
        classes,
        spells,
        uses,
        stacks,
    };
    pages.into_iter().for_each(|page| assembler.add_page(page));
    assembler.add_persona();

    // A homebrew race, background or class includes its unmatched features, so the features are matched first.
    let mut features = assembler.match_features();
    assembler.add_race(&mut features);
    assembler.add_background(&mut features);
    assembler.add_classes(&mut features);
    let open_improvements = assembler.add_features(features);
    assembler.pick_implied_options();
    let unmatched = assembler.add_proficiencies();
    let innate = assembler.add_spells();
    let increases = imported.race.iter().flat_map(|race| &race.increases).chain(&imported.increases);
    let likely: Vec<_> = increases.copied().collect();
    if adopt::fit_base_scores(&assembler.pack, &mut assembler.hero, imported.scores, &likely, &open_improvements) {
        assembler.reporter.remark(ImportRemark::IncreasesGuessed);
    }
    assembler.add_gear();
    assembler.add_other_traits(unmatched, innate);
    assembler.settle_equipment();
    assembler.prepare_spells();
    if !is_paper {
        assembler.add_hit_die_rolls();
    }
    assembler.add_adjustments();
    assembler.add_weapon_traits();
    assembler.add_casting_traits();
    assembler.apply_play_state();
    if imported.xp == 0 && imported.stated.is_printed {
        assembler.hero.xp = adopt::min_experience(&assembler.hero);
    }
    assembler.list_problems(&open_improvements);
    ImportResult {
        hero: assembler.hero,
        homebrew: assembler.homebrew,
        journal: assembler.journal,
        picture,
        report: assembler.reporter.finish(),
    }
}

impl HeroAssembler<'_> {
    /// Reports every problem. Of the choices that a file does not settle, the sheet goes on asking only for a subclass
    /// and for the improvements that the file shows to be open.
    fn list_problems(&mut self, open_improvements: &[ChoiceId]) {
        let problems = derive(&self.pack, &self.hero).problems;
        for problem in problems.iter().filter(|_| !self.imported.stated.is_typed) {
            if let Problem::OpenChoice { choice, .. } = problem
                && !open_improvements.contains(choice)
                && !choice.0.ends_with(classes::SUBCLASS_CHOICE)
            {
                self.hero.unasked.insert(choice.clone());
            }
        }
        self.reporter.report.problems = problems;
    }

    fn add_persona(&mut self) {
        let (imported, words) = (self.imported, self.reporter.words);
        self.hero.name =
            if imported.name.is_empty() { t!(words, "report-unnamed") } else { pages::truncate_name(&imported.name) };
        if self.hero.name.len() < imported.name.len() {
            self.reporter.remark(ImportRemark::Cut { name: t!(words, "report-name") });
        }
        (self.hero.persona.gender, self.hero.persona.alignment) = (imported.persona.gender, imported.persona.alignment);
        for (facet, text) in imported.persona.personality.iter().filter(|(_, text)| !text.is_empty()) {
            let text = self.truncate_with_journal_copy(&words.name_of(*facet), text, MAX_FACET);
            self.hero.persona.personality.insert(*facet, text);
        }
    }

    /// Truncates a text to `max_chars`. If the text is too long, a full copy goes to the journal.
    fn truncate_with_journal_copy(&mut self, name: &str, text: &str, max_chars: u32) -> String {
        let start = pages::truncate(text, max_chars);
        if start.len() < text.len() {
            let page = pages::note_page(name, text.to_owned());
            if !self.journal.contains(&page) {
                self.add_page(page);
            }
            self.reporter.remark(ImportRemark::Moved { name: pages::truncate_name(name) });
        }
        start.to_owned()
    }

    fn add_page(&mut self, page: Page) {
        for part in pages::split(page, &mut self.reporter) {
            if self.journal.len() < MAX_PAGES {
                self.journal.push(part);
            } else {
                self.reporter.left_out(&part.title, OmissionReason::OverTheLimit);
            }
        }
    }
}
