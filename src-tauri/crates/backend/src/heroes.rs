//! Reading, previewing and changing one hero.

use std::sync::Arc;

use taverna_api::{
    Error, Event, Result,
    catalogue::{Ask, GetSpellList, SpellList, Suggestion},
    command::Caller,
    hero::{Act, Acted, HeroView, Intent, PreviewAction},
    ids::{AccountId, ActionId, HeroId},
    preview::Preview,
    sheet::GearHint,
};
use taverna_rules::{Hero, Outcome, Pack, apply_inspired, catalogue, derive};
use taverna_sage::Sage;
use taverna_store::{Change, Deed, StoredHero, Transaction};

use crate::{Backend, dice::Dice, documents};

/// How many steps and rolls a view lists. The store keeps them all.
const RECENT: u32 = 30;

pub(crate) fn get(backend: &Backend, caller: Caller, id: HeroId) -> Result<HeroView> {
    backend.transact(caller, |tx, owner| view(tx, &*backend.packs.of(tx, owner)?, &tx.hero(owner, id)?))
}

pub(crate) fn preview(backend: &Backend, caller: Caller, request: &PreviewAction) -> Result<Preview> {
    let (pack, hero) = read(backend, caller, request.hero)?;
    taverna_rules::preview(&pack, &hero, &request.action)
}

pub(crate) fn gear_hints(backend: &Backend, caller: Caller, id: HeroId) -> Result<Vec<GearHint>> {
    let (pack, hero) = read(backend, caller, id)?;
    Ok(taverna_rules::gear_hints(&pack, &hero))
}

pub(crate) fn spell_list(backend: &Backend, caller: Caller, request: &GetSpellList) -> Result<SpellList> {
    let (pack, hero) = read(backend, caller, request.hero)?;
    Ok(catalogue::spell_list(&pack, &hero, &request.class))
}

pub(crate) fn ask(backend: &Backend, caller: Caller, request: &Ask) -> Result<Vec<Suggestion>> {
    let (pack, hero) = read(backend, caller, request.hero)?;
    let sage = Sage::built_in().map_err(|error| Error::Internal { detail: error.to_string() })?;
    Ok(catalogue::tests(&pack, &hero, &sage.suggest(&request.phrase)))
}

fn read(backend: &Backend, caller: Caller, id: HeroId) -> Result<(Arc<Pack>, Hero)> {
    backend.transact(caller, |tx, owner| {
        Ok((backend.packs.of(tx, owner)?, documents::read(&tx.hero(owner, id)?.document)?))
    })
}

pub(crate) fn act(backend: &Backend, caller: Caller, Act { id, hero, intent }: Act) -> Result<Acted> {
    change(backend, caller, hero, id, |tx, owner, stored| {
        let pack = backend.packs.of(tx, owner)?;
        let play = |action, inspired, typed, ask_for_more| {
            let mut dice = Dice::new(&*backend.fate, typed, ask_for_more);
            let outcome = apply_inspired(&pack, &documents::read(&stored.document)?, action, &mut dice, inspired)?;
            Result::<_>::Ok((step(&outcome)?, dice.settle()?, outcome.rolls))
        };
        let (change, faces, rolls) = match &intent {
            Intent::Undo => (Change::Undo, Vec::new(), Vec::new()),
            Intent::Redo => (Change::Redo, Vec::new(), Vec::new()),
            Intent::Do(action) => play(action, false, &[], false)?,
            Intent::Throw(throw) => play(&throw.action, throw.inspired, &throw.faces, throw.ask_for_more)?,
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
        Ok(Acted {
            view: view(tx, &*backend.packs.of(tx, owner)?, &stored)?,
            step: receipt.label,
            rolls: receipt.rolls,
        })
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

fn view(tx: &Transaction, pack: &Pack, stored: &StoredHero) -> Result<HeroView> {
    Ok(HeroView {
        id: stored.id,
        revision: stored.revision,
        sheet: derive(pack, &documents::read(&stored.document)?),
        history: tx.history(stored, RECENT)?,
        rolls: tx.rolls(stored, RECENT)?,
    })
}
