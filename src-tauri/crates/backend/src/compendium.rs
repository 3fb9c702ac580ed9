//! The compendium and the bestiary. A caller who is not signed in sees the built-in pack.

use std::sync::{Arc, Mutex};

use taverna_api::{
    Error, Result,
    command::Caller,
    compendium::{Article, SearchCompendium, SearchResults},
    creature::{GetCreature, RollCreature, StatBlock},
    roll::Roll,
};
use taverna_content::EntryRef;
use taverna_rules::{
    Pack, bestiary,
    compendium::{self, SearchIndex},
};

use crate::{Backend, documents, lock, packs};

/// The pack that was last searched, with its search index.
#[derive(Default)]
pub(crate) struct CompendiumIndexCache(Mutex<Option<(Arc<Pack>, SearchIndex)>>);

pub(crate) fn search(backend: &Backend, caller: Caller, search: &SearchCompendium) -> Result<SearchResults> {
    let pack = pack(backend, caller)?;
    let mut cached = lock(&backend.compendium_index.0);
    cached.take_if(|(indexed_pack, _)| !Arc::ptr_eq(indexed_pack, &pack));
    cached.get_or_insert_with(|| (pack.clone(), SearchIndex::new(&pack))).1.search(&pack, search)
}

pub(crate) fn open(backend: &Backend, caller: Caller, entry: &EntryRef) -> Result<Article> {
    compendium::article(&*pack(backend, caller)?, entry)
}

pub(crate) fn creature(backend: &Backend, caller: Caller, request: &GetCreature) -> Result<StatBlock> {
    let pack = pack(backend, caller)?;
    let hero = |id| backend.transact(caller, |tx, owner| documents::hero(tx, owner, id));
    match *request {
        GetCreature::Entry(ref entry) => bestiary::entry_stat_block(&pack, entry),
        GetCreature::Companion(hero_id, id) => bestiary::companion_stat_block(&pack, &hero(hero_id)?, id),
        GetCreature::Form(hero_id) => bestiary::hero_stat_block(&pack, &hero(hero_id)?),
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
