//! The sheet's header: the hero's name, portrait, classes and origin.

use taverna_api::sheet::ClassLevels;
use taverna_content::NamedEntry;
use taverna_i18n::t;

use crate::{
    PrintJob,
    layout::{Cell, Column, MarkShape, Strip},
    phrases,
    text::{BODY, LABEL, NAME},
};

const PORTRAIT_SIDE: f32 = 78.0;
const NAME_SIZES: [f32; 3] = [NAME.size, 17.0, 13.0];

pub fn write(job: &PrintJob, has_portrait: bool, column: &mut Column) {
    let (words, identity, name) = (job.words, &job.sheet.identity, phrases::hero_name(job));
    let (left, right) = (if has_portrait { PORTRAIT_SIDE + 12.0 } else { 0.0 }, column.width);
    let mut corner = Strip::new(0.0);
    corner.mark(0.0, 0.0, MarkShape::Bookmark(t!(words, "tab-sheet")));
    corner.mark(0.0, 0.0, MarkShape::Portrait { side: PORTRAIT_SIDE });
    column.push(corner);

    let styles = NAME_SIZES.map(|size| NAME.sized(size));
    let one_line_style =
        styles.into_iter().find(|style| column.fonts.wrap(&[(*style, &name)], right - left).len() <= 1);
    column.indented(left, &[(one_line_style.unwrap_or(styles[2]), &name)]);

    let name_of = |entry: &Option<NamedEntry>| entry.as_ref().map(|it| words.text(&it.name)).unwrap_or_default();
    let alignment = identity.persona.alignment.map(|it| words.alignment(it, identity.persona.gender));
    let classes = phrases::join_with_dots(identity.classes.iter().map(|it| class_text(job, it)));
    let level = (identity.classes.len() > 1).then(|| t!(words, "level-title", level = identity.level()));
    let classes = level.map_or(classes.clone(), |level| format!("{level}: {classes}"));
    write_fields(
        column,
        left,
        &[(format!("{} · {}", t!(words, "print-classes"), words.name_of(identity.ruleset)), classes)],
    );
    let origin = [
        (t!(words, "creator-race"), name_of(&identity.race)),
        (t!(words, "creator-background"), name_of(&identity.background)),
        (t!(words, "creator-alignment"), alignment.unwrap_or_default()),
        (t!(words, "print-xp"), experience(job)),
    ];
    write_fields(column, left, &origin);
    if has_portrait {
        column.push(Strip::new((PORTRAIT_SIDE - column.height()).max(0.0)));
    }
}

fn class_text(job: &PrintJob, class_levels: &ClassLevels) -> String {
    let subclass = class_levels.subclass.as_ref().map(|it| format!(" ({})", job.words.text(&it.name)));
    format!("{}\u{a0}{}{}", job.words.text(&class_levels.class.name), class_levels.levels, subclass.unwrap_or_default())
}

fn experience(job: &PrintJob) -> String {
    let (words, experience) = (job.words, job.sheet.experience);
    match (experience.points, experience.next) {
        (None, _) => t!(words, "progress-by-milestones"),
        (Some(points), None) => words.grouped_number(points),
        (Some(points), Some(next)) => {
            t!(words, "print-xp-of", points = words.grouped_number(points), next = words.grouped_number(next))
        }
    }
}

/// Writes labels above their values, in cells of equal width. An empty value leaves room to write one by hand.
fn write_fields(column: &mut Column, left: f32, fields: &[(String, String)]) {
    let cell_width = (column.width - left) / fields.len() as f32;
    let labels: Vec<_> = fields.iter().map(|(label, _)| label.to_uppercase()).collect();
    let labels: Vec<_> = labels.iter().map(|label| [(LABEL, label.as_str())]).collect();
    let values: Vec<_> = fields.iter().map(|(_, value)| [(BODY.sized(9.5), value.as_str())]).collect();
    for (gap, texts) in [(4.0, labels), (0.0, values)] {
        let starts = (0..).map(|index| left + cell_width * index as f32);
        let cells: Vec<_> =
            texts.iter().zip(starts).map(|(text, x)| Cell::left(text, x, x + cell_width - 6.0)).collect();
        column.space(gap);
        if column.row(&cells).is_none() {
            column.push(Strip::new(12.5));
        }
    }
}
