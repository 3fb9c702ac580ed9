//! The giver's side of an item transfer.

use taverna_api::{
    Error, Refusal, Result,
    ids::{ActionId, FighterId, HeroId, ItemId},
    live::{
        party::{STASH, StashShare},
        seat::{FighterSide, ItemOffer},
    },
};
use taverna_content::language::Localized;
use taverna_core::AccountTx;
use taverna_p2p::DeviceKey;
use taverna_rules::item_transfer::{ItemTransfer, TransferredStack};

use super::GuestSeat;
use crate::{
    device_key, homebrew,
    messages::{OfferIntent, PlayerMessage},
    records::{QueuePolicy, Records, derive_id},
    transfers::{self, OfferRoute, OfferStatus, OutgoingOffer, TransitEvent},
};

/// Offers an item or coins to an ally or to the stash. They leave the sheet and the message is queued in one
/// transaction, so they are always in exactly one place.
pub(super) fn offer(
    account: &AccountTx,
    seat: &GuestSeat,
    id: ActionId,
    what: StashShare,
    to: FighterId,
) -> Result<()> {
    let ally =
        seat.scene.order.iter().find(|it| it.id == to && it.side == FighterSide::Seated && Some(to) != seat.scene.you);
    let name = ally.map(|it| it.name.clone()).or((to == STASH).then(|| Localized::same(&seat.scene.table)));
    let (other, hero) = (name.filter(|_| can_trade(seat)).ok_or(Refusal::NotSeated)?, account.hero(seat.hero)?);
    let (from, stack) = match what {
        StashShare::Item { item, quantity } => {
            (item, TransferredStack::from_inventory(&*account.pack()?, &hero, item, quantity)?)
        }
        StashShare::Coins(coins) => (ItemId(id.0), transfers::coins_from(hero.coins, coins)?),
    };
    let route = OfferRoute { campaign: seat.campaign(), devices: devices(account, seat)?, to: Some(to), other };
    send_offer(
        account,
        seat,
        &OutgoingOffer { id, stack: stack.clone(), route: route.clone(), status: OfferStatus::InTransit },
        QueuePolicy::RefuseWhenFull,
    )?;
    transfers::record(account, id, seat.hero, Some(ItemTransfer::Gave { from, lot: stack }), TransitEvent::Opens(route))
}

/// Asks the table for something in the stash.
pub(super) fn take(account: &AccountTx, seat: &mut GuestSeat, id: ActionId, what: StashShare) -> Result<()> {
    if !can_trade(seat) {
        return Err(Refusal::NotSeated.into());
    }
    let (item, quantity) = match what {
        StashShare::Item { item, quantity } => {
            let found = seat.scene.stash.items.iter().find(|it| it.id == item && (1..=it.quantity).contains(&quantity));
            (found.ok_or(Refusal::NotInStash)?.name.clone(), quantity)
        }
        StashShare::Coins(coins) => (transfers::coins_from(seat.scene.stash.coins, coins)?.name, 1),
    };
    seat.held.push(ItemOffer {
        id,
        item,
        quantity,
        other: Localized::same(&seat.scene.table),
        answered: true,
        given: false,
    });
    seat.send(account, QueuePolicy::RefuseWhenFull, PlayerMessage::Take { take: id, what })
}

/// A stand-in is only a copy, so no item can enter it or leave it.
fn can_trade(seat: &GuestSeat) -> bool {
    seat.on && seat.admitted && !seat.is_stand_in()
}

/// Returns the keys of this device and the master's, unless they are one device.
fn devices(account: &AccountTx, seat: &GuestSeat) -> Result<Option<(DeviceKey, DeviceKey)>> {
    Ok(device_key::own(account)?.zip(seat.link.as_ref().map(|it| it.host.key)))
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
    ItemOffer { id, quantity: stack.quantity(), item: stack.name, other: route.other, answered, given: true }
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
    Ok(route.campaign == seat.campaign() && (route.devices.is_none() || route.devices == devices(account, seat)?))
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
