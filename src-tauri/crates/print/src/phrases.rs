//! Wording that several parts of the sheet share.

use taverna_api::{
    content::Named,
    figure::Figure,
    sheet::{Caster, DeedView},
    stats::Edge,
};
use taverna_locales::{Words, formula, signed, t};
use unicode_normalization::UnicodeNormalization;

use crate::Job;

/// On one line.
pub fn hero_name(job: &Job) -> String {
    let parts = job.sheet.identity.name.split(|it: char| it.is_whitespace() || it.is_control());
    let name: String = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ").nfc().collect();
    if name.is_empty() { t!(job.words, "creator-nameless") } else { name }
}

/// Short facts in a row. No line begins with the dot between two.
pub fn dotted(facts: impl IntoIterator<Item = String>) -> String {
    facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join("\u{a0}· ")
}

/// Empty for a plain roll.
pub fn edge(words: &Words, figure: &Figure) -> String {
    match figure.edge {
        None => String::new(),
        Some(Edge::Advantage) => t!(words, "print-advantage"),
        Some(Edge::Disadvantage) => t!(words, "print-disadvantage"),
        Some(Edge::Failure) => t!(words, "print-failure"),
    }
}

/// Empty while none is spent. Circles are always printed blank, since ink cannot be rubbed out after a rest.
pub fn remaining(words: &Words, left: i32, max: i32) -> String {
    if left == max { String::new() } else { t!(words, "magic-slots-left", count = left) }
}

/// As `Words::deed`, but on paper a bare bonus needs to say what it is for.
pub fn deed(words: &Words, deed: &DeedView) -> Vec<String> {
    let attack = deed.attack.iter().map(|bonus| t!(words, "print-spell-attack", bonus = signed(bonus.total)));
    let temporary = deed
        .temporary
        .iter()
        .map(|it| format!("{} {}", formula(&it.formula()), t!(words, "rule-temporary-hit-points")));
    attack.chain(words.deed(&DeedView { attack: None, ..deed.clone() })).chain(temporary).collect()
}

/// Agrees with the hero's gender.
pub fn class_title(job: &Job, class: &Named) -> String {
    let taken = job.sheet.identity.classes.iter().find(|it| it.class.id == class.id);
    job.words.text(&taken.map_or(class, |it| &it.class).name)
}

/// The class, and its figures.
pub fn caster(job: &Job, caster: &Caster) -> (String, String) {
    let words = job.words;
    let figures = [
        format!("{}\u{a0}{}", t!(words, "magic-dc"), caster.dc.total),
        format!("{}\u{a0}{}", t!(words, "magic-attack"), signed(caster.attack.total)),
    ];
    (format!("{} ({})", class_title(job, &caster.class), words.short(caster.ability)), dotted(figures))
}
