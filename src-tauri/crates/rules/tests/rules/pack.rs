//! Tests how content is loaded, and what the validator refuses.

use serde_json::{Value, json};
use taverna_content::{EntryKind, PackFile};
use taverna_rules::{
    Pack,
    pack::{BUILT_IN, EntryError, PackError},
};

fn feature(id: &str, effects: Value) -> Value {
    let text = json!({"pt": "a", "en": "a"});
    json!({"kind": "feature", "id": id, "name": text, "text": text, "icon": "star", "effects": effects})
}

fn load(entries: &[Value]) -> Result<Pack, PackError> {
    let file = json!({"format": 1, "entries": entries}).to_string();
    Pack::load(BUILT_IN.iter().copied().chain([("mine.json", file.as_str())]))
}

#[track_caller]
fn entry_error(entries: &[Value]) -> EntryError {
    match load(entries) {
        Err(PackError::Invalid { fault: error, .. }) => error,
        other => panic!("expected a fault, got {:?}", other.map(drop)),
    }
}

#[test]
fn every_file_in_the_folder_is_built_in_and_survives_a_round_trip() {
    fn count_files(folder: &std::path::Path) -> usize {
        let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| if path.is_dir() { count_files(&path) } else { 1 }).sum()
    }
    assert_eq!(count_files("content".as_ref()), BUILT_IN.len());
    for (name, json) in BUILT_IN {
        let file: PackFile = serde_json::from_str(json).unwrap();
        assert_eq!(serde_json::from_str::<PackFile>(&serde_json::to_string(&file).unwrap()).unwrap(), file, "{name}");
    }
}

#[test]
fn ids_are_unique_within_a_kind() {
    assert_eq!(entry_error(&[feature("rage", json!([]))]), EntryError::TakenId);
    assert!(load(&[feature("shield", json!([]))]).is_ok());
    assert_eq!(entry_error(&[feature("My Rage", json!([]))]), EntryError::BadId("My Rage".into()));
}

#[test]
fn a_cycle_of_grants_is_rejected() {
    let feature_granting = |id, other| feature(id, json!([{"effect": "grant", "entries": [other]}]));
    assert_eq!(
        entry_error(&[feature_granting("a", "feature:b"), feature_granting("b", "feature:a")]),
        EntryError::Cycle
    );
}

#[test]
fn invalid_effects_are_refused_with_their_reason() {
    let name = json!({"pt": "a", "en": "a"});
    let cases = [
        (json!({"effect": "grant", "entries": ["item:sheild"]}), EntryError::Unknown("item:sheild".parse().unwrap())),
        (json!({"effect": "add", "target": {"score": "str"}, "amount": [{"mod": "con"}]}), EntryError::LaterTier),
        (json!({"effect": "add", "target": "proficiency", "amount": ["proficiency"]}), EntryError::LaterTier),
        (json!({"effect": "add", "target": "ac", "amount": ["1d4"]}), EntryError::DiceNotRolled),
        (
            json!({"effect": "add", "target": "ac", "amount": [{"table": {"from": [[5, 1], [1, 2]]}}]}),
            EntryError::BadTable,
        ),
        (json!({"effect": "note", "target": "ac", "text": {"pt": "a", "en": " "}}), EntryError::Untranslated),
        (
            json!({"effect": "action", "id": "a", "cost": "free", "spends": "x"}),
            EntryError::UnknownResource("x".into()),
        ),
        (
            json!({"effect": "action", "id": "a", "cost": "free", "does": {"switches_on": "feature:rage"}}),
            EntryError::NotSwitchable("feature:rage".parse().unwrap()),
        ),
        (
            json!({"effect": "spells", "spells": ["item:shield"], "as": ["known"]}),
            EntryError::WrongKind("item:shield".parse().unwrap(), EntryKind::Spell),
        ),
        (
            json!({"effect": "grant", "entries": ["feature:rage"], "when": [{"score": ["str", 13]}]}),
            EntryError::LaterTier,
        ),
        (json!({"effect": "add", "target": "speed", "amount": ["speed"]}), EntryError::LaterTier),
        (
            json!({"effect": "choose", "id": "c", "name": name, "count": 2, "from": {"entries": ["feature:rage"]}}),
            EntryError::BadChoice("c".into()),
        ),
    ];
    for (effect, expected) in cases {
        assert_eq!(entry_error(&[feature("mine", json!([effect]))]), expected);
    }
}

#[test]
fn a_typo_is_a_load_error_that_names_it() {
    let mut stray_key = feature("mine", json!([]));
    stray_key["efects"] = json!([]);
    let feature_with = |effect: Value| feature("mine", json!([effect]));
    let typos = [
        (stray_key, "efects"),
        (feature_with(json!({"effect": "add", "target": "ac", "amount": [{"mod": "luck"}]})), "luck"),
        (feature_with(json!({"effect": "add", "target": "damage", "amount": ["1x6"]})), "1x6"),
        (feature_with(json!({"effect": "add", "target": "armour", "amount": [1]})), "armour"),
        (feature_with(json!({"effect": "add", "target": "ac", "amount": [1], "wen": []})), "wen"),
        (feature_with(json!({"effect": "add", "target": "ac", "amount": [1], "when": ["naked"]})), "naked"),
    ];
    for (entry, typo) in typos {
        let message = load(&[entry]).unwrap_err().to_string();
        assert!(message.starts_with("mine.json: ") && message.contains(typo), "{message}");
    }
}

#[test]
fn the_examples_in_the_rules_documentation_load() {
    let manual = include_str!("../../../../../docs/rules.md");
    let examples =
        manual.split("```json").skip(1).map(|rest| serde_json::from_str(rest.split("```").next().unwrap()).unwrap());
    let examples: Vec<Value> = examples.collect();
    assert_eq!(examples.len(), 5);
    load(&examples).unwrap();
}

#[test]
fn a_newer_format_is_refused() {
    let refusal = Pack::load([("new.json", r#"{"format": 2, "entries": []}"#)]).unwrap_err();
    assert!(matches!(refusal, PackError::Format { found: 2, .. }));
}
