//! What the page asks about the lists: a name that looks mistyped, the level of an unknown spell, and what was guessed.

use taverna_api::{
    paper::PaperSheet,
    report::{ImportRemark, ImportReport, NearMiss},
};
use taverna_i18n::t;
use yew::prelude::*;

use crate::forge::field::FormField;

pub fn render_questions(paper: &FormField<PaperSheet>, report: &ImportReport) -> Html {
    let words = paper.words();
    let near_miss = |NearMiss { written, meant }: &NearMiss| {
        let (typed, name) = (written.clone(), words.text(&meant.name));
        let question = t!(words, "paper-near-miss", written = written, name = &name);
        html! {
            <li data-testid="near-miss">
                <span>{ question }</span>
                <button class="btn" data-testid="correct" onclick={paper.edit_callback(move |it| correct(it, &typed, &name))}>
                    { t!(words, "paper-correct") }
                </button>
            </li>
        }
    };
    let spell_level = |name: &String| {
        let (key, level) = (name.clone(), paper.value.spell_levels.get(name).copied().unwrap_or(1));
        let field = paper.part("spell-level", level, move |it, level| _ = it.spell_levels.insert(key.clone(), level));
        field
            .select(t!(words, "paper-spell-level", name = name), 0..=9, |level| t!(words, "spell-level", level = level))
    };
    let guesses = report.remarks.iter().filter(|it| {
        matches!(
            it,
            ImportRemark::CastingGuessed { .. }
                | ImportRemark::AlwaysPrepared { .. }
                | ImportRemark::NotPrepared { .. }
        )
    });
    let guesses: Vec<_> = guesses.map(|it| words.remark(it)).collect();
    html! {
        if !(report.near_misses.is_empty() && report.spells_without_level.is_empty() && guesses.is_empty()) {
            <section class="stack" data-testid="questions">
                <h2 class="rule">{ t!(words, "paper-questions") }</h2>
                <ul class="paper-rows">{ for report.near_misses.iter().map(near_miss) }</ul>
                <div class="fields">{ for report.spells_without_level.iter().map(spell_level) }</div>
                for guess in guesses { <p class="hint" data-testid="guess">{ guess }</p> }
            </section>
        }
    }
}

/// Replaces a name where it stands alone, and not inside a longer one.
fn correct(paper: &mut PaperSheet, written: &str, meant: &str) {
    let PaperSheet { items, spells, always_prepared, feats, features, proficiencies, .. } = paper;
    for list in [items, spells, always_prepared, feats, features, proficiencies] {
        let is_alone = |at: &usize| {
            !list[..*at].ends_with(char::is_alphabetic)
                && !list[at + written.len()..].trim_start_matches(' ').starts_with(char::is_alphabetic)
        };
        if let Some(at) = list.match_indices(written).map(|(at, _)| at).find(is_alone) {
            list.replace_range(at..at + written.len(), meant);
        }
    }
}
