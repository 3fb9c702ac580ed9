//! The hero list: adding, copying, binning and removing heroes.

use std::{collections::HashMap, sync::OnceLock};
use taverna_content::Ruleset;

use strum::VariantArray;
use taverna_api::{
    Error, Event, Result,
    caller::{Audience, Caller},
    ids::{AccountId, ActionId, HeroId, PageId},
    journal::Page,
    roster::{AddReadyHero, BinHero, Conversion, ConvertHero, CopyHero, EmptyBin, HeroCard, ReadyHero, Roster},
};
use taverna_rules::{Hero, conversion, creator, derive};
use taverna_store::{StoredHero, StoredPage, Transaction};
use uuid::Uuid;

use crate::{Core, browsers::BrowserData, documents, packs};

pub fn list(core: &Core, caller: Caller, ready_for: Ruleset) -> Result<Roster> {
    static READY: [OnceLock<Result<Vec<ReadyHero>>>; Ruleset::VARIANTS.len()] = [const { OnceLock::new() }; _];
    let ready =
        READY[ready_for as usize].get_or_init(|| creator::ready_heroes(packs::built_in()?.of_ruleset(ready_for)));
    let mut roster = Roster { heroes: Vec::new(), bin: Vec::new(), unreadable: 0, ready: ready.clone()? };
    let card = |tx: &Transaction, owner, stored: taverna_store::Result<StoredHero>| {
        let stored = stored?;
        let pack = core.packs.pack_for_sheet(tx, owner, &stored)?;
        let card = HeroCard::new(stored.id, derive(&pack, &documents::read::<Hero>(&stored.document)?.without_forms()));
        Ok(HeroCard { played_at: (stored.played_at / 1000).try_into().ok(), ..card })
    };
    core.transact(caller, |tx, owner| {
        let heroes = tx.heroes(owner)?.into_iter().map(|id| (id, false));
        let browser = BrowserData::of_caller(tx, owner)?;
        let is_listed = |&(id, binned): &(HeroId, bool)| {
            let is_played = caller.is_in(Audience::PlayerOf(id));
            browser.as_ref().is_none_or(|it| !binned && (is_played || it.heroes.contains(&id)))
        };
        for (id, binned) in heroes.chain(tx.bin(owner)?.into_iter().map(|id| (id, true))).filter(is_listed) {
            match card(tx, owner, if binned { tx.binned_hero(owner, id) } else { tx.hero(owner, id) }) {
                Ok(card) if binned => roster.bin.push(card),
                Ok(card) => roster.heroes.push(card),
                Err(error) if documents::is_unreadable(&error) => {
                    log::error!("hero {id} cannot be read: {error}");
                    roster.unreadable += 1;
                }
                Err(error) => return Err(error),
            }
        }
        [&mut roster.heroes, &mut roster.bin].into_iter().for_each(|cards| keep_dates_only_for_namesakes(cards));
        Ok(roster)
    })
}

/// Clears the last-played date of each card whose name is unique. The date is only there to tell namesakes apart.
fn keep_dates_only_for_namesakes(cards: &mut [HeroCard]) {
    let mut counts = HashMap::<String, u32>::new();
    cards.iter().for_each(|card| *counts.entry(card.identity.name.clone()).or_default() += 1);
    cards.iter_mut().filter(|card| counts.get(&card.identity.name) == Some(&1)).for_each(|card| card.played_at = None);
}

pub fn add_ready_hero(core: &Core, caller: Caller, request: &AddReadyHero) -> Result<HeroId> {
    add(core, caller, request.id, |tx, owner, id| {
        BrowserData::edit_for_caller(tx, owner, |data| {
            data.ready_heroes.push(id);
            Ok(())
        })?;
        creator::ready_hero(packs::built_in()?, request.ready, request.language, id)
    })
}

pub fn copy(core: &Core, caller: Caller, request: &CopyHero) -> Result<HeroId> {
    add_with_journal(core, caller, request.id, request.hero, |tx, owner, _| {
        let original = documents::hero(tx, owner, request.hero)?;
        let name = Some(creator::hero_name(&request.name)?).filter(|name| !name.is_empty());
        Ok(if let Some(name) = name { Hero { name, ..original } } else { original })
    })
}

