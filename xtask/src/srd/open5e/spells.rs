use anyhow::Result;
use serde_json::json;
use taverna_content::{Component, Duration, EntryKind};

use super::key;
use crate::srd::{Audit, list, sorted, spells::parse_measure, text};

pub(super) fn compare(audit: &mut Audit) -> Result<()> {
    for (record, entry) in audit.named_records("Spell", EntryKind::Spell)? {
        let (id, Some(spell)) = (&entry.id, entry.spell()) else { continue };
        audit.compare_record(id, "level", spell.level, &record["level"]);
        audit.compare_record(id, "school", spell.school, &record["school"]);
        let classes = sorted(list(&record["classes"]).iter().map(key));
        audit.compare_record(id, "classes", sorted(spell.classes.iter().map(|it| &it.id)), classes);
        audit.compare_record(id, "ritual", spell.ritual, record["ritual"] == true);
        audit.compare_record(id, "concentration", spell.concentration, record["concentration"] == true);
        let components = [(Component::V, "verbal"), (Component::S, "somatic"), (Component::M, "material")];
        let components: Vec<_> = components.iter().filter(|(_, key)| record[key] == true).map(|(it, _)| it).collect();
        audit.compare_record(id, "components", &spell.components, components);
        let time = text(&record["casting_time"]).replace("minute", " minute").replace("hour", " hour");
        audit.compare_record(id, "time", spell.time, parse_measure(&json!(time)));
        audit.compare_record(id, "range", spell.range, parse_measure(&record["range_text"]));
        // A day and 24 hours are the same, and a spell that waits for a trigger lasts until it is dispelled.
        let duration = text(&record["duration"]).replace("1 day", "24 hours").replace(" or triggered", "");
        let own = if spell.duration == Duration::Days(1) { Duration::Hours(24) } else { spell.duration };
        audit.compare_record(id, "duration", own, parse_measure(&json!(duration)));
    }
    Ok(())
}
