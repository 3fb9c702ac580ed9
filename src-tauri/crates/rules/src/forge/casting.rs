//! Converts the spellcasting of a class or a subclass to and from its form.

use std::num::NonZeroU16;

use taverna_api::{
    action::MAX_SMALL_COUNT,
    forge::{CastingForm, FieldError},
};
use taverna_content::{
    AmountPart, Casting, Choice, ChoicePool, Effect, EffectKind, Entry, LevelTable, Quantity, Rituals, Scaled,
};

use super::{HomebrewCompiler, as_choice};
use crate::{
    Hero,
    derive::{spell_slots::levels_per_caster_level, with_numbers},
    hero::{HIGHEST_LEVEL, Level},
};

const MAX_CANTRIPS: u8 = 9;
const LAST_LEVEL: u8 = HIGHEST_LEVEL as u8;

/// A count by level. Each row applies from its level until the next row.
type Rows = Vec<(u8, u8)>;

impl HomebrewCompiler<'_> {
    pub(super) fn subclass_casting(&mut self, form: &CastingForm) -> Vec<Effect> {
        let levels = self.class.iter().flat_map(|class| vec![Level::new(class.clone()); LAST_LEVEL.into()]).collect();
        let class_casts =
            with_numbers(self.pack, &Hero { levels, ..Hero::blank(self.pack.ruleset()) }, |it| !it.casters.is_empty());
        self.require(!class_casts, "casting.slots", FieldError::AlreadyCasts);
        self.casting(form)
    }

    pub(super) fn casting(&mut self, form: &CastingForm) -> Vec<Effect> {
        self.require(form.cantrips <= MAX_CANTRIPS, "casting.cantrips", FieldError::OutOfRange);
        // A half caster starts casting at level 2 and a third caster at level 3. That number is also how many class
        // levels make one caster level.
        let first_level = levels_per_caster_level(form.slots);
        let known = parse_known(&form.known, first_level);
        self.require(known.is_some(), "casting.known", FieldError::OutOfRange);
        let Some(class) = self.class.clone() else { return Vec::new() };

        let (of, over) = (Quantity::ClassLevel(class.clone()), NonZeroU16::new(first_level.into()));
        let by_level = Quantity::Scaled(Box::new(Scaled { of, times: None, over, round_up: false, at_least: None }));
        let casting = Casting {
            fixed_between_levels: false,
            ability: form.ability,
            slots: form.slots,
            prepares: form
                .prepares
                .then(|| vec![AmountPart::Of(Quantity::Mod(form.ability)), AmountPart::Of(by_level)]),
            spellbook: false,
            rituals: if form.no_rituals { Rituals::None } else { Rituals::Ready },
            borrows: form.borrows.clone(),
            suggest: Vec::new(),
        };
        let spell_choice = |id, rows: Rows| {
            self.class_choice(id, first_level, |choice: &mut Choice| {
                let from = rows.iter().map(|&(level, count)| (level, AmountPart::Flat(count.into()))).collect();
                choice.count = AmountPart::Of(Quantity::Table(LevelTable { class: Some(class.clone()), from }));
                if let ChoicePool::Spells(filter) = &mut choice.from {
                    (filter.class, choice.swaps) = (Some(class.clone()), filter.levels.0 > 0);
                }
            })
        };
        let cantrip_levels = (1..=LAST_LEVEL).filter(|level| *level == 1 || form.more_cantrips.contains(level));
        let cantrips = cantrip_levels.zip(form.cantrips.min(MAX_CANTRIPS)..).collect();
        let mut effects = vec![Effect { kind: EffectKind::Casting(casting), level: first_level, when: Vec::new() }];
        effects.extend(spell_choice("cantrips", cantrips).filter(|_| form.cantrips > 0));
        effects.extend(spell_choice("spells", known.unwrap_or_default()).filter(|_| !form.prepares));
        effects
    }
}

/// Reads a column of a class table, however its numbers are separated.
fn parse_known(typed: &str, first_level: u8) -> Option<Rows> {
    let counts = typed.split(|it: char| it.is_whitespace() || ",;/".contains(it)).filter(|it| !it.is_empty());
    let counts: Vec<u8> =
        counts.map(|it| it.parse().ok().filter(|it| *it <= MAX_SMALL_COUNT)).collect::<Option<_>>()?;
    if counts.is_empty() {
        return Some((first_level..=LAST_LEVEL).step_by(first_level.into()).zip(2..=15).collect());
    }
    let fits = counts.len() <= (first_level..=LAST_LEVEL).len();
    fits.then(|| (first_level..=LAST_LEVEL).zip(counts).collect())
}

pub(super) fn is_covered_by_form(effect: &Effect) -> bool {
    matches!(effect.kind, EffectKind::Casting(_))
        || as_choice(effect).is_some_and(|it| it.id == "cantrips" || it.id == "spells")
}

/// Returns the closest form to the entry's spellcasting, if it has any.
pub(super) fn form_of(entry: &Entry) -> Option<CastingForm> {
    let casting =
        entry.effects.iter().find_map(|it| if let EffectKind::Casting(it) = &it.kind { Some(it) } else { None })?;
    let rows_of = |id: &str| -> Option<Rows> {
        let choice = entry.effects.iter().filter_map(as_choice).find(|it| it.id == id)?;
        let AmountPart::Of(Quantity::Table(table)) = &choice.count else { return None };
        let row = |(level, count): &(u8, AmountPart)| match *count {
            AmountPart::Flat(count) => Some((*level, count.try_into().ok()?)),
            _ => None,
        };
        table.from.iter().map(row).collect()
    };
    let mut form = CastingForm {
        prepares: casting.prepares.is_some(),
        borrows: casting.borrows.clone(),
        cantrips: 0,
        no_rituals: casting.rituals == Rituals::None,
        ..CastingForm::new(casting.ability, casting.slots)
    };
    if let Some([(_, at_first), later @ ..]) = rows_of("cantrips").as_deref() {
        (form.cantrips, form.more_cantrips) = (*at_first, later.iter().map(|(level, _)| *level).collect());
    }
    let first_level = levels_per_caster_level(casting.slots);
    if let Some(rows) = rows_of("spells").filter(|rows| Some(rows) != parse_known("", first_level).as_ref()) {
        let count_at = |level| rows.iter().rfind(|(from, _)| *from <= level).map_or(0, |(_, count)| *count).to_string();
        let last_level = rows.last().map_or(0, |(level, _)| *level);
        form.known = (first_level..=last_level).map(count_at).collect::<Vec<_>>().join(" ");
    }
    Some(form)
}
