//! Applies an action in phases. Most actions are one phase, and some have others before it, as a ritual has the time
//! that it takes. After each phase the triggers that it set off run, in phases of their own, so that each sees the hero
//! as the last one left it.

use taverna_api::{
    Error, Result,
    action::{Action, Aid, Test},
    creature::CreatureOptions,
    figure::Figure,
    history::{Label, StepKind},
    live::strikes::DamageParts,
    roll::Roll,
    sheet::{ActivityView, LifeState},
    turn::ReactionEffect,
};
use taverna_content::{Entry, Moment, language::Localized};

use super::{
    ActionOutcome, ActionRunner, AllyAid, RollContext, Roller, aftermath, casting, label_with_subject, objections,
    reactions,
    triggers::{self, Occurrence, Snapshot},
};
use crate::{
    Hero, Pack,
    derive::{self, with_numbers_in_form},
    hero::InstanceId,
};

/// The most times in a row that triggers may set off further triggers. Homebrew could otherwise go round for ever.
const MAX_CHAIN: usize = 6;
/// The most lines that a step's label keeps.
const MAX_LINES: usize = 12;

/// What an action has produced so far, apart from the hero and the rolls.
#[derive(Default)]
pub(super) struct Progress {
    pub inspired: bool,
    /// Whether the table allows the action, whatever the rules say.
    pub anyway: bool,
    pub damage: Option<Figure>,
    pub activity: Option<Box<ActivityView>>,
    /// The other types of the damage that is about to be taken.
    pub extra_damage: DamageParts,
    pub offer: Option<CreatureOptions>,
    pub ally_aid: AllyAid,
    /// The label to use if the action has none, as for a roll that spends inspiration and so makes a step.
    pub fallback_label: Option<Label>,
    /// What the triggers did.
    pub lines: Vec<Label>,
    /// The moments whose triggers have yet to run.
    pub due: Vec<Occurrence>,
    /// The instances that this action started. They do not react to the action that started them.
    pub started: Vec<InstanceId>,
    /// The instances that were taken back instead of ended, and so set off no trigger.
    pub recalled: Vec<InstanceId>,
    /// The rounds that passed in this phase, and whether they passed as a turn began.
    pub elapsed: (u32, bool),
    /// Whether a trigger is running in the middle of taking damage. Any damage that it deals sets off no such trigger.
    pub is_interrupting: bool,
}

struct Phases<'a> {
    pack: &'a Pack,
    dice: &'a mut dyn Roller,
    stored: RollContext<'a>,
    hero: Hero,
    rolls: Vec<Roll>,
    progress: Progress,
}

pub fn apply_in_context(
    pack: &Pack,
    before: &Hero,
    action: &Action,
    dice: &mut dyn Roller,
    stored: RollContext,
) -> Result<ActionOutcome> {
    let pack = pack.of_hero(before);
    let (action, anyway) = match action {
        Action::Anyway { does } if matches!(**does, Action::Amend { .. }) => return Err(Error::NotOffered),
        Action::Anyway { does } => (&**does, true),
        action => (action, false),
    };
    let progress =
        Progress { inspired: stored.inspired && !pack.procedures().inspiration_rerolls, anyway, ..Progress::default() };
    let mut phases = Phases { pack, dice, stored, hero: before.clone(), rolls: Vec::new(), progress };
    let label = match action {
        Action::React { reaction, damage } => phases.react(reaction, damage)?,
        _ => phases.perform(action)?,
    };

    let Phases { hero, rolls, progress, .. } = phases;
    let Progress { damage, activity, offer, ally_aid, fallback_label, mut lines, .. } = progress;
    lines.extend(endings(pack, before, &hero).into_iter().map(|state| Label::SwitchedOff { state }));
    let label = with_lines(label.or(fallback_label), lines).filter(|_| hero != *before);
    Ok(ActionOutcome { hero, label, rolls, damage, activity, offer, ally_aid })
}

