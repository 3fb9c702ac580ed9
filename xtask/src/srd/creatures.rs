//! Each creature's figures, and the bonus, dice and DC of each of its actions as the SRD's text states them.

use anyhow::{Context, Result};
use serde_json::Value;
use taverna_api::{content::EntryKind, stats::Movement};
use taverna_rules::bestiary;

use super::{Audit, list, sorted, text};

const SCORES: [&str; 6] = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];

pub(super) fn compare(audit: &mut Audit) -> Result<()> {
    for (record, entry) in audit.paired("monsters", EntryKind::Creature)? {
        let (id, facts) = (&*entry.id, entry.creature().context("a creature has its facts")?);
        let block = bestiary::of_entry(audit.pack, &entry.reference())?;
        audit.same(id, "size", facts.size, text(&record["size"]).to_lowercase());
        audit.same(id, "challenge", f64::from(facts.challenge.eighths()) / 8.0, record["challenge_rating"].as_f64());
        let has_its_ac = list(&record["armor_class"]).iter().any(|it| it["value"] == block.armor_class.total);
        audit.same(id, "ac", has_its_ac, true);
        audit.same(id, "hit points", block.hit_points.total, &record["hit_points"]);
        audit.same(id, "scores", facts.scores, SCORES.map(|it| &record[it]));
        audit.same(id, "speed", block.speed.total, feet(&record["speed"]["walk"]).unwrap_or(0));
        for how in [Movement::Burrow, Movement::Climb, Movement::Fly, Movement::Swim] {
            let ours = block.other_speeds.iter().find(|(it, _)| *it == how).map(|(_, feet)| feet);
            audit.same(id, how.into(), ours, feet(&record["speed"][how.to_string()]));
        }
        let saves = block.scores.iter().filter(|it| it.save_rank.is_some());
        let saves = saves.map(|it| format!("saving-throw-{} {}", it.ability, it.save.total));
        let skills = block.skills.iter().map(|it| format!("skill-{} {}", it.skill, it.bonus.total));
        let theirs = list(&record["proficiencies"]).iter();
        let theirs = theirs.map(|it| format!("{} {}", text(&it["proficiency"]["index"]), it["value"]));
        audit.same(id, "bonuses", sorted(saves.chain(skills)), sorted(theirs));

        let ours = serde_json::to_string(&facts.abilities)?;
        for action in ["special_abilities", "actions", "reactions"].iter().flat_map(|it| list(&record[it])) {
            let (name, words) = (text(&action["name"]), text(&action["desc"]));
            let is_dice = |word: &&str| word.parse::<taverna_api::dice::Dice>().is_ok();
            let dice = words.split(|c: char| !c.is_alphanumeric()).filter(is_dice);
            audit.same(
                id,
                &format!("{name}: dice left out"),
                Vec::from_iter(dice.filter(|it| !ours.contains(it))),
                [0; 0],
            );
            let bonus = words.split_once("Attack: +").and_then(|(_, rest)| rest.split(' ').next()?.parse::<i32>().ok());
            let same_name = facts.abilities.iter().find(|it| it.name.en == name).and_then(|it| it.attack);
            if let Some((bonus, attack)) = bonus.zip(same_name) {
                audit.same(id, &format!("{name}: to hit"), attack.bonus, bonus);
            }
        }
    }
    Ok(())
}

fn feet(value: &Value) -> Option<i32> {
    text(value).split(' ').next()?.parse().ok()
}
