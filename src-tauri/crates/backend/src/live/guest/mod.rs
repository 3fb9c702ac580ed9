//! A player's side of a table. The hero stays on this device, and is changed only by its own write path.

mod commands;
mod dispatches;
mod giving;
mod reports;
mod shelf;

use std::collections::BTreeMap;

pub(super) use commands::cards;
pub(crate) use commands::{act, join, view};
pub(super) use dispatches::hear;
pub(super) use giving::{left_elsewhere, remind};
pub(crate) use reports::follow_up;
use serde::{Deserialize, Serialize};
use taverna_api::{
    Result,
    action::{OptionalRule, Test},
    content::EntryRef,
    ids::{ActionId, CampaignId, FighterId, HeroId},
    live::{
        Contact, Parting,
        board::Stake,
        seat::{Offered, Scene},
    },
};
use taverna_table::{Link, Node};
use uuid::Uuid;

use super::{
    messages::{FROM_A_MASTER, Likeness, Message},
    records::Record,
    state::{Peer, Role, State},
};
use crate::desk::Desk;

/// A hero has one at most.
#[derive(Serialize, Deserialize)]
struct Seat {
    hero: HeroId,
    link: Link,
    on: bool,
    admitted: bool,
    /// Why it was last turned away.
    parted: Option<Parting>,
    secret_rolls: bool,
    /// As last seen, without its feed.
    scene: Scene,
    asks: Vec<Ask>,
    /// The offers to this hero that it has answered, and that the table has yet to settle.
    held: Vec<Offered>,
    /// This hero's own offers that it has asked to have back.
    #[serde(default)]
    withdrawn: Vec<ActionId>,
    /// The table's optional rules, as last seen.
    rules: Vec<OptionalRule>,
    /// The fingerprint of each entry as the table brought it. One that the player has since changed is left alone.
    brought: BTreeMap<EntryRef, Uuid>,
    bond: Option<Bond>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Ask {
    id: ActionId,
    test: Test,
    stake: Option<Stake>,
}

/// What the hero's concentration holds on others.
#[derive(Serialize, Deserialize)]
struct Bond {
    on: EntryRef,
    allies: Vec<FighterId>,
    states: Vec<EntryRef>,
}

impl Record for Seat {
    const KIND: &'static str = "seat";

    fn key(&self) -> String {
        self.hero.to_string()
    }
}

impl Seat {
    fn new(hero: HeroId, link: Link) -> Self {
        let (admitted, parted, secret_rolls, asks, held, withdrawn, rules, brought, bond) = Default::default();
        let scene = Scene { table: link.name.clone(), ..Scene::default() };
        Self {
            hero,
            link,
            on: true,
            admitted,
            parted,
            secret_rolls,
            scene,
            asks,
            held,
            withdrawn,
            rules,
            brought,
            bond,
        }
    }

    fn forget(&mut self, offer: ActionId) {
        [&mut self.held, &mut self.scene.offers].into_iter().for_each(|all| all.retain(|it| it.id != offer));
        self.withdrawn.retain(|id| *id != offer);
    }

    fn is_at(&self, link: &Link) -> bool {
        (self.link.host.key, self.link.topic) == (link.host.key, link.topic)
    }
}

/// Those of heroes that are not in the bin.
fn seats(desk: &Desk) -> Result<Vec<Seat>> {
    Ok(desk.all::<Seat>()?.into_iter().filter(|it| desk.hero(it.hero).is_ok()).collect())
}

pub(super) fn forget_hero(desk: &Desk, hero: HeroId) -> Result<()> {
    desk.remove::<Seat>(hero)?;
    shelf::clear(desk, hero)
}

pub(super) fn sitting(desk: &Desk) -> Result<Vec<HeroId>> {
    Ok(seats(desk)?.into_iter().filter(|it| it.on).map(|it| it.hero).collect())
}

pub(super) fn has_a_seat(desk: &Desk) -> Result<bool> {
    Ok(seats(desk)?.iter().any(|seat| seat.admitted))
}

/// A master knows a seat by its device's key, so each hero must be admitted again.
pub(super) fn note_new_key(desk: &Desk) -> Result<()> {
    seats(desk)?.iter().filter(|seat| seat.admitted).try_for_each(|seat| turned_away(desk, seat.hero, Parting::NewKey))
}

pub(super) fn seated_by(desk: &Desk, link: &Link) -> Result<Vec<HeroId>> {
    Ok(seats(desk)?.into_iter().filter(|it| it.admitted && it.is_at(link)).map(|it| it.hero).collect())
}

pub(super) fn call(node: &Node, desk: &Desk, hero: HeroId) -> Result<Peer> {
    let (Seat { link, admitted: returning, .. }, name) = (desk.get(hero)?, desk.hero(hero)?.name);
    let line = node.call(&link.host);
    line.allow(FROM_A_MASTER);
    Message::Knock { campaign: CampaignId(link.topic), secret: link.secret, hero, name, returning }.send(&line);
    Ok(Peer { line, role: Role::Master { hero, contact: Contact::Calling, receipts: Vec::new() } })
}

/// Nothing of the hero goes out before the master has let it in.
pub(super) fn post(state: &State, desk: &Desk) -> Result<()> {
    for peer in state.peers.values() {
        let Role::Master { hero, contact: Contact::Live, receipts } = &peer.role else { continue };
        if !receipts.is_empty() {
            Message::Receipts(receipts.clone()).send(&peer.line);
        }
        Message::Standing { likeness: Box::new(Likeness::of(desk, *hero)?), errands: desk.letters(hero.0)? }
            .send(&peer.line);
    }
    Ok(())
}

pub(super) fn turned_away(desk: &Desk, hero: HeroId, why: Parting) -> Result<()> {
    let mut seat = Seat { on: false, parted: Some(why), ..desk.get(hero)? };
    if matches!(why, Parting::Removed | Parting::Uninvited | Parting::Declined | Parting::NewKey) {
        (seat.admitted, seat.scene) = (false, Scene { table: seat.scene.table, ..Scene::default() });
        seat.asks.clear();
    }
    desk.put(&seat)
}
