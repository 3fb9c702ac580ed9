//! The soak test of one device. It records each acknowledged change outside the backend, and checks the backend against
//! that record after each kill.

use std::{fs, path::Path};

use anyhow::Result;
use rusqlite::{Connection, OpenFlags};
use taverna_api::{
    Error,
    account::EnterAsGuest,
    action::{Action, Test},
    backups::MakeBackup,
    hero::{ActOnHero, GetHero, Intent},
    ids::{ActionId, HeroId, PageId},
    journal::{OpenPage, Page, SavePage},
    roster::{AddReadyHero, ListHeroes},
    sheet::Sheet,
};
use taverna_content::{language::Language, units::Coins};
use taverna_store::DATABASE;
use uuid::Uuid;

use crate::process::BackendProcess;

pub struct SoloGame {
    hero: HeroId,
    page: PageId,
    actions: Vec<ActionId>,
    /// The sheet, the page's title and the page's revision are those of the last responses.
    sheet: Sheet,
    title: String,
    page_revision: u32,
    /// The request that was sent and got no response, because the backend was killed.
    in_flight: Option<PendingRequest>,
    pub acknowledged: u32,
    /// How many changes were stored although the backend was killed before it responded.
    pub stored_unanswered: u32,
}

enum PendingRequest {
    Action(ActionId),
    Title(String),
}

impl SoloGame {
    pub fn set_up(backend: &mut BackendProcess) -> Result<Self> {
        backend.call(&EnterAsGuest {})?;
        let ready = backend.call(&ListHeroes { ruleset: Default::default() })?.ready.remove(0).card.id;
        let hero =
            backend.call(&AddReadyHero { id: ActionId(Uuid::new_v4()), ready, language: Language::default() })?;
        let page = PageId(Uuid::new_v4());
        let page_revision = backend.call(&SavePage { hero, id: page, page: Page::default(), over: 0 })?;
        // The backup lets the hero survive the loss of any write-ahead log.
        backend.call(&MakeBackup {})?;
        let (sheet, (actions, title, in_flight, acknowledged, stored_unanswered)) =
            (backend.call(&GetHero { hero })?.sheet, Default::default());
        Ok(Self { hero, page, actions, sheet, title, page_revision, in_flight, acknowledged, stored_unanswered })
    }

    /// Makes one random change, and returns whether the backend is still running.
    pub fn make_random_change(&mut self, backend: &mut BackendProcess) -> Result<bool> {
        let Some(intent) = self.random_intent() else {
            let title = format!("Sessão {}", Uuid::new_v4());
            let page = Page { title: title.clone(), ..Page::default() };
            match backend.try_call(&SavePage { hero: self.hero, id: self.page, page, over: self.page_revision })? {
                Some(revision) => (self.page_revision, self.title) = (revision?, title),
                None => self.in_flight = Some(PendingRequest::Title(title)),
            }
            self.acknowledged += u32::from(self.in_flight.is_none());
            return Ok(self.in_flight.is_none());
        };
        let id = ActionId(Uuid::new_v4());
        match backend.try_call(&ActOnHero { id, hero: self.hero, intent })? {
            Some(Err(Error::NothingToUndo | Error::NothingToRedo | Error::Refused { .. })) => {}
            Some(response) => {
                self.sheet = response?.view.sheet;
                self.actions.push(id);
                self.acknowledged += 1;
            }
            None => self.in_flight = Some(PendingRequest::Action(id)),
        }
        Ok(self.in_flight.is_none())
    }

    /// Counts the acknowledged changes that are missing. The change that was in flight may be stored or not, but never
    /// in part.
    pub fn audit(&mut self, backend: &mut BackendProcess, folder: &Path) -> Result<usize> {
        let sheet = backend.call(&GetHero { hero: self.hero })?.sheet;
        let page = backend.call(&OpenPage { hero: self.hero, page: self.page, language: Language::default() })?;
        let sql = Connection::open_with_flags(folder.join(DATABASE), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        let mut find_action = sql.prepare("SELECT 1 FROM action WHERE id = ?1")?;
        let mut is_logged = |id: &ActionId| find_action.exists([id.to_string()]) == Ok(true);

        let acknowledged_count = self.actions.len();
        self.actions.retain(&mut is_logged);
        let (action_was_stored, title_was_stored) = match self.in_flight.take() {
            Some(PendingRequest::Action(id)) => (is_logged(&id), false),
            Some(PendingRequest::Title(title)) => (false, page.page.title == title),
            None => (false, false),
        };
        let differs = [!action_was_stored && sheet != self.sheet, !title_was_stored && page.page.title != self.title];
        self.stored_unanswered += u32::from(action_was_stored || title_was_stored);
        (self.sheet, self.title, self.page_revision) = (sheet, page.page.title, page.revision);
        Ok(acknowledged_count - self.actions.len() + differs.into_iter().filter(|it| *it).count())
    }

    /// Picks a random action. `None` means that the journal page is to be edited instead.
    fn random_intent(&self) -> Option<Intent> {
        let action = match rand::random_range(0..10) {
            0 => return Some(Intent::Undo),
            1 => return Some(Intent::Redo),
            2 | 3 => return None,
            4 | 5 if self.sheet.hit_points.current > 3 => Action::Damage {
                amount: rand::random_range(1..=3),
                kind: None,
                critical: false,
                magical: false,
                save: None,
                extra: Vec::new(),
            },
            4..=6 => Action::Heal { amount: rand::random_range(1..=4) },
            7 => Action::Roll { test: Test::Initiative, edge: None },
            8 => Action::NewTurn,
            _ => Action::GainCoins { coins: Coins { cp: 1, ..Coins::default() } },
        };
        Some(Intent::Do(action))
    }
}

/// Counts how many of two files, the database and its latest backup, fail SQLite's integrity check.
pub fn count_damaged_files(folder: &Path) -> Result<usize> {
    let backups = fs::read_dir(folder.join("backups"))?.filter_map(|entry| Some(entry.ok()?.path()));
    let latest = backups.filter(|path| path.extension().is_some_and(|it| it == "sqlite")).max();
    let is_intact = |path: &Path| {
        let sql = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        sql.query_row("PRAGMA integrity_check", [], |row| Ok(row.get::<_, String>(0)? == "ok"))
    };
    Ok(latest.into_iter().chain([folder.join(DATABASE)]).filter(|path| is_intact(path) != Ok(true)).count())
}
