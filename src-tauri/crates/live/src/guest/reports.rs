//! Reports a seated hero's actions to its table.

use taverna_api::{
    Event, Refusal, Result,
    action::Action,
    hero::{ActionWithDice, Intent},
    history::{Label, StepKind},
    live::campaign::FeedEvent,
};
use taverna_core::{AccountTx, Write, WriteKind, browsers::BrowserData, documents};
use taverna_rules::Hero;
use taverna_store::StoredHero;

use super::{GuestSeat, aid, local, map, requests, strikes};
use crate::{
    host,
    messages::PlayerMessage,
    records::{QueuePolicy, Records},
};

pub(crate) fn report_action(account: &AccountTx, stored: &mut StoredHero, write: Write) -> Result<()> {
    let Write { receipt, intent, kind, ally_aid } = write;
    let seat = account.find::<GuestSeat>(stored.id)?.filter(|it| it.admitted);
    let Some(mut seat) = seat.filter(|it| it.on || ally_aid.allies.is_empty()) else {
        return if ally_aid.allies.is_empty() { Ok(()) } else { Err(Refusal::NotSeated.into()) };
    };
    let hero: Hero = documents::read(&stored.document)?;
    if let Some(browser) = seat.browser() {
        BrowserData::edit(account.tx, account.owner, browser, |data| {
            data.allow_hero(&hero);
            Ok(())
        })?;
    }
    if kind == WriteKind::Replay {
        seat.on_allies = hero.on_allies;
        return account.put(&seat);
    }
    let action = match intent {
        Some(Intent::Do(action) | Intent::Throw(ActionWithDice { action, .. })) => Some(action),
        _ => None,
    };
    let is_own =
        !matches!(receipt.label, Some(Label::From { .. })) || matches!(action, Some(Action::ReactToLastDamage { .. }));
    if !receipt.rolls.is_empty() {
        let mut rolls = receipt.rolls.clone();
        host::abridge_rolls(&mut rolls);
        send_to_feed(account, &seat, FeedEvent::Rolled(rolls))?;
    }
    if let Some(step) = receipt.label.clone().filter(|it| belongs_in_feed(it) && kind != WriteKind::UndoToAmend) {
        send_to_feed(
            account,
            &seat,
            if kind == WriteKind::Undo { FeedEvent::Undid(step) } else { FeedEvent::Did(step) },
        )?;
    }
    local::forward_step(account, &mut seat, &hero, receipt.label.as_ref(), kind != WriteKind::Action)?;
    if let Some(action) = action.filter(|_| is_own && seat.on) {
        map::report(account, &seat, &hero, action)?;
        strikes::report(account, &mut seat, &hero, action, &receipt.rolls, ally_aid.forced_save.as_ref())?;
    }
    if matches!(action, Some(Action::ReactToLastDamage { missed: true, .. })) {
        requests::drop_save_after_hit(account, &mut seat)?;
        account.notify(Event::LiveChanged);
    }
    aid::send_states(account, &mut seat, hero, kind != WriteKind::Action)?;
    match intent {
        Some(Intent::Undo | Intent::Redo) => aid::follow_history(account, &mut seat, stored.position())?,
        _ => aid::give(account, &mut seat, ally_aid, receipt.label.as_ref().map(|_| stored.position()))?,
    }
    account.put(&seat)?;
    if receipt.rolls.is_empty() || seat.asks.is_empty() {
        return Ok(());
    }
    account.notify(Event::LiveChanged);
    let amended = if let Some(Action::Amend { roll, .. }) = action { Some(&**roll) } else { None };
    requests::answer(account, stored, &receipt.rolls, amended)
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

/// Whether a step belongs in the feed: changes to hit points, spells and powers used, rests, item transfers, and
/// whatever the table sent, except for new turns and the end of a fight.
fn belongs_in_feed(label: &Label) -> bool {
    match label.cause() {
        Label::From { step, .. } => {
            !matches!(step.cause(), Label::Did { what: StepKind::NewTurn | StepKind::EndTurn | StepKind::EndFight, .. })
        }
        Label::Damaged { .. } | Label::Healed { .. } | Label::Used { .. } => true,
        Label::Did { what, .. } => {
            matches!(what, StepKind::Cast | StepKind::EndConcentration | StepKind::ShortRest | StepKind::LongRest)
                || label.blocks_undo()
        }
        _ => false,
    }
}
