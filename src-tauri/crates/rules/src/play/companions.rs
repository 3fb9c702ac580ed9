//! Familiars, steeds, summons and hirelings.

use taverna_api::{
    Error, Refusal, Result,
    action::{Action, Test, Usage},
    content::{Bond, EntryKind, EntryRef, Limit, Summons},
    creature::MOST_COMPANIONS,
    history::{Did, Label},
    ids::CompanionId,
    roll::Roll,
};

use super::{Outcome, Roller, Turn, apply, did_with};
use crate::{
    Hero, Pack,
    derive::{creatures, deeds::Plan, examine, hit_points},
    hero::Companion,
    typed::hero_name,
};

pub(crate) fn act_as(pack: &Pack, creature: &Hero, action: &Action, dice: &mut dyn Roller) -> Result<Outcome> {
    if is_of_a_creature(action) { apply(pack, creature, action, dice) } else { Err(Error::NotOffered) }
}

/// What a creature can do on its own.
pub(crate) fn is_of_a_creature(action: &Action) -> bool {
    match action {
        Action::Roll { test, .. } => matches!(test, Test::Initiative | Test::Check(_) | Test::Save(_) | Test::Skill(_)),
        Action::SwitchOn { state, .. } => state.kind == EntryKind::Condition,
        Action::Damage { .. } | Action::Heal { .. } | Action::GainTemporary { .. } | Action::SwitchOff { .. } => true,
        Action::UseAbility { .. } | Action::RegainAbility { .. } => true,
        _ => false,
    }
}

impl Turn<'_, '_> {
    pub(super) fn add_companion(&mut self, id: CompanionId, creature: &EntryRef, bond: Bond) -> Result<Label> {
        let entry = Some(self.entry(creature)?).filter(|it| it.creature().is_some()).ok_or(Error::NotOffered)?;
        self.enlist(Companion::new(id, creature.clone(), bond))?;
        Ok(did_with(Did::AddCompanion, &entry.name))
    }

    pub(super) fn name_companion(&mut self, id: CompanionId, name: &str, bond: Bond) -> Result<Label> {
        let at = self.companion(id)?;
        let companion = &mut self.hero.companions[at];
        (companion.name, companion.bond) = (hero_name(name)?, bond);
        Ok(self.about(at, Did::NameCompanion))
    }

    pub(super) fn dismiss_companion(&mut self, id: CompanionId) -> Result<Label> {
        let at = self.companion(id)?;
        let label = self.about(at, Did::DismissCompanion);
        self.hero.companions.remove(at);
        Ok(label)
    }

    pub(super) fn companion_does(&mut self, id: CompanionId, action: &Action) -> Result<Option<Label>> {
        let (pack, at) = (self.numbers.pack, self.companion(id)?);
        let who = creatures::companion_name(pack, &self.hero, &self.hero.companions[at]);
        let Outcome { hero, label, rolls, damage, .. } =
            act_as(pack, &self.hero.companions[at].as_hero(), action, self.dice)?;
        self.rolls.extend(rolls.into_iter().map(|roll| Roll { by: Some(who.clone()), ..roll }));
        self.damage = damage;
        let is_down = hero.damage >= examine(pack, &hero, hit_points::maximum).total;
        let it = &mut self.hero.companions[at];
        (it.damage, it.temporary, it.states, it.spent) = (hero.damage, hero.temporary, hero.states, hero.spent);
        if is_down && it.from.is_some() {
            self.hero.companions.remove(at);
        }
        Ok(label.map(|step| Label::Of { who, step: Box::new(step) }))
    }

    /// Without a creature, nothing joins the sheet. A new familiar or steed takes the place of the last.
    pub(super) fn summon(
        &mut self,
        plan: &Plan,
        summons: &Summons,
        rounds_left: Option<u32>,
        with: &Usage,
    ) -> Result<()> {
        let offer = creatures::offer(self.numbers, Some(summons.bond), &summons.from, plan.cast);
        if let Some(creature) = &with.creature {
            let (_, most) = offer.options.iter().find(|(it, _)| it.entry.id == *creature).ok_or(Error::NotOffered)?;
            if !(1..=usize::from(*most)).contains(&with.summoned.len()) {
                return Err(Error::AmountOutOfRange { max: (*most).into() });
            }
            let (from, is_single) =
                (Some(plan.entry.reference()), matches!(summons.bond, Bond::Familiar | Bond::Steed));
            let last = self.hero.companions.extract_if(.., |it| is_single && it.from == from).last();
            let concentrated = plan.entry.spell().is_some_and(|spell| spell.concentration);
            for &id in &with.summoned {
                let (name, from) = (last.as_ref().map(|it| it.name.clone()).unwrap_or_default(), from.clone());
                let new = Companion::new(id, creature.clone(), summons.bond);
                self.enlist(Companion { name, from, concentrated, rounds_left, ..new })?;
            }
        }
        self.offer = Some(offer);
        Ok(())
    }

    /// They rest when the hero does. One at 0 hit points stays there until it is healed.
    pub(super) fn rest_companions(&mut self, long: bool) {
        for companion in &mut self.hero.companions {
            let abilities = self.numbers.pack.get(&companion.creature).and_then(|it| it.creature());
            let abilities = abilities.into_iter().flat_map(|it| &it.abilities);
            for ability in abilities.filter(|it| long || !matches!(it.limit, Some(Limit::PerDay(_)))) {
                companion.spent.remove(&ability.id);
            }
            if long && self.sheet.companions.iter().any(|it| it.id == companion.id && it.hit_points > 0) {
                (companion.damage, companion.temporary) = (0, 0);
            }
        }
    }

    fn enlist(&mut self, companion: Companion) -> Result<()> {
        let all = &mut self.hero.companions;
        if all.iter().any(|it| it.id == companion.id) {
            return Err(Error::NotOffered);
        } else if all.len() >= MOST_COMPANIONS {
            return Err(Refusal::TooManyCompanions.into());
        }
        let last = all.iter().filter(|it| it.creature == companion.creature).map(|it| it.number).max();
        all.push(Companion { number: last.unwrap_or(0).saturating_add(1), ..companion });
        Ok(())
    }

    fn companion(&self, id: CompanionId) -> Result<usize> {
        self.hero.companions.iter().position(|it| it.id == id).ok_or(Error::NotOnSheet)
    }

    fn about(&self, at: usize, what: Did) -> Label {
        did_with(what, &creatures::companion_name(self.numbers.pack, &self.hero, &self.hero.companions[at]))
    }
}
