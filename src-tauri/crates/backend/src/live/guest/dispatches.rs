//! What the master's device says to a seat.

use taverna_api::{
    Error, Event, Result,
    action::{Action, MOST_KEPT, OptionalRule, Test},
    command::Caller,
    hero::Intent,
    history::Label,
    ids::{ActionId, HeroId},
    live::{Contact, Parting, board::Order, campaign::Happened},
    text::Localized,
};
use taverna_files::BrewFile;
use taverna_rules::{
    Hero, Lent, Outcome, apply,
    fight::{Cue, action_of},
};
use taverna_store::{Change, Deed, StoredHero};
use taverna_table::Line;
use uuid::Uuid;

use super::{Ask, Seat, giving, reports};
use crate::{
    desk::Desk,
    dice::Dice,
    documents,
    files::gather,
    heroes,
    live::{
        homebrew,
        messages::{Dispatch, Heard, Letter, Message},
        records::{BATCH, derived, fingerprint},
        state::{Role, State},
    },
};

pub(in crate::live) fn hear(state: &mut State, desk: &Desk, line: &Line, hero: HeroId, message: Message) -> Heard {
    let (mut now, mut ids) = (Contact::Live, None);
    match message {
        Message::Wait => now = Contact::Waiting(line.code()),
        Message::Receipts(receipts) => return Ok(desk.delivered(hero.0, &receipts)?),
        Message::Scene(mut scene) => {
            state.feeds.insert(hero, std::mem::take(&mut scene.feed));
            desk.put(&Seat { scene: *scene, admitted: true, ..desk.get(hero)? })?;
        }
        Message::Lore { homebrew, rules } => learn(desk, hero, &homebrew, rules)?,
        Message::Dispatches(letters) if letters.len() > BATCH as usize => return Err(Parting::TooLarge.into()),
        Message::Dispatches(letters) => {
            ids = Some(letters.iter().map(|it| it.id).collect());
            for letter in letters {
                if desk.tx.hear(derived(hero.0, letter.id.0).0)? {
                    open(desk, hero, letter)?;
                }
            }
        }
        _ => return Err(Parting::NotAllowed.into()),
    }
    if let Some(Role::Master { contact, receipts, .. }) = state.peers.get_mut(&line.id()).map(|it| &mut it.role) {
        if now == Contact::Live && *contact != Contact::Live {
            giving::remind(desk, hero)?;
        }
        (*contact, *receipts) = (now, ids.unwrap_or_else(|| std::mem::take(receipts)));
    }
    desk.tell(Event::LiveChanged);
    Ok(())
}

fn open(desk: &Desk, hero: HeroId, Letter { id, body, needs }: Letter<Dispatch>) -> Heard {
    if matches!(&body, Dispatch::Aid { aid, .. } if !aid.is_friendly()) {
        return Ok(());
    }
    homebrew::check(&needs)?;
    homebrew::adopt(desk, &needs)?;
    let stored = &mut desk.tx.hero(desk.owner, hero)?;
    let (round, edit) = (desk.hero(hero)?.turn.round, |change: &dyn Fn(&mut Seat)| edit_seat(desk, hero, change));
    match body {
        Dispatch::Cue(Cue::Order(order)) => match (action_of(&order, id.0).map_err(|_| Parting::NotAllowed)?, order) {
            (Some(action), _) => play(desk, stored, id, None, action)?,
            (None, Order::Ask { test }) => ask(desk, hero, Ask { id, test, stake: None })?,
            (None, _) => {}
        },
        Dispatch::Cue(Cue::Save(stake)) => {
            ask(desk, hero, Ask { id, test: Test::Save(stake.save.ability), stake: Some(stake) })?
        }
        // A player who was cut off may have counted this turn already.
        Dispatch::Cue(Cue::Turn { round: called }) => {
            if round < called {
                play(desk, stored, id, None, Action::NewTurn)?;
            }
            desk.backend.platform.buzz();
        }
        Dispatch::Cue(Cue::EndFight) => {
            edit(&|seat| seat.asks.retain(|it| it.test != Test::Initiative))?;
            if round > 0 {
                play(desk, stored, id, None, Action::EndFight)?;
            }
        }
        Dispatch::Recall(recalled) => {
            edit(&|seat| seat.asks.retain(|it| it.id != recalled))?;
            let last = heroes::last_step(desk.tx, stored)?;
            if matches!(last, Some(Label::From { letter, ally: None, .. }) if letter == recalled) {
                let deed = Deed { intent: Some(Intent::Undo), ..deed(desk) };
                heroes::record(desk, stored, deed, Change::Undo, Lent::default())?;
            }
        }
        Dispatch::Aid { from, aid } => play(desk, stored, id, Some(from), Action::Receive { aid })?,
        Dispatch::Settled { lot: Some(lot), .. } if !lot.is_plausible() => return Err(Parting::Malformed.into()),
        Dispatch::Settled { offer, lot, .. } => {
            edit(&|seat| seat.forget(offer))?;
            lot.map_or(Ok(()), |lot| giving::receive(desk, hero, offer, lot))?;
        }
        Dispatch::Delivered(offer) => {
            edit(&|seat| seat.forget(offer))?;
            giving::delivered(desk, hero, offer)?;
        }
    }
    Ok(())
}

