//! What follows page one, in two columns: the texts to look things up in.

mod companions;
mod features;
mod inventory;
mod magic;
mod nesting;
mod spell;

use crate::{
    Job,
    layout::Column,
    text::{ASIDE, BODY, STRONG},
};

const ENTRY_GAP: f32 = 6.0;

pub fn write(job: &Job, column: &mut Column) {
    features::personality(job, column);
    features::write(job, column);
    inventory::write(job, column);
    magic::write(job, column);
    companions::write(job, column);
}

/// A name, lines of facts in small type, and a text.
fn entry(column: &mut Column, name: &str, facts: &[String], text: &str) {
    let head = |column: &mut Column| {
        column.paragraph(&[(STRONG.sized(9.0), name)]);
        facts.iter().for_each(|line| column.paragraph(&[(ASIDE, line)]));
    };
    column.space(ENTRY_GAP);
    column.led_by(head, |column| column.paragraph(&[(BODY, text)]));
}
