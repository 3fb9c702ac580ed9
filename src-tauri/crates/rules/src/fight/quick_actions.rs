//! The master's quick actions, and the actions that a creature takes from its stat block.

use taverna_api::{
    Error, Refusal, Result,
    action::{Action, Aid, Test},
    ids::{FighterId, ItemId},
    live::board::{GroupDamage, PendingDamage, QuickAction},
    roll::Roll,
};
use taverna_content::{AbilityUse, EntryKind, stats::Ability};
use uuid::Uuid;

use super::{MoveRunner, SeatInstruction, StoredFighterKind};
use crate::{
    hero::ActiveState,
    play::{checked_amount, companions::is_creature_action, passes_save},
};

/// Converts a quick action to a hero's action, using `id` for any item that it adds. A request for a roll gives `None`.
/// The device that receives a quick action also calls this, so a master can send no other action.
pub fn to_hero_action(quick_action: &QuickAction, id: Uuid) -> Result<Option<Action>> {
    Ok(Some(match quick_action.clone() {
        QuickAction::Damage { amount, kind, magical, save } => {
            Action::Damage { amount: checked_amount(amount)?, kind, critical: false, magical, save }
        }
        QuickAction::Heal { amount } => Action::Heal { amount: checked_amount(amount)? },
        QuickAction::Condition { condition, .. } if condition.kind != EntryKind::Condition => {
            return Err(Error::NotOffered);
        }
        QuickAction::Condition { condition: state, on: true, rounds } => {
            Action::Receive { aid: ActiveState { rounds_left: rounds, ..ActiveState::default() }.as_aid(&state, None) }
        }
        QuickAction::Condition { condition, on: false, .. } => Action::Receive { aid: Aid::End(condition) },
        QuickAction::Experience { amount: amount @ 1..=MAX_EXPERIENCE } => Action::GainXp { amount },
        QuickAction::Experience { .. } => return Err(Error::AmountOutOfRange { max: MAX_EXPERIENCE }),
        QuickAction::Coins { coins } => Action::GainCoins { coins },
        QuickAction::Item { entry, quantity } => {
            let (id, quantity) = (ItemId(id), checked_amount(quantity)?);
            Action::AddItem { id, entry, quantity, base: None, spell: None, paying: None }
        }
        QuickAction::Inspiration => Action::Inspire { by: 1 },
        QuickAction::Rest { long: true } => Action::LongRest,
        QuickAction::Rest { long: false } => Action::ShortRest,
        QuickAction::Ask { test: Test::Initiative | Test::Check(_) | Test::Save(_) | Test::Skill(_) } => {
            return Ok(None);
        }
        QuickAction::Ask { .. } => return Err(Error::NotOffered),
    }))
}

/// The experience points needed for level 20.
const MAX_EXPERIENCE: i32 = 355_000;

/// Returns the damage with this saving throw's result, unless the save has prevented all of it.
pub fn damage_after_save(pending: PendingDamage, save: &Roll) -> Option<QuickAction> {
    remaining_damage(pending, passes_save(save, pending.save.dc))
}

/// The target's own sheet halves the damage, since a feature such as Evasion changes what a save does.
fn remaining_damage(PendingDamage { save, amount, kind, magical }: PendingDamage, passed: bool) -> Option<QuickAction> {
    (save.half || !passed).then_some(QuickAction::Damage {
        amount,
        kind,
        magical,
        save: Some(save.with_result(passed)),
    })
}

