//! The handouts that a seat is shown. Their pictures stay in memory, and are stored only if the player keeps them.

use taverna_api::{
    Error, Event, Refusal, Result,
    caller::Caller,
    ids::{ActionId, HeroId, PageId, PictureId},
    journal::{MAX_PAGES, Page, PageKind, Section},
    live::{DisconnectReason, handouts::Handout},
};
use taverna_core::{AccountTx, pictures, portraits};
use taverna_journal::check_page;
use taverna_store::StoredPage;

use super::GuestSeat;
use crate::{
    Live,
    messages::ReceiveResult,
    records::{Records, derive_id, fingerprint},
    state::LiveState,
    with_state,
};

impl GuestSeat {
    fn shown_pictures(&self) -> impl Iterator<Item = PictureId> {
        self.scene.handouts.iter().filter_map(|it| it.picture)
    }

    pub(super) fn see_handout(&mut self, id: ActionId) {
        self.seen_handouts.push(id);
        self.seen_handouts.retain(|seen| self.scene.handouts.iter().any(|it| it.id == *seen));
        self.seen_handouts.sort();
        self.seen_handouts.dedup();
    }

    /// Each player of a lent hero keeps a page of their own.
    fn page_id(&self, Handout { title, text, picture, .. }: &Handout) -> PageId {
        PageId(derive_id(self.hero.0, fingerprint(&(title, text, picture, self.browser()))).0)
    }

    /// Returns the handouts whose page is in the journal.
    pub(super) fn kept_handouts(&self, account: &AccountTx) -> Result<Vec<ActionId>> {
        if self.scene.handouts.is_empty() {
            return Ok(Vec::new());
        }
        let hero = account.tx.hero(account.owner, self.hero)?;
        let is_kept = |it: &&Handout| {
            account.tx.page(&hero, self.page_id(it)).is_ok_and(|page| page.is_some_and(|it| !it.binned))
        };
        Ok(self.scene.handouts.iter().filter(is_kept).map(|it| it.id).collect())
    }
}

/// Returns a picture of the caller's own, or of a handout that the caller is being shown.
pub fn picture(live: &Live, caller: Caller, id: PictureId) -> Result<String> {
    // A browser is shown pictures that are the master's, so the transaction is the owner's.
    let jpeg = with_state(live, Caller::Owner, |state, account| match caller {
        Caller::Player { hero, browser, .. } => {
            let seat = hero.map(|hero| account.find::<GuestSeat>(hero)).transpose()?.flatten();
            if !seat.is_some_and(|it| it.shown_pictures().any(|shown| shown == id)) {
                pictures::check(&account.tx.for_browser(browser), account.owner, id)?;
            }
            pictures::read(account, id)
        }
        _ => state.shown_pictures.get(&id).cloned().map_or_else(|| pictures::read(account, id), Ok),
    })?;
    Ok(portraits::data_url(&jpeg))
}

pub(super) fn missing_pictures(state: &LiveState, account: &AccountTx, hero: HeroId) -> Result<Vec<PictureId>> {
    Ok(account.get::<GuestSeat>(hero)?.shown_pictures().filter(|id| !state.shown_pictures.contains_key(id)).collect())
}

/// Drops the pictures of the handouts that were taken back.
pub(super) fn forget_unshown(state: &mut LiveState, account: &AccountTx) -> Result<()> {
    if !state.shown_pictures.is_empty() {
        let seats = account.all::<GuestSeat>()?;
        state.shown_pictures.retain(|id, _| seats.iter().flat_map(GuestSeat::shown_pictures).any(|shown| shown == *id));
    }
    Ok(())
}

/// A picture that was taken back while it was on its way is dropped.
pub(crate) fn receive_picture(
    state: &mut LiveState,
    account: &AccountTx,
    hero: HeroId,
    jpeg: Vec<u8>,
) -> ReceiveResult {
    if !pictures::is_storable(&jpeg) {
        return Err(DisconnectReason::Malformed.into());
    }
    let id = pictures::id_of(&jpeg);
    if missing_pictures(state, account, hero)?.contains(&id) {
        state.shown_pictures.insert(id, jpeg);
        account.notify(Event::LiveChanged);
    }
    Ok(())
}

/// Puts a handout in the journal. Keeping it again only takes its page out of the bin.
pub(super) fn keep(
    state: &LiveState,
    account: &AccountTx,
    seat: &GuestSeat,
    id: ActionId,
    untitled: String,
) -> Result<()> {
    let handout = seat.scene.handouts.iter().find(|it| it.id == id).ok_or(Refusal::TakenBack)?;
    let (hero, id) = (account.tx.hero(account.owner, seat.hero)?, seat.page_id(handout));
    account.notify(Event::JournalChanged { hero: seat.hero });
    if let Some(kept) = account.tx.page(&hero, id)? {
        return Ok(account.tx.set_page(&hero, &StoredPage { binned: false, ..kept })?);
    } else if account.tx.page_count(&hero)? as usize >= MAX_PAGES {
        return Err(Refusal::JournalFull.into());
    }
    // A hosted hero's account is the master's, which has the picture already.
    if let Some(picture) = handout.picture.filter(|_| seat.local.is_none()) {
        pictures::store(account, state.shown_pictures.get(&picture).ok_or(Error::PictureNotFound)?)?;
    }
    let page = Page {
        kind: PageKind::Note,
        title: if handout.title.is_empty() { untitled } else { handout.title.clone() },
        sections: [(Section::Notes, handout.text.clone())].into(),
        pictures: handout.picture.into_iter().collect(),
        browser: seat.browser(),
        ..Page::default()
    };
    check_page(&page)?;
    Ok(account.tx.set_page(&hero, &StoredPage { id, page, revision: 1, binned: false })?)
}
