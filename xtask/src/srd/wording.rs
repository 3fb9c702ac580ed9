//! Checks that no text of the pack shares a long run of words with the SRD.

use std::{collections::HashSet, fs};

use anyhow::Result;
use serde_json::Value;
use taverna_bundle::files_under;

use super::Audit;

const RUN_WORDS: usize = 12;

pub(super) fn compare(audit: &mut Audit) -> Result<()> {
    let mut passages = Vec::new();
    for path in files_under(audit.folder, "json")? {
        collect_passages(&serde_json::from_slice(&fs::read(path)?)?, &mut passages);
    }
    for path in files_under(audit.folder, "md")?.into_iter().filter(|it| it.parent() != Some(audit.folder)) {
        let without_tags: String = fs::read_to_string(path)?
            .split('<')
            .map(|it| it.split_once('>').map_or(it, |(_, rest)| rest))
            .collect::<Vec<_>>()
            .join(" ");
        collect_passages(&without_tags.into(), &mut passages);
    }
    let srd_runs: HashSet<_> = passages.iter().flat_map(|words| words.windows(RUN_WORDS)).collect();
    for entry in audit.pack.entries().filter(|it| !it.reference().is_older()) {
        let mut entry_passages = Vec::new();
        collect_passages(&serde_json::to_value(entry)?, &mut entry_passages);
        if let Some(run) =
            entry_passages.iter().flat_map(|words| words.windows(RUN_WORDS)).find(|run| srd_runs.contains(run))
        {
            audit.differences.push(format!("{} copies \"{}\"", entry.reference(), run.join(" ")));
        }
    }
    Ok(())
}

/// Adds the words of each text in a value to `passages`. A list of paragraphs counts as one text.
fn collect_passages(value: &Value, passages: &mut Vec<Vec<String>>) {
    let words = |text: &str| -> Vec<String> {
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
    };
    match value {
        Value::String(text) if text.contains(' ') => passages.push(words(text)),
        Value::Array(children) if children.iter().all(|it| it.as_str().is_some_and(|text| text.contains(' '))) => {
            passages.push(children.iter().flat_map(|paragraph| words(super::text(paragraph))).collect());
        }
        Value::Array(children) => children.iter().for_each(|child| collect_passages(child, passages)),
        Value::Object(children) => children.values().for_each(|child| collect_passages(child, passages)),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn case_punctuation_and_paragraph_breaks_do_not_hide_copied_text() {
        let (mut a, mut b) = (Vec::new(), Vec::new());
        super::collect_passages(&json!({"desc": ["One, two.", "THREE four"]}), &mut a);
        super::collect_passages(&json!({"text": {"en": "one two three; four"}}), &mut b);
        assert_eq!(a, [["one", "two", "three", "four"]]);
        assert_eq!(a, b);
    }
}
