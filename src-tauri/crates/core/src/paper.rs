//! Creating a hero from a paper sheet ("Já tenho uma ficha"). Each account's form is stored as it is typed.

use taverna_api::{
    Error, Result,
    caller::Caller,
    ids::{AccountId, HeroId},
    paper::{PaperPreview, PaperSheet, SavePaper, TryPaper},
    roster::HeroCard,
};
use taverna_i18n::Words;
use taverna_import::{ImportResult, read_paper};
use taverna_rules::derive;
use taverna_store::Transaction;

use crate::{Core, documents, forge, roster};

/// The limit on the form's JSON. A form with every list at its longest is well under it.
const MAX_FORM_BYTES: usize = 1_000_000;

pub fn get(core: &Core, caller: Caller) -> Result<PaperSheet> {
    let stored = core.transact(caller, |tx, owner| Ok(tx.keyed_document(&storage_key(tx, owner))?))?;
    Ok(stored.as_ref().map(documents::read).transpose()?.unwrap_or_default())
}

pub fn preview(core: &Core, caller: Caller, TryPaper { paper, language }: &TryPaper) -> Result<PaperPreview> {
    let pack = core.transact(caller, |tx, owner| {
        store(tx, owner, paper)?;
        Ok(core.packs.pack_for(tx, owner)?.shared_of_ruleset(paper.ruleset))
    })?;
    Ok(match read_paper(&pack, paper, &Words::new(*language)) {
        Err(mistakes) => PaperPreview { mistakes, hero: None },
        Ok(ImportResult { hero, homebrew, report, .. }) => {
            let (pack, _) = pack.with_homebrew(homebrew.into_iter().flatten().map(|it| (it, false)).collect());
            let card = HeroCard::new(HeroId(uuid::Uuid::nil()), derive(&pack, &hero));
            PaperPreview { mistakes: Vec::new(), hero: Some((card, report)) }
        }
    })
}

pub fn save(core: &Core, caller: Caller, SavePaper { id, paper, language }: &SavePaper) -> Result<HeroId> {
    let hero = roster::add_with_pages(core, caller, *id, |tx, owner, _| {
        let transcribed =
            read_paper(core.packs.pack_for(tx, owner)?.of_ruleset(paper.ruleset), paper, &Words::new(*language));
        let ImportResult { hero, homebrew, journal, .. } = transcribed.map_err(|_| Error::DraftUnfinished)?;
        homebrew.into_iter().try_for_each(|entries| forge::store_if_new(tx, owner, entries))?;
        clear(tx, owner)?;
        journal.iter().try_for_each(taverna_journal::check_page)?;
        Ok((hero, journal))
    })?;
    core.publish(taverna_api::Event::HomebrewChanged);
    Ok(hero)
}

pub fn store(tx: &Transaction, owner: AccountId, paper: &PaperSheet) -> Result<()> {
    let document = documents::write(paper)?;
    if document.json.to_string().len() > MAX_FORM_BYTES {
        return Err(Error::TextTooLong { max: taverna_api::paper::MAX_LIST_CHARS });
    }
    Ok(tx.set_keyed_document(&storage_key(tx, owner), Some(&document))?)
}

/// The page starts with the player's rules and an empty row for a class.
pub fn is_blank(paper: &PaperSheet) -> bool {
    let classes = paper.classes.iter().filter(|it| it.class.is_some()).cloned().collect();
    PaperSheet { classes, ..paper.clone() } == PaperSheet { ruleset: paper.ruleset, ..PaperSheet::default() }
}

pub fn clear(tx: &Transaction, owner: AccountId) -> Result<()> {
    Ok(tx.set_keyed_document(&storage_key(tx, owner), None)?)
}

/// Each browser has a form of its own.
fn storage_key(tx: &Transaction, owner: AccountId) -> String {
    format!("paper/{}", tx.browser().map_or(owner.0, |browser| browser.0))
}
