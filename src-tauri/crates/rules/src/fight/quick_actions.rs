//! The master's quick actions, and the actions that a creature takes from its stat block.

use taverna_api::{
    Error, Refusal, Result,
    action::{Action, Aid, DamageSave, Test},
    ids::{FighterId, ItemId},
    live::{
        backstage::ChronicleEvent,
        board::{GroupDamage, QuickAction},
        campaign::FeedEvent,
        strikes::{DamageParts, SaveStake},
        turns::ConditionEnd,
    },
    roll::Roll,
};
use taverna_content::{AbilityUse, EntryKind, stats::Ability, units::Coins};
use uuid::Uuid;

use super::{BoardEvent, MoveRunner, SeatInstruction, StoredFighterKind, stake_effects};
use crate::{
    ability_text,
    hero::ActiveState,
    item_transfer::TransferredStack,
    play::{checked_amount, companions::is_creature_action},
};

/// Converts a quick action to a hero's action, using `id` for any item that it adds. A request for a roll gives `None`.
/// The device that receives a quick action also calls this, so a master can send no other action.
pub fn to_hero_action(quick_action: &QuickAction, id: Uuid) -> Result<Option<Action>> {
    Ok(Some(match quick_action.clone() {
        QuickAction::Damage { amount, kind, magical, save, critical, extra } => {
            Action::Damage { amount: checked_amount(amount)?, kind, critical, magical, save, extra }
        }
        QuickAction::Heal { amount } => Action::Heal { amount: checked_amount(amount)? },
        QuickAction::Condition { condition, .. } if condition.kind != EntryKind::Condition => {
            return Err(Error::NotOffered);
        }
        QuickAction::Condition { condition: state, on: true, rounds, .. } => {
            Action::Receive { aid: ActiveState { rounds_left: rounds, ..ActiveState::default() }.as_aid(&state, None) }
        }
        QuickAction::Condition { condition, on: false, .. } => Action::Receive { aid: Aid::End(condition) },
        QuickAction::Experience { amount: amount @ 1..=MAX_EXPERIENCE } => Action::GainXp { amount },
        QuickAction::Experience { .. } => return Err(Error::AmountOutOfRange { max: MAX_EXPERIENCE }),
        QuickAction::Coins { coins } => Action::GainCoins { coins },
        QuickAction::Item { entry, quantity, base, spell } => {
            let (id, quantity) = (ItemId(id), checked_amount(quantity)?);
            Action::AddItem { id, entry, quantity, base, spell, paying: None }
        }
        QuickAction::Inspiration => Action::Inspire { by: 1 },
        QuickAction::Stabilize => Action::Stabilize,
        QuickAction::Revive => Action::Revive,
        QuickAction::Rest { long: true } => Action::LongRest,
        QuickAction::Rest { long: false } => Action::ShortRest,
        QuickAction::Ask { test: Test::Initiative | Test::Check(_) | Test::Save(_) | Test::Skill(_), .. } => {
            return Ok(None);
        }
        QuickAction::Ask { .. } => return Err(Error::NotOffered),
    }))
}

/// The experience points needed for level 20.
const MAX_EXPERIENCE: i32 = 355_000;

/// Returns `None` if there is no damage.
pub(super) fn damage_order(
    damage: &DamageParts,
    magical: bool,
    critical: bool,
    save: Option<DamageSave>,
) -> Option<QuickAction> {
    let (&(kind, amount), extra) = damage.split_first()?;
    Some(QuickAction::Damage { amount, kind, magical, save, critical, extra: extra.to_vec() })
}

