//! `cargo xtask ask`: prints the suggested rolls for each phrase in a file.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use serde_json::json;
use taverna_suggest::Suggester;

/// Prints a line for each phrase. Anything after a tab is ignored, so a file of labelled phrases can be used.
pub fn run(file: &Path) -> Result<()> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!has_bad_bytes, "{} is not UTF-8: save it as UTF-8", file.display());
    let suggester = Suggester::built_in()?;
    for line in text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()) {
        let phrase = line.split_once('\t').map_or(line, |(phrase, _)| phrase);
        println!("{}", json!({ "phrase": phrase, "suggestions": suggester.suggest(phrase) }));
    }
    Ok(())
}
