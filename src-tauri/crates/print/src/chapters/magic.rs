//! The chapter of spells: each class's spellcasting figures, the slots, an index of the spells that are ready to cast,
//! and then every spell by level.

use taverna_api::sheet::{Slots, SpellView};
use taverna_i18n::t;
use taverna_text::normalize_text;

use super::spell;
use crate::{
    PrintJob,
    layout::{Align, Cell, Column, Pip, Strip, pips_width},
    phrases,
    text::{ASIDE, BODY, SMALL, STRONG},
};

const SLOT_LEVELS_PER_ROW: usize = 3;
/// The widths of a level's label: before spell slots, before pact slots, and in the index of spells.
const SLOT_LABEL_WIDTH: f32 = 20.0;
const PACT_LABEL_WIDTH: f32 = 50.0;
const INDEX_LABEL_WIDTH: f32 = 36.0;

pub fn write(job: &PrintJob, column: &mut Column) {
    let (words, magic) = (job.words, &job.sheet.magic);
    let mut spells: Vec<_> = magic.spells.iter().collect();
    spells.sort_by_cached_key(|it| (it.level, normalize_text(&words.text(&it.entry.name))));
    let levels: Vec<_> =
        spells.chunk_by(|a, b| a.level == b.level).filter_map(|it| Some((it.first()?.level, it))).collect();

    column.chapter(&t!(words, "tab-spells"), |column| {
        let slot_section =
            |column: &mut Column| column.section(&t!(words, "print-slots"), "", |column| write_slots(job, column));
        column.head_with_body(|column| write_casters(job, column), slot_section);
        column.section(&t!(words, "print-ready"), "", |column| write_index(column, &levels));
        if !spells.iter().all(|it| spell::is_ready(it)) {
            column.space(5.0);
            column.legend(&[(Pip::Full, t!(words, "print-ready-mark")), (Pip::Empty, t!(words, "print-unready-mark"))]);
        }
        for (level, spells) in &levels {
            column.section(&t!(words, "magic-level-title", level = *level), "", |column| {
                spells.iter().for_each(|it| spell::write_known_spell(job, column, it));
            });
        }
        column.section(&t!(words, "magic-from-items"), "", |column| {
            job.sheet.powers.iter().for_each(|it| spell::write_power_spell(job, column, it));
        });
    });
}

fn write_casters(job: &PrintJob, column: &mut Column) {
    let (words, width) = (job.words, column.width);
    for caster in &job.sheet.magic.casters {
        let (class, figures) = phrases::caster_summary(job, caster);
        let prepared = caster
            .prepares
            .as_ref()
            .map(|limit| t!(words, "print-prepared", count = caster.prepared, max = limit.total()));
        column.space(4.0);
        column.row(&[
            Cell::left(&[(STRONG, &class)], 0.0, width * 0.55),
            Cell::right(&[(BODY, &prepared.unwrap_or_default())], width * 0.57, width),
        ]);
        column.paragraph(&[(BODY, &figures)]);
    }
}

fn write_slots(job: &PrintJob, column: &mut Column) {
    let (words, magic) = (job.words, &job.sheet.magic);
    let level = |it: &Slots| t!(words, "print-slot-level", level = it.level);
    let slot_levels: Vec<_> =
        magic.slots.iter().filter(|it| it.max.total().max(it.left) > 0).map(|it| (level(it), it)).collect();
    for row in slot_levels.chunks(SLOT_LEVELS_PER_ROW) {
        write_slot_row(column, row, SLOT_LABEL_WIDTH, column.width / SLOT_LEVELS_PER_ROW as f32);
    }
    let pact = magic.pact.as_ref().map(|it| (format!("{} ({})", t!(words, "magic-pact"), level(it)), it));
    if let Some(pact) = &pact {
        write_slot_row(column, std::slice::from_ref(pact), PACT_LABEL_WIDTH, column.width);
    }
    let not_full = slot_levels.iter().chain(&pact).filter(|(_, it)| it.left != it.max.total());
    let left = not_full.map(|(name, it)| format!("{name}: {}", phrases::uses_left(words, it.left, it.max.total())));
    column.paragraph(&[(ASIDE, &phrases::join_with_dots(left))]);
}

fn write_slot_row(column: &mut Column, row: &[(String, &Slots)], name_width: f32, step: f32) {
    let mut strip = Strip::new(14.0);
    for (index, (name, slots)) in row.iter().enumerate() {
        let (left, room, count) = (step * index as f32, step - name_width, slots.max.total().max(slots.left));
        strip.write(column.fonts.shrink_to_fit((STRONG, name), name_width - 2.0), Align::Left, left, 9.5);
        if pips_width(count) <= room {
            strip.pips(left + name_width, 6.8, count);
        } else {
            let count_text = column.fonts.shrink_to_fit((STRONG, &format!("/ {count}")), room - 8.0);
            strip.write(count_text, Align::Right, left + step - 6.0, 9.5);
        }
    }
    column.keep_with_next();
    column.push(strip);
}

fn write_index(column: &mut Column, levels: &[(u8, &[&SpellView])]) {
    let (words, width) = (column.words, column.width);
    for (level, spells) in levels {
        let mut names: Vec<_> =
            spells.iter().filter(|it| spell::is_ready(it)).map(|it| words.text(&it.entry.name)).collect();
        names.dedup();
        if !names.is_empty() {
            column.space(2.0);
            column.row(&[
                Cell::left(&[(SMALL, &t!(words, "magic-level-title", level = *level))], 0.0, INDEX_LABEL_WIDTH),
                Cell::left(&[(BODY, &names.join(", "))], INDEX_LABEL_WIDTH + 2.0, width),
            ]);
        }
    }
}
