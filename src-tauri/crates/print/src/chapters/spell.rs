//! One spell in full.

use taverna_api::{
    catalogue::SpellCard,
    sheet::{DeedView, PowerView, SpellView},
};
use taverna_locales::{Words, t};

use super::ENTRY_GAP;
use crate::{
    Job,
    layout::{Cell, Column, Pip},
    phrases,
    text::{ASIDE, BODY, STRONG},
};

/// Leaves the marks a margin of their own.
const INDENT: f32 = 12.0;

struct Spell<'a> {
    name: String,
    pip: Pip,
    /// How this hero comes by it and casts it.
    ways: Vec<String>,
    deed: Option<&'a DeedView>,
    card: Option<&'a SpellCard>,
}

pub fn is_ready(SpellView { ways, .. }: &SpellView) -> bool {
    ways.slot || ways.free || ways.limited.is_some() || ways.rationed.is_some()
}

pub fn known(job: &Job, column: &mut Column, view: &SpellView) {
    let (words, sheet, ways) = (job.words, job.sheet, &view.ways);
    let casters = &sheet.magic.casters;
    let class = casters.iter().find(|it| casters.len() > 1 && Some(&it.class.id) == view.class.as_ref());
    let ration = sheet.resources.iter().find(|pool| Some(&pool.id) == ways.limited.as_ref().or(ways.rationed.as_ref()));
    let ways = [
        class.map(|it| phrases::class_title(job, &it.class)),
        ways.always_prepared.then(|| t!(words, "print-always-prepared")),
        (ways.free && view.level > 0).then(|| t!(words, "magic-at-will")),
        ration.map(|pool| format!("{}\u{a0}× {}", pool.max.total, words.of(pool.recovery).to_lowercase())),
    ];
    let spell = Spell {
        name: words.text(&view.entry.name),
        pip: if is_ready(view) { Pip::Full } else { Pip::Empty },
        ways: ways.into_iter().flatten().collect(),
        deed: view.deed.as_deref(),
        card: job.card(&view.entry.id),
    };
    write(column, &spell);
}

/// Writes nothing for a power that casts no spell.
pub fn of_power(job: &Job, column: &mut Column, power: &PowerView) {
    let Some(card) = power.casts.as_ref().and_then(|spell| job.card(spell)) else { return };
    let words = job.words;
    let uses = power.spends.is_some().then(|| t!(words, "print-uses", count = power.uses.0));
    let spell = Spell {
        name: words.text(&card.entry.name),
        pip: Pip::Full,
        ways: [words.text(&power.source.name)].into_iter().chain(uses).collect(),
        deed: power.deed.as_deref(),
        card: Some(card),
    };
    write(column, &spell);
}

fn write(column: &mut Column, spell: &Spell) {
    let (words, width) = (column.words, column.width);
    let ritual = spell.card.filter(|card| card.ritual).map(|_| t!(words, "spell-ritual"));
    let kind = phrases::dotted(spell.card.map(|card| words.of(card.school)).into_iter().chain(ritual));
    let figures = spell.deed.iter().flat_map(|deed| phrases::deed(words, deed));
    let own = phrases::dotted(spell.ways.iter().cloned().chain(figures));
    let head = |column: &mut Column| {
        let title = [(STRONG.sized(9.0), spell.name.as_str()), (ASIDE, "  "), (ASIDE, &kind)];
        column.marked_row(spell.pip, &[Cell::left(&title, INDENT, width)]);
        spell.card.iter().for_each(|card| column.indented(INDENT, &[(ASIDE, &facts(words, card))]));
        column.indented(INDENT, &[(STRONG.sized(7.5), &own)]);
    };
    column.space(ENTRY_GAP);
    column.led_by(head, |column| spell.card.iter().for_each(|card| text(column, card)));
}

fn facts(words: &Words, card: &SpellCard) -> String {
    let components: Vec<_> = card.components.iter().map(|it| it.to_string().to_uppercase()).collect();
    let duration = match words.duration(card.duration) {
        duration if card.concentration => t!(words, "print-concentration", duration = duration.to_lowercase()),
        duration => duration,
    };
    let facts = [words.casting_time(card.time), words.spell_range(card), components.join(", "), duration];
    phrases::dotted(facts.map(|fact| fact.replace(' ', "\u{a0}")))
}

fn text(column: &mut Column, card: &SpellCard) {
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
