//! Rolling a figure: its terms become the parts of the roll.

use taverna_api::{
    Error, Result,
    action::Test,
    figure::{CoreRule, EdgeReason, Figure, Source, Term},
    history::StepKind,
    roll::{Consequence, Die, Roll, RollOutcome, RollPart, RollPurpose},
};
use taverna_content::{
    Knack, Moment,
    language::Localized,
    stats::{Ability, DamageType, Edge, Rank},
};

use super::{
    ActionRunner, plain_label,
    triggers::{Occurrence, Subject},
};
use crate::{
    derive::fold::net_edge,
    notation::{self, Summand},
};

/// A d20 test about to be rolled.
pub(super) struct D20Roll<'a> {
    pub purpose: RollPurpose,
    /// The name of the weapon, spell or tool that the roll is for.
    pub subject: Option<&'a Localized>,
    pub bonus: &'a Figure,
    /// The advantage or disadvantage that the player chose for the situation.
    pub edge: Option<Edge>,
    /// The lowest face that is a critical hit. This is `None` unless the roll is an attack.
    pub critical_from: Option<i32>,
    /// The ability that is checked. This is `None` unless the roll is an ability check.
    pub ability: Option<Ability>,
}

impl<'a> D20Roll<'a> {
    pub fn new(test: Test, bonus: &'a Figure) -> Self {
        Self { purpose: RollPurpose::Test(test), subject: None, bonus, edge: None, critical_from: None, ability: None }
    }

    pub fn attack(purpose: RollPurpose, subject: Option<&'a Localized>, bonus: &'a Figure, critical_from: i32) -> Self {
        Self { purpose, subject, bonus, edge: None, critical_from: Some(critical_from), ability: None }
    }
}

impl ActionRunner<'_, '_> {
    /// Rolls a d20 test. Returns the natural face and the total, and an attack's verdict.
    pub(super) fn roll_d20_test(&mut self, roll: D20Roll) -> ((u16, i32), Option<RollOutcome>) {
        let mut edges = roll.bonus.edges.clone();
        edges.extend(roll.edge.map(|edge| EdgeReason { source: Source::Rule(CoreRule::Situation), edge }));
        // Inspiration is not spent on a test that fails automatically.
        let inspired = net_edge(&edges) != Some(Edge::Failure) && std::mem::take(&mut self.progress.inspired);
        if let Some(left) = self.hero.inspiration.checked_sub(1).filter(|_| inspired) {
            (self.hero.inspiration, self.progress.fallback_label) =
                (left, Some(plain_label(StepKind::SpendInspiration)));
            edges.push(EdgeReason { source: Source::Rule(CoreRule::Inspiration), edge: Edge::Advantage });
        }
        let edge = net_edge(&edges);
        let mut parts = vec![self.roll_natural_d20(edge)];
        let natural = parts[0].value;
        parts.extend(roll.bonus.counted().map(|term| self.roll_term(term, 0)));
        self.apply_minimums(&mut parts, roll.purpose, roll.ability);
        let sources = roll.bonus.counted().map(|term| &term.source).chain(edges.iter().map(|reason| &reason.source));
        self.reach(Occurrence::about(Moment::HelpedRoll, Subject::Helpers(sources.cloned().collect())));
        if roll.critical_from.is_some() {
            self.press();
            let turn = &mut self.hero.turn;
            turn.fought_in = turn.fought_in.max(Some(turn.round).filter(|round| *round > 0));
            let subject = if let RollPurpose::Test(Test::Attack(id)) = roll.purpose {
                Subject::Attack(id)
            } else {
                Subject::Hero
            };
            self.reach(Occurrence::about(Moment::Attack, subject));
        }
        let verdict = roll.critical_from.and_then(|critical_from| attack_verdict(natural, critical_from));
        let total = sum_parts(&parts);
        self.rolls.push(Roll {
            purpose: roll.purpose,
            with: roll.subject.cloned(),
            by: None,
            total,
            parts,
            edge,
            edges,
            verdict,
            consequence: None,
            amended_by: Vec::new(),
            unrolled: Vec::new(),
            effects: Vec::new(),
        });
        ((natural as u16, total), verdict)
    }

