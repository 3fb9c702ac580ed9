//! Reads creatures. Their actions are written out as a stat block has them, and read from that text.

use strum::VariantArray;
use taverna_api::{
    action::MAX_AMOUNT,
    forge::{FactsForm, MAX_LIST_LENGTH, Recipe},
    report::OmissionReason,
};
use taverna_content::{
    AbilityUse, CreatureFacts, CreatureType, EntryRef, Target, language::Localized, stats::Ability, units::Feet,
};

use super::{
    PackReader, mark_text_only,
    origins::{size, speeds},
    text,
};
use crate::{
    effects::trait_effect,
    json::JsonNode,
    measures::first_number,
    names::{self, term},
    stat_block::{add_ability, add_distances, blank_creature, read_bonuses},
};

const SECTIONS: [(&str, AbilityUse); 6] = [
    ("trait", AbilityUse::Trait),
    ("action", AbilityUse::Action),
    ("bonus", AbilityUse::BonusAction),
    ("reaction", AbilityUse::Reaction),
    ("legendary", AbilityUse::Legendary),
    ("mythic", AbilityUse::Legendary),
];

impl PackReader<'_> {
    pub(super) fn creature(&mut self, id: EntryRef, node: JsonNode) -> Option<Recipe> {
        let mut facts = blank_creature(self.pack)?;
        let is_complete = read_figures(node, &mut facts).is_some();
        let casting = node.at("spellcasting").list().into_iter().map(|it| {
            let used_as =
                SECTIONS.iter().find(|(key, _)| *key == it.at("displayAs").text()).map_or(AbilityUse::Trait, |it| it.1);
            (used_as, it, spellcasting_text(it))
        });
        let listed = SECTIONS.iter().flat_map(|&(key, used_as)| {
            node.at(key).list().into_iter().map(move |it| (used_as, it, text::of(it.at("entries"))))
        });
        for (used_as, ability, text) in listed.chain(casting) {
            let name = text::without_tags(&ability.at("name").one_line());
            if facts.abilities.len() < MAX_LIST_LENGTH {
                add_ability(&mut facts, used_as, &name, &text);
            } else {
                self.reporter.left_out(&name, OmissionReason::OverTheLimit);
            }
        }
        let lair = self.file.find("legendaryGroup", node.at("legendaryGroup.name").text()).unwrap_or_default();
        let lair = ["lairActions", "regionalEffects"].map(|key| text::of(JsonNode::new(&lair).at(key)));
        let own = ["ac.0.special", "hp.special", "fluff.entries", "variant"].map(|key| text::of(node.at(key)));
        let exceptions = ["resist", "immune", "vulnerable"].into_iter().flat_map(|key| {
            let noted =
                node.at(key).list().into_iter().filter(|it| !it.at("note").is_blank() || !it.at("special").is_blank());
            noted.map(move |it| {
                text::without_tags(&format!(
                    "{key}: {} {}",
                    it.at(key).string_set().join(", "),
                    it.first_of(&["note", "special"]).text()
                ))
            })
        });
        let description: Vec<_> = exceptions.chain(own).chain(lair).filter(|it| !it.is_empty()).collect();
        let mut recipe = self.recipe(id, node, FactsForm::Creature(Box::new(facts)), &description.join("\n"));
        recipe.boons = self.defences(node).into_iter().map(trait_effect).collect();
        if !is_complete {
            mark_text_only(&mut recipe);
        }
        Some(recipe)
    }
}

