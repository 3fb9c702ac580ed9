//! The browsers at a table. A browser's player has a hosted hero, whose seat is like any other on this device.

mod admission;
mod handover;
mod lending;
mod pages;
mod screen;
mod serving;

use std::{collections::BTreeMap, sync::Arc};

pub(crate) use admission::expire_requests;
pub use admission::{ask, identify, status};
pub(super) use admission::{edit, remove_where, view};
pub(super) use handover::complete_handover;
pub use handover::offer_handover;
pub(crate) use handover::send_hero;
pub(super) use lending::share_content;
pub use lending::{act, offered};
pub(crate) use pages::changed_pages;
pub use pages::set_page_open;
pub(crate) use screen::receive_portrait;
pub use screen::{screen, screen_picture, screen_portrait, screen_window_caller};
use serde::{Deserialize, Serialize};
pub(crate) use serving::Serving;
use taverna_api::{
    Error, Result,
    caller::{BrowserRole, Caller, CredentialHash},
    ids::{BrowserId, FighterId, HeroId, PortraitId},
};
use taverna_core::AccountTx;

use super::{Campaign, open_campaign};

/// What a campaign stores about its browsers. Like its seats, this stays on one device.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Browsers {
    pub on: bool,
    /// The port that was last used. A browser comes back by itself only to the same address.
    port: Option<u16>,
    pub admitted: Vec<BrowserRecord>,
    /// The hosted heroes that a browser may take.
    pub offered: Vec<HeroId>,
    pub blacked_out: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct BrowserRecord {
    id: BrowserId,
    role: BrowserRole,
    pub credential: CredentialHash,
    code: String,
    pub hero: Option<HeroId>,
}

/// What is known about browsers only while the process runs.
#[derive(Default)]
pub(crate) struct BrowserState {
    /// The port that is being served, or `Err` if listening failed.
    port: Option<std::result::Result<u16, ()>>,
    requests: Vec<admission::PendingRequest>,
    pages: BTreeMap<BrowserId, pages::OpenPage>,
    handovers: BTreeMap<BrowserId, handover::Handover>,
    /// The portraits that installed players have sent for the screen and the map, as JPEGs.
    pub portraits: BTreeMap<FighterId, (PortraitId, Arc<[u8]>)>,
}

impl BrowserState {
    /// Returns the state for another account. A page stays open until its transport says otherwise.
    pub fn take_pages(&mut self) -> Self {
        Self { pages: std::mem::take(&mut self.pages), ..Self::default() }
    }

    pub fn is_online(&self, browser: BrowserId) -> bool {
        self.pages.contains_key(&browser)
    }
}

impl Browsers {
    fn get(&self, id: BrowserId) -> Result<&BrowserRecord> {
        self.admitted.iter().find(|it| it.id == id).ok_or(Error::Forbidden)
    }

    pub fn holder_of(&self, hero: HeroId) -> Option<BrowserId> {
        self.admitted.iter().find(|it| it.hero == Some(hero)).map(|it| it.id)
    }
}

/// Returns the open table at which the caller is a player, and the caller's id there.
fn table_of(account: &AccountTx, caller: Caller) -> Result<(Campaign, BrowserId)> {
    let Caller::Player { browser, .. } = caller else { return Err(Error::NotOffered) };
    let campaign = open_campaign(account)?.filter(|it| it.browsers.get(browser).is_ok());
    Ok((campaign.ok_or(Error::Forbidden)?, browser))
}