    /// Applies minimums such as Reliable Talent's to the parts of a test, in place of any earlier minimum. The first
    /// part is the d20, and `ability` is `None` unless the test is an ability check.
    pub(super) fn apply_minimums(&self, parts: &mut Vec<RollPart>, purpose: RollPurpose, ability: Option<Ability>) {
        parts.retain(|part| part.source != Source::Rule(CoreRule::Minimum));
        let bonuses = parts.split_off(1);
        let proficient =
            bonuses.iter().any(|it| matches!(it.source, Source::Proficiency(rank) if rank >= Rank::Proficient));
        if ability.is_some() && proficient && self.numbers.has_knack(Knack::ReliableChecks) {
            raise_to_floor(parts, 10);
        }
        if ability == Some(Ability::Cha) && self.numbers.has_knack(Knack::GlibChecks) {
            raise_to_floor(parts, 15);
        }
        parts.extend(bonuses);
        let is_mighty_save =
            purpose == RollPurpose::Test(Test::Save(Ability::Str)) && self.numbers.has_knack(Knack::MightySaves);
        if is_mighty_save || ability == Some(Ability::Str) && self.numbers.has_knack(Knack::MightyChecks) {
            raise_to_floor(parts, self.numbers.score(Ability::Str).total());
        }
    }

    /// Rolls the d20 of a test, or two with advantage or disadvantage.
    pub(super) fn roll_natural_d20(&mut self, edge: Option<Edge>) -> RollPart {
        let count = if matches!(edge, Some(Edge::Advantage | Edge::Disadvantage)) { 2 } else { 1 };
        let mut dice: Vec<_> = (0..count).map(|_| self.roll_die(20)).collect();
        // Only one die may be rerolled, even if both show a 1.
        if let Some(one) =
            dice.iter_mut().find(|die| die.face == 1).filter(|_| self.numbers.has_knack(Knack::RerollOnes))
        {
            one.kept = false;
            dice.push(self.roll_die(20));
        }
        let value = keep_dice(&mut dice, 1, edge != Some(Edge::Disadvantage));
        RollPart { source: Source::Rule(CoreRule::D20), dice, value, kind: None }
    }

    /// Rolls damage or healing, neither of which goes below 0. `reroll_up_to` applies only to the first term's dice,
    /// which are the weapon's.
    pub(super) fn roll_amount(
        &mut self,
        purpose: RollPurpose,
        subject: Option<&Localized>,
        figure: &Figure,
        reroll_up_to: u16,
    ) -> i32 {
        let rerolls = [reroll_up_to].into_iter().chain(std::iter::repeat(0));
        let mut parts: Vec<_> =
            figure.counted().zip(rerolls).map(|(term, up_to)| self.roll_term(term, up_to)).collect();
        raise_to_floor(&mut parts, 0);
        self.record(purpose, subject, parts)
    }

    /// Rerolls up to `max_dice` of the last roll's lowest dice, among those below their average. The new faces must be
    /// used.
    pub(super) fn reroll_lowest(&mut self, max_dice: i32) {
        let Some(roll) = self.rolls.last_mut() else { return };
        for _ in 0..max_dice {
            let original_dice =
                roll.parts.iter().enumerate().filter(|(_, part)| part.value > 0).flat_map(|(part_index, part)| {
                    let rerolled = part.dice.iter().filter(|die| !die.kept).count();
                    part.dice
                        .iter()
                        .enumerate()
                        .take(part.dice.len() - rerolled)
                        .map(move |(die_index, die)| (part_index, die_index, *die))
                });
            let low = original_dice.filter(|(.., die)| die.kept && die.face <= die.sides / 2);
            let Some((part_index, die_index, old)) = low.min_by_key(|(.., die)| die.face) else { break };
            let (part, face) = (&mut roll.parts[part_index], self.dice.roll(old.sides));
            part.dice[die_index].kept = false;
            part.dice.push(Die { face, ..old });
            part.value += i32::from(face) - i32::from(old.face);
        }
        roll.total = sum_parts(&roll.parts);
    }

    /// Rolls a figure that has dice. A figure without dice is returned as it is, and is not recorded as a roll.
    pub(super) fn roll_if_dice(&mut self, purpose: RollPurpose, subject: &Localized, figure: &Figure) -> i32 {
        let has_dice = figure.counted().any(|term| term.dice.is_some());
        if has_dice { self.roll_amount(purpose, Some(subject), figure, 0) } else { figure.total() }
    }

    pub(super) fn record_maximized(&mut self, purpose: RollPurpose, subject: &Localized, figure: &Figure) -> i32 {
        let parts = figure.counted().map(|term| roll_term_with(term, 0, &mut |sides| sides)).collect();
        self.record(purpose, Some(subject), parts)
    }

