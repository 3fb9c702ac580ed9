//! Converts a class's hit die, saves, improvements, subclass and spellcasting to and from its form.

use smol_str::format_smolstr;
use strum::VariantArray;
use taverna_api::forge::{CastingForm, ClassForm, FieldError};
use taverna_content::{
    AmountPart, Casting, Choice, ChoicePool, Circumstance, ClassFacts, Effect, EffectKind, Entry, EntryKind, EntryRef,
    LevelTable, Quantity, Rituals, Scaled, Training, When,
    stats::{Ability, Rank},
};

use super::{HomebrewCompiler, as_choice};
use crate::{Pack, derive::spell_slots::levels_per_caster_level, hero::HIGHEST_LEVEL};

/// The feature with this tag holds the templates for a class's choices.
pub(crate) const PARTS_TAG: &str = "class-parts";
const HIT_DICE: [u16; 5] = [4, 6, 8, 10, 12];
const MAX_CANTRIPS: u8 = 9;

impl HomebrewCompiler<'_> {
    pub(super) fn class(&mut self, form: &ClassForm, source: Option<&ClassFacts>) -> ClassFacts {
        let is_a_level = |level: &u8| i32::from(*level) <= HIGHEST_LEVEL;
        self.require(HIT_DICE.contains(&form.hit_die), "hit_die", FieldError::OutOfRange);
        self.require(is_a_level(&form.subclass_level), "subclass_level", FieldError::OutOfRange);
        self.require(form.improvements.iter().all(is_a_level), "improvements", FieldError::OutOfRange);
        let cantrips = form.casting.as_ref().map_or(0, |it| it.cantrips);
        self.require(cantrips <= MAX_CANTRIPS, "casting.cantrips", FieldError::OutOfRange);
        let default_priorities = [Ability::Con, Ability::Dex, Ability::Wis, Ability::Cha, Ability::Int, Ability::Str];
        let mut priorities = source.map_or(default_priorities, |it| it.priorities);
        priorities.sort_by_key(|it| form.abilities.iter().position(|key| key == it).unwrap_or(2));
        let (wealth, motto, gear) = source.map(|it| (it.wealth, it.motto.clone(), it.gear.clone())).unwrap_or_default();
        ClassFacts { hit_die: form.hit_die, wealth, tone: form.tone, motto, priorities, gear }
    }
}

