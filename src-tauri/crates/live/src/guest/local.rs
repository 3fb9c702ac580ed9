//! The hero's side of a seat on the master's own device, and the steps that a stand-in passes on to its player.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use taverna_api::{
    Event, Result,
    action::{MAX_SMALL_COUNT, OptionalRule},
    history::Label,
    ids::{ActionId, BrowserId, CampaignId, FighterId, HeroId},
    live::{DisconnectReason, seat::TableScene},
};
use taverna_archive::{Archive, HeroFile};
use taverna_core::{AccountTx, WriteKind, documents, heroes};
use taverna_rules::{
    AllyAid, Hero,
    hero_change::{HeroChange, OnConflict},
};
use taverna_store::{DocumentChange, StoredHero};

use super::{GuestSeat, PendingRoll, giving, master_messages, taking_back::reversal_of};
use crate::{
    homebrew,
    messages::{MasterMessage, OutboxMessage, ReceiveResult},
    records::{QueuePolicy, Records},
    state::LiveState,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct LocalSeat {
    pub campaign: CampaignId,
    pub stands_in: Option<StandIn>,
    /// The browser that plays the hero.
    #[serde(default)]
    pub browser: Option<BrowserId>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StandIn {
    seat: FighterId,
    original: HeroId,
    /// The copy as it was after the last step that was passed on.
    last: Box<Hero>,
}

impl LocalSeat {
    pub fn standing_in(campaign: CampaignId, seat: FighterId, original: HeroId, hero: Hero) -> Self {
        Self { campaign, stands_in: Some(StandIn { seat, original, last: Box::new(hero) }), browser: None }
    }
}

impl GuestSeat {
    pub(super) fn browser(&self) -> Option<BrowserId> {
        self.local.as_ref()?.browser
    }

    pub(super) fn is_stand_in(&self) -> bool {
        self.original_hero() != self.hero
    }

    /// Returns the id that the hero has on its player's device.
    pub(super) fn original_hero(&self) -> HeroId {
        self.local.as_ref().and_then(|it| it.stands_in.as_ref()).map_or(self.hero, |it| it.original)
    }
}

/// Returns whether the hero has no seat, other than a hosted one in this campaign.
pub(crate) fn is_free(account: &AccountTx, hero: HeroId, campaign: CampaignId) -> Result<bool> {
    Ok(account
        .find::<GuestSeat>(hero)?
        .is_none_or(|it| it.local.is_some() && it.campaign() == campaign && !it.is_stand_in()))
}

pub(crate) fn sits_at(account: &AccountTx, hero: HeroId, campaign: CampaignId) -> Result<bool> {
    Ok(account.find::<GuestSeat>(hero)?.is_some_and(|it| it.local.is_some() && it.campaign() == campaign))
}

pub(crate) fn sit(account: &AccountTx, hero: HeroId, local: LocalSeat) -> Result<()> {
    if !sits_at(account, hero, local.campaign)? {
        let on_allies = account.hero(hero)?.on_allies;
        account.put(&GuestSeat { local: Some(local), admitted: true, on_allies, ..GuestSeat::new(hero, None) })?;
    }
    giving::resend_offers(account, hero)
}

pub(crate) fn lend(account: &AccountTx, hero: HeroId, browser: Option<BrowserId>) -> Result<()> {
    let Some(mut seat) = account.find::<GuestSeat>(hero)? else { return Ok(()) };
    seat.local.iter_mut().for_each(|it| it.browser = browser);
    account.put(&seat)
}

/// Removes the seat, and returns the messages that ask for the rolls that it has not made.
pub(crate) fn stand_up(account: &AccountTx, hero: HeroId) -> Result<Vec<OutboxMessage<MasterMessage>>> {
    let asks = account.find::<GuestSeat>(hero)?.map(|it| it.asks).unwrap_or_default();
    account.tx.clear_outbox(hero.0)?;
    account.remove::<GuestSeat>(hero)?;
    Ok(asks.into_iter().filter_map(PendingRoll::into_message).collect())
}

pub(crate) fn receive_messages(
    account: &AccountTx,
    hero: HeroId,
    batch: Vec<OutboxMessage<MasterMessage>>,
) -> ReceiveResult {
    batch.into_iter().try_for_each(|message| master_messages::apply_message(account, hero, message))
}

pub(crate) fn receive_scene(
    state: &mut LiveState,
    account: &AccountTx,
    hero: HeroId,
    mut scene: TableScene,
    rules: &[OptionalRule],
) -> ReceiveResult {
    let Some(seat) = account.find::<GuestSeat>(hero)? else { return Ok(()) };
    let feed = std::mem::take(&mut scene.feed);
    let has_other_rules = !seat.is_stand_in() && BTreeSet::from_iter(&seat.rules) != BTreeSet::from_iter(rules);
    if state.feeds.get(&hero) != Some(&feed) || seat.scene != scene {
        state.feeds.insert(hero, feed);
        account.put(&GuestSeat { scene, ..seat })?;
        account.notify(Event::LiveChanged);
    }
    if has_other_rules { master_messages::apply_homebrew_and_rules(account, hero, &[], rules.to_vec()) } else { Ok(()) }
}

/// Queues a stand-in's step for the absent player. An undo goes as the step that reverses it.
pub(super) fn forward_step(
    account: &AccountTx,
    seat: &mut GuestSeat,
    hero: &Hero,
    label: Option<&Label>,
    is_undo: bool,
) -> Result<()> {
    let Some((stand_in, label)) = seat.local.as_mut().and_then(|it| it.stands_in.as_mut()).zip(label.cloned()) else {
        return Ok(());
    };
    let before = std::mem::replace(&mut *stand_in.last, hero.clone());
    let (change, known) = (HeroChange::between(&before, hero), homebrew::needed_by(account, &before)?);
    if change.is_empty() {
        return Ok(());
    }
    let message = MasterMessage::Played { label: if is_undo { reversal_of(label) } else { label }, change };
    let mut needs = homebrew::needed_by(account, hero)?;
    needs.retain(|it| !known.contains(it));
    account.enqueue(stand_in.seat.0, QueuePolicy::RefuseWhenFull, message, needs).map(drop)
}

/// Takes a step that the master took for this hero. Where the player has changed the same thing, the master's version
/// stands, the player's stays one undo away, and the step is listed as a conflict.
pub(super) fn receive_step(
    account: &AccountTx,
    stored: &mut StoredHero,
    id: ActionId,
    label: Label,
    change: &HeroChange,
) -> ReceiveResult {
    let mut seat: GuestSeat = account.get(stored.id)?;
    if !seat.accepts_played_steps {
        return Err(DisconnectReason::NotAllowed.into());
    }
    let current: Hero = documents::read(&stored.document)?;
    let mut changed = change.apply(&*account.pack()?, &current, OnConflict::TakeChange);
    (changed.hero.passed, changed.hero.persona.portrait) = (current.passed.clone(), current.persona.portrait);
    let mut checked = changed.hero.clone();
    checked.persona.portrait = None;
    let is_valid = Archive { heroes: vec![HeroFile::new(stored.id, checked)], ..Archive::default() }.check().is_ok();
    let label = if let Label::From { .. } = label {
        label
    } else {
        Label::From { ally: None, letter: id, step: Box::new(label) }
    };
    if changed.has_conflict || !is_valid {
        seat.conflicts.push(label.clone());
        seat.conflicts.drain(..seat.conflicts.len().saturating_sub(MAX_SMALL_COUNT.into()));
        account.put(&seat)?;
    }
    if is_valid {
        let step = DocumentChange::Step { document: documents::write(&changed.hero)?, label };
        heroes::record_as(
            WriteKind::Replay,
            account,
            stored,
            account.core.new_peer_log_entry(),
            step,
            AllyAid::default(),
        )?;
    }
    Ok(())
}
