//! Handles the messages that the master's device sends to a seat.

use taverna_api::{
    Error, Event, Result,
    action::{Action, OptionalRule, Test},
    hero::Intent,
    history::Label,
    ids::{ActionId, HeroId},
    journal::{Page, PageKind, Section},
    live::{ConnectionStatus, DisconnectReason, board::QuickAction, campaign::FeedEvent},
    map::MapViewer,
};
use taverna_archive::HomebrewFile;
use taverna_content::{language::Localized, units::Feet};
use taverna_core::{AccountTx, dice::ActionRoller, documents, files::gather, heroes};
use taverna_p2p::Connection;
use taverna_rules::{
    ActionOutcome, AllyAid, Hero, apply, derive,
    fight::{SeatInstruction, to_hero_action},
    is_friendly_aid,
};
use taverna_store::{LogEntry, StoredHero};
use uuid::Uuid;

use super::{GuestSeat, PendingRoll, giving, local, map, recaps, reports, requests, taking_back};
use crate::{
    homebrew,
    messages::{MasterMessage, OutboxMessage, ReceiveResult, WireMessage},
    records::{OUTBOX_BATCH_SIZE, Records, derive_id, fingerprint},
    state::{LiveState, PeerRole},
};

pub(crate) fn receive_message(
    state: &mut LiveState,
    account: &AccountTx,
    connection: &Connection,
    hero: HeroId,
    message: WireMessage,
) -> ReceiveResult {
    let (mut status, mut received_ids) = (ConnectionStatus::Live, None);
    match message {
        WireMessage::Wait => status = ConnectionStatus::Waiting(connection.verification_code()),
        WireMessage::Receipts(receipts) => return Ok(account.remove_delivered(hero.0, &receipts)?),
        WireMessage::Map(view) => return map::receive_view(state, account, hero, view.map(|it| *it)),
        WireMessage::Gesture(gesture) => {
            account.notify(Event::Gestured { viewer: MapViewer::Hero(hero), gesture });
            return Ok(());
        }
        WireMessage::Scene(mut scene) => {
            state.feeds.insert(hero, std::mem::take(&mut scene.feed));
            let seat: GuestSeat = account.get(hero)?;
            let accepts_played_steps = seat.allows_stand_in || (seat.accepts_played_steps && scene.may_stand_in);
            account.put(&GuestSeat { scene: *scene, admitted: true, accepts_played_steps, ..seat })?;
        }
        WireMessage::Lore { homebrew, rules } => apply_homebrew_and_rules(account, hero, &homebrew, rules)?,
        WireMessage::Dispatches(batch) if batch.len() > OUTBOX_BATCH_SIZE as usize => {
            return Err(DisconnectReason::TooLarge.into());
        }
        WireMessage::Dispatches(batch) => {
            received_ids = Some(batch.iter().map(|it| it.id).collect());
            for outbox_message in batch {
                if account.tx.mark_processed(hero.0, derive_id(hero.0, outbox_message.id.0).0)? {
                    state.should_buzz |=
                        matches!(outbox_message.body, MasterMessage::Cue(SeatInstruction::Turn { .. }));
                    apply_message(account, hero, outbox_message)?;
                }
            }
        }
        _ => return Err(DisconnectReason::NotAllowed.into()),
    }
    if let Some(PeerRole::Master { contact, receipts, .. }) =
        state.peers.get_mut(&connection.id()).map(|it| &mut it.role)
    {
        if status == ConnectionStatus::Live && *contact != ConnectionStatus::Live {
            giving::resend_offers(account, hero)?;
        }
        (*contact, *receipts) = (status, received_ids.unwrap_or_else(|| std::mem::take(receipts)));
    }
    account.notify(Event::LiveChanged);
    Ok(())
}

