//! Exports the contract as JSON Schema. The export is checked in, so that a change to the contract shows in a diff.

use anyhow::Result;
use specta::Types;
use specta_jsonschema::{JsonSchema, SchemaVersion};
use taverna_api::command::Contract;

pub const PATH: &str = "src-tauri/crates/api/schema.json";

pub fn export() -> Result<String> {
    let types = Types::default().register::<Contract>();
    // Draft 7 is the newest version whose tuples are understood by json2ts, which generates the specs' types.
    let exporter = JsonSchema::default().schema_version(SchemaVersion::Draft7).title("Taverna");
    Ok(serde_json::to_string_pretty(&exporter.export_value(&types, specta_serde::Format)?)? + "\n")
}
