//! The lower part of the wide column: spellcasting, resources, active conditions, defences and proficiencies.

use taverna_api::sheet::{LifeState, StateView};
use taverna_i18n::{Words, signed, t};

use crate::{
    PrintJob,
    layout::{Cell, Column, pips_width},
    phrases,
    text::{ASIDE, BODY, STRONG},
};

/// A resource with more uses than this is printed as a number instead of as pips.
const MAX_PIPS: i32 = 20;

pub fn write(job: &PrintJob, column: &mut Column) {
    let (words, sheet) = (job.words, job.sheet);
    column.section(&t!(words, "print-spellcasting"), "", |column| {
        for (class, figures) in sheet.magic.casters.iter().map(|it| phrases::caster_summary(job, it)) {
            write_titled(column, &class, &figures);
        }
    });
    column.section(&t!(words, "combat-resources"), "", |column| write_resources(job, column));
    column.section(&t!(words, "print-states"), "", |column| write_states(job, column));

    let defences = sheet.traits.iter().filter_map(|hero_trait| words.defence_trait(hero_trait));
    let immunities = sheet.immune_to.iter().map(|it| words.text(&it.name).to_lowercase());
    let defences =
        phrases::join_with_dots(defences.chain(immunities.map(|kind| t!(words, "trait-immunity", kind = kind))));
    column.section(&t!(words, "sheet-defences"), "", |column| column.paragraph(&[(BODY, &defences)]));

    let lists: [(String, Vec<String>); 2] = [
        (t!(words, "sheet-proficiencies"), sheet.proficiencies.iter().map(|it| words.proficiency(it)).collect()),
        (t!(words, "sheet-languages"), sheet.languages.iter().map(|it| words.text(&it.name)).collect()),
    ];
    column.section(&t!(words, "print-training"), "", |column| {
        for (title, names) in lists.iter().filter(|(_, names)| !names.is_empty()) {
            write_titled(column, title, &names.join(", "));
        }
    });
}

fn write_titled(column: &mut Column, title: &str, text: &str) {
    column.space(2.5);
    column.paragraph(&[(STRONG, title), (BODY, "  "), (BODY, text)]);
}

fn write_resources(job: &PrintJob, column: &mut Column) {
    let (words, hit_points) = (job.words, &job.sheet.hit_points);
    let per_die_bonus = (hit_points.die_bonus.total() != 0)
        .then(|| t!(words, "rest-per-die", bonus = signed(hit_points.die_bonus.total())));
    for dice in &hit_points.dice {
        let name = format!("{} {}d{}", t!(words, "print-hit-dice"), dice.total, dice.sides);
        let facts = [per_die_bonus.clone().unwrap_or_default(), phrases::uses_left(words, dice.left, dice.total)];
        write_resource(column, &name, &phrases::join_with_dots(facts), Some(dice.total));
    }
    for resource in &job.sheet.resources {
        let (name, max) = (words.text(&resource.source.entry.name), resource.max.total());
        if resource.unlimited {
            write_resource(column, &name, "", None);
        } else {
            let facts = phrases::join_with_dots([
                words.name_of(resource.recovery),
                phrases::uses_left(words, resource.left, max),
            ]);
            write_resource(column, &name, &facts, Some(max.max(resource.left)));
        }
    }
}

/// Writes one resource with a pip for each use. `uses` is `None` if the resource is unlimited.
fn write_resource(column: &mut Column, name: &str, facts: &str, uses: Option<i32>) {
    let (pips, count_text) = match uses {
        None => (0, t!(column.words, "print-unlimited")),
        Some(count @ 1..=MAX_PIPS) => (count, String::new()),
        Some(count) => (0, format!("/ {count}")),
    };
    let width = column.width;
    let left = width - if pips > 0 { pips_width(pips) } else { 70.0 };
    let (title, count_text) = ([(BODY, name), (ASIDE, "  "), (ASIDE, facts)], [(STRONG, count_text.as_str())]);
    if let Some(first) = column.row(&[Cell::left(&title, 0.0, left - 6.0), Cell::right(&count_text, left, width)]) {
        first.pips(left, first.height / 2.0, pips);
    }
    column.underline();
}

fn write_states(job: &PrintJob, column: &mut Column) {
    let (words, sheet) = (job.words, job.sheet);
    match sheet.hit_points.life {
        LifeState::Up => {}
        LifeState::Stable => write_titled(column, &t!(words, "life-stable"), ""),
        LifeState::Dead => write_titled(column, &t!(words, "life-dead"), ""),
        LifeState::Dying { successes, failures } => {
            let saves = [t!(words, "life-successes", count = successes), t!(words, "life-failures", count = failures)];
            write_titled(column, &t!(words, "life-dying"), &phrases::join_with_dots(saves));
        }
    }
    if let Some(concentration) = &sheet.magic.concentration {
        write_titled(column, &t!(words, "spell-concentration"), &words.text(&concentration.on.name));
    }
    for state in &sheet.states {
        write_titled(column, &state_title(words, state), &words.text(&state.text));
    }
}

fn state_title(words: &Words, state: &StateView) -> String {
    let stage = state.stage.map(|stage| t!(words, "print-stage", stage = stage));
    let left = state.rounds_left.map(|rounds| words.rounds(rounds));
    phrases::join_with_dots([words.text(&state.entry.name)].into_iter().chain(stage).chain(left))
}
