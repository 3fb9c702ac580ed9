//! Lays out page one, which has what a player looks at on every turn. Either of its two columns continues on further
//! pages if it is too long.

mod attacks;
mod boxes;
mod identity;
mod rolls;
mod status;
mod vitals;

use taverna_i18n::t;

use crate::{
    PrintJob,
    layout::{Column, GUTTER, PagePosition, Pages},
};

/// Returns the position at which the longer column ends.
pub fn lay_out<'a>(
    job: &PrintJob,
    has_portrait: bool,
    pages: &mut Pages,
    new_column: &impl Fn(f32) -> Column<'a>,
) -> PagePosition {
    let mut top = new_column(pages.width());
    identity::write(job, has_portrait, &mut top);
    vitals::write_abilities(job, &mut top);
    let start = pages.add_column(top, 0.0, PagePosition::default());

    // The wide column lines up with the last four of the six abilities.
    let wide_left = (pages.width() + boxes::GAP) / 3.0;
    let mut narrow = new_column(wide_left - GUTTER);
    rolls::write(job, &mut narrow);
    let mut wide = new_column(pages.width() - wide_left);
    vitals::write(job, &mut wide);
    attacks::write(job, &mut wide);
    status::write(job, &mut wide);

    let lines = (pages.height() - start.y - wide.height() - Column::HEADING_HEIGHT) / Column::WRITING_LINE_HEIGHT;
    if lines >= 2.0 {
        wide.section(&t!(job.words, "print-notes"), "", |notes| notes.writing_lines(lines as usize));
    }
    let ends = (pages.add_column(narrow, 0.0, start), pages.add_column(wide, wide_left, start));
    if ends.0 > ends.1 { ends.0 } else { ends.1 }
}
