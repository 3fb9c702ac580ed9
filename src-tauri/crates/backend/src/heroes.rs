//! The hero list, and reading, previewing and changing one hero.

use taverna_api::{
    Error, Event, Result,
    command::Caller,
    hero::{Act, Acted, HeroCard, HeroView, Intent, PreviewAction, Roster},
    ids::{AccountId, HeroId},
    preview::Preview,
    sheet::Sheet,
};
use taverna_rules::{apply, derive};
use taverna_store::{Change, Deed, Receipt, StoredHero, Transaction};

use crate::{Backend, documents, pack};

/// How many steps and rolls a view lists. The store keeps them all.
const RECENT: u32 = 30;

pub(crate) fn list(backend: &Backend, caller: Caller) -> Result<Roster> {
    backend.transact(caller, |tx, owner| {
        let mut roster = Roster { heroes: Vec::new(), unreadable: 0 };
        for id in tx.heroes(owner)? {
            match card(tx, owner, id) {
                Ok(card) => roster.heroes.push(card),
                Err(error @ (Error::DataDamaged { .. } | Error::DataTooNew { .. })) => {
                    log::error!("hero {id} cannot be read: {error}");
                    roster.unreadable += 1;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(roster)
    })
}

pub(crate) fn get(backend: &Backend, caller: Caller, id: HeroId) -> Result<HeroView> {
    backend.transact(caller, |tx, owner| view(tx, &tx.hero(owner, id)?))
}

pub(crate) fn preview(backend: &Backend, caller: Caller, request: &PreviewAction) -> Result<Preview> {
    let hero = backend.transact(caller, |tx, owner| documents::read(&tx.hero(owner, request.hero)?.document))?;
    taverna_rules::preview(pack()?, &hero, &request.action)
}

pub(crate) fn act(backend: &Backend, caller: Caller, request: Act) -> Result<Acted> {
    let acted = backend.transact(caller, |tx, owner| {
        let mut stored = tx.hero(owner, request.hero)?;
        let receipt = match tx.receipt(owner, request.id)? {
            Some(receipt) if receipt.hero == stored.id => receipt,
            Some(_) => return Err(Error::BadRequest { detail: "this action id belongs to another hero".to_owned() }),
            None => perform(backend, caller, tx, &mut stored, request)?,
        };
        Ok(Acted { view: view(tx, &stored)?, step: receipt.label, rolls: receipt.rolls })
    })?;
    backend.platform.publish(Event::HeroChanged { hero: acted.view.id, revision: acted.view.revision });
    Ok(acted)
}

fn perform(backend: &Backend, caller: Caller, tx: &Transaction, stored: &mut StoredHero, act: Act) -> Result<Receipt> {
    let (mut faces, mut rolls) = (Vec::new(), Vec::new());
    let change = match &act.intent {
        Intent::Undo => Change::Undo,
        Intent::Redo => Change::Redo,
        Intent::Do(action) => {
            let mut dice = |sides| {
                let face = backend.fate.roll(sides);
                faces.push(face);
                face
            };
            let outcome = apply(pack()?, &documents::read(&stored.document)?, action, &mut dice)?;
            rolls = outcome.rolls;
            match outcome.label {
                Some(label) => Change::Step { document: documents::write(&outcome.hero)?, label },
                None => Change::Nothing,
            }
        }
    };
    let deed = Deed { id: act.id, origin: caller, at: backend.fate.now(), intent: Some(act.intent), faces, rolls };
    Ok(tx.record(stored, deed, change)?)
}

fn sheet(stored: &StoredHero) -> Result<Sheet> {
    Ok(derive(pack()?, &documents::read(&stored.document)?))
}

fn view(tx: &Transaction, stored: &StoredHero) -> Result<HeroView> {
    Ok(HeroView {
        id: stored.id,
        revision: stored.revision,
        sheet: sheet(stored)?,
        history: tx.history(stored, RECENT)?,
        rolls: tx.rolls(stored, RECENT)?,
    })
}

fn card(tx: &Transaction, owner: AccountId, id: HeroId) -> Result<HeroCard> {
    let sheet = sheet(&tx.hero(owner, id)?)?;
    Ok(HeroCard {
        id,
        identity: sheet.identity,
        armor_class: sheet.armor_class.total,
        hit_points: sheet.hit_points.current,
        max_hit_points: sheet.hit_points.max.total,
        proficiency: sheet.proficiency.total,
    })
}
