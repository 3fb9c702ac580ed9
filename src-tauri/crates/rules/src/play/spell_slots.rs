//! Spending and recovering spell slots.

use taverna_api::{
    Error, Refusal, Result,
    action::Slot,
    content::SlotRecovery,
    history::{Amount, Did, Label},
    sheet::Slots,
};

use super::{Turn, did};
use crate::{Hero, derive::build::Cast};

impl Turn<'_, '_> {
    pub(super) fn adjust_slot(&mut self, slot: Slot, back: bool) -> Result<Label> {
        if !back {
            return self.spend_slot(Some(slot), 1).map(|_| did(Did::SpendSlot).with([Amount::Slot(slot)]));
        }
        let spent = match slot {
            Slot::Pact => &mut self.hero.spent_pact_slots,
            Slot::Level(level) => self.spent_slots(level)?,
        };
        *spent = Some(*spent - 1).filter(|spent| *spent >= 0).ok_or(Refusal::NothingToRecover)?;
        Ok(did(Did::RegainSlot).with([Amount::Slot(slot)]))
    }

    /// Returns the slot's level. Without a slot named, it is the lowest that will do.
    pub(super) fn spend_slot(&mut self, slot: Option<Slot>, least: u8) -> Result<u8> {
        let magic = &self.sheet.magic;
        let pooled = magic.slots.iter().map(|slots| (Slot::Level(slots.level), slots));
        // One action may spend two.
        let spent = |hero: &Hero, slot| match slot {
            Slot::Pact => hero.spent_pact_slots,
            Slot::Level(level) => hero.spent_slots.get(usize::from(level).wrapping_sub(1)).copied().unwrap_or(0),
        };
        let has_one =
            |(slot, slots): &(Slot, &Slots)| slots.left > spent(&self.hero, *slot) - spent(self.numbers.hero, *slot);
        let all = magic.pact.iter().map(|slots| (Slot::Pact, slots)).chain(pooled).filter(has_one);
        let wanted = all.filter(|(it, slots)| slot.map_or(slots.level >= least, |slot| slot == *it));
        let (slot, slots) = wanted.min_by_key(|(_, slots)| slots.level).ok_or(Refusal::NoSlot)?;
        if slots.level < least {
            return Err(Refusal::SlotTooLow.into());
        }
        match slot {
            Slot::Pact => self.hero.spent_pact_slots += 1,
            Slot::Level(level) => *self.spent_slots(level)? += 1,
        }
        Ok(slots.level)
    }

    pub(super) fn recover_slots(&mut self, recovery: &SlotRecovery, cast: Cast, chosen: &[u8]) -> Result<()> {
        let mut budget = self.numbers.flat(&recovery.levels, cast);
        let most = if recovery.single { 1 } else { usize::MAX };
        let highest_first = (1..=recovery.highest.min(9)).rev().flat_map(|level| [level; 4]);
        let levels = if chosen.is_empty() { highest_first.collect() } else { chosen.to_vec() };
        let mut recovered = 0;
        for level in levels {
            let fits = level <= recovery.highest && i32::from(level) <= budget && recovered < most;
            match self.spent_slots(level)? {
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

    pub(super) fn spent_slots(&mut self, level: u8) -> Result<&mut i32> {
        usize::from(level)
            .checked_sub(1)
            .and_then(|index| self.hero.spent_slots.get_mut(index))
            .ok_or(Error::NotOffered)
    }
}