/// Returns `None` if the creature has no fixed Armor Class or hit points. It then keeps the blank creature's.
fn read_figures(node: JsonNode, facts: &mut CreatureFacts) -> Option<()> {
    facts.size = size(node);
    facts.kind =
        term(node.first_of(&["type.type.choose.0", "type.type", "type"]).text()).unwrap_or(CreatureType::Monstrosity);
    facts.swarm = !node.at("type.swarmSize").is_blank();
    let axes = [("L", "lawful"), ("C", "chaotic"), ("G", "good"), ("E", "evil"), ("N", "neutral")];
    let letters = node.at("alignment").string_set();
    facts.alignment = names::alignment(
        &axes.iter().filter(|it| letters.contains(&it.0)).map(|it| it.1).collect::<Vec<_>>().join(" "),
    );
    facts.challenge = node.first_of(&["cr.cr", "cr"]).one_line().parse().unwrap_or_default();
    Ability::VARIANTS.iter().for_each(|&it| facts.scores[it] = node.at(it.into()).int().unwrap_or(10).clamp(1, 30));
    let bonuses = |key| {
        node.at(key).entries().into_iter().map(|(name, it)| format!("{name} {}, ", it.one_line())).collect::<String>()
    };
    (facts.saves, facts.skills) = (read_bonuses(&bonuses("save")), read_bonuses(&bonuses("skill")));
    facts.hovers = node.at("speed.canHover").is_true() || node.at("speed.fly.condition").text().contains("hover");
    facts.speed = if node.at("speed").is_blank() { facts.speed } else { Feet(0) };
    for (target, feet) in speeds(node.at("speed")) {
        match target {
            Target::Move(movement) => drop(facts.moves.insert(movement, Feet(feet))),
            _ => facts.speed = Feet(feet),
        }
    }
    let listed = |key| text::without_tags(&node.at(key).string_set().join(", "));
    add_distances(facts, &listed("senses"), false);
    facts.languages = Localized::same(crate::pages::truncate(&listed("languages"), 1000));
    let proficiency = (facts.challenge.eighths() / 8 + 7).max(8) / 4;
    let with_proficiency = node
        .at("initiative.proficiency")
        .int()
        .map(|it| taverna_rules::modifier_of(facts.scores[Ability::Dex]) + it.clamp(0, 2) * proficiency);
    facts.initiative =
        node.first_of(&["initiative.initiative", "initiative"]).int().or(with_proficiency).map(|it| it.clamp(-99, 99));
    facts.hit_dice = node.at("hp.formula").text().split([' ', '+', '-']).next().and_then(|it| it.parse().ok());
    let ac = node.first_of(&["ac.0.ac", "ac.0", "ac"]).int();
    facts.ac = ac.or(first_number(node.at("ac.0.special").text())).unwrap_or(facts.ac).clamp(0, 99);
    let hit_points = node.at("hp.average").int();
    facts.hit_points =
        hit_points.or(first_number(node.at("hp.special").text())).unwrap_or(facts.hit_points).clamp(1, MAX_AMOUNT);
    ac.and(hit_points).map(drop)
}

fn spellcasting_text(node: JsonNode) -> String {
    let list = |spells: JsonNode| spells.list().into_iter().map(text::of).collect::<Vec<_>>().join(", ");
    let at_will = (!node.at("will").is_blank()).then(|| format!("At will: {}", list(node.at("will"))));
    let daily = node
        .at("daily")
        .entries()
        .into_iter()
        .map(|(uses, spells)| format!("{}/day: {}", uses.trim_end_matches('e'), list(spells)));
    let by_level = node.at("spells").entries().into_iter().map(|(level, row)| {
        let ordinal = match level {
            "1" => "st",
            "2" => "nd",
            "3" => "rd",
            _ => "th",
        };
        let slots = row.at("slots").int().map(|it| format!(" ({it} slots)")).unwrap_or_default();
        let label = if level == "0" { "Cantrips".to_owned() } else { format!("{level}{ordinal} level{slots}") };
        format!("{label}: {}", list(row.at("spells")))
    });
    let lines = [text::of(node.at("headerEntries"))].into_iter().chain(at_will).chain(daily).chain(by_level);
    lines.chain([text::of(node.at("footerEntries"))]).collect::<Vec<_>>().join("\n")
}
