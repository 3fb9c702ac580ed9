//! Converts a class's hit die, saves, improvements and subclass to and from its form.

use smol_str::format_smolstr;
use strum::VariantArray;
use taverna_api::forge::{ClassForm, FieldError};
use taverna_content::{
    Choice, ChoicePool, Circumstance, ClassFacts, Effect, EffectKind, Entry, EntryKind, Training, When,
    stats::{Ability, Rank},
};

use super::{HomebrewCompiler, as_choice, casting};
use crate::hero::HIGHEST_LEVEL;

/// The feature with this tag holds the templates for a class's choices.
pub(crate) const PARTS_TAG: &str = "class-parts";
const HIT_DICE: [u16; 5] = [4, 6, 8, 10, 12];

impl HomebrewCompiler<'_> {
    pub(super) fn class(&mut self, form: &ClassForm, source: Option<&ClassFacts>) -> ClassFacts {
        let is_a_level = |level: &u8| i32::from(*level) <= HIGHEST_LEVEL;
        self.require(HIT_DICE.contains(&form.hit_die), "hit_die", FieldError::OutOfRange);
        self.require(is_a_level(&form.subclass_level), "subclass_level", FieldError::OutOfRange);
        self.require(form.improvements.iter().all(is_a_level), "improvements", FieldError::OutOfRange);

        let default_priorities = [Ability::Con, Ability::Dex, Ability::Wis, Ability::Cha, Ability::Int, Ability::Str];
        let mut priorities = source.map_or(default_priorities, |it| it.priorities);
        priorities.sort_by_key(|it| form.abilities.iter().position(|key| key == it).unwrap_or(2));
        let (wealth, motto, gear) = source.map(|it| (it.wealth, it.motto.clone(), it.gear.clone())).unwrap_or_default();
        ClassFacts { hit_die: form.hit_die, wealth, tone: form.tone, motto, priorities, gear }
    }

    pub(super) fn class_effects(&mut self, form: &ClassForm) -> Vec<Effect> {
        let saves =
            Ability::VARIANTS.iter().filter(|it| form.saves.contains(it)).map(|it| Training::Save(*it)).collect();
        let kind = EffectKind::Train { trainings: saves, rank: Rank::Proficient };
        let mut effects = vec![Effect { kind, level: 0, when: vec![When::Is(Circumstance::FirstClass)] }];
        effects.extend(self.class_choice("subclass", form.subclass_level, |_| {}).filter(|_| form.subclass_level > 0));
        for level in (1..=HIGHEST_LEVEL as u8).filter(|level| form.improvements.contains(level)) {
            effects
                .extend(self.class_choice("improvement", level, |it| it.id = format_smolstr!("improvement-{level}")));
        }
        effects.extend(form.casting.iter().flat_map(|it| self.casting(it)));
        effects
    }

    /// Returns one of the choices that classes have in common.
    pub(super) fn class_choice(&self, id: &str, level: u8, customize: impl FnOnce(&mut Choice)) -> Option<Effect> {
        let parts = self.pack.of_kind(EntryKind::Feature).find(|it| it.tags.iter().any(|tag| tag == PARTS_TAG))?;
        let mut choice = parts.effects.iter().find_map(|it| as_choice(it).filter(|it| it.id == id))?.clone();
        customize(&mut choice);
        Some(Effect { kind: EffectKind::Choose(Box::new(choice)), level, when: Vec::new() })
    }
}

/// Returns whether a field of the class form represents this effect, so that it is not listed among the class's other
/// effects.
pub(super) fn is_covered_by_form(effect: &Effect) -> bool {
    let is_form_choice = |it: &Choice| it.from == ChoicePool::Improvement || it.id == "subclass";
    casting::is_covered_by_form(effect)
        || save_proficiencies(effect).is_some()
        || as_choice(effect).is_some_and(is_form_choice)
}

pub(super) fn form_of(entry: &Entry, facts: &ClassFacts) -> ClassForm {
    let choices = || entry.effects.iter().filter_map(|effect| Some((effect.level.max(1), as_choice(effect)?)));
    ClassForm {
        hit_die: facts.hit_die,
        tone: facts.tone,
        abilities: [facts.priorities[0], facts.priorities[1]],
        saves: entry.effects.iter().filter_map(save_proficiencies).flatten().collect(),
        improvements: choices().filter(|(_, it)| it.from == ChoicePool::Improvement).map(|(level, _)| level).collect(),
        subclass_level: choices().find(|(_, it)| it.id == "subclass").map_or(0, |(level, _)| level),
        casting: casting::form_of(entry),
    }
}

fn save_proficiencies(effect: &Effect) -> Option<Vec<Ability>> {
    let EffectKind::Train { trainings, .. } = &effect.kind else { return None };
    let save = |it: &Training| if let Training::Save(ability) = it { Some(*ability) } else { None };
    (effect.when == [When::Is(Circumstance::FirstClass)]).then(|| trainings.iter().map(save).collect())?
}
