//! Compares each creature's figures with the SRD, and also the attack bonus and dice that the text of each action
//! states.

use anyhow::{Context, Result};
use serde_json::Value;
use taverna_content::{EntryKind, stats::Movement};
use taverna_rules::bestiary;

use super::{Audit, list, sorted, text};

const SCORES: [&str; 6] = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];

pub(super) fn compare(audit: &mut Audit) -> Result<()> {
    for (record, entry) in audit.records_with_entries("monsters", EntryKind::Creature)? {
        let (id, facts) = (&*entry.id, entry.creature().context("a creature has its facts")?);
        let block = bestiary::entry_stat_block(audit.pack, &entry.reference())?;
        audit.compare(id, "size", facts.size, text(&record["size"]).to_lowercase());
        audit.compare(id, "challenge", f64::from(facts.challenge.eighths()) / 8.0, record["challenge_rating"].as_f64());
        let has_matching_ac = list(&record["armor_class"]).iter().any(|it| it["value"] == block.armor_class.total());
        audit.compare(id, "ac", has_matching_ac, true);
        audit.compare(id, "hit points", block.hit_points.total(), &record["hit_points"]);
        audit.compare(id, "scores", facts.scores, SCORES.map(|it| &record[it]));
        audit.compare(id, "speed", block.speed.total(), feet(&record["speed"]["walk"]).unwrap_or(0));
        for movement in [Movement::Burrow, Movement::Climb, Movement::Fly, Movement::Swim] {
            let pack_speed = block.other_speeds.iter().find(|(it, _)| *it == movement).map(|(_, feet)| feet);
            audit.compare(id, movement.into(), pack_speed, feet(&record["speed"][movement.to_string()]));
        }
        let saves = block.scores.iter().filter(|it| it.save_rank.is_some());
        let saves = saves.map(|it| format!("saving-throw-{} {}", it.ability, it.save.total()));
        let skills = block.skills.iter().map(|it| format!("skill-{} {}", it.skill, it.bonus.total()));
        let srd_bonuses = list(&record["proficiencies"]).iter();
        let srd_bonuses = srd_bonuses.map(|it| format!("{} {}", text(&it["proficiency"]["index"]), it["value"]));
        audit.compare(id, "bonuses", sorted(saves.chain(skills)), sorted(srd_bonuses));

        let abilities_json = serde_json::to_string(&facts.abilities)?;
        for action in ["special_abilities", "actions", "reactions"].iter().flat_map(|it| list(&record[it])) {
            let (name, description) = (text(&action["name"]), text(&action["desc"]));
            let is_dice = |word: &&str| word.parse::<taverna_content::dice::Dice>().is_ok();
            let dice = description.split(|c: char| !c.is_alphanumeric()).filter(is_dice);
            audit.compare(
                id,
                &format!("{name}: dice left out"),
                Vec::from_iter(dice.filter(|it| !abilities_json.contains(it))),
                [0; 0],
            );
            let bonus =
                description.split_once("Attack: +").and_then(|(_, rest)| rest.split(' ').next()?.parse::<i32>().ok());
            let pack_attack = facts.abilities.iter().find(|it| it.name.en == name).and_then(|it| it.attack);
            if let Some((bonus, attack)) = bonus.zip(pack_attack) {
                audit.compare(id, &format!("{name}: to hit"), attack.bonus, bonus);
            }
        }
    }
    Ok(())
}

fn feet(value: &Value) -> Option<i32> {
    text(value).split(' ').next()?.parse().ok()
}
