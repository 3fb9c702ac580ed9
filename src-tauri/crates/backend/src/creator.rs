//! The draft, and turning it into a hero.

use taverna_api::{
    Event, Result,
    command::Caller,
    creator::{DraftView, EditDraft},
    ids::{AccountId, ActionId, HeroId},
};
use taverna_rules::creator::Draft;
use taverna_store::{Deed, Transaction};
use uuid::Uuid;

use crate::{Backend, documents, pack};

pub(crate) fn get(backend: &Backend, caller: Caller) -> Result<DraftView> {
    Ok(backend.transact(caller, load)?.view(pack()?))
}

pub(crate) fn edit(backend: &Backend, caller: Caller, edit: EditDraft) -> Result<DraftView> {
    let pack = pack()?;
    backend.transact(caller, |tx, owner| {
        let mut draft = load(tx, owner)?;
        draft.edit(pack, edit)?;
        tx.save_draft(owner, &documents::write(&draft)?)?;
        Ok(draft.view(pack))
    })
}

pub(crate) fn forge(backend: &Backend, caller: Caller, action: ActionId) -> Result<HeroId> {
    let receipt = backend.transact(caller, |tx, owner| {
        if let Some(receipt) = tx.receipt(owner, action)? {
            return Ok(receipt);
        }
        let id = HeroId(Uuid::new_v4());
        let hero = load(tx, owner)?.forge(pack()?, id)?;
        tx.discard_draft(owner)?;
        let at = backend.fate.now();
        let deed = Deed { id: action, origin: caller, at, intent: None, faces: Vec::new(), rolls: Vec::new() };
        Ok(tx.add_hero(owner, id, &documents::write(&hero)?, deed)?)
    })?;
    backend.platform.publish(Event::HeroChanged { hero: receipt.hero, revision: 1 });
    Ok(receipt.hero)
}

fn load(tx: &Transaction, owner: AccountId) -> Result<Draft> {
    tx.draft(owner)?.map_or_else(|| Ok(Draft::default()), |document| documents::read(&document))
}
