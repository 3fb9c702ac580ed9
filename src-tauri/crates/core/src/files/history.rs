//! Converts a hero's steps and rolls between the store's types and the JSON text that an export holds.

use serde::{Deserialize, Serialize};
use taverna_api::{Result, files::FileError, roll::Roll};
use taverna_archive::{HeroFile, parse_strictly};
use taverna_store::{HeroVersion, Step, StoredRoll, StoredStep};
use uuid::Uuid;

use crate::documents;

#[derive(Serialize)]
struct RollText {
    id: Uuid,
    at: i64,
    #[serde(flatten)]
    roll: Roll,
}

/// The keys that [`RollText`] adds to a roll's own. A roll in export format 1 has neither.
#[derive(Deserialize)]
struct RollStamp {
    id: Option<Uuid>,
    at: Option<i64>,
}

pub fn steps_as_text(steps: &[StoredStep]) -> Result<Vec<String>> {
    steps.iter().map(|it| documents::to_json_text(&it.step)).collect()
}

/// Serializes the rolls, leaving out those that cannot be read.
pub(super) fn rolls_as_text(rolls: Vec<StoredRoll>) -> Result<Vec<String>> {
    let readable = rolls.into_iter().filter_map(|it| Some(RollText { id: it.id, at: it.at, roll: it.roll? }));
    readable.map(|it| documents::to_json_text(&it)).collect()
}

pub fn parse_version(file: &HeroFile) -> Result<HeroVersion> {
    let steps: Vec<Step> = file.steps.iter().map(|it| documents::parse(it)).collect::<Result<_>>()?;
    if !steps.iter().all(Step::has_safe_patches) {
        return Err(FileError::damaged("a step of the history is not one of Taverna's").into());
    }
    let document = documents::write(&file.hero)?;
    Ok(HeroVersion { document, binned: file.binned, kept: 0, steps: StoredStep::chain(steps), undone: file.undone })
}

pub fn parse_rolls(file: &HeroFile) -> Result<Vec<StoredRoll>> {
    let parse = |text: &String| -> Result<_> {
        let RollStamp { id, at } = serde_json::from_str(text).map_err(FileError::damaged)?;
        Ok((id.zip(at), Some(parse_strictly::<Roll>(text, &["id", "at"])?)))
    };
    let (keys, rolls): (Vec<_>, Vec<_>) = file.rolls.iter().map(parse).collect::<Result<_>>()?;
    let with_key = |(stored, key): (StoredRoll, Option<_>)| {
        let (id, at) = key.unwrap_or((stored.id, stored.at));
        StoredRoll { id, at, ..stored }
    };
    Ok(StoredRoll::assign_ids(rolls).into_iter().zip(keys).map(with_key).collect())
}
