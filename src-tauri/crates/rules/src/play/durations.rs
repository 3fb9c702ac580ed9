//! Time going by: turns, the end of a fight, and the durations that run out.

use taverna_api::{
    figure::{CoreRule, Figure, Source, Term, TermRole},
    history::{Label, StepAmount, StepKind},
    roll::RollPurpose,
    sheet::{LifeState, Turn},
};
use taverna_content::{Duration, Entry, EntryRef, Moment, Recovery, dice::Dice, language::Localized};

use super::{ActionRunner, label_with_subject, plain_label, triggers::Occurrence};
use crate::{Pack, derive::fold::term, hero::ActiveState};

pub(super) const ROUNDS_PER_MINUTE: u32 = 10;
pub(super) const ROUNDS_PER_HOUR: u32 = 60 * ROUNDS_PER_MINUTE;
pub(super) const ROUNDS_PER_DAY: u32 = 24 * ROUNDS_PER_HOUR;
/// A stable hero regains 1 hit point after this many hours.
const WAKING_HOURS: Dice = Dice { count: 1, sides: 4 };

impl ActionRunner<'_, '_> {
    pub(super) fn new_turn(&mut self) -> Label {
        let Turn { round, fought_in, .. } = self.hero.turn;
        let round = round.saturating_add(1);
        self.recover_resources(&[Recovery::Turn]);
        self.advance_durations(1, true);
        self.hero.turn = Turn { round, fought_in: fought_in.filter(|it| *it >= round), ..Turn::default() };
        self.reach(Occurrence::at(Moment::TurnStart));
        label_with_subject(StepKind::NewTurn, &Localized::same(&round.to_string()))
    }

    pub(super) fn end_turn(&mut self) -> Label {
        if self.hero.turn.round > 0 && !std::mem::replace(&mut self.hero.turn.ended, true) {
            self.hero.turn.attacks_left = 0;
            self.hero.states.retain(|_, active| active.rounds_left != Some(0) || active.ally.is_some());
            self.reach(Occurrence::at(Moment::TurnEnd));
        }
        plain_label(StepKind::EndTurn)
    }

    /// Ends the fight, and with it whatever lasts only for rounds.
    pub(super) fn end_fight(&mut self) -> Label {
        let pack = self.numbers.pack;
        let is_brief = |entry: &EntryRef, rounds_left: Option<u32>| {
            let duration = pack.get(entry).and_then(|it| it.spell().map(|it| it.duration).or(it.state()?.duration));
            let is_in_rounds = matches!(duration, Some(Duration::Instant | Duration::Rounds(_)) | None);
            rounds_left.is_some_and(|left| left <= 1 || (is_in_rounds && left < ROUNDS_PER_MINUTE))
        };
        if self.hero.concentration.as_ref().is_some_and(|it| is_brief(&it.on, it.rounds_left)) {
            self.hero.drop_concentration();
        }
        self.hero.states.retain(|id, active| !is_brief(&id.entry, active.rounds_left));
        self.hero.on_allies.retain(|_, it| !is_brief(&it.state, it.active.rounds_left));
        if std::mem::take(&mut self.hero.turn).round > 0 {
            self.reach(Occurrence::at(Moment::FightEnd));
        }
        self.recover_resources(&[Recovery::Turn]);
        plain_label(StepKind::EndFight)
    }

    pub(super) fn pass_time(&mut self, rounds: u32) -> Label {
        if rounds > 0 {
            let dawns = rounds >= ROUNDS_PER_DAY;
            self.recover_resources(if dawns { &[Recovery::Turn, Recovery::Dawn] } else { &[Recovery::Turn] });
            self.let_rounds_pass(rounds);
            (0..rounds.min(ROUNDS_PER_DAY) / ROUNDS_PER_HOUR).for_each(|_| self.reach(Occurrence::at(Moment::Hour)));
        }
        plain_label(StepKind::PassTime).with_amounts([StepAmount::Rounds(rounds)])
    }

    /// Lets rounds pass outside a fight, which ends any fight.
    pub(super) fn let_rounds_pass(&mut self, rounds: u32) {
        self.regenerate(rounds);
        self.wait_to_wake(rounds);
        self.hero.turn = Turn::default();
        self.advance_durations(rounds, false);
    }

    /// Gives the fixed healing that an unconditional trigger gives at the start of each turn, for all of these rounds.
    fn regenerate(&mut self, rounds: u32) {
        for (found, instances) in self.payable_triggers(&Occurrence::at(Moment::TurnStart)) {
            let is_unconditional =
                found.sourced.effect.when.is_empty() && !found.trigger.asks && found.trigger.spends.is_none();
            let Some(heals) = found.trigger.does.heals.as_ref().filter(|_| is_unconditional) else { continue };
            let rounds_left = instances.first().and_then(|id| self.hero.states.get(id)?.rounds_left);
            let turns = i32::try_from(rounds.min(rounds_left.unwrap_or(rounds))).unwrap_or(i32::MAX);
            let each = self.numbers.evaluate_flat(heals, found.plan(self.numbers, 0).cast).max(0);
            if let Ok(step @ Label::Healed { .. }) = self.heal(each.saturating_mul(turns)) {
                let healed = self.hero.damage != self.numbers.hero.damage;
                self.progress
                    .lines
                    .extend(healed.then(|| Label::Of { who: found.name().clone(), step: Box::new(step) }));
            }
        }
    }

