//! Page one: what a player looks at on every turn. Either of its two columns runs on to further pages if it must.

mod attacks;
mod boxes;
mod identity;
mod rolls;
mod standing;
mod vitals;

use taverna_locales::t;

use crate::{
    Job,
    layout::{Column, GUTTER, Pages, Spot},
};

/// Gives where the longer column ends.
pub fn lay_out<'a>(job: &Job, has_portrait: bool, pages: &mut Pages, column: &impl Fn(f32) -> Column<'a>) -> Spot {
    let mut top = column(pages.width());
    identity::write(job, has_portrait, &mut top);
    vitals::abilities(job, &mut top);
    let start = pages.pour(top, 0.0, Spot::default());

    // The wide column lines up with the last four of the six abilities.
    let wide_left = (pages.width() + boxes::GAP) / 3.0;
    let mut narrow = column(wide_left - GUTTER);
    rolls::write(job, &mut narrow);
    let mut wide = column(pages.width() - wide_left);
    vitals::write(job, &mut wide);
    attacks::write(job, &mut wide);
    standing::write(job, &mut wide);

    let lines = (pages.height() - start.y - wide.height() - Column::HEADING_ROOM) / Column::RULED;
    if lines >= 2.0 {
        wide.section(&t!(job.words, "print-notes"), "", |notes| notes.ruled(lines as usize));
    }
    let ends = (pages.pour(narrow, 0.0, start), pages.pour(wide, wide_left, start));
    if ends.0 > ends.1 { ends.0 } else { ends.1 }
}
