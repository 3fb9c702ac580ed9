//! Races and classes are compared by what the engine derives from them.

use anyhow::Result;
use serde_json::Value;
use taverna_api::{creator::ChoiceView, sheet::Sheet};
use taverna_content::{Entry, EntryKind, stats::Scores};
use taverna_rules::{Hero, choices, derive, hero::Level};

use super::{Audit, indexes, list, sorted, text};

pub(super) fn compare(audit: &mut Audit) -> Result<()> {
    let races = audit.records_with_entries("races", EntryKind::Race)?;
    for (record, entry) in races.iter().chain(&audit.records_with_entries("subraces", EntryKind::Race)?) {
        let parent = races.iter().map(|(it, _)| it).find(|it| it["index"] == record["race"]["index"]);
        let sheet = derive(audit.pack, &minimal_hero(entry, 0));
        audit.compare(&entry.id, "speed", sheet.speed.total(), &parent.unwrap_or(record)["speed"]);
        for view in &sheet.abilities {
            let bonuses = parent.into_iter().chain([record]).flat_map(|it| list(&it["ability_bonuses"]));
            let own_bonuses = bonuses.filter(|it| it["ability_score"]["index"] == view.ability.to_string());
            audit.compare(
                &entry.id,
                view.ability.into(),
                view.score.total(),
                own_bonuses.filter_map(|it| it["bonus"].as_i64()).sum::<i64>(),
            );
        }
    }
    audit.records_with_entries("subclasses", EntryKind::Subclass)?;
    let levels = audit.read_records("levels")?;
    for (record, class) in audit.records_with_entries("classes", EntryKind::Class)? {
        audit.compare(&class.id, "hit die", class.class().map(|facts| facts.hit_die), &record["hit_die"]);
        let saves =
            derive(audit.pack, &minimal_hero(class, 1)).abilities.into_iter().filter(|view| view.save_rank.is_some());
        audit.compare(
            &class.id,
            "saves",
            sorted(saves.map(|it| it.ability.to_string())),
            indexes(&record["saving_throws"]),
        );
        for row in
            levels.iter().filter(|row| row["class"]["index"] == class.id.as_str() && row.get("subclass").is_none())
        {
            let hero = minimal_hero(class, row["level"].as_u64().unwrap_or(0) as usize);
            compare_level(audit, row, &derive(audit.pack, &hero), &choices(audit.pack, &hero));
        }
    }
    Ok(())
}

fn compare_level(audit: &mut Audit, row: &Value, sheet: &Sheet, choices: &[ChoiceView]) {
    let (id, casting, class_specific) = (text(&row["index"]), &row["spellcasting"], &row["class_specific"]);
    let choices_named =
        |names: &'static [&str]| choices.iter().filter(move |it| names.iter().any(|name| it.id.0.contains(name)));
    let pick_count = |names| choices_named(names).map(|choice| i32::from(choice.count)).sum::<i32>();
    audit.compare(id, "proficiency", sheet.proficiency.total(), &row["prof_bonus"]);
    audit.compare(id, "increases", choices_named(&["/improvement-"]).count(), &row["ability_score_bonuses"]);
    for level in 1..=9 {
        let slots = sheet.magic.slots.iter().chain(&sheet.magic.pact).find(|slots| slots.level == level);
        let srd_value = casting[format!("spell_slots_level_{level}")].as_i64().unwrap_or(0);
        audit.compare(id, &format!("slots of level {level}"), slots.map_or(0, |it| it.max.total()), srd_value);
    }
    let uses = |id: &str| {
        let pool = sheet.resources.iter().find(|pool| pool.id == id);
        pool.map_or(0, |pool| if pool.unlimited { 9999 } else { pool.max.total() })
    };
    let extra_attacks = sheet.attacks_per_action.total() - 1;
    for (field, pack_value, srd_value) in [
        ("cantrips", pick_count(&["/cantrips"]), &casting["cantrips_known"]),
        ("spells known", pick_count(&["/spells", "magical-secrets"]), &casting["spells_known"]),
        ("invocations", pick_count(&["eldritch-invocations/"]), &class_specific["invocations_known"]),
        ("metamagic", pick_count(&["metamagic"]), &class_specific["metamagic_known"]),
        ("rages", uses("rage"), &class_specific["rage_count"]),
        ("ki", uses("ki"), &class_specific["ki_points"]),
        ("sorcery points", uses("sorcery-points"), &class_specific["sorcery_points"]),
        ("channel divinity", uses("channel-divinity"), &class_specific["channel_divinity_charges"]),
        ("action surges", uses("action-surge"), &class_specific["action_surges"]),
        ("indomitable", uses("indomitable"), &class_specific["indomitable_uses"]),
        ("extra attacks", extra_attacks, &class_specific["extra_attacks"]),
        ("unarmored movement", sheet.speed.total(), &class_specific["unarmored_movement"]),
    ] {
        if !srd_value.is_null() {
            audit.compare(id, field, pack_value, srd_value);
        }
    }
}

/// Returns a hero with only a race and every score at 0, or with only a class and every score at 10.
fn minimal_hero(entry: &Entry, levels: usize) -> Hero {
    match entry.kind() {
        EntryKind::Race => Hero { race: Some(entry.reference()), ..Hero::default() },
        _ => Hero { levels: vec![Level::new(entry.reference()); levels], scores: Scores([10; 6]), ..Hero::default() },
    }
}
