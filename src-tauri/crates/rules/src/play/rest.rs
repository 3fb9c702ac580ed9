//! Rests, the dawn, and time going by.

use taverna_api::{
    Refusal, Result,
    content::{EffectKind, Recovery, Target},
    dice::Dice,
    figure::{CoreRule, Role, Source, Term},
    history::{Amount, Did, Label},
    roll::{Purpose, RollPart},
};

use super::{
    Turn, did,
    states::{ROUNDS_A_DAY, ROUNDS_AN_HOUR},
};
use crate::derive::{
    build::Cast,
    fold::{Fold, term},
    resources::{self, resource_id},
    spells,
};

impl Turn<'_, '_> {
    /// The die is spent even where it heals nothing.
    pub(super) fn spend_hit_die(&mut self, sides: u16) -> Result<Label> {
        self.require_able_to_rest()?;
        let hit_points = &self.sheet.hit_points;
        hit_points.dice.iter().find(|dice| dice.sides == sides && dice.left > 0).ok_or(Refusal::NoHitDice)?;
        *self.hero.spent_hit_dice.entry(sides).or_default() += 1;
        let mut figure = hit_points.die_bonus.clone();
        let die = Term { dice: Some(Dice { count: 1, sides }), ..term(Source::Rule(CoreRule::HitDie), Role::Base, 0) };
        figure.terms.insert(0, die);
        let rolled = self.roll_amount(Purpose::Healing, None, &figure, 0);

        // Effects on the healing apply to what was rolled, so that one can double it.
        let healed =
            self.numbers.figure(Fold::from_base(Source::Rule(CoreRule::HitDie), rolled), &[Target::HitDieHealing]);
        let more: Vec<RollPart> = healed.counted().skip(1).map(|term| self.part(term, 0)).collect();
        let total = self.rolls.last_mut().map_or(rolled, |roll| {
            roll.total = more.iter().fold(roll.total, |sum, part| sum.saturating_add(part.value));
            roll.parts.extend(more);
            roll.total
        });
        self.heal(total.max(0))?;
        Ok(did(Did::SpendHitDie).with([Amount::HitPoints(total.max(0))]))
    }

    pub(super) fn short_rest(&mut self) -> Result<Label> {
        self.require_able_to_rest()?;
        self.hero.spent_pact_slots = 0;
        self.recover(&[Recovery::Turn, Recovery::ShortRest]);
        self.rest_companions(false);
        self.run_down(ROUNDS_AN_HOUR);
        Ok(did(Did::ShortRest))
    }

    /// Half of all hit dice come back, at least one, the largest first.
    pub(super) fn long_rest(&mut self) -> Result<Label> {
        self.require_able_to_rest()?;
        let hero = &mut self.hero;
        (hero.damage, hero.temporary, hero.spent_slots, hero.spent_pact_slots) = Default::default();
        let mut regained = (hero.level() / 2).max(1);
        for spent in hero.spent_hit_dice.values_mut().rev() {
            let back = regained.min(*spent);
            (*spent, regained) = (*spent - back, regained - back);
        }
        hero.spent_hit_dice.retain(|_, spent| *spent > 0);
        self.ease_stages();
        self.recover(&[Recovery::Turn, Recovery::ShortRest, Recovery::LongRest, Recovery::Dawn]);
        self.rest_companions(true);
        self.hero.form_mut().into_iter().for_each(|form| (form.damage, form.spent) = Default::default());
        self.run_down(8 * ROUNDS_AN_HOUR);
        Ok(did(Did::LongRest))
    }

    pub(super) fn dawn(&mut self) -> Label {
        self.recover(&[Recovery::Dawn]);
        did(Did::Dawn)
    }

    pub(super) fn pass_time(&mut self, rounds: u32) -> Label {
        if rounds > 0 {
            self.recover(if rounds < ROUNDS_A_DAY { &[Recovery::Turn] } else { &[Recovery::Turn, Recovery::Dawn] });
            self.run_down(rounds);
        }
        did(Did::PassTime).with([Amount::Rounds(rounds)])
    }

    /// An item recharges wherever it lies, so items are asked directly.
    pub(super) fn recover(&mut self, occasions: &[Recovery]) {
        let numbers = self.numbers;
        let own = resources::active(numbers, &numbers.resources).filter(|held| held.entry.item().is_none());
        let of_items =
            numbers.items.iter().flat_map(|kept| kept.entry.effects.iter().map(|it| (kept.entry, it, Some(kept.id))));
        for (entry, effect, item) in own.map(|held| (held.entry, held.effect, None)).chain(of_items) {
            let EffectKind::Resource { id, recovery, regains, .. } = &effect.kind else { continue };
            let id = resource_id(entry, item, id);
            if occasions.contains(recovery) && self.hero.spent.contains_key(&id) {
                let amount = regains.as_ref().map(|amount| numbers.fold_of(entry, amount, Cast::default()).finish());
                let regained =
                    amount.map_or(i32::MAX, |amount| self.roll_if_dice(Purpose::Recharge, &entry.name, &amount));
                self.regain(&id, regained);
            }
        }
        for counter in numbers.hero.counters.iter().filter(|counter| occasions.contains(&counter.recovery)) {
            self.hero.spent.remove(&resources::counter_id(counter.id));
        }
        for (id, _, _) in spells::rations(numbers).filter(|(_, _, recovery)| occasions.contains(recovery)) {
            self.hero.spent.remove(&id);
        }
    }
}
