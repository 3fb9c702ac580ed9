//! The hero's companions. Those of one creature share a stat block.

use taverna_api::{
    creature::{CompanionView, StatBlock},
    units::Feet,
};
use taverna_locales::{Words, signed, t};

use super::entry;
use crate::{
    Job,
    layout::Column,
    phrases::dotted,
    text::{ASIDE, BODY, STRONG},
};

pub fn write(job: &Job, column: &mut Column) {
    let words = job.words;
    column.chapter(&t!(words, "companions-title"), |column| {
        for (at, (first, block)) in job.companions.iter().enumerate() {
            let is_alike = |(other, _): &&(&CompanionView, StatBlock)| other.creature.id == first.creature.id;
            if !job.companions[..at].iter().any(|other| is_alike(&other)) {
                let each = job.companions.iter().filter(is_alike).map(|(it, _)| standing(words, it));
                entry(column, &words.text(&first.creature.name), &figures(words, block), &dotted(each));
                abilities(column, block);
            }
        }
    });
}

fn standing(words: &Words, it: &CompanionView) -> String {
    format!("{}: {}\u{a0}{}/{}", words.text(&it.name), t!(words, "short-hit-points"), it.hit_points, it.max)
}

fn figures(words: &Words, block: &StatBlock) -> Vec<String> {
    let armor_class = format!("{}\u{a0}{}", t!(words, "short-armor-class"), block.armor_class.total);
    let vitals =
        [words.creature_kind(block.facts.size, block.facts.kind), armor_class, words.distance(Feet(block.speed.total))];
    let scores = block
        .scores
        .iter()
        .map(|it| format!("{}\u{a0}{}\u{a0}({})", words.short(it.ability), it.score.total, signed(it.modifier)));
    let saves = block.scores.iter().filter(|it| block.facts.saves.contains_key(&it.ability)).map(|it| {
        format!("{}\u{a0}{}", t!(words, "short-save", ability = words.short(it.ability)), signed(it.save.total))
    });
    let skills = block.skills.iter().map(|it| format!("{}\u{a0}{}", words.of(it.skill), signed(it.bonus.total)));
    let senses = block.senses.iter().map(|(sense, feet)| format!("{} {}", words.of(*sense), words.distance(*feet)));
    let passive = format!("{}\u{a0}{}", t!(words, "short-passive-perception"), block.passive_perception.total);
    vec![
        dotted(vitals.into_iter().chain(words.speeds(&block.other_speeds))),
        dotted(scores),
        dotted(saves.chain(skills).chain(senses).chain([passive])),
        dotted(words.defences(&block.traits, &block.immune_to)),
    ]
}

fn abilities(column: &mut Column, block: &StatBlock) {
    let words = column.words;
    for standing in &block.abilities {
        let Some(ability) = block.facts.abilities.get(usize::from(standing.at)) else { continue };
        let hit = standing.hit.iter().map(|hit| t!(words, "print-spell-attack", bonus = signed(hit.total)));
        let (name, facts) =
            (format!("{}. ", words.text(&ability.name)), dotted(hit.chain(words.ability_facts(ability))));
        column.paragraph(&[(STRONG, &name), (ASIDE, &facts), (BODY, " "), (BODY, &words.text(&ability.text))]);
    }
}
