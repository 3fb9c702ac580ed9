use anyhow::Result;
use serde_json::{Value, json};
use taverna_content::{AmountPart, EntryKind, Quantity, SpellFacts};

use super::{Audit, indexes, list, sorted, text};

pub(super) fn compare(audit: &mut Audit) -> Result<()> {
    for (record, entry) in audit.records_with_entries("spells", EntryKind::Spell)? {
        let (id, Some(spell)) = (&entry.id, entry.spell()) else { continue };
        audit.compare(id, "level", spell.level, &record["level"]);
        audit.compare(id, "school", spell.school, &record["school"]["index"]);
        audit.compare(id, "classes", sorted(spell.classes.iter().map(|class| &class.id)), indexes(&record["classes"]));
        audit.compare(id, "ritual", spell.ritual, &record["ritual"]);
        audit.compare(id, "concentration", spell.concentration, &record["concentration"]);
        let components: Vec<_> = list(&record["components"]).iter().map(|it| text(it).to_lowercase()).collect();
        audit.compare(id, "components", &spell.components, components);
        audit.compare(id, "time", spell.time, parse_measure(&record["casting_time"]));
        audit.compare(id, "range", spell.range, parse_measure(&record["range"]));
        audit.compare(id, "duration", spell.duration, parse_measure(&record["duration"]));
        if let (Some(save), Some(srd_value)) = (&spell.does.save, record["dc"]["dc_type"].get("index")) {
            audit.compare(id, "save", save.ability, srd_value);
        }
        // The database writes a spell's several kinds of damage, or its beams, as one sum.
        let rows = record["damage"]["damage_at_slot_level"].as_object().filter(|_| spell.does.beams.is_none());
        for (level, srd_value) in rows.into_iter().flatten().filter(|(_, dice)| !text(dice).contains(' ')) {
            if let Some(pack_value) = damage_dice_at(spell, level.parse()?) {
                audit.compare(id, &format!("damage at {level}"), pack_value, srd_value);
            }
        }
    }
    Ok(())
}

/// Converts "Up to 10 minutes" to `{"minutes": 10}`, and "1 bonus action" to `"bonus-action"`.
pub(super) fn parse_measure(words: &Value) -> Value {
    let words = text(words).to_lowercase().replace("up to ", "").replace("instantaneous", "instant");
    match words.split_once(' ').and_then(|(number, unit)| Some((number.parse::<u32>().ok()?, unit))) {
        Some((_, unit)) if unit.ends_with("action") => json!(unit.replace(' ', "-")),
        Some((number, "feet")) => json!({ "feet": number }),
        Some((number, unit)) => json!({ format!("{}s", unit.trim_end_matches('s')): number }),
        None => json!(words.replace(' ', "-")),
    }
}

/// Returns a spell's damage dice at a slot level, or `None` unless its damage is one kind of dice, upcast or not.
fn damage_dice_at(spell: &SpellFacts, level: u8) -> Option<String> {
    let [damage_roll] = &spell.does.damage[..] else { return None };
    match &damage_roll.amount[..] {
        [AmountPart::Dice(dice)] => Some(dice.to_string()),
        [AmountPart::Dice(dice), AmountPart::Of(Quantity::Upcast(upcast))] => {
            let AmountPart::Dice(each) = upcast.each else { return None };
            let steps = i16::from(level.checked_sub(spell.level)?) / upcast.every.map_or(1, |every| every.get() as i16);
            Some(format!("{}d{}", dice.count + steps * each.count, dice.sides))
        }
        _ => None,
    }
}
