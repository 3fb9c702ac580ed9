//! The offered items that the master's device holds between two seats, and the decision on who gets each.
//!
//! The giver and the ally each have a claim to the item. A decision is stored by revoking the loser's claim in the
//! ledger, which survives a rescue of the database. So the first decision stands, however often the offer is sent
//! again.

use serde::{Deserialize, Serialize};
use taverna_api::{
    Result,
    action::MAX_SMALL_COUNT,
    ids::{ActionId, FighterId},
    live::{campaign::ReclaimedItem, party::STASH},
};
use taverna_archive::HomebrewFile;
use taverna_core::AccountTx;
use taverna_rules::item_transfer::TransferredStack;
use uuid::Uuid;

use super::{Campaign, stash};
use crate::{
    ledger,
    messages::{MasterMessage, OfferIntent},
    records::{QueuePolicy, Records, derive_id},
};

#[derive(Serialize, Deserialize)]
pub(super) struct HeldOffer {
    pub offer: ActionId,
    pub from: FighterId,
    pub to: FighterId,
    /// The offered stack of items.
    pub lot: TransferredStack,
    /// The homebrew entries that the item refers to.
    pub needs: Vec<HomebrewFile>,
}

/// Handles the giver's report of an offer. The offer may be new, held here, already settled, or lost in a rescue.
pub(super) fn receive_offer(
    account: &AccountTx,
    campaign: &mut Campaign,
    reported: HeldOffer,
    intent: OfferIntent,
) -> Result<()> {
    let (offer, from, to) = (reported.offer, reported.from, reported.to);
    if intent == OfferIntent::Reclaimed && !record_reclaim(account, campaign, &reported)? {
        return Ok(());
    }
    let is_open = intent == OfferIntent::Give && !is_decided(account, &reported)?;
    let has_room =
        campaign.parcels.len() < MAX_SMALL_COUNT.into() && campaign.parcels.iter().all(|it| it.offer != offer);
    match campaign.parcels.iter().position(|it| (it.offer, it.from) == (offer, from)) {
        Some(_) if is_open => Ok(()),
        Some(index) => settle(account, campaign.parcels.remove(index), false),
        None if is_open
            && to == STASH
            && campaign.seat(from).is_ok()
            && stash::receive(account, campaign, &reported)? =>
        {
            ledger::revoke(account, claim_id(offer, from))?;
            enqueue(account, from, MasterMessage::Delivered(offer), Vec::new())
        }
        None if is_open && has_room && to != from && campaign.seat(from).and(campaign.seat(to)).is_ok() => {
            campaign.parcels.push(reported);
            Ok(())
        }
        // The ally that the giver names gets the item only if that ally is known to have accepted it.
        None if ledger::is_revoked(account, acceptance_id(offer, to))? => settle(account, reported, true),
        None if has_lost_claim(account, offer, from)? => {
            enqueue(account, from, MasterMessage::Delivered(offer), Vec::new())
        }
        None if campaign.seat(to).is_ok() && to != from => settle(account, reported, false),
        None => {
            ledger::revoke(account, claim_id(offer, to))?;
            enqueue(
                account,
                from,
                MasterMessage::Settled { offer, lot: Some(reported.lot), giver: None },
                reported.needs,
            )
        }
    }
}

pub(super) fn receive_answer(
    account: &AccountTx,
    campaign: &mut Campaign,
    seat: FighterId,
    offer: ActionId,
    accept: bool,
) -> Result<()> {
    let may_answer = |it: &HeldOffer| it.offer == offer && (it.to == seat || (it.from == seat && !accept));
    match campaign.parcels.iter().position(may_answer) {
        Some(index) => settle(account, campaign.parcels.remove(index), accept),
        None => account
            .enqueue(
                seat.0,
                QueuePolicy::RefuseWhenFull,
                MasterMessage::Settled { offer, lot: None, giver: None },
                Vec::new(),
            )
            .map(drop),
    }
}

