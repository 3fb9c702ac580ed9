use serde_json::json;
use taverna_api::{action::MOST_STACKS, journal::Section, persona::Facet, report::Remark};

use crate::table::{actor, import, item, system};

#[test]
fn a_long_text_goes_to_the_journal_whole() {
    let mut file = system();
    file["system"]["details"]["flaw"] = json!("é".repeat(1001));
    file["system"]["details"]["biography"]["value"] = json!("ã".repeat(50_001));
    let it = import(&file).it;
    assert_eq!(it.hero.persona.personality[&Facet::Flaws].chars().count(), 1000);
    let pages: Vec<_> =
        it.journal.iter().map(|it| (&it.title[..], it.section(Section::Notes).chars().count())).collect();
    assert_eq!([pages[0], pages[1], pages[3]], [("Biography", 50_000), ("Biography (2)", 1), ("Flaws", 1001)]);
    assert_eq!(it.report.remarks, [Remark::Moved { name: "Flaws".to_owned() }]);
}

#[test]
fn a_number_out_of_range_is_reported() {
    let it = import(&actor("Fighter", 25, json!([item("loot", "Torch", json!({"quantity": 1e30}))]))).it;
    let adjusted = |name: &str, to| it.report.remarks.contains(&Remark::Adjusted { name: name.to_owned(), to });
    assert!(adjusted("Level", 20) && adjusted("Torch", 9999));
    assert_eq!(it.hero.level(), 20);
}

#[test]
fn items_past_the_limit_are_counted() {
    let it = import(&actor("Fighter", 1, json!(vec![item("loot", "Torch", json!({})); MOST_STACKS + 250]))).it;
    assert_eq!((it.hero.items.len(), it.report.left_out.len()), (MOST_STACKS, 200));
    assert!(it.report.remarks.contains(&Remark::MoreLeftOut { count: 50 }));
}

#[test]
fn bags_inside_each_other_are_taken_out() {
    let bag = |id, inside| json!({"_id": id, "name": "Sack", "type": "container", "system": {"container": inside}});
    let hero = import(&actor("Fighter", 1, json!([bag("a", "b"), bag("b", "a"), bag("c", "c")]))).it.hero;
    assert_eq!(hero.items.values().map(|it| it.inside).collect::<Vec<_>>(), [None; 3]);
}
