//! Between the rules' types and the store's versioned JSON.

use serde::{Serialize, de::DeserializeOwned};
use taverna_api::{Error, Result};
use taverna_rules::hero::FORMAT;
use taverna_store::Document;

pub(crate) fn read<T: DeserializeOwned>(document: &Document) -> Result<T> {
    if document.format > FORMAT {
        return Err(Error::DataTooNew { found: document.format, supported: FORMAT });
    }
    T::deserialize(&document.json).map_err(|error| Error::DataDamaged { detail: error.to_string() })
}

pub(crate) fn write(value: &impl Serialize) -> Result<Document> {
    let json = serde_json::to_value(value).map_err(|error| Error::Internal { detail: error.to_string() })?;
    Ok(Document { format: FORMAT, json })
}
