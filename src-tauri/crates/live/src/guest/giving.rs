//! The giver's side of an item transfer.

use taverna_api::{
    Error, Refusal, Result,
    ids::{ActionId, CampaignId, FighterId, HeroId, ItemId},
    live::seat::{FighterSide, ItemOffer},
};
use taverna_core::AccountTx;
use taverna_rules::item_transfer::{ItemTransfer, TransferredStack};

use super::GuestSeat;
use crate::{
    device_key, homebrew,
    messages::{OfferIntent, PlayerMessage},
    records::{QueuePolicy, Records, derive_id},
    transfers::{self, OfferRoute, OfferStatus, OutgoingOffer, TransitEvent},
};

/// Offers an item to an ally. The item leaves the sheet and the message is queued in one transaction, so the item is
/// always in exactly one place.
pub(super) fn offer(
    account: &AccountTx,
    seat: &GuestSeat,
    id: ActionId,
    (from, quantity): (ItemId, u32),
    to: FighterId,
) -> Result<()> {
    let ally =
        seat.scene.order.iter().find(|it| it.id == to && it.side == FighterSide::Seated && Some(to) != seat.scene.you);
    let ally_name = ally.filter(|_| seat.on).ok_or(Refusal::NotSeated)?.name.clone();
    let stack = TransferredStack::from_inventory(&*account.pack()?, &account.hero(seat.hero)?, from, quantity)?;
    let devices = device_key::own(account)?.map(|own| (own, seat.link.host.key));
    let route = OfferRoute { campaign: CampaignId(seat.link.topic), devices, to: Some(to), other: ally_name };
    send_offer(
        account,
        seat,
        &OutgoingOffer { id, stack: stack.clone(), route: route.clone(), status: OfferStatus::InTransit },
        QueuePolicy::RefuseWhenFull,
    )?;
    transfers::record(account, id, seat.hero, Some(ItemTransfer::Gave { from, lot: stack }), TransitEvent::Opens(route))
}

/// Asks the table for the item back.
pub(super) fn withdraw(account: &AccountTx, seat: &mut GuestSeat, offer: &OutgoingOffer) -> Result<()> {
    if seat.withdrawn.contains(&offer.id) {
        return Err(Error::NotOffered);
    }
    seat.withdrawn.push(offer.id);
    send_offer(account, seat, offer, QueuePolicy::AlwaysQueue)
}

/// Takes the item back without waiting for the table. The table is notified now, or when the hero next joins it.
pub(super) fn reclaim(account: &AccountTx, hero: HeroId, id: ActionId) -> Result<()> {
    let offer =
        transfers::offers(account, hero)?.into_iter().find(|it| it.id == id && it.status == OfferStatus::InTransit);
    let offer = OutgoingOffer { status: OfferStatus::Reclaimed, ..offer.ok_or(Error::NotOffered)? };
    add_to_inventory(account, hero, id, offer.stack.clone(), true)?;
    match account.find::<GuestSeat>(hero)? {
        Some(seat) if was_made_at(account, &seat, &offer)? => {
            send_offer(account, &seat, &offer, QueuePolicy::AlwaysQueue)
        }
        _ => Ok(()),
    }
}

/// Adds an item that the table has sent to this hero. A master that has restored a backup may return an item that this
/// device knows was delivered, and that item is ignored.
pub(super) fn receive(account: &AccountTx, hero: HeroId, offer: ActionId, stack: TransferredStack) -> Result<()> {
    let is_delivered =
        transfers::offers(account, hero)?.iter().any(|it| it.id == offer && it.status == OfferStatus::Delivered);
    if is_delivered { Ok(()) } else { add_to_inventory(account, hero, offer, stack, false) }
}

pub(super) fn mark_delivered(account: &AccountTx, hero: HeroId, offer: ActionId) -> Result<()> {
    if !transfers::offers(account, hero)?.iter().any(|it| it.id == offer && it.status == OfferStatus::InTransit) {
        return Ok(());
    }
    transfers::record(
        account,
        derive_id(offer.0, "delivered"),
        hero,
        None,
        TransitEvent::Closes { offer, reclaimed: false },
    )
}

