//! The items that have changed hands. Whatever version of a hero is put in place, by an import, a restore or sync, is
//! brought into line with them.

use serde::{Deserialize, Serialize};
use taverna_api::{
    Result,
    command::Caller,
    ids::{ActionId, HeroId},
};
use taverna_files::BrewFile;
use taverna_rules::{Hero, Lent, passing::Passing};
use taverna_store::Change;
use uuid::Uuid;

use super::{homebrew, records::Record, state::State};
use crate::{desk::Desk, documents, heroes};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Pass {
    pub id: ActionId,
    pub hero: HeroId,
    /// Among the hero's own, since an item that was received may then be given away.
    pub order: usize,
    pub passing: Passing,
    pub needs: Vec<BrewFile>,
}

impl Record for Pass {
    const KIND: &'static str = "pass";

    fn key(&self) -> String {
        self.id.to_string()
    }
}

pub(super) fn make(state: &mut State, desk: &Desk, id: ActionId, hero: HeroId, passing: Passing) -> Result<()> {
    let (order, needs) = (desk.hero(hero)?.passed.len(), homebrew::needed_by(desk, &passing)?);
    state.has_lasting_news = true;
    keep(desk, &Pass { id, hero, order, passing, needs })
}

pub(super) fn keep(desk: &Desk, pass: &Pass) -> Result<()> {
    if desk.find::<Pass>(pass.id)?.is_none() {
        desk.put(pass)?;
        homebrew::adopt(desk, &pass.needs)?;
    }
    settle(desk, pass.hero, pass.hero)
}

/// Gives `hero` each passing of `version_of` that it lacks, as a step that cannot be undone.
pub(crate) fn settle(desk: &Desk, hero: HeroId, version_of: HeroId) -> Result<()> {
    let mut passes: Vec<Pass> = desk.all()?;
    passes.retain(|it| it.hero == version_of);
    if passes.is_empty() || desk.tx.owner_of(hero)? != Some(desk.owner) {
        return Ok(());
    }
    passes.sort_by_key(|it| it.order);
    let (pack, (mut stored, _)) = (desk.pack()?, desk.tx.any_hero(desk.owner, hero)?);
    let mut document: Hero = documents::read(&stored.document)?;
    for pass in passes {
        if let Some(label) = pass.passing.settle(&pack, pass.id, &mut document) {
            let change = Change::Step { document: documents::write(&document)?, label };
            let deed = desk.backend.deed(Caller::Peer, ActionId(Uuid::new_v4()));
            heroes::record(desk, &mut stored, deed, change, Lent::default())?;
        }
    }
    Ok(())
}
