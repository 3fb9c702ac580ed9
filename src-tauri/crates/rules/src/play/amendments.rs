//! Powers that change a d20 test after it has been rolled, such as Indomitable and Bardic Inspiration.

use taverna_api::{
    Refusal, Result,
    action::Test,
    figure::{CoreRule, EdgeReason, Source},
    hero::AmendmentOffer,
    history::Label,
    roll::{Consequence, Die, Roll, RollOutcome, RollPart, RollPurpose},
    sheet::{PowerId, PowerView, Sheet},
};
use taverna_content::{
    Entry, Moment, PowerTrigger, RollAmendment, TestKind,
    stats::{Ability, Edge},
};

use super::{
    ActionRunner,
    hits::raise_low_faces,
    rolling::{attack_verdict, keep_dice, raise_to_floor, sum_parts},
    triggers::{Occurrence, Subject},
};
use crate::derive::{checks::ability_of, fold::net_edge, numbers::source};

/// Returns the powers that can change this roll now.
pub fn amendments(sheet: &Sheet, roll: &Roll) -> Vec<AmendmentOffer> {
    let usable = sheet.powers.iter().filter(|power| power.blocked.is_none());
    usable.filter_map(|power| Some(AmendmentOffer { power: power.id.clone(), how: amendment(power, roll)? })).collect()
}

/// Returns whether rolling this changed the hero. The step that it made must be undone before it is amended.
pub fn changes_hero(roll: &Roll) -> bool {
    matches!(roll.purpose, RollPurpose::Test(Test::DeathSave | Test::Concentration))
        || matches!(roll.consequence, Some(Consequence::DamageSave { .. }))
}

/// Returns how the power would change the roll. It is `None` if the power does not apply, could not help, or has
/// changed this roll already.
fn amendment(power: &PowerView, roll: &Roll) -> Option<RollAmendment> {
    let Some(PowerTrigger::Roll { of: kinds, how }) = &power.at else { return None };
    if roll.by.is_some() || roll.amended_by.contains(&power.id.entry) {
        return None;
    } else if roll.is_damage() {
        let could_help = roll.parts.iter().flat_map(|it| &it.dice).any(|die| die.kept && die.face < die.sides);
        return (kinds.contains(&TestKind::Damage) && *how == RollAmendment::RerollOne && could_help).then_some(*how);
    }
    let d20 = roll.parts.first().filter(|part| part.source == Source::Rule(CoreRule::D20))?;
    let is_settled = roll.edge == Some(Edge::Failure) || roll.verdict.is_some_and(|it| it != RollOutcome::Fumble);
    let could_help =
        if *how == RollAmendment::Add { roll.verdict != Some(RollOutcome::Fumble) } else { d20.value < 20 };
    let is_spell_attack = matches!(roll.purpose, RollPurpose::SpellAttack | RollPurpose::Test(Test::SpellAttack(_)));
    let applies =
        kinds.contains(&test_kind(roll.purpose)?) || is_spell_attack && kinds.contains(&TestKind::SpellAttack);
    (applies && could_help && !is_settled).then_some(*how)
}

fn test_kind(purpose: RollPurpose) -> Option<TestKind> {
    match purpose {
        RollPurpose::Test(Test::Attack(_) | Test::SpellAttack(_)) | RollPurpose::SpellAttack => Some(TestKind::Attack),
        RollPurpose::Test(Test::Initiative | Test::Check(_) | Test::Skill(_)) | RollPurpose::Tool => {
            Some(TestKind::Check)
        }
        RollPurpose::Test(Test::Save(_) | Test::DeathSave | Test::Concentration) => Some(TestKind::Save),
        _ => None,
    }
}

