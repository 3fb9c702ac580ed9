//! The Diário.

use std::collections::BTreeSet;

use taverna_api::{
    Error, Event, Refusal, Result,
    command::Caller,
    ids::{HeroId, PageId},
    journal::{
        BinPage, EmptyPageBin, MAX_QUERY, MOST_PAGES, MOST_RELATIONS, OpenPage, Page, PageCard, PageKind, PageView,
        SavePage, SearchPages, Section, Span,
    },
    typed::plain,
};
use taverna_journal::{Names, opening, passage};
use taverna_store::{Journal, StoredHero, StoredPage, Transaction};
use uuid::Uuid;

use crate::{Backend, loot};

const MOST_FOUND: u32 = 100;
const MOST_STRANGERS: usize = 30;

/// The latest first, and then those that cannot be read.
pub(crate) fn list(backend: &Backend, caller: Caller, hero: HeroId) -> Result<Vec<PageCard>> {
    let Journal { pages, unreadable } =
        backend.transact(caller, |tx, owner| Ok(tx.journal(tx.hero(owner, hero)?.id)?))?;
    let damaged = unreadable.into_iter().map(|title| {
        let page =
            StoredPage { id: PageId(Uuid::nil()), page: Page { title, ..Page::default() }, revision: 0, binned: false };
        PageCard { damaged: true, ..card(&page, Vec::new()) }
    });
    Ok(latest_first(pages.iter().map(|it| card(it, opening(&it.page)))).into_iter().chain(damaged).collect())
}

pub(crate) fn search(backend: &Backend, caller: Caller, request: &SearchPages) -> Result<Vec<PageCard>> {
    if request.query.chars().nth(MAX_QUERY as usize).is_some() {
        return Err(Error::TextTooLong { max: MAX_QUERY });
    }
    let found = backend.transact(caller, |tx, owner| {
        Ok(tx.search_pages(&tx.hero(owner, request.hero)?, &request.query, MOST_FOUND)?)
    })?;
    Ok(found.into_iter().map(|(page, excerpt)| card(&page, excerpt)).collect())
}

pub(crate) fn open(backend: &Backend, caller: Caller, request: &OpenPage) -> Result<PageView> {
    let (all, own, loot) = backend.transact(caller, |tx, owner| {
        let hero = tx.hero(owner, request.hero)?;
        let own = tx.page(&hero, request.page)?.ok_or(Error::PageNotFound)?;
        let loot = loot::of(&*backend.packs.of(tx, owner)?, &hero, &own, request.language)?;
        Ok((tx.linked_pages(&hero, &own)?, own, loot))
    })?;
    let (names, others) = (names(&all), all.iter().filter(|it| it.id != own.id));
    let (mut mentions, mut strangers, mut seen) = (Vec::<PageCard>::new(), Vec::new(), BTreeSet::new());
    for mention in names.mentions(&own.page).filter(|it| seen.insert(it.page.ok_or_else(|| plain(&it.name)))) {
        match mention.page {
            Some(id) => mentions.extend(others.clone().find(|it| it.id == id).map(|it| card(it, opening(&it.page)))),
            None => strangers.push((mention.name, kind_for(mention.section))),
        }
    }
    strangers.truncate(MOST_STRANGERS);
    let appears_in = latest_first(others.clone().filter_map(|other| {
        let mention = names.mentions(&other.page).find(|it| it.page == Some(own.id))?;
        Some(card(other, passage(&other.page, &mention)))
    }));
    let related = others.flat_map(|other| {
        let to_this = other.page.relations.iter().filter(|it| it.to == own.id);
        to_this.map(|relation| (card(other, Vec::new()), relation.how.clone()))
    });
    let related = related.collect();
    Ok(PageView {
        page: own.page,
        revision: own.revision,
        binned: own.binned,
        mentions,
        strangers,
        appears_in,
        related,
        loot,
    })
}

pub(crate) fn save(backend: &Backend, caller: Caller, SavePage { hero, id, page, over }: SavePage) -> Result<u32> {
    let revision = backend.transact(caller, |tx, owner| {
        let hero = tx.hero(owner, hero)?;
        let old = tx.page(&hero, id)?;
        let aliases = old.as_ref().map(|old| aliases(tx, &hero, old, &page)).transpose()?.unwrap_or_default();
        let page = Page { aliases, ..page };
        page.check()?;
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
    backend.publish(Event::JournalChanged { hero });
    Ok(revision)
}

pub(crate) fn bin(backend: &Backend, caller: Caller, BinPage { hero, page, binned }: BinPage) -> Result<()> {
    backend.transact(caller, |tx, owner| {
        let hero = tx.hero(owner, hero)?;
        Ok(tx.set_page(&hero, &StoredPage { binned, ..tx.page(&hero, page)?.ok_or(Error::PageNotFound)? })?)
    })?;
    backend.publish(Event::JournalChanged { hero });
    Ok(())
}

pub(crate) fn empty_bin(backend: &Backend, caller: Caller, EmptyPageBin { hero, pages }: &EmptyPageBin) -> Result<()> {
    backend.transact(caller, |tx, owner| {
        let hero = tx.hero(owner, *hero)?;
        Ok(pages.iter().take(MOST_PAGES).try_for_each(|page| tx.remove_page(&hero, *page))?)
    })?;
    backend.publish(Event::JournalChanged { hero: *hero });
    Ok(())
}

fn add(tx: &Transaction, hero: &StoredHero, id: PageId, page: Page) -> Result<u32> {
    if tx.page_count(hero)? as usize >= MOST_PAGES {
        return Err(Refusal::JournalFull.into());
    }
    tx.set_page(hero, &StoredPage { id, page, revision: 1, binned: false })?;
    Ok(1)
}

/// A new title rewrites nobody's text. The page goes on answering to each old one that is still in use.
fn aliases(tx: &Transaction, hero: &StoredHero, old: &StoredPage, new: &Page) -> Result<Vec<String>> {
    if old.page.title == new.title {
        return Ok(old.page.aliases.clone());
    }
    let all = tx.linked_pages(hero, old)?;
    let (names, earlier) = (names(&all), [&old.page.title].into_iter().chain(&old.page.aliases));
    let in_use =
        earlier.filter(|name| **name != new.title && names.is_called(old.id, name, all.iter().map(|it| &it.page)));
    Ok(in_use.take(MOST_RELATIONS).cloned().collect())
}

fn names(pages: &[StoredPage]) -> Names {
    Names::of(pages.iter().map(|it| (it.id, &it.page)))
}

fn kind_for(section: Section) -> PageKind {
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

fn card(StoredPage { id, page, binned, .. }: &StoredPage, excerpt: Vec<Span>) -> PageCard {
    let &Page { kind, day, state, .. } = page;
    PageCard { id: *id, kind, title: page.title.clone(), day, state, excerpt, binned: *binned, damaged: false }
}
