//! Races and classes are compared by what the engine derives from them.

use anyhow::Result;
use serde_json::Value;
use taverna_api::{
    content::{Entry, EntryKind},
    creator::ChoiceView,
    sheet::Sheet,
    stats::Scores,
};
use taverna_rules::{Hero, choices, derive, hero::Level};

use super::{Audit, indexes, list, sorted, text};

pub(super) fn compare(audit: &mut Audit) -> Result<()> {
    let races = audit.paired("races", EntryKind::Race)?;
    for (record, entry) in races.iter().chain(&audit.paired("subraces", EntryKind::Race)?) {
        let parent = races.iter().map(|(it, _)| it).find(|it| it["index"] == record["race"]["index"]);
        let sheet = derive(audit.pack, &blank(entry, 0));
        audit.same(&entry.id, "speed", sheet.speed.total, &parent.unwrap_or(record)["speed"]);
        for view in &sheet.abilities {
            let bonuses = parent.into_iter().chain([record]).flat_map(|it| list(&it["ability_bonuses"]));
            let own = bonuses.filter(|it| it["ability_score"]["index"] == view.ability.to_string());
            audit.same(
                &entry.id,
                view.ability.into(),
                view.score.total,
                own.filter_map(|it| it["bonus"].as_i64()).sum::<i64>(),
            );
        }
    }
    audit.paired("subclasses", EntryKind::Subclass)?;
    let levels = audit.read("levels")?;
    for (record, class) in audit.paired("classes", EntryKind::Class)? {
        audit.same(&class.id, "hit die", class.class().map(|facts| facts.hit_die), &record["hit_die"]);
        let saves = derive(audit.pack, &blank(class, 1)).abilities.into_iter().filter(|view| view.save_rank.is_some());
        audit.same(
            &class.id,
            "saves",
            sorted(saves.map(|it| it.ability.to_string())),
            indexes(&record["saving_throws"]),
        );
        for row in
            levels.iter().filter(|row| row["class"]["index"] == class.id.as_str() && row.get("subclass").is_none())
        {
            let hero = blank(class, row["level"].as_u64().unwrap_or(0) as usize);
            level(audit, row, &derive(audit.pack, &hero), &choices(audit.pack, &hero));
        }
    }
    Ok(())
}

fn level(audit: &mut Audit, row: &Value, sheet: &Sheet, choices: &[ChoiceView]) {
    let (id, casting, own) = (text(&row["index"]), &row["spellcasting"], &row["class_specific"]);
    let named =
        |names: &'static [&str]| choices.iter().filter(move |it| names.iter().any(|name| it.id.0.contains(name)));
    let picks = |names| named(names).map(|choice| i32::from(choice.count)).sum::<i32>();
    audit.same(id, "proficiency", sheet.proficiency.total, &row["prof_bonus"]);
    audit.same(id, "increases", named(&["/improvement-"]).count(), &row["ability_score_bonuses"]);
    for level in 1..=9 {
        let slots = sheet.magic.slots.iter().chain(&sheet.magic.pact).find(|slots| slots.level == level);
        let theirs = casting[format!("spell_slots_level_{level}")].as_i64().unwrap_or(0);
        audit.same(id, &format!("slots of level {level}"), slots.map_or(0, |it| it.max.total), theirs);
    }
    let uses = |id: &str| {
        let pool = sheet.resources.iter().find(|pool| pool.id == id);
        pool.map_or(0, |pool| if pool.unlimited { 9999 } else { pool.max.total })
    };
    let extra_attacks = sheet.attacks_per_action.total - 1;
    for (what, ours, theirs) in [
        ("cantrips", picks(&["/cantrips"]), &casting["cantrips_known"]),
        ("spells known", picks(&["/spells", "magical-secrets"]), &casting["spells_known"]),
        ("invocations", picks(&["eldritch-invocations/"]), &own["invocations_known"]),
        ("metamagic", picks(&["metamagic"]), &own["metamagic_known"]),
        ("rages", uses("rage"), &own["rage_count"]),
        ("ki", uses("ki"), &own["ki_points"]),
        ("sorcery points", uses("sorcery-points"), &own["sorcery_points"]),
        ("channel divinity", uses("channel-divinity"), &own["channel_divinity_charges"]),
        ("action surges", uses("action-surge"), &own["action_surges"]),
        ("indomitable", uses("indomitable"), &own["indomitable_uses"]),
        ("extra attacks", extra_attacks, &own["extra_attacks"]),
        ("unarmored movement", sheet.speed.total, &own["unarmored_movement"]),
    ] {
        if !theirs.is_null() {
            audit.same(id, what, ours, theirs);
        }
    }
}

/// A race alone, with every score at 0, or a class alone, with every score at 10.
fn blank(entry: &Entry, levels: usize) -> Hero {
    match entry.kind() {
        EntryKind::Race => Hero { race: Some(entry.reference()), ..Hero::default() },
        _ => Hero { levels: vec![Level::new(entry.reference()); levels], scores: Scores([10; 6]), ..Hero::default() },
    }
}
