//! What a fight was worth, and the sharing of its XP.

use serde::{Deserialize, Serialize};
use taverna_api::{
    Error, Result,
    ids::{FighterId, NoteId},
    live::{
        backstage::ChronicleEvent,
        board::{Foes, MAX_FIGHTERS, QuickAction},
        turns::{Spoils, equal_shares},
    },
};
use taverna_content::EntryRef;

use super::{Board, MoveRunner, encounter_difficulty};
use crate::Pack;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct StoredSpoils {
    rounds: u32,
    defeated: Foes,
    spared: Foes,
    party: Vec<FighterId>,
    notes: Vec<NoteId>,
    awarded: bool,
}

impl StoredSpoils {
    pub fn is_plausible(&self) -> bool {
        [self.defeated.len(), self.spared.len(), self.party.len(), self.notes.len()]
            .iter()
            .all(|it| *it <= 10 * MAX_FIGHTERS)
    }
}

impl Board {
    pub fn spoils(&self, pack: &Pack) -> Option<Spoils> {
        let StoredSpoils { rounds, defeated, spared, mut party, notes, awarded } = self.spoils.clone()?;
        let [defeated, spared] = [defeated, spared].map(|foes| encounter_difficulty(pack, Vec::new(), &foes));
        party.retain(|id| self.fighter(*id).is_ok());
        let (experience, spared_experience) = (defeated.experience, spared.experience);
        Some(Spoils { rounds, defeated: defeated.foes, experience, spared_experience, party, notes, awarded })
    }
}

impl MoveRunner<'_> {
    /// A creature that stayed hidden and unhurt took no part, and neither did a hero who sat the fight out.
    pub(super) fn count_spoils(&mut self, rounds: u32) {
        let (board, pack) = (&*self.board, self.pack);
        let (mut defeated, mut spared) = (Foes::new(), Foes::new());
        board.fight.removed.iter().for_each(|entry| count(&mut defeated, entry));
        for (fighter, entry) in board.fighters.iter().filter_map(|it| Some((it, it.creature()?))) {
            if fighter.is_down(pack) {
                count(&mut defeated, entry);
            } else if !fighter.hidden {
                count(&mut spared, entry);
            }
        }
        if rounds == 0 || (defeated.is_empty() && spared.is_empty()) {
            return;
        }
        let mut all = defeated.clone();
        spared.iter().for_each(|(entry, times)| (0..*times).for_each(|_| count(&mut all, entry)));
        let foes = all.into_iter().filter_map(|(entry, count)| Some((pack.get(&entry)?.name.clone(), count))).collect();
        self.outcome.chronicle = Some(ChronicleEvent::Fight { foes, rounds });
        let party = board.fighters.iter().filter(|it| it.is_in_party() && !it.hidden).map(|it| it.id).collect();
        self.board.spoils =
            Some(StoredSpoils { rounds, defeated, spared, party, notes: board.fight.notes.clone(), awarded: false });
    }

    pub(super) fn split_experience(&mut self, targets: &[FighterId], amount: u32) -> Result<()> {
        let targets = self.in_board_order(targets.iter().copied())?;
        if !targets.iter().all(|id| self.board.fighter(*id).is_ok_and(|it| it.is_in_party())) {
            return Err(Error::NotOffered);
        }
        let amount = equal_shares(amount, targets.len()).0.try_into().unwrap_or(i32::MAX);
        self.board.spoils.iter_mut().for_each(|it| it.awarded = true);
        self.outcome.amount = Some(amount);
        self.give_order(&targets, &QuickAction::Experience { amount })
    }
}

fn count(foes: &mut Foes, entry: &EntryRef) {
    match foes.iter_mut().find(|(own, _)| own == entry) {
        Some((_, count)) => *count = count.saturating_add(1),
        None => foes.push((entry.clone(), 1)),
    }
}