pub(super) fn apply_message(
    account: &AccountTx,
    hero: HeroId,
    OutboxMessage { id, body, needs }: OutboxMessage<MasterMessage>,
) -> ReceiveResult {
    if matches!(&body, MasterMessage::Aid { aid, .. } if !is_friendly_aid(aid)) {
        return Ok(());
    }
    homebrew::check(&needs)?;
    homebrew::store_missing(account, &needs)?;
    let stored = &mut account.tx.hero(account.owner, hero)?;
    let (round, edit) =
        (account.hero(hero)?.turn.round, |change: &dyn Fn(&mut GuestSeat)| edit_seat(account, hero, change));
    match body {
        MasterMessage::Cue(SeatInstruction::Order(order)) => {
            match (to_hero_action(&order, id.0).map_err(|_| DisconnectReason::NotAllowed)?, order) {
                (Some(action), _) => apply_remote_action(account, stored, id, None, action)?,
                (None, QuickAction::Ask { test, .. }) => {
                    add_pending_roll(account, hero, PendingRoll::new(id, test, None, None))?
                }
                (None, _) => {}
            }
        }
        MasterMessage::Cue(SeatInstruction::Save(stake)) => add_pending_roll(
            account,
            hero,
            PendingRoll::new(id, Test::Save(stake.save.ability), stake.call, Some(stake)),
        )?,
        MasterMessage::Cue(SeatInstruction::Check { call, test }) => {
            to_hero_action(&QuickAction::Ask { test, dc: None }, id.0).map_err(|_| DisconnectReason::NotAllowed)?;
            add_pending_roll(account, hero, PendingRoll::new(id, test, Some(call), None))?
        }
        MasterMessage::Cue(SeatInstruction::Settle { call, passed }) => {
            requests::settle(account, stored, id, call, passed)?
        }
        MasterMessage::Cue(SeatInstruction::TurnOver { round: announced }) => {
            if round == announced && derive(&*account.pack()?, &account.hero(hero)?).awaits_turn_end {
                apply_remote_action(account, stored, id, None, Action::EndTurn)?;
            }
        }
        MasterMessage::Walked { feet } => {
            apply_action(account, stored, Action::Move { feet: Feet(feet) }, |step| step)?
        }
        MasterMessage::Played { label, change } => local::receive_step(account, stored, id, label, &change)?,
        MasterMessage::Recap { note, title, day, text } => {
            let sections = [(Section::Summary, text)].into();
            recaps::receive(
                account,
                stored,
                note,
                Page { kind: PageKind::Session, title, day, sections, ..Page::default() },
            )?
        }
        MasterMessage::Npc { note, name, text, picture } => {
            recaps::receive_npc(account, stored, note, (name, text), picture)?
        }
        // A player who was disconnected may have started this turn by hand already.
        MasterMessage::Cue(SeatInstruction::Turn { round: announced }) => {
            if round < announced {
                apply_remote_action(account, stored, id, None, Action::NewTurn)?;
            }
        }
        MasterMessage::Cue(SeatInstruction::EndFight) => {
            edit(&|seat| seat.asks.retain(|it| !it.is_initiative()))?;
            if round > 0 {
                apply_remote_action(account, stored, id, None, Action::EndFight)?;
            }
        }
        MasterMessage::Recall(recalled) => {
            edit(&|seat| requests::recall(seat, recalled))?;
            taking_back::take_back(account, stored, recalled)?;
        }
        MasterMessage::Aid { from, aid } => {
            apply_remote_action(account, stored, id, Some(from), Action::Receive { aid })?
        }
        MasterMessage::Settled { lot: Some(stack), .. } if !stack.is_plausible() => {
            return Err(DisconnectReason::Malformed.into());
        }
        MasterMessage::Settled { offer, lot: stack, .. } => {
            edit(&|seat| seat.forget_offer(offer))?;
            stack.map_or(Ok(()), |stack| giving::receive(account, hero, offer, stack))?;
        }
        MasterMessage::Delivered(offer) => {
            edit(&|seat| seat.forget_offer(offer))?;
            giving::mark_delivered(account, hero, offer)?;
        }
    }
    Ok(())
}

/// Applies an action as an ordinary step that names its sender. If the rules refuse it, the master is notified.
pub(super) fn apply_remote_action(
    account: &AccountTx,
    stored: &mut StoredHero,
    message_id: ActionId,
    ally: Option<Localized>,
    action: Action,
) -> Result<()> {
    apply_action(account, stored, action, |step| Label::From { ally, letter: message_id, step: Box::new(step) })
}

fn apply_action(
    account: &AccountTx,
    stored: &mut StoredHero,
    action: Action,
    relabel: impl FnOnce(Label) -> Label,
) -> Result<()> {
    let (before, mut dice): (Hero, _) =
        (documents::read(&stored.document)?, ActionRoller::new(account.core.dice(), &[], false));
    let outcome = match apply(&*account.pack()?, &before, &action, &mut dice) {
        Ok(ActionOutcome { label: None, .. }) => return Ok(()),
        Ok(mut outcome) => {
            outcome.label = outcome.label.map(relabel);
            outcome
        }
        Err(error) => return reports::send_to_feed(account, &account.get(stored.id)?, FeedEvent::Refused(error)),
    };
    let change = heroes::change_from_outcome(&outcome)?;
    let log_entry = LogEntry {
        intent: Some(Intent::Do(action)),
        faces: dice.finish(&outcome.rolls)?,
        rolls: outcome.rolls,
        ..account.core.new_peer_log_entry()
    };
    heroes::record(account, stored, log_entry, change, AllyAid::default()).map(drop)
}

/// Stores the campaign's homebrew, and applies each optional rule that the table has switched since its last update.
pub(super) fn apply_homebrew_and_rules(
    account: &AccountTx,
    hero: HeroId,
    files: &[HomebrewFile],
    mut rules: Vec<OptionalRule>,
) -> ReceiveResult {
    homebrew::check(files)?;
    let mut seat: GuestSeat = account.get(hero)?;
    for file in files {
        let existing = account.tx.homebrew_entry(account.owner, &file.id)?.map(gather::homebrew_file);
        let (local, remote) = (existing.as_ref().map(|it| fingerprint(&it.entries)), fingerprint(&file.entries));
        if local != Some(remote) && local.is_none_or(|local| seat.brought.get(&file.id) == Some(&local)) {
            match homebrew::store(
                account,
                &HomebrewFile { deleted: existing.map_or(file.deleted, |it| it.deleted), ..file.clone() },
            ) {
                Err(Error::Refused { .. }) => continue,
                stored => stored?,
            }
            seat.brought.insert(file.id.clone(), remote);
        }
    }
    rules.sort();
    rules.dedup();
    let before = std::mem::replace(&mut seat.rules, rules.clone());
    account.put(&seat)?;
    let stored = &mut account.tx.hero(account.owner, hero)?;
    for &rule in before.iter().chain(&rules).filter(|rule| before.contains(rule) != rules.contains(rule)) {
        apply_remote_action(
            account,
            stored,
            ActionId(Uuid::new_v4()),
            None,
            Action::SetRule { rule, on: rules.contains(&rule) },
        )?;
    }
    Ok(())
}

fn add_pending_roll(account: &AccountTx, hero: HeroId, new: PendingRoll) -> Result<()> {
    let mut seat = account.get(hero)?;
    requests::add(account, &mut seat, new)?;
    account.put(&seat)
}

fn edit_seat(account: &AccountTx, hero: HeroId, change: &dyn Fn(&mut GuestSeat)) -> Result<()> {
    let mut seat = account.get(hero)?;
    change(&mut seat);
    account.put(&seat)
}
