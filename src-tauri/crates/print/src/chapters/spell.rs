//! Writes one spell with its full description.

use taverna_api::{
    catalogue::SpellCard,
    sheet::{ActivityView, PowerView, SpellView},
};
use taverna_i18n::{Words, t};

use super::ENTRY_GAP;
use crate::{
    PrintJob,
    layout::{Cell, Column, Pip},
    phrases,
    text::{ASIDE, BODY, STRONG},
};

/// The text is indented to leave a margin for the pips.
const INDENT: f32 = 12.0;

struct PrintedSpell<'a> {
    name: String,
    pip: Pip,
    /// Notes on where the hero gets the spell from and how the hero can cast it.
    casting_notes: Vec<String>,
    activity: Option<&'a ActivityView>,
    card: Option<&'a SpellCard>,
}

pub fn is_ready(SpellView { ways, .. }: &SpellView) -> bool {
    ways.slot || ways.free || ways.limited.is_some() || ways.rationed.is_some()
}

pub fn write_known_spell(job: &PrintJob, column: &mut Column, view: &SpellView) {
    let (words, sheet, ways) = (job.words, job.sheet, &view.ways);
    let casters = &sheet.magic.casters;
    let class = casters.iter().find(|it| casters.len() > 1 && Some(&it.class.id) == view.class.as_ref());
    let resource =
        sheet.resources.iter().find(|pool| Some(&pool.id) == ways.limited.as_ref().or(ways.rationed.as_ref()));
    let notes = [
        class.map(|it| phrases::class_title(job, &it.class)),
        ways.always_prepared.then(|| t!(words, "print-always-prepared")),
        (ways.free && view.level > 0).then(|| t!(words, "magic-at-will")),
        resource.map(|pool| format!("{}\u{a0}× {}", pool.max.total(), words.name_of(pool.recovery).to_lowercase())),
    ];
    let spell = PrintedSpell {
        name: words.text(&view.entry.name),
        pip: if is_ready(view) { Pip::Full } else { Pip::Empty },
        casting_notes: notes.into_iter().flatten().collect(),
        activity: view.deed.as_deref(),
        card: job.spell_card(&view.entry.id),
    };
    write(column, &spell);
}

/// Writes the spell that a power casts, or nothing if it casts no spell.
pub fn write_power_spell(job: &PrintJob, column: &mut Column, power: &PowerView) {
    let Some(card) = power.casts.as_ref().and_then(|spell| job.spell_card(spell)) else { return };
    let words = job.words;
    let uses = power.spends.is_some().then(|| t!(words, "print-uses", count = power.uses.0));
    let spell = PrintedSpell {
        name: words.text(&card.entry.name),
        pip: Pip::Full,
        casting_notes: [words.text(&power.source.name)].into_iter().chain(uses).collect(),
        activity: power.deed.as_deref(),
        card: Some(card),
    };
    write(column, &spell);
}

fn write(column: &mut Column, spell: &PrintedSpell) {
    let (words, width) = (column.words, column.width);
    let ritual = spell.card.filter(|card| card.ritual).map(|_| t!(words, "spell-ritual"));
    let school = |card: &SpellCard| {
        if card.entry.unfinished { t!(words, "forge-only-named") } else { words.name_of(card.school) }
    };
    let kind = phrases::join_with_dots(spell.card.map(school).into_iter().chain(ritual));
    let figures = spell.activity.iter().flat_map(|it| phrases::activity_facts(words, it));
    let hero_details = phrases::join_with_dots(spell.casting_notes.iter().cloned().chain(figures));
    let head = |column: &mut Column| {
        let title = [(STRONG.sized(9.0), spell.name.as_str()), (ASIDE, "  "), (ASIDE, &kind)];
        column.row_with_pip(spell.pip, &[Cell::left(&title, INDENT, width)]);
        spell
            .card
            .iter()
            .filter(|card| !card.entry.unfinished)
            .for_each(|card| column.indented(INDENT, &[(ASIDE, &casting_facts(words, card))]));
        column.indented(INDENT, &[(STRONG.sized(7.5), &hero_details)]);
    };
    column.space(ENTRY_GAP);
    column.head_with_body(head, |column| spell.card.iter().for_each(|card| write_description(column, card)));
}

fn casting_facts(words: &Words, card: &SpellCard) -> String {
    let components: Vec<_> = card.components.iter().map(|it| it.to_string().to_uppercase()).collect();
    let duration = match words.duration(card.duration) {
        duration if card.concentration => t!(words, "print-concentration", duration = duration.to_lowercase()),
        duration => duration,
    };
    let facts = [words.casting_time(card.time), words.range_and_area(card), components.join(", "), duration];
    phrases::join_with_dots(facts.map(|fact| fact.replace(' ', "\u{a0}")))
}

fn write_description(column: &mut Column, card: &SpellCard) {
    let words = column.words;
    column.indented(INDENT, &[(BODY, &words.text(&card.text))]);
    for mode in card.modes.iter().filter(|mode| !mode.text.is_empty()) {
        let name = format!("{}: ", words.text(&mode.entry.name));
        column.indented(INDENT, &[(STRONG, &name), (BODY, &words.text(&mode.text))]);
    }
    if let Some(material) = &card.material {
        column.keep_with_next();
        column.indented(INDENT, &[(ASIDE, &t!(words, "print-material", material = words.text(material)))]);
    }
}
