//! Reads the pages of spells.

use lazy_regex::{regex_captures, regex_is_match};
use taverna_api::{
    forge::{ActivityForm, ActivityRoll, SpellForm},
    report::OmissionReason,
};
use taverna_content::{CastingTime, Component, Duration, EntryKind, Progression, SpellRange, Target};

use super::ruleset_of;
use crate::{
    imported_hero::{ImportedHero, ImportedPreparation, ImportedSpell, MAX_SPELLS},
    lists::heading_level,
    measures::{distance, first_number},
    names::{NameIndex, lookup_key, term},
    pdf::form::Form,
    reporter::Reporter,
};

pub fn read(names: &NameIndex, form: &Form, imported: &mut ImportedHero, reporter: &mut Reporter) {
    let mut level = None;
    for field in form.fields.iter().filter(|it| !it.value.is_empty()) {
        let number = |prefix| field.key.strip_prefix(prefix).filter(|it: &&str| it.parse::<u32>().is_ok());
        if number("spellheader").is_some() {
            level = heading_level(&field.value);
        } else if let Some(level) = level.filter(|it| *it > 0 && number("spellslotheader").is_some()) {
            let slots = regex_captures!(r"(\d) Slot", &field.value).and_then(|it| it.1.parse().ok());
            imported.stated.figures.extend(slots.map(|it| (Target::Slots(level), it)));
        } else if let Some(number) = number("spellname") {
            let cell = |column: &str| form.text(&format!("spell{column}{number}"));
            read_spell(field.value.trim_end_matches("[R]").trim(), level, &cell, imported, reporter);
        }
    }
    // An export that ticks no spell as prepared does not say which are.
    if imported.spells.iter().any(|it| it.preparation == ImportedPreparation::Prepared) {
        let unknown = imported.spells.iter_mut().filter(|it| it.preparation == ImportedPreparation::Unknown);
        unknown.for_each(|it| it.preparation = ImportedPreparation::Unprepared);
    }
    read_casters(names, form, imported);
}

fn read_spell<'f>(
    name: &str,
    level: Option<u8>,
    cell: &dyn Fn(&str) -> &'f str,
    imported: &mut ImportedHero,
    reporter: &mut Reporter,
) {
    let source = cell("Source");
    let class = imported.classes.iter().position(|it| source.trim_end_matches(" (Always Prepared)") == it.info.name);
    let preparation = match (class, cell("Prepared")) {
        _ if source.contains("Always Prepared") => ImportedPreparation::Always,
        (Some(_), "P") => ImportedPreparation::Prepared,
        (Some(_), _) => ImportedPreparation::Unknown,
        _ if regex_is_match!(r"\d/[LS]R", cell("Notes")) => ImportedPreparation::Innate,
        _ => ImportedPreparation::Always,
    };
    let mut spell = ImportedSpell { class, ..ImportedSpell::named(name, level, preparation) };
    spell.form = read_form(spell.form, cell);
    spell.info.ruleset = ruleset_of(cell("Page"));
    spell.info.text = [cell("Page"), cell("Notes")].join(" · ");
    // A spell is listed once for each edition that the player owns.
    let is_the_same = |it: &&mut ImportedSpell| it.class == class && lookup_key(&it.info.name) == lookup_key(name);
    if let Some(item) = imported.gear.iter_mut().find(|it| it.info.name == source) {
        item.spells.push(spell);
    } else if imported.spells.len() >= MAX_SPELLS {
        reporter.left_out(name, OmissionReason::OverTheLimit);
    } else if let Some(earlier) = imported.spells.iter_mut().find(is_the_same) {
        earlier.info.ruleset.take_if(|it| Some(*it) != spell.info.ruleset);
        if earlier.preparation == ImportedPreparation::Unknown {
            earlier.preparation = preparation;
        }
    } else {
        imported.spells.push(spell);
    }
}

fn read_form<'f>(blank: SpellForm, cell: &dyn Fn(&str) -> &'f str) -> SpellForm {
    let count = |text: &str| first_number(text).unwrap_or(1).clamp(1, 9999) as u16;
    let (time, range, duration, roll) = (cell("CastingTime"), cell("Range"), cell("Duration"), cell("SaveHit"));
    let save = roll.split(' ').next().and_then(term).map(ActivityRoll::Save);
    let components = [("V", Component::V), ("S", Component::S), ("M", Component::M)];
    SpellForm {
        time: match time.trim_start_matches(|it: char| it.is_ascii_digit()).split(' ').next() {
            Some("BA") => CastingTime::BonusAction,
            Some("R") => CastingTime::Reaction,
            Some("m") => CastingTime::Minutes(count(time)),
            Some("h") => CastingTime::Hours(count(time)),
            _ => CastingTime::Action,
        },
        range: match range.split('/').next().unwrap_or_default() {
            "Self" => SpellRange::Caster,
            "Touch" => SpellRange::Touch,
            "Sight" => SpellRange::Sight,
            range if range.contains("mile") => SpellRange::Miles(count(range)),
            range => distance(range, false).map_or(SpellRange::Special, SpellRange::Feet),
        },
        components: components
            .into_iter()
            .filter(|(letter, _)| cell("Components").contains(letter))
            .map(|it| it.1)
            .collect(),
        duration: match regex_captures!(r"round|minute|hour|day|Instant|Until", duration) {
            Some("round") => Duration::Rounds(count(duration)),
            Some("minute") => Duration::Minutes(count(duration)),
            Some("hour") => Duration::Hours(count(duration)),
            Some("day") => Duration::Days(count(duration)),
            Some("Instant") => Duration::Instant,
            Some(_) => Duration::UntilDispelled,
            None => Duration::Special,
        },
        concentration: duration.starts_with("Concentration"),
        deed: Some(ActivityForm {
            roll: save.or(roll.starts_with('+').then_some(ActivityRoll::Attack)).unwrap_or_default(),
            ..ActivityForm::default()
        }),
        ..blank
    }
}

/// The heading has one value for each casting class, with slashes between them.
fn read_casters(names: &NameIndex, form: &Form, imported: &mut ImportedHero) {
    let highest = imported.spells.iter().filter(|it| it.class.is_some()).map(|it| it.form.level).max().unwrap_or(0);
    for (at, name) in form.text("spellCastingClass0").split('/').map(str::trim).enumerate() {
        let value = |field| form.text(field).split('/').nth(at).unwrap_or_default();
        let Some(ability) = term(value("spellCastingAbility0")) else { continue };
        imported.stated.casting_ability.get_or_insert(ability);
        let Some((index, class)) = imported.classes.iter_mut().enumerate().find(|(_, it)| it.info.name == name) else {
            continue;
        };
        if names.find_first(EntryKind::Class, name).is_some() {
            class.subclass_casting = Some((Progression::Third, ability));
        } else {
            let is_half = class.levels > 2 && highest <= class.levels.div_ceil(4);
            class.casting = Some((if is_half { Progression::Half } else { Progression::Full }, ability));
        }
        let figures = [(Target::SpellDc, "spellSaveDC0"), (Target::SpellAttack, "spellAtkBonus0")].into_iter();
        let figures = figures.filter_map(|(target, field)| Some((target, first_number(value(field))?.clamp(-99, 99))));
        imported.stated.class_figures.extend(figures.map(|(target, value)| (index, target, value)));
    }
    if imported.stated.class_figures.iter().all(|it| Some(it.0) == imported.stated.class_figures.first().map(|it| it.0))
    {
        let figures = std::mem::take(&mut imported.stated.class_figures);
        imported.stated.figures.extend(figures.into_iter().map(|(_, target, value)| (target, value)));
    }
}
