//! The part of the master's account that a browser may use. A transaction on a browser's behalf has a pack with only
//! the homebrew that is listed here, and counts against the browser's limits.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use taverna_api::{
    Event, Refusal, Result,
    creator::DraftKind,
    ids::{AccountId, BrowserId, HeroId, PictureId, PortraitId},
    live::browsers::{MAX_BROWSER_MEGABYTES_A_DAY, MAX_HEROES_OF_A_BROWSER},
};
use taverna_archive::references;
use taverna_content::HOMEBREW_PREFIX;
use taverna_rules::Hero;
use taverna_store::Transaction;

use crate::{AccountTx, documents, paper};

/// The kind of the live records that hold [`BrowserData`].
pub const KIND: &str = "browser-data";
const DAY_MILLIS: i64 = 24 * 60 * 60 * 1000;

/// How many homebrew entries one browser may add to the master's Forja.
const MAX_CREATED_ENTRIES: usize = 300;

/// Past this many, a ready hero counts like any other, so that a browser cannot fill the master's bin.
const MAX_HEROES_LOOKED_AT: usize = 20;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct BrowserData {
    /// The heroes that the browser created or imported.
    pub heroes: Vec<HeroId>,
    /// Every ready hero that the browser has picked.
    #[serde(default)]
    pub(crate) ready_heroes: Vec<HeroId>,
    /// The ids of the homebrew that the browser created, or that a player's own device would have been sent.
    pub homebrew: BTreeSet<String>,
    pub portraits: BTreeSet<PortraitId>,
    #[serde(default)]
    pub pictures: BTreeSet<PictureId>,
    created_entries: usize,
    /// The day, counted from 1970, on which `stored_bytes` were stored for this browser.
    day: i64,
    stored_bytes: i64,
}

impl BrowserData {
    /// An unreadable record counts as an empty one, which allows nothing.
    pub fn load(tx: &Transaction, owner: AccountId, browser: BrowserId) -> Result<Self> {
        let read = || tx.live_document(owner, KIND, &browser.to_string())?.as_ref().map(documents::read).transpose();
        Ok(documents::if_readable(read())?.flatten().unwrap_or_default())
    }

    /// Returns the data of the browser on whose behalf the transaction runs, if there is one.
    pub fn of_caller(tx: &Transaction, owner: AccountId) -> Result<Option<Self>> {
        tx.browser().map(|browser| Self::load(tx, owner, browser)).transpose()
    }

    pub fn edit(
        tx: &Transaction,
        owner: AccountId,
        browser: BrowserId,
        change: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let before = Self::load(tx, owner, browser)?;
        let mut data = before.clone();
        change(&mut data)?;
        if data != before {
            tx.set_live_document(owner, KIND, &browser.to_string(), Some(&documents::write(&data)?))?;
        }
        Ok(())
    }

    /// Works like [`Self::edit`] if the transaction runs on a browser's behalf, and otherwise does nothing.
    pub(crate) fn edit_for_caller(
        tx: &Transaction,
        owner: AccountId,
        change: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        tx.browser().map_or(Ok(()), |browser| Self::edit(tx, owner, browser, change))
    }

    /// Allows the homebrew that `value` refers to.
    pub fn allow_homebrew(&mut self, value: &impl Serialize) {
        self.homebrew.extend(references::entry_ids_in(value).into_iter().filter(|id| id.starts_with(HOMEBREW_PREFIX)));
    }

    /// Allows the hero's homebrew and its portrait.
    pub fn allow_hero(&mut self, hero: &Hero) {
        self.allow_homebrew(hero);
        self.portraits.extend(hero.persona.portrait);
    }

    pub(crate) fn count_stored(&mut self, bytes: i64, now: i64) -> Result<()> {
        let today = now / DAY_MILLIS;
        let earlier = if self.day == today { self.stored_bytes } else { 0 };
        (self.day, self.stored_bytes) = (today, earlier + bytes);
        let is_full = self.stored_bytes > i64::from(MAX_BROWSER_MEGABYTES_A_DAY) << 20;
        if is_full { Err(Refusal::BrowserFull.into()) } else { Ok(()) }
    }

    pub(crate) fn add_hero(&mut self, hero: HeroId) -> Result<()> {
        self.heroes.push(hero);
        if self.heroes.len() > MAX_HEROES_OF_A_BROWSER { Err(Refusal::TooManyHeroes.into()) } else { Ok(()) }
    }

    pub(crate) fn add_entry(&mut self, id: &str) -> Result<()> {
        self.created_entries += usize::from(self.homebrew.insert(id.to_owned()));
        if self.created_entries > MAX_CREATED_ENTRIES { Err(Refusal::ForgeFull.into()) } else { Ok(()) }
    }
}

/// Bins a ready hero that the browser has put down unchanged, so that looking through them uses up nothing.
pub fn bin_if_untouched(account: &AccountTx, browser: BrowserId, hero: HeroId) -> Result<()> {
    let (tx, owner) = (account.tx, account.owner);
    BrowserData::edit(tx, owner, browser, |data| {
        let Some(stored) = tx.hero(owner, hero).ok().filter(|_| data.ready_heroes.contains(&hero)) else {
            return Ok(());
        };
        if data.ready_heroes.len() <= MAX_HEROES_LOOKED_AT && stored.revision == 1 && tx.page_count(&stored)? == 0 {
            data.heroes.retain(|it| *it != hero);
            let revision = tx.set_deleted(owner, hero, Some(account.core.now()))?;
            account.notify(Event::HeroChanged { hero, revision });
        }
        Ok(())
    })
}

/// Removes what was kept only for this browser. Its heroes and its homebrew stay with the account.
pub fn forget(tx: &Transaction, owner: AccountId, browser: BrowserId) -> Result<()> {
    let tx = &tx.for_browser(browser);
    tx.discard_draft(owner, DraftKind::NewHero)?;
    paper::clear(tx, owner)?;
    Ok(tx.set_live_document(owner, KIND, &browser.to_string(), None)?)
}

/// Runs `work` on the browser's behalf. It fails, and so is rolled back, if it stores more than is left for the day.
pub(crate) fn within_limits<T>(
    tx: &Transaction,
    owner: AccountId,
    (browser, now): (BrowserId, i64),
    work: impl FnOnce(&Transaction) -> Result<T>,
) -> Result<T> {
    let before = tx.used_bytes()?;
    let value = work(&tx.for_browser(browser))?;
    let growth = tx.used_bytes()? - before;
    if growth > 0 {
        BrowserData::edit(tx, owner, browser, |data| data.count_stored(growth, now))?;
    }
    Ok(value)
}
