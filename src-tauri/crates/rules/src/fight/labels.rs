//! Names a move, so that undo can say what it will take back.

use taverna_api::{
    action::Action,
    ids::FighterId,
    live::{
        board::{BoardMove, QuickAction},
        turns::{MoveKind, MoveLabel},
    },
};
use taverna_content::{EntryRef, language::Localized};

use super::{Board, MoveOutcome};
use crate::Pack;

impl Board {
    /// Describes a move that was played on this board, and gave the board `after`.
    pub fn describe(&self, pack: &Pack, board_move: &BoardMove, after: &Self, outcome: &MoveOutcome) -> MoveLabel {
        let name = |entry: &EntryRef| pack.get(entry).map(|it| it.name.clone());
        let ability =
            |id, at: u8| Some(self.fighter(id).ok()?.facts(pack)?.abilities.get(usize::from(at))?.name.clone());
        let strike = |id| self.strikes.iter().find(|it| it.id == id);
        let mut amount = outcome.amount;
        let (what, who, subject): (_, Vec<FighterId>, Option<Localized>) = match *board_move {
            BoardMove::Order { ref targets, ref order } => {
                let (what, subject, ordered) = describe_order(order);
                amount = ordered;
                (what, targets.clone(), subject.and_then(name))
            }
            BoardMove::Blast { ref blast } => (MoveKind::Damage, blast.targets.iter().map(|it| it.0).collect(), None),
            BoardMove::Heal { ref targets, .. } => (MoveKind::Heal, targets.clone(), None),
            BoardMove::SplitExperience { ref targets, .. } => (MoveKind::Experience, targets.clone(), None),
            BoardMove::Attack { fighter, at, .. } => (MoveKind::Act, vec![fighter], ability(fighter, at)),
            BoardMove::Act { fighter, ref action } => match **action {
                Action::UseAbility { at, .. } | Action::RegainAbility { at } => {
                    (MoveKind::Act, vec![fighter], ability(fighter, at))
                }
                _ => (MoveKind::Edit, vec![fighter], None),
            },
            BoardMove::ApplyStrike { strike: id, ref targets, .. } => {
                let what = if amount.is_some() { MoveKind::Damage } else { MoveKind::Ask };
                (what, targets.clone(), strike(id).and_then(|it| it.with.clone()))
            }
            BoardMove::DiscardStrike { strike: id } => (
                MoveKind::Discard,
                Vec::from_iter(strike(id).map(|it| it.by)),
                strike(id).and_then(|it| it.with.clone()),
            ),
            BoardMove::Settle { fighter, .. } | BoardMove::KeepConcentration { fighter } => {
                (MoveKind::Settle, vec![fighter], None)
            }
            BoardMove::DeathSave { fighter, .. } => (MoveKind::DeathSave, vec![fighter], None),
            BoardMove::CloseCall { .. } | BoardMove::CloseSpoils | BoardMove::Roll { .. } => {
                (MoveKind::Discard, Vec::new(), None)
            }
            BoardMove::Add { .. } => {
                (MoveKind::Add, after.ids().into_iter().filter(|id| self.fighter(*id).is_err()).collect(), None)
            }
            BoardMove::SetCard { fighter, .. } | BoardMove::SetLair { fighter, .. }
                if self.fighter(fighter).is_err() =>
            {
                (MoveKind::Add, vec![fighter], None)
            }
            BoardMove::Remove { fighter } => (MoveKind::Remove, vec![fighter], None),
            BoardMove::SetInitiative { fighter, .. }
            | BoardMove::Shift { fighter, .. }
            | BoardMove::Group { fighter, .. } => (MoveKind::Reorder, vec![fighter], None),
            BoardMove::SetCard { fighter, .. }
            | BoardMove::SetLair { fighter, .. }
            | BoardMove::Remind { fighter, .. }
            | BoardMove::Rename { fighter, .. }
            | BoardMove::Hide { fighter, .. }
            | BoardMove::Concentrate { fighter, .. }
            | BoardMove::SpendSlot { fighter, .. }
            | BoardMove::SpendLegendary { fighter, .. } => (MoveKind::Edit, vec![fighter], None),
            BoardMove::Start => (MoveKind::Start, Vec::new(), None),
            BoardMove::Next => (MoveKind::Next, after.fight.acting.clone(), None),
            BoardMove::End => (MoveKind::End, Vec::new(), None),
        };
        let who = who.into_iter().filter_map(|id| after.fighter(id).or_else(|_| self.fighter(id)).ok());
        MoveLabel { what, who: who.map(|it| it.display_name(pack)).collect(), subject, amount }
    }
}

fn describe_order(order: &QuickAction) -> (MoveKind, Option<&EntryRef>, Option<i32>) {
    match order {
        QuickAction::Damage { amount, .. } => (MoveKind::Damage, None, Some(*amount)),
        QuickAction::Heal { amount } => (MoveKind::Heal, None, Some(*amount)),
        QuickAction::Condition { condition, on: true, .. } => (MoveKind::Condition, Some(condition), None),
        QuickAction::Condition { condition, on: false, .. } => (MoveKind::EndCondition, Some(condition), None),
        QuickAction::Experience { amount } => (MoveKind::Experience, None, Some(*amount)),
        QuickAction::Coins { .. } => (MoveKind::Coins, None, None),
        QuickAction::Item { entry, .. } => (MoveKind::Item, Some(entry), None),
        QuickAction::Inspiration => (MoveKind::Inspiration, None, None),
        QuickAction::Stabilize => (MoveKind::Stabilize, None, None),
        QuickAction::Revive => (MoveKind::Revive, None, None),
        QuickAction::Rest { .. } => (MoveKind::Rest, None, None),
        QuickAction::Ask { .. } => (MoveKind::Ask, None, None),
    }
}
