//! Replaces `@scale.monk.die` and `@classes.monk.levels` in an actor's formulas with their values at its level.

use std::collections::HashMap;

use lazy_regex::{Captures, regex};
use serde_json::Value;

use super::FoundryDocument;
use crate::{json::JsonNode, names::lookup_key};

/// A longer string is a description, and not a formula.
const MAX_FORMULA_LEN: usize = 200;

pub fn resolve_class_tables(file: &mut Value) {
    let values = table_values(JsonNode::new(file).first_of(&["items", "actor.items"]));
    let mut pending = Vec::from_iter((!values.is_empty()).then_some(file));
    while let Some(value) = pending.pop() {
        match value {
            Value::Array(elements) => pending.extend(elements),
            Value::Object(fields) => pending.extend(fields.values_mut()),
            Value::String(text) if text.len() <= MAX_FORMULA_LEN && text.contains('@') => {
                let resolved = |it: &Captures| {
                    values.get(&lookup_key(it[0].trim_end_matches(".value"))).cloned().unwrap_or(it[0].to_owned())
                };
                *text =
                    regex!(r"@(?:scale|classes)(?:\.[a-z]\w*(?:-[a-z]\w*)*)+").replace_all(text, resolved).into_owned();
            }
            _ => {}
        }
    }
}

/// Returns each value under the lookup key of its path.
fn table_values(items: JsonNode) -> HashMap<String, String> {
    let identifier = |it: &FoundryDocument| {
        Some(it.system.at("identifier").one_line()).filter(|it| !it.is_empty()).unwrap_or(it.name())
    };
    let items = items.list().into_iter().map(FoundryDocument::new);
    let owners: Vec<_> = items.filter(|it| matches!(it.kind(), "class" | "subclass" | "race")).take(50).collect();
    let levels_of = |it: &FoundryDocument| it.system.at("levels").clamped_int(0, 20);
    let mut values = HashMap::new();
    for owner in &owners {
        let class = owners.iter().find(|it| {
            it.kind() == "class" && lookup_key(&identifier(it)) == lookup_key(owner.system.at("classIdentifier").text())
        });
        let level =
            if owner.kind() == "race" { owners.iter().map(levels_of).sum() } else { levels_of(class.unwrap_or(owner)) };
        values.insert(lookup_key(&format!("classes {} levels", identifier(owner))), level.to_string());
        for table in owner.advancements("ScaleValue") {
            let row =
                (1..=level).rev().map(|it| table.at(&format!("configuration.scale.{it}"))).find(|it| it.is_object());
            let value = row.map_or("0".to_owned(), |row| match row.first_of(&["faces", "die"]).int() {
                Some(sides) => format!("{}d{sides}", row.first_of(&["number", "n"]).int().unwrap_or(1)),
                None => row.at("value").one_line(),
            });
            let name = table.first_of(&["configuration.identifier", "title"]).one_line();
            values.insert(lookup_key(&format!("scale {} {name}", identifier(owner))), value);
        }
    }
    values
}
