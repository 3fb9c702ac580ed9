//! Levels, choices, and the player's say over the rules.

use taverna_api::{
    Error, Refusal, Result,
    action::{Gain, MAX_AMOUNT, OptionalRule},
    content::{ChoiceId, Entry, EntryRef, Pick, Pool},
    figure::{CoreRule, FigureId, Source},
    history::{Amount, Did, Label},
    roll::{Die, Purpose, Roll, RollPart},
};

use super::{Roller, Turn, did, did_with};
use crate::{
    choices,
    derive::examine,
    hero::{HIGHEST_LEVEL, Level},
};

impl Turn<'_, '_> {
    /// Neither XP nor a multiclass prerequisite is enforced: one is the table's, and the other shows as a problem.
    pub(super) fn level_up(&mut self, class: &EntryRef, gain: Gain) -> Result<Label> {
        let entry = self.entry(class)?;
        let sides = entry.class().ok_or(Error::NotOffered)?.hit_die;
        if self.hero.level() >= HIGHEST_LEVEL {
            return Err(Refusal::HighestLevel.into());
        }
        let face = hit_die_face(gain, sides, self.dice)?;
        self.rolls.extend(face.filter(|_| gain == Gain::Rolled).map(|face| level_roll(entry, sides, face)));
        self.hero.levels.push(Level { face, ..Level::new(class.clone()) });
        Ok(did_with(Did::LevelUp, &entry.name))
    }

    pub(super) fn level_down(&mut self) -> Result<Label> {
        if self.hero.level() <= 1 {
            return Err(Refusal::LowestLevel.into());
        }
        self.hero.drop_level();
        // A hero that began at this level has no record of what the level brought. So a spell that was within the
        // rules and no longer is goes too.
        let (pack, before) = (self.numbers.pack, choices::questions(self.numbers));
        let was_legal = |id: &ChoiceId| before.iter().all(|it| it.id != *id || it.misfits().is_empty());
        while let Some((id, spell)) = examine(pack, &self.hero, |numbers| {
            let mut legal = choices::questions(numbers).into_iter().filter(|it| was_legal(&it.id));
            legal.find_map(|it| it.spell_too_many().map(|spell| (it.id, spell)))
        }) {
            let picks = self.hero.picks(&id).into_iter().filter(|pick| *pick != spell).collect();
            self.hero.set_picks(&id, picks);
        }
        Ok(did(Did::LevelDown))
    }

    /// Fewer picks than the count leave the choice open.
    pub(super) fn choose(&mut self, id: &ChoiceId, picks: &[Pick]) -> Result<Label> {
        let offered = self.numbers.choices.iter().find(|offered| offered.id == *id).ok_or(Error::NotOffered)?;
        let options = choices::options(self.numbers, offered);
        let is_offered = |pick| options.contains(pick) || offered.picks.contains(pick);
        let fits = match (&offered.choice.from, picks) {
            (Pool::Improvement, [] | [_] | [Pick::Increase(_), Pick::Increase(_)]) => true,
            (Pool::Improvement, _) => false,
            _ => picks.len() <= offered.count && (0..picks.len()).all(|at| !picks[..at].contains(&picks[at])),
        };
        if !fits || !picks.iter().all(is_offered) {
            return Err(Error::NotOffered);
        }
        self.hero.choices.insert(id.clone(), picks.to_vec());
        Ok(did_with(Did::Choose, &offered.choice.name))
    }

    pub(super) fn gain_xp(&mut self, amount: i32) -> Label {
        self.hero.xp = self.hero.xp.saturating_add_signed(amount);
        did(Did::GainXp).with([Amount::Experience(amount)])
    }

    pub(super) fn set_rule(&mut self, rule: OptionalRule, on: bool) -> Label {
        let _changed = if on { self.hero.rules.insert(rule) } else { self.hero.rules.remove(&rule) };
        did(Did::SetRule)
    }

    pub(super) fn override_figure(&mut self, figure: &FigureId, value: Option<i32>) -> Result<Label> {
        if value.is_some_and(|value| !(-MAX_AMOUNT..=MAX_AMOUNT).contains(&value)) {
            return Err(Error::AmountOutOfRange { max: MAX_AMOUNT });
        }
        let overrides = match self.numbers.is_replaced(Some(figure.target)) {
            true => &mut self.hero.form_mut().ok_or(Error::NotOnSheet)?.overrides,
            false => &mut self.hero.overrides,
        };
        overrides.retain(|(other, _)| other != figure);
        overrides.extend(value.map(|value| (figure.clone(), value)));
        Ok(did(Did::Override))
    }
}

/// None stands for the fixed value.
pub(crate) fn hit_die_face(gain: Gain, sides: u16, dice: &mut dyn Roller) -> Result<Option<u16>> {
    match gain {
        Gain::Fixed => Ok(None),
        Gain::Rolled => Ok(Some(dice.roll(sides))),
        Gain::Typed(face) if (1..=sides).contains(&face) => Ok(Some(face)),
        Gain::Typed(_) => Err(Error::AmountOutOfRange { max: sides.into() }),
    }
}

pub(crate) fn level_roll(class: &Entry, sides: u16, face: u16) -> Roll {
    let (dice, total) = (vec![Die { sides, face, kept: true }], face.into());
    let parts = vec![RollPart { source: Source::Rule(CoreRule::HitDie), dice, value: total, kind: None }];
    let (with, (by, edge, edges, verdict, consequence)) = (Some(class.name.clone()), Default::default());
    Roll { purpose: Purpose::Level, with, by, parts, total, edge, edges, verdict, consequence }
}