/// Returns the ability that the roll checks. It is `None` for an attack or a save.
fn checked_ability(roll: &Roll) -> Option<Ability> {
    match roll.purpose {
        RollPurpose::Test(Test::Initiative) => Some(Ability::Dex),
        RollPurpose::Test(Test::Check(ability)) => Some(ability),
        RollPurpose::Test(Test::Skill(skill)) => Some(ability_of(skill)),
        // The player chooses a tool's ability for each roll, so only the roll's parts record it.
        RollPurpose::Tool => roll.parts.iter().find_map(|part| match part.source {
            Source::Modifier(ability) => Some(ability),
            _ => None,
        }),
        _ => None,
    }
}

impl ActionRunner<'_, '_> {
    pub(super) fn amend_roll(&mut self, requested: &Roll, id: &PowerId) -> Result<Label> {
        // The request's copy of the roll only names it, since a client could have changed any of its numbers.
        let original = self.stored.last_roll.filter(|stored| *stored == requested).ok_or(Refusal::TooLate)?;
        let (power, mut roll) = (self.power_view(id)?, original.clone());
        let (amendment, entry) = (amendment(power, &roll).ok_or(Refusal::NotThatWay)?, self.entry(&id.entry)?);
        let is_attack = test_kind(roll.purpose) == Some(TestKind::Attack);
        roll.amended_by.push(id.entry.clone());
        self.pay_for_power(power)?;
        let (_, definition) = self.power_definition(id)?;
        if definition.does.inspiration != 0 {
            self.adjust_inspiration(definition.does.inspiration);
        }
        let owner = self.owner_of(id, definition);
        for state in &definition.does.ends {
            // A die that an ally lent is spent alone, even if the hero holds another.
            match owner.instances.first().filter(|it| it.entry == *state) {
                Some(instance) => self.end_instance_here(instance),
                None => self.remove_state_or_stage(state),
            }
        }
        owner.instances.iter().filter(|_| definition.does.ends_this).for_each(|it| self.end_instance_here(it));
        let power_part = |value| RollPart::flat(source(entry), value);
        match amendment {
            RollAmendment::RerollOne if test_kind(roll.purpose).is_none() => {
                self.reroll_one_die(&mut roll);
                roll.parts.push(power_part(0));
            }
            RollAmendment::Reroll
            | RollAmendment::RerollWithAdvantage
            | RollAmendment::RerollOne
            | RollAmendment::Twenty => {
                self.replace_d20(&mut roll, amendment, source(entry));
                let added = self.roll_own_parts(power, entry);
                roll.parts.extend(if added.is_empty() { vec![power_part(0)] } else { added });
                self.apply_minimums(&mut roll.parts, original.purpose, checked_ability(original));
                if is_attack {
                    let mut attacks = self.sheet.attacks.iter();
                    let attack = attacks.find(|it| roll.purpose == RollPurpose::Test(Test::Attack(it.id)));
                    roll.verdict = attack_verdict(roll.parts[0].value, attack.map_or(20, |it| it.critical_from));
                }
            }
            RollAmendment::Add => {
                roll.parts.extend(self.roll_own_parts(power, entry));
                self.apply_minimums(&mut roll.parts, original.purpose, checked_ability(original));
            }
            RollAmendment::Succeed if is_attack => {
                roll.verdict = roll.verdict.filter(|it| *it == RollOutcome::Critical).or(Some(RollOutcome::Hit));
                roll.parts.push(power_part(0));
            }
            RollAmendment::Succeed => {
                roll.parts.retain(|part| part.source != Source::Rule(CoreRule::Minimum));
                roll.parts.push(power_part(20_i32.saturating_sub(roll.parts[0].value)));
                raise_to_floor(&mut roll.parts, original.total);
                roll.verdict = (test_kind(roll.purpose) == Some(TestKind::Save)).then_some(RollOutcome::Passed);
            }
        }
        roll.total = sum_parts(&roll.parts);
        self.reapply_save(&mut roll)?;
        self.rolls.push(roll);
        Ok(Label::Used { power: power.name.clone() })
    }

    fn roll_own_parts(&mut self, power: &PowerView, entry: &Entry) -> Vec<RollPart> {
        let terms = power.deed.iter().flat_map(|it| &it.roll).flat_map(|it| it.counted());
        let terms = terms.filter(|term| term.dice.is_some() || term.value != 0);
        terms.map(|term| RollPart { source: source(entry), ..self.roll_term(term, 0) }).collect()
    }