/// Sends the item to exactly one of the two seats. The giver is sent `Delivered` only after the ally's device has
/// acknowledged the item.
pub(super) fn settle(
    account: &AccountTx,
    HeldOffer { offer, from, to, lot: stack, needs }: HeldOffer,
    accepted: bool,
) -> Result<()> {
    if has_lost_claim(account, offer, from)? || (accepted && !has_lost_claim(account, offer, to)?) {
        ledger::revoke(account, claim_id(offer, from))?;
        ledger::revoke(account, acceptance_id(offer, to))?;
        return enqueue(account, to, MasterMessage::Settled { offer, lot: Some(stack), giver: Some(from) }, needs);
    }
    ledger::revoke(account, claim_id(offer, to))?;
    enqueue(account, from, MasterMessage::Settled { offer, lot: Some(stack), giver: None }, needs)?;
    enqueue(account, to, MasterMessage::Settled { offer, lot: None, giver: None }, Vec::new())
}

/// Settles the held offers that the ledger has already decided. Returns whether there were any.
pub(super) fn settle_decided(account: &AccountTx, campaign: &mut Campaign) -> Result<bool> {
    let count_before = campaign.parcels.len();
    for held_offer in std::mem::take(&mut campaign.parcels) {
        if is_decided(account, &held_offer)? {
            settle(account, held_offer, false)?;
        } else {
            campaign.parcels.push(held_offer);
        }
    }
    Ok(campaign.parcels.len() < count_before)
}

/// Removes the messages that a seat has acknowledged, and notifies the giver of each item that they delivered.
pub(crate) fn receive_receipts(account: &AccountTx, seat: FighterId, receipts: &[ActionId]) -> Result<()> {
    for message in
        account.next_outbox_batch::<MasterMessage>(seat.0)?.into_iter().filter(|it| receipts.contains(&it.id))
    {
        match message.body {
            MasterMessage::Settled { offer, giver: Some(STASH), .. } => stash::mark_delivered(account, offer)?,
            MasterMessage::Settled { offer, giver: Some(giver), .. } => {
                enqueue(account, giver, MasterMessage::Delivered(offer), Vec::new())?
            }
            _ => {}
        }
    }
    account.remove_delivered(seat.0, receipts)
}

/// Adds a notice for the master, unless this reclaim was already reported. Returns whether it was new.
fn record_reclaim(
    account: &AccountTx,
    campaign: &mut Campaign,
    &HeldOffer { offer, from, to, lot: ref stack, .. }: &HeldOffer,
) -> Result<bool> {
    // A reclaim is sent again whenever its giver connects. As its own source, it is never pruned.
    let claim = claim_id(offer, from);
    if !account.tx.mark_processed(claim, derive_id(claim, "reclaimed").0)? {
        return Ok(false);
    }
    let name = |id| campaign.chairs.iter().find(|seat| seat.id == id).map_or(&campaign.name, |seat| &seat.name).clone();
    let (giver, doubled_with) = (name(from), has_lost_claim(account, offer, from)?.then(|| name(to)));
    campaign.reclaimed.push(ReclaimedItem {
        offer,
        giver,
        item: stack.name.clone(),
        quantity: stack.quantity(),
        doubled_with,
    });
    campaign.reclaimed.drain(..campaign.reclaimed.len().saturating_sub(MAX_SMALL_COUNT.into()));
    Ok(true)
}

fn enqueue(account: &AccountTx, seat: FighterId, message: MasterMessage, needs: Vec<HomebrewFile>) -> Result<()> {
    account.enqueue(seat.0, QueuePolicy::AlwaysQueue, message, needs).map(drop)
}

fn is_decided(account: &AccountTx, &HeldOffer { offer, from, to, .. }: &HeldOffer) -> Result<bool> {
    Ok(has_lost_claim(account, offer, from)? || has_lost_claim(account, offer, to)?)
}

fn has_lost_claim(account: &AccountTx, offer: ActionId, seat: FighterId) -> Result<bool> {
    ledger::is_revoked(account, claim_id(offer, seat))
}

fn claim_id(offer: ActionId, seat: FighterId) -> Uuid {
    derive_id(offer.0, seat.0).0
}

/// Returns the id that is revoked in the ledger to record that this seat has accepted the offer.
fn acceptance_id(offer: ActionId, seat: FighterId) -> Uuid {
    derive_id(claim_id(offer, seat), "accepted").0
}
