//! Reports a seated hero's actions to its table, and sends the aid that they give to allies.

use taverna_api::{
    Event, Refusal, Result,
    action::Aid,
    history::{Label, StepKind},
    live::campaign::FeedEvent,
    roll::RollPurpose,
};
use taverna_core::{AccountTx, Write, WriteKind, documents};
use taverna_rules::{
    AllyAid, Hero,
    fight::{damage_after_save, to_hero_action},
};
use taverna_store::StoredHero;

use super::{ConcentrationAid, GuestSeat, PendingRoll, master_messages};
use crate::{
    homebrew, host,
    messages::PlayerMessage,
    records::{QueuePolicy, Records},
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
    send_aid(account, &mut seat, &documents::read(&stored.document)?, ally_aid)?;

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

/// Sends aid to allies. If the hero's concentration has ended, for any reason, the states that depended on it are ended
/// first, before any new aid is sent.
fn send_aid(
    account: &AccountTx,
    seat: &mut GuestSeat,
    hero: &Hero,
    AllyAid { allies, aid, concentration }: AllyAid,
) -> Result<()> {
    let is_still_active = |active: &ConcentrationAid| {
        concentration.is_none() && hero.concentration.as_ref().is_some_and(|it| it.on == active.on)
    };
    if let Some(ConcentrationAid { allies, states, .. }) = seat.bond.take_if(|active| !is_still_active(active)) {
        for state in states {
            account.enqueue(
                seat.hero.0,
                QueuePolicy::AlwaysQueue,
                PlayerMessage::Aid { to: allies.clone(), aid: Aid::End(state) },
                Vec::new(),
            )?;
        }
    }
    let mut states = Vec::new();
    for aid in aid.into_iter().filter(|it| !matches!(it, Aid::Heal(..=0) | Aid::Temporary(..=0))) {
        states.extend(if let Aid::State { state, .. } = &aid { Some(state.clone()) } else { None });
        let needs = homebrew::needed_by(account, &aid)?;
        account.enqueue(
            seat.hero.0,
            QueuePolicy::RefuseWhenFull,
            PlayerMessage::Aid { to: allies.clone(), aid },
            needs,
        )?;
    }
    if let Some(on) = concentration.filter(|_| !states.is_empty()) {
        seat.bond = Some(ConcentrationAid { on, allies, states });
    }
    Ok(())
}

/// Whether a step belongs in the feed: changes to hit points, spells and powers used, rests, item transfers, and
/// whatever the table sent, except for new turns and the end of a fight.
fn belongs_in_feed(label: &Label) -> bool {
    match label {
        Label::From { step, .. } => !matches!(**step, Label::Did { what: StepKind::NewTurn | StepKind::EndFight, .. }),
        Label::Damaged { .. } | Label::Healed { .. } | Label::Used { .. } => true,
        Label::Did { what, .. } => {
            matches!(what, StepKind::Cast | StepKind::EndConcentration | StepKind::ShortRest | StepKind::LongRest)
                || label.blocks_undo()
        }
        _ => false,
    }
}
