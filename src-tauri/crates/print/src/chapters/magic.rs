//! The chapter of spells: the casters' figures, the slots, an index of what is ready, and then every spell by level.

use taverna_api::{
    sheet::{Slots, SpellView},
    typed::plain,
};
use taverna_locales::t;

use super::spell;
use crate::{
    Job,
    layout::{Align, Cell, Column, Pip, Strip, pips_width},
    phrases,
    text::{ASIDE, BODY, SMALL, STRONG},
};

const SLOTS_ACROSS: usize = 3;
/// The width of a level's name: before its circles, before the pact's, and before its spells.
const SLOT_LEVEL: f32 = 20.0;
const PACT_LEVEL: f32 = 50.0;
const LEVEL: f32 = 36.0;

pub fn write(job: &Job, column: &mut Column) {
    let (words, magic) = (job.words, &job.sheet.magic);
    let mut spells: Vec<_> = magic.spells.iter().collect();
    spells.sort_by_cached_key(|it| (it.level, plain(&words.text(&it.entry.name))));
    let levels: Vec<_> =
        spells.chunk_by(|a, b| a.level == b.level).filter_map(|it| Some((it.first()?.level, it))).collect();

    column.chapter(&t!(words, "tab-spells"), |column| {
        let slots = |column: &mut Column| column.section(&t!(words, "print-slots"), "", |column| slots(job, column));
        column.led_by(|column| casters(job, column), slots);
        column.section(&t!(words, "print-ready"), "", |column| index(column, &levels));
        if !spells.iter().all(|it| spell::is_ready(it)) {
            column.space(5.0);
            column.legend(&[(Pip::Full, t!(words, "print-ready-mark")), (Pip::Empty, t!(words, "print-unready-mark"))]);
        }
        for (level, spells) in &levels {
            column.section(&t!(words, "magic-level-title", level = *level), "", |column| {
                spells.iter().for_each(|it| spell::known(job, column, it));
            });
        }
        column.section(&t!(words, "magic-from-items"), "", |column| {
            job.sheet.powers.iter().for_each(|it| spell::of_power(job, column, it));
        });
    });
}

fn casters(job: &Job, column: &mut Column) {
    let (words, width) = (job.words, column.width);
    for caster in &job.sheet.magic.casters {
        let (class, figures) = phrases::caster(job, caster);
        let prepared =
            caster.prepares.as_ref().map(|most| t!(words, "print-prepared", count = caster.prepared, max = most.total));
        column.space(4.0);
        column.row(&[
            Cell::left(&[(STRONG, &class)], 0.0, width * 0.55),
            Cell::right(&[(BODY, &prepared.unwrap_or_default())], width * 0.57, width),
        ]);
        column.paragraph(&[(BODY, &figures)]);
    }
}

fn slots(job: &Job, column: &mut Column) {
    let (words, magic) = (job.words, &job.sheet.magic);
    let level = |it: &Slots| t!(words, "print-slot-level", level = it.level);
    let pooled: Vec<_> =
        magic.slots.iter().filter(|it| it.max.total.max(it.left) > 0).map(|it| (level(it), it)).collect();
    for across in pooled.chunks(SLOTS_ACROSS) {
        slot_row(column, across, SLOT_LEVEL, column.width / SLOTS_ACROSS as f32);
    }
    let pact = magic.pact.as_ref().map(|it| (format!("{} ({})", t!(words, "magic-pact"), level(it)), it));
    if let Some(pact) = &pact {
        slot_row(column, std::slice::from_ref(pact), PACT_LEVEL, column.width);
    }
    let touched = pooled.iter().chain(&pact).filter(|(_, it)| it.left != it.max.total);
    let left = touched.map(|(name, it)| format!("{name}: {}", phrases::remaining(words, it.left, it.max.total)));
    column.paragraph(&[(ASIDE, &phrases::dotted(left))]);
}

fn slot_row(column: &mut Column, across: &[(String, &Slots)], name_width: f32, step: f32) {
    let mut strip = Strip::new(14.0);
    for (index, (name, slots)) in across.iter().enumerate() {
        let (left, room, count) = (step * index as f32, step - name_width, slots.max.total.max(slots.left));
        strip.write(column.fonts.fit((STRONG, name), name_width - 2.0), Align::Left, left, 9.5);
        if pips_width(count) <= room {
            strip.pips(left + name_width, 6.8, count);
        } else {
            let written = column.fonts.fit((STRONG, &format!("/ {count}")), room - 8.0);
            strip.write(written, Align::Right, left + step - 6.0, 9.5);
        }
    }
    column.keep_with_next();
    column.push(strip);
}

fn index(column: &mut Column, levels: &[(u8, &[&SpellView])]) {
    let (words, width) = (column.words, column.width);
    for (level, spells) in levels {
        let mut names: Vec<_> =
            spells.iter().filter(|it| spell::is_ready(it)).map(|it| words.text(&it.entry.name)).collect();
        names.dedup();
        if !names.is_empty() {
            column.space(2.0);
            column.row(&[
                Cell::left(&[(SMALL, &t!(words, "magic-level-title", level = *level))], 0.0, LEVEL),
                Cell::left(&[(BODY, &names.join(", "))], LEVEL + 2.0, width),
            ]);
        }
    }
}
