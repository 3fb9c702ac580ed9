//! The compendium and the bestiary. Whoever is not signed in sees the built-in pack.

use std::sync::{Arc, Mutex};

use taverna_api::{
    Error, Result,
    command::Caller,
    compendium::{Article, Findings, Search},
    content::EntryRef,
    creature::{GetCreature, RollCreature, StatBlock},
    roll::Roll,
};
use taverna_rules::{
    Pack, bestiary,
    compendium::{self, Index},
};

use crate::{Backend, documents, lock, packs};

/// That of the pack last searched.
#[derive(Default)]
pub(crate) struct Indexed(Mutex<Option<(Arc<Pack>, Index)>>);

pub(crate) fn search(backend: &Backend, caller: Caller, search: &Search) -> Result<Findings> {
    let pack = pack(backend, caller)?;
    let mut last = lock(&backend.indexed.0);
    last.take_if(|(indexed, _)| !Arc::ptr_eq(indexed, &pack));
    last.get_or_insert_with(|| (pack.clone(), Index::of(&pack))).1.search(&pack, search)
}

pub(crate) fn open(backend: &Backend, caller: Caller, entry: &EntryRef) -> Result<Article> {
    compendium::article(&*pack(backend, caller)?, entry)
}

pub(crate) fn creature(backend: &Backend, caller: Caller, request: &GetCreature) -> Result<StatBlock> {
    let pack = pack(backend, caller)?;
    let hero = |id| backend.transact(caller, |tx, owner| documents::hero(tx, owner, id));
    match *request {
        GetCreature::Entry(ref entry) => bestiary::of_entry(&pack, entry),
        GetCreature::Companion(of, id) => bestiary::of_companion(&pack, &hero(of)?, id),
        GetCreature::Form(of) => bestiary::of_hero(&pack, &hero(of)?),
    }
}

pub(crate) fn roll(backend: &Backend, caller: Caller, request: &RollCreature) -> Result<Vec<Roll>> {
    bestiary::roll(&*pack(backend, caller)?, &request.creature, &request.action, &mut |sides| backend.fate.roll(sides))
}

fn pack(backend: &Backend, caller: Caller) -> Result<Arc<Pack>> {
    match backend.pack(caller) {
        Err(Error::SignedOut) => packs::built_in().cloned(),
        pack => pack,
    }
}
