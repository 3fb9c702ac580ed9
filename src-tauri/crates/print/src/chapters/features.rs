//! Personality and features.

use taverna_api::{
    content::{Cost, Named},
    sheet::PowerView,
};
use taverna_locales::t;

use super::entry;
use crate::{Job, layout::Column, phrases};

pub fn personality(job: &Job, column: &mut Column) {
    let written = job.sheet.identity.persona.personality.iter().filter(|(_, text)| !text.trim().is_empty());
    column.chapter(&t!(job.words, "creator-personality"), |column| {
        written.for_each(|(facet, text)| entry(column, &job.words.of(*facet), &[], text));
    });
}

pub fn write(job: &Job, column: &mut Column) {
    let words = job.words;
    column.chapter(&t!(words, "sheet-features"), |column| {
        for it in &job.sheet.features {
            entry(column, &words.text(&it.entry.name), &powers(job, &it.entry), &words.text(&it.text));
        }
    });
}

/// A line for each thing that a feature or an item lets the hero do, where it has figures or takes part of a turn.
pub fn powers(job: &Job, source: &Named) -> Vec<String> {
    let words = job.words;
    let line = |power: &PowerView| {
        let name = words.text(&power.name);
        let cost = (!matches!(power.cost, Cost::Free | Cost::Longer)).then(|| words.of(power.cost));
        let facts = cost.into_iter().chain(power.deed.iter().flat_map(|it| phrases::deed(words, it)));
        let facts = phrases::dotted(facts);
        if facts.is_empty() || power.name == power.source.name { facts } else { format!("{name}: {facts}") }
    };
    let mut lines = Vec::new();
    // Those that cast a spell are listed with the spells.
    for line in job.sheet.powers.iter().filter(|it| it.source.id == source.id && it.casts.is_none()).map(line) {
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}
