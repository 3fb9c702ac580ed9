//! Looking at a sheet that someone else has shared.

use serde::{Deserialize, Serialize};
use taverna_api::{
    Event, Refusal, Result,
    action::MOST_KEPT,
    command::Caller,
    ids::ShareId,
    live::{
        Contact, LinkKind, Parting,
        sharing::{FollowedView, Following, SetFollowing},
    },
};
use taverna_table::{Line, Link, Node};

use super::{
    change, links, look,
    messages::{FROM_A_PLAYER, Heard, Likeness, Message},
    records::Record,
    state::{Callee, Peer, Role, State},
};
use crate::{Backend, desk::Desk};

#[derive(Serialize, Deserialize)]
struct Followed {
    link: Link,
    last_seen: Option<Likeness>,
    parted: Option<Parting>,
}

impl Record for Followed {
    const KIND: &'static str = "followed";

    fn key(&self) -> String {
        self.link.topic.to_string()
    }
}

pub(crate) fn add(backend: &Backend, caller: Caller, link: &str) -> Result<ShareId> {
    change(backend, caller, |state, desk| {
        let link = links::of_kind(backend, link, LinkKind::Sheet)?;
        let (share, known) = (ShareId(link.topic), desk.find::<Followed>(link.topic)?);
        if known.is_none() && cards(desk)?.len() >= MOST_KEPT.into() {
            return Err(Refusal::TooManyKept.into());
        }
        state.start_over(Callee::Sharer(share));
        desk.put(&Followed { link, last_seen: known.and_then(|it| it.last_seen), parted: None }).map(|()| share)
    })
}

pub(crate) fn get(backend: &Backend, caller: Caller, share: ShareId) -> Result<FollowedView> {
    look(backend, caller, |state, desk| {
        let Followed { link, last_seen, parted } = desk.get(share)?;
        let calling = state.looking.contains(&share).then(|| state.contact(Callee::Sharer(share)));
        let contact = calling.or(parted.map(Contact::Parted)).unwrap_or_default();
        Ok(FollowedView { name: link.name, contact, sheet: last_seen.map(|it| it.sheet()).transpose()?.map(Box::new) })
    })
}

pub(crate) fn set(backend: &Backend, caller: Caller, &SetFollowing { share, how }: &SetFollowing) -> Result<()> {
    change(backend, caller, |state, desk| {
        let followed: Followed = desk.get(share)?;
        state.looking.remove(&share);
        state.looking.extend((how == Following::Looking && followed.parted != Some(Parting::Revoked)).then_some(share));
        if how == Following::Forget { desk.remove::<Followed>(share) } else { Ok(()) }
    })
}

pub(super) fn cards(desk: &Desk) -> Result<Vec<(ShareId, String)>> {
    Ok(desk.all()?.into_iter().map(|Followed { link, .. }| (ShareId(link.topic), link.name)).collect())
}

pub(super) fn call(node: &Node, desk: &Desk, share: ShareId) -> Result<Peer> {
    let Followed { link, .. } = desk.get(share)?;
    let line = node.call(&link.host);
    line.allow(FROM_A_PLAYER);
    Message::Watch { share, secret: link.secret }.send(&line);
    Ok(Peer { line, role: Role::Sharer { share, contact: Contact::Calling } })
}

pub(super) fn hear(state: &mut State, desk: &Desk, line: &Line, share: ShareId, likeness: Likeness) -> Heard {
    likeness.check()?;
    desk.put(&Followed { last_seen: Some(likeness), parted: None, ..desk.get(share)? })?;
    state.peers.insert(line.id(), Peer { line: line.clone(), role: Role::Sharer { share, contact: Contact::Live } });
    state.misses.remove(&Callee::Sharer(share));
    desk.tell(Event::LiveChanged);
    Ok(())
}

pub(super) fn turned_away(state: &mut State, desk: &Desk, share: ShareId, why: Parting) -> Result<()> {
    state.looking.remove(&share);
    let Followed { link, last_seen, .. } = desk.get(share)?;
    desk.put(&Followed { link, last_seen: last_seen.filter(|_| why != Parting::Revoked), parted: Some(why) })
}
