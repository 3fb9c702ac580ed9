//! The commands of a hero's journal (the Diário).

use std::collections::BTreeSet;

use taverna_api::{
    Error, Event, Refusal, Result,
    caller::Caller,
    ids::{HeroId, PageId},
    journal::{
        BinPage, EmptyPageBin, ExcerptSpan, MAX_PAGES, MAX_QUERY, MAX_RELATIONS, OpenPage, Page, PageCard, PageKind,
        PageView, SavePage, SearchPages, Section,
    },
};
use taverna_journal::{TitleIndex, check_page, mention_excerpt, opening_excerpt};
use taverna_store::{StoredHero, StoredJournal, StoredPage, Transaction};
use taverna_text::normalize_text;
use uuid::Uuid;

use crate::{Core, loot, pictures};

const MAX_SEARCH_RESULTS: u32 = 100;
const MAX_UNLINKED_NAMES: usize = 30;

/// Lists the hero's pages, the latest first, followed by the pages that cannot be read.
pub fn list(core: &Core, caller: Caller, hero: HeroId) -> Result<Vec<PageCard>> {
    let StoredJournal { mut pages, unreadable } =
        core.transact(caller, |tx, owner| Ok(tx.journal(tx.hero(owner, hero)?.id)?))?;
    pages.retain(|it| is_shown_to(caller, it));
    let damaged = unreadable.into_iter().map(|title| {
        let page =
            StoredPage { id: PageId(Uuid::nil()), page: Page { title, ..Page::default() }, revision: 0, binned: false };
        PageCard { damaged: true, ..card(&page, Vec::new()) }
    });
    Ok(latest_first(pages.iter().map(|it| card(it, opening_excerpt(&it.page)))).into_iter().chain(damaged).collect())
}

pub fn search(core: &Core, caller: Caller, request: &SearchPages) -> Result<Vec<PageCard>> {
    if request.query.chars().nth(MAX_QUERY as usize).is_some() {
        return Err(Error::TextTooLong { max: MAX_QUERY });
    }
    let found = core.transact(caller, |tx, owner| {
        Ok(tx.search_pages(&tx.hero(owner, request.hero)?, &request.query, MAX_SEARCH_RESULTS)?)
    })?;
    Ok(found
        .into_iter()
        .filter(|(page, _)| is_shown_to(caller, page))
        .map(|(page, excerpt)| card(&page, excerpt))
        .collect())
}

pub fn open(core: &Core, caller: Caller, request: &OpenPage) -> Result<PageView> {
    let (mut linked, stored, loot) = core.transact(caller, |tx, owner| {
        let hero = tx.hero(owner, request.hero)?;
        let stored = page_for(tx, caller, &hero, request.page)?.ok_or(Error::PageNotFound)?;
        pictures::allow_for_caller(tx, owner, stored.page.pictures.iter().copied())?;
        let loot = loot::list(&*core.packs.pack_for(tx, owner)?, &hero, &stored, request.language)?;
        Ok((tx.linked_pages(&hero, &stored)?, stored, loot))
    })?;
    linked.retain(|it| is_shown_to(caller, it));
    let (names, others) = (names(&linked), linked.iter().filter(|it| it.id != stored.id));
    let (mut mentions, mut unlinked_names, mut seen) = (Vec::<PageCard>::new(), Vec::new(), BTreeSet::new());
    for mention in
        names.mentions(&stored.page).filter(|it| seen.insert(it.page.ok_or_else(|| normalize_text(&it.name))))
    {
        match mention.page {
            Some(id) => {
                mentions.extend(others.clone().find(|it| it.id == id).map(|it| card(it, opening_excerpt(&it.page))))
            }
            None => unlinked_names.push((mention.name, suggested_kind(mention.section))),
        }
    }
    unlinked_names.truncate(MAX_UNLINKED_NAMES);
    let appears_in = latest_first(others.clone().filter_map(|other| {
        let mention = names.mentions(&other.page).find(|it| it.page == Some(stored.id))?;
        Some(card(other, mention_excerpt(&other.page, &mention)))
    }));
    let related = others.flat_map(|other| {
        let relations_to_page = other.page.relations.iter().filter(|it| it.to == stored.id);
        relations_to_page.map(|relation| (card(other, Vec::new()), relation.how.clone()))
    });
    let related = related.collect();
    Ok(PageView {
        page: stored.page,
        revision: stored.revision,
        binned: stored.binned,
        mentions,
        strangers: unlinked_names,
        appears_in,
        related,
        loot,
    })
}

