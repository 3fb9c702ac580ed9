//! Adds fighters to the board, removes them, and keeps them in order.

use taverna_api::{
    Error, Refusal, Result,
    action::MAX_AMOUNT,
    ids::FighterId,
    live::{
        board::{Foes, MAX_FIGHTERS, PaperPlayer},
        turns::MAX_REMINDER_CHARS,
    },
};

use super::{
    Board, Fighter, MoveRunner, StoredFighterKind,
    roll_calls::MAX_CALLS,
    strikes::{MAX_STRIKES, is_plausible_strike},
};
use crate::{
    hero::HIGHEST_LEVEL,
    play::checked_amount,
    user_input::{hero_name, required_name, within_length},
};

const LAIR_INITIATIVE: i32 = 20;
/// This limit on the board's other lists is far above what play can reach.
const MAX_LIST_LEN: usize = 10_000;

impl Board {
    /// Makes these the board's only seats, under these names. A seat that was already on the board keeps its place.
    pub fn set_seats(&mut self, seats: &[(FighterId, &str)]) {
        let is_gone = |it: &Fighter| it.who == StoredFighterKind::Seat && seats.iter().all(|(id, _)| *id != it.id);
        while let Some(at) = self.fighters.iter().position(is_gone) {
            self.remove_at(at);
        }
        for &(id, name) in seats {
            match self.fighter_mut(id) {
                Ok(fighter) => name.clone_into(&mut fighter.name),
                Err(_) => {
                    self.fighters.push(Fighter::new(id, StoredFighterKind::Seat, name.to_owned(), self.new_group()))
                }
            }
        }
    }

    /// Returns the board as it is exported or synced. Seats belong to the master's device, so they are left out.
    pub fn without_seats(&self) -> Self {
        let mut board = self.clone();
        board.set_seats(&[]);
        board
    }

    /// Takes a board from a file or another device, and puts the seats of the `old` board that it replaces back in the
    /// places that they had.
    pub fn with_seats_of(mut self, old: &Self) -> Self {
        let keeps_the_turn = (self.round, self.turn) == (old.round, old.without_seats().turn);
        let is_another_fight = self.round != old.round && matches!(self.round, None | Some(0));
        let is_among = |fighters: &[Fighter], it: &Fighter| {
            fighters.iter().any(|other| (other.id, other.initiative) == (it.id, it.initiative))
        };
        for (at, old_seat) in old.fighters.iter().enumerate().filter(|(_, it)| it.who == StoredFighterKind::Seat) {
            let mut seat = old_seat.clone();
            seat.initiative.take_if(|_| is_another_fight);
            if self.fighters.iter().any(|it| it.group == seat.group) {
                seat.group = self.new_group().max(old.new_group());
            }
            if keeps_the_turn && old.turn == Some(old_seat.group) {
                self.turn = Some(seat.group);
            }
            let goes_after_seat = |fighter: &Fighter| {
                let is_unchanged = is_among(&old.fighters, fighter);
                if is_unchanged {
                    !is_among(&old.fighters[..at], fighter)
                } else {
                    fighter.initiative < seat.initiative
                }
            };
            let place = self.fighters.iter().position(goes_after_seat).unwrap_or(self.fighters.len());
            self.fighters.insert(place, seat);
        }
        self
    }

    /// Returns whether normal play could have led to this board. It is used on a board from a file or from another
    /// device.
    pub fn is_plausible(&self) -> bool {
        let is_valid = |(at, fighter): (usize, &Fighter)| fighter.is_plausible() && self.position(fighter.id) == Ok(at);
        let fight = &self.fight;
        let lengths = [
            self.timers.len(),
            self.sustained.len(),
            fight.discarded.len(),
            fight.done.len(),
            fight.acting.len(),
            fight.removed.len(),
            fight.notes.len(),
        ];
        self.fighters.len() <= MAX_FIGHTERS
            && self.fighters.iter().enumerate().all(is_valid)
            && lengths.iter().all(|it| *it <= MAX_LIST_LEN)
            && self.strikes.len() <= MAX_STRIKES
            && self.strikes.iter().all(is_plausible_strike)
            && self.calls.len() <= MAX_CALLS
            && self.calls.iter().all(|it| it.answers.len() <= MAX_FIGHTERS)
            && self.spoils.as_ref().is_none_or(|it| it.is_plausible())
    }

