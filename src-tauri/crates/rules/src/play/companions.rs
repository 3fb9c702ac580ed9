//! Familiars, steeds, summons and hirelings.

use taverna_api::{
    Error, Refusal, Result,
    action::{Action, Test, UsageOptions},
    creature::MAX_COMPANIONS,
    history::{Label, StepKind},
    ids::CompanionId,
    roll::Roll,
};
use taverna_content::{AbilityLimit, CompanionBond, EntryKind, EntryRef, Summons};

use super::{ActionOutcome, ActionRunner, Roller, apply, label_with_subject};
use crate::{
    Hero, Pack,
    derive::{activities::ActivityPlan, creatures, hit_points, with_numbers},
    hero::{ActiveState, Companion, Summoning},
    user_input::hero_name,
};

pub(crate) fn apply_to_creature(
    pack: &Pack,
    creature: &Hero,
    action: &Action,
    dice: &mut dyn Roller,
) -> Result<ActionOutcome> {
    if is_creature_action(action) { apply(pack, creature, action, dice) } else { Err(Error::NotOffered) }
}

/// Returns whether a creature, which has no class or inventory, can take the action.
pub(crate) fn is_creature_action(action: &Action) -> bool {
    match action {
        Action::Roll { test, .. } => matches!(test, Test::Initiative | Test::Check(_) | Test::Save(_) | Test::Skill(_)),
        Action::SwitchOn { state, .. } => state.kind == EntryKind::Condition,
        Action::Damage { .. } | Action::Heal { .. } | Action::GainTemporary { .. } | Action::SwitchOff { .. } => true,
        Action::EndInstance { .. } => true,
        Action::UseAbility { .. } | Action::RegainAbility { .. } => true,
        _ => false,
    }
}

impl ActionRunner<'_, '_> {
    pub(super) fn add_companion(&mut self, id: CompanionId, creature: &EntryRef, bond: CompanionBond) -> Result<Label> {
        let entry = Some(self.entry(creature)?).filter(|it| it.creature().is_some()).ok_or(Error::NotOffered)?;
        self.push_companion(Companion::new(id, creature.clone(), bond))?;
        Ok(label_with_subject(StepKind::AddCompanion, &entry.name))
    }

    pub(super) fn name_companion(&mut self, id: CompanionId, name: &str, bond: CompanionBond) -> Result<Label> {
        let index = self.companion_index(id)?;
        let companion = &mut self.hero.companions[index];
        (companion.name, companion.bond) = (hero_name(name)?, bond);
        Ok(self.companion_label(index, StepKind::NameCompanion))
    }

    pub(super) fn dismiss_companion(&mut self, id: CompanionId) -> Result<Label> {
        let index = self.companion_index(id)?;
        let label = self.companion_label(index, StepKind::DismissCompanion);
        self.hero.companions.remove(index);
        Ok(label)
    }

    pub(super) fn run_companion_action(&mut self, id: CompanionId, action: &Action) -> Result<Option<Label>> {
        let (pack, index) = (self.numbers.pack, self.companion_index(id)?);
        let name = creatures::companion_name(pack, &self.hero, &self.hero.companions[index]);
        let ActionOutcome { hero, label, rolls, damage, .. } =
            apply_to_creature(pack, &self.hero.companions[index].as_hero(pack.ruleset()), action, self.dice)?;
        self.rolls.extend(rolls.into_iter().map(|roll| Roll { by: Some(name.clone()), ..roll }));
        self.progress.damage = damage;
        let is_down = hero.damage >= with_numbers(pack, &hero, hit_points::maximum).total();
        let companion = &mut self.hero.companions[index];
        (companion.damage, companion.temporary, companion.states, companion.spent) =
            (hero.damage, hero.temporary, hero.states, hero.spent);
        if is_down && companion.from.is_some() {
            self.hero.companions.remove(index);
        }
        Ok(label.map(|step| Label::Of { who: name, step: Box::new(step) }))
    }

    /// Summons the creature that `usage` names. If it names none, no companion is added. A new familiar or steed
    /// replaces the previous one.
    pub(super) fn summon(
        &mut self,
        plan: &ActivityPlan,
        summons: &Summons,
        rounds_left: Option<u32>,
        usage: &UsageOptions,
    ) -> Result<()> {
        let offer = creatures::offer(self.numbers, Some(summons.bond), &summons.from, plan.cast);
        if let Some(creature) = &usage.creature {
            let (_, max_count) =
                offer.options.iter().find(|(it, _)| it.entry.id == *creature).ok_or(Error::NotOffered)?;
            if !(1..=usize::from(*max_count)).contains(&usage.summoned.len()) {
                return Err(Error::AmountOutOfRange { max: (*max_count).into() });
            }
            let (summoned_by, is_single) =
                (Some(plan.entry.reference()), matches!(summons.bond, CompanionBond::Familiar | CompanionBond::Steed));
            let previous = self.hero.companions.extract_if(.., |it| is_single && it.from == summoned_by).last();
            let concentrated = plan.entry.spell().is_some_and(|spell| spell.concentration);
            let scales = self.numbers.pack.get(creature).is_some_and(creatures::depends_on_summoner);
            let ActiveState { modifier, dc, .. } = plan.new_instance(self.numbers);
            let summoning = scales.then(|| Summoning {
                modifier,
                dc,
                level: plan.cast.level,
                spell_attack: plan.spell_attack(self.numbers).total().try_into().unwrap_or(0),
            });
            for &id in &usage.summoned {
                let (name, summoned_by) =
                    (previous.as_ref().map(|it| it.name.clone()).unwrap_or_default(), summoned_by.clone());
                let new = Companion::new(id, creature.clone(), summons.bond);
                self.push_companion(Companion {
                    name,
                    from: summoned_by,
                    concentrated,
                    rounds_left,
                    summoning,
                    ..new
                })?;
            }
        }
        self.progress.offer = Some(offer);
        Ok(())
    }

    /// Rests the companions together with the hero. A companion at 0 hit points stays there until it is healed.
    pub(super) fn rest_companions(&mut self, long: bool) {
        for companion in &mut self.hero.companions {
            let abilities = self.numbers.pack.get(&companion.creature).and_then(|it| it.creature());
            let abilities = abilities.into_iter().flat_map(|it| &it.abilities);
            for ability in abilities.filter(|it| long || !matches!(it.limit, Some(AbilityLimit::PerDay(_)))) {
                companion.spent.remove(&ability.id);
            }
            if long && self.sheet.companions.iter().any(|it| it.id == companion.id && it.hit_points > 0) {
                (companion.damage, companion.temporary) = (0, 0);
            }
        }
    }

    fn push_companion(&mut self, companion: Companion) -> Result<()> {
        let companions = &mut self.hero.companions;
        if companions.iter().any(|it| it.id == companion.id) {
            return Err(Error::NotOffered);
        } else if companions.len() >= MAX_COMPANIONS {
            return Err(Refusal::TooManyCompanions.into());
        }
        let last_number = companions.iter().filter(|it| it.creature == companion.creature).map(|it| it.number).max();
        companions.push(Companion { number: last_number.unwrap_or(0).saturating_add(1), ..companion });
        Ok(())
    }

    fn companion_index(&self, id: CompanionId) -> Result<usize> {
        self.hero.companions.iter().position(|it| it.id == id).ok_or(Error::NotOnSheet)
    }

    fn companion_label(&self, index: usize, what: StepKind) -> Label {
        label_with_subject(
            what,
            &creatures::companion_name(self.numbers.pack, &self.hero, &self.hero.companions[index]),
        )
    }
}
