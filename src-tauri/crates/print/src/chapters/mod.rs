//! Writes the chapters that follow page one, in two columns. They hold the full texts, for reference.

mod companions;
mod features;
mod inventory;
mod magic;
mod nesting;
mod spell;

use crate::{
    PrintJob,
    layout::Column,
    text::{ASIDE, BODY, STRONG},
};

const ENTRY_GAP: f32 = 6.0;

pub fn write(job: &PrintJob, column: &mut Column) {
    features::write_personality(job, column);
    features::write(job, column);
    inventory::write(job, column);
    magic::write(job, column);
    companions::write(job, column);
}

/// Writes a name, lines of facts in small type, and a description.
fn write_entry(column: &mut Column, name: &str, facts: &[String], text: &str) {
    let head = |column: &mut Column| {
        column.paragraph(&[(STRONG.sized(9.0), name)]);
        facts.iter().for_each(|line| column.paragraph(&[(ASIDE, line)]));
    };
    column.space(ENTRY_GAP);
    column.head_with_body(head, |column| column.paragraph(&[(BODY, text)]));
}