    pub(super) fn ids(&self) -> Vec<FighterId> {
        self.fighters.iter().map(|it| it.id).collect()
    }

    /// Moves the fighter's group ahead of the first fighter with a lower initiative, so a tie goes to whoever rolled
    /// first and the master's manual reordering is kept. A lair loses every tie.
    pub fn set_initiative(&mut self, id: FighterId, value: i32) -> Result<()> {
        if !(-MAX_AMOUNT..=MAX_AMOUNT).contains(&value) {
            return Err(Error::AmountOutOfRange { max: MAX_AMOUNT });
        }
        let group = self.fighter(id)?.group;
        let mut members: Vec<_> = self.fighters.extract_if(.., |it| it.group == group).collect();
        members.iter_mut().for_each(|it| it.initiative = Some(value));
        let goes_later = |it: &Fighter| it.initiative < Some(value) || (it.initiative == Some(value) && it.is_lair());
        let at = self.fighters.iter().position(goes_later).unwrap_or(self.fighters.len());
        self.fighters.splice(at..at, members);
        Ok(())
    }

    pub(super) fn set_card(&mut self, id: FighterId, name: &str, card: PaperPlayer) -> Result<()> {
        let name = required_name(name)?;
        if !(1..=HIGHEST_LEVEL).contains(&card.level.into()) {
            return Err(Error::AmountOutOfRange { max: HIGHEST_LEVEL });
        }
        [card.armor_class, card.hit_points, card.perception]
            .into_iter()
            .try_for_each(|it| checked_amount(it).map(drop))?;
        match self.fighter_mut(id) {
            Ok(fighter) if matches!(fighter.who, StoredFighterKind::Card(_)) => {
                (fighter.name, fighter.who) = (name, StoredFighterKind::Card(card))
            }
            Ok(_) => return Err(Error::NotOffered),
            Err(_) => self.push_fighter(Fighter::new(id, StoredFighterKind::Card(card), name, self.new_group()))?,
        }
        Ok(())
    }

    pub(super) fn set_lair(&mut self, id: FighterId, actions: &str) -> Result<()> {
        match self.fighter_mut(id).map(|it| &mut it.who) {
            Ok(StoredFighterKind::Lair(old)) => *old = within_length(actions, MAX_REMINDER_CHARS)?.trim().to_owned(),
            Ok(_) => return Err(Error::NotOffered),
            Err(_) => self.add_lair(id, actions)?,
        }
        self.place_lairs()
    }

    pub(super) fn add_lair(&mut self, id: FighterId, actions: &str) -> Result<()> {
        let lair = StoredFighterKind::Lair(within_length(actions, MAX_REMINDER_CHARS)?.trim().to_owned());
        self.push_fighter(Fighter::new(id, lair, String::new(), self.new_group()))
    }

    pub(super) fn place_lairs(&mut self) -> Result<()> {
        let unplaced =
            self.fighters.iter().filter(|it| it.is_lair() && it.initiative.is_none() && self.round.is_some());
        Vec::from_iter(unplaced.map(|it| it.id)).into_iter().try_for_each(|id| self.set_initiative(id, LAIR_INITIATIVE))
    }

    pub(super) fn rename(&mut self, id: FighterId, name: &str) -> Result<()> {
        let fighter = Some(self.fighter_mut(id)?).filter(|it| it.creature().is_some()).ok_or(Error::NotOffered)?;
        (fighter.name, fighter.number) = (hero_name(name)?, 0);
        Ok(())
    }

