use anyhow::Result;
use serde_json::{Value, json};
use taverna_content::{AmountPart, EntryKind, Rarity, WeaponCategory};

use super::{key, scaled};
use crate::srd::{Audit, sorted, text};

pub(super) fn compare(audit: &mut Audit) -> Result<()> {
    compare_weapons(audit)?;
    for (record, entry) in audit.named_records("Armor", EntryKind::Item)? {
        let armor = entry.item().and_then(|it| it.armor.as_ref());
        audit.compare_record(&entry.id, "ac", armor.map(|it| it.ac), &record["ac_base"]);
        audit.compare_record(
            &entry.id,
            "strength",
            armor.and_then(|it| it.strength),
            &record["strength_score_required"],
        );
        audit.compare_record(
            &entry.id,
            "noisy",
            armor.map(|it| it.noisy),
            record["grants_stealth_disadvantage"] == true,
        );
    }
    // The records split and group gear and magic items in their own way, so only those of the same name are compared.
    for record in audit.open5e_records("Item")? {
        let entry = audit.entry_named(EntryKind::Item, &record);
        let Some((id, item)) = entry.and_then(|it| Some((&it.id, it.item()?))) else { continue };
        if item.magic.is_none() && item.bundle.is_none() && item.contents.is_empty() {
            audit.compare_record(id, "price", item.price, scaled(&record["cost"], 100.0));
            audit.compare_record(id, "weight", item.weight, scaled(&record["weight"], 1000.0));
        }
    }
    for record in audit.open5e_records("MagicItem")? {
        let entry = audit.entry_named(EntryKind::Item, &record);
        let Some((id, magic)) = entry.and_then(|it| Some((&it.id, it.item()?.magic.as_ref()?))) else { continue };
        if magic.rarity != Rarity::Varies {
            audit.compare_record(id, "rarity", magic.rarity, &record["rarity"]);
            audit.compare_record(id, "attunement", magic.attunement, record["requires_attunement"] == true);
        }
    }
    Ok(())
}

fn compare_weapons(audit: &mut Audit) -> Result<()> {
    let assignments = audit.open5e_records("WeaponPropertyAssignment")?;
    for (record, entry) in audit.named_records("Weapon", EntryKind::Item)? {
        let id = &entry.id;
        let Some(weapon) = entry.item().and_then(|it| it.weapon.as_ref()) else {
            audit.differences.push(format!("{id} is not a weapon"));
            continue;
        };
        let dice = weapon.damage.as_ref().and_then(|(amount, _)| amount.first()).map(|part| match part {
            AmountPart::Flat(value) => json!(value.to_string()),
            dice => json!(dice),
        });
        audit.compare_record(id, "damage", dice, &record["damage_dice"]);
        audit.compare_record(id, "damage type", weapon.damage.as_ref().map(|(_, kind)| kind), &record["damage_type"]);
        audit.compare_record(id, "simple", weapon.category == WeaponCategory::Simple, record["is_simple"] == true);
        let is_its = |it: &&Value| key(&it["weapon"]) == text(&record["key"]);
        let assigned = assignments.iter().filter(is_its).map(|it| key(&it["property"]));
        let assigned = assigned.map(|it| it.trim_end_matches("-wp").trim_end_matches("-mastery").to_owned());
        let mastery = weapon.mastery.iter().map(|it| it.id.trim_start_matches("mastery-").to_owned());
        let versatile = weapon.versatile.map(|_| "versatile".to_owned());
        let own = weapon.properties.iter().map(ToString::to_string).chain(mastery).chain(versatile);
        audit.compare_record(id, "properties", sorted(own), sorted(assigned));
    }
    Ok(())
}
