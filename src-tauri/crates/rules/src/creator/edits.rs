//! Applies an edit to a draft.

use taverna_api::{
    Error, Refusal, Result,
    action::{GainMethod, OptionalRule},
    creator::{Chapter, Edit, LostPicks},
    persona::MAX_FACET,
};
use taverna_content::{Entry, EntryKind, EntryRef, Ruleset};

use super::{DraftEditor, DraftPlan, cards};
use crate::{
    Roller, conversion,
    hero::{HIGHEST_LEVEL, Level},
    play::advancement::hit_die_face,
    user_input::{hero_name, within_length},
};

impl DraftEditor<'_> {
    /// Applies the edit, and returns the player's own picks that no longer have a place after it. A refused edit
    /// changes nothing.
    pub fn edit(&mut self, edit: Edit, dice: &mut dyn Roller) -> Result<Vec<LostPicks>> {
        if !self.allows(&edit) {
            return Err(Error::NotOffered);
        }
        if let Edit::Ruleset { ruleset } = edit {
            return Ok(self.change_ruleset(ruleset));
        }
        let mut plan = self.draft.plan.clone();
        let mut before = if may_lose_picks(&edit) { self.choice_states(&plan, false) } else { Vec::new() };
        if let Edit::Pick { choice, .. } | Edit::Unpick { choice, .. } = &edit {
            before.retain(|it| it.view.id != *choice && !it.view.id.0.starts_with(&format!("{choice}/")));
        }
        let can_be_undone = matches!(edit, Edit::ChooseForMe { .. } | Edit::Restart | Edit::CarryIn { .. });
        match edit {
            Edit::Open { chapter } => self.draft.chapter = chapter,
            Edit::OpenChoice { choice } => {
                // If the choice no longer exists, the draft stays on its current chapter.
                let open = self.choice_states(&plan, false).into_iter().find(|it| it.view.id == choice);
                self.draft.chapter = open.map_or(self.draft.chapter, |it| it.view.chapter);
            }
            Edit::MoreNames => drop(self.next_rng()),
            Edit::ChooseForMe { chapter, language } => {
                self.choose_for_the_player(&mut plan, chapter, language, dice)?
            }
            Edit::Restart => {
                plan = self.initial_plan();
                self.draft.chapter = if self.is_new() { Chapter::Identity } else { self.draft.chapter };
            }
            Edit::Undo => plan = *self.draft.undo.clone().ok_or(Error::NothingToUndo)?,
            edit => {
                if let Edit::CarryIn { .. } = edit {
                    (plan, self.draft.chapter) = (self.initial_plan(), Chapter::Identity);
                }
                let replaces_choices = matches!(edit, Edit::Race { .. } | Edit::Class { .. } | Edit::Background { .. });
                self.edit_plan(&mut plan, edit, dice)?;
                if replaces_choices {
                    self.carry_over_picks(&before, &mut plan);
                }
            }
        }
        let lost = if before.is_empty() { Vec::new() } else { self.lost_picks(before, &plan) };
        let old = std::mem::replace(&mut self.draft.plan, plan);
        self.draft.undo = can_be_undone.then(|| Box::new(old));
        Ok(lost)
    }

    /// Gives the rules that the player last chose to a new hero on which nothing is decided yet. Returns whether that
    /// changed the draft.
    pub fn adopt_ruleset_if_untouched(&mut self, ruleset: Ruleset) -> bool {
        let adopts = self.is_new() && ruleset != self.base.ruleset && self.draft.plan == self.initial_plan();
        if adopts {
            self.change_ruleset(ruleset);
        }
        adopts
    }

    /// Changes a new hero's rules. Its picks stay in the plan, so changing back finds them again.
    fn change_ruleset(&mut self, ruleset: Ruleset) -> Vec<LostPicks> {
        let (mut plan, before) = (self.draft.plan.clone(), self.choice_states(&self.draft.plan, false));
        (self.pack, self.base.ruleset, plan.hero.ruleset) = (self.pack.of_ruleset(ruleset), ruleset, ruleset);
        let playable: Vec<_> = cards::playable_races(self.pack).map(Entry::reference).collect();
        let backgrounds: Vec<_> = self.pack.of_kind(EntryKind::Background).map(Entry::reference).collect();
        plan.hero.race = plan.hero.race.and_then(|it| conversion::counterpart(self.pack, &it, &playable));
        plan.hero.background =
            plan.hero.background.and_then(|it| conversion::counterpart(self.pack, &it, &backgrounds));
        plan.left_open.clear();
        self.carry_over_picks(&before, &mut plan);
        let lost = self.lost_picks(before, &plan);
        (self.draft.plan, self.draft.undo) = (plan, None);
        lost
    }

    /// Applies an edit that changes only the plan, and not the rest of the draft.
    pub(super) fn edit_plan(&self, plan: &mut DraftPlan, edit: Edit, dice: &mut dyn Roller) -> Result<()> {
        let (pack, persona) = (self.pack, &mut plan.hero.persona);
        match edit {
            Edit::Rename { name } => plan.hero.name = hero_name(&name)?,
            Edit::CarryIn { name, class, level } => {
                plan.hero.name = hero_name(&name)?;
                plan.starting_level = Some(level.clamp(1, HIGHEST_LEVEL.unsigned_abs()) as u8);
                class.map_or(Ok(()), |class| self.replace_class(plan, class, None))?;
            }
            Edit::Gender { gender } => (persona.gender, plan.gender_chosen) = (gender, true),
            Edit::Alignment { alignment } => persona.alignment = alignment,
            Edit::Portrait { portrait } => persona.portrait = portrait,
            Edit::Write { facet, text } => match within_length(text.trim(), MAX_FACET)? {
                "" => drop(persona.personality.remove(&facet)),
                text => drop(persona.personality.insert(facet, text.to_owned())),
            },

            Edit::Background { background } => {
                plan.hero.background = Some(require_offered(pack.of_kind(EntryKind::Background), background)?);
            }
            Edit::Race { race } => plan.hero.race = Some(require_offered(cards::playable_races(pack), race)?),
            Edit::Class { class, replacing } => self.replace_class(plan, class, replacing)?,
            Edit::AddLevels { by } => add_levels(plan, by)?,
            Edit::LevelClass { level, class } => {
                if self.is_levelling() && plan.hero.levels.last().is_some_and(|last| last.class != class) {
                    self.level_up_in(plan, class)?;
                } else {
                    self.set_class(plan, level_index(plan, level)?, class)?;
                }
            }
            Edit::HitPoints { level, gain } => self.set_hit_points(plan, level_index(plan, level)?, gain, dice)?,

            Edit::Method { method } => {
                let priorities = self.priorities(plan);
                plan.scoring.set_method(method, priorities);
            }
            Edit::RollScores => plan.scoring.roll(dice),
            Edit::Score { ability, value } => {
                let priorities = self.priorities(plan);
                plan.scoring.set(ability, value, priorities)?;
            }
            Edit::SuggestScores => {
                let priorities = self.priorities(plan);
                plan.scoring.suggest(priorities);
            }

            Edit::Rule { rule, on } => {
                OptionalRule::WITH_CHOICES.iter().find(|it| **it == rule).ok_or(Error::NotOffered)?;
                let _changed = if on { plan.hero.rules.insert(rule) } else { plan.hero.rules.remove(&rule) };
            }

            Edit::Pick { choice, pick } => self.pick(plan, &choice, pick)?,
            Edit::Unpick { choice, pick } => self.unpick(plan, &choice, &pick)?,

            Edit::Shop { on } => plan.shop.on = on,
            Edit::Wealth { gain } => self.set_wealth(plan, gain, dice)?,
            Edit::Buy { item, by } => self.buy(plan, item, by)?,
            Edit::Wear { item, worn } => {
                let item = require_offered(pack.of_kind(EntryKind::Item), item)?;
                plan.worn.retain(|(other, _)| *other != item);
                plan.worn.push((item, worn));
            }
            Edit::Open { .. } | Edit::OpenChoice { .. } | Edit::MoreNames => {}
            Edit::ChooseForMe { .. } | Edit::Restart | Edit::Undo | Edit::Ruleset { .. } => {}
        }
        Ok(())
    }

    /// A level-up draft may only edit the new level. Only a new hero has starting gear, since a stored hero's gear is
    /// in its inventory.
    fn allows(&self, edit: &Edit) -> bool {
        match edit {
            Edit::Pick { .. } | Edit::Unpick { .. } | Edit::Restart | Edit::Undo => true,
            Edit::LevelClass { level, .. } | Edit::HitPoints { level, .. } => {
                !self.is_levelling() || usize::from(*level) == self.draft.plan.hero.levels.len()
            }
            Edit::Shop { .. } | Edit::Wealth { .. } | Edit::Buy { .. } | Edit::Wear { .. } => self.is_new(),
            Edit::ChooseForMe { .. } | Edit::CarryIn { .. } | Edit::Ruleset { .. } => self.is_new(),
            _ => !self.is_levelling(),
        }
    }

    fn replace_class(&self, plan: &mut DraftPlan, class: EntryRef, replacing: Option<EntryRef>) -> Result<()> {
        if plan.hero.levels.is_empty() {
            plan.hero.levels.push(Level::new(require_offered(self.pack.of_kind(EntryKind::Class), class.clone())?));
            plan.starting_level.take().map_or(Ok(()), |level| add_levels(plan, level.saturating_sub(1) as i8))?;
        }
        let old = replacing.or_else(|| Some(plan.hero.levels.first()?.class.clone()));
        let mut old_positions: Vec<_> =
            (0..plan.hero.levels.len()).filter(|at| Some(&plan.hero.levels[*at].class) == old.as_ref()).collect();
        if old_positions.is_empty() {
            return Err(Error::NotOffered);
        }
        let Some(old) = old.filter(|old| *old != class) else { return Ok(()) };
        // Changing back to the former class splits the two classes that the last change merged.
        let unmerged = plan.merged.take().filter(|(former, merged_positions)| {
            *former == class && merged_positions.iter().all(|at| old_positions.contains(at))
        });
        if let Some((_, positions)) = unmerged {
            old_positions = positions;
        } else {
            let has_class = plan.hero.levels.iter().any(|level| level.class == class);
            // Without this, adding a level would bring back the class that has just been replaced.
            plan.hero.former_levels.retain(|_, level| level.class != old);
            plan.merged = has_class.then(|| (old, old_positions.clone()));
        }
        old_positions.into_iter().try_for_each(|at| self.set_class(plan, at, class.clone()))
    }

    /// Changes the class of one level. If the level had this class before, it is restored as it was. Otherwise the hit
    /// die's result carries over, if both classes use the same die.
    fn set_class(&self, plan: &mut DraftPlan, at: usize, class: EntryRef) -> Result<()> {
        let class = require_offered(self.pack.of_kind(EntryKind::Class), class)?;
        let (old, was_rolled) = (plan.hero.levels[at].clone(), plan.rolled.contains(&at));
        if old.class == class {
            return Ok(());
        }
        if at == 0 {
            plan.shop.change_class(&old.class, &class);
        }
        let face = old.face.filter(|_| self.hit_die(&old.class) == self.hit_die(&class));
        let earlier =
            plan.replaced_levels.extract_if(.., |(index, level, _)| (*index, &level.class) == (at, &class)).last();
        let (_, level, is_rolled) =
            earlier.unwrap_or((at, Level { face, ..Level::new(class) }, was_rolled && face.is_some()));
        plan.replaced_levels.retain(|(index, level, _)| (*index, &level.class) != (at, &old.class));
        plan.replaced_levels.push((at, old, was_rolled));
        plan.hero.levels[at] = level;
        let _changed = if is_rolled { plan.rolled.insert(at) } else { plan.rolled.remove(&at) };
        plan.left_open.clear();
        Ok(())
    }

    /// Changes the class of the level being gained. What was picked, swapped or rolled for the previous class is saved,
    /// in case the player comes back to it.
    fn level_up_in(&self, plan: &mut DraftPlan, class: EntryRef) -> Result<()> {
        let class = require_offered(self.pack.of_kind(EntryKind::Class), class)?;
        let is_in = |plan: &DraftPlan| plan.hero.levels.last().is_some_and(|level| level.class == class);
        if is_in(plan) {
            return Ok(());
        }
        let mut others = std::mem::take(&mut plan.other_classes);
        let earlier = others.extract_if(.., |other| is_in(other)).last();
        let next = earlier.unwrap_or_else(|| {
            let (mut fresh, at) = (self.initial_plan_with_class(Some(&class)), plan.hero.levels.len() - 1);
            let old = &plan.hero.levels[at];
            if old.face.is_some() && self.hit_die(&old.class) == self.hit_die(&class) {
                (fresh.hero.levels[at].face, fresh.rolled) = (old.face, plan.rolled.clone());
            }
            fresh
        });
        others.push(std::mem::replace(plan, next));
        plan.other_classes = others;
        Ok(())
    }

    /// The first level cannot be set, since it always gives the hit die's maximum.
    fn set_hit_points(&self, plan: &mut DraftPlan, at: usize, gain: GainMethod, dice: &mut dyn Roller) -> Result<()> {
        let level = &mut plan.hero.levels[at];
        level.face = hit_die_face(gain, self.hit_die(&level.class).filter(|_| at > 0).ok_or(Error::NotOffered)?, dice)?;
        let _changed = if gain == GainMethod::Rolled { plan.rolled.insert(at) } else { plan.rolled.remove(&at) };
        Ok(())
    }

    pub(super) fn hit_die(&self, class: &EntryRef) -> Option<u16> {
        Some(self.pack.get(class)?.class()?.hit_die)
    }
}

