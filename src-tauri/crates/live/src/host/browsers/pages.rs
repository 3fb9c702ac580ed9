//! Knows which browsers have their page open, and tells each one when what it is shown has changed. So a browser
//! learns nothing of the master's other work, not even that it happens.

use taverna_api::{Event, Result, caller::Caller, ids::BrowserId};
use taverna_core::{AccountTx, lock};
use uuid::Uuid;

use super::{BrowserState, screen};
use crate::{Live, guest, host::open_campaign, network_loop, records::fingerprint, state::LiveState};

pub(super) struct OpenPage {
    caller: Caller,
    /// How many tabs of the browser are open.
    count: u32,
    /// The fingerprints of what the page was last told about.
    view: Option<Uuid>,
    homebrew: Option<Uuid>,
}

/// Notes that one of an admitted browser's pages has started, or stopped, listening for events.
pub fn set_page_open(live: &Live, caller: Caller, is_open: bool) {
    let Some(browser) = caller.browser() else { return };
    let mut state = lock(&live.state);
    let pages = &mut state.browsers.pages;
    let page = pages.entry(browser).or_insert(OpenPage { caller, count: 0, view: None, homebrew: None });
    page.count = if is_open { page.count + 1 } else { page.count.saturating_sub(1) };
    pages.retain(|_, it| it.count > 0);
    drop(state);
    if is_open {
        network_loop::start(live);
    }
    live.core.publish(Event::LiveChanged);
}

impl BrowserState {
    /// Has the page told in any case. It may have read a state that is gone again before the next comparison.
    pub fn mark_outdated(&mut self, browser: BrowserId) {
        self.pages.entry(browser).and_modify(|it| it.view = None);
    }
}

/// Returns an event for each open page that is out of date.
pub(crate) fn changed_pages(state: &mut LiveState, account: &AccountTx) -> Result<Vec<Event>> {
    if state.browsers.pages.is_empty() {
        return Ok(Vec::new());
    }
    let (campaign, mut prints) = (open_campaign(account)?, Vec::new());
    for (&browser, page) in &state.browsers.pages {
        let record = campaign.as_ref().and_then(|it| Some((it, it.browsers.get(browser).ok()?)));
        let credential = record.map(|(_, record)| record.credential);
        prints.push(match page.caller {
            Caller::Screen { campaign, .. } => {
                (fingerprint(&(credential, screen::view(state, account, campaign).ok())), Uuid::nil())
            }
            _ => {
                let hero = record.and_then(|(_, record)| record.hero);
                let seat = hero.map(|hero| guest::seat_view(state, account, hero, true).ok());
                let table =
                    record.map(|(campaign, _)| (&campaign.name, &campaign.browsers.offered, campaign.seats().count()));
                let homebrew = account.core.packs.fingerprint_for(&account.tx.for_browser(browser), account.owner)?;
                (fingerprint(&(credential, table, hero, seat)), homebrew)
            }
        });
    }
    let pages = state.browsers.pages.iter_mut().zip(prints);
    let events = pages.filter_map(|((&browser, page), (view, homebrew))| {
        let homebrew = page.homebrew.replace(homebrew).is_some_and(|before| before != homebrew);
        ((page.view.replace(view) != Some(view)) || homebrew).then_some(Event::BrowserChanged { browser, homebrew })
    });
    Ok(events.collect())
}
