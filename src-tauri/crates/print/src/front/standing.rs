//! What the hero can spend, what is affecting it, and what it withstands and knows.

use taverna_api::sheet::{Life, StateView};
use taverna_locales::{Words, signed, t};

use crate::{
    Job,
    layout::{Cell, Column, pips_width},
    phrases,
    text::{ASIDE, BODY, STRONG},
};

/// A larger pool is written as a number.
const MOST_PIPS: i32 = 20;

pub fn write(job: &Job, column: &mut Column) {
    let (words, sheet) = (job.words, job.sheet);
    column.section(&t!(words, "print-spellcasting"), "", |column| {
        for (class, figures) in sheet.magic.casters.iter().map(|it| phrases::caster(job, it)) {
            titled(column, &class, &figures);
        }
    });
    column.section(&t!(words, "combat-resources"), "", |column| resources(job, column));
    column.section(&t!(words, "print-states"), "", |column| states(job, column));

    let defences = sheet.traits.iter().filter_map(|held| words.trait_of(held));
    let immunities = sheet.immune_to.iter().map(|it| words.text(&it.name).to_lowercase());
    let defences = phrases::dotted(defences.chain(immunities.map(|kind| t!(words, "trait-immunity", kind = kind))));
    column.section(&t!(words, "sheet-defences"), "", |column| column.paragraph(&[(BODY, &defences)]));

    let lists: [(String, Vec<String>); 2] = [
        (t!(words, "sheet-proficiencies"), sheet.proficiencies.iter().map(|it| words.proficiency(it)).collect()),
        (t!(words, "sheet-languages"), sheet.languages.iter().map(|it| words.text(&it.name)).collect()),
    ];
    column.section(&t!(words, "print-training"), "", |column| {
        for (title, names) in lists.iter().filter(|(_, names)| !names.is_empty()) {
            titled(column, title, &names.join(", "));
        }
    });
}

fn titled(column: &mut Column, title: &str, text: &str) {
    column.space(2.5);
    column.paragraph(&[(STRONG, title), (BODY, "  "), (BODY, text)]);
}

fn resources(job: &Job, column: &mut Column) {
    let (words, life) = (job.words, &job.sheet.hit_points);
    let each = (life.die_bonus.total != 0).then(|| t!(words, "rest-per-die", bonus = signed(life.die_bonus.total)));
    for dice in &life.dice {
        let name = format!("{} {}d{}", t!(words, "print-hit-dice"), dice.total, dice.sides);
        let facts = [each.clone().unwrap_or_default(), phrases::remaining(words, dice.left, dice.total)];
        pool(column, &name, &phrases::dotted(facts), Some(dice.total));
    }
    for it in &job.sheet.resources {
        let (name, max) = (words.text(&it.source.entry.name), it.max.total);
        if it.unlimited {
            pool(column, &name, "", None);
        } else {
            let facts = phrases::dotted([words.of(it.recovery), phrases::remaining(words, it.left, max)]);
            pool(column, &name, &facts, Some(max.max(it.left)));
        }
    }
}

/// `uses` is absent where they have no limit.
fn pool(column: &mut Column, name: &str, facts: &str, uses: Option<i32>) {
    let (pips, written) = match uses {
        None => (0, t!(column.words, "print-unlimited")),
        Some(count @ 1..=MOST_PIPS) => (count, String::new()),
        Some(count) => (0, format!("/ {count}")),
    };
    let width = column.width;
    let left = width - if pips > 0 { pips_width(pips) } else { 70.0 };
    let (title, written) = ([(BODY, name), (ASIDE, "  "), (ASIDE, facts)], [(STRONG, written.as_str())]);
    if let Some(first) = column.row(&[Cell::left(&title, 0.0, left - 6.0), Cell::right(&written, left, width)]) {
        first.pips(left, first.height / 2.0, pips);
    }
    column.underline();
}

fn states(job: &Job, column: &mut Column) {
    let (words, sheet) = (job.words, job.sheet);
    match sheet.hit_points.life {
        Life::Up => {}
        Life::Stable => titled(column, &t!(words, "life-stable"), ""),
        Life::Dead => titled(column, &t!(words, "life-dead"), ""),
        Life::Dying { successes, failures } => {
            let saves = [t!(words, "life-successes", count = successes), t!(words, "life-failures", count = failures)];
            titled(column, &t!(words, "life-dying"), &phrases::dotted(saves));
        }
    }
    if let Some(focus) = &sheet.magic.concentration {
        titled(column, &t!(words, "spell-concentration"), &words.text(&focus.on.name));
    }
    for state in &sheet.states {
        titled(column, &state_title(words, state), &words.text(&state.text));
    }
}

fn state_title(words: &Words, state: &StateView) -> String {
    let stage = state.stage.map(|stage| t!(words, "print-stage", stage = stage));
    let left = state.rounds_left.map(|rounds| words.rounds(rounds));
    phrases::dotted([words.text(&state.entry.name)].into_iter().chain(stage).chain(left))
}
