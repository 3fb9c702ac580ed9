//! Rolling a figure: its terms become the parts of the roll.

use taverna_api::{
    Error, Result,
    action::Test,
    content::Knack,
    figure::{CoreRule, EdgeReason, Figure, Source, Term},
    history::{Did, Label},
    roll::{Consequence, Die, Purpose, Roll, RollPart, Verdict},
    stats::{Ability, DamageType, Edge, Rank},
    text::Localized,
};

use super::{Turn, did};
use crate::{
    derive::{fold::net_edge, numbers::source},
    notation::{self, Summand},
};

/// A d20 test about to be rolled.
pub(super) struct Throw<'a> {
    pub purpose: Purpose,
    pub with: Option<&'a Localized>,
    pub bonus: &'a Figure,
    /// From the situation.
    pub edge: Option<Edge>,
    /// For an attack.
    pub critical_from: Option<i32>,
    /// For an ability check.
    pub ability: Option<Ability>,
}

impl<'a> Throw<'a> {
    pub fn new(test: Test, bonus: &'a Figure) -> Self {
        Self { purpose: Purpose::Test(test), with: None, bonus, edge: None, critical_from: None, ability: None }
    }

    pub fn attack(purpose: Purpose, with: Option<&'a Localized>, bonus: &'a Figure, critical_from: i32) -> Self {
        Self { purpose, with, bonus, edge: None, critical_from: Some(critical_from), ability: None }
    }
}

impl Turn<'_, '_> {
    /// Returns the natural face with the total, and the verdict.
    pub(super) fn d20(&mut self, throw: Throw) -> ((u16, i32), Option<Verdict>) {
        let mut edges = throw.bonus.edges.clone();
        edges.extend(throw.edge.map(|edge| EdgeReason { source: Source::Rule(CoreRule::Situation), edge }));
        // A test that fails by itself has no use for it.
        let inspired = net_edge(&edges) != Some(Edge::Failure) && std::mem::take(&mut self.inspired);
        if let Some(left) = self.hero.inspiration.checked_sub(1).filter(|_| inspired) {
            (self.hero.inspiration, self.spent) = (left, Some(did(Did::SpendInspiration)));
            edges.push(EdgeReason { source: Source::Rule(CoreRule::Inspiration), edge: Edge::Advantage });
        }
        let edge = net_edge(&edges);
        let mut parts = vec![self.natural(edge)];
        let natural = parts[0].value;
        let proficient =
            throw.bonus.counted().any(|it| matches!(it.source, Source::Proficiency(rank) if rank >= Rank::Proficient));
        if throw.ability.is_some() && proficient && self.numbers.has_knack(Knack::ReliableChecks) {
            raise(&mut parts, 10);
        }
        parts.extend(throw.bonus.counted().map(|term| self.part(term, 0)));
        if throw.ability == Some(Ability::Str) && self.numbers.has_knack(Knack::MightyChecks) {
            raise(&mut parts, self.numbers.score(Ability::Str).total);
        }
        let sources =
            || throw.bonus.counted().map(|term| &term.source).chain(edges.iter().map(|reason| &reason.source));
        let spent = self.use_up(Knack::SpentByARoll, |state| sources().any(|from| *from == source(state)));
        self.spent = self.spent.take().or(spent.first().map(|state| Label::SwitchedOff { state: state.name.clone() }));
        if throw.critical_from.is_some() {
            self.give_oneself_away();
        }
        let verdict = throw.critical_from.and_then(|critical_from| verdict(natural, critical_from));
        let total = total(&parts);
        self.rolls.push(Roll {
            purpose: throw.purpose,
            with: throw.with.cloned(),
            by: None,
            total,
            parts,
            edge,
            edges,
            verdict,
            consequence: None,
        });
        ((natural as u16, total), verdict)
    }

    /// The d20 itself.
    pub(super) fn natural(&mut self, edge: Option<Edge>) -> RollPart {
        let count = if matches!(edge, Some(Edge::Advantage | Edge::Disadvantage)) { 2 } else { 1 };
        let mut dice: Vec<_> = (0..count).map(|_| self.die(20)).collect();
        // Of two dice, only one may be rolled again.
        if let Some(one) =
            dice.iter_mut().find(|die| die.face == 1).filter(|_| self.numbers.has_knack(Knack::RerollOnes))
        {
            one.kept = false;
            dice.push(self.die(20));
        }
        let value = keep(&mut dice, 1, edge != Some(Edge::Disadvantage));
        RollPart { source: Source::Rule(CoreRule::D20), dice, value, kind: None }
    }

    /// Damage or healing, neither of which goes below 0. Only the first term's dice, the weapon's, are rolled again.
    pub(super) fn roll_amount(
        &mut self,
        purpose: Purpose,
        with: Option<&Localized>,
        figure: &Figure,
        reroll_up_to: u16,
    ) -> i32 {
        let rerolls = [reroll_up_to].into_iter().chain(std::iter::repeat(0));
        let mut parts: Vec<_> = figure.counted().zip(rerolls).map(|(term, up_to)| self.part(term, up_to)).collect();
        raise(&mut parts, 0);
        self.record(purpose, with, parts)
    }

