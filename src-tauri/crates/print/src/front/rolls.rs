//! The narrow column: saves, skills, tools, and what the hero notices and how it moves.

use taverna_api::{
    figure::Figure,
    stats::{Rank, Skill},
    typed::plain,
    units::Feet,
};
use taverna_locales::{number, signed, t};

use crate::{
    Job,
    layout::{Cell, Column, Pip},
    phrases,
    text::{ASIDE, BODY, STRONG},
};

const ROW_GAP: f32 = 2.2;

pub fn write(job: &Job, column: &mut Column) {
    let (words, sheet) = (job.words, job.sheet);
    column.section(&t!(words, "sheet-saves"), "", |column| {
        for it in &sheet.abilities {
            roll(column, it.save_rank, &words.of(it.ability), "", &it.save);
        }
    });
    let mut skills: Vec<_> = sheet.skills.iter().collect();
    skills.sort_by_cached_key(|it| plain(&words.of(it.skill)));
    column.section(&t!(words, "chapter-skills"), "", |column| {
        for it in skills {
            roll(column, it.rank, &words.of(it.skill), &words.short(it.ability), &it.bonus);
        }
        let has_half = sheet.skills.iter().any(|it| matches!(it.rank, Some(Rank::Half | Rank::HalfUp)));
        let ranks = [Rank::Proficient, Rank::Expert].into_iter().chain(has_half.then_some(Rank::Half));
        column.space(4.0);
        column.legend(&ranks.map(|rank| (pip(Some(rank)), words.of(rank))).collect::<Vec<_>>());
    });
    column.section(&t!(words, "category-tools"), "", |column| {
        for it in &sheet.tools {
            roll(column, Some(it.rank), &words.text(&it.tool.name), &words.short(it.ability), &it.bonus);
        }
    });
    column.section(&t!(words, "sheet-traits"), "", |column| measures(job, column));
}

fn pip(rank: Option<Rank>) -> Pip {
    match rank {
        None => Pip::Empty,
        Some(Rank::Half | Rank::HalfUp) => Pip::Half,
        Some(Rank::Proficient) => Pip::Full,
        Some(Rank::Expert) => Pip::Ringed,
    }
}

fn roll(column: &mut Column, rank: Option<Rank>, name: &str, ability: &str, bonus: &Figure) {
    let aside = format!("  {}", phrases::dotted([ability.to_owned(), phrases::edge(column.words, bonus)]));
    let (name, total, width) = ([(BODY, name), (ASIDE.sized(6.0), &aside)], signed(bonus.total), column.width);
    column.space(ROW_GAP);
    column.marked_row(pip(rank), &[Cell::right(&[(STRONG, &total)], 9.0, 27.0), Cell::left(&name, 32.0, width)]);
}

fn measures(job: &Job, column: &mut Column) {
    let (words, sheet, width) = (job.words, job.sheet, column.width);
    let passives = [
        (Skill::Perception, &sheet.passive_perception),
        (Skill::Insight, &sheet.passive_insight),
        (Skill::Investigation, &sheet.passive_investigation),
    ];
    let passives = passives.map(|(skill, it)| (t!(words, "figure-passive", skill = words.of(skill)), number(it.total)));
    let senses = sheet.senses.iter().map(|(sense, it)| (words.of(*sense), words.distance(Feet(it.total))));
    let speeds = sheet.other_speeds.iter().map(|(way, it)| (words.of(*way), words.distance(Feet(it.total))));
    for (name, value) in passives.into_iter().chain(senses).chain(speeds) {
        column.row(&[
            Cell::left(&[(BODY, &name)], 0.0, width - 46.0),
            Cell::right(&[(STRONG, &value)], width - 44.0, width),
        ]);
        column.underline();
    }
}
