//! The printed sheet: a derived [`Sheet`] in, a PDF or a web page out. It does no I/O and uses no font of the system.
//!
//! `front` (page one) and `chapters` word the sheet as strips, each about a line high. `layout` pours the strips into
//! columns and pages, and `render` draws those. Whatever a player wrote can break between any two of its lines, which
//! is why no text is ever too long. The web page is `page`, which shares only `phrases` with those.

mod chapters;
mod front;
mod layout;
mod page;
mod phrases;
mod render;
mod text;

pub use page::html;
use taverna_api::{
    Error, Result,
    catalogue::{SpellCard, Ware},
    content::EntryRef,
    creature::{CompanionView, StatBlock},
    files::Paper,
    sheet::{Sheet, WeaponAttack},
};
use taverna_locales::{Words, t};

use crate::{
    layout::{Column, Pages},
    text::Fonts,
};

pub struct Job<'a> {
    pub sheet: &'a Sheet,
    pub attacks: &'a [WeaponAttack],
    pub companions: &'a [(&'a CompanionView, StatBlock)],
    pub spells: &'a [SpellCard],
    pub wares: &'a [Ware],
    /// A JPEG. One whose header cannot be read is left out.
    pub portrait: Option<&'a [u8]>,
    pub paper: Paper,
    pub words: &'a Words,
}

impl<'a> Job<'a> {
    fn card(&self, spell: &EntryRef) -> Option<&'a SpellCard> {
        self.spells.iter().find(|card| card.entry.id == *spell)
    }

    fn ware(&self, item: &EntryRef) -> Option<&'a Ware> {
        self.wares.iter().find(|ware| ware.entry.id == *item)
    }
}

pub fn pdf(job: &Job) -> Result<Vec<u8>> {
    let (fonts, words) = (Fonts::load()?, job.words);
    let portrait = job.portrait.and_then(render::portrait);
    let mut pages = Pages::new(job.paper);
    let column = |width| Column::new(&fonts, words, width);

    let end = front::lay_out(job, portrait.is_some(), &mut pages, &column);
    let mut chapters = column(pages.column_width());
    chapters::write(job, &mut chapters);
    pages.pour_in_columns(chapters, end);

    let name = phrases::hero_name(job);
    pages.sign(&fonts, words, &name);
    render::document(&fonts, &pages, portrait.as_ref(), t!(words, "print-title", name = name), words.language())
}

fn internal(cause: impl std::fmt::Debug) -> Error {
    Error::Internal { detail: format!("printing: {cause:?}") }
}
