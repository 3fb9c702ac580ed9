//! The commands of the arena and of the quick sheet.

use serde_json::Value;
use taverna_api::{
    Error, Result,
    files::GameSave,
    games::{
        arena::{ArenaAction, ArenaView},
        quick::{QuickClass, SetStored, StoredKey},
    },
};
use taverna_content::EntryKind;
use taverna_games::arena::ArenaTally;

use crate::{Core, documents, packs};

/// The limit on the JSON that a game stores.
pub const MAX_STORED_BYTES: usize = 10_000;

pub fn arena(core: &Core, act: &ArenaAction) -> Result<ArenaView> {
    core.transact_as_device(|tx| {
        let before: ArenaTally =
            tx.keyed_document(GameSave::Arena.into())?.as_ref().map(documents::read).transpose()?.unwrap_or_default();
        let mut tally = before.clone();
        let view = tally.apply(act);
        if tally != before {
            tx.set_keyed_document(GameSave::Arena.into(), Some(&documents::write(&tally)?))?;
        }
        Ok(view)
    })
}

pub fn classes() -> Result<Vec<QuickClass>> {
    let all = packs::built_in()?.of_kind(EntryKind::Class);
    Ok(all.filter_map(|class| Some(QuickClass { entry: class.named(), tone: class.class()?.tone })).collect())
}

pub fn get_stored(core: &Core, key: StoredKey) -> Result<Option<String>> {
    let document = core.transact_as_device(|tx| Ok(tx.keyed_document(game_save_for(key).into())?))?;
    document.map(|it| Ok(documents::read::<Value>(&it)?.to_string())).transpose()
}

pub fn set_stored(core: &Core, SetStored { key, json }: SetStored) -> Result<()> {
    let parse = |json: String| match serde_json::from_str::<Value>(&json) {
        _ if json.len() > MAX_STORED_BYTES => Err(Error::TextTooLong { max: MAX_STORED_BYTES as u32 }),
        Ok(value) => documents::write(&value),
        Err(error) => Err(Error::BadRequest { detail: error.to_string() }),
    };
    let document = json.map(parse).transpose()?;
    core.transact_as_device(|tx| Ok(tx.set_keyed_document(game_save_for(key).into(), document.as_ref())?))
}

/// Maps each key that the UI stores under to a game's saved state, so that everything the UI stores is exported.
fn game_save_for(key: StoredKey) -> GameSave {
    match key {
        StoredKey::QuickSheet => GameSave::QuickSheet,
    }
}