pub fn preview_conversion(core: &Core, caller: Caller, hero: HeroId) -> Result<Conversion> {
    core.transact(caller, |tx, owner| Ok(converted(core, tx, owner, hero)?.1))
}

pub fn convert(core: &Core, caller: Caller, ConvertHero { id, hero }: ConvertHero) -> Result<HeroId> {
    add_with_journal(core, caller, id, hero, |tx, owner, _| Ok(converted(core, tx, owner, hero)?.0))
}

fn converted(core: &Core, tx: &Transaction, owner: AccountId, hero: HeroId) -> Result<(Hero, Conversion)> {
    let original = documents::hero(tx, owner, hero)?;
    conversion::convert(&*core.packs.pack_for(tx, owner)?, &original).ok_or(Error::NotOffered)
}

pub fn bin(core: &Core, caller: Caller, BinHero { hero, binned }: BinHero) -> Result<()> {
    let deleted_at = binned.then(|| core.now());
    let revision = core.transact(caller, |tx, owner| Ok(tx.set_deleted(owner, hero, deleted_at)?))?;
    core.publish(Event::HeroChanged { hero, revision });
    Ok(())
}

pub fn empty_bin(core: &Core, caller: Caller, EmptyBin { heroes }: &EmptyBin) -> Result<()> {
    core.with_account(caller, |account| {
        for hero in account.tx.bin(account.owner)?.into_iter().filter(|id| heroes.contains(id)) {
            core.hooks.before_removal(account, hero)?;
            account.tx.remove_hero(account.owner, hero)?;
            account.notify(Event::HeroChanged { hero, revision: 0 });
        }
        Ok(())
    })
}

/// Stores the hero that `make` returns. An action that is sent again adds no second hero.
pub fn add(
    core: &Core,
    caller: Caller,
    action: ActionId,
    make: impl FnOnce(&Transaction, AccountId, HeroId) -> Result<Hero>,
) -> Result<HeroId> {
    add_with_pages(core, caller, action, |tx, owner, id| Ok((make(tx, owner, id)?, Vec::new())))
}

/// Works like [`add`], for a hero who starts with pages in the journal.
pub fn add_with_pages(
    core: &Core,
    caller: Caller,
    action: ActionId,
    make: impl FnOnce(&Transaction, AccountId, HeroId) -> Result<(Hero, Vec<Page>)>,
) -> Result<HeroId> {
    add_and_then(core, caller, action, make, |tx, hero, pages| {
        let stored = |page| StoredPage {
            id: PageId(Uuid::new_v4()),
            page: Page { browser: tx.browser(), ..page },
            revision: 1,
            binned: false,
        };
        Ok(pages.into_iter().try_for_each(|page| tx.set_page(hero, &stored(page)))?)
    })
}

/// The new hero gets a copy of the journal of `original`. `make` must check that the caller owns `original`.
fn add_with_journal(
    core: &Core,
    caller: Caller,
    action: ActionId,
    original: HeroId,
    make: impl FnOnce(&Transaction, AccountId, HeroId) -> Result<Hero>,
) -> Result<HeroId> {
    let make = |tx: &Transaction, owner, id| Ok((make(tx, owner, id)?, ()));
    add_and_then(core, caller, action, make, |tx, hero, ()| Ok(tx.copy_journal(original, hero.id)?))
}

fn add_and_then<T>(
    core: &Core,
    caller: Caller,
    action: ActionId,
    make: impl FnOnce(&Transaction, AccountId, HeroId) -> Result<(Hero, T)>,
    finish: impl FnOnce(&Transaction, &StoredHero, T) -> Result<()>,
) -> Result<HeroId> {
    let receipt = core.transact(caller, |tx, owner| {
        if let Some(receipt) = tx.receipt(owner, action)? {
            return Ok(receipt);
        }
        let id = HeroId(Uuid::new_v4());
        BrowserData::edit_for_caller(tx, owner, |data| data.add_hero(id))?;
        let (hero, rest) = make(tx, owner, id)?;
        let receipt = tx.add_hero(owner, id, &documents::write(&hero)?, core.new_log_entry(caller, action))?;
        finish(tx, &tx.hero(owner, id)?, rest).map(|()| receipt)
    })?;
    core.publish(Event::HeroChanged { hero: receipt.hero, revision: 1 });
    Ok(receipt.hero)
}
