//! The framed figures: abilities, defence, and life.

use taverna_api::{figure::CoreRule, units::Feet};
use taverna_locales::{number, signed, t};

use super::boxes::{GAP, Plate, plates};
use crate::{
    Job,
    layout::{Align, Column, Strip, pips_width},
    phrases,
    text::{BODY, SMALL},
};

const HEIGHT: f32 = 44.0;

pub fn abilities(job: &Job, column: &mut Column) {
    let Some(six) = job.sheet.abilities.first_chunk::<6>() else { return };
    let six = six.each_ref().map(|it| Plate {
        note_style: BODY.sized(9.5),
        ..Plate::new(job.words.of(it.ability), signed(it.modifier)).noting(number(it.score.total))
    });
    column.space(10.0);
    column.push(plates(column, 50.0, six).0);
}

pub fn write(job: &Job, column: &mut Column) {
    let (words, sheet, life) = (job.words, job.sheet, &job.sheet.hit_points);
    let defence = [
        Plate::new(t!(words, "figure-armor-class"), number(sheet.armor_class.total)),
        Plate::new(t!(words, "figure-initiative"), signed(sheet.initiative.total))
            .noting(phrases::edge(words, &sheet.initiative)),
        Plate::new(t!(words, "figure-speed"), words.distance(Feet(sheet.speed.total))),
        Plate::new(t!(words, "rank-proficient"), signed(sheet.proficiency.total)),
    ];
    column.space(12.0);
    column.push(plates(column, HEIGHT, defence).0);

    // What changes in play is a small note, which leaves the frame to the pencil.
    let pencilled = |label, now: i32, usual: i32| {
        Plate::new(label, String::new()).noting(if now == usual { String::new() } else { number(now) })
    };
    let hit_points = [
        Plate::new(t!(words, "print-max"), number(life.max.total)),
        Plate { share: 2.0, ..pencilled(t!(words, "print-current"), life.current, life.max.total) },
        pencilled(words.of(CoreRule::TemporaryHitPoints), life.temporary, 0),
    ];
    column.space(GAP);
    column.push(plates(column, HEIGHT + 6.0, hit_points).0);

    let last = [
        pencilled(words.of(CoreRule::Inspiration), sheet.inspiration.into(), 0),
        Plate { share: 3.0, ..Plate::new(death_saves_label(job), String::new()) },
    ];
    let (mut strip, [_, place]) = plates(column, 32.0, last);
    death_saves(column, &mut strip, place);
    column.space(GAP);
    column.push(strip);
}

fn death_saves_label(job: &Job) -> String {
    let (label, bonus) = (t!(job.words, "print-death-saves"), job.sheet.hit_points.death_save.total);
    if bonus == 0 { label } else { format!("{label} ({})", signed(bonus)) }
}

fn death_saves(column: &Column, strip: &mut Strip, (left, width): (f32, f32)) {
    let tallies = [(t!(column.words, "print-successes"), 0.3), (t!(column.words, "print-failures"), 0.7)];
    for (label, along) in tallies {
        let label = column.fonts.fit((SMALL, &label), width / 4.0);
        let pips = left + width * along + (label.width + 4.0 - pips_width(3)) / 2.0;
        strip.write(label, Align::Right, pips - 4.0, 24.0);
        strip.pips(pips, 21.3, 3);
    }
}
