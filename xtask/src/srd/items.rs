use anyhow::Result;
use serde_json::{Value, json};
use taverna_content::{EntryKind, ItemFacts};

use super::{Audit, indexes, list, sorted, text};

pub(super) fn compare(audit: &mut Audit) -> Result<()> {
    for (record, entry) in audit.records_with_entries("equipment", EntryKind::Item)? {
        entry.item().iter().for_each(|item| compare_equipment(audit, &entry.id, item, &record));
    }
    for (record, entry) in audit.records_with_entries("magic-items", EntryKind::Item)? {
        let magic = entry.item().and_then(|item| item.magic.as_ref());
        let rarity = text(&record["rarity"]["name"]).to_lowercase().replace(' ', "-");
        audit.compare(&entry.id, "rarity", magic.map(|it| it.rarity), rarity);
        audit.compare(&entry.id, "variant", magic.map(|it| it.variant_of.is_some()), &record["variant"]);
        let attunement = text(&record["desc"][0]).to_lowercase().contains("attunement");
        audit.compare(&entry.id, "attunement", magic.map(|it| it.attunement), attunement);
    }
    audit.records_with_entries("conditions", EntryKind::Condition)?;
    audit.records_with_entries("languages", EntryKind::Language).map(drop)
}

fn compare_equipment(audit: &mut Audit, id: &str, item: &ItemFacts, record: &Value) {
    let scaled = |value: &Value, by: f64| (value.as_f64().unwrap_or(0.0) * by).round() as u32;
    let coin = [("sp", 10.0), ("gp", 100.0)].into_iter().find(|(unit, _)| record["cost"]["unit"] == *unit);
    audit.compare(id, "price", item.price, scaled(&record["cost"]["quantity"], coin.map_or(1.0, |(_, value)| value)));
    audit.compare(id, "weight", item.weight, scaled(&record["weight"], 1000.0));
    audit.compare(id, "bundle", item.bundle.map_or(1, u32::from), record["quantity"].as_u64().unwrap_or(1));
    let contents: Vec<_> =
        list(&record["contents"]).iter().map(|it| json!([it["item"]["index"], it["quantity"]])).collect();
    audit.compare(id, "contents", item.contents.iter().map(|it| (&it.0.id, it.1)).collect::<Vec<_>>(), contents);

    audit.compare(id, "weapon", item.weapon.is_some(), record.get("weapon_category").is_some());
    if let Some(weapon) = &item.weapon {
        audit.compare(id, "category", weapon.category, text(&record["weapon_category"]).to_lowercase());
        audit.compare(id, "kind", weapon.kind, text(&record["weapon_range"]).to_lowercase());
        let (dice, kind) = (&record["damage"]["damage_dice"], &record["damage"]["damage_type"]["index"]);
        let dice = text(dice).parse::<i32>().map_or_else(|_| dice.clone(), Value::from);
        audit.compare(id, "damage", &weapon.damage, (!kind.is_null()).then(|| json!([[dice], kind])));
        audit.compare(id, "versatile", weapon.versatile, &record["two_handed_damage"]["damage_dice"]);
        let range = record.get("throw_range").unwrap_or(&record["range"]);
        audit.compare(id, "range", weapon.range, range.get("long").map(|long| json!([range["normal"], long])));
        let mut properties = indexes(&record["properties"]);
        properties.retain(|property| !["monk", "versatile"].contains(property));
        audit.compare(id, "properties", sorted(weapon.properties.iter().map(ToString::to_string)), properties);
    }
    audit.compare(id, "armor", item.armor.is_some(), record.get("armor_category").is_some());
    if let Some(armor) = &item.armor {
        audit.compare(id, "category", armor.category, text(&record["armor_category"]).to_lowercase());
        audit.compare(id, "AC", armor.ac, &record["armor_class"]["base"]);
        audit.compare(id, "Strength", armor.strength.unwrap_or(0), &record["str_minimum"]);
        audit.compare(id, "Stealth", armor.noisy, &record["stealth_disadvantage"]);
    }
}
