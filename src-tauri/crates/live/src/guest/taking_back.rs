//! Takes back what a message from the table did to the hero, however many steps have followed it.

use taverna_api::{Refusal, Result, hero::Intent, history::Label, ids::ActionId, live::campaign::FeedEvent};
use taverna_core::{AccountTx, documents, heroes};
use taverna_rules::{
    AllyAid, Hero,
    hero_change::{HeroChange, OnConflict},
};
use taverna_store::{DocumentChange, LogEntry, StoredHero};

use super::reports;
use crate::records::{Records, derive_id};

/// How far back a step is looked for.
const MAX_STEPS_SEARCHED: u32 = 500;

/// Returns the label of a step that reverses this one. Its id tells that the step's message has been taken back.
pub(super) fn reversal_of(step: Label) -> Label {
    match step {
        Label::From { ally, letter, step } => {
            Label::From { ally, letter: reversal_id(letter), step: Box::new(Label::TakenBack { step }) }
        }
        step => Label::TakenBack { step: Box::new(step) },
    }
}

fn reversal_id(message: ActionId) -> ActionId {
    derive_id(message.0, "taken back")
}

/// The last step is undone. An earlier one is reversed by a new step, and the master is told of whatever cannot be.
pub(super) fn take_back(account: &AccountTx, stored: &mut StoredHero, message: ActionId) -> Result<()> {
    let is_from = |label: &Label, id| matches!(label, Label::From { letter, .. } if *letter == id);
    let history = |stored: &StoredHero| Result::<_>::Ok(account.tx.history(stored, MAX_STEPS_SEARCHED)?.undo);
    let steps = history(stored)?;
    // A concentration save that the damage asked for goes with it.
    if steps.get(1).is_some_and(|it| is_from(it, message) && matches!(it.innermost(), Label::Damaged { .. }))
        && heroes::ends_with_concentration_save(account.tx, stored)?
    {
        undo(account, stored)?;
    }
    while heroes::last_step(account.tx, stored)?.is_some_and(|it| is_from(&it, message)) {
        undo(account, stored)?;
    }
    let reachable =
        history(stored)?.into_iter().take_while(|it| !is_from(it, reversal_id(message)) && *it != Label::UNREADABLE);
    let version = |depth| documents::read::<Hero>(&account.tx.document_before_steps(stored, depth)?);
    let mut inverses = Vec::new();
    for (depth, label) in reachable.enumerate().filter(|(_, it)| is_from(it, message)) {
        inverses.push((label, HeroChange::between(&version(depth)?, &version(depth + 1)?)));
    }
    inverses.into_iter().try_for_each(|(label, inverse)| reverse(account, stored, label, &inverse))
}

fn undo(account: &AccountTx, stored: &mut StoredHero) -> Result<()> {
    let log_entry = LogEntry { intent: Some(Intent::Undo), ..account.core.new_peer_log_entry() };
    heroes::record(account, stored, log_entry, DocumentChange::Undo, AllyAid::default()).map(drop)
}

fn reverse(account: &AccountTx, stored: &mut StoredHero, label: Label, inverse: &HeroChange) -> Result<()> {
    let current = documents::read(&stored.document)?;
    let changed = inverse.apply(&*account.pack()?, &current, OnConflict::KeepCurrent);
    let obstacle = if changed.hero == current {
        Some(Refusal::ChangedSince)
    } else {
        changed.has_conflict.then_some(Refusal::PartlyChangedSince)
    };
    if changed.hero != current {
        let change = DocumentChange::Step { document: documents::write(&changed.hero)?, label: reversal_of(label) };
        heroes::record(account, stored, account.core.new_peer_log_entry(), change, AllyAid::default())?;
    }
    obstacle
        .map_or(Ok(()), |why| reports::send_to_feed(account, &account.get(stored.id)?, FeedEvent::Refused(why.into())))
}
