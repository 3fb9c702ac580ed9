//! A file that says the same in another way imports alike, and one changed at random is refused or derives.

use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};
use serde_json::{Value, json};
use taverna_api::text::Language;
use taverna_locales::Words;

use crate::table::{Table, companion, data, read, system};

fn files() -> [Value; 3] {
    [system(), data(), companion()]
}

/// With every number and boolean in quotes, the keys backwards, and an unknown key in each record.
fn respelt(value: &Value) -> Value {
    match value {
        Value::Number(_) | Value::Bool(_) => json!(value.to_string()),
        Value::Array(all) => all.iter().map(respelt).collect(),
        Value::Object(all) => {
            let is_a_record = ["name", "nome", "value", "pname"].iter().any(|key| all.contains_key(*key));
            let unknown = is_a_record.then(|| ("unheard-of".to_owned(), json!({"value": [1]})));
            all.iter().rev().map(|(key, it)| (key.clone(), respelt(it))).chain(unknown).collect()
        }
        _ => value.clone(),
    }
}

#[test]
fn quotes_order_and_unknown_keys_change_nothing() {
    for file in files() {
        assert_eq!(read(&respelt(&file)).unwrap(), read(&file).unwrap());
    }
}

/// The pointer to everything in a file, branches included.
fn places(value: &Value, here: &str, into: &mut Vec<String>) {
    let children: Vec<_> = match value {
        Value::Array(all) => all.iter().enumerate().map(|(at, it)| (at.to_string(), it)).collect(),
        Value::Object(all) => all.iter().map(|(key, it)| (key.clone(), it)).collect(),
        _ => Vec::new(),
    };
    for (key, child) in children {
        into.push(format!("{here}/{key}"));
        places(child, &format!("{here}/{key}"), into);
    }
}

fn oddities() -> impl Strategy<Value = Value> {
    let fixed = json!([null, true, 0, -1, 21, 255, 65_536, i64::MAX, i64::MIN, 1e308, 0.5, "", "NaN", [], {}, [[]]]);
    let text = "\\PC{0,8}|-?[0-9]{0,6}d[0-9]{0,6}([+-][0-9]{1,11})?|[@&<\\[\\]{}(:+a-z ]{0,12}";
    prop_oneof![select(fixed.as_array().unwrap().clone()), text.prop_map(Value::from)]
}

proptest! {
    #![proptest_config(Config {
        cases: 120, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn whatever_is_accepted_has_valid_homebrew_and_derives(
        mut file in select(files().to_vec()),
        changes in prop::collection::vec((any::<Index>(), oddities()), 1..25),
    ) {
        for (at, oddity) in changes {
            let mut all = Vec::new();
            places(&file, "", &mut all);
            *file.pointer_mut(at.get::<String>(&all)).unwrap() = oddity;
        }
        if let Ok(it) = read(&file) {
            let table = Table::of(it);
            prop_assert!((1..=20).contains(&table.it.hero.level()) && !table.it.hero.name.is_empty());
            prop_assert!(!Words::new(Language::Portuguese).report(&table.it.report).is_empty());
            let everything = format!("{:?}", table.it);
            prop_assert!(!everything.contains("segredo"));
        }
    }
}
