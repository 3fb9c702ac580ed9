//! Corrects the values in which Open5e's records differ from the text of SRD 5.2.1.

use serde_json::{Value, json};

/// The records cut these casting times to one minute.
const TEN_MINUTES: [&str; 12] = [
    "clairvoyance",
    "contingency",
    "control-weather",
    "fabricate",
    "hallucinatory-terrain",
    "heroes-feast",
    "legend-lore",
    "mirage-arcane",
    "planar-ally",
    "prayer-of-healing",
    "private-sanctum",
    "scrying",
];

pub(super) fn corrected_value(id: &str, field: &str) -> Option<Value> {
    Some(match (id, field) {
        ("fighter", "saves") => json!(["con", "str"]),
        ("monk", "saves") => json!(["dex", "str"]),
        (_, "time") if TEN_MINUTES.contains(&id) => json!({ "minutes": 10 }),
        ("awaken", "time") => json!({ "hours": 8 }),
        ("simulacrum", "time") => json!({ "hours": 12 }),
        ("hallow", "time") => json!({ "hours": 24 }),
        ("plant-growth", "time") => json!("action"),
        ("dart", "weight") => json!(250),
        ("axe-beak", "Beak: dice") => json!("1d8"),
        ("awakened-tree", "Slam: dice") => json!("3d6"),
        // The record gives this name to the reaction Split.
        ("black-pudding", "Parry: present") => json!(false),
        ("mastiff", "wisdom save") => json!(3),
        ("swarm-of-insects", "climb") => json!(20),
        ("swarm-of-rats", "dexterity save") => json!(2),
        ("octopus", "constitution") => json!(11),
        ("octopus", "constitution save") => json!(0),
        ("octopus", "charisma") => json!(4),
        ("octopus", "Tentacles: dice") => json!(null),
        _ => return None,
    })
}
