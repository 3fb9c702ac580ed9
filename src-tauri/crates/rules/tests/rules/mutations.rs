//! Homebrew is whatever someone typed: a pack with values changed at random is refused, or plays without a panic.

use proptest::{
    prelude::*,
    sample::{Index, select},
};
use serde_json::{Value, json};
use taverna_api::{
    action::{Action, Usage},
    ids::ItemId,
    stats::{Place, Scores},
};
use taverna_rules::{
    Hero, Pack, choices, derive,
    hero::{Item, Level},
    preview,
};

use crate::table::{blow, entry, seeded};

/// Complete in itself, and with a number in every place that takes one.
fn sample() -> Value {
    let words = json!({"pt": "a", "en": "a"});
    let make = |mut facts: Value| {
        facts.as_object_mut().unwrap().extend(["name", "text"].map(|key| (key.to_owned(), words.clone())));
        (facts["id"], facts["icon"]) = (json!("a"), json!("a"));
        facts
    };
    let amount =
        json!([2, {"scaled": {"of": "level", "times": 3, "over": 2, "round_up": true, "at_least": 1}}, {"mod": "con"}]);
    let rolled =
        json!(["2d6", 1, {"upcast": {"each": "1d6", "every": 1}}, {"scaled": {"of": "proficiency", "times": "1d4"}}]);
    let mut effects = vec![
        json!({"effect": "casting", "ability": "int", "slots": "half", "prepares": amount}),
        json!({"effect": "add", "target": {"score": "con"}, "amount": [2], "up_to": 20}),
        json!({"effect": "add", "target": {"score": "str"}, "amount": [2]}),
        json!({"effect": "add", "target": "proficiency", "amount": [1]}),
        json!({"effect": "choose", "id": "c", "name": words, "count": 2, "from": "skills"}),
        json!({"effect": "resource", "id": "r", "max": amount, "recovery": "long-rest", "regains": rolled}),
        json!({"effect": "action", "id": "p", "cost": "free", "spends": "r", "uses": 1, "does": {
            "attack": true, "beams": [2], "damage": [{"amount": rolled}], "heals": rolled, "temporary": rolled,
            "backlash": {"amount": rolled}, "restores": {"resource": "r", "amount": [1]}, "creates_slot": 1,
        }}),
    ];
    for target in
        [json!("hit-points"), json!("speed"), json!("damage"), json!("capacity"), json!("uses"), json!({"slots": 1})]
    {
        effects.push(json!({"effect": "add", "target": target, "amount": amount}));
        effects.push(json!({"effect": "multiply", "target": target, "by": [3, 2]}));
    }
    let class = json!({"kind": "class", "hit_die": 8, "tone": "gold", "motto": words, "gear": [], "effects": effects,
        "priorities": ["str", "dex", "con", "int", "wis", "cha"]});
    let item = json!({"kind": "item", "category": "weapon", "weight": 1000, "bundle": 1, "holds": 1000,
        "armor": {"category": "medium", "ac": 12, "strength": 13},
        "weapon": {"category": "simple", "kind": "melee", "damage": [["1d6", 1], "fire"]}});
    json!({"format": 1, "entries": [make(class), make(item)]})
}

fn leaves(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(all) => all.iter_mut().flat_map(leaves).collect(),
        Value::Object(all) => all.values_mut().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

/// Returns whether the pack loaded.
fn play(file: &Value) -> bool {
    let Ok(pack) = Pack::load([("mutant.json", file.to_string().as_str())]) else { return false };
    let mut hero = Hero { levels: vec![Level::new(entry("class:a")); 5], scores: Scores([12; 6]), ..Hero::default() };
    hero.items.insert(ItemId(uuid::Uuid::nil()), Item::new(entry("item:a"), 3, Place::Equipped, 0));
    hero.spent.insert("r".into(), 1);
    choices(&pack, &hero);
    let powers =
        derive(&pack, &hero).powers.into_iter().map(|it| Action::UsePower { power: it.id, with: Usage::default() });
    for action in powers.chain([blow(9, None), Action::LongRest, Action::SpendHitDie { sides: 8 }]) {
        // A refusal is as good as a preview.
        let _ = preview(&pack, &hero, &action);
    }
    true
}

#[test]
fn the_sample_is_sound_until_it_is_changed() {
    assert!(play(&sample()));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn no_number_panics_the_engine(
        changes in prop::collection::vec((any::<Index>(), select(&[0, -1, 255, 65_535, i32::MAX, i32::MIN][..])), 1..4),
    ) {
        let mut file = sample();
        for (at, number) in changes {
            let mut numbers: Vec<_> = leaves(&mut file).into_iter().filter(|leaf| leaf.is_number()).collect();
            **at.get_mut(&mut numbers) = json!(number);
        }
        play(&file);
    }

    #[test]
    fn no_text_panics_the_loader(at in any::<Index>(), text in "\\PC{0,8}|-?[0-9]{0,6}d[0-9]{0,6}|[a-z]{0,5}:a") {
        let mut file = sample();
        **at.get_mut(&mut leaves(&mut file)) = json!(text);
        play(&file);
    }
}