impl MoveRunner<'_> {
    /// Plays a quick action that the master has chosen, with whatever the board must remember of it.
    pub(super) fn give_order(&mut self, targets: &[FighterId], order: &QuickAction) -> Result<()> {
        to_hero_action(order, Uuid::nil())?;
        let targets = self.in_board_order(targets.iter().copied())?;
        let party = targets.iter().filter_map(|id| self.board.fighter(*id).ok()).filter(|it| it.is_in_party());
        let to = party.map(|it| it.display_name(self.pack)).collect();
        self.outcome.chronicle = match *order {
            QuickAction::Ask { test, dc } if test != Test::Initiative => {
                return self.call_for(&targets, test, dc, None);
            }
            QuickAction::Experience { amount } => Some(ChronicleEvent::Experience { each: amount.unsigned_abs(), to }),
            QuickAction::Coins { coins } => Some(ChronicleEvent::Treasure { items: Vec::new(), coins, to }),
            QuickAction::Item { ref entry, quantity, ref base, ref spell } => {
                // An item that needs a base or a spell is refused here, and not on each sheet.
                let stacks = TransferredStack::of_entry(
                    self.pack,
                    entry.clone(),
                    quantity.unsigned_abs(),
                    base.clone(),
                    spell.clone(),
                )?;
                let items = stacks.into_iter().map(|it| (it.name.clone(), it.quantity())).collect();
                Some(ChronicleEvent::Treasure { items, coins: Coins::default(), to })
            }
            _ => None,
        };
        self.apply_quick_action(&targets, order)?;
        if let QuickAction::Condition { ref condition, on, until, .. } = *order {
            match until {
                Some(ConditionEnd::Turn { of, .. }) => drop(self.board.fighter(of)?),
                Some(ConditionEnd::Save { dc, .. }) => drop(checked_amount(dc)?),
                None => {}
            }
            for id in targets {
                self.board.set_timer(id, condition, until.filter(|_| on));
                self.board.set_sustainer(id, condition, None);
                self.board.drop_timers_without_condition(id);
            }
        }
        Ok(())
    }

    /// Applies the quick action to each target. If there are several, one for which the rules refuse it does not stop
    /// the rest.
    pub(super) fn apply_quick_action(&mut self, targets: &[FighterId], quick_action: &QuickAction) -> Result<()> {
        match *targets {
            [only] => self.apply_to(only, quick_action),
            _ => targets.iter().try_for_each(|id| self.apply_if_allowed(*id, quick_action)),
        }
    }

    pub(super) fn apply_if_allowed(&mut self, id: FighterId, quick_action: &QuickAction) -> Result<()> {
        match self.apply_to(id, quick_action) {
            Err(Error::Refused { .. }) => Ok(()),
            result => result,
        }
    }

    fn apply_to(&mut self, id: FighterId, quick_action: &QuickAction) -> Result<()> {
        if let QuickAction::Condition { condition, .. } = quick_action {
            self.pack.get(condition).ok_or(Error::EntryNotFound)?;
        }
        let (fighter, action) = (self.board.fighter_mut(id)?, to_hero_action(quick_action, Uuid::nil())?);
        match (&fighter.who, quick_action, action) {
            (StoredFighterKind::Lair(_), ..) => return Err(Error::NotOffered),
            (StoredFighterKind::Seat, ..) => {
                self.outcome.instructions.push((id, SeatInstruction::Order(quick_action.clone())))
            }
            (StoredFighterKind::Creature(_), &QuickAction::Ask { test, .. }, _) => {
                self.act(id, &Action::Roll { test, edge: None }, false)?;
            }
            (StoredFighterKind::Card(_), QuickAction::Experience { amount }, _) => {
                fighter.gain_experience(amount.unsigned_abs())
            }
            // A player with a paper sheet writes these down by hand.
            (
                _,
                QuickAction::Experience { .. }
                | QuickAction::Coins { .. }
                | QuickAction::Item { .. }
                | QuickAction::Inspiration,
                _,
            )
            | (.., None) => {}
            (.., Some(action)) => drop(self.act(id, &action, true)?),
        }
        Ok(())
    }

    pub(super) fn heal(&mut self, targets: &[FighterId], typed: &str) -> Result<()> {
        let targets = self.in_board_order(targets.iter().copied())?;
        let Some(amount) = self.roll_amount(typed)? else { return Ok(()) };
        self.apply_quick_action(&targets, &QuickAction::Heal { amount })
    }

    pub(super) fn apply_group_damage(&mut self, group_damage: &GroupDamage) -> Result<()> {
        let (targets, &GroupDamage { kind, magical, save, .. }) =
            (self.in_board_order(group_damage.targets.iter().map(|it| it.0))?, group_damage);
        let Some(amount) = self.roll_amount(&group_damage.amount)? else { return Ok(()) };
        let Some(stake) = save.map(|save| SaveStake { amount, kind, magical, ..SaveStake::new(save) }) else {
            return damage_order(&vec![(kind, amount)], magical, false, None)
                .iter()
                .try_for_each(|it| self.apply_quick_action(&targets, it));
        };
        let mut rolling = Vec::new();
        for id in targets {
            let ruled_by_master = group_damage.targets.iter().find(|it| it.0 == id).and_then(|it| it.1);
            let is_on_paper = matches!(self.board.fighter(id)?.who, StoredFighterKind::Card(_));
            match ruled_by_master.or(is_on_paper.then_some(false)) {
                Some(passed) => stake_effects(&stake, passed).iter().try_for_each(|it| self.apply_to(id, it))?,
                None => rolling.push(id),
            }
        }
        if rolling.is_empty() { Ok(()) } else { self.call_for_save(&rolling, stake) }
    }

    /// Dice with a penalty may total 0 or less, which gives `None`.
    fn roll_amount(&mut self, typed: &str) -> Result<Option<i32>> {
        self.outcome.amount = match self.roll(typed)? {
            ..=0 if !self.outcome.events.is_empty() => None,
            total => Some(checked_amount(total)?),
        };
        Ok(self.outcome.amount)
    }

    pub(super) fn use_stat_block(&mut self, id: FighterId, action: &Action) -> Result<Vec<Roll>> {
        let fighter = self.board.fighter_mut(id)?;
        let facts = fighter.facts(self.pack).filter(|_| is_creature_action(action)).ok_or(Error::NotOffered)?;
        let ability =
            if let Action::UseAbility { at, .. } = action { facts.abilities.get(usize::from(*at)) } else { None };
        match ability.map(|it| (it, ability_text::used_as(it))) {
            Some((ability, AbilityUse::Legendary)) => {
                fighter.spend_legendary(ability.points.unwrap_or(1).try_into().unwrap_or(i8::MAX))?;
                let acted = &mut self.board.fight.acted_out_of_turn;
                acted.extend((self.board.round.is_some() && !acted.contains(&id)).then_some(id));
            }
            Some((_, AbilityUse::BonusAction)) => fighter.spend_bonus_action(),
            _ => {}
        }
        let rolls = self.act(id, action, matches!(action, Action::RegainAbility { .. }))?;
        self.board.drop_timers_without_condition(id);
        if let (Action::Roll { test: Test::Initiative, .. }, Some(roll), Some(_)) =
            (action, rolls.first(), self.board.round)
        {
            self.board.set_initiative(id, roll.total)?;
        }
        Ok(rolls)
    }

    pub(super) fn count_death_save(&mut self, id: FighterId, face: u16) -> Result<()> {
        let fighter = self.board.fighter_mut(id)?;
        if !matches!(fighter.who, StoredFighterKind::Card(_)) {
            return Err(Error::NotOffered);
        } else if !(1..=20).contains(&face) {
            return Err(Error::AmountOutOfRange { max: 20 });
        }
        let label = fighter
            .act(self.pack, &Action::Roll { test: Test::DeathSave, edge: None }, &mut |sides: u16| face.min(sides))?
            .label;
        self.outcome.events.extend(label.map(|it| BoardEvent {
            fighter: Some(id),
            happened: FeedEvent::Did(it),
            secret: true,
        }));
        Ok(())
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
    pub(super) fn in_board_order(&self, mut ids: impl Iterator<Item = FighterId> + Clone) -> Result<Vec<FighterId>> {
        let board_ids = self.board.fighters.iter().map(|it| it.id);
        let found: Vec<_> = board_ids.filter(|id| ids.clone().any(|it| it == *id)).collect();
        if !found.is_empty() && ids.all(|id| found.contains(&id)) {
            Ok(found)
        } else {
            Err(Refusal::NoSuchFighter.into())
        }
    }
}
