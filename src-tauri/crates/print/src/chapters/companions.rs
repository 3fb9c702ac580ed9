//! The chapter of the hero's companions. Companions that are the same creature share one stat block.

use taverna_api::creature::{CompanionView, StatBlock};
use taverna_content::units::Feet;
use taverna_i18n::{Words, signed, t};

use super::write_entry;
use crate::{
    PrintJob,
    layout::Column,
    phrases::join_with_dots,
    text::{ASIDE, BODY, STRONG},
};

pub fn write(job: &PrintJob, column: &mut Column) {
    let words = job.words;
    column.chapter(&t!(words, "companions-title"), |column| {
        for (index, (first, block)) in job.companions.iter().enumerate() {
            let is_same_creature = |(other, _): &&(&CompanionView, StatBlock)| other.creature.id == first.creature.id;
            if !job.companions[..index].iter().any(|other| is_same_creature(&other)) {
                let individuals =
                    job.companions.iter().filter(is_same_creature).map(|(it, _)| name_and_hit_points(words, it));
                write_entry(
                    column,
                    &words.text(&first.creature.name),
                    &stat_lines(words, block),
                    &join_with_dots(individuals),
                );
                write_abilities(column, block);
            }
        }
    });
}

fn name_and_hit_points(words: &Words, companion: &CompanionView) -> String {
    format!(
        "{}: {}\u{a0}{}/{}",
        words.text(&companion.name),
        t!(words, "short-hit-points"),
        companion.hit_points,
        companion.max
    )
}

fn stat_lines(words: &Words, block: &StatBlock) -> Vec<String> {
    let armor_class = format!("{}\u{a0}{}", t!(words, "short-armor-class"), block.armor_class.total());
    let vitals = [
        words.creature_kind(block.facts.size, block.facts.kind),
        armor_class,
        words.distance(Feet(block.speed.total())),
    ];
    let scores = block.scores.iter().map(|it| {
        format!("{}\u{a0}{}\u{a0}({})", words.short_ability(it.ability), it.score.total(), signed(it.modifier))
    });
    let saves = block.scores.iter().filter(|it| block.facts.saves.contains_key(&it.ability)).map(|it| {
        format!(
            "{}\u{a0}{}",
            t!(words, "short-save", ability = words.short_ability(it.ability)),
            signed(it.save.total())
        )
    });
    let skills = block.skills.iter().map(|it| format!("{}\u{a0}{}", words.name_of(it.skill), signed(it.bonus.total())));
    let senses =
        block.senses.iter().map(|(sense, feet)| format!("{} {}", words.name_of(*sense), words.distance(*feet)));
    let passive = format!("{}\u{a0}{}", t!(words, "short-passive-perception"), block.passive_perception.total());
    vec![
        join_with_dots(vitals.into_iter().chain(words.speeds(&block.other_speeds))),
        join_with_dots(scores),
        join_with_dots(saves.chain(skills).chain(senses).chain([passive])),
        join_with_dots(words.defences(&block.traits, &block.immune_to)),
    ]
}

fn write_abilities(column: &mut Column, block: &StatBlock) {
    let words = column.words;
    for view in &block.abilities {
        let Some(ability) = block.facts.abilities.get(usize::from(view.at)) else { continue };
        let hit = view.hit.iter().map(|hit| t!(words, "print-spell-attack", bonus = signed(hit.total())));
        let (name, facts) =
            (format!("{}. ", words.text(&ability.name)), join_with_dots(hit.chain(words.ability_facts(ability))));
        column.paragraph(&[(STRONG, &name), (ASIDE, &facts), (BODY, " "), (BODY, &words.text(&ability.text))]);
    }
}