/// Sends the table each offer in transit, which it may have lost, and each reclaim, which it may not have received.
pub(crate) fn resend_offers(account: &AccountTx, hero: HeroId) -> Result<()> {
    let Some(seat) = &account.find::<GuestSeat>(hero)? else { return Ok(()) };
    for offer in transfers::offers(account, hero)? {
        if matches!(offer.status, OfferStatus::InTransit | OfferStatus::Reclaimed)
            && was_made_at(account, seat, &offer)?
        {
            send_offer(account, seat, &offer, QueuePolicy::AlwaysQueue)?;
        }
    }
    Ok(())
}

/// Returns the hero's offers that are in transit at this seat's table.
pub(super) fn held_at_table(account: &AccountTx, seat: &GuestSeat) -> Result<Vec<OutgoingOffer>> {
    in_transit(account, seat.hero, Some(seat), true)
}

/// Returns the hero's offers that are in transit at any table other than its current one.
pub(crate) fn held_at_other_tables(account: &AccountTx, hero: HeroId) -> Result<Vec<ItemOffer>> {
    let offers = in_transit(account, hero, account.find::<GuestSeat>(hero)?.as_ref(), false)?;
    Ok(offers.into_iter().map(|offer| view(offer, false)).collect())
}

pub(super) fn view(OutgoingOffer { id, stack, route, .. }: OutgoingOffer, answered: bool) -> ItemOffer {
    ItemOffer { id, item: stack.name, quantity: stack.item.quantity, other: route.other, answered, given: true }
}

fn in_transit(
    account: &AccountTx,
    hero: HeroId,
    seat: Option<&GuestSeat>,
    at_the_seat: bool,
) -> Result<Vec<OutgoingOffer>> {
    let mut offers = Vec::new();
    for offer in transfers::offers(account, hero)?.into_iter().filter(|it| it.status == OfferStatus::InTransit) {
        if seat.map_or(Ok(false), |seat| was_made_at(account, seat, &offer))? == at_the_seat {
            offers.push(offer);
        }
    }
    Ok(offers)
}

/// Whether the offer was made at this seat's table, between the same two devices. Only those devices know its outcome,
/// so a campaign that has moved to another device does not count.
fn was_made_at(account: &AccountTx, seat: &GuestSeat, OutgoingOffer { route, .. }: &OutgoingOffer) -> Result<bool> {
    let devices = device_key::own(account)?.map(|own| (own, seat.link.host.key));
    Ok(route.campaign.0 == seat.link.topic && (route.devices.is_none() || route.devices == devices))
}

/// Adds the offered item to the hero. The id is the same however the item arrives, so the hero gets it only once.
fn add_to_inventory(
    account: &AccountTx,
    hero: HeroId,
    offer: ActionId,
    stack: TransferredStack,
    reclaimed: bool,
) -> Result<()> {
    transfers::record(
        account,
        derive_id(offer.0, hero.0),
        hero,
        Some(ItemTransfer::Got { lot: stack }),
        TransitEvent::Closes { offer, reclaimed },
    )
}

fn send_offer(
    account: &AccountTx,
    seat: &GuestSeat,
    OutgoingOffer { id, stack, route, status }: &OutgoingOffer,
    policy: QueuePolicy,
) -> Result<()> {
    let intent = match status {
        OfferStatus::Reclaimed => OfferIntent::Reclaimed,
        _ if seat.withdrawn.contains(id) => OfferIntent::Withdraw,
        _ => OfferIntent::Give,
    };
    let message = PlayerMessage::Offer { offer: *id, to: route.to, lot: stack.clone(), wish: intent };
    account.enqueue(seat.hero.0, policy, message, homebrew::needed_by(account, stack)?).map(drop)
}
