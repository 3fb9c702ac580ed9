//! Puts the master's recap of a session, or a revealed NPC, in the hero's journal.

use taverna_api::{
    Event, Refusal,
    ids::{NoteId, PageId},
    journal::{MAX_PAGES, Page, PageKind, Section},
    live::{DisconnectReason, campaign::FeedEvent},
};
use taverna_core::{AccountTx, pictures, portraits};
use taverna_journal::check_page;
use taverna_store::{StoredHero, StoredPage};
use uuid::Uuid;

use super::{GuestSeat, reports};
use crate::{
    messages::ReceiveResult,
    records::{Records, fingerprint},
};

pub(super) fn receive_npc(
    account: &AccountTx,
    hero: &StoredHero,
    note: NoteId,
    (title, text): (String, String),
    picture: Option<String>,
) -> ReceiveResult {
    let mut page = Page { kind: PageKind::Npc, title, sections: [(Section::Notes, text)].into(), ..Page::default() };
    if let Some(base64) = picture {
        let id = pictures::store(account, &portraits::decode_if_small(&base64).ok_or(DisconnectReason::Malformed)?)?;
        page.pictures.push(id);
    }
    receive(account, hero, note, page)
}

/// A note that is sent again replaces its page, unless the player has written on that.
pub(super) fn receive(account: &AccountTx, hero: &StoredHero, note: NoteId, page: Page) -> ReceiveResult {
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
