//! The damage of a weapon's hit, and the riders that are added to it.

use taverna_api::{
    Error, Result,
    action::{Test, UsageOptions},
    figure::{CoreRule, Figure, Source},
    history::Label,
    roll::{HitEffect, Roll, RollOutcome, RollPart, RollPurpose},
    sheet::{Attack, AttackId, PowerId},
};

use super::{
    ActionRunner,
    rolling::{D20Roll, sum_parts},
};

impl ActionRunner<'_, '_> {
    pub(super) fn roll_hit(
        &mut self,
        id: AttackId,
        critical: bool,
        riders: &[(PowerId, UsageOptions)],
    ) -> Result<Option<Label>> {
        let (attack, hit) = (self.find_attack(id)?, self.rolls.len());
        let (mut label, mut second_target) = (self.roll_test(Test::Damage { attack: id, critical }, None)?, false);
        for (index, (rider, usage)) in riders.iter().enumerate() {
            let view = self.power_view(rider).map_err(|_| Error::NotOffered)?;
            let conflicts = riders[..index].iter().any(|(other, _)| other == rider || view.excludes.contains(other));
            if conflicts || !attack.riders.contains(rider) {
                return Err(Error::NotOffered);
            }
            let (before, rolls_before) = (self.hero.clone(), self.rolls.len());
            let used = self.use_power(rider, &UsageOptions { critical, ..usage.clone() })?;
            label = label.or((self.hero != before).then_some(used));
            let does = &self.power_definition(rider)?.1.does;
            second_target |= does.second_target;
            if does.rerolls_weapon_dice {
                self.reroll_weapon_dice(hit, attack, critical);
            }
            if self.rolls.len() == rolls_before {
                let save = view.deed.as_ref().and_then(|it| it.save.as_ref()).map(|it| it.consequence());
                self.rolls[hit].effects.push(HitEffect { name: view.name.clone(), save });
            }
        }
        if second_target {
            self.attack_second_target(attack);
        }
        Ok(label)
    }

    /// Rolls an attack's damage, and returns its total.
    pub(super) fn roll_weapon_damage(&mut self, purpose: RollPurpose, attack: &Attack, figure: &Figure) -> i32 {
        let Some(damage) = &attack.damage else { return 0 };
        // The attack may have been rolled on a real die.
        self.press();
        self.roll_amount(purpose, attack.weapon.as_ref().map(|it| &it.name), figure, damage.reroll_up_to);
        self.rolls.last_mut().into_iter().for_each(|roll| raise_low_faces(roll, damage.least_face));
        self.set_last_roll_damage_type(damage.kind);
        self.rolls.last().map_or(0, |it| it.total)
    }

    /// Rolls the weapon's own dice a second time, and keeps the better set. The other set stays in sight.
    fn reroll_weapon_dice(&mut self, hit: usize, attack: &Attack, critical: bool) {
        let Some(damage) = &attack.damage else { return };
        let Some(term) = if critical { &damage.critical } else { &damage.amount }.counted().next() else { return };
        let again = RollPart { kind: Some(damage.kind), ..self.roll_term(term, damage.reroll_up_to) };
        let roll = &mut self.rolls[hit];
        let worth = |part: &RollPart| -> u16 {
            part.dice
                .iter()
                .filter(|it| it.kept)
                .fold(0, |sum, die| sum.saturating_add(die.face.max(damage.least_face)))
        };
        let Some(first) = roll.parts.first_mut() else { return };
        let mut dropped = if worth(&again) > worth(first) { std::mem::replace(first, again) } else { again };
        dropped.dice.iter_mut().for_each(|die| die.kept = false);
        first.dice.append(&mut dropped.dice);
        roll.parts.retain(|it| it.source != Source::Rule(CoreRule::Minimum));
        raise_low_faces(roll, damage.least_face);
        roll.total = sum_parts(&roll.parts).max(0);
    }

    /// The master decides whether the second attack hits, so its damage is rolled unless the d20 is a natural 1.
    fn attack_second_target(&mut self, attack: &Attack) {
        let name = attack.weapon.as_ref().map(|it| &it.name);
        let (_, verdict) =
            self.roll_d20_test(D20Roll::attack(RollPurpose::SpellAttack, name, &attack.hit, attack.critical_from));
        let Some(damage) = attack.damage.as_ref().filter(|_| verdict != Some(RollOutcome::Fumble)) else { return };
        let mut figure = if verdict == Some(RollOutcome::Critical) { &damage.critical } else { &damage.amount }.clone();
        figure.edit_terms(|terms| terms.retain(|it| !matches!(it.source, Source::Modifier(_)) || it.value < 0));
        self.roll_weapon_damage(RollPurpose::Harm(Some(damage.kind)), attack, &figure);
    }
}

/// Adds a part that makes each die count as at least `least_face`.
pub(super) fn raise_low_faces(roll: &mut Roll, least_face: u16) {
    let dice = roll.parts.iter().filter(|it| it.value > 0).flat_map(|it| &it.dice).filter(|it| it.kept);
    let shortfall: i32 = dice.map(|die| i32::from(least_face.min(die.sides).saturating_sub(die.face))).sum();
    if shortfall > 0 {
        let kind = roll.parts.first().and_then(|it| it.kind);
        roll.parts.push(RollPart { kind, ..RollPart::flat(Source::Rule(CoreRule::Minimum), shortfall) });
        roll.total = roll.total.saturating_add(shortfall);
    }
}
