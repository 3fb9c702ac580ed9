//! Turns a derived [`Sheet`] into a PDF or a web page. This crate does no I/O and uses no system font.
//!
//! `front` (page one) and `chapters` write the sheet as strips, each about one line high. `layout` distributes the
//! strips over columns and pages, and `render` draws the pages. A player's text can break between any two of its lines,
//! so no text is ever too long. The web page is built by `page`, which shares only `phrases` with the PDF code.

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
    catalogue::{ItemListing, SpellCard},
    creature::{CompanionView, StatBlock},
    files::PaperSize,
    sheet::{Sheet, WeaponAttack},
};
use taverna_content::EntryRef;
use taverna_i18n::{Words, t};

use crate::{
    layout::{Column, Pages},
    text::Fonts,
};

/// Everything that is needed to print one hero.
pub struct PrintJob<'a> {
    pub sheet: &'a Sheet,
    pub attacks: &'a [WeaponAttack],
    pub companions: &'a [(&'a CompanionView, StatBlock)],
    pub spells: &'a [SpellCard],
    pub item_listings: &'a [ItemListing],
    /// The portrait, as a JPEG. It is left out if its header cannot be read.
    pub portrait: Option<&'a [u8]>,
    pub paper: PaperSize,
    pub words: &'a Words,
}

impl<'a> PrintJob<'a> {
    fn spell_card(&self, spell: &EntryRef) -> Option<&'a SpellCard> {
        self.spells.iter().find(|card| card.entry.id == *spell)
    }

    fn item_listing(&self, item: &EntryRef) -> Option<&'a ItemListing> {
        self.item_listings.iter().find(|listing| listing.entry.id == *item)
    }
}

pub fn pdf(job: &PrintJob) -> Result<Vec<u8>> {
    let (fonts, words) = (Fonts::load()?, job.words);
    let portrait = job.portrait.and_then(render::decode_portrait);
    let mut pages = Pages::new(job.paper);
    let new_column = |width| Column::new(&fonts, words, width);

    let front_end = front::lay_out(job, portrait.is_some(), &mut pages, &new_column);
    let mut chapters = new_column(pages.column_width());
    chapters::write(job, &mut chapters);
    pages.add_in_two_columns(chapters, front_end);

    let name = phrases::hero_name(job);
    pages.write_footers(&fonts, words, &name);
    render::draw_document(&fonts, &pages, portrait.as_ref(), t!(words, "print-title", name = name), words.language())
}

fn internal_error(cause: impl std::fmt::Debug) -> Error {
    Error::Internal { detail: format!("printing: {cause:?}") }
}
