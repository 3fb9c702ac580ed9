//! The player's commands for a seat.

use taverna_api::{
    Error, Refusal, Result,
    caller::Caller,
    ids::{ActionId, HeroId},
    live::{
        ConnectionStatus, DisconnectReason, LinkKind, SeatCard,
        party::{MAX_WHISPER_CHARS, STASH, StashShare, Whisper},
        seat::{ActOnSeat, ItemOffer, JoinTable, SeatAction, SeatView, TableScene},
    },
};
use taverna_core::AccountTx;

use super::{GuestSeat, former_seats, giving, handouts, requests, seats};
use crate::{
    Live, change_state, host, links,
    messages::PlayerMessage,
    read_state,
    records::{QueuePolicy, Records, derive_id},
    state::{DialTarget, LiveState},
};

pub fn join(live: &Live, caller: Caller, &JoinTable { hero, ref link }: &JoinTable) -> Result<()> {
    change_state(live, caller, |state, account| {
        account.tx.hero(account.owner, hero)?;
        let link = links::parse_of_kind(account.core, link, LinkKind::Table)?;
        // Every hero of this account at that table gets the new link, since the master's address may have changed.
        for seat in seats(account)?.into_iter().filter(|it| it.is_at(&link)) {
            state.reset_target(DialTarget::Master(seat.hero));
            account.put(&GuestSeat { link: Some(link.clone()), ..seat })?;
        }
        match account.find::<GuestSeat>(hero)? {
            Some(seat) if seat.is_at(&link) => account.put(&GuestSeat { on: true, parted: None, ..seat }),
            Some(seat) if seat.local.is_some() => Err(Refusal::AlreadySeated.into()),
            former => {
                former.map_or(Ok(()), |seat| leave(state, account, seat))?;
                account.put(&former_seats::restore(account, GuestSeat::new(hero, Some(link)))?)
            }
        }
    })
}

pub fn view(live: &Live, caller: Caller, hero: HeroId) -> Result<Option<SeatView>> {
    // Every open sheet requests this view, and most heroes have no seat, so they need no network loop.
    if live.core.with_account(caller, |account| account.hero(hero).and(account.find::<GuestSeat>(hero)))?.is_none() {
        return Ok(None);
    }
    read_state(live, caller, |state, account| seat_view(state, account, hero, caller != Caller::Owner))
}

pub(crate) fn seat_view(
    state: &LiveState,
    account: &AccountTx,
    hero: HeroId,
    is_for_browser: bool,
) -> Result<Option<SeatView>> {
    let Some(seat) = account.find::<GuestSeat>(hero)? else { return Ok(None) };
    let (contact, given) = (seat_status(state, &seat), giving::held_at_table(account, &seat)?);
    let (asks, targets) = (requests::views(account, &seat)?, seat.targets());
    // The master reads a hosted hero's whispers at the console, as the other party.
    let hosted_in = seat.local.as_ref().filter(|_| !is_for_browser).map(|it| it.campaign);
    let whispers = if hosted_in.is_some() { Vec::new() } else { whispers(account, &seat)? };
    let (seen_handouts, kept_handouts) = (seat.seen_handouts.clone(), seat.kept_handouts(account)?);
    let (is_lent, is_stand_in) = (seat.browser().is_some(), seat.is_stand_in());
    let GuestSeat { on, secret_rolls, mut scene, mut held, withdrawn, allows_stand_in, conflicts, .. } = seat;
    held.extend(
        given
            .into_iter()
            .map(|offer| (withdrawn.contains(&offer.id), offer))
            .map(|(answered, it)| giving::view(it, answered)),
    );
    scene.offers.retain(|offer| held.iter().all(|it| it.id != offer.id));
    let scene = TableScene { feed: state.feeds.get(&hero).cloned().unwrap_or_default(), whispers, ..scene };
    Ok(Some(SeatView {
        contact,
        on,
        secret_rolls,
        scene,
        asks,
        held,
        targets,
        allows_stand_in,
        conflicts,
        hosted_in,
        seen_handouts,
        kept_handouts,
        is_lent,
        is_stand_in,
    }))
}

/// Returns the table's whispers, followed by the player's own that are still in the outbox.
fn whispers(account: &AccountTx, seat: &GuestSeat) -> Result<Vec<Whisper>> {
    let (mut whispers, Some(you)) = (seat.scene.whispers.clone(), seat.scene.you) else { return Ok(Vec::new()) };
    let read_count = whispers.iter().position(|it| Some(it.id) == seat.read_whisper).map_or(0, |last| last + 1);
    whispers.iter_mut().enumerate().for_each(|(at, it)| it.read = at < read_count || !it.from_master);
    for message in account.outbox(seat.hero.0)? {
        let id = derive_id(you.0, message.id.0);
        if let (PlayerMessage::Whisper { text }, true) = (message.body, whispers.iter().all(|it| it.id != id)) {
            whispers.push(Whisper { id, seat: you, from_master: false, text, read: false, left_by: None });
        }
    }
    Ok(whispers)
}

pub(crate) fn cards(state: &LiveState, account: &AccountTx) -> Result<Vec<SeatCard>> {
    let card = |seat: GuestSeat| {
        let (hero_name, contact) = (account.hero(seat.hero)?.name, seat_status(state, &seat));
        Ok(SeatCard { hero: seat.hero, hero_name, table: seat.scene.table, contact })
    };
    seats(account)?.into_iter().map(card).collect()
}

