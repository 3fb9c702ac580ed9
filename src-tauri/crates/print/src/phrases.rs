//! Wording that several parts of the sheet share.

use taverna_api::{
    figure::Figure,
    sheet::{ActivityView, Caster},
};
use taverna_content::{NamedEntry, stats::Edge};
use taverna_i18n::{Words, formula, signed, t};
use unicode_normalization::UnicodeNormalization;

use crate::PrintJob;

/// Returns the hero's name on one line, or a placeholder if the hero has no name.
pub fn hero_name(job: &PrintJob) -> String {
    let parts = job.sheet.identity.name.split(|it: char| it.is_whitespace() || it.is_control());
    let name: String = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ").nfc().collect();
    if name.is_empty() { t!(job.words, "creator-nameless") } else { name }
}

/// Joins the non-empty facts with middle dots. A no-break space keeps a dot from starting a line.
pub fn join_with_dots(facts: impl IntoIterator<Item = String>) -> String {
    facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join("\u{a0}· ")
}

/// Returns the note for advantage, disadvantage or automatic failure. It is empty for a normal roll.
pub fn edge(words: &Words, figure: &Figure) -> String {
    match figure.edge {
        None => String::new(),
        Some(Edge::Advantage) => t!(words, "print-advantage"),
        Some(Edge::Disadvantage) => t!(words, "print-disadvantage"),
        Some(Edge::Failure) => t!(words, "print-failure"),
    }
}

/// Returns a note such as "2 left", which is empty while no use is spent. The circles for uses are always printed
/// blank, because ink cannot be erased after a rest.
pub fn uses_left(words: &Words, left: i32, max: i32) -> String {
    if left == max { String::new() } else { t!(words, "magic-slots-left", count = left) }
}

/// Extends `Words::activity` for paper, where the attack bonus needs a label. It also lists temporary hit points.
pub fn activity_facts(words: &Words, activity: &ActivityView) -> Vec<String> {
    let attack = activity.attack.iter().map(|bonus| t!(words, "print-spell-attack", bonus = signed(bonus.total())));
    let temporary = activity
        .temporary
        .iter()
        .map(|it| format!("{} {}", formula(&it.formula()), t!(words, "rule-temporary-hit-points")));
    attack.chain(words.activity(&ActivityView { attack: None, ..activity.clone() })).chain(temporary).collect()
}

/// Returns the class's name in the hero's grammatical gender.
pub fn class_title(job: &PrintJob, class: &NamedEntry) -> String {
    let class_levels = job.sheet.identity.classes.iter().find(|it| it.class.id == class.id);
    job.words.text(&class_levels.map_or(class, |it| &it.class).name)
}

/// Returns the class with its spellcasting ability, and a line with its save DC and attack bonus.
pub fn caster_summary(job: &PrintJob, caster: &Caster) -> (String, String) {
    let words = job.words;
    let figures = [
        format!("{}\u{a0}{}", t!(words, "magic-dc"), caster.dc.total()),
        format!("{}\u{a0}{}", t!(words, "magic-attack"), signed(caster.attack.total())),
    ];
    (format!("{} ({})", class_title(job, &caster.class), words.short_ability(caster.ability)), join_with_dots(figures))
}