pub(super) fn effects(pack: &Pack, class: &EntryRef, form: &ClassForm) -> Vec<Effect> {
    let templates = pack.of_kind(EntryKind::Feature).find(|it| it.tags.iter().any(|tag| tag == PARTS_TAG));
    let choose = |id: &str, level: u8, customize: &dyn Fn(&mut Choice)| {
        let mut choice = templates?.effects.iter().find_map(|it| as_choice(it).filter(|it| it.id == id))?.clone();
        customize(&mut choice);
        Some(Effect { kind: EffectKind::Choose(Box::new(choice)), level, when: Vec::new() })
    };
    let saves = Ability::VARIANTS.iter().filter(|it| form.saves.contains(it)).map(|it| Training::Save(*it)).collect();
    let kind = EffectKind::Train { trainings: saves, rank: Rank::Proficient };
    let mut effects = vec![Effect { kind, level: 0, when: vec![When::Is(Circumstance::FirstClass)] }];
    effects.extend(choose("subclass", form.subclass_level, &|_| {}).filter(|_| form.subclass_level > 0));
    for level in (1..=HIGHEST_LEVEL as u8).filter(|level| form.improvements.contains(level)) {
        effects.extend(choose("improvement", level, &|it| it.id = format_smolstr!("improvement-{level}")));
    }
    let Some(casting_form) = &form.casting else { return effects };

    // A half caster starts casting at level 2 and a third caster at level 3. That number is also how many class levels
    // make one caster level.
    let first_level = levels_per_caster_level(casting_form.slots);
    let for_this_class = |rows: Vec<(u8, u8)>| {
        move |choice: &mut Choice| {
            let from = rows.iter().map(|&(level, count)| (level, AmountPart::Flat(count.into()))).collect();
            choice.count = AmountPart::Of(Quantity::Table(LevelTable { class: Some(class.clone()), from }));
            if let ChoicePool::Spells(filter) = &mut choice.from {
                (filter.class, choice.swaps) = (Some(class.clone()), filter.levels.0 > 0);
            }
        }
    };
    let (of, over) = (Quantity::ClassLevel(class.clone()), std::num::NonZeroU16::new(first_level.into()));
    let by_level = Quantity::Scaled(Box::new(Scaled { of, times: None, over, round_up: false, at_least: None }));
    let casting = Casting {
        ability: casting_form.ability,
        slots: casting_form.slots,
        prepares: casting_form
            .prepares
            .then(|| vec![AmountPart::Of(Quantity::Mod(casting_form.ability)), AmountPart::Of(by_level)]),
        spellbook: false,
        rituals: Rituals::Ready,
        borrows: casting_form.borrows.clone(),
        suggest: Vec::new(),
    };
    effects.push(Effect { kind: EffectKind::Casting(casting), level: first_level, when: Vec::new() });
    let cantrips = [1, 4, 10].into_iter().zip(casting_form.cantrips.min(MAX_CANTRIPS)..).collect();
    effects.extend(choose("cantrips", first_level, &for_this_class(cantrips)).filter(|_| casting_form.cantrips > 0));
    let known = (first_level..=HIGHEST_LEVEL as u8).step_by(first_level.into()).zip(2..=15).collect();
    effects.extend(choose("spells", first_level, &for_this_class(known)).filter(|_| !casting_form.prepares));
    effects
}

/// Returns whether a field of the class form represents this effect, so that it is not listed among the class's other
/// effects.
pub(super) fn is_covered_by_form(effect: &Effect) -> bool {
    let is_form_choice =
        |it: &Choice| it.from == ChoicePool::Improvement || ["subclass", "cantrips", "spells"].contains(&&*it.id);
    matches!(effect.kind, EffectKind::Casting(_))
        || save_proficiencies(effect).is_some()
        || as_choice(effect).is_some_and(is_form_choice)
}

pub(super) fn form_of(entry: &Entry, facts: &ClassFacts) -> ClassForm {
    let choices = || entry.effects.iter().filter_map(|effect| Some((effect.level.max(1), as_choice(effect)?)));
    let cantrips = choices().find(|(_, it)| it.id == "cantrips").and_then(|(_, it)| match &it.count {
        AmountPart::Of(Quantity::Table(LevelTable { from, .. })) => match from.first()? {
            (_, AmountPart::Flat(count)) => u8::try_from(*count).ok(),
            _ => None,
        },
        _ => None,
    });
    let casting = entry.effects.iter().find_map(|effect| match &effect.kind {
        EffectKind::Casting(casting) => Some(CastingForm {
            ability: casting.ability,
            slots: casting.slots,
            prepares: casting.prepares.is_some(),
            borrows: casting.borrows.clone(),
            cantrips: cantrips.unwrap_or(0),
        }),
        _ => None,
    });
    ClassForm {
        hit_die: facts.hit_die,
        tone: facts.tone,
        abilities: [facts.priorities[0], facts.priorities[1]],
        saves: entry.effects.iter().filter_map(save_proficiencies).flatten().collect(),
        improvements: choices().filter(|(_, it)| it.from == ChoicePool::Improvement).map(|(level, _)| level).collect(),
        subclass_level: choices().find(|(_, it)| it.id == "subclass").map_or(0, |(level, _)| level),
        casting,
    }
}

fn save_proficiencies(effect: &Effect) -> Option<Vec<Ability>> {
    let EffectKind::Train { trainings, .. } = &effect.kind else { return None };
    let save = |it: &Training| if let Training::Save(ability) = it { Some(*ability) } else { None };
    (effect.when == [When::Is(Circumstance::FirstClass)]).then(|| trainings.iter().map(save).collect())?
}
