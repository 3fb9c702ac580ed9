//! The head of the sheet: who the hero is.

use taverna_api::{content::Named, sheet::ClassLevels};
use taverna_locales::t;

use crate::{
    Job,
    layout::{Cell, Column, Shape, Strip},
    phrases,
    text::{BODY, LABEL, NAME},
};

const PORTRAIT: f32 = 78.0;
const NAME_SIZES: [f32; 3] = [NAME.size, 17.0, 13.0];

pub fn write(job: &Job, has_portrait: bool, column: &mut Column) {
    let (words, identity, name) = (job.words, &job.sheet.identity, phrases::hero_name(job));
    let (left, right) = (if has_portrait { PORTRAIT + 12.0 } else { 0.0 }, column.width);
    let mut corner = Strip::new(0.0);
    corner.mark(0.0, 0.0, Shape::Bookmark(t!(words, "tab-sheet")));
    corner.mark(0.0, 0.0, Shape::Portrait { side: PORTRAIT });
    column.push(corner);

    let styles = NAME_SIZES.map(|size| NAME.sized(size));
    let fitting = styles.into_iter().find(|style| column.fonts.wrap(&[(*style, &name)], right - left).len() <= 1);
    column.indented(left, &[(fitting.unwrap_or(styles[2]), &name)]);

    let named = |it: &Option<Named>| it.as_ref().map(|it| words.text(&it.name)).unwrap_or_default();
    let alignment = identity.persona.alignment.map(|it| words.alignment(it, identity.persona.gender));
    let classes = phrases::dotted(identity.classes.iter().map(|it| class(job, it)));
    let level = (identity.classes.len() > 1).then(|| t!(words, "level-title", level = identity.level()));
    let classes = level.map_or(classes.clone(), |level| format!("{level}: {classes}"));
    fields(column, left, &[(t!(words, "print-classes"), classes)]);
    let origin = [
        (t!(words, "creator-race"), named(&identity.race)),
        (t!(words, "creator-background"), named(&identity.background)),
        (t!(words, "creator-alignment"), alignment.unwrap_or_default()),
        (t!(words, "print-xp"), experience(job)),
    ];
    fields(column, left, &origin);
    if has_portrait {
        column.push(Strip::new((PORTRAIT - column.height()).max(0.0)));
    }
}

fn class(job: &Job, taken: &ClassLevels) -> String {
    let subclass = taken.subclass.as_ref().map(|it| format!(" ({})", job.words.text(&it.name)));
    format!("{}\u{a0}{}{}", job.words.text(&taken.class.name), taken.levels, subclass.unwrap_or_default())
}

fn experience(job: &Job) -> String {
    let (words, experience) = (job.words, job.sheet.experience);
    match (experience.points, experience.next) {
        (None, _) => t!(words, "progress-by-milestones"),
        (Some(points), None) => words.large(points),
        (Some(points), Some(next)) => t!(words, "print-xp-of", points = words.large(points), next = words.large(next)),
    }
}

/// Labels over their values, in equal shares of the width. An empty value leaves room to write one.
fn fields(column: &mut Column, left: f32, fields: &[(String, String)]) {
    let share = (column.width - left) / fields.len() as f32;
    let labels: Vec<_> = fields.iter().map(|(label, _)| label.to_uppercase()).collect();
    let labels: Vec<_> = labels.iter().map(|label| [(LABEL, label.as_str())]).collect();
    let values: Vec<_> = fields.iter().map(|(_, value)| [(BODY.sized(9.5), value.as_str())]).collect();
    for (gap, texts) in [(4.0, labels), (0.0, values)] {
        let starts = (0..).map(|index| left + share * index as f32);
        let cells: Vec<_> = texts.iter().zip(starts).map(|(text, x)| Cell::left(text, x, x + share - 6.0)).collect();
        column.space(gap);
        if column.row(&cells).is_none() {
            column.push(Strip::new(12.5));
        }
    }
}
