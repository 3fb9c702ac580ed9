//! What follows, for its table, from a seated hero's action.

use taverna_api::{
    Event, Refusal, Result,
    action::Aid,
    history::{Did, Label},
    live::campaign::Happened,
    roll::Purpose,
};
use taverna_rules::{
    Hero, Lent,
    fight::{action_of, after_save},
};
use taverna_store::{Receipt, StoredHero};

use super::{Ask, Bond, Seat, dispatches};
use crate::{
    desk::Desk,
    documents,
    live::{homebrew, host, messages::Errand, records::Post},
};

pub(crate) fn follow_up(desk: &Desk, stored: &mut StoredHero, done: &Receipt, undone: bool, lent: Lent) -> Result<()> {
    let seat = desk.find::<Seat>(stored.id)?.filter(|it| it.admitted);
    let Some(mut seat) = seat.filter(|it| it.on || lent.allies.is_empty()) else {
        return if lent.allies.is_empty() { Ok(()) } else { Err(Refusal::NotSeated.into()) };
    };
    if !done.rolls.is_empty() {
        let mut rolls = done.rolls.clone();
        host::abridge(&mut rolls);
        tell(desk, &seat, Happened::Rolled(rolls))?;
    }
    if let Some(step) = done.label.clone().filter(is_worth_telling) {
        tell(desk, &seat, if undone { Happened::Undid(step) } else { Happened::Did(step) })?;
    }
    lend(desk, &mut seat, &documents::read(&stored.document)?, lent)?;

    let own = done.rolls.iter().filter(|roll| roll.by.is_none());
    let answer = own
        .filter_map(|roll| Some((seat.asks.iter().position(|it| roll.purpose == Purpose::Test(it.test))?, roll)))
        .next();
    let answered = answer.map(|(at, roll)| (seat.asks.remove(at), roll));
    desk.put(&seat)?;
    let Some((Ask { id, stake, .. }, roll)) = answered else { return Ok(()) };
    desk.tell(Event::LiveChanged);
    let damage = stake.and_then(|stake| action_of(&after_save(stake, roll)?, id.0).ok()?);
    damage.map_or(Ok(()), |action| dispatches::play(desk, stored, id, None, action))
}

/// While the player is at the table, connected or not.
pub(super) fn tell(desk: &Desk, seat: &Seat, what: Happened) -> Result<()> {
    if seat.on {
        desk.post(seat.hero.0, Post::News, Errand::Tell { what, secret: seat.secret_rolls }, Vec::new())?;
    }
    Ok(())
}

/// What a concentration held ends with it, however it ended, and before anything new is sent.
fn lend(desk: &Desk, seat: &mut Seat, hero: &Hero, Lent { allies, aid, held_by }: Lent) -> Result<()> {
    let holds = |bond: &Bond| held_by.is_none() && hero.concentration.as_ref().is_some_and(|it| it.on == bond.on);
    if let Some(Bond { allies, states, .. }) = seat.bond.take_if(|bond| !holds(bond)) {
        for state in states {
            desk.post(
                seat.hero.0,
                Post::Registered,
                Errand::Aid { to: allies.clone(), aid: Aid::End(state) },
                Vec::new(),
            )?;
        }
    }
    let mut states = Vec::new();
    for aid in aid.into_iter().filter(|it| !matches!(it, Aid::Heal(..=0) | Aid::Temporary(..=0))) {
        states.extend(if let Aid::State { state, .. } = &aid { Some(state.clone()) } else { None });
        let needs = homebrew::needed_by(desk, &aid)?;
        desk.post(seat.hero.0, Post::Plain, Errand::Aid { to: allies.clone(), aid }, needs)?;
    }
    if let Some(on) = held_by.filter(|_| !states.is_empty()) {
        seat.bond = Some(Bond { on, allies, states });
    }
    Ok(())
}

/// Hit points, what is cast or used, and whatever came over the table but the turns themselves.
fn is_worth_telling(label: &Label) -> bool {
    match label {
        Label::From { step, .. } => !matches!(**step, Label::Did { what: Did::NewTurn | Did::EndFight, .. }),
        Label::Damaged { .. } | Label::Healed { .. } | Label::Used { .. } => true,
        Label::Did { what, .. } => {
            matches!(what, Did::Cast | Did::EndConcentration | Did::ShortRest | Did::LongRest) || label.is_sealed()
        }
        _ => false,
    }
}
