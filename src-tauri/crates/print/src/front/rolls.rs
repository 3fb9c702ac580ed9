//! The narrow column: saves, skills, tools, passive scores, senses and special speeds.

use taverna_api::figure::Figure;
use taverna_content::{
    stats::{Rank, Skill},
    units::Feet,
};
use taverna_i18n::{number, signed, t};
use taverna_text::normalize_text;

use crate::{
    PrintJob,
    layout::{Cell, Column, Pip},
    phrases,
    text::{ASIDE, BODY, STRONG},
};

const ROW_GAP: f32 = 2.2;

pub fn write(job: &PrintJob, column: &mut Column) {
    let (words, sheet) = (job.words, job.sheet);
    column.section(&t!(words, "sheet-saves"), "", |column| {
        for view in &sheet.abilities {
            write_roll(column, view.save_rank, &words.name_of(view.ability), "", &view.save);
        }
    });
    let mut skills: Vec<_> = sheet.skills.iter().collect();
    skills.sort_by_cached_key(|it| normalize_text(&words.name_of(it.skill)));
    column.section(&t!(words, "chapter-skills"), "", |column| {
        for view in skills {
            write_roll(column, view.rank, &words.name_of(view.skill), &words.short_ability(view.ability), &view.bonus);
        }
        let has_half = sheet.skills.iter().any(|it| matches!(it.rank, Some(Rank::Half | Rank::HalfUp)));
        let ranks = [Rank::Proficient, Rank::Expert].into_iter().chain(has_half.then_some(Rank::Half));
        column.space(4.0);
        column.legend(&ranks.map(|rank| (rank_pip(Some(rank)), words.name_of(rank))).collect::<Vec<_>>());
    });
    column.section(&t!(words, "category-tools"), "", |column| {
        for view in &sheet.tools {
            write_roll(
                column,
                Some(view.rank),
                &words.text(&view.tool.name),
                &words.short_ability(view.ability),
                &view.bonus,
            );
        }
    });
    column.section(&t!(words, "sheet-traits"), "", |column| write_senses_and_speeds(job, column));
}

fn rank_pip(rank: Option<Rank>) -> Pip {
    match rank {
        None => Pip::Empty,
        Some(Rank::Half | Rank::HalfUp) => Pip::Half,
        Some(Rank::Proficient) => Pip::Full,
        Some(Rank::Expert) => Pip::Ringed,
    }
}

fn write_roll(column: &mut Column, rank: Option<Rank>, name: &str, ability: &str, bonus: &Figure) {
    let aside = format!("  {}", phrases::join_with_dots([ability.to_owned(), phrases::edge(column.words, bonus)]));
    let (name, total, width) = ([(BODY, name), (ASIDE.sized(6.0), &aside)], signed(bonus.total()), column.width);
    column.space(ROW_GAP);
    column.row_with_pip(rank_pip(rank), &[Cell::right(&[(STRONG, &total)], 9.0, 27.0), Cell::left(&name, 32.0, width)]);
}

fn write_senses_and_speeds(job: &PrintJob, column: &mut Column) {
    let (words, sheet, width) = (job.words, job.sheet, column.width);
    let passives = [
        (Skill::Perception, &sheet.passive_perception),
        (Skill::Insight, &sheet.passive_insight),
        (Skill::Investigation, &sheet.passive_investigation),
    ];
    let passives =
        passives.map(|(skill, it)| (t!(words, "figure-passive", skill = words.name_of(skill)), number(it.total())));
    let senses = sheet.senses.iter().map(|(sense, it)| (words.name_of(*sense), words.distance(Feet(it.total()))));
    let speeds =
        sheet.other_speeds.iter().map(|(movement, it)| (words.name_of(*movement), words.distance(Feet(it.total()))));
    for (name, value) in passives.into_iter().chain(senses).chain(speeds) {
        column.row(&[
            Cell::left(&[(BODY, &name)], 0.0, width - 46.0),
            Cell::right(&[(STRONG, &value)], width - 44.0, width),
        ]);
        column.underline();
    }
}
