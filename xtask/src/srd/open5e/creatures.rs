use anyhow::Result;
use serde_json::Value;
use taverna_content::{CreatureFacts, EntryKind, stats::Ability};
use taverna_rules::modifier_of;

use super::{key, scaled};
use crate::srd::{Audit, slug, text};

const ABILITIES: [(Ability, &str); 6] = [
    (Ability::Str, "strength"),
    (Ability::Dex, "dexterity"),
    (Ability::Con, "constitution"),
    (Ability::Int, "intelligence"),
    (Ability::Wis, "wisdom"),
    (Ability::Cha, "charisma"),
];

pub(super) fn compare(audit: &mut Audit) -> Result<()> {
    let (actions, attacks) = (audit.open5e_records("CreatureAction")?, audit.open5e_records("CreatureActionAttack")?);
    for (record, entry) in audit.named_records("Creature", EntryKind::Creature)? {
        let (id, Some(facts)) = (&entry.id, entry.creature()) else { continue };
        compare_figures(audit, id, facts, &record);
        for action in actions.iter().filter(|it| key(&it["parent"]) == text(&record["key"])) {
            let name = text(&action["name"]).split(" (").next().unwrap_or_default();
            let own =
                facts.abilities.iter().find(|it| slug(it.name.en.split(" (").next().unwrap_or_default()) == slug(name));
            audit.compare_record(id, &format!("{name}: present"), own.is_some(), true);
            let attack = attacks.iter().find(|it| key(&it["parent"]) == text(&action["key"]));
            if let Some((own, attack)) = own.zip(attack) {
                audit.compare_record(
                    id,
                    &format!("{name}: to hit"),
                    own.attack.map(|it| it.bonus),
                    &attack["to_hit_mod"],
                );
                if let Some(count) = attack["damage_die_count"].as_u64() {
                    let dice = format!("{count}{}", text(&attack["damage_die_type"]).to_lowercase());
                    audit.compare_record(
                        id,
                        &format!("{name}: dice"),
                        own.all_damage().next().and_then(|it| it.dice),
                        dice,
                    );
                }
            }
        }
    }
    Ok(())
}

fn compare_figures(audit: &mut Audit, id: &str, facts: &CreatureFacts, record: &Value) {
    audit.compare_record(id, "ac", facts.ac, &record["armor_class"]);
    audit.compare_record(id, "hit points", facts.hit_points, &record["hit_points"]);
    audit.compare_record(id, "type", facts.kind, &record["type"]);
    audit.compare_record(id, "challenge", facts.challenge.eighths(), scaled(&record["challenge_rating"], 8.0));
    audit.compare_record(id, "speed", facts.speed, scaled(&record["walk"], 1.0));
    let modifier = |ability| modifier_of(facts.scores[ability]);
    audit.compare_record(
        id,
        "initiative",
        facts.initiative.unwrap_or(modifier(Ability::Dex)),
        &record["initiative_bonus"],
    );
    for (ability, name) in ABILITIES {
        audit.compare_record(id, name, facts.scores[ability], &record[format!("ability_score_{name}")]);
        let save = facts.saves.get(&ability).copied().unwrap_or(modifier(ability));
        audit.compare_record(id, &format!("{name} save"), save, &record[format!("saving_throw_{name}")]);
    }
    for (movement, feet) in &facts.moves {
        audit.compare_record(id, movement.into(), feet, scaled(&record[movement.to_string()], 1.0));
    }
    for (sense, feet) in &facts.senses {
        audit.compare_record(id, sense.into(), feet, scaled(&record[format!("{sense}_range")], 1.0));
    }
}
