//! Who gets a seat, and who loses one.

use taverna_api::{
    Error, Event, Refusal, Result,
    ids::{CampaignId, FighterId, HeroId},
    live::{Parting, campaign::MOST_SEATS},
};
use taverna_rules::creator::hero_name;
use taverna_table::Line;
use uuid::Uuid;

use super::{Campaign, Chair, Seated, errands, open_campaign};
use crate::{
    desk::Desk,
    live::{
        lasting,
        messages::{Dispatch, FROM_A_PLAYER, Heard, Message},
        state::{Peer, Role, State},
    },
};

pub(in crate::live) struct Knocker {
    pub campaign: CampaignId,
    pub secret: Uuid,
    pub hero: HeroId,
    pub name: String,
    /// It believes that it has a seat.
    pub returning: bool,
}

/// A seat goes by the device's key, so whoever has one needs no invitation.
pub(in crate::live) fn knock(state: &mut State, desk: &Desk, line: &Line, who: Knocker) -> Heard {
    let Knocker { campaign, secret, hero, name, returning } = who;
    let mut it = open_campaign(desk)?.filter(|it| it.id == campaign).ok_or(Parting::Closed)?;
    // A rescued database may have brought back a seat that was taken away.
    for (id, ticket) in it.seats().map(|it| (it.id, it.ticket)).collect::<Vec<_>>() {
        if lasting::is_revoked(desk, ticket)? {
            unseat(state, desk, &mut it, id)?;
            it.save(desk)?;
        }
    }
    let chair = it.chairs.iter().find(|it| (it.device, it.hero) == (line.peer(), hero));
    desk.tell(Event::LiveChanged);
    if let Some(chair) = chair.filter(|it| !it.removed || returning) {
        seat(state, line, campaign, chair.id);
        return Ok(());
    } else if secret != it.secret || lasting::is_revoked(desk, secret)? {
        return Err(Parting::Uninvited.into());
    }
    let is_the_same = |it: &Peer| {
        it.line.peer() == line.peer() && matches!(it.role, Role::Knocking { hero: other, .. } if other == hero)
    };
    state.hang_up(Parting::Lost, is_the_same);
    if it.seats().count() >= MOST_SEATS || state.peers.values().filter(|it| is_knocking(it)).count() >= MOST_SEATS {
        return Err(Parting::Full.into());
    }
    let name = hero_name(&name).map_err(|_| Parting::Malformed)?;
    state.peers.insert(line.id(), Peer { line: line.clone(), role: Role::Knocking { campaign, hero, name } });
    Message::Wait.send(line);
    Ok(())
}

pub(super) fn answer(state: &mut State, it: &mut Campaign, knock: u32, admit: bool) -> Result<()> {
    let peer = state.peers.get_mut(&knock.into()).ok_or(Error::TableNotFound)?;
    let (hero, name) = match &peer.role {
        Role::Knocking { campaign, hero, name } if *campaign == it.id => (*hero, name.clone()),
        _ => return Err(Error::TableNotFound),
    };
    if !admit {
        peer.hang_up(Parting::Declined);
        return Ok(());
    } else if it.seats().count() >= MOST_SEATS {
        return Err(Refusal::TableFull.into());
    }
    let (line, device) = (peer.line.clone(), peer.line.peer());
    let former = it.chairs.extract_if(.., |it| (it.device, it.hero) == (device, hero)).last();
    let id = former.map_or_else(|| FighterId(Uuid::new_v4()), |it| it.id);
    it.chairs.push(Chair { id, device, hero, name, vitals: None, ticket: Uuid::new_v4(), removed: false });
    seat(state, &line, it.id, id);
    Ok(())
}

/// The player has given the seat up.
pub(in crate::live) fn left(state: &mut State, desk: &Desk, campaign: CampaignId, id: FighterId) -> Result<()> {
    let mut it: Campaign = desk.get(campaign)?;
    if it.seat(id).is_ok() {
        unseat(state, desk, &mut it, id)?;
    }
    it.save(desk)
}

/// What it was giving or being offered goes back to the giver, and only that still reaches it.
pub(super) fn unseat(state: &mut State, desk: &Desk, it: &mut Campaign, id: FighterId) -> Result<()> {
    lasting::revoke(state, desk, it.seat(id)?.ticket)?;
    for letter in desk.take_letters::<Dispatch>(id.0)? {
        if matches!(letter.body, Dispatch::Settled { .. }) {
            desk.put_back(id.0, &letter)?;
        }
    }
    for parcel in it.parcels.extract_if(.., |it| it.from == id || it.to == id) {
        errands::settle(state, desk, parcel, false)?;
    }
    it.chairs.iter_mut().filter(|it| it.id == id).for_each(|it| (it.removed, it.vitals) = (true, None));
    desk.remove::<Seated>(id)
}

pub(super) fn turn_away_knocks(state: &mut State, why: Parting) {
    state.hang_up(why, is_knocking);
}

pub(super) fn close(state: &mut State) {
    state.hang_up(Parting::Closed, |it| matches!(it.role, Role::Knocking { .. } | Role::Player { .. }));
}

/// It takes the place of any line that the seat had, which may not yet be known to be dead.
fn seat(state: &mut State, line: &Line, campaign: CampaignId, id: FighterId) {
    state.hang_up(Parting::Lost, |it| matches!(it.role, Role::Player { seat, .. } if seat == id));
    line.allow(FROM_A_PLAYER);
    let role = Role::Player { campaign, seat: id, receipts: Vec::new(), has_no_more: false };
    state.peers.insert(line.id(), Peer { line: line.clone(), role });
}

fn is_knocking(peer: &Peer) -> bool {
    matches!(peer.role, Role::Knocking { .. })
}
