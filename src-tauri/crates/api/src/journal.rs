//! The Diário: a hero's pages, and what links them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::{
    Error, Refusal, closed_set,
    content::Named,
    ids::{ActionId, HeroId, LootId, PageId},
    text::Language,
    units::Coins,
};

/// The version of the stored shape of [`Page`].
pub const FORMAT: u32 = 1;

/// Of one hero, with those in the bin.
pub const MOST_PAGES: usize = 5000;
pub const MOST_RELATIONS: usize = 100;

/// In characters, as are the two below. It holds for the wording of a relation too.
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
    /// It matters only to a quest.
    pub state: QuestState,
    pub relations: Vec<Relation>,
    /// Earlier titles by which other pages still mention it. The backend keeps them.
    pub aliases: Vec<String>,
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

/// This page is `how` of that one: "irmã de", "mora em".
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
    /// How it starts, or the passage that a search or a mention points to.
    pub excerpt: Vec<Span>,
    pub binned: bool,
    /// The page cannot be read, and only its title is known.
    pub damaged: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Span {
    pub text: String,
    pub marked: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct OpenPage {
    pub hero: HeroId,
    pub page: PageId,
    /// In which its treasure is read: "PP" is silver in Portuguese, and platinum in English.
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PageView {
    pub page: Page,
    pub revision: u32,
    pub binned: bool,
    /// The pages that this one mentions.
    pub mentions: Vec<PageCard>,
    /// Names that it mentions and that have no page yet, each with the kind that its section suggests.
    pub strangers: Vec<(String, PageKind)>,
    /// The pages that mention this one.
    pub appears_in: Vec<PageCard>,
    /// The relations of other pages to this one.
    pub related: Vec<(PageCard, String)>,
    pub loot: Vec<Loot>,
}

/// One thing of a page's treasure.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Loot {
    pub id: LootId,
    pub find: Find,
    pub taken: bool,
}

/// Puts it in the backpack or the purse, as one step of the hero's history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TakeLoot {
    pub id: ActionId,
    pub from: OpenPage,
    pub loot: LootId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Find {
    Coins(Coins),
    Item {
        entry: Named,
        quantity: u32,
    },
    /// Nothing in the pack has that name, so taking it forges a plain item.
    Unknown {
        name: String,
        quantity: u32,
    },
}

/// Makes the page, or changes it, and answers its revision. The sender chooses the id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SavePage {
    pub hero: HeroId,
    pub id: PageId,
    pub page: Page,
    /// The revision that was edited, or 0. If the page has changed since, what it held is kept as a page of its own.
    pub over: u32,
}

/// Into the bin, or back out of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct BinPage {
    pub hero: HeroId,
    pub page: PageId,
    pub binned: bool,
}

/// Removes these pages for good. One that is not in the bin stays.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct EmptyPageBin {
    pub hero: HeroId,
    pub pages: Vec<PageId>,
}

/// Answers up to 100 pages, the best first, that have a word starting with each word of the query.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SearchPages {
    pub hero: HeroId,
    pub query: String,
}

impl Day {
    /// Absent where the calendar has no such day.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        time::Date::from_calendar_date(year.into(), month.try_into().ok()?, day).ok()?;
        Some(Self { year, month, day })
    }
}

impl Page {
    /// Whether it keeps to the limits above.
    pub fn check(&self) -> crate::Result<()> {
        let lines = self.relations.iter().map(|it| &it.how).chain(&self.aliases).chain([&self.title]);
        let mut texts = lines.map(|it| (it, MAX_TITLE)).chain(self.sections.values().map(|it| (it, MAX_SECTION)));
        if let Some((_, max)) = texts.find(|(text, max)| text.chars().nth(*max as usize).is_some()) {
            Err(Error::TextTooLong { max })
        } else if self.relations.len().max(self.aliases.len()) > MOST_RELATIONS {
            Err(Refusal::TooManyRelations.into())
        } else if self.day.is_some_and(|Day { year, month, day }| Day::new(year, month, day).is_none()) {
            Err(Refusal::NoSuchDay.into())
        } else {
            Ok(())
        }
    }

    pub fn section(&self, section: Section) -> &str {
        self.sections.get(&section).map_or("", String::as_str)
    }
}
