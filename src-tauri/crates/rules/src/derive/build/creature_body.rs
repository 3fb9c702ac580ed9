//! A hero in a creature's body, and which of the hero's own effects still apply there.

use taverna_content::{
    CreatureFacts, EffectKind, Entry, EntryKind, KeptInForm, Target, Transformation, stats::Ability,
};

use super::{Build, Provenance, SourcedEffect};
use crate::{Hero, Pack, hero::ActiveForm};

#[derive(Clone, Copy)]
pub(crate) struct CreatureBody<'a> {
    pub entry: &'a Entry,
    pub facts: &'a CreatureFacts,
    pub keeps: KeptInForm,
    /// The form that the hero has taken, with the state that gives it. This is `None` if the hero is the creature
    /// itself, as a companion is.
    pub form: Option<(&'a Entry, &'a ActiveForm)>,
}

impl<'a> CreatureBody<'a> {
    pub(super) fn from_race(pack: &'a Pack, hero: &Hero) -> Option<Self> {
        let entry = pack.get(hero.race.as_ref().filter(|race| race.kind == EntryKind::Creature)?)?;
        Some(Self { entry, facts: entry.creature()?, keeps: KeptInForm::Nothing, form: None })
    }

    pub fn from_form(pack: &'a Pack, hero: &'a Hero) -> Option<Self> {
        let (state, form) = hero.form()?;
        let (state, entry) = (pack.get(&state.entry)?, pack.get(&form.creature)?);
        Some(Self { entry, facts: entry.creature()?, keeps: form_effect(state)?.keeps, form: Some((state, form)) })
    }

    /// Returns whether the hero keeps its own hit points and hit dice in this body.
    pub fn shares_hit_points(&self) -> bool {
        self.form.is_some_and(|(_, form)| form.own_hit_points)
    }

    /// Returns whether the creature's score replaces the hero's.
    pub fn replaces_score(&self, ability: Ability) -> bool {
        self.keeps == KeptInForm::Nothing || matches!(ability, Ability::Str | Ability::Dex | Ability::Con)
    }

    /// Returns whether the creature's figure replaces the hero's, which suspends the hero's overrides and adjustments
    /// of it.
    pub fn replaces_figure(&self, target: Target) -> bool {
        use Target::{
            Prepared, Proficiency, Roll, Score, Slots, SpellAttack, SpellDamage, SpellDc, SpellHealing, Uses,
        };
        match target {
            Score(ability) => self.replaces_score(ability),
            Target::HitPoints => !self.shares_hit_points(),
            Proficiency | SpellAttack | SpellDc | SpellDamage | SpellHealing | Slots(_) | Prepared | Uses | Roll => {
                false
            }
            _ => true,
        }
    }
}

pub(crate) fn form_effect(state: &Entry) -> Option<&Transformation> {
    state.effects.iter().find_map(|it| if let EffectKind::Form(forms) = &it.kind { Some(forms) } else { None })
}

impl<'a> Build<'a> {
    /// Changes the build to that of the hero in a form. Items merge into the form and stop working, but active states
    /// stay.
    pub fn transform_into(mut self, body: CreatureBody<'a>) -> Self {
        let is_from_state = |sourced: &SourcedEffect| sourced.provenance.cast.is_some();
        let is_not_from_item = |sourced: &SourcedEffect| sourced.provenance.item.is_none();
        let stays = |sourced: &SourcedEffect| {
            let is_kept = match body.keeps {
                KeptInForm::Training => true,
                KeptInForm::Class => sourced.provenance.root.is_none_or(|root| root.race().is_none()),
                KeptInForm::Nothing | KeptInForm::Mind | KeptInForm::Proficiencies => false,
            };
            is_from_state(sourced) || (is_kept && is_not_from_item(sourced))
        };
        self.figure_effects.retain(|(target, sourced)| match *target {
            _ if is_from_state(sourced) => true,
            Target::Score(ability) => !body.replaces_score(ability) && is_not_from_item(sourced),
            Target::Sense(_) | Target::AttacksPerAction => body.keeps == KeptInForm::Class && stays(sourced),
            Target::HitPoints => false,
            Target::Ac | Target::Speed | Target::Move(_) | Target::Speeds => {
                stays(sourced) && sourced.provenance.root.is_none_or(|root| root.race().is_none())
            }
            Target::Slots(_) | Target::Prepared | Target::Uses => true,
            _ => stays(sourced),
        });
        self.traits.retain(stays);
        self.powers.retain(|sourced| sourced.entry.kind() == EntryKind::Rule || stays(sourced));
        self.triggers.retain(stays);
        self.increases.retain(|it| !body.replaces_score(it.ability));
        if !body.keeps.has_proficiencies() {
            self.trainings.clear();
        }
        (self.body_armor, self.shield, self.creature_body) = (None, None, Some(body));
        self.add_entry(body.entry, Provenance { level: self.hero.level(), ..Provenance::default() });
        self
    }
}