    pub(super) fn roll_expression(&mut self, expression: &str) -> Result<()> {
        let mut parts = Vec::new();
        for summand in notation::parse(expression).map_err(|why| Error::BadDice { why })? {
            parts.push(match summand {
                Summand::Flat(value) => RollPart::flat(Source::Rule(CoreRule::Base), value),
                Summand::Dice(group) => {
                    let mut dice = roll_dice(group.count, group.sides, group.reroll_up_to, self.dice);
                    let (count, highest) = group.keep.unwrap_or((group.count, true));
                    let sum = keep_dice(&mut dice, count.into(), highest);
                    RollPart {
                        source: Source::Rule(CoreRule::Dice),
                        dice,
                        value: if group.negative { -sum } else { sum },
                        kind: None,
                    }
                }
            });
        }
        self.record(RollPurpose::Other, Some(&Localized::same(expression.trim())), parts);
        Ok(())
    }

    pub(super) fn roll_term(&mut self, term: &Term, reroll_up_to: u16) -> RollPart {
        roll_term_with(term, reroll_up_to, self.dice)
    }

    /// Sets the damage type of each part of the last roll that has none of its own.
    pub(super) fn set_last_roll_damage_type(&mut self, kind: DamageType) {
        let parts = self.rolls.last_mut().into_iter().flat_map(|roll| &mut roll.parts);
        parts.for_each(|part| part.kind = part.kind.or(Some(kind)));
    }

    /// Marks the rolls from index `first` on as those that the targets save against.
    pub(super) fn attach_save(&mut self, first: usize, save: Consequence) {
        let rolls = self.rolls.iter_mut().skip(first).filter(|roll| roll.purpose != RollPurpose::SpellAttack);
        rolls.for_each(|roll| roll.consequence = Some(save.clone()));
    }

    fn record(&mut self, purpose: RollPurpose, subject: Option<&Localized>, parts: Vec<RollPart>) -> i32 {
        let total = sum_parts(&parts);
        self.rolls.push(Roll {
            purpose,
            with: subject.cloned(),
            by: None,
            total,
            parts,
            edge: None,
            edges: Vec::new(),
            verdict: None,
            consequence: None,
            amended_by: Vec::new(),
            unrolled: Vec::new(),
            effects: Vec::new(),
        });
        if let RollPurpose::Harm(Some(kind)) = purpose {
            self.set_last_roll_damage_type(kind);
        }
        total
    }

    pub(super) fn roll_die(&mut self, sides: u16) -> Die {
        Die { sides, face: self.dice.roll(sides), kept: true }
    }
}

fn roll_term_with(term: &Term, reroll_up_to: u16, roller: &mut dyn super::Roller) -> RollPart {
    let (count, sides) = term.dice.map_or((0, 0), |dice| (dice.count, dice.sides));
    let dice = roll_dice(count.unsigned_abs(), sides, reroll_up_to, roller);
    let sum: i32 = dice.iter().filter(|die| die.kept).map(|die| i32::from(die.face)).sum();
    let value = term.value.saturating_add(sum * i32::from(count.signum()));
    RollPart { source: term.source.clone(), dice, value, kind: term.kind }
}

fn roll_dice(count: u16, sides: u16, reroll_up_to: u16, roller: &mut dyn super::Roller) -> Vec<Die> {
    let mut dice = Vec::new();
    for _ in 0..count {
        let face = roller.roll(sides);
        dice.push(Die { sides, face, kept: face > reroll_up_to });
        if face <= reroll_up_to {
            dice.push(Die { sides, face: roller.roll(sides), kept: true });
        }
    }
    dice
}

/// Keeps the `count` highest or lowest of the dice that are still kept, and returns their sum.
pub(super) fn keep_dice(dice: &mut [Die], count: usize, highest: bool) -> i32 {
    let mut candidates: Vec<_> = dice.iter_mut().filter(|die| die.kept).collect();
    candidates.sort_by_key(|die| if highest { -i32::from(die.face) } else { die.face.into() });
    candidates.iter_mut().skip(count).for_each(|die| die.kept = false);
    candidates.iter().take(count).map(|die| i32::from(die.face)).sum()
}

pub(super) fn attack_verdict(natural: i32, critical_from: i32) -> Option<RollOutcome> {
    match natural {
        1 => Some(RollOutcome::Fumble),
        _ => (natural >= critical_from).then_some(RollOutcome::Critical),
    }
}

/// Adds a part that brings the sum up to `floor`, if it is lower.
pub(super) fn raise_to_floor(parts: &mut Vec<RollPart>, floor: i32) {
    let value = floor.saturating_sub(sum_parts(parts));
    parts.extend((value > 0).then(|| RollPart::flat(Source::Rule(CoreRule::Minimum), value)));
}

pub(super) fn sum_parts(parts: &[RollPart]) -> i32 {
    parts.iter().fold(0, |sum, part| sum.saturating_add(part.value))
}