fn may_lose_picks(edit: &Edit) -> bool {
    use Edit::{Background, Class, Method, Pick, Race, RollScores, Score, SuggestScores, Unpick};
    matches!(edit, Background { .. } | Race { .. } | Class { .. } | Pick { .. } | Unpick { .. })
        || matches!(edit, Method { .. } | RollScores | Score { .. } | SuggestScores)
}

fn add_levels(plan: &mut DraftPlan, by: i8) -> Result<()> {
    plan.hero.levels.last().ok_or(Error::NotOffered)?;
    let count = match plan.hero.level() + i32::from(by) {
        count @ 1..=HIGHEST_LEVEL => count as usize,
        ..1 => return Err(Refusal::LowestLevel.into()),
        _ => return Err(Refusal::HighestLevel.into()),
    };
    while plan.hero.levels.len() > count {
        plan.hero.remove_last_level();
    }
    while plan.hero.levels.len() < count {
        plan.hero.add_level(None);
    }
    plan.left_open.clear();
    Ok(())
}

fn level_index(plan: &DraftPlan, level: u8) -> Result<usize> {
    usize::from(level).checked_sub(1).filter(|at| *at < plan.hero.levels.len()).ok_or(Error::NotOffered)
}

fn require_offered<'a>(mut entries: impl Iterator<Item = &'a Entry>, wanted: EntryRef) -> Result<EntryRef> {
    if entries.any(|entry| entry.is(&wanted)) { Ok(wanted) } else { Err(Error::NotOffered) }
}
