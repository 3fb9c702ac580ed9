//! Levels, choices, experience, optional rules and overrides.

use taverna_api::{
    Error, Refusal, Result,
    action::{GainMethod, MAX_AMOUNT, OptionalRule},
    figure::{CoreRule, FigureId, Source},
    history::{Label, StepAmount, StepKind},
    roll::{Die, Roll, RollPart, RollPurpose},
};
use taverna_content::{ChoiceId, ChoicePool, Entry, EntryRef, Pick};

use super::{ActionRunner, Roller, label_with_subject, plain_label};
use crate::{
    choices,
    derive::with_numbers,
    hero::{HIGHEST_LEVEL, Level},
};

impl ActionRunner<'_, '_> {
    /// Adds a level. XP is not enforced, since that is up to the master, and an unmet multiclass prerequisite only
    /// shows as a problem.
    pub(super) fn level_up(&mut self, class: &EntryRef, gain: GainMethod) -> Result<Label> {
        let entry = self.entry(class)?;
        let sides = entry.class().ok_or(Error::NotOffered)?.hit_die;
        if self.hero.level() >= HIGHEST_LEVEL {
            return Err(Refusal::HighestLevel.into());
        }
        let face = hit_die_face(gain, sides, self.dice)?;
        self.rolls.extend(face.filter(|_| gain == GainMethod::Rolled).map(|face| level_roll(entry, sides, face)));
        self.hero.levels.push(Level { face, ..Level::new(class.clone()) });
        Ok(label_with_subject(StepKind::LevelUp, &entry.name))
    }

    pub(super) fn level_down(&mut self) -> Result<Label> {
        if self.hero.level() <= 1 {
            return Err(Refusal::LowestLevel.into());
        }
        self.hero.remove_last_level();
        // A hero that was created at this level has no record of which spells the level added. So excess spells are
        // removed from each choice that was valid before the level was removed.
        let (pack, before) = (self.numbers.pack, choices::hero_choices(self.numbers));
        let was_legal = |id: &ChoiceId| before.iter().all(|it| it.id != *id || it.invalid_picks().is_empty());
        while let Some((id, spell)) = with_numbers(pack, &self.hero, |numbers| {
            let mut legal = choices::hero_choices(numbers).into_iter().filter(|it| was_legal(&it.id));
            legal.find_map(|it| it.excess_spell().map(|spell| (it.id, spell)))
        }) {
            let picks = self.hero.picks(&id).into_iter().filter(|pick| *pick != spell).collect();
            self.hero.set_picks(&id, picks);
        }
        Ok(plain_label(StepKind::LevelDown))
    }

    /// Stores the picks of a choice. Fewer picks than the choice's count leave it open.
    pub(super) fn choose(&mut self, id: &ChoiceId, picks: &[Pick]) -> Result<Label> {
        let offered = self.numbers.choices.iter().find(|offered| offered.id == *id).ok_or(Error::NotOffered)?;
        let options = choices::options(self.numbers, offered);
        let is_offered = |pick| options.contains(pick) || offered.picks.contains(pick);
        let fits = match (&offered.choice.from, picks) {
            (ChoicePool::Improvement, [] | [_] | [Pick::Increase(_), Pick::Increase(_)]) => true,
            (ChoicePool::Improvement, _) => false,
            _ => picks.len() <= offered.count && (0..picks.len()).all(|index| !picks[..index].contains(&picks[index])),
        };
        if !fits || !picks.iter().all(is_offered) {
            return Err(Error::NotOffered);
        }
        self.hero.choices.insert(id.clone(), picks.to_vec());
        Ok(label_with_subject(StepKind::Choose, &offered.choice.name))
    }

    pub(super) fn gain_xp(&mut self, amount: i32) -> Label {
        self.hero.xp = self.hero.xp.saturating_add_signed(amount);
        plain_label(StepKind::GainXp).with_amounts([StepAmount::Experience(amount)])
    }

    pub(super) fn set_rule(&mut self, rule: OptionalRule, on: bool) -> Label {
        let _changed = if on { self.hero.rules.insert(rule) } else { self.hero.rules.remove(&rule) };
        plain_label(StepKind::SetRule)
    }

    pub(super) fn override_figure(&mut self, figure: &FigureId, value: Option<i32>) -> Result<Label> {
        if value.is_some_and(|value| !(-MAX_AMOUNT..=MAX_AMOUNT).contains(&value)) {
            return Err(Error::AmountOutOfRange { max: MAX_AMOUNT });
        }
        let overrides = match self.numbers.is_replaced_by_form(Some(figure.target)) {
            true => &mut self.hero.form_mut().ok_or(Error::NotOnSheet)?.overrides,
            false => &mut self.hero.overrides,
        };
        overrides.retain(|(other, _)| other != figure);
        overrides.extend(value.map(|value| (figure.clone(), value)));
        Ok(plain_label(StepKind::Override))
    }
}

/// Returns the hit die face for a new level, or `None` for the fixed value.
pub(crate) fn hit_die_face(gain: GainMethod, sides: u16, dice: &mut dyn Roller) -> Result<Option<u16>> {
    match gain {
        GainMethod::Fixed => Ok(None),
        GainMethod::Rolled => Ok(Some(dice.roll(sides))),
        GainMethod::Typed(face) if (1..=sides).contains(&face) => Ok(Some(face)),
        GainMethod::Typed(_) => Err(Error::AmountOutOfRange { max: sides.into() }),
    }
}

pub(crate) fn level_roll(class: &Entry, sides: u16, face: u16) -> Roll {
    let (dice, total) = (vec![Die { sides, face, kept: true }], face.into());
    let parts = vec![RollPart { source: Source::Rule(CoreRule::HitDie), dice, value: total, kind: None }];
    let (subject, (by, edge, edges, verdict, consequence)) = (Some(class.name.clone()), Default::default());
    Roll {
        purpose: RollPurpose::Level,
        with: subject,
        by,
        parts,
        total,
        edge,
        edges,
        verdict,
        consequence,
        amended_by: Vec::new(),
        unrolled: Vec::new(),
        effects: Vec::new(),
    }
}
