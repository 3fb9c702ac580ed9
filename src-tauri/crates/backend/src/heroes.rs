//! Reading, previewing and changing one hero.

use taverna_api::{
    Error, Event, Result,
    catalogue::{Ask, GetSpellList, SpellList, Suggestion},
    command::Caller,
    hero::{Act, Acted, HeroView, Intent, PreviewAction},
    ids::{AccountId, ActionId, HeroId},
    preview::Preview,
};
use taverna_rules::{Hero, Outcome, apply_inspired, catalogue, derive};
use taverna_sage::Sage;
use taverna_store::{Change, Deed, StoredHero, Transaction};

use crate::{Backend, dice::Dice, documents, pack};

/// How many steps and rolls a view lists. The store keeps them all.
const RECENT: u32 = 30;

pub(crate) fn get(backend: &Backend, caller: Caller, id: HeroId) -> Result<HeroView> {
    backend.transact(caller, |tx, owner| view(tx, &tx.hero(owner, id)?))
}

pub(crate) fn preview(backend: &Backend, caller: Caller, request: &PreviewAction) -> Result<Preview> {
    taverna_rules::preview(pack()?, &read(backend, caller, request.hero)?, &request.action)
}

pub(crate) fn spell_list(backend: &Backend, caller: Caller, request: &GetSpellList) -> Result<SpellList> {
    Ok(catalogue::spell_list(pack()?, &read(backend, caller, request.hero)?, &request.class))
}

pub(crate) fn ask(backend: &Backend, caller: Caller, request: &Ask) -> Result<Vec<Suggestion>> {
    let hero = read(backend, caller, request.hero)?;
    let sage = Sage::built_in().map_err(|error| Error::Internal { detail: error.to_string() })?;
    Ok(catalogue::tests(pack()?, &hero, &sage.suggest(&request.phrase)))
}

fn read(backend: &Backend, caller: Caller, id: HeroId) -> Result<Hero> {
    backend.transact(caller, |tx, owner| documents::read(&tx.hero(owner, id)?.document))
}

pub(crate) fn act(backend: &Backend, caller: Caller, Act { id, hero, intent }: Act) -> Result<Acted> {
    change(backend, caller, hero, id, |_, _, stored| {
        let play = |action, inspired, typed, ask_for_more| {
            let mut dice = Dice::new(&*backend.fate, typed, ask_for_more);
            let outcome = apply_inspired(pack()?, &documents::read(&stored.document)?, action, &mut dice, inspired)?;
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
