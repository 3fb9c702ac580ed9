use anyhow::Result;
use serde_json::{Value, json};
use taverna_api::content::{EntryKind, Part, Quantity, SpellFacts};

use super::{Audit, indexes, list, sorted, text};

pub(super) fn compare(audit: &mut Audit) -> Result<()> {
    for (record, entry) in audit.paired("spells", EntryKind::Spell)? {
        let (id, Some(spell)) = (&entry.id, entry.spell()) else { continue };
        audit.same(id, "level", spell.level, &record["level"]);
        audit.same(id, "school", spell.school, &record["school"]["index"]);
        audit.same(id, "classes", sorted(spell.classes.iter().map(|class| &class.id)), indexes(&record["classes"]));
        audit.same(id, "ritual", spell.ritual, &record["ritual"]);
        audit.same(id, "concentration", spell.concentration, &record["concentration"]);
        let components: Vec<_> = list(&record["components"]).iter().map(|it| text(it).to_lowercase()).collect();
        audit.same(id, "components", &spell.components, components);
        audit.same(id, "time", spell.time, measure(&record["casting_time"]));
        audit.same(id, "range", spell.range, measure(&record["range"]));
        audit.same(id, "duration", spell.duration, measure(&record["duration"]));
        if let (Some(save), Some(theirs)) = (&spell.does.save, record["dc"]["dc_type"].get("index")) {
            audit.same(id, "save", save.ability, theirs);
        }
        // The database writes a spell's several kinds of damage, or its beams, as one sum.
        let rows = record["damage"]["damage_at_slot_level"].as_object().filter(|_| spell.does.beams.is_none());
        for (level, theirs) in rows.into_iter().flatten().filter(|(_, dice)| !text(dice).contains(' ')) {
            if let Some(ours) = dice_at(spell, level.parse()?) {
                audit.same(id, &format!("damage at {level}"), ours, theirs);
            }
        }
    }
    Ok(())
}

/// "Up to 10 minutes" as `{"minutes": 10}`, and "1 bonus action" as `"bonus-action"`.
fn measure(words: &Value) -> Value {
    let words = text(words).to_lowercase().replace("up to ", "").replace("instantaneous", "instant");
    match words.split_once(' ').and_then(|(number, unit)| Some((number.parse::<u32>().ok()?, unit))) {
        Some((_, unit)) if unit.ends_with("action") => json!(unit.replace(' ', "-")),
        Some((number, "feet")) => json!({ "feet": number }),
        Some((number, unit)) => json!({ format!("{}s", unit.trim_end_matches('s')): number }),
        None => json!(words.replace(' ', "-")),
    }
}

/// For a spell whose damage is one kind of dice, upcast or not.
fn dice_at(spell: &SpellFacts, level: u8) -> Option<String> {
    let [harm] = &spell.does.damage[..] else { return None };
    match &harm.amount[..] {
        [Part::Dice(dice)] => Some(dice.to_string()),
        [Part::Dice(dice), Part::Of(Quantity::Upcast(upcast))] => {
            let Part::Dice(each) = upcast.each else { return None };
            let steps = i16::from(level.checked_sub(spell.level)?) / upcast.every.map_or(1, |every| every.get() as i16);
            Some(format!("{}d{}", dice.count + steps * each.count, dice.sides))
        }
        _ => None,
    }
}
