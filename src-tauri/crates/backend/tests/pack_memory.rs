//! Measures the backend's peak memory on a large pack.
#![cfg(test)]
#![cfg(target_os = "linux")]

mod peak;

use serde_json::json;

#[test]
fn a_pack_of_5000_long_spells_takes_less_than_250_megabytes() {
    let folder = tempfile::tempdir().unwrap();
    let spell = json!({"name": "Magia NUMBER", "level": 1, "entries": ["Era uma vez. ".repeat(300)]}).to_string();
    let spells = (0..5000).map(|index| spell.replace("NUMBER", &index.to_string())).collect::<Vec<_>>().join(",");
    let file = (r#"{"spell": ["#.to_owned() + &spells + "]}").into_bytes();
    drop(spells);
    let pack = peak::review(&peak::guest_backend(folder.path()), "a pack of 5,000 spells in 20 MB", file);
    assert_eq!(pack.unwrap()["packs"][0]["counts"], json!([["spell", 5000]]));
}
