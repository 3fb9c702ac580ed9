//! Changing the advantage, the disadvantage or a switch of an attack after its d20 has fallen.

use taverna_api::{
    Error, Refusal, Result,
    action::Test,
    figure::{CoreRule, EdgeReason, Source},
    roll::{Die, Roll, RollOutcome, RollPurpose},
    sheet::{Attack, AttackSwitch, PowerId},
};
use taverna_content::{Knack, stats::Edge};

use super::{
    ActionRunner,
    rolling::{attack_verdict, sum_parts},
};
use crate::derive::{attacks::with_dice_doubled, fold::net_edge, numbers::source};

impl<'a> ActionRunner<'a, '_> {
    /// Gives the rolls of the latest action again, with one attack changed. `switch` has been flipped already.
    pub(super) fn reconsider_attack(
        &mut self,
        requested: &Roll,
        edge: Option<Edge>,
        switch: Option<&PowerId>,
    ) -> Result<()> {
        // The request's copy of the roll only names it, since a client could have changed any of its numbers.
        let stored = self.stored.last_rolls;
        let index = stored.iter().position(|it| it == requested).ok_or(Refusal::TooLate)?;
        let mut roll = stored[index].clone();
        let has_d20 =
            roll.parts.first().is_some_and(|it| it.source == Source::Rule(CoreRule::D20) && !it.dice.is_empty());
        if !roll.is_attack() || !has_d20 || roll.by.is_some() || !roll.amended_by.is_empty() {
            return Err(Refusal::NotThatWay.into());
        }
        let situation = Source::Rule(CoreRule::Situation);
        roll.edges.retain(|reason| reason.source != situation);
        roll.edges.extend(edge.map(|edge| EdgeReason { source: situation, edge }));
        if let Some(power) = switch {
            self.apply_switch(&mut roll, power)?;
        }
        roll.edge = net_edge(&roll.edges);
        let (natural, was_critical) = (self.choose_d20(&mut roll.parts[0].dice, roll.edge), is_critical(&roll));
        roll.parts[0].value = natural;
        roll.total = sum_parts(&roll.parts);
        roll.verdict = attack_verdict(natural, self.attack_of(&roll).map_or(20, |it| it.critical_from));

        // A spell attack's damage was rolled with it, so that changes too.
        let later = &stored[index + 1..];
        let damage_count =
            later.iter().take_while(|it| roll.purpose == RollPurpose::SpellAttack && it.is_damage()).count();
        let (critical, name) = (is_critical(&roll), roll.with.clone());
        let unrolled =
            if roll.verdict == Some(RollOutcome::Fumble) { Vec::new() } else { std::mem::take(&mut roll.unrolled) };
        self.rolls.extend(stored[..index].iter().cloned().chain([roll]));
        for damage in unrolled {
            let amount = if critical { with_dice_doubled(damage.amount) } else { damage.amount };
            self.roll_amount(RollPurpose::Harm(damage.kind), name.as_ref(), &amount, 0);
        }
        for (position, mut other) in later.iter().cloned().enumerate() {
            if position < damage_count && critical != was_critical {
                self.set_critical(&mut other, critical);
            }
            self.rolls.push(other);
        }
        Ok(())
    }

    pub(super) fn switch_of(&self, roll: &Roll, power: &PowerId) -> Result<&'a AttackSwitch> {
        self.attack_of(roll).and_then(|it| it.switches.iter().find(|it| it.power == *power)).ok_or(Error::NotOffered)
    }

    fn attack_of(&self, roll: &Roll) -> Option<&'a Attack> {
        self.sheet.attacks.iter().find(|it| roll.purpose == RollPurpose::Test(Test::Attack(it.id)))
    }

    /// Replaces what a switch gave to the roll with what it gives now.
    fn apply_switch(&mut self, roll: &mut Roll, power: &PowerId) -> Result<()> {
        let state = source(self.entry(&self.switch_of(roll, power)?.state)?);
        let hit = &self.attack_of(roll).ok_or(Error::NotOffered)?.hit;
        roll.parts.retain(|part| part.source != state);
        roll.parts.extend(hit.counted().filter(|term| term.source == state).map(|term| self.roll_term(term, 0)));
        roll.edges.retain(|reason| reason.source != state);
        roll.edges.extend(hit.edges.iter().filter(|reason| reason.source == state).cloned());
        Ok(())
    }

    /// Keeps the die that the edge calls for, and returns its face. A second die is rolled only if there is none yet.
    fn choose_d20(&mut self, dice: &mut Vec<Die>, edge: Option<Edge>) -> i32 {
        let is_lucky = self.numbers.has_knack(Knack::RerollOnes);
        // A lucky hero's first 1 is rerolled, and so does not count.
        let counted = |dice: &[Die]| -> Vec<usize> {
            let rerolled = dice.iter().position(|die| is_lucky && die.face == 1);
            (0..dice.len()).filter(|index| Some(*index) != rerolled).collect()
        };
        let wanted = if matches!(edge, Some(Edge::Advantage | Edge::Disadvantage)) { 2 } else { 1 };
        while counted(dice).len() < wanted {
            dice.push(self.roll_die(20));
        }
        let candidates = counted(dice).into_iter().take(wanted);
        let kept = match edge {
            Some(Edge::Disadvantage) => candidates.min_by_key(|index| dice[*index].face),
            _ => candidates.max_by_key(|index| dice[*index].face),
        };
        dice.iter_mut().enumerate().for_each(|(index, die)| die.kept = Some(index) == kept);
        kept.map_or(0, |index| dice[index].face.into())
    }

    /// Doubles the dice of a damage roll, or takes the later half of them away.
    fn set_critical(&mut self, damage: &mut Roll, critical: bool) {
        for part in damage.parts.iter_mut().filter(|part| part.value > 0) {
            let kept: Vec<_> = part.dice.iter().filter(|die| die.kept).copied().collect();
            if critical {
                for die in kept {
                    let added = self.roll_die(die.sides);
                    part.value = part.value.saturating_add(added.face.into());
                    part.dice.push(added);
                }
            } else {
                for die in part.dice.iter_mut().filter(|die| die.kept).skip(kept.len().div_ceil(2)) {
                    die.kept = false;
                    part.value -= i32::from(die.face);
                }
            }
        }
        damage.total = sum_parts(&damage.parts).max(0);
    }
}

fn is_critical(roll: &Roll) -> bool {
    roll.verdict == Some(RollOutcome::Critical)
}
