//! Converts between the rules' types and the store's versioned JSON.

use serde::{Serialize, de::DeserializeOwned};
use taverna_api::{
    Error, Result,
    ids::{AccountId, HeroId},
};
use taverna_rules::{Hero, hero::FORMAT};
use taverna_store::{Document, Transaction};

pub fn read<T: DeserializeOwned>(document: &Document) -> Result<T> {
    if document.format > FORMAT {
        return Err(Error::DataTooNew { found: document.format, supported: FORMAT });
    }
    T::deserialize(&document.json).map_err(|error| Error::DataDamaged { detail: error.to_string() })
}

/// Returns whether the error concerns only one document, so that the others can still be used.
pub fn is_unreadable(error: &Error) -> bool {
    matches!(error, Error::DataDamaged { .. } | Error::DataTooNew { .. })
}

pub fn write(value: &impl Serialize) -> Result<Document> {
    let json = serde_json::to_value(value).map_err(|error| Error::Internal { detail: error.to_string() })?;
    Ok(Document { format: FORMAT, json })
}

/// Serializes a value to JSON text. An export holds in this form the data that other programs should leave alone.
pub fn to_json_text(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Error::Internal { detail: error.to_string() })
}

/// Reads JSON text that came in a file. An unknown key is refused.
pub fn parse<T: DeserializeOwned>(json: &str) -> Result<T> {
    Ok(taverna_archive::parse_strictly(json, &[])?)
}

/// Returns `None` in place of an error that concerns only one document.
pub fn if_readable<T>(result: Result<T>) -> Result<Option<T>> {
    result.map(Some).or_else(|error| if is_unreadable(&error) { Ok(None) } else { Err(error) })
}

/// Appends `suffix` in parentheses, to tell a copy from its original. The result is cut to fit in `max` characters.
pub fn name_with_suffix(name: &str, suffix: &str, max: u32) -> String {
    let suffix = format!(" ({})", suffix.chars().take(max as usize / 4).collect::<String>());
    let name: String = name.chars().take(max as usize - suffix.chars().count()).collect();
    (name + &suffix).trim().to_owned()
}

/// Reads a hero's document. A hero in the bin counts as not found.
pub fn hero(tx: &Transaction, owner: AccountId, id: HeroId) -> Result<Hero> {
    read(&tx.hero(owner, id)?.document)
}
