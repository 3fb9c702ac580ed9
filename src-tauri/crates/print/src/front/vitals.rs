//! The framed numbers: ability scores, armor class, initiative, speed, hit points and death saves.

use taverna_api::figure::CoreRule;
use taverna_content::units::Feet;
use taverna_i18n::{number, signed, t};

use super::boxes::{GAP, StatBox, stat_box_row};
use crate::{
    PrintJob,
    layout::{Align, Column, Strip, pips_width},
    phrases,
    text::{BODY, SMALL},
};

const HEIGHT: f32 = 44.0;

pub fn write_abilities(job: &PrintJob, column: &mut Column) {
    let Some(scores) = job.sheet.abilities.first_chunk::<6>() else { return };
    let boxes = scores.each_ref().map(|view| StatBox {
        note_style: BODY.sized(9.5),
        ..StatBox::new(job.words.name_of(view.ability), signed(view.modifier)).with_note(number(view.score.total()))
    });
    column.space(10.0);
    column.push(stat_box_row(column, 50.0, boxes).0);
}

pub fn write(job: &PrintJob, column: &mut Column) {
    let (words, sheet, hit_points) = (job.words, job.sheet, &job.sheet.hit_points);
    let combat_row = [
        StatBox::new(t!(words, "figure-armor-class"), number(sheet.armor_class.total())),
        StatBox::new(t!(words, "figure-initiative"), signed(sheet.initiative.total()))
            .with_note(phrases::edge(words, &sheet.initiative)),
        StatBox::new(t!(words, "figure-speed"), words.distance(Feet(sheet.speed.total()))),
        StatBox::new(t!(words, "rank-proficient"), signed(sheet.proficiency.total())),
    ];
    column.space(12.0);
    column.push(stat_box_row(column, HEIGHT, combat_row).0);

    // A value that changes in play is printed as a small note, which leaves the box free for the player to write in.
    let blank_box = |label, current: i32, default: i32| {
        StatBox::new(label, String::new()).with_note(if current == default { String::new() } else { number(current) })
    };
    let hit_point_row = [
        StatBox::new(t!(words, "print-max"), number(hit_points.max.total())),
        StatBox {
            relative_width: 2.0,
            ..blank_box(t!(words, "print-current"), hit_points.current, hit_points.max.total())
        },
        blank_box(words.name_of(CoreRule::TemporaryHitPoints), hit_points.temporary, 0),
    ];
    column.space(GAP);
    column.push(stat_box_row(column, HEIGHT + 6.0, hit_point_row).0);

    let last_row = [
        blank_box(words.name_of(CoreRule::Inspiration), sheet.inspiration.into(), 0),
        StatBox { relative_width: 3.0, ..StatBox::new(death_saves_label(job), String::new()) },
    ];
    let (mut strip, [_, extent]) = stat_box_row(column, 32.0, last_row);
    write_death_saves(column, &mut strip, extent);
    column.space(GAP);
    column.push(strip);
}

fn death_saves_label(job: &PrintJob) -> String {
    let (label, bonus) = (t!(job.words, "print-death-saves"), job.sheet.hit_points.death_save.total());
    if bonus == 0 { label } else { format!("{label} ({})", signed(bonus)) }
}

fn write_death_saves(column: &Column, strip: &mut Strip, (left, width): (f32, f32)) {
    let tallies = [(t!(column.words, "print-successes"), 0.3), (t!(column.words, "print-failures"), 0.7)];
    for (label, centre_fraction) in tallies {
        let label = column.fonts.shrink_to_fit((SMALL, &label), width / 4.0);
        let pips_left = left + width * centre_fraction + (label.width + 4.0 - pips_width(3)) / 2.0;
        strip.write(label, Align::Right, pips_left - 4.0, 24.0);
        strip.pips(pips_left, 21.3, 3);
    }
}
