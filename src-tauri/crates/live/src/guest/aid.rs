//! Sends the aid that a seated hero gives to allies, and takes it back when that is undone.

use serde::{Deserialize, Serialize};
use taverna_api::{
    Result,
    action::{Aid, AllyCasting},
    ids::{ActionId, FighterId},
};
use taverna_content::language::Localized;
use taverna_core::AccountTx;
use taverna_rules::{AllyAid, Hero};
use uuid::Uuid;

use super::GuestSeat;
use crate::{
    homebrew,
    messages::PlayerMessage,
    records::{QueuePolicy, Records, derive_id},
};

/// This many of the latest gifts can be taken back.
const MAX_REMEMBERED: usize = 40;

/// Aid that is given once, such as healing.
#[derive(Serialize, Deserialize)]
pub(super) struct SentAid {
    /// The place in the hero's history of the step that gave it.
    position: u32,
    to: Vec<FighterId>,
    aid: Aid,
    /// The id of its message. This is `None` while the step is undone.
    message: Option<ActionId>,
}

/// Sends an action's aid. `position` is that of its step, if it made one.
pub(super) fn give(
    account: &AccountTx,
    seat: &mut GuestSeat,
    AllyAid { allies, aid, .. }: AllyAid,
    position: Option<u32>,
) -> Result<()> {
    seat.sent_aid.retain(|it| position.is_none() || it.message.is_some());
    for aid in aid.into_iter().filter(|it| !matches!(it, Aid::Heal(..=0) | Aid::Temporary(..=0))) {
        let message = Some(send(account, seat, &allies, aid.clone())?);
        seat.sent_aid.extend(position.map(|position| SentAid { position, to: allies.clone(), aid, message }));
    }
    seat.sent_aid.drain(..seat.sent_aid.len().saturating_sub(MAX_REMEMBERED));
    Ok(())
}

/// After an undo or a redo, recalls the aid of the steps past `cursor`, and sends again that of the others.
pub(super) fn follow_history(account: &AccountTx, seat: &mut GuestSeat, cursor: u32) -> Result<()> {
    let mut sent_aid = std::mem::take(&mut seat.sent_aid);
    for sent in &mut sent_aid {
        match (sent.message, sent.position > cursor) {
            (Some(message), true) => {
                sent.message = None;
                seat.send(
                    account,
                    QueuePolicy::AlwaysQueue,
                    PlayerMessage::RecallAid { to: sent.to.clone(), message },
                )?;
            }
            (None, false) => sent.message = Some(send(account, seat, &sent.to, sent.aid.clone())?),
            _ => {}
        }
    }
    seat.sent_aid = sent_aid;
    Ok(())
}

/// Tells allies of each state that the hero has ended or given since the last write, in that order. An undo counts too.
pub(super) fn send_states(account: &AccountTx, seat: &mut GuestSeat, hero: Hero, undone: bool) -> Result<()> {
    let (sent, given) = (std::mem::take(&mut seat.on_allies), hero.on_allies);
    let casting = |number: u32| {
        let id = derive_id(seat.original_hero().0, Uuid::from_u128(number.into()));
        AllyCasting { id, caster: Localized::same(&hero.name), undone }
    };
    let goes_on = |number| sent.get(number).zip(given.get(number)).is_some_and(|(old, new)| new.continues(old, undone));
    for (number, old) in sent.iter().filter(|(number, _)| !goes_on(number)) {
        let aid = Aid::EndCasting { state: old.state.clone(), casting: casting(*number) };
        let message = PlayerMessage::Aid { to: old.allies.clone(), aid };
        account.enqueue(seat.hero.0, QueuePolicy::AlwaysQueue, message, Vec::new())?;
    }
    for (number, new) in given.iter().filter(|(number, _)| !goes_on(number)) {
        send(account, seat, &new.allies, new.active.as_aid(&new.state, Some(casting(*number))))?;
    }
    seat.on_allies = given;
    Ok(())
}

pub(super) fn send(account: &AccountTx, seat: &GuestSeat, allies: &[FighterId], aid: Aid) -> Result<ActionId> {
    let needs = homebrew::needed_by(account, &aid)?;
    let message = PlayerMessage::Aid { to: allies.to_vec(), aid };
    account.enqueue(seat.hero.0, QueuePolicy::RefuseWhenFull, message, needs)
}
