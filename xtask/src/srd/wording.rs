//! No text of the pack shares a long run of words with the SRD.

use std::{collections::HashSet, fs};

use anyhow::Result;
use serde_json::Value;
use taverna_bundle::files_under;

use super::Audit;

const RUN: usize = 12;

pub(super) fn compare(audit: &mut Audit) -> Result<()> {
    let mut passages = Vec::new();
    for path in files_under(audit.folder, "json")? {
        collect(&serde_json::from_slice(&fs::read(path)?)?, &mut passages);
    }
    let theirs: HashSet<_> = passages.iter().flat_map(|words| words.windows(RUN)).collect();
    for entry in audit.pack.entries() {
        let mut ours = Vec::new();
        collect(&serde_json::to_value(entry)?, &mut ours);
        if let Some(run) = ours.iter().flat_map(|words| words.windows(RUN)).find(|run| theirs.contains(run)) {
            audit.differences.push(format!("{} copies \"{}\"", entry.reference(), run.join(" ")));
        }
    }
    Ok(())
}

/// The words of each text in a value. A list of paragraphs is one text.
fn collect(value: &Value, passages: &mut Vec<Vec<String>>) {
    let words = |text: &str| -> Vec<String> {
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
    };
    match value {
        Value::String(text) if text.contains(' ') => passages.push(words(text)),
        Value::Array(all) if all.iter().all(|it| it.as_str().is_some_and(|text| text.contains(' '))) => {
            passages.push(all.iter().flat_map(|paragraph| words(super::text(paragraph))).collect());
        }
        Value::Array(all) => all.iter().for_each(|each| collect(each, passages)),
        Value::Object(all) => all.values().for_each(|each| collect(each, passages)),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn case_punctuation_and_paragraphs_hide_no_run() {
        let (mut a, mut b) = (Vec::new(), Vec::new());
        super::collect(&json!({"desc": ["One, two.", "THREE four"]}), &mut a);
        super::collect(&json!({"text": {"en": "one two three; four"}}), &mut b);
        assert_eq!(a, [["one", "two", "three", "four"]]);
        assert_eq!(a, b);
    }
}