    fn wait_to_wake(&mut self, rounds: u32) {
        if self.hero.life != LifeState::Stable || self.current_hit_points() > 0 {
            return;
        }
        self.hero.waking.rounds_waited = self.hero.waking.rounds_waited.saturating_add(rounds);
        let hours_waited = self.hero.waking.rounds_waited / ROUNDS_PER_HOUR;
        if self.hero.waking.hours.is_none() && (1..WAKING_HOURS.sides.into()).contains(&hours_waited) {
            let die = Term { dice: Some(WAKING_HOURS), ..term(Source::Rule(CoreRule::Dice), TermRole::Base, 0) };
            let hours = self.roll_amount(RollPurpose::Waking, None, &Figure::from_terms(vec![die]), 0);
            self.hero.waking.hours = hours.try_into().ok();
        }
        if hours_waited >= self.hero.waking.hours.map_or(WAKING_HOURS.sides.into(), u32::from) {
            let healed = self.heal(1);
            self.progress.lines.extend(healed);
        }
    }

    fn advance_durations(&mut self, passed: u32, turn_begins: bool) {
        let pack = self.numbers.pack;
        self.progress.elapsed = (passed, turn_begins);
        self.hero.states.values_mut().for_each(|active| active.is_new = false);
        self.hero.states.retain(|id, active| count_down(pack, &id.entry, active, passed, turn_begins));
        let still_lasts = |rounds: &mut Option<u32>| {
            *rounds = rounds.map(|left| left.saturating_sub(passed));
            *rounds != Some(0)
        };
        self.hero.on_allies.retain(|_, it| still_lasts(&mut it.active.rounds_left));
        self.hero.companions.retain_mut(|it| still_lasts(&mut it.rounds_left));
        if self.hero.concentration.as_mut().is_some_and(|concentration| !still_lasts(&mut concentration.rounds_left)) {
            self.hero.drop_concentration();
        }
    }

    /// Counts down the instances started since the `first_new` one, because they follow from something that ended
    /// `ago` rounds back, or just as this turn began.
    pub(super) fn backdate(&mut self, first_new: usize, (ago, turn_began): (u32, bool)) {
        let (pack, started) = (self.numbers.pack, self.progress.started.get(first_new..).unwrap_or_default());
        self.hero.states.retain(|id, active| {
            let passed = if turn_began { lasts_through_turn(pack, &id.entry).into() } else { ago };
            passed == 0 || !started.contains(id) || count_down(pack, &id.entry, active, passed, turn_began)
        });
    }
}

/// Takes rounds off an instance, and returns whether it still lasts. One that an ally gave outlasts the turn in which
/// it runs out, since it ends on the caster's turn, for everyone at once.
fn count_down(pack: &Pack, entry: &EntryRef, active: &mut ActiveState, passed: u32, turn_begins: bool) -> bool {
    let Some(left) = active.rounds_left else { return true };
    active.rounds_left = Some(left.saturating_sub(passed));
    let outlasts_turn = active.ally.is_some() || active.through_turn || lasts_through_turn(pack, entry);
    left > passed || (left == passed && turn_begins && outlasts_turn)
}

fn lasts_through_turn(pack: &Pack, entry: &EntryRef) -> bool {
    pack.get(entry).and_then(Entry::state).is_some_and(|facts| facts.through_turn)
}

pub(super) fn spell_rounds(spell: &Entry, level: u8) -> Option<u32> {
    let facts = spell.spell()?;
    let longer = facts.longer.iter().rfind(|(min_level, _)| *min_level <= level);
    rounds(longer.map_or(facts.duration, |(_, duration)| *duration))
}

/// Converts a duration to rounds, or returns `None` if it has no set end. An instantaneous spell lasts until the next
/// turn, so that its effects can be used.
pub(super) fn rounds(duration: Duration) -> Option<u32> {
    Some(match duration {
        Duration::Instant => 1,
        Duration::Rounds(rounds) => rounds.into(),
        Duration::Minutes(minutes) => u32::from(minutes) * ROUNDS_PER_MINUTE,
        Duration::Hours(hours) => u32::from(hours) * ROUNDS_PER_HOUR,
        Duration::Days(days) => u32::from(days) * ROUNDS_PER_DAY,
        Duration::UntilDispelled | Duration::Special => return None,
    })
}