    /// Of the last roll, so many of the lowest dice that are under their average. The new faces stand.
    pub(super) fn reroll_lowest(&mut self, most: i32) {
        let Some(roll) = self.rolls.last_mut() else { return };
        for _ in 0..most {
            let first_throws =
                roll.parts.iter().enumerate().filter(|(_, part)| part.value > 0).flat_map(|(at, part)| {
                    let again = part.dice.iter().filter(|die| !die.kept).count();
                    part.dice
                        .iter()
                        .enumerate()
                        .take(part.dice.len() - again)
                        .map(move |(place, die)| (at, place, *die))
                });
            let low = first_throws.filter(|(.., die)| die.kept && die.face <= die.sides / 2);
            let Some((at, place, old)) = low.min_by_key(|(.., die)| die.face) else { break };
            let (part, face) = (&mut roll.parts[at], self.dice.roll(old.sides));
            part.dice[place].kept = false;
            part.dice.push(Die { face, ..old });
            part.value += i32::from(face) - i32::from(old.face);
        }
        roll.total = total(&roll.parts);
    }

    /// A plain number is not worth a place among the rolls.
    pub(super) fn roll_if_dice(&mut self, purpose: Purpose, with: &Localized, figure: &Figure) -> i32 {
        let has_dice = figure.counted().any(|term| term.dice.is_some());
        if has_dice { self.roll_amount(purpose, Some(with), figure, 0) } else { figure.total }
    }

    pub(super) fn take_the_most(&mut self, purpose: Purpose, with: &Localized, figure: &Figure) -> i32 {
        let parts = figure.counted().map(|term| part(term, 0, &mut |sides| sides)).collect();
        self.record(purpose, Some(with), parts)
    }

    pub(super) fn notation(&mut self, expression: &str) -> Result<()> {
        let mut parts = Vec::new();
        for summand in notation::parse(expression).map_err(|why| Error::BadDice { why })? {
            parts.push(match summand {
                Summand::Flat(value) => RollPart::flat(Source::Rule(CoreRule::Base), value),
                Summand::Dice(throw) => {
                    let mut dice = throw_dice(throw.count, throw.sides, throw.reroll_up_to, self.dice);
                    let (count, highest) = throw.keep.unwrap_or((throw.count, true));
                    let sum = keep(&mut dice, count.into(), highest);
                    RollPart {
                        source: Source::Rule(CoreRule::Dice),
                        dice,
                        value: if throw.negative { -sum } else { sum },
                        kind: None,
                    }
                }
            });
        }
        self.record(Purpose::Other, Some(&Localized::same(expression.trim())), parts);
        Ok(())
    }

    pub(super) fn part(&mut self, term: &Term, reroll_up_to: u16) -> RollPart {
        part(term, reroll_up_to, self.dice)
    }

    /// The parts of the last roll that have no type of damage of their own get this one.
    pub(super) fn type_last_roll(&mut self, kind: DamageType) {
        let parts = self.rolls.last_mut().into_iter().flat_map(|roll| &mut roll.parts);
        parts.for_each(|part| part.kind = part.kind.or(Some(kind)));
    }

    /// The rolls from this position on are those that the targets save against.
    pub(super) fn call_for_a_save(&mut self, first: usize, ability: Ability, dc: i32, half: bool) {
        let rolls = self.rolls.iter_mut().skip(first).filter(|roll| roll.purpose != Purpose::SpellAttack);
        rolls.for_each(|roll| roll.consequence = Some(Consequence::Save { ability, dc, half }));
    }

    fn record(&mut self, purpose: Purpose, with: Option<&Localized>, parts: Vec<RollPart>) -> i32 {
        let total = total(&parts);
        self.rolls.push(Roll {
            purpose,
            with: with.cloned(),
            by: None,
            total,
            parts,
            edge: None,
            edges: Vec::new(),
            verdict: None,
            consequence: None,
        });
        if let Purpose::Harm(Some(kind)) = purpose {
            self.type_last_roll(kind);
        }
        total
    }

    fn die(&mut self, sides: u16) -> Die {
        Die { sides, face: self.dice.roll(sides), kept: true }
    }
}

fn part(term: &Term, reroll_up_to: u16, roller: &mut dyn super::Roller) -> RollPart {
    let (count, sides) = term.dice.map_or((0, 0), |dice| (dice.count, dice.sides));
    let dice = throw_dice(count.unsigned_abs(), sides, reroll_up_to, roller);
    let sum: i32 = dice.iter().filter(|die| die.kept).map(|die| i32::from(die.face)).sum();
    let value = term.value.saturating_add(sum * i32::from(count.signum()));
    RollPart { source: term.source.clone(), dice, value, kind: term.kind }
}

fn throw_dice(count: u16, sides: u16, reroll_up_to: u16, roller: &mut dyn super::Roller) -> Vec<Die> {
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

/// Of the dice still kept, keeps so many of the highest or the lowest, and returns their sum.
fn keep(dice: &mut [Die], count: usize, highest: bool) -> i32 {
    let mut standing: Vec<_> = dice.iter_mut().filter(|die| die.kept).collect();
    standing.sort_by_key(|die| if highest { -i32::from(die.face) } else { die.face.into() });
    standing.iter_mut().skip(count).for_each(|die| die.kept = false);
    standing.iter().take(count).map(|die| i32::from(die.face)).sum()
}

pub(super) fn verdict(natural: i32, critical_from: i32) -> Option<Verdict> {
    match natural {
        1 => Some(Verdict::Fumble),
        _ => (natural >= critical_from).then_some(Verdict::Critical),
    }
}

/// Adds the part that brings the sum up to a floor.
pub(super) fn raise(parts: &mut Vec<RollPart>, floor: i32) {
    let value = floor.saturating_sub(total(parts));
    parts.extend((value > 0).then(|| RollPart::flat(Source::Rule(CoreRule::Minimum), value)));
}

pub(super) fn total(parts: &[RollPart]) -> i32 {
    parts.iter().fold(0, |sum, part| sum.saturating_add(part.value))
}
