//! Reports a seated hero's actions to its table, and sends the aid that they give to allies.

use taverna_api::{
    Event, Refusal, Result,
    action::{Aid, AllyCasting},
    history::{Label, StepKind},
    ids::FighterId,
    live::campaign::FeedEvent,
    roll::RollPurpose,
};
use taverna_content::language::Localized;
use taverna_core::{AccountTx, Write, WriteKind, documents};
use taverna_rules::{
    Hero,
    fight::{damage_after_save, to_hero_action},
};
use taverna_store::StoredHero;
use uuid::Uuid;

use super::{GuestSeat, PendingRoll, master_messages};
use crate::{
    homebrew, host,
    messages::PlayerMessage,
    records::{QueuePolicy, Records, derive_id},
};

pub(crate) fn report_action(account: &AccountTx, stored: &mut StoredHero, write: Write) -> Result<()> {
    let Write { receipt, kind, ally_aid } = write;
    let seat = account.find::<GuestSeat>(stored.id)?.filter(|it| it.admitted);
    let Some(mut seat) = seat.filter(|it| it.on || ally_aid.allies.is_empty()) else {
        return if ally_aid.allies.is_empty() { Ok(()) } else { Err(Refusal::NotSeated.into()) };
    };
    if !receipt.rolls.is_empty() {
        let mut rolls = receipt.rolls.clone();
        host::abridge_rolls(&mut rolls);
        send_to_feed(account, &seat, FeedEvent::Rolled(rolls))?;
    }
    if let Some(step) = receipt.label.clone().filter(belongs_in_feed) {
        match kind {
            WriteKind::Action => send_to_feed(account, &seat, FeedEvent::Did(step))?,
            WriteKind::Undo => send_to_feed(account, &seat, FeedEvent::Undid(step))?,
            WriteKind::UndoToAmend => {}
        }
    }
    send_states(account, &mut seat, documents::read(&stored.document)?, !matches!(kind, WriteKind::Action))?;
    for aid in ally_aid.aid.into_iter().filter(|it| !matches!(it, Aid::Heal(..=0) | Aid::Temporary(..=0))) {
        send_aid(account, &seat, &ally_aid.allies, aid)?;
    }

    let own_rolls = receipt.rolls.iter().filter(|roll| roll.by.is_none());
    let answer = own_rolls
        .filter_map(|roll| Some((seat.asks.iter().position(|it| roll.purpose == RollPurpose::Test(it.test))?, roll)))
        .next();
    let answered = answer.map(|(index, roll)| (seat.asks.remove(index), roll));
    account.put(&seat)?;
    let Some((PendingRoll { id, stake, .. }, roll)) = answered else { return Ok(()) };
    account.notify(Event::LiveChanged);
    let damage = stake.and_then(|stake| to_hero_action(&damage_after_save(stake, roll)?, id.0).ok()?);
    damage.map_or(Ok(()), |action| master_messages::apply_remote_action(account, stored, id, None, action))
}

/// Queues an event for the table's feed, if the player is at the table. The device need not be connected.
pub(super) fn send_to_feed(account: &AccountTx, seat: &GuestSeat, event: FeedEvent) -> Result<()> {
    if seat.on {
        account.enqueue(
            seat.hero.0,
            QueuePolicy::DropOldest,
            PlayerMessage::Tell { what: event, secret: seat.secret_rolls },
            Vec::new(),
        )?;
    }
    Ok(())
}

/// Tells allies of each state that the hero has ended or given since the last write, in that order. An undo counts too.
fn send_states(account: &AccountTx, seat: &mut GuestSeat, hero: Hero, undone: bool) -> Result<()> {
    let (sent, given) = (std::mem::take(&mut seat.on_allies), hero.on_allies);
    let casting = |number: u32| {
        let id = derive_id(seat.hero.0, Uuid::from_u128(number.into()));
        AllyCasting { id, caster: Localized::same(&hero.name), undone }
    };
    let goes_on = |number| sent.get(number).zip(given.get(number)).is_some_and(|(old, new)| new.continues(old, undone));
    for (number, old) in sent.iter().filter(|(number, _)| !goes_on(number)) {
        let aid = Aid::EndCasting { state: old.state.clone(), casting: casting(*number) };
        let message = PlayerMessage::Aid { to: old.allies.clone(), aid };
        account.enqueue(seat.hero.0, QueuePolicy::AlwaysQueue, message, Vec::new())?;
    }
    for (number, new) in given.iter().filter(|(number, _)| !goes_on(number)) {
        send_aid(account, seat, &new.allies, new.active.as_aid(&new.state, Some(casting(*number))))?;
    }
    seat.on_allies = given;
    Ok(())
}

fn send_aid(account: &AccountTx, seat: &GuestSeat, allies: &[FighterId], aid: Aid) -> Result<()> {
    let needs = homebrew::needed_by(account, &aid)?;
    let message = PlayerMessage::Aid { to: allies.to_vec(), aid };
    account.enqueue(seat.hero.0, QueuePolicy::RefuseWhenFull, message, needs).map(drop)
}

/// Whether a step belongs in the feed: changes to hit points, spells and powers used, rests, item transfers, and
/// whatever the table sent, except for new turns and the end of a fight.
fn belongs_in_feed(label: &Label) -> bool {
    match label.cause() {
        Label::From { step, .. } => {
            !matches!(step.cause(), Label::Did { what: StepKind::NewTurn | StepKind::EndFight, .. })
        }
        Label::Damaged { .. } | Label::Healed { .. } | Label::Used { .. } => true,
        Label::Did { what, .. } => {
            matches!(what, StepKind::Cast | StepKind::EndConcentration | StepKind::ShortRest | StepKind::LongRest)
                || label.blocks_undo()
        }
        _ => false,
    }
}