    fn replace_d20(&mut self, roll: &mut Roll, how: RollAmendment, source: Source) {
        if how == RollAmendment::RerollWithAdvantage {
            roll.edges.push(EdgeReason { source, edge: Edge::Advantage });
            roll.edge = net_edge(&roll.edges);
        }
        let d20 = &mut roll.parts[0];
        match how {
            RollAmendment::Twenty => (d20.value, d20.dice) = (20, vec![Die { sides: 20, face: 20, kept: true }]),
            RollAmendment::RerollOne => {
                // With two dice, the higher one stays, and the edge decides between it and the new one.
                let has_two = matches!(roll.edge, Some(Edge::Advantage | Edge::Disadvantage));
                let stays = d20.dice.iter().map(|it| it.face).max().filter(|_| has_two);
                let new = self.roll_natural_d20(None).dice;
                d20.dice = stays.map(|face| Die { sides: 20, face, kept: true }).into_iter().chain(new).collect();
                d20.value = keep_dice(&mut d20.dice, 1, roll.edge != Some(Edge::Disadvantage));
            }
            _ => *d20 = self.roll_natural_d20(roll.edge),
        }
    }

    /// Rerolls the damage die that is furthest below its average.
    fn reroll_one_die(&mut self, roll: &mut Roll) {
        let parts = roll.parts.iter().enumerate().filter(|(_, part)| part.value > 0);
        let dice = parts.flat_map(|(part, it)| it.dice.iter().enumerate().map(move |(at, die)| (part, at, *die)));
        let below_average = |die: &Die| i32::from(die.sides) - 2 * i32::from(die.face);
        let Some((part, at, old)) = dice.filter(|(.., die)| die.kept).max_by_key(|(.., die)| below_average(die)) else {
            return;
        };
        let (part, face) = (&mut roll.parts[part], self.dice.roll(old.sides));
        part.dice[at].kept = false;
        part.dice.push(Die { face, ..old });
        part.value += i32::from(face) - i32::from(old.face);
        if let RollPurpose::Test(Test::Damage { attack, .. }) = roll.purpose
            && let Some(damage) =
                self.find_attack(attack).ok().and_then(|it| it.damage.as_ref()).filter(|it| it.least_face > 0)
        {
            roll.parts.retain(|it| it.source != Source::Rule(CoreRule::Minimum));
            raise_low_faces(roll, damage.least_face);
        }
    }

    /// Applies an amended save that changes the hero. The step of the original save was undone, which also gave
    /// back whatever that roll had consumed, so that is consumed again here.
    fn reapply_save(&mut self, roll: &mut Roll) -> Result<()> {
        match roll.purpose {
            RollPurpose::Test(Test::DeathSave) => {
                self.require_dying()?;
                roll.consequence =
                    Some(self.resolve_death_save(roll.parts[0].value.try_into().unwrap_or(1), roll.total));
            }
            RollPurpose::Test(Test::Concentration) => {
                self.resolve_concentration_save(if roll.verdict == Some(RollOutcome::Passed) {
                    i32::MAX
                } else {
                    roll.total
                })?;
                roll.verdict =
                    Some(if self.hero.concentration.is_some() { RollOutcome::Passed } else { RollOutcome::Failed });
            }
            _ => {
                let Some(Consequence::DamageSave { against, .. }) = roll.consequence else { return Ok(()) };
                let label = self.take_damage_after(roll, against);
                self.progress.lines.push(label);
            }
        }
        self.hero.inspiration = self.hero.inspiration.saturating_sub(roll.is_inspired().into());
        let sources = roll.parts.iter().map(|part| &part.source).chain(roll.edges.iter().map(|it| &it.source));
        self.reach(Occurrence::about(Moment::HelpedRoll, Subject::Helpers(sources.cloned().collect())));
        Ok(())
    }
}
