//! `cargo xtask ask`.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use serde_json::json;
use taverna_sage::Sage;

/// A line for each phrase. Whatever follows a tab is left out, so a file of labelled phrases will do.
pub fn run(file: &Path) -> Result<()> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    // By its byte order mark, or else UTF-8, or else as Windows saves Portuguese.
    let unmarked = if str::from_utf8(&bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    let (text, ..) = unmarked.decode(&bytes);
    let sage = Sage::built_in()?;
    for line in text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()) {
        let phrase = line.split_once('\t').map_or(line, |(phrase, _)| phrase);
        println!("{}", json!({ "phrase": phrase, "suggestions": sage.suggest(phrase) }));
    }
    Ok(())
}
