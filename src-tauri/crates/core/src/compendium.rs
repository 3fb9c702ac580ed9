//! The compendium and the bestiary. A caller who is not signed in sees the built-in pack.

use std::sync::{Arc, Mutex};

use taverna_api::{
    Error, Result,
    caller::Caller,
    compendium::{Article, OpenArticle, SearchCompendium, SearchResults},
    creature::{GetCreature, RollCreature, StatBlock},
    roll::Roll,
};
use taverna_rules::{
    Pack, bestiary,
    compendium::{self, SearchIndex},
};

use crate::{Core, documents, lock, packs};

/// The pack that was last searched, with its search index.
#[derive(Default)]
pub struct CompendiumIndexCache(Mutex<Option<(Arc<Pack>, SearchIndex)>>);

pub fn search(
    core: &Core,
    index: &CompendiumIndexCache,
    caller: Caller,
    search: &SearchCompendium,
) -> Result<SearchResults> {
    let pack = pack(core, caller)?.shared_of_ruleset(search.ruleset);
    let mut cached = lock(&index.0);
    cached.take_if(|(indexed_pack, _)| !Arc::ptr_eq(indexed_pack, &pack));
    cached.get_or_insert_with(|| (pack.clone(), SearchIndex::new(&pack))).1.search(&pack, search)
}

pub fn open(core: &Core, caller: Caller, OpenArticle { entry, ruleset }: &OpenArticle) -> Result<Article> {
    compendium::article(pack(core, caller)?.of_ruleset(*ruleset), entry)
}

pub fn creature(core: &Core, caller: Caller, request: &GetCreature) -> Result<StatBlock> {
    let pack = pack(core, caller)?;
    let hero = |id| core.transact(caller, |tx, owner| documents::hero(tx, owner, id));
    match *request {
        GetCreature::Entry(ref entry, ruleset) => bestiary::entry_stat_block(pack.of_ruleset(ruleset), entry),
        GetCreature::Companion(hero_id, id) => bestiary::companion_stat_block(&pack, &hero(hero_id)?, id),
        GetCreature::Form(hero_id) => bestiary::hero_stat_block(&pack, &hero(hero_id)?),
    }
}

pub fn roll(core: &Core, caller: Caller, request: &RollCreature) -> Result<Vec<Roll>> {
    let pack = pack(core, caller)?.shared_of_ruleset(request.ruleset);
    bestiary::roll(&pack, &request.creature, &request.action, &mut |sides| core.dice().roll(sides))
}

fn pack(core: &Core, caller: Caller) -> Result<Arc<Pack>> {
    match core.pack(caller) {
        Err(Error::SignedOut) => packs::built_in().cloned(),
        pack => pack,
    }
}
