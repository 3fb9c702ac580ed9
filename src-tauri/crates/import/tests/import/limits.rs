use serde_json::json;
use taverna_api::{action::MAX_STACKS, journal::Section, report::ImportRemark};
use taverna_content::persona::PersonalityFacet;

use crate::fixture::{actor, foundry_system_file, import, item};

#[test]
fn a_long_text_goes_to_the_journal_whole() {
    let mut file = foundry_system_file();
    file["system"]["details"]["flaw"] = json!("é".repeat(1001));
    file["system"]["details"]["biography"]["value"] = json!("ã".repeat(50_001));
    let result = import(&file).result;
    assert_eq!(result.hero.persona.personality[&PersonalityFacet::Flaws].chars().count(), 1000);
    let pages: Vec<_> =
        result.journal.iter().map(|it| (&it.title[..], it.section(Section::Notes).chars().count())).collect();
    assert_eq!([pages[0], pages[1], pages[3]], [("Biography", 50_000), ("Biography (2)", 1), ("Flaws", 1001)]);
    assert_eq!(result.report.remarks, [ImportRemark::Moved { name: "Flaws".to_owned() }]);
}

#[test]
fn a_number_out_of_range_is_reported() {
    let result = import(&actor("Fighter", 25, json!([item("loot", "Torch", json!({"quantity": 1e30}))]))).result;
    let adjusted =
        |name: &str, to| result.report.remarks.contains(&ImportRemark::Adjusted { name: name.to_owned(), to });
    assert!(adjusted("Level", 20) && adjusted("Torch", 9999));
    assert_eq!(result.hero.level(), 20);
}

#[test]
fn items_past_the_limit_are_counted() {
    let result = import(&actor("Fighter", 1, json!(vec![item("loot", "Torch", json!({})); MAX_STACKS + 250]))).result;
    assert_eq!((result.hero.items.len(), result.report.left_out.len()), (MAX_STACKS, 200));
    assert!(result.report.remarks.contains(&ImportRemark::MoreLeftOut { count: 50 }));
}

#[test]
fn containers_in_a_cycle_are_taken_out_of_each_other() {
    let bag = |id, inside| json!({"_id": id, "name": "Sack", "type": "container", "system": {"container": inside}});
    let hero = import(&actor("Fighter", 1, json!([bag("a", "b"), bag("b", "a"), bag("c", "c")]))).result.hero;
    assert_eq!(hero.items.values().map(|it| it.inside).collect::<Vec<_>>(), [None; 3]);
}
