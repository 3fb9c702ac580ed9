//! Showing a sheet to whoever has its link.

use serde::{Deserialize, Serialize};
use taverna_api::{
    Event, Result,
    action::MOST_KEPT,
    command::Caller,
    ids::{HeroId, ShareId},
    live::{
        LinkKind, Parting,
        sharing::{SetShare, ShareView},
    },
};
use taverna_table::{DeviceKey, Line};
use uuid::Uuid;

use super::{
    change, farewells, look,
    messages::{Heard, Likeness, Message},
    records::Record,
    state::{Peer, Role, State},
};
use crate::{Backend, desk::Desk};

/// Of all this device's sheets together.
const MOST_WATCHERS: usize = 12;

#[derive(Serialize, Deserialize)]
struct Share {
    id: ShareId,
    hero: HeroId,
    secret: Uuid,
    /// Whoever may have a copy. It is absent where they are not all known.
    watchers: Option<Vec<DeviceKey>>,
}

impl Record for Share {
    const KIND: &'static str = "share";

    fn key(&self) -> String {
        self.hero.to_string()
    }
}

pub(crate) fn get(backend: &Backend, caller: Caller, hero: HeroId) -> Result<ShareView> {
    look(backend, caller, |state, desk| {
        let (name, share) = (desk.hero(hero)?.name, shares(desk)?.into_iter().find(|it| it.hero == hero));
        let share = share.as_ref();
        Ok(ShareView {
            on: share.is_some(),
            invitation: share.and_then(|it| state.invitation(LinkKind::Sheet, it.id.0, it.secret, &name)),
            fault: share.and(state.fault()),
            watchers: state.peers.values().filter(|it| share.is_some_and(|share| watches(it) == Some(share.id))).count()
                as u32,
        })
    })
}

pub(crate) fn set(backend: &Backend, caller: Caller, &SetShare { hero, on }: &SetShare) -> Result<()> {
    change(backend, caller, |state, desk| {
        desk.tx.hero(desk.owner, hero)?;
        match (shares(desk)?.into_iter().find(|it| it.hero == hero), on) {
            (None, true) => desk.put(&Share {
                id: ShareId(Uuid::new_v4()),
                hero,
                secret: Uuid::new_v4(),
                watchers: Some(Vec::new()),
            }),
            (Some(share), false) => {
                let watching = state.peers.values_mut().filter(|it| watches(it) == Some(share.id));
                watching.for_each(|peer| farewells::tell(peer, share.secret, Parting::Revoked));
                revoke(desk, share)
            }
            _ => Ok(()),
        }
    })
}

/// Revokes each link whose secret no longer counts.
pub(super) fn revoke_if(desk: &Desk, is_void: impl Fn(Uuid) -> Result<bool>) -> Result<()> {
    desk.all::<Share>()?
        .into_iter()
        .try_for_each(|share| if is_void(share.secret)? { revoke(desk, share) } else { Ok(()) })
}

pub(super) fn forget_hero(desk: &Desk, hero: HeroId) -> Result<()> {
    desk.find::<Share>(hero)?.map_or(Ok(()), |share| revoke(desk, share))
}

fn revoke(desk: &Desk, Share { hero, secret, watchers, .. }: Share) -> Result<()> {
    farewells::revoke(desk, secret, watchers).and(desk.remove::<Share>(hero))
}

pub(super) fn is_on(desk: &Desk) -> Result<bool> {
    Ok(!shares(desk)?.is_empty())
}

pub(super) fn watch(state: &mut State, desk: &Desk, line: &Line, share: ShareId, secret: Uuid) -> Heard {
    let Some(mut known) = shares(desk)?.into_iter().find(|it| (it.id, it.secret) == (share, secret)) else {
        return farewells::turn_away(state, desk, line, secret, Parting::Revoked);
    };
    if state.peers.values().filter_map(watches).count() >= MOST_WATCHERS {
        return Err(Parting::Full.into());
    }
    if let Some(watchers) = known.watchers.as_mut().filter(|it| !it.contains(&line.peer())) {
        watchers.push(line.peer());
        known.watchers.take_if(|all| all.len() > MOST_KEPT.into());
        desk.put(&known)?;
    }
    state.peers.insert(line.id(), Peer { line: line.clone(), role: Role::Watcher { share, revision: None } });
    desk.tell(Event::LiveChanged);
    Ok(())
}

pub(super) fn post(state: &mut State, desk: &Desk) -> Result<()> {
    for peer in state.peers.values_mut() {
        let Role::Watcher { share, revision } = &mut peer.role else { continue };
        let Some(Share { hero, .. }) = shares(desk)?.into_iter().find(|it| it.id == *share) else {
            peer.hang_up(Parting::Closed);
            continue;
        };
        let now = desk.tx.hero(desk.owner, hero)?.revision;
        if revision.replace(now) != Some(now) {
            Message::Shown(Box::new(Likeness::of(desk, hero)?)).send(&peer.line);
        }
    }
    Ok(())
}

/// Those of heroes that are not in the bin.
fn shares(desk: &Desk) -> Result<Vec<Share>> {
    Ok(desk.all::<Share>()?.into_iter().filter(|share| desk.hero(share.hero).is_ok()).collect())
}

fn watches(peer: &Peer) -> Option<ShareId> {
    if let Role::Watcher { share, .. } = peer.role { Some(share) } else { None }
}
