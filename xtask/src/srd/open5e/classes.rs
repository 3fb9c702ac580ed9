use anyhow::Result;
use serde_json::{Value, json};
use taverna_api::sheet::Sheet;
use taverna_content::{Entry, EntryKind, stats::Scores};
use taverna_rules::{Hero, Pack, choices, derive, figures, hero::Level};

use super::{key, scaled};
use crate::srd::{Audit, list, sorted, text};

/// The columns of the class tables that are the maximum of a resource, each with that resource's id.
const POOLS: [(&str, &str); 7] = [
    ("rages", "rage"),
    ("channel-divinity-uses", "channel-divinity"),
    ("wild-shape-uses", "wild-shape"),
    ("second-wind-uses", "second-wind"),
    ("focus-points", "ki"),
    ("favored-enemy-uses", "favored-enemy"),
    ("sorcery-points", "sorcery-points"),
];

pub(super) fn compare(audit: &mut Audit) -> Result<()> {
    let cells = audit.open5e_records("ClassFeatureItem")?;
    for record in audit.open5e_records("CharacterClass")? {
        let kind = if record["subclass_of"].is_null() { EntryKind::Class } else { EntryKind::Subclass };
        let Some(entry) = audit.entry_named(kind, &record) else {
            audit.differences.push(format!("{kind} {} is missing", record["name"]));
            continue;
        };
        let (id, Some(class)) = (&entry.id, entry.class()) else { continue };
        audit.compare_record(id, "hit die", format!("D{}", class.hit_die), &record["hit_dice"]);
        let saves = derive(audit.pack, &hero(audit.pack, entry, 1)).abilities;
        let saves = saves.iter().filter(|it| it.save_rank.is_some()).map(|it| it.ability.to_string());
        audit.compare_record(id, "saves", sorted(saves), sorted(list(&record["saving_throws"]).iter().map(text)));
        for level in 1..=20 {
            let hero = hero(audit.pack, entry, level);
            let sheet = derive(audit.pack, &hero);
            for cell in cells.iter().filter(|it| it["level"] == level && !it["column_value"].is_null()) {
                let Some(column) = key(&cell["parent"]).strip_prefix(&format!("{id}_")) else { continue };
                if let Some(value) = value_of(audit.pack, &hero, &sheet, column) {
                    let expected = json!(text(&cell["column_value"]).trim_matches(|c: char| !c.is_ascii_digit()));
                    audit.compare_record(&format!("{id}-{level}"), column, value, scaled(&expected, 1.0));
                }
            }
        }
    }
    Ok(())
}

fn hero(pack: &Pack, class: &Entry, levels: usize) -> Hero {
    Hero { levels: vec![Level::new(class.reference()); levels], scores: Scores([10; 6]), ..Hero::blank(pack.ruleset()) }
}

/// Returns the hero's value for a column of its class's table, or `None` if the column is not compared.
fn value_of(pack: &Pack, hero: &Hero, sheet: &Sheet, column: &str) -> Option<Value> {
    let picks = |name: &str| {
        let named = choices(pack, hero)
            .into_iter()
            .find(|it| it.name.as_ref().is_some_and(|it| it.en.eq_ignore_ascii_case(name)));
        json!(named.map(|it| it.count))
    };
    if let Some((_, pool)) = POOLS.iter().find(|(name, _)| *name == column) {
        return Some(json!(sheet.resources.iter().find(|it| it.id == *pool).map_or(0, |it| it.max.total())));
    } else if let Some(level) = column.strip_prefix("slots-").and_then(|it| it.get(..1)?.parse::<u8>().ok()) {
        return Some(json!(sheet.magic.slots.iter().find(|it| it.level == level).map_or(0, |it| it.max.total())));
    }
    Some(match column {
        "proficiency-bonus" => json!(sheet.proficiency.total()),
        "prepared-spells" => json!(sheet.magic.casters.first().and_then(|it| Some(it.prepares.as_ref()?.total()))),
        "cantrips" => picks("Cantrips"),
        "eldritch-invocation-count" => picks("Eldritch Invocations"),
        "weapon-mastery-count" => json!(figures(sheet).get("masteries")),
        "spell-slots" => json!(sheet.magic.pact.as_ref().map(|it| it.max.total())),
        "slot-level" => json!(sheet.magic.pact.as_ref().map(|it| it.level)),
        "unarmored-movement" => json!(sheet.speed.total()),
        _ => return None,
    })
}
