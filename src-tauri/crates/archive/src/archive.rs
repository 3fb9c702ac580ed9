//! The contents of an export. These types define its JSON, so any change to them must still read older files.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use taverna_api::{
    action::MAX_AMOUNT,
    creator::MAX_NAME,
    files::{FileError, GameSave, UnreadablePart},
    forge::MAX_HOMEBREW_ENTRIES,
    ids::{GameId, HeroId, PageId, PictureId, PortraitId},
    journal::{MAX_PAGES, Page},
};
use taverna_content::{Entry, EntryRef};
use taverna_journal::check_page;
use taverna_rules::{Hero, Pack, hero::HIGHEST_LEVEL};

use crate::CampaignFile;

/// This limit is far above anything that play can reach, and far below anything that would overflow a sum.
const MAX_COUNT: u32 = 1_000_000;
pub(crate) const MAX_ARCHIVE_LIST_LEN: usize = 10_000;
/// The longest name or picture URL that the trivia ranking may have, in bytes.
const MAX_RANKING_TEXT_LEN: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Archive {
    /// What the player chose to export.
    pub holds: ArchiveKind,
    /// The heroes, with the most recently played first.
    pub heroes: Vec<HeroFile>,
    pub homebrew: Vec<HomebrewFile>,
    /// The draft of a new hero, as JSON text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draft: Option<String>,
    /// The portrait images, in base 64.
    pub portraits: BTreeMap<PortraitId, String>,
    /// The JPEGs of the pages', the notes' and the creatures' pictures, and of the scenes' tiles, in base 64.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub pictures: BTreeMap<PictureId, String>,
    /// The item transfers that these heroes have sent, received or still have on offer, each as JSON text.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub passes: Vec<String>,
    /// The campaigns, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub campaigns: Vec<CampaignFile>,
    /// The results of trivia games, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ranking: Vec<TriviaScoreFile>,
    /// The saved state of the Arena and of the quick sheet, each as JSON text.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub keepsakes: BTreeMap<GameSave, String>,
    /// The stored data that was damaged when this archive was written, and so is missing from it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unreadable: Vec<UnreadablePart>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TriviaScoreFile {
    pub id: GameId,
    pub name: String,
    pub score: u32,
    /// The Gravatar URL.
    pub picture: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ArchiveKind {
    #[default]
    Hero,
    Homebrew,
    Campaign,
    Everything,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeroFile {
    pub id: HeroId,
    /// Whether the hero is in the bin.
    #[serde(default)]
    pub binned: bool,
    pub hero: Hero,
    /// The journal's pages. The pages, the steps and the rolls are all listed oldest first.
    #[serde(default)]
    pub journal: Vec<PageFile>,
    /// The undo history, each step as JSON text.
    #[serde(default)]
    pub steps: Vec<String>,
    /// How many of the last steps are undone.
    #[serde(default)]
    pub undone: u32,
    /// The roll history, each roll as JSON text.
    #[serde(default)]
    pub rolls: Vec<String>,
    /// The drafts of an unfinished edit and an unfinished level-up, each as JSON text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edit_draft: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level_draft: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PageFile {
    pub id: PageId,
    #[serde(default)]
    pub binned: bool,
    pub page: Page,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HomebrewFile {
    pub id: EntryRef,
    #[serde(default)]
    pub deleted: bool,
    /// The entry, followed by its features. This is empty if the homebrew is only a draft.
    pub entries: Vec<Entry>,
    /// The entries as they were before the last edit.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub previous: Vec<Entry>,
    /// The unfinished form in the Forja, as JSON text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub draft: Option<String>,
}

impl HeroFile {
    /// Wraps a hero that is not in the bin, and has no journal and no history.
    pub fn new(id: HeroId, hero: Hero) -> Self {
        let (journal, steps, rolls, edit_draft, level_draft) = Default::default();
        Self { id, binned: false, hero, journal, steps, undone: 0, rolls, edit_draft, level_draft }
    }

    /// Checks the limits on a hero that its types cannot enforce.
    pub fn check_hero(hero: &Hero) -> Result<(), FileError> {
        require(hero.name.chars().nth(MAX_NAME as usize).is_none(), "the name is too long")?;
        require(hero.level() <= HIGHEST_LEVEL, "more than 20 levels")?;
        require(is_within_limits(hero), "a number or a list of the hero is out of range")
    }
}

impl HomebrewFile {
    pub fn without_draft(self) -> Self {
        Self { draft: None, ..self }
    }

    /// Checks that every entry is homebrew, and that the first entry has this `id`.
    pub fn check(&self) -> Result<(), FileError> {
        let Self { id, entries, previous, draft, .. } = self;
        let has_matching_id =
            entries.first().map_or(draft.is_some(), |it| it.is(id)) && previous.first().is_none_or(|it| it.is(id));
        let is_homebrew = id.is_homebrew() && entries.iter().chain(previous).all(|it| it.reference().is_homebrew());
        require(has_matching_id && is_homebrew, &format!("{id} is no homebrew entry"))
    }
}

impl Archive {
    /// Returns `base` with this archive's homebrew added, and the invalid entries that had to be left out.
    pub fn pack_with_homebrew(&self, base: &Pack) -> (Pack, Vec<EntryRef>) {
        let entries =
            self.homebrew.iter().flat_map(|homebrew| homebrew.entries.iter().map(|it| (it.clone(), homebrew.deleted)));
        let (pack, errors) = base.with_homebrew(entries.collect());
        (pack, errors.into_iter().map(|(entry, _)| entry).collect())
    }

    /// Returns the pictures that the archive refers to, including those that an undo would bring back.
    pub fn used_pictures(&self) -> BTreeSet<PictureId> {
        let of_pages = self.heroes.iter().flat_map(|it| &it.journal).flat_map(|it| &it.page.pictures);
        let notes = self.campaigns.iter().flat_map(|it| &it.notes);
        let of_notes =
            notes.flat_map(|it| it.earlier.iter().chain(&it.later).chain([&it.note])).flat_map(|it| &it.picture);
        let of_creatures = self.campaigns.iter().flat_map(|it| it.extras.creature_pictures.values());
        let maps = self.campaigns.iter().flat_map(|it| &it.scenes).flat_map(|it| &it.scene.picture);
        let of_scenes = maps.flat_map(|it| it.overview.iter().chain(&it.detail));
        of_pages.chain(of_notes).chain(of_creatures).chain(of_scenes).copied().collect()
    }

    /// Checks the limits and the uniqueness of ids, which the types cannot enforce.
    pub fn check(&self) -> Result<(), FileError> {
        require(are_distinct(self.heroes.iter().map(|it| it.id)), "two heroes have one id")?;
        require(are_distinct(self.homebrew.iter().map(|it| &it.id)), "two homebrew entries have one id")?;
        require(self.homebrew.len() <= MAX_HOMEBREW_ENTRIES, "too many homebrew entries")?;
        self.homebrew.iter().try_for_each(HomebrewFile::check)?;
        require(are_distinct(self.campaigns.iter().map(|it| it.id)), "two campaigns have one id")?;
        self.campaigns.iter().try_for_each(CampaignFile::check)?;
        let is_short = |it: &TriviaScoreFile| it.name.len().max(it.picture.len()) <= MAX_RANKING_TEXT_LEN;
        require(self.ranking.iter().all(is_short), "a line of the ranking is too long")?;
        for HeroFile { hero, journal, steps, undone, .. } in &self.heroes {
            HeroFile::check_hero(hero)?;
            require(*undone as usize <= steps.len(), "more steps are undone than there are")?;
            require(journal.len() <= MAX_PAGES, "too many pages")?;
            require(are_distinct(journal.iter().map(|it| it.id)), "two pages have one id")?;
            journal.iter().try_for_each(|file| {
                check_page(&file.page).map_err(|error| FileError::damaged(format!("page {}: {error}", file.id)))
            })?;
        }
        Ok(())
    }
}

fn is_within_limits(hero: &Hero) -> bool {
    let spent = hero.spent.values().chain(&hero.spent_slots).chain(hero.spent_hit_dice.values());
    let counts = spent.chain([&hero.damage, &hero.temporary, &hero.spent_pact_slots, &hero.turn.moved.0]);
    let mut counts = counts.map(|it| it.unsigned_abs()).chain(hero.items.values().map(|it| it.quantity));
    let typed_values = hero.overrides.iter().map(|(_, value)| value).chain(hero.counters.iter().map(|it| &it.max));
    let picks: usize = hero.choices.values().map(Vec::len).sum();
    let list_lengths = [picks, hero.items.len(), hero.granted.len(), hero.overrides.len(), hero.counters.len()];
    counts.all(|count| count <= MAX_COUNT)
        && typed_values.chain(&hero.scores.0).all(|value| (-MAX_AMOUNT..=MAX_AMOUNT).contains(value))
        && list_lengths
            .iter()
            .chain(&[hero.states.len(), hero.favourites.len(), hero.on_allies.len(), hero.questions.len()])
            .all(|length| *length <= MAX_ARCHIVE_LIST_LEN)
}

pub(crate) fn require(is_valid: bool, detail: &str) -> Result<(), FileError> {
    if is_valid { Ok(()) } else { Err(FileError::damaged(detail)) }
}

pub(crate) fn are_distinct<T: Ord>(mut ids: impl Iterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    ids.all(|id| seen.insert(id))
}
