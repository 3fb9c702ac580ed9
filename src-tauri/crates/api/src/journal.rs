//! The journal (Diário): a hero's pages, and the links between them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{EntryRef, NamedEntry, closed_set, language::Language, units::Coins};

use crate::ids::{ActionId, BrowserId, HeroId, LootId, PageId, PictureId};

/// The version of the stored format of [`Page`].
pub const FORMAT: u32 = 1;

/// The maximum number of pages for one hero, including those in the bin.
pub const MAX_PAGES: usize = 5000;
pub const MAX_PAGE_PICTURES: usize = 8;
pub const MAX_RELATIONS: usize = 100;

/// The maximum length of a title, which also applies to a relation's wording. This limit and the next two are in
/// characters.
pub const MAX_TITLE: u32 = 200;
pub const MAX_SECTION: u32 = 50_000;
pub const MAX_QUERY: u32 = 200;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Page {
    pub kind: PageKind,
    pub title: String,
    pub day: Option<Day>,
    /// Plain text, in which `@Title` mentions another page.
    pub sections: BTreeMap<Section, String>,
    /// This is used only if the page is a quest.
    pub state: QuestState,
    pub relations: Vec<Relation>,
    /// The earlier titles by which other pages still mention this one. The backend maintains this list.
    pub aliases: Vec<String>,
    /// The language in which the treasure was written. "PP" is silver in Portuguese, and platinum in English.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pictures: Vec<PictureId>,
    /// The browser in which a player created the page, and which alone is shown it. The backend sets this.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub browser: Option<BrowserId>,
}

closed_set! {
    #[derive(Default)]
    pub enum PageKind { Session, Npc, Place, Quest, #[default] Note }
}

closed_set! {
    pub enum Section { Summary, Npcs, Places, Quests, Treasure, Notes }
}

closed_set! {
    #[derive(Default)]
    pub enum QuestState { #[default] Open, Done, Failed, Abandoned }
}

/// A day of the calendar, in no time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
pub struct Day {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

/// A link to the page `to`. `how` words it from this page's side, as in "irmã de" (sister of) or "mora em" (lives in).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Relation {
    pub how: String,
    pub to: PageId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ListPages {
    pub hero: HeroId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PageCard {
    pub id: PageId,
    pub kind: PageKind,
    pub title: String,
    pub day: Option<Day>,
    pub state: QuestState,
    /// The start of the page, or the passage that matches a search or contains a mention.
    pub excerpt: Vec<ExcerptSpan>,
    pub binned: bool,
    /// Whether the page cannot be read. Only its title is then known.
    pub damaged: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ExcerptSpan {
    pub text: String,
    pub marked: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct OpenPage {
    pub hero: HeroId,
    pub page: PageId,
    /// The language of the treasure, if neither the page nor its other coins say which.
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PageView {
    pub page: Page,
    pub revision: u32,
    pub binned: bool,
    /// The pages that this one mentions.
    pub mentions: Vec<PageCard>,
    /// The names that this page mentions and that have no page yet, each with the kind that its section suggests.
    pub strangers: Vec<(String, PageKind)>,
    /// The pages that mention this one.
    pub appears_in: Vec<PageCard>,
    /// The relations of other pages to this one.
    pub related: Vec<(PageCard, String)>,
    pub loot: Vec<Loot>,
}

/// One item or sum of coins in a page's treasure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Loot {
    pub id: LootId,
    /// The coins or the item that was found.
    pub find: LootKind,
    pub taken: bool,
}

/// Puts the loot in the backpack or the purse, as one step of the hero's history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TakeLoot {
    pub id: ActionId,
    pub from: OpenPage,
    pub loot: LootId,
    /// Whether to take the item that an unknown name probably meant.
    #[serde(default)]
    pub as_meant: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum LootKind {
    Coins(Coins),
    Item {
        entry: NamedEntry,
        quantity: u32,
        base: Option<EntryRef>,
        spell: Option<EntryRef>,
    },
    /// No item in the pack has this name, so taking it creates a plain homebrew item.
    Unknown {
        name: String,
        quantity: u32,
        /// The item whose name is a few typos away.
        meant: Option<NamedEntry>,
    },
}

/// Creates or updates a page, and returns its revision. The sender chooses the id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SavePage {
    pub hero: HeroId,
    pub id: PageId,
    pub page: Page,
    /// The revision that was edited, or 0 for a new page. If the page has changed since that revision, its stored
    /// content is kept as a separate page.
    pub over: u32,
}

/// Moves a page into the bin, or restores it from there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct BinPage {
    pub hero: HeroId,
    pub page: PageId,
    pub binned: bool,
}

/// Deletes these pages permanently. A page that is not in the bin is left alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct EmptyPageBin {
    pub hero: HeroId,
    pub pages: Vec<PageId>,
}

/// Returns up to 100 pages, best first. A page matches if each word of the query starts one of its words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SearchPages {
    pub hero: HeroId,
    pub query: String,
}

impl Day {
    /// Returns `None` if the calendar has no such day.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        time::Date::from_calendar_date(year.into(), month.try_into().ok()?, day).ok()?;
        Some(Self { year, month, day })
    }
}

impl Page {
    pub fn section(&self, section: Section) -> &str {
        self.sections.get(&section).map_or("", String::as_str)
    }
}
