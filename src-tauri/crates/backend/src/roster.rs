//! The hero list, and the ways into and out of it.

use std::{collections::HashMap, sync::LazyLock};

use taverna_api::{
    Event, Result,
    command::Caller,
    ids::{AccountId, ActionId, HeroId},
    roster::{BinHero, CopyHero, EmptyBin, HeroCard, ReadyHero, Roster, TakeReady},
};
use taverna_rules::{Hero, creator, derive};
use taverna_store::{StoredHero, Transaction};
use uuid::Uuid;

use crate::{Backend, documents, live, packs};

pub(crate) fn list(backend: &Backend, caller: Caller) -> Result<Roster> {
    static READY: LazyLock<Result<Vec<ReadyHero>>> = LazyLock::new(|| creator::ready_heroes(packs::built_in()?));
    let pack = backend.pack(caller)?;
    let mut roster = Roster { heroes: Vec::new(), bin: Vec::new(), unreadable: 0, ready: READY.clone()? };
    let card = |stored: taverna_store::Result<StoredHero>| {
        let stored = stored?;
        let card = HeroCard::new(stored.id, derive(&pack, &documents::read::<Hero>(&stored.document)?.unchanged()));
        Ok(HeroCard { played_at: (stored.played_at / 1000).try_into().ok(), ..card })
    };
    backend.transact(caller, |tx, owner| {
        let heroes = tx.heroes(owner)?.into_iter().map(|id| (id, false));
        for (id, binned) in heroes.chain(tx.bin(owner)?.into_iter().map(|id| (id, true))) {
            match card(if binned { tx.binned_hero(owner, id) } else { tx.hero(owner, id) }) {
                Ok(card) if binned => roster.bin.push(card),
                Ok(card) => roster.heroes.push(card),
                Err(error) if documents::is_unreadable(&error) => {
                    log::error!("hero {id} cannot be read: {error}");
                    roster.unreadable += 1;
                }
                Err(error) => return Err(error),
            }
        }
        [&mut roster.heroes, &mut roster.bin].into_iter().for_each(|cards| date_only_namesakes(cards));
        Ok(roster)
    })
}

/// A date tells apart heroes of one name, and is noise on any other card.
fn date_only_namesakes(cards: &mut [HeroCard]) {
    let mut counts = HashMap::<String, u32>::new();
    cards.iter().for_each(|card| *counts.entry(card.identity.name.clone()).or_default() += 1);
    cards.iter_mut().filter(|card| counts.get(&card.identity.name) == Some(&1)).for_each(|card| card.played_at = None);
}

pub(crate) fn take_ready(backend: &Backend, caller: Caller, request: &TakeReady) -> Result<HeroId> {
    add(backend, caller, request.id, |_, _, id| {
        creator::ready_hero(packs::built_in()?, request.ready, request.language, id)
    })
}

pub(crate) fn copy(backend: &Backend, caller: Caller, request: &CopyHero) -> Result<HeroId> {
    add_with_journal(backend, caller, request.id, Some(request.hero), |tx, owner, _| {
        let original = documents::hero(tx, owner, request.hero)?;
        let name = Some(creator::hero_name(&request.name)?).filter(|name| !name.is_empty());
        Ok(if let Some(name) = name { Hero { name, ..original } } else { original })
    })
}

pub(crate) fn bin(backend: &Backend, caller: Caller, BinHero { hero, binned }: BinHero) -> Result<()> {
    let at = binned.then(|| backend.fate.now());
    let revision = backend.transact(caller, |tx, owner| Ok(tx.set_deleted(owner, hero, at)?))?;
    backend.publish(Event::HeroChanged { hero, revision });
    Ok(())
}

pub(crate) fn empty_bin(backend: &Backend, caller: Caller, EmptyBin { heroes }: &EmptyBin) -> Result<()> {
    backend.at_desk(caller, |desk| {
        for hero in desk.tx.bin(desk.owner)?.into_iter().filter(|id| heroes.contains(id)) {
            live::forget_hero(desk, hero)?;
            desk.tx.remove_hero(desk.owner, hero)?;
            desk.tell(Event::HeroChanged { hero, revision: 0 });
        }
        Ok(())
    })
}

/// Stores the hero that `make` gives, once however often the action is sent.
pub(crate) fn add(
    backend: &Backend,
    caller: Caller,
    action: ActionId,
    make: impl FnOnce(&Transaction, AccountId, HeroId) -> Result<Hero>,
) -> Result<HeroId> {
    add_with_journal(backend, caller, action, None, make)
}

/// The new hero gets a copy of the journal of `original`, which `make` has found to be the caller's.
fn add_with_journal(
    backend: &Backend,
    caller: Caller,
    action: ActionId,
    original: Option<HeroId>,
    make: impl FnOnce(&Transaction, AccountId, HeroId) -> Result<Hero>,
) -> Result<HeroId> {
    let receipt = backend.transact(caller, |tx, owner| {
        if let Some(receipt) = tx.receipt(owner, action)? {
            return Ok(receipt);
        }
        let id = HeroId(Uuid::new_v4());
        let document = documents::write(&make(tx, owner, id)?)?;
        let receipt = tx.add_hero(owner, id, &document, backend.deed(caller, action))?;
        original.map_or(Ok(()), |original| tx.copy_journal(original, id))?;
        Ok(receipt)
    })?;
    backend.publish(Event::HeroChanged { hero: receipt.hero, revision: 1 });
    Ok(receipt.hero)
}
