//! Between the rules' types and the store's versioned JSON.

use serde::{Serialize, de::DeserializeOwned};
use taverna_api::{
    Error, Result,
    ids::{AccountId, HeroId},
};
use taverna_rules::{Hero, hero::FORMAT};
use taverna_store::{Document, Transaction};

pub(crate) fn read<T: DeserializeOwned>(document: &Document) -> Result<T> {
    if document.format > FORMAT {
        return Err(Error::DataTooNew { found: document.format, supported: FORMAT });
    }
    T::deserialize(&document.json).map_err(|error| Error::DataDamaged { detail: error.to_string() })
}

/// Whether it is about one document, so that the others may still serve.
pub(crate) fn is_unreadable(error: &Error) -> bool {
    matches!(error, Error::DataDamaged { .. } | Error::DataTooNew { .. })
}

pub(crate) fn write(value: &impl Serialize) -> Result<Document> {
    let json = serde_json::to_value(value).map_err(|error| Error::Internal { detail: error.to_string() })?;
    Ok(Document { format: FORMAT, json })
}

/// One that is in the bin is not found.
pub(crate) fn hero(tx: &Transaction, owner: AccountId, id: HeroId) -> Result<Hero> {
    read(&tx.hero(owner, id)?.document)
}