    /// Swaps the fighter's group with the group after it if `later` is set, and otherwise with the group before it.
    pub(super) fn shift(&mut self, id: FighterId, later: bool) -> Result<()> {
        let mut groups: Vec<_> = self.fighters.chunk_by(|a, b| a.group == b.group).collect();
        let at = groups.iter().position(|group| group.iter().any(|it| it.id == id)).ok_or(Refusal::NoSuchFighter)?;
        let to = if later { (at + 1).min(groups.len() - 1) } else { at.saturating_sub(1) };
        groups.swap(at, to);
        self.fighters = groups.concat();
        Ok(())
    }

    pub(super) fn group(&mut self, id: FighterId, with: Option<FighterId>) -> Result<()> {
        let neighbour = self.fighter(with.unwrap_or(id))?.clone();
        let (at, group) = (self.position(id)?, with.map_or(self.new_group(), |_| neighbour.group));
        if self.fighters.iter().all(|it| it.id == id || it.group != neighbour.group) {
            return Ok(());
        }
        let mut moved = self.remove_at(at);
        (moved.group, moved.initiative) = (group, neighbour.initiative);
        let after = self.fighters.iter().rposition(|it| it.group == neighbour.group).map_or(at, |last| last + 1);
        self.fighters.insert(after, moved);
        Ok(())
    }

    /// Removes a fighter. If it had the turn and was alone in its group, the turn moves back to the previous group, so
    /// that the right group still comes next.
    fn remove_at(&mut self, at: usize) -> Fighter {
        let removed = self.fighters.remove(at);
        if self.turn == Some(removed.group) && self.fighters.iter().all(|it| it.group != removed.group) {
            self.turn = at.checked_sub(1).map(|before| self.fighters[before].group);
        }
        removed
    }

    fn push_fighter(&mut self, fighter: Fighter) -> Result<()> {
        if self.fighters.len() >= MAX_FIGHTERS {
            return Err(Refusal::BoardFull.into());
        }
        self.fighters.push(fighter);
        Ok(())
    }

    fn new_group(&self) -> u32 {
        self.fighters.iter().map(|it| it.group.saturating_add(1)).max().unwrap_or(0)
    }
}

impl MoveRunner<'_> {
    pub(super) fn add_creatures(&mut self, foes: &Foes, name: &str, hidden: bool, grouped: bool) -> Result<()> {
        let name = hero_name(name)?;
        for (entry, count) in foes {
            self.pack.get(entry).and_then(|it| it.creature()).ok_or(Error::EntryNotFound)?;
            let (kind, shared_group) = (StoredFighterKind::Creature(entry.clone()), self.board.new_group());
            for _ in 0..*count {
                let same_name = self.board.fighters.iter().filter(|it| it.who == kind && it.name == name);
                let number =
                    same_name.map(|it| it.number.max(1).saturating_add(1)).max().unwrap_or((*count > 1).into());
                let (id, group) = (self.new_id(), self.board.new_group());
                let mut fighter =
                    Fighter::new(FighterId(id), kind.clone(), name.clone(), if grouped { shared_group } else { group });
                (fighter.number, fighter.hidden) = (number, hidden);
                self.board.push_fighter(fighter)?;
            }
        }
        Ok(())
    }

    /// Removes a creature or a paper player. If it has the turn and is alone in its group, the turn passes first.
    pub(super) fn remove(&mut self, id: FighterId) -> Result<()> {
        let fighter =
            Some(self.board.fighter(id)?).filter(|it| it.who != StoredFighterKind::Seat).ok_or(Error::NotOffered)?;
        let is_alone = self.board.fighters.iter().all(|it| it.id == id || it.group != fighter.group);
        let (has_turn, defeated) =
            (self.board.has_turn(fighter), fighter.creature().filter(|_| fighter.is_down(self.pack)).cloned());
        self.board.fight.removed.extend(defeated.filter(|_| self.board.round.is_some()));
        if is_alone && has_turn {
            match self.next_turn() {
                Err(Error::Refused { why: Refusal::NobodyToPlay }) => {}
                result => result?,
            }
        }
        self.board.remove_at(self.board.position(id)?);
        Ok(())
    }
}
