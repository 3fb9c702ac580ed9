//! A class's hit die, saves, improvements, subclass and casting, to the form and back.

use smol_str::format_smolstr;
use strum::VariantArray;
use taverna_api::{
    content::{
        Casting, Choice, ClassFacts, Condition, Effect, EffectKind, Entry, EntryKind, EntryRef, LevelTable, Part, Pool,
        Quantity, Rituals, Scaled, Training, When,
    },
    forge::{CastingForm, ClassForm, Slip},
    stats::{Ability, Rank},
};

use super::{Smith, choice};
use crate::{Pack, derive::spell_slots::pace, hero::HIGHEST_LEVEL};

/// The feature with this tag holds the choices that a class is made of.
pub(crate) const PARTS: &str = "class-parts";
const HIT_DICE: [u16; 5] = [4, 6, 8, 10, 12];
const MOST_CANTRIPS: u8 = 9;

impl Smith<'_> {
    pub(super) fn class(&mut self, form: &ClassForm, source: Option<&ClassFacts>) -> ClassFacts {
        let is_a_level = |level: &u8| i32::from(*level) <= HIGHEST_LEVEL;
        self.require(HIT_DICE.contains(&form.hit_die), "hit_die", Slip::OutOfRange);
        self.require(is_a_level(&form.subclass_level), "subclass_level", Slip::OutOfRange);
        self.require(form.improvements.iter().all(is_a_level), "improvements", Slip::OutOfRange);
        let cantrips = form.casting.as_ref().map_or(0, |it| it.cantrips);
        self.require(cantrips <= MOST_CANTRIPS, "casting.cantrips", Slip::OutOfRange);
        let usual = [Ability::Con, Ability::Dex, Ability::Wis, Ability::Cha, Ability::Int, Ability::Str];
        let mut priorities = source.map_or(usual, |it| it.priorities);
        priorities.sort_by_key(|it| form.abilities.iter().position(|key| key == it).unwrap_or(2));
        let (wealth, motto, gear) = source.map(|it| (it.wealth, it.motto.clone(), it.gear.clone())).unwrap_or_default();
        ClassFacts { hit_die: form.hit_die, wealth, tone: form.tone, motto, priorities, gear }
    }
}

pub(super) fn effects(pack: &Pack, class: &EntryRef, form: &ClassForm) -> Vec<Effect> {
    let parts = pack.of_kind(EntryKind::Feature).find(|it| it.tags.iter().any(|tag| tag == PARTS));
    let choose = |id: &str, level: u8, change: &dyn Fn(&mut Choice)| {
        let mut choice = parts?.effects.iter().find_map(|it| choice(it).filter(|it| it.id == id))?.clone();
        change(&mut choice);
        Some(Effect { kind: EffectKind::Choose(Box::new(choice)), level, when: Vec::new() })
    };
    let saves = Ability::VARIANTS.iter().filter(|it| form.saves.contains(it)).map(|it| Training::Save(*it)).collect();
    let kind = EffectKind::Train { trainings: saves, rank: Rank::Proficient };
    let mut effects = vec![Effect { kind, level: 0, when: vec![When::Is(Condition::FirstClass)] }];
    effects.extend(choose("subclass", form.subclass_level, &|_| {}).filter(|_| form.subclass_level > 0));
    for level in (1..=HIGHEST_LEVEL as u8).filter(|level| form.improvements.contains(level)) {
        effects.extend(choose("improvement", level, &|it| it.id = format_smolstr!("improvement-{level}")));
    }
    let Some(casts) = &form.casting else { return effects };

    // A half caster begins at level 2, and a third caster at 3, and they count as many levels for one.
    let step = pace(casts.slots);
    let of_its_own = |rows: Vec<(u8, u8)>| {
        move |choice: &mut Choice| {
            let from = rows.iter().map(|&(level, count)| (level, Part::Flat(count.into()))).collect();
            choice.count = Part::Of(Quantity::Table(LevelTable { class: Some(class.clone()), from }));
            if let Pool::Spells(filter) = &mut choice.from {
                (filter.class, choice.swaps) = (Some(class.clone()), filter.levels.0 > 0);
            }
        }
    };
    let (of, over) = (Quantity::ClassLevel(class.clone()), std::num::NonZeroU16::new(step.into()));
    let by_level = Quantity::Scaled(Box::new(Scaled { of, times: None, over, round_up: false, at_least: None }));
    let casting = Casting {
        ability: casts.ability,
        slots: casts.slots,
        prepares: casts.prepares.then(|| vec![Part::Of(Quantity::Mod(casts.ability)), Part::Of(by_level)]),
        spellbook: false,
        rituals: Rituals::Ready,
        borrows: casts.borrows.clone(),
        suggest: Vec::new(),
    };
    effects.push(Effect { kind: EffectKind::Casting(casting), level: step, when: Vec::new() });
    let cantrips = [1, 4, 10].into_iter().zip(casts.cantrips.min(MOST_CANTRIPS)..).collect();
    effects.extend(choose("cantrips", step, &of_its_own(cantrips)).filter(|_| casts.cantrips > 0));
    let known = (step..=HIGHEST_LEVEL as u8).step_by(step.into()).zip(2..=15).collect();
    effects.extend(choose("spells", step, &of_its_own(known)).filter(|_| !casts.prepares));
    effects
}

/// Whether the form stands for it, so that it is not listed among the class's effects.
pub(super) fn is_of_the_form(effect: &Effect) -> bool {
    let is_a_part = |it: &Choice| it.from == Pool::Improvement || ["subclass", "cantrips", "spells"].contains(&&*it.id);
    matches!(effect.kind, EffectKind::Casting(_)) || saves(effect).is_some() || choice(effect).is_some_and(is_a_part)
}

pub(super) fn form_of(entry: &Entry, facts: &ClassFacts) -> ClassForm {
    let choices = || entry.effects.iter().filter_map(|effect| Some((effect.level.max(1), choice(effect)?)));
    let cantrips = choices().find(|(_, it)| it.id == "cantrips").and_then(|(_, it)| match &it.count {
        Part::Of(Quantity::Table(LevelTable { from, .. })) => match from.first()? {
            (_, Part::Flat(count)) => u8::try_from(*count).ok(),
            _ => None,
        },
        _ => None,
    });
    let casting = entry.effects.iter().find_map(|effect| match &effect.kind {
        EffectKind::Casting(it) => Some(CastingForm {
            ability: it.ability,
            slots: it.slots,
            prepares: it.prepares.is_some(),
            borrows: it.borrows.clone(),
            cantrips: cantrips.unwrap_or(0),
        }),
        _ => None,
    });
    ClassForm {
        hit_die: facts.hit_die,
        tone: facts.tone,
        abilities: [facts.priorities[0], facts.priorities[1]],
        saves: entry.effects.iter().filter_map(saves).flatten().collect(),
        improvements: choices().filter(|(_, it)| it.from == Pool::Improvement).map(|(level, _)| level).collect(),
        subclass_level: choices().find(|(_, it)| it.id == "subclass").map_or(0, |(level, _)| level),
        casting,
    }
}

fn saves(effect: &Effect) -> Option<Vec<Ability>> {
    let EffectKind::Train { trainings, .. } = &effect.kind else { return None };
    let save = |it: &Training| if let Training::Save(ability) = it { Some(*ability) } else { None };
    (effect.when == [When::Is(Condition::FirstClass)]).then(|| trainings.iter().map(save).collect())?
}
