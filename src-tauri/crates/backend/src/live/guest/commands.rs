//! What the player does about a seat.

use taverna_api::{
    Error, Refusal, Result,
    command::Caller,
    ids::{ActionId, FighterId, HeroId, ItemId},
    live::{
        Contact, LinkKind, Parting, SeatCard,
        seat::{Asked, Join, Offered, Scene, SeatAct, SeatDeed, SeatView, Side},
    },
};
use taverna_rules::passing::{Lot, Passing};

use super::{Ask, Seat, seats, shelf};
use crate::{
    Backend,
    desk::Desk,
    live::{
        change, homebrew, links, look,
        messages::Errand,
        passes,
        records::Post,
        state::{Callee, State},
    },
};

pub(crate) fn join(backend: &Backend, caller: Caller, &Join { hero, ref link }: &Join) -> Result<()> {
    change(backend, caller, |state, desk| {
        desk.tx.hero(desk.owner, hero)?;
        let link = links::of_kind(backend, link, LinkKind::Table)?;
        // The device's other heroes at that table have moved with it.
        for seat in seats(desk)?.into_iter().filter(|it| it.is_at(&link)) {
            state.start_over(Callee::Master(seat.hero));
            desk.put(&Seat { link: link.clone(), ..seat })?;
        }
        match desk.find::<Seat>(hero)? {
            Some(seat) if seat.is_at(&link) => desk.put(&Seat { on: true, parted: None, ..seat }),
            former => {
                former.map_or(Ok(()), |seat| leave(state, desk, seat))?;
                desk.put(&shelf::take_down(desk, Seat::new(hero, link))?)
            }
        }
    })
}

pub(crate) fn view(backend: &Backend, caller: Caller, hero: HeroId) -> Result<Option<SeatView>> {
    // Every open sheet asks, and most have no seat.
    if backend.at_desk(caller, |desk| desk.hero(hero).and(desk.find::<Seat>(hero)))?.is_none() {
        return Ok(None);
    }
    look(backend, caller, |state, desk| {
        let Some(seat) = desk.find::<Seat>(hero)? else { return Ok(None) };
        let contact = contact(state, &seat);
        let Seat { on, secret_rolls, mut scene, asks, held, .. } = seat;
        scene.offers.retain(|offer| held.iter().all(|it| it.id != offer.id));
        let scene = Scene { feed: state.feeds.get(&hero).cloned().unwrap_or_default(), ..scene };
        let asked = |Ask { id, test, stake }| Asked { id, test, stake: stake.map(|it| (it.amount, it.save.dc)) };
        Ok(Some(SeatView { contact, on, secret_rolls, scene, asks: asks.into_iter().map(asked).collect(), held }))
    })
}

pub(in crate::live) fn cards(state: &State, desk: &Desk) -> Result<Vec<SeatCard>> {
    let card = |seat: Seat| {
        let (hero_name, contact) = (desk.hero(seat.hero)?.name, contact(state, &seat));
        Ok(SeatCard { hero: seat.hero, hero_name, table: seat.scene.table, contact })
    };
    seats(desk)?.into_iter().map(card).collect()
}

pub(crate) fn act(backend: &Backend, caller: Caller, SeatAct { id, hero, deed }: SeatAct) -> Result<()> {
    change(backend, caller, |state, desk| {
        desk.tx.hero(desk.owner, hero)?;
        if !desk.tx.hear(id.0)? {
            return Ok(());
        }
        let mut seat: Seat = desk.get(hero)?;
        match deed {
            SeatDeed::Leave => return leave(state, desk, seat),
            SeatDeed::Offer { item, quantity, to } => return offer(state, desk, seat, id, (item, quantity), to),
            SeatDeed::Sit { on } => {
                state.start_over(Callee::Master(hero));
                (seat.on, seat.parted) = (on, None);
            }
            SeatDeed::SecretRolls { on } => seat.secret_rolls = on,
            SeatDeed::EndTurn { round } => {
                desk.post(hero.0, Post::Plain, Errand::EndTurn { round }, Vec::new())?;
            }
            SeatDeed::Dismiss { ask } => seat.asks.retain(|it| it.id != ask),
            SeatDeed::Answer { offer, accept } => {
                let known = seat.held.iter().chain(&seat.scene.offers).find(|it| it.id == offer).cloned();
                let known = known.filter(|it| !it.answered).ok_or(Error::NotOffered)?;
                desk.post(hero.0, Post::Registered, Errand::Answer { offer, accept }, Vec::new())?;
                seat.held.retain(|it| it.id != offer);
                seat.held.push(Offered { answered: true, ..known });
            }
        }
        desk.put(&seat)
    })
}

/// The item leaves the sheet and the letter is posted in one transaction, so it is always in exactly one place.
fn offer(
    state: &mut State,
    desk: &Desk,
    mut seat: Seat,
    id: ActionId,
    what: (ItemId, u32),
    to: FighterId,
) -> Result<()> {
    let ally = seat.scene.order.iter().find(|it| it.id == to && it.side == Side::Seated && Some(to) != seat.scene.you);
    let other = ally.filter(|_| seat.on).ok_or(Refusal::NotSeated)?.name.clone();
    let ((from, quantity), hero) = (what, seat.hero);
    let lot = Lot::of(&*desk.pack()?, &desk.hero(hero)?, from, quantity)?;
    seat.held.push(Offered { id, item: lot.name.clone(), quantity, other, answered: false });
    desk.put(&seat)?;
    desk.post(
        hero.0,
        Post::Plain,
        Errand::Offer { offer: id, to, lot: lot.clone() },
        homebrew::needed_by(desk, &lot)?,
    )?;
    passes::make(state, desk, id, hero, Passing::Gave { from, lot })
}

/// Only the table can say whose an item that is held is. While it is out of reach, the question waits on the shelf.
fn leave(state: &mut State, desk: &Desk, seat: Seat) -> Result<()> {
    let (hero, master) = (seat.hero, Callee::Master(seat.hero));
    if !seat.held.is_empty() {
        if state.contact(master) == Contact::Live {
            return Err(Refusal::ItemHeld.into());
        }
        shelf::put_up(desk, seat)?;
    }
    state.hang_up(Parting::Declined, |it| it.callee() == Some(master));
    state.start_over(master);
    state.feeds.remove(&hero);
    desk.tx.drop_letters(hero.0)?;
    desk.remove::<Seat>(hero)
}

fn contact(state: &State, seat: &Seat) -> Contact {
    if seat.on {
        state.contact(Callee::Master(seat.hero))
    } else {
        seat.parted.map(Contact::Parted).unwrap_or_default()
    }
}
