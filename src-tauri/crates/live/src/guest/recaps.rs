//! Puts the master's recap of a session in the hero's journal.

use taverna_api::{
    Event, Refusal,
    ids::{NoteId, PageId},
    journal::{Day, MAX_PAGES, Page, PageKind, Section},
    live::{DisconnectReason, campaign::FeedEvent},
};
use taverna_core::AccountTx;
use taverna_journal::check_page;
use taverna_store::{StoredHero, StoredPage};
use uuid::Uuid;

use super::{GuestSeat, reports};
use crate::{
    messages::ReceiveResult,
    records::{Records, fingerprint},
};

/// A recap that is sent again replaces its page, unless the player has written on that.
pub(super) fn receive(
    account: &AccountTx,
    hero: &StoredHero,
    note: NoteId,
    title: String,
    day: Option<Day>,
    text: String,
) -> ReceiveResult {
    let page =
        Page { kind: PageKind::Session, title, day, sections: [(Section::Summary, text)].into(), ..Page::default() };
    check_page(&page).map_err(|_| DisconnectReason::Malformed)?;
    let (mut seat, print) = (account.get::<GuestSeat>(hero.id)?, fingerprint(&page));
    let earlier = seat.recaps.get(&note).copied();
    let stored = earlier.map(|(id, _)| account.tx.page(hero, id)).transpose()?.flatten();
    if earlier.is_some_and(|(_, sent)| sent == print) && stored.is_some() {
        return Ok(());
    }
    let untouched = stored.filter(|it| earlier.is_some_and(|(_, sent)| fingerprint(&it.page) == sent));
    if untouched.is_none() && account.tx.page_count(hero)? as usize >= MAX_PAGES {
        return Ok(reports::send_to_feed(account, &seat, FeedEvent::Refused(Refusal::JournalFull.into()))?);
    }
    let (id, revision) = untouched.map_or((PageId(Uuid::new_v4()), 1), |it| (it.id, it.revision.saturating_add(1)));
    account.tx.set_page(hero, &StoredPage { id, page, revision, binned: false })?;
    account.notify(Event::JournalChanged { hero: hero.id });
    seat.recaps.insert(note, (id, print));
    Ok(account.put(&seat)?)
}
