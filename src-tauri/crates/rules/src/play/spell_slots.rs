//! Spending and recovering spell slots.

use taverna_api::{
    Error, Refusal, Result,
    action::Slot,
    history::{Label, StepAmount, StepKind},
    sheet::Slots,
};
use taverna_content::SlotRecovery;

use super::{ActionRunner, plain_label};
use crate::{Hero, derive::build::CastContext};

impl ActionRunner<'_, '_> {
    pub(super) fn adjust_slot(&mut self, slot: Slot, regain: bool) -> Result<Label> {
        if !regain {
            return self
                .spend_slot(Some(slot), 1)
                .map(|_| plain_label(StepKind::SpendSlot).with_amounts([StepAmount::Slot(slot)]));
        }
        let spent = match slot {
            Slot::Pact => &mut self.hero.spent_pact_slots,
            Slot::Level(level) => self.spent_slots_mut(level)?,
        };
        *spent = Some(*spent - 1).filter(|spent| *spent >= 0).ok_or(Refusal::NothingToRecover)?;
        Ok(plain_label(StepKind::RegainSlot).with_amounts([StepAmount::Slot(slot)]))
    }

    /// Spends a slot, and returns its level. If `slot` is `None`, the lowest slot that is high enough is spent.
    pub(super) fn spend_slot(&mut self, slot: Option<Slot>, min_level: u8) -> Result<u8> {
        let magic = &self.sheet.magic;
        let pooled = magic.slots.iter().map(|slots| (Slot::Level(slots.level), slots));
        // One action may spend two slots, so the slots spent since the sheet was derived are counted too.
        let spent = |hero: &Hero, slot| match slot {
            Slot::Pact => hero.spent_pact_slots,
            Slot::Level(level) => hero.spent_slots.get(usize::from(level).wrapping_sub(1)).copied().unwrap_or(0),
        };
        let has_one_left =
            |(slot, slots): &(Slot, &Slots)| slots.left > spent(&self.hero, *slot) - spent(self.numbers.hero, *slot);
        let available = magic.pact.iter().map(|slots| (Slot::Pact, slots)).chain(pooled).filter(has_one_left);
        let wanted = available.filter(|(it, slots)| slot.map_or(slots.level >= min_level, |slot| slot == *it));
        let (slot, slots) = wanted.min_by_key(|(_, slots)| slots.level).ok_or(Refusal::NoSlot)?;
        if slots.level < min_level {
            return Err(Refusal::SlotTooLow.into());
        }
        match slot {
            Slot::Pact => self.hero.spent_pact_slots += 1,
            Slot::Level(level) => *self.spent_slots_mut(level)? += 1,
        }
        Ok(slots.level)
    }

    pub(super) fn recover_slots(&mut self, recovery: &SlotRecovery, cast: CastContext, chosen: &[u8]) -> Result<()> {
        let mut budget = self.numbers.evaluate_flat(&recovery.levels, cast);
        let max_slots = if recovery.single { 1 } else { usize::MAX };
        let highest_first = (1..=recovery.highest.min(9)).rev().flat_map(|level| [level; 4]);
        let levels = if chosen.is_empty() { highest_first.collect() } else { chosen.to_vec() };
        let mut recovered = 0;
        for level in levels {
            let fits = level <= recovery.highest && i32::from(level) <= budget && recovered < max_slots;
            // A pact slot comes back only if no other slot of its level is spent.
            let is_pact = self.sheet.magic.pact.as_ref().is_some_and(|it| it.level == level)
                && *self.spent_slots_mut(level)? <= 0;
            match if is_pact { &mut self.hero.spent_pact_slots } else { self.spent_slots_mut(level)? } {
                spent @ 1.. if fits => {
                    *spent -= 1;
                    (budget, recovered) = (budget - i32::from(level), recovered + 1);
                }
                _ if chosen.is_empty() => {}
                _ => return Err(Refusal::TooManySlots.into()),
            }
        }
        if recovered == 0 { Err(Refusal::NothingToRecover.into()) } else { Ok(()) }
    }

    pub(super) fn spent_slots_mut(&mut self, level: u8) -> Result<&mut i32> {
        usize::from(level)
            .checked_sub(1)
            .and_then(|index| self.hero.spent_slots.get_mut(index))
            .ok_or(Error::NotOffered)
    }
}
