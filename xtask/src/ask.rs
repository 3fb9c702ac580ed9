//! `cargo xtask ask`: prints the suggested rolls for each phrase in a file.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use serde_json::json;
use taverna_suggest::Suggester;

/// Prints a line for each phrase. Anything after a tab is ignored, so a file of labelled phrases can be used.
pub fn run(file: &Path) -> Result<()> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    // A byte order mark decides the encoding. Without one the file is UTF-8 if it is valid as such, and otherwise
    // Windows-1252, in which Windows saves Portuguese.
    let fallback_encoding = if str::from_utf8(&bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    let (text, ..) = fallback_encoding.decode(&bytes);
    let suggester = Suggester::built_in()?;
    for line in text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()) {
        let phrase = line.split_once('\t').map_or(line, |(phrase, _)| phrase);
        println!("{}", json!({ "phrase": phrase, "suggestions": suggester.suggest(phrase) }));
    }
    Ok(())
}
