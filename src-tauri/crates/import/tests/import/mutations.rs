//! A file that is written differently but means the same imports identically. A file that is changed at random is
//! either refused or gives a valid hero.

use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{Config, RngSeed},
};
use serde_json::{Value, json};
use taverna_content::language::Language;
use taverna_i18n::Words;

use crate::fixture::{
    ImportFixture, PACK, beyond_file, companion_file, english, foundry_data_file, foundry_system_file, pack_file, read,
};

fn fixture_files() -> [Value; 4] {
    [foundry_system_file(), foundry_data_file(), companion_file(), beyond_file()]
}

/// Rewrites a file with every number and boolean in quotes, the keys in reverse order, and an unknown key in each
/// record.
fn rewritten(value: &Value) -> Value {
    match value {
        Value::Number(_) | Value::Bool(_) => json!(value.to_string()),
        Value::Array(children) => children.iter().map(rewritten).collect(),
        Value::Object(children) => {
            let is_a_record = ["name", "nome", "value", "pname"].iter().any(|key| children.contains_key(*key));
            let unknown = is_a_record.then(|| ("unheard-of".to_owned(), json!({"value": [1]})));
            children.iter().rev().map(|(key, it)| (key.clone(), rewritten(it))).chain(unknown).collect()
        }
        _ => value.clone(),
    }
}

#[test]
fn quotes_order_and_unknown_keys_change_nothing() {
    for file in fixture_files() {
        assert_eq!(read(&rewritten(&file)).unwrap(), read(&file).unwrap());
    }
}

/// Collects the JSON pointer of every value in a file, including arrays and objects.
fn collect_pointers(value: &Value, pointer: &str, pointers: &mut Vec<String>) {
    let children: Vec<_> = match value {
        Value::Array(members) => members.iter().enumerate().map(|(index, it)| (index.to_string(), it)).collect(),
        Value::Object(members) => members.iter().map(|(key, it)| (key.clone(), it)).collect(),
        _ => Vec::new(),
    };
    for (key, child) in children {
        pointers.push(format!("{pointer}/{key}"));
        collect_pointers(child, &format!("{pointer}/{key}"), pointers);
    }
}

fn odd_values() -> impl Strategy<Value = Value> {
    let fixed = json!([null, true, 0, -1, 21, 255, 65_536, i64::MAX, i64::MIN, 1e308, 0.5, "", "NaN", [], {}, [[]]]);
    let text = "\\PC{0,8}|-?[0-9]{0,6}d[0-9]{0,6}([+-][0-9]{1,11})?|[@&<\\[\\]{}(:+a-z ]{0,12}";
    prop_oneof![select(fixed.as_array().unwrap().clone()), text.prop_map(Value::from)]
}

proptest! {
    #![proptest_config(Config {
        cases: 120, rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn any_accepted_file_gives_valid_homebrew_and_a_sheet(
        mut file in select(fixture_files().to_vec()),
        changes in prop::collection::vec((any::<Index>(), odd_values()), 1..25),
    ) {
        for (index, odd_value) in changes {
            let mut pointers = Vec::new();
            collect_pointers(&file, "", &mut pointers);
            *file.pointer_mut(index.get::<String>(&pointers)).unwrap() = odd_value;
        }
        if let Ok(result) = read(&file) {
            let fixture = ImportFixture::new(result);
            prop_assert!(fixture.result.hero.level() <= 20 && !fixture.result.hero.name.is_empty());
            prop_assert!(!Words::new(Language::Portuguese).report(&fixture.result.report).is_empty());
            let everything = format!("{:?}", fixture.result);
            prop_assert!(!everything.contains("segredo"));
        }
    }

    #[test]
    fn any_accepted_pack_has_only_valid_entries(changes in prop::collection::vec((any::<Index>(), odd_values()), 1..25)) {
        let mut file = pack_file();
        for (index, odd_value) in changes {
            let mut pointers = Vec::new();
            collect_pointers(&file, "", &mut pointers);
            *file.pointer_mut(index.get::<String>(&pointers)).unwrap() = odd_value;
        }
        if let Ok(pack) = taverna_import::read_pack(&PACK, &file.to_string(), &english()) {
            let (_, errors) = PACK.with_homebrew(pack.homebrew.into_iter().flatten().map(|it| (it, false)).collect());
            prop_assert_eq!(errors, []);
        }
    }
}
