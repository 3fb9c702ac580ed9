//! Homebrew can hold anything that someone typed, so a pack with randomly changed values must either be refused or play
//! without a panic.

use proptest::{
    prelude::*,
    sample::{Index, select},
};
use serde_json::{Value, json};
use taverna_api::{
    action::{Action, UsageOptions},
    ids::ItemId,
};
use taverna_content::stats::{Place, Scores};
use taverna_rules::{
    Hero, Pack, choices, derive,
    hero::{Item, Level},
    preview,
};

use crate::test_hero::{damage_action, entry, seeded_config};

/// Returns a pack file that refers to no other, and that has a number in every field that accepts one.
fn sample_pack() -> Value {
    let text = json!({"pt": "a", "en": "a"});
    let with_common_fields = |mut facts: Value| {
        facts.as_object_mut().unwrap().extend(["name", "text"].map(|key| (key.to_owned(), text.clone())));
        (facts["id"], facts["icon"]) = (json!("a"), json!("a"));
        facts
    };
    let amount =
        json!([2, {"scaled": {"of": "level", "times": 3, "over": 2, "round_up": true, "at_least": 1}}, {"mod": "con"}]);
    let dice =
        json!(["2d6", 1, {"upcast": {"each": "1d6", "every": 1}}, {"scaled": {"of": "proficiency", "times": "1d4"}}]);
    let mut effects = vec![
        json!({"effect": "casting", "ability": "int", "slots": "half", "prepares": amount}),
        json!({"effect": "add", "target": {"score": "con"}, "amount": [2], "up_to": 20}),
        json!({"effect": "add", "target": {"score": "str"}, "amount": [2]}),
        json!({"effect": "add", "target": "proficiency", "amount": [1]}),
        json!({"effect": "choose", "id": "c", "name": text, "count": 2, "from": "skills"}),
        json!({"effect": "resource", "id": "r", "max": amount, "recovery": "long-rest", "regains": dice}),
        json!({"effect": "action", "id": "p", "cost": "free", "spends": "r", "uses": 1, "does": {
            "attack": true, "beams": [2], "damage": [{"amount": dice}], "heals": dice, "temporary": dice,
            "backlash": {"amount": dice}, "restores": {"resource": "r", "amount": [1]}, "creates_slot": 1,
        }}),
    ];
    for target in
        [json!("hit-points"), json!("speed"), json!("damage"), json!("capacity"), json!("uses"), json!({"slots": 1})]
    {
        effects.push(json!({"effect": "add", "target": target, "amount": amount}));
        effects.push(json!({"effect": "multiply", "target": target, "by": [3, 2]}));
    }
    let class = json!({"kind": "class", "hit_die": 8, "tone": "gold", "motto": text, "gear": [], "effects": effects,
        "priorities": ["str", "dex", "con", "int", "wis", "cha"]});
    let item = json!({"kind": "item", "category": "weapon", "weight": 1000, "bundle": 1, "holds": 1000,
        "armor": {"category": "medium", "ac": 12, "strength": 13},
        "weapon": {"category": "simple", "kind": "melee", "damage": [["1d6", 1], "fire"]}});
    json!({"format": 1, "entries": [with_common_fields(class), with_common_fields(item)]})
}

fn leaves(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(children) => children.iter_mut().flat_map(leaves).collect(),
        Value::Object(children) => children.values_mut().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

/// Returns whether the pack loaded.
fn load_and_play(file: &Value) -> bool {
    let Ok(pack) = Pack::load([("mutant.json", file.to_string().as_str())]) else { return false };
    let mut hero = Hero { levels: vec![Level::new(entry("class:a")); 5], scores: Scores([12; 6]), ..Hero::default() };
    hero.items.insert(ItemId(uuid::Uuid::nil()), Item::new(entry("item:a"), 3, Place::Equipped, 0));
    hero.spent.insert("r".into(), 1);
    choices(&pack, &hero);
    let powers = derive(&pack, &hero)
        .powers
        .into_iter()
        .map(|it| Action::UsePower { power: it.id, with: UsageOptions::default() });
    for action in powers.chain([damage_action(9, None), Action::LongRest, Action::SpendHitDie { sides: 8 }]) {
        // An error is acceptable here, since only a panic fails the test.
        let _ = preview(&pack, &hero, &action);
    }
    true
}

#[test]
fn the_unchanged_sample_pack_loads_and_plays() {
    assert!(load_and_play(&sample_pack()));
}

proptest! {
    #![proptest_config(seeded_config(600))]

    #[test]
    fn no_number_panics_the_engine(
        changes in prop::collection::vec((any::<Index>(), select(&[0, -1, 255, 65_535, i32::MAX, i32::MIN][..])), 1..4),
    ) {
        let mut file = sample_pack();
        for (at, number) in changes {
            let mut numbers: Vec<_> = leaves(&mut file).into_iter().filter(|leaf| leaf.is_number()).collect();
            **at.get_mut(&mut numbers) = json!(number);
        }
        load_and_play(&file);
    }

    #[test]
    fn no_text_panics_the_loader(at in any::<Index>(), text in "\\PC{0,8}|-?[0-9]{0,6}d[0-9]{0,6}|[a-z]{0,5}:a") {
        let mut file = sample_pack();
        **at.get_mut(&mut leaves(&mut file)) = json!(text);
        load_and_play(&file);
    }
}
