//! Rolling a figure of the sheet: its terms become the parts of the roll.

use taverna_api::{
    Error, Result,
    action::Test,
    figure::{CoreRule, Figure, Source, Term},
    roll::{Die, Purpose, Roll, RollPart, Verdict},
    sheet::{AttackId, Sheet},
    stats::{Ability, Edge},
    text::Localized,
};

use super::Roller;

pub(super) fn test(sheet: &Sheet, test: Test, dice: &mut dyn Roller) -> Result<Roll> {
    let ability = |of: Ability| sheet.abilities.iter().find(|view| view.ability == of).ok_or(Error::NotOnSheet);
    let attack = |id: AttackId| {
        let attack = sheet.attacks.iter().find(|attack| attack.id == id).ok_or(Error::NotOnSheet)?;
        Ok((attack, attack.weapon.as_ref().map(|weapon| weapon.name.clone())))
    };
    let (bonus, with) = match test {
        Test::Initiative => (&sheet.initiative, None),
        Test::Check(of) => (&ability(of)?.check, None),
        Test::Save(of) => (&ability(of)?.save, None),
        Test::Skill(of) => (&sheet.skills.iter().find(|view| view.skill == of).ok_or(Error::NotOnSheet)?.bonus, None),
        Test::Attack(id) => attack(id).map(|(attack, with)| (&attack.hit, with))?,
        Test::Damage { attack: id, critical } => {
            let (attack, with) = attack(id)?;
            let damage = attack.damage.as_ref().ok_or(Error::NotOnSheet)?;
            let figure = if critical { &damage.critical } else { &damage.amount };
            return Ok(amount(Purpose::Test(test), with, figure, damage.reroll_up_to, dice));
        }
    };
    Ok(d20_test(test, with, bonus, dice))
}

/// Damage or healing, neither of which goes below 0.
pub(super) fn amount(
    purpose: Purpose,
    with: Option<Localized>,
    figure: &Figure,
    reroll_up_to: u16,
    dice: &mut dyn Roller,
) -> Roll {
    let mut parts: Vec<_> = figure.counted().map(|term| part(term, reroll_up_to, dice)).collect();
    let sum = total(&parts);
    if sum < 0 {
        parts.push(RollPart { source: Source::Rule(CoreRule::Minimum), dice: Vec::new(), value: sum.saturating_neg() });
    }
    Roll { purpose, with, total: total(&parts), parts, edge: None, edges: Vec::new(), verdict: None }
}

fn d20_test(test: Test, with: Option<Localized>, bonus: &Figure, dice: &mut dyn Roller) -> Roll {
    let first = dice.roll(20);
    let mut thrown = vec![Die { sides: 20, face: first, kept: true }];
    let mut natural = first;
    if let Some(edge) = bonus.edge {
        let second = dice.roll(20);
        natural = if edge == Edge::Advantage { first.max(second) } else { first.min(second) };
        thrown[0].kept = natural == first;
        thrown.push(Die { sides: 20, face: second, kept: natural != first });
    }
    let mut parts = vec![RollPart { source: Source::Rule(CoreRule::D20), dice: thrown, value: natural.into() }];
    parts.extend(bonus.counted().map(|term| part(term, 0, dice)));
    let verdict = match (test, natural) {
        (Test::Attack(_), 20) => Some(Verdict::Critical),
        (Test::Attack(_), 1) => Some(Verdict::Fumble),
        _ => None,
    };
    let (edge, edges) = (bonus.edge, bonus.edges.clone());
    Roll { purpose: Purpose::Test(test), with, total: total(&parts), parts, edge, edges, verdict }
}

fn part(term: &Term, reroll_up_to: u16, roller: &mut dyn Roller) -> RollPart {
    let mut part = RollPart { source: term.source.clone(), dice: Vec::new(), value: term.value };
    let Some(dice) = term.dice else { return part };
    for _ in 0..dice.count.unsigned_abs() {
        let mut face = roller.roll(dice.sides);
        if face <= reroll_up_to {
            part.dice.push(Die { sides: dice.sides, face, kept: false });
            face = roller.roll(dice.sides);
        }
        part.dice.push(Die { sides: dice.sides, face, kept: true });
        part.value = part.value.saturating_add(i32::from(face) * i32::from(dice.count.signum()));
    }
    part
}

fn total(parts: &[RollPart]) -> i32 {
    parts.iter().fold(0, |sum, part| sum.saturating_add(part.value))
}