/// As an ordinary step that says who sent it. What the rules refuse is told to the master.
pub(super) fn play(
    desk: &Desk,
    stored: &mut StoredHero,
    letter: ActionId,
    ally: Option<Localized>,
    action: Action,
) -> Result<()> {
    let (before, mut dice): (Hero, _) =
        (documents::read(&stored.document)?, Dice::new(&*desk.backend.fate, &[], false));
    let outcome = match apply(&*desk.pack()?, &before, &action, &mut dice) {
        Ok(Outcome { label: None, .. }) => return Ok(()),
        Ok(mut outcome) => {
            outcome.label = outcome.label.map(|step| Label::From { ally, letter, step: Box::new(step) });
            outcome
        }
        Err(error) => return reports::tell(desk, &desk.get(stored.id)?, Happened::Refused(error)),
    };
    let change = heroes::step(&outcome)?;
    let deed = Deed {
        intent: Some(Intent::Do(action)),
        faces: dice.settle(&outcome.rolls)?,
        rolls: outcome.rolls,
        ..deed(desk)
    };
    heroes::record(desk, stored, deed, change, Lent::default()).map(drop)
}

/// The campaign's homebrew, and each optional rule that the table has switched since it was last heard.
fn learn(desk: &Desk, hero: HeroId, files: &[BrewFile], mut rules: Vec<OptionalRule>) -> Heard {
    homebrew::check(files)?;
    let mut seat: Seat = desk.get(hero)?;
    for file in files {
        let ours = desk.tx.brew(desk.owner, &file.id)?.map(gather::brew_file);
        let (here, theirs) = (ours.as_ref().map(|it| fingerprint(&it.entries)), fingerprint(&file.entries));
        if here != Some(theirs) && here.is_none_or(|here| seat.brought.get(&file.id) == Some(&here)) {
            match homebrew::store(
                desk,
                &BrewFile { deleted: ours.map_or(file.deleted, |it| it.deleted), ..file.clone() },
            ) {
                Err(Error::Refused { .. }) => continue,
                stored => stored?,
            }
            seat.brought.insert(file.id.clone(), theirs);
        }
    }
    rules.sort();
    rules.dedup();
    let before = std::mem::replace(&mut seat.rules, rules.clone());
    desk.put(&seat)?;
    let stored = &mut desk.tx.hero(desk.owner, hero)?;
    for &rule in before.iter().chain(&rules).filter(|rule| before.contains(rule) != rules.contains(rule)) {
        play(desk, stored, ActionId(Uuid::new_v4()), None, Action::SetRule { rule, on: rules.contains(&rule) })?;
    }
    Ok(())
}

/// Asking again for the same roll, with nothing at stake, is asking once.
fn ask(desk: &Desk, hero: HeroId, new: Ask) -> Result<()> {
    edit_seat(desk, hero, &|seat| {
        seat.asks.retain(|it| it.test != new.test || it.stake.is_some() || new.stake.is_some());
        seat.asks.push(new);
        seat.asks.drain(..seat.asks.len().saturating_sub(MOST_KEPT.into()));
    })
}

fn edit_seat(desk: &Desk, hero: HeroId, change: &dyn Fn(&mut Seat)) -> Result<()> {
    let mut seat = desk.get(hero)?;
    change(&mut seat);
    desk.put(&seat)
}

fn deed(desk: &Desk) -> Deed {
    desk.backend.deed(Caller::Peer, ActionId(Uuid::new_v4()))
}