impl MoveRunner<'_> {
    /// Applies the quick action to each target. If there are several, one for which the rules refuse it does not stop
    /// the rest.
    pub(super) fn apply_quick_action(&mut self, targets: &[FighterId], quick_action: &QuickAction) -> Result<()> {
        let action = to_hero_action(quick_action, Uuid::nil())?;
        if let QuickAction::Item { entry, .. } | QuickAction::Condition { condition: entry, .. } = quick_action {
            self.pack.get(entry).ok_or(Error::EntryNotFound)?;
        }
        for id in self.in_board_order(targets.iter().copied())? {
            let result = match (&self.board.fighter(id)?.who, quick_action, &action) {
                (StoredFighterKind::Seat, ..) => {
                    self.outcome.instructions.push((id, SeatInstruction::Order(quick_action.clone())));
                    continue;
                }
                (StoredFighterKind::Creature(_), &QuickAction::Ask { test }, _) => {
                    self.act(id, &Action::Roll { test, edge: None }, false)
                }
                (
                    _,
                    QuickAction::Damage { .. }
                    | QuickAction::Heal { .. }
                    | QuickAction::Condition { .. }
                    | QuickAction::Rest { .. },
                    Some(action),
                ) => self.act(id, action, true),
                // A player with a paper sheet applies any other quick action by hand.
                _ => continue,
            };
            match result {
                Err(Error::Refused { .. }) if targets.len() > 1 => {}
                result => drop(result?),
            }
        }
        Ok(())
    }

    pub(super) fn apply_group_damage(&mut self, group_damage: &GroupDamage) -> Result<()> {
        let (targets, &GroupDamage { kind, magical, save, .. }) =
            (self.in_board_order(group_damage.targets.iter().map(|it| it.0))?, group_damage);
        // Dice with a penalty may total 0 or less, and then nobody takes damage.
        let amount = match self.roll(&group_damage.amount)? {
            ..=0 if !self.outcome.events.is_empty() => return Ok(()),
            total => checked_amount(total)?,
        };
        let Some(pending) = save.map(|save| PendingDamage { save, amount, kind, magical }) else {
            return self.apply_quick_action(&targets, &QuickAction::Damage { amount, kind, magical, save: None });
        };
        for id in targets {
            let ruled_by_master = group_damage.targets.iter().find(|it| it.0 == id).and_then(|it| it.1);
            let damage = match (&self.board.fighter(id)?.who, ruled_by_master) {
                (_, Some(passed)) => remaining_damage(pending, passed),
                (StoredFighterKind::Card(_), None) => remaining_damage(pending, false),
                (StoredFighterKind::Creature(_), None) => {
                    self.roll_save(id, pending.save.ability)?.and_then(|roll| damage_after_save(pending, &roll))
                }
                (StoredFighterKind::Seat, None) => {
                    self.outcome.instructions.push((id, SeatInstruction::Save(pending)));
                    None
                }
            };
            damage.iter().try_for_each(|quick_action| self.apply_quick_action(&[id], quick_action))?;
        }
        Ok(())
    }

    pub(super) fn use_stat_block(&mut self, id: FighterId, action: &Action) -> Result<()> {
        let fighter = self.board.fighter_mut(id)?;
        let facts = fighter.facts(self.pack).filter(|_| is_creature_action(action)).ok_or(Error::NotOffered)?;
        if let Action::UseAbility { at, .. } = action
            && let Some(ability) =
                facts.abilities.get(usize::from(*at)).filter(|it| it.used_as == AbilityUse::Legendary)
        {
            fighter.spend_legendary(ability.points.unwrap_or(1).try_into().unwrap_or(i8::MAX))?;
        }
        let rolls = self.act(id, action, matches!(action, Action::RegainAbility { .. }))?;
        match (action, rolls.first()) {
            (Action::Roll { test: Test::Initiative, .. }, Some(roll)) if self.board.round.is_some() => {
                self.board.set_initiative(id, roll.total)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn keep_concentration(&mut self, id: FighterId) -> Result<()> {
        let dc = self.board.fighter_mut(id)?.take_save_due()?;
        if self.board.fighter(id)?.creature().is_some()
            && self.roll_save(id, Ability::Con)?.is_some_and(|it| it.total < dc)
        {
            self.board.fighter_mut(id)?.concentrate(false);
        }
        Ok(())
    }

    fn roll_save(&mut self, id: FighterId, ability: Ability) -> Result<Option<Roll>> {
        Ok(self.act(id, &Action::Roll { test: Test::Save(ability), edge: None }, false)?.pop())
    }

    /// Returns the ids without duplicates, in the board's order. Fails if there are none, or if one is not on the
    /// board.
    fn in_board_order(&self, mut ids: impl Iterator<Item = FighterId> + Clone) -> Result<Vec<FighterId>> {
        let board_ids = self.board.fighters.iter().map(|it| it.id);
        let found: Vec<_> = board_ids.filter(|id| ids.clone().any(|it| it == *id)).collect();
        if !found.is_empty() && ids.all(|id| found.contains(&id)) {
            Ok(found)
        } else {
            Err(Refusal::NoSuchFighter.into())
        }
    }
}