pub fn save(core: &Core, caller: Caller, SavePage { hero, id, page, over }: SavePage) -> Result<u32> {
    let revision = core.transact(caller, |tx, owner| {
        let hero = tx.hero(owner, hero)?;
        let old = page_for(tx, caller, &hero, id)?;
        let aliases = old.as_ref().map(|old| aliases(tx, &hero, old, &page)).transpose()?.unwrap_or_default();
        let page = Page { aliases, browser: old.as_ref().map_or(caller.browser(), |it| it.page.browser), ..page };
        check_page(&page)?;
        // A picture that the page already had may be one that sync has yet to bring.
        let mut new_pictures =
            page.pictures.iter().filter(|id| old.as_ref().is_none_or(|it| !it.page.pictures.contains(id)));
        new_pictures.try_for_each(|id| pictures::check(tx, owner, *id))?;
        let Some(old) = old else { return add(tx, &hero, id, page) };
        if old.page == page {
            return Ok(old.revision);
        } else if old.revision != over {
            add(tx, &hero, PageId(Uuid::new_v4()), old.page)?;
        }
        let revision = old.revision.saturating_add(1);
        tx.set_page(&hero, &StoredPage { id, page, revision, binned: old.binned })?;
        Ok(revision)
    })?;
    core.publish(Event::JournalChanged { hero });
    Ok(revision)
}

pub fn bin(core: &Core, caller: Caller, BinPage { hero, page, binned }: BinPage) -> Result<()> {
    core.transact(caller, |tx, owner| {
        let hero = tx.hero(owner, hero)?;
        Ok(tx.set_page(
            &hero,
            &StoredPage { binned, ..page_for(tx, caller, &hero, page)?.ok_or(Error::PageNotFound)? },
        )?)
    })?;
    core.publish(Event::JournalChanged { hero });
    Ok(())
}

pub fn empty_bin(core: &Core, caller: Caller, EmptyPageBin { hero, pages }: &EmptyPageBin) -> Result<()> {
    core.transact(caller, |tx, owner| {
        let hero = tx.hero(owner, *hero)?;
        Ok(pages.iter().take(MAX_PAGES).try_for_each(|page| tx.remove_page(&hero, *page))?)
    })?;
    core.publish(Event::JournalChanged { hero: *hero });
    Ok(())
}

/// The pages that a player created in a browser are kept on the master's device, but are shown neither there nor to the
/// next player who borrows the hero.
fn is_shown_to(caller: Caller, page: &StoredPage) -> bool {
    page.page.browser.is_none_or(|it| Some(it) == caller.browser())
}

/// Returns the page if it exists, and fails if it is not for the caller to see or to overwrite.
pub(crate) fn page_for(tx: &Transaction, caller: Caller, hero: &StoredHero, id: PageId) -> Result<Option<StoredPage>> {
    tx.page(hero, id)?.map(|it| if is_shown_to(caller, &it) { Ok(it) } else { Err(Error::PageNotFound) }).transpose()
}

fn add(tx: &Transaction, hero: &StoredHero, id: PageId, page: Page) -> Result<u32> {
    if tx.page_count(hero)? as usize >= MAX_PAGES {
        return Err(Refusal::JournalFull.into());
    }
    tx.set_page(hero, &StoredPage { id, page, revision: 1, binned: false })?;
    Ok(1)
}

/// Returns the page's aliases after an edit. Renaming a page changes no other page's text, so each old title that is
/// still mentioned stays as an alias.
fn aliases(tx: &Transaction, hero: &StoredHero, old: &StoredPage, new: &Page) -> Result<Vec<String>> {
    if old.page.title == new.title {
        return Ok(old.page.aliases.clone());
    }
    let linked = tx.linked_pages(hero, old)?;
    let (names, old_names) = (names(&linked), [&old.page.title].into_iter().chain(&old.page.aliases));
    let in_use = old_names
        .filter(|name| **name != new.title && names.is_mentioned_as(old.id, name, linked.iter().map(|it| &it.page)));
    Ok(in_use.take(MAX_RELATIONS).cloned().collect())
}

fn names(pages: &[StoredPage]) -> TitleIndex {
    TitleIndex::new(pages.iter().map(|it| (it.id, &it.page)))
}

fn suggested_kind(section: Section) -> PageKind {
    match section {
        Section::Places => PageKind::Place,
        Section::Quests => PageKind::Quest,
        _ => PageKind::Npc,
    }
}

fn latest_first(oldest_first: impl DoubleEndedIterator<Item = PageCard>) -> Vec<PageCard> {
    let mut cards: Vec<_> = oldest_first.rev().collect();
    cards.sort_by_key(|card| std::cmp::Reverse(card.day));
    cards
}

fn card(StoredPage { id, page, binned, .. }: &StoredPage, excerpt: Vec<ExcerptSpan>) -> PageCard {
    let &Page { kind, day, state, .. } = page;
    PageCard { id: *id, kind, title: page.title.clone(), day, state, excerpt, binned: *binned, damaged: false }
}
