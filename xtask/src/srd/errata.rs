//! Corrects the values in which the 5e-bits database differs from the SRD itself.

use serde_json::{Value, json};

pub(super) fn corrected_value(id: &str, field: &str, database_value: Value) -> Value {
    let classes = |add: &[&str], remove: &str| {
        let listed = super::list(&database_value).iter().map(super::text).filter(|class| *class != remove);
        json!(super::sorted(listed.chain(add.iter().copied())))
    };
    match (id, field) {
        ("faerie-fire", "classes") => classes(&["bard"], ""),
        ("divination", "classes") => classes(&["cleric"], "druid"),
        ("arcane-eye", "classes") => classes(&[], "cleric"),
        ("meld-into-stone", "classes") => classes(&["druid"], ""),
        ("create-food-and-water", "classes") => classes(&[], "druid"),
        ("mass-cure-wounds" | "mass-heal", "school") => json!("evocation"),
        ("revivify", "school") => json!("necromancy"),
        ("warlock-4", "invocations") => json!(2),
        ("warlock-6", "invocations") => json!(3),
        ("sorcerer-16", "metamagic") => json!(3),
        ("rogue-11", "increases") => json!(3),
        ("rogue-12" | "rogue-13" | "rogue-14" | "rogue-15", "increases") => json!(4),
        ("rogue-16" | "rogue-17" | "rogue-18", "increases") => json!(5),
        ("rogue-19" | "rogue-20", "increases") => json!(6),
        ("barding-ring-mail", "price") => json!(12_000),
        ("kraken", "Bite: to hit" | "Tentacle: to hit") => json!(17),
        ("cult-fanatic", "hit points") => json!(33),
        ("caltrops", "price") => json!(100),
        ("saddle-exotic", "weight") => json!(40_000),
        ("spike-iron", "weight") => json!(500),
        ("staff-of-the-python", "rarity") => json!("uncommon"),
        ("staff-of-swarming-insects", "rarity") => json!("rare"),
        _ => database_value,
    }
}
