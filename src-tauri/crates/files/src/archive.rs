//! What an export holds. Its JSON is this shape, so a change to it must still read the old one.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use taverna_api::{
    action::MAX_AMOUNT,
    content::{Entry, EntryRef},
    creator::MAX_NAME,
    files::FileFault,
    forge::MOST_ENTRIES,
    ids::{HeroId, PageId, PortraitId},
    journal::{MOST_PAGES, Page},
};
use taverna_rules::{Hero, Pack, hero::HIGHEST_LEVEL};

/// Far past what play can reach, and far short of what would overflow a sum.
const LARGEST_COUNT: u32 = 1_000_000;
const LONGEST_LIST: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Archive {
    pub holds: Holding,
    /// The last played first.
    pub heroes: Vec<HeroFile>,
    pub homebrew: Vec<BrewFile>,
    /// The hero in the making, as JSON text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draft: Option<String>,
    /// Pictures, in base 64.
    pub portraits: BTreeMap<PortraitId, String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Holding {
    #[default]
    Hero,
    Homebrew,
    Everything,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeroFile {
    pub id: HeroId,
    #[serde(default)]
    pub binned: bool,
    pub hero: Hero,
    /// The oldest first, as are the steps and the rolls.
    #[serde(default)]
    pub journal: Vec<PageFile>,
    /// The undo history, each step as JSON text.
    #[serde(default)]
    pub steps: Vec<String>,
    /// How many of the last steps are undone.
    #[serde(default)]
    pub undone: u32,
    /// Each as JSON text.
    #[serde(default)]
    pub rolls: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageFile {
    pub id: PageId,
    #[serde(default)]
    pub binned: bool,
    pub page: Page,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BrewFile {
    pub id: EntryRef,
    #[serde(default)]
    pub deleted: bool,
    /// The entry, and then its features. Empty for one that is only a draft.
    pub entries: Vec<Entry>,
    /// The form as it was left, as JSON text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draft: Option<String>,
}

impl HeroFile {
    /// Out of the bin, with no journal and no history.
    pub fn new(id: HeroId, hero: Hero) -> Self {
        Self { id, binned: false, hero, journal: Vec::new(), steps: Vec::new(), undone: 0, rolls: Vec::new() }
    }
}

impl BrewFile {
    pub fn without_draft(self) -> Self {
        Self { draft: None, ..self }
    }
}

impl Archive {
    /// `base` with this archive's homebrew, and the entries that it had to leave out.
    pub fn pack(&self, base: &Pack) -> (Pack, Vec<EntryRef>) {
        let entries = self.homebrew.iter().flat_map(|brew| brew.entries.iter().map(|it| (it.clone(), brew.deleted)));
        let (pack, faults) = base.with_homebrew(entries.collect());
        (pack, faults.into_iter().map(|(entry, _)| entry).collect())
    }

    /// What its types cannot say.
    pub fn check(&self) -> Result<(), FileFault> {
        let require = |holds: bool, what: &str| if holds { Ok(()) } else { Err(FileFault::damaged(what)) };
        require(are_distinct(self.heroes.iter().map(|it| it.id)), "two heroes have one id")?;
        require(are_distinct(self.homebrew.iter().map(|it| &it.id)), "two homebrew entries have one id")?;
        require(self.homebrew.len() <= MOST_ENTRIES, "too many homebrew entries")?;
        for BrewFile { id, entries, draft, .. } in &self.homebrew {
            let is_own = entries.first().map_or(draft.is_some(), |first| first.is(id));
            let is_homebrew = id.is_homebrew() && entries.iter().all(|it| it.reference().is_homebrew());
            require(is_own && is_homebrew, &format!("{id} is no homebrew entry"))?;
        }
        for HeroFile { hero, journal, steps, undone, .. } in &self.heroes {
            require(hero.name.chars().nth(MAX_NAME as usize).is_none(), "the name is too long")?;
            require(hero.level() <= HIGHEST_LEVEL, "more than 20 levels")?;
            require(is_within_reach(hero), "a number or a list of the hero is out of range")?;
            require(*undone as usize <= steps.len(), "more steps are undone than there are")?;
            require(journal.len() <= MOST_PAGES, "too many pages")?;
            require(are_distinct(journal.iter().map(|it| it.id)), "two pages have one id")?;
            journal.iter().try_for_each(|it| {
                it.page.check().map_err(|why| FileFault::damaged(format!("page {}: {why}", it.id)))
            })?;
        }
        Ok(())
    }
}

fn is_within_reach(hero: &Hero) -> bool {
    let spent = hero.spent.values().chain(&hero.spent_slots).chain(hero.spent_hit_dice.values());
    let counts = spent.chain([&hero.damage, &hero.temporary, &hero.spent_pact_slots, &hero.turn.moved.0]);
    let mut counts = counts.map(|it| it.unsigned_abs()).chain(hero.items.values().map(|it| it.quantity));
    let typed = hero.overrides.iter().map(|(_, value)| value).chain(hero.counters.iter().map(|it| &it.max));
    let picks: usize = hero.choices.values().map(Vec::len).sum();
    let lists = [picks, hero.items.len(), hero.granted.len(), hero.overrides.len(), hero.counters.len()];
    counts.all(|count| count <= LARGEST_COUNT)
        && typed.chain(&hero.scores.0).all(|value| (-MAX_AMOUNT..=MAX_AMOUNT).contains(value))
        && lists.iter().chain(&[hero.states.len(), hero.favourites.len()]).all(|length| *length <= LONGEST_LIST)
}

fn are_distinct<T: Ord>(mut ids: impl Iterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    ids.all(|id| seen.insert(id))
}