pub fn act(live: &Live, caller: Caller, ActOnSeat { id, hero, deed: action }: ActOnSeat) -> Result<()> {
    change_state(live, caller, |state, account| {
        account.tx.hero(account.owner, hero)?;
        if !account.tx.mark_processed(derive_id(hero.0, "requests").0, id.0)? {
            return Ok(());
        }
        caller.browser().into_iter().for_each(|browser| state.browsers.mark_outdated(browser));
        if let SeatAction::Reclaim { offer } = action {
            return giving::reclaim(account, hero, offer);
        }
        let mut seat: GuestSeat = account.get(hero)?;
        match action {
            SeatAction::Reclaim { .. } => {}
            // A browser leaves by a command of its own, which also ends its credential.
            SeatAction::Leave if caller != Caller::Owner => return Err(Error::NotOffered),
            SeatAction::Leave => return leave(state, account, seat),
            SeatAction::Offer { item, quantity, to } => {
                return giving::offer(account, &seat, id, StashShare::Item { item, quantity }, to);
            }
            SeatAction::StashCoins { coins } => {
                return giving::offer(account, &seat, id, StashShare::Coins(coins), STASH);
            }
            SeatAction::Take { what } => giving::take(account, &mut seat, id, what)?,
            SeatAction::Sit { .. } | SeatAction::AllowStandIn { .. } if seat.local.is_some() => {
                return Err(Error::NotOffered);
            }
            SeatAction::Whisper { .. } if seat.local.is_some() && caller == Caller::Owner => {
                return Err(Error::NotOffered);
            }
            SeatAction::Sit { on } => {
                state.reset_target(DialTarget::Master(hero));
                (seat.on, seat.parted) = (on, None);
            }
            SeatAction::SecretRolls { on } => seat.secret_rolls = on,
            SeatAction::EndTurn { round } => seat.send(
                account,
                QueuePolicy::RefuseWhenFull,
                PlayerMessage::EndTurn { round, fight: seat.scene.fight },
            )?,
            SeatAction::Dismiss { ask } => requests::dismiss(account, &mut seat, ask)?,
            SeatAction::Tend { ally } => requests::tend(&mut seat, id, ally)?,
            SeatAction::Aim { targets, again } => {
                seat.aim(&targets);
                if again {
                    seat.send_last_strikes(account)?;
                }
            }
            SeatAction::Whisper { text } => {
                let text = host::checked_text(&text, MAX_WHISPER_CHARS)?;
                seat.send(account, QueuePolicy::RefuseWhenFull, PlayerMessage::Whisper { text })?
            }
            SeatAction::ReadWhispers => seat.read_whisper = seat.scene.whispers.last().map(|it| it.id),
            SeatAction::AllowStandIn { on } => {
                (seat.allows_stand_in, seat.accepts_played_steps) = (on, on || seat.accepts_played_steps);
                seat.send(account, QueuePolicy::AlwaysQueue, PlayerMessage::AllowStandIn { on })?
            }
            SeatAction::SeeHandout { handout } => seat.see_handout(handout),
            SeatAction::KeepHandout { handout, untitled } => handouts::keep(state, account, &seat, handout, untitled)?,
            SeatAction::DismissConflicts => seat.conflicts.clear(),
            SeatAction::Answer { offer, accept } => answer_offer(account, &mut seat, offer, accept)?,
        }
        account.put(&seat)
    })
}

fn answer_offer(account: &AccountTx, seat: &mut GuestSeat, offer: ActionId, accept: bool) -> Result<()> {
    if let Some(own_offer) = giving::held_at_table(account, seat)?.iter().find(|it| it.id == offer) {
        return if accept { Err(Error::NotOffered) } else { giving::withdraw(account, seat, own_offer) };
    }
    let incoming = seat.scene.offers.iter().find(|it| it.id == offer && seat.held.iter().all(|held| held.id != offer));
    seat.held.push(ItemOffer { answered: true, ..incoming.ok_or(Error::NotOffered)?.clone() });
    account
        .enqueue(seat.hero.0, QueuePolicy::AlwaysQueue, PlayerMessage::Answer { offer, accept }, Vec::new())
        .map(drop)
}

/// Leaves the table. A hero with an item in transit cannot leave a connected table, which is about to settle the offer.
/// If the table is unreachable, unsent messages about items are saved in `former_seats`.
fn leave(state: &mut LiveState, account: &AccountTx, seat: GuestSeat) -> Result<()> {
    let (hero, master) = (seat.hero, DialTarget::Master(seat.hero));
    if let Some(local) = &seat.local {
        return host::stop_hosting(account, local.campaign, hero);
    }
    if !seat.held.is_empty() || !giving::held_at_table(account, &seat)?.is_empty() {
        if state.connection_status(master) == ConnectionStatus::Live {
            return Err(Refusal::ItemHeld.into());
        }
        former_seats::save(account, seat)?;
    }
    state.disconnect_where(DisconnectReason::Declined, |it| it.dial_target() == Some(master));
    state.reset_target(master);
    state.feeds.remove(&hero);
    state.maps.received.set(hero, None);
    account.tx.clear_outbox(hero.0)?;
    account.remove::<GuestSeat>(hero)
}

pub(super) fn seat_status(state: &LiveState, seat: &GuestSeat) -> ConnectionStatus {
    if seat.local.is_some() {
        ConnectionStatus::Live
    } else if seat.on {
        state.connection_status(DialTarget::Master(seat.hero))
    } else {
        seat.parted.map(ConnectionStatus::Parted).unwrap_or_default()
    }
}
