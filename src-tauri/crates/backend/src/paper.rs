//! "Já tenho uma ficha". The page is kept as it is typed, for each account.

use taverna_api::{
    Error, Result,
    command::Caller,
    ids::{AccountId, HeroId},
    paper::{PaperSheet, PaperTrial, SavePaper, TryPaper},
    roster::HeroCard,
};
use taverna_foreign::{Imported, transcribe};
use taverna_locales::Words;
use taverna_rules::derive;
use taverna_store::Transaction;

use crate::{Backend, documents, forge, roster};

/// In bytes of JSON. The lists at their longest are well under it.
const LARGEST_PAGE: usize = 1_000_000;

pub(crate) fn get(backend: &Backend, caller: Caller) -> Result<PaperSheet> {
    let kept = backend.transact(caller, |tx, owner| Ok(tx.keepsake(&key(owner))?))?;
    Ok(kept.as_ref().map(documents::read).transpose()?.unwrap_or_default())
}

pub(crate) fn try_out(
    backend: &Backend,
    caller: Caller,
    TryPaper { paper, language }: &TryPaper,
) -> Result<PaperTrial> {
    let page = documents::write(paper)?;
    if page.json.to_string().len() > LARGEST_PAGE {
        return Err(Error::TextTooLong { max: taverna_api::paper::LONGEST_LIST });
    }
    let pack = backend.transact(caller, |tx, owner| {
        tx.set_keepsake(&key(owner), Some(&page))?;
        backend.packs.of(tx, owner)
    })?;
    Ok(match transcribe(&pack, paper, &Words::new(*language)) {
        Err(mistakes) => PaperTrial { mistakes, hero: None },
        Ok(Imported { hero, homebrew, report, .. }) => {
            let (pack, _) = pack.with_homebrew(homebrew.into_iter().flatten().map(|it| (it, false)).collect());
            let card = HeroCard::new(HeroId(uuid::Uuid::nil()), derive(&pack, &hero));
            PaperTrial { mistakes: Vec::new(), hero: Some((card, report)) }
        }
    })
}

pub(crate) fn save(backend: &Backend, caller: Caller, SavePaper { id, paper, language }: &SavePaper) -> Result<HeroId> {
    let hero = roster::add(backend, caller, *id, |tx, owner, _| {
        let read = transcribe(&*backend.packs.of(tx, owner)?, paper, &Words::new(*language));
        let Imported { hero, homebrew, .. } = read.map_err(|_| Error::DraftUnfinished)?;
        homebrew.into_iter().try_for_each(|entries| forge::keep_new(tx, owner, entries))?;
        clear(tx, owner)?;
        Ok(hero)
    })?;
    backend.publish(taverna_api::Event::HomebrewChanged);
    Ok(hero)
}

pub(crate) fn clear(tx: &Transaction, owner: AccountId) -> Result<()> {
    Ok(tx.set_keepsake(&key(owner), None)?)
}

fn key(owner: AccountId) -> String {
    format!("paper/{owner}")
}
