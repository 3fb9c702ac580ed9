//! A player's side of the map. What another device's table sends stays in memory, and goes when it is taken back.

use std::collections::BTreeMap;

use taverna_api::{
    Error, Event, Refusal, Result,
    action::Action,
    caller::Caller,
    ids::{HeroId, PictureId},
    live::{ConnectionStatus, DisconnectReason},
    map::{ActOnMap, Gesture, MapAction, MapView, MapViewer, SpellArea, TILE_SIDE},
};
use taverna_content::{Duration, Entry, EntryRef, SpellRange};
use taverna_core::{AccountTx, portraits};
use taverna_p2p::Connection;
use taverna_rules::Hero;

use super::{GuestSeat, commands::seat_status};
use crate::{
    Live,
    maps::MapOrigin,
    messages::{PlayerMessage, ReceiveResult, WireMessage},
    records::{QueuePolicy, Records, derive_id},
    state::{LiveState, PeerRole},
    with_state,
};

const MAX_IMAGE_BYTES: usize = 700 << 10;

#[derive(Default)]
pub(crate) struct ReceivedMaps {
    views: BTreeMap<HeroId, MapView>,
    images: BTreeMap<PictureId, Vec<u8>>,
    /// The number of batches that have arrived. It makes each request differ from the last, so that it is sent.
    batches: u32,
}

impl ReceivedMaps {
    pub fn view(&self, hero: HeroId) -> Option<&MapView> {
        self.views.get(&hero)
    }

    pub fn image(&self, id: PictureId) -> Option<Vec<u8>> {
        self.images.get(&id).cloned()
    }

    pub fn set(&mut self, hero: HeroId, view: Option<MapView>) {
        self.views.remove(&hero);
        self.views.extend(view.map(|it| (hero, it)));
        self.images.retain(|id, _| self.views.values().flat_map(images_of).any(|shown| shown == *id));
    }

    /// Asks the hero's master for the images that are still missing.
    pub fn ask(&self, hero: HeroId, connection: &Connection) {
        let images =
            self.view(hero).into_iter().flat_map(images_of).filter(|id| !self.images.contains_key(id)).collect();
        WireMessage::WantsMapImages { images, batches: self.batches }.send(connection);
    }
}

/// The overview comes first, since it shows the whole map soonest.
fn images_of(view: &MapView) -> impl Iterator<Item = PictureId> {
    let of_tokens = view.tokens.iter().filter_map(|it| it.image);
    view.overview.iter().map(|it| it.image).chain(of_tokens).chain(view.detail.iter().map(|it| it.image))
}

pub(crate) fn origin(account: &AccountTx, hero: HeroId) -> Result<MapOrigin> {
    account.tx.hero(account.owner, hero)?;
    Ok(match account.find::<GuestSeat>(hero)?.filter(|it| it.scene.map.is_some() && it.scene.you.is_some()) {
        Some(seat) if seat.local.is_some() => MapOrigin::Table(seat.campaign(), seat.scene.you),
        Some(_) => MapOrigin::OtherDevice(hero),
        None => MapOrigin::Nowhere,
    })
}

pub(super) fn receive_view(
    state: &mut LiveState,
    account: &AccountTx,
    hero: HeroId,
    view: Option<MapView>,
) -> ReceiveResult {
    if view.as_ref().is_some_and(|it| !taverna_map::scene::is_plausible_view(it)) {
        return Err(DisconnectReason::Malformed.into());
    }
    state.maps.received.set(hero, view);
    account.notify(Event::MapChanged { viewer: MapViewer::Hero(hero) });
    Ok(())
}

/// An image that went out of the view while it was on its way is dropped.
pub(crate) fn receive_images<'a>(
    state: &mut LiveState,
    account: &AccountTx,
    hero: HeroId,
    images: impl Iterator<Item = (PictureId, &'a [u8])>,
) -> ReceiveResult {
    let received = &mut state.maps.received;
    received.batches = received.batches.wrapping_add(1);
    for (id, jpeg) in images {
        if !portraits::is_jpeg_within(jpeg, MAX_IMAGE_BYTES, TILE_SIDE) {
            return Err(DisconnectReason::Malformed.into());
        } else if received.view(hero).is_some_and(|view| images_of(view).any(|it| it == id)) {
            received.images.insert(id, jpeg.to_vec());
        }
    }
    received.views.keys().for_each(|hero| account.notify(Event::MapChanged { viewer: MapViewer::Hero(*hero) }));
    Ok(())
}

pub(crate) fn send_gesture(state: &LiveState, hero: HeroId, gesture: Gesture) {
    let masters = state.peers.values().filter(|it| matches!(it.role, PeerRole::Master { hero: seated, contact: ConnectionStatus::Live, .. } if seated == hero));
    masters.for_each(|it| WireMessage::Gesture(gesture).send(&it.connection));
}

/// The map may have changed by the time that the table is reached again, so an action does not wait for that.
pub fn act(live: &Live, caller: Caller, ActOnMap { id, hero, scene, action }: ActOnMap) -> Result<()> {
    with_state(live, caller, |state, account| {
        let (stored, seat) = (account.hero(hero)?, account.get::<GuestSeat>(hero)?);
        if seat_status(state, &seat) != ConnectionStatus::Live {
            return Err(Refusal::MapOffline.into());
        } else if !account.tx.mark_processed(derive_id(hero.0, "requests").0, id.0)? {
            return Ok(());
        }
        let spell = match &action {
            MapAction::Aim { spell, .. } => Some(spell_area(account, &stored, spell)?.ok_or(Error::NotOffered)?),
            _ => None,
        };
        seat.send(account, QueuePolicy::RefuseWhenFull, PlayerMessage::OnMap { id, scene, action, spell })
    })?;
    live.network_loop.wake();
    Ok(())
}

/// Tells the table that a spell with an area was cast, ahead of its strike.
pub(super) fn report(account: &AccountTx, seat: &GuestSeat, hero: &Hero, action: &Action) -> Result<()> {
    match action {
        Action::Anyway { does } => report(account, seat, hero, does),
        Action::Cast { spell, .. } if seat.scene.map.is_some() => spell_area(account, hero, spell)?
            .map_or(Ok(()), |it| seat.send(account, QueuePolicy::DropOldest, PlayerMessage::CastArea(it))),
        _ => Ok(()),
    }
}

fn spell_area(account: &AccountTx, hero: &Hero, spell: &EntryRef) -> Result<Option<SpellArea>> {
    let pack = account.pack()?;
    let area_of = |entry: &Entry| {
        let facts = entry.spell()?;
        Some(SpellArea {
            spell: spell.clone(),
            name: entry.name.clone(),
            area: facts.area?,
            starts_at_caster: facts.range == SpellRange::Caster,
            turns_corners: entry.text.en.contains("corners"),
            is_on_sheet: !facts.brief_area && (facts.concentration || hero.states.keys().any(|it| it.entry == *spell)),
            rounds: if facts.brief_area { 0 } else { rounds_of(facts.duration) },
        })
    };
    Ok(pack.of_hero(hero).get(spell).and_then(area_of))
}

fn rounds_of(duration: Duration) -> u32 {
    match duration {
        Duration::Instant => 0,
        Duration::Rounds(rounds) => rounds.into(),
        Duration::Minutes(minutes) => 10 * u32::from(minutes),
        Duration::Hours(_) | Duration::Days(_) | Duration::UntilDispelled | Duration::Special => u32::MAX,
    }
}
