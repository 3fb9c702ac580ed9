//! Reading, previewing and changing one hero.

use taverna_api::{
    Error, Event, Result,
    command::Caller,
    hero::{Act, Acted, HeroView, Intent, PreviewAction},
    ids::{AccountId, ActionId, HeroId},
    preview::Preview,
};
use taverna_rules::{Outcome, apply, derive};
use taverna_store::{Change, Deed, StoredHero, Transaction};

use crate::{Backend, documents, pack};

/// How many steps and rolls a view lists. The store keeps them all.
const RECENT: u32 = 30;

pub(crate) fn get(backend: &Backend, caller: Caller, id: HeroId) -> Result<HeroView> {
    backend.transact(caller, |tx, owner| view(tx, &tx.hero(owner, id)?))
}

pub(crate) fn preview(backend: &Backend, caller: Caller, request: &PreviewAction) -> Result<Preview> {
    let hero = backend.transact(caller, |tx, owner| documents::read(&tx.hero(owner, request.hero)?.document))?;
    taverna_rules::preview(pack()?, &hero, &request.action)
}

pub(crate) fn act(backend: &Backend, caller: Caller, Act { id, hero, intent }: Act) -> Result<Acted> {
    change(backend, caller, hero, id, |_, _, stored| {
        let (mut faces, mut rolls) = (Vec::new(), Vec::new());
        let change = match &intent {
            Intent::Undo => Change::Undo,
            Intent::Redo => Change::Redo,
            Intent::Do(action) => {
                let mut dice = |sides| {
                    let face = backend.fate.roll(sides);
                    faces.push(face);
                    face
                };
                let outcome = apply(pack()?, &documents::read(&stored.document)?, action, &mut dice)?;
                rolls.clone_from(&outcome.rolls);
                step(&outcome)?
            }
        };
        Ok((Deed { intent: Some(intent), faces, rolls, ..backend.deed(caller, id) }, change))
    })
}

/// The one write path: what `decide` gives is recorded, once however often the action is sent.
pub(crate) fn change(
    backend: &Backend,
    caller: Caller,
    hero: HeroId,
    action: ActionId,
    decide: impl FnOnce(&Transaction, AccountId, &StoredHero) -> Result<(Deed, Change)>,
) -> Result<Acted> {
    let acted = backend.transact(caller, |tx, owner| {
        let mut stored = tx.hero(owner, hero)?;
        let receipt = match tx.receipt(owner, action)? {
            Some(receipt) if receipt.hero == hero => receipt,
            Some(_) => return Err(Error::BadRequest { detail: "this action id belongs to another hero".to_owned() }),
            None => {
                let (deed, change) = decide(tx, owner, &stored)?;
                tx.record(&mut stored, deed, change)?
            }
        };
        Ok(Acted { view: view(tx, &stored)?, step: receipt.label, rolls: receipt.rolls })
    })?;
    backend.platform.publish(Event::HeroChanged { hero, revision: acted.view.revision });
    Ok(acted)
}

pub(crate) fn step(outcome: &Outcome) -> Result<Change> {
    Ok(match outcome.label.clone() {
        Some(label) => Change::Step { document: documents::write(&outcome.hero)?, label },
        None => Change::Nothing,
    })
}

fn view(tx: &Transaction, stored: &StoredHero) -> Result<HeroView> {
    Ok(HeroView {
        id: stored.id,
        revision: stored.revision,
        sheet: derive(pack()?, &documents::read(&stored.document)?),
        history: tx.history(stored, RECENT)?,
        rolls: tx.rolls(stored, RECENT)?,
    })
}
