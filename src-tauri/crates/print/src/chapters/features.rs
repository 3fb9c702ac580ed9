//! Personality and features.

use taverna_api::sheet::PowerView;
use taverna_content::{Cost, NamedEntry};
use taverna_i18n::t;

use super::write_entry;
use crate::{PrintJob, layout::Column, phrases};

pub fn write_personality(job: &PrintJob, column: &mut Column) {
    let facets = job.sheet.identity.persona.personality.iter().filter(|(_, text)| !text.trim().is_empty());
    column.chapter(&t!(job.words, "creator-personality"), |column| {
        facets.for_each(|(facet, text)| write_entry(column, &job.words.name_of(*facet), &[], text));
    });
}

pub fn write(job: &PrintJob, column: &mut Column) {
    let words = job.words;
    column.chapter(&t!(words, "sheet-features"), |column| {
        for feature in &job.sheet.features {
            write_entry(
                column,
                &words.text(&feature.entry.name),
                &power_lines(job, &feature.entry),
                &words.text(&feature.text),
            );
        }
    });
}

/// Returns a line for each power of a feature or an item. The line is empty if the power has no figures and takes no
/// part of a turn.
pub fn power_lines(job: &PrintJob, source: &NamedEntry) -> Vec<String> {
    let words = job.words;
    let power_line = |power: &PowerView| {
        let name = words.text(&power.name);
        let cost = (!matches!(power.cost, Cost::Free | Cost::Longer)).then(|| words.name_of(power.cost));
        let facts = cost.into_iter().chain(power.deed.iter().flat_map(|it| phrases::activity_facts(words, it)));
        let facts = phrases::join_with_dots(facts);
        if facts.is_empty() || power.name == power.source.name { facts } else { format!("{name}: {facts}") }
    };
    let mut lines = Vec::new();
    // Powers that cast a spell are listed with the spells instead.
    for line in job.sheet.powers.iter().filter(|it| it.source.id == source.id && it.casts.is_none()).map(power_line) {
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}