impl Phases<'_> {
    fn perform(&mut self, action: &Action) -> Result<Option<Label>> {
        self.prepare(action)?;
        self.run(Some(action), |runner| runner.run(action))
    }

    /// Takes the damage and a reaction to it. The damage is the step, and the reaction one of its lines.
    fn react(&mut self, reaction: &Action, damage: &Action) -> Result<Option<Label>> {
        let effect = with_numbers_in_form(self.pack, &self.hero, |numbers| reactions::effect_of(numbers, reaction));
        let effect = effect.filter(|_| matches!(damage, Action::Damage { .. })).ok_or(Error::NotOffered)?;
        let (label, line) = if effect == ReactionEffect::StrikesBack {
            (self.perform(damage)?, self.perform(reaction)?)
        } else {
            let line = self.perform(reaction)?;
            // What the reaction has started is there to meet the damage.
            self.progress.started.clear();
            (self.perform(damage)?, line)
        };
        self.progress.lines.splice(..0, line);
        Ok(label)
    }

    /// Checks that the rules allow the action, and runs the phases that come before it.
    fn prepare(&mut self, action: &Action) -> Result<()> {
        self.hero.cut_short.clear();
        if !matches!(
            action,
            Action::Hit { .. }
                | Action::Roll { test: Test::Damage { .. }, .. }
                | Action::Amend { .. }
                | Action::Reconsider { .. }
        ) {
            self.hero.last_shot = None;
        }
        if self.hero.is_about_to_fall() && cannot_wait_for_an_answer(action) {
            self.run(None, |runner| {
                runner.hero.questions.retain(|it| it.moment != Moment::WouldDrop);
                Ok(())
            })?;
        }
        if !self.progress.anyway {
            objections::check(self.pack, &self.hero, action)?;
        }
        let casting_rounds = casting::rounds_to_cast(self.pack, &self.hero, action);
        if casting_rounds.is_some() || lets_time_pass(action) {
            self.hero.questions.retain(|it| it.moment == Moment::WouldDrop);
        }
        if let Some(rounds) = casting_rounds {
            // A casting that takes longer than an action needs the caster's concentration.
            self.run(None, |runner| {
                runner.hero.drop_concentration();
                Ok(())
            })?;
            let label = self.run(None, |runner| Ok(runner.pass_time(rounds)))?;
            self.progress.lines.push(label);
        }
        match action {
            Action::NewTurn if self.hero.turn.round > 0 => {
                self.progress
                    .started
                    .extend(self.hero.states.iter().filter(|(_, it)| it.is_new).map(|(id, _)| id.clone()));
                self.run(None, |runner| Ok(runner.end_turn()))?;
                self.progress.started.clear();
                Ok(())
            }
            Action::LongRest => self.run(None, |runner| runner.sleep()),
            Action::Reconsider { roll, switch: Some(power), .. } => {
                let flip = self.run(None, |runner| Ok(runner.switch_of(roll, power)?.flip()))?;
                self.progress.fallback_label = self.perform(&flip)?;
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Runs a phase, and then the triggers that it sets off. `action` is given for the action's own phase.
    fn run<T>(&mut self, action: Option<&Action>, phase: impl FnOnce(&mut ActionRunner) -> Result<T>) -> Result<T> {
        let (result, mut earlier) = self.run_alone(action, phase)?;
        for _ in 0..MAX_CHAIN {
            let (mut due, elapsed) =
                (std::mem::take(&mut self.progress.due), std::mem::take(&mut self.progress.elapsed));
            if due.is_empty() && earlier.is_none() {
                break;
            }
            let (hero, progress) = (&self.hero, &self.progress);
            let has_trigger = with_numbers_in_form(self.pack, hero, |numbers| {
                due.splice(
                    ..0,
                    earlier.take().into_iter().flat_map(|it| it.changes(numbers, elapsed, &progress.recalled)),
                );
                due.iter().any(|occurrence| !triggers::set_off_by(numbers, occurrence, &progress.started).is_empty())
            });
            if has_trigger {
                earlier = self
                    .run_alone(None, |runner| {
                        due.iter().for_each(|it| runner.run_triggers(it));
                        Ok(())
                    })?
                    .1;
            }
        }
        self.progress.due.clear();
        Ok(result)
    }

    /// Runs a phase. If it changes the hero, this also returns how the hero was before.
    fn run_alone<T>(
        &mut self,
        action: Option<&Action>,
        phase: impl FnOnce(&mut ActionRunner) -> Result<T>,
    ) -> Result<(T, Option<Snapshot>)> {
        let (pack, before) = (self.pack, std::mem::take(&mut self.hero));
        with_numbers_in_form(pack, &before, |numbers| {
            let sheet = &derive::sheet(numbers);
            let mut runner = ActionRunner {
                numbers,
                sheet,
                hero: before.clone(),
                dice: &mut *self.dice,
                stored: self.stored,
                rolls: Vec::new(),
                progress: &mut self.progress,
            };
            let result = phase(&mut runner)?;
            self.rolls.append(&mut runner.rolls);
            self.hero = runner.hero;
            if self.hero == before {
                return Ok((result, None));
            }
            if action.is_some_and(changes_build) {
                aftermath::keep_conscious(pack, sheet, &mut self.hero);
            }
            aftermath::apply_consequences(pack, sheet, &mut self.hero, action == Some(&Action::LongRest));
            if self.hero.life == LifeState::Dead && before.life != LifeState::Dead {
                self.progress.due.push(Occurrence::at(Moment::Death));
            }
            Ok((result, Some(Snapshot::of(numbers))))
        })
    }
}

/// Returns the names of what was on before the action, or concentrated on, and is not any more.
fn endings(pack: &Pack, before: &Hero, after: &Hero) -> Vec<Localized> {
    let is_on = |hero: &Hero, entry| {
        hero.instances_of(entry).next().is_some() || hero.concentration.as_ref().is_some_and(|it| it.on == *entry)
    };
    let were_on = before.states.keys().map(|it| &it.entry).chain(before.concentration.iter().map(|it| &it.on));
    were_on.filter(|it| !is_on(after, it)).filter_map(|it| pack.get(it)).map(|it: &Entry| it.name.clone()).collect()
}

/// Joins the lines to the label, leaving out any that repeats it. Without a label, the first line takes its place.
fn with_lines(label: Option<Label>, all_lines: Vec<Label>) -> Option<Label> {
    let mut all_lines = all_lines.into_iter();
    let (step, mut lines) = (label.or_else(|| all_lines.next())?, Vec::new());
    for line in all_lines {
        let is_its_subject = matches!(
            &line,
            Label::SwitchedOff { state } if step == label_with_subject(StepKind::EndConcentration, state)
        );
        if line != step && !is_its_subject && !lines.contains(&line) && lines.len() < MAX_LINES {
            lines.push(line);
        }
    }
    Some(if lines.is_empty() { step } else { Label::Then { step: Box::new(step), lines } })
}

/// Returns whether an action changes how the hero is built, as opposed to something that happens in the story.
fn changes_build(action: &Action) -> bool {
    use Action::{Choose, Grant, LevelDown, LevelUp, Revoke, SetRule};
    matches!(action, LevelUp { .. } | LevelDown | Choose { .. } | Grant { .. } | Revoke { .. } | SetRule { .. })
}

/// Returns whether an action leaves the earlier moments behind, so that their questions lapse.
fn lets_time_pass(action: &Action) -> bool {
    use Action::{EndFight, LongRest, NewTurn, PassTime, ShortRest};
    matches!(action, NewTurn | EndFight | ShortRest | LongRest | PassTime { .. })
}

/// Returns whether an action depends on whether the hero has fallen. A hero who has not answered by then does fall.
fn cannot_wait_for_an_answer(action: &Action) -> bool {
    use Action::*;
    matches!(action, Damage { .. } | Heal { .. } | Receive { aid: Aid::Heal(_) } | Stabilize | SpendHitDie { .. })
        || matches!(action, Cast { .. } | UsePower { .. } | Roll { test: Test::DeathSave | Test::Attack(_), .. })
        || matches!(action, ShortRest | LongRest | PassTime { .. })
}
