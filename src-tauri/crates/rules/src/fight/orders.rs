//! The master's quick actions, and what a creature does from its stat block.

use taverna_api::{
    Error, Refusal, Result,
    action::{Action, Aid, Test},
    content::{AbilityUse, EntryKind},
    ids::{FighterId, ItemId},
    live::board::{Blast, Order, Stake},
    roll::Roll,
    stats::{Ability, Edge},
};
use uuid::Uuid;

use super::{Cue, Playing, Who};
use crate::play::{companions::is_of_a_creature, within_limits};

/// The action that an order is, with `id` for an item that it brings. Asking for a roll is none. Whoever receives an
/// order goes through this too, so a master can send nothing else.
pub fn action_of(order: &Order, id: Uuid) -> Result<Option<Action>> {
    Ok(Some(match order.clone() {
        Order::Damage { amount, kind, magical } => {
            Action::Damage { amount: within_limits(amount)?, kind, critical: false, magical }
        }
        Order::Heal { amount } => Action::Heal { amount: within_limits(amount)? },
        Order::Condition { condition, .. } if condition.kind != EntryKind::Condition => return Err(Error::NotOffered),
        Order::Condition { condition: state, on: true, rounds } => {
            Action::Receive { aid: Aid::State { state, level: 0, ability: None, rounds } }
        }
        Order::Condition { condition, on: false, .. } => Action::Receive { aid: Aid::End(condition) },
        Order::Experience { amount: amount @ 1..=MOST_EXPERIENCE } => Action::GainXp { amount },
        Order::Experience { .. } => return Err(Error::AmountOutOfRange { max: MOST_EXPERIENCE }),
        Order::Coins { coins } => Action::GainCoins { coins },
        Order::Item { entry, quantity } => {
            let (id, quantity) = (ItemId(id), within_limits(quantity)?);
            Action::AddItem { id, entry, quantity, base: None, spell: None, paying: None }
        }
        Order::Inspiration => Action::Inspire { by: 1 },
        Order::Rest { long: true } => Action::LongRest,
        Order::Rest { long: false } => Action::ShortRest,
        Order::Ask { test: Test::Initiative | Test::Check(_) | Test::Save(_) | Test::Skill(_) } => return Ok(None),
        Order::Ask { .. } => return Err(Error::NotOffered),
    }))
}

/// What level 20 takes.
const MOST_EXPERIENCE: i32 = 355_000;

/// The damage that is left after this save, if any is.
pub fn after_save(stake: Stake, save: &Roll) -> Option<Order> {
    damage(stake, save.total >= stake.save.dc && save.edge != Some(Edge::Failure))
}

fn damage(Stake { save, amount, kind, magical }: Stake, passed: bool) -> Option<Order> {
    let amount = match (passed, save.half) {
        (false, _) => amount,
        (true, true) => amount / 2,
        (true, false) => 0,
    };
    (amount > 0).then_some(Order::Damage { amount, kind, magical })
}

impl Playing<'_> {
    /// Of several targets, one that the rules spare does not stop the rest.
    pub(super) fn order(&mut self, targets: &[FighterId], order: &Order) -> Result<()> {
        let action = action_of(order, Uuid::nil())?;
        if let Order::Item { entry, .. } | Order::Condition { condition: entry, .. } = order {
            self.pack.get(entry).ok_or(Error::EntryNotFound)?;
        }
        for id in self.distinct(targets.iter().copied())? {
            let done = match (&self.board.fighter(id)?.who, order, &action) {
                (Who::Seat, ..) => {
                    self.played.cues.push((id, Cue::Order(order.clone())));
                    continue;
                }
                (Who::Creature(_), &Order::Ask { test }, _) => self.act(id, &Action::Roll { test, edge: None }, false),
                (
                    _,
                    Order::Damage { .. } | Order::Heal { .. } | Order::Condition { .. } | Order::Rest { .. },
                    Some(it),
                ) => self.act(id, it, true),
                // A player on paper writes it down.
                _ => continue,
            };
            match done {
                Err(Error::Refused { .. }) if targets.len() > 1 => {}
                done => drop(done?),
            }
        }
        Ok(())
    }

    pub(super) fn blast(&mut self, blast: &Blast) -> Result<()> {
        let (targets, &Blast { kind, magical, save, .. }) =
            (self.distinct(blast.targets.iter().map(|it| it.0))?, blast);
        // Dice less a penalty may come to nothing.
        let amount = match self.roll(&blast.amount)? {
            ..=0 if !self.played.told.is_empty() => return Ok(()),
            total => within_limits(total)?,
        };
        let Some(stake) = save.map(|save| Stake { save, amount, kind, magical }) else {
            return self.order(&targets, &Order::Damage { amount, kind, magical });
        };
        for id in targets {
            let said = blast.targets.iter().find(|it| it.0 == id).and_then(|it| it.1);
            let left = match (&self.board.fighter(id)?.who, said) {
                (_, Some(passed)) => damage(stake, passed),
                (Who::Card(_), None) => damage(stake, false),
                (Who::Creature(_), None) => {
                    self.save(id, stake.save.ability)?.and_then(|roll| after_save(stake, &roll))
                }
                (Who::Seat, None) => {
                    self.played.cues.push((id, Cue::Save(stake)));
                    None
                }
            };
            left.iter().try_for_each(|order| self.order(&[id], order))?;
        }
        Ok(())
    }

    pub(super) fn use_block(&mut self, id: FighterId, action: &Action) -> Result<()> {
        let fighter = self.board.fighter_mut(id)?;
        let facts = fighter.facts(self.pack).filter(|_| is_of_a_creature(action)).ok_or(Error::NotOffered)?;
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
        if self.board.fighter(id)?.creature().is_some() && self.save(id, Ability::Con)?.is_some_and(|it| it.total < dc)
        {
            self.board.fighter_mut(id)?.concentrate(false);
        }
        Ok(())
    }

    fn save(&mut self, id: FighterId, ability: Ability) -> Result<Option<Roll>> {
        Ok(self.act(id, &Action::Roll { test: Test::Save(ability), edge: None }, false)?.pop())
    }

    /// Each once, in the board's order.
    fn distinct(&self, mut ids: impl Iterator<Item = FighterId> + Clone) -> Result<Vec<FighterId>> {
        let all = self.board.fighters.iter().map(|it| it.id);
        let found: Vec<_> = all.filter(|id| ids.clone().any(|it| it == *id)).collect();
        if !found.is_empty() && ids.all(|id| found.contains(&id)) {
            Ok(found)
        } else {
            Err(Refusal::NoSuchFighter.into())
        }
    }
}
