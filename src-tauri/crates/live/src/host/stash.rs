//! The party's stash. Each thing that enters it or leaves it is a transfer record, so it is as safe as a passed item:
//! the ledger keeps it through a rescue, and sync and imports merge it without doubling anything.

use taverna_api::{
    Error, Refusal, Result,
    caller::Caller,
    ids::{ActionId, CampaignId, FighterId, HeroId, ItemId, LootId},
    journal::LootKind,
    live::{
        backstage::ChronicleEvent,
        party::{ChangeStash, MAX_STASH_STACKS, STASH, StashChange, StashShare, split_coins},
    },
};
use taverna_content::units::Coins;
use taverna_core::{AccountTx, loot};
use taverna_rules::{
    fight::StoredFighterKind,
    item_transfer::{ItemTransfer, TransferredStack},
    stash::Stash,
};

use super::{Campaign, chronicle, held_offers::HeldOffer, note_reading};
use crate::{
    Live, change_state, homebrew,
    messages::MasterMessage,
    records::{QueuePolicy, Records, derive_id},
    transfers::{self, OfferRoute, OfferStatus, TransferRecord, TransitEvent},
};

const MAX_LISTED_REMOVALS: usize = 10;

/// Returns the id that stands for the stash in its transfer records.
pub(crate) fn holder_of(campaign: CampaignId) -> HeroId {
    HeroId(campaign.0)
}

pub(super) fn load(account: &AccountTx, campaign: CampaignId) -> Result<Stash> {
    let records = transfers::records_of(account, &[holder_of(campaign)])?.into_iter();
    Ok(Stash::from_transfers(&Vec::from_iter(records.filter_map(|it| Some((it.id, it.passing?))))))
}

/// Lists what has left the stash for no device, and has not been put back, the latest first.
pub(super) fn removals(account: &AccountTx, campaign: CampaignId) -> Result<Vec<(ActionId, TransferredStack)>> {
    let records = transfers::records_of(account, &[holder_of(campaign)])?;
    let removal = |record: &TransferRecord| match &record.passing {
        Some(ItemTransfer::Gave { lot, .. })
            if record.transit.is_none() && records.iter().all(|it| it.id != put_back_id(record.id)) =>
        {
            Some((record.id, lot.clone()))
        }
        _ => None,
    };
    Ok(records.iter().rev().filter_map(removal).take(MAX_LISTED_REMOVALS).collect())
}

fn put_back_id(removal: ActionId) -> ActionId {
    derive_id(removal.0, "put back")
}

/// Returns the id of the record that puts a piece of a note's treasure in the stash.
pub(super) fn treasure_id(campaign: CampaignId, loot: LootId) -> ActionId {
    derive_id(campaign.0, loot.0)
}

pub fn change_stash(live: &Live, caller: Caller, ChangeStash { id, campaign, change }: ChangeStash) -> Result<()> {
    change_state(live, caller, |_, account| {
        let campaign: Campaign = account.get(campaign)?;
        if !account.tx.mark_processed(campaign.id.0, id.0)? {
            return Ok(());
        }
        let found = match change {
            StashChange::AddCoins { coins } => vec![(id, vec![transfers::coins_from(coins, coins)?])],
            StashChange::AddItem { entry, quantity, base, spell } => {
                vec![(id, TransferredStack::of_entry(&*campaign.pack(account)?, entry, quantity, base, spell)?)]
            }
            StashChange::AddTreasure { note, loot: wanted, as_meant } => {
                let pieces = note_reading::treasure(account, &campaign, note)?.into_iter();
                let pieces = pieces.filter(|it| !it.taken && wanted.contains(&it.id));
                let stacks = pieces.map(|it| {
                    Ok((treasure_id(campaign.id, it.id), stacks_of(account, &campaign, it.id, it.find, as_meant)?))
                });
                Some(stacks.collect::<Result<Vec<_>>>()?).filter(|it| !it.is_empty()).ok_or(Refusal::LootTaken)?
            }
            StashChange::Give { what, to } => return give(account, &campaign, id, what, to),
            StashChange::PutBack { removal } => {
                let found = removals(account, campaign.id)?.into_iter().find(|(id, _)| *id == removal);
                let has_room =
                    put(account, campaign.id, put_back_id(removal), &found.ok_or(Refusal::AlreadySettled)?.1)?;
                return if has_room { Ok(()) } else { Err(Refusal::StashFull.into()) };
            }
            StashChange::SplitCoins { mut among } => {
                among.sort();
                among.dedup();
                let (each, _) = split_coins(load(account, campaign.id)?.coins, among.len());
                if each == Coins::default() {
                    return Err(Refusal::NotEnoughCoins.into());
                }
                let give_share = |to: &FighterId| {
                    give(account, &campaign, derive_id(id.0, to.0), StashShare::Coins(each), Some(*to))
                };
                among.iter().try_for_each(give_share)?;
                let (pack, fighters) = (campaign.pack(account)?, campaign.board.fighters.iter());
                let to = fighters.filter(|it| among.contains(&it.id)).map(|it| it.display_name(&pack)).collect();
                return chronicle::add(
                    account,
                    campaign.id,
                    id,
                    ChronicleEvent::Treasure { items: Vec::new(), coins: each, to },
                );
            }
        };
        add_found(account, &campaign, id, found)
    })
}

/// Adds what the party has found, and writes it in the chronicle. A pack of gear is several stacks under one id.
fn add_found(
    account: &AccountTx,
    campaign: &Campaign,
    id: ActionId,
    found: Vec<(ActionId, Vec<TransferredStack>)>,
) -> Result<()> {
    let mut added = Vec::new();
    for (first_id, stacks) in found {
        for (index, lot) in (0_u32..).zip(stacks) {
            let id = if index == 0 { first_id } else { derive_id(first_id.0, index.to_be_bytes()) };
            if !put(account, campaign.id, id, &lot)? {
                return Err(Refusal::StashFull.into());
            }
            added.push((id, ItemTransfer::Got { lot }));
        }
    }
    let Stash { coins, stacks } = Stash::from_transfers(&added);
    let items = stacks.into_iter().map(|(_, it)| (it.name.clone(), it.quantity())).collect();
    chronicle::add(account, campaign.id, id, ChronicleEvent::Treasure { items, coins, to: Vec::new() })
}

fn stacks_of(
    account: &AccountTx,
    campaign: &Campaign,
    id: LootId,
    find: LootKind,
    as_meant: bool,
) -> Result<Vec<TransferredStack>> {
    let (entry, quantity, base, spell) = match find {
        LootKind::Coins(coins) => return Ok(vec![transfers::coins_from(coins, coins)?]),
        LootKind::Item { entry, quantity, base, spell } => (entry.id, quantity, base, spell),
        LootKind::Unknown { quantity, meant: Some(meant), .. } if as_meant => (meant.id, quantity, None, None),
        LootKind::Unknown { name, quantity, .. } => {
            (loot::create_plain_item(account, id, &name)?, quantity, None, None)
        }
    };
    TransferredStack::of_entry(&*campaign.pack(account)?, entry, quantity, base, spell)
}

/// Puts a player's offer in the stash. Returns whether there was room for it.
pub(super) fn receive(account: &AccountTx, campaign: &Campaign, offer: &HeldOffer) -> Result<bool> {
    homebrew::store_missing(account, &offer.needs)?;
    put(account, campaign.id, derive_id(derive_id(offer.offer.0, "stash").0, offer.from.0), &offer.lot)
}

fn put(account: &AccountTx, campaign: CampaignId, id: ActionId, lot: &TransferredStack) -> Result<bool> {
    let has_room = lot.item.is_none() || load(account, campaign)?.stacks.len() < MAX_STASH_STACKS;
    if has_room {
        transfers::record(account, id, holder_of(campaign), Some(ItemTransfer::Got { lot: lot.clone() }), None)?;
    }
    Ok(has_room)
}

/// Answers a player who asks for something. If it is gone, the player is only told that the request is settled.
pub(super) fn receive_request(
    account: &AccountTx,
    campaign: &Campaign,
    seat: FighterId,
    take: ActionId,
    what: StashShare,
) -> Result<()> {
    let result = if account.has::<TransferRecord>(take)? {
        Err(Error::NotOffered)
    } else {
        give(account, campaign, take, what, Some(seat))
    };
    match result {
        Err(Error::NotOffered | Error::Refused { .. } | Error::AmountOutOfRange { .. }) => {
            resend_open_gifts(account, campaign.id, seat)?;
            let nothing = MasterMessage::Settled { offer: take, lot: None, giver: None };
            account.enqueue(seat.0, QueuePolicy::DropOldest, nothing, Vec::new()).map(drop)
        }
        result => result,
    }
}

/// A player with a paper sheet writes the gift down by hand, so nothing is sent to one.
fn give(account: &AccountTx, campaign: &Campaign, id: ActionId, what: StashShare, to: Option<FighterId>) -> Result<()> {
    let stash = load(account, campaign.id)?;
    let (from, lot) = match what {
        StashShare::Item { item, quantity } => (item, stash.part_of(item, quantity)?),
        StashShare::Coins(coins) => (ItemId(id.0), transfers::coins_from(stash.coins, coins)?),
    };
    let recipient = to.map(|id| campaign.board.fighter(id)).transpose()?;
    if recipient.is_some_and(|it| !it.is_in_party()) {
        return Err(Error::NotOffered);
    }
    let (pack, seat) = (campaign.pack(account)?, recipient.filter(|it| it.who == StoredFighterKind::Seat));
    let route = seat.map(|it| OfferRoute { campaign: campaign.id, devices: None, to, other: it.display_name(&pack) });
    let transfer = ItemTransfer::Gave { from, lot: lot.clone() };
    transfers::record(account, id, holder_of(campaign.id), Some(transfer), route.map(TransitEvent::Opens))?;
    seat.map_or(Ok(()), |seat| send(account, seat.id, id, lot))
}

/// Sends a seat whatever has left the stash for it and is not known to have arrived. A rescue may have lost the
/// message, and the hero gets each thing once however often it is sent.
pub(super) fn resend_open_gifts(account: &AccountTx, campaign: CampaignId, seat: FighterId) -> Result<()> {
    let mut open = transfers::offers(account, holder_of(campaign))?;
    open.retain(|it| it.status == OfferStatus::InTransit && it.route.to == Some(seat));
    for queued in account.outbox::<MasterMessage>(seat.0)? {
        open.retain(|it| !matches!(queued.body, MasterMessage::Settled { offer, lot: Some(_), .. } if offer == it.id));
    }
    open.into_iter().try_for_each(|it| send(account, seat, it.id, it.stack))
}

pub(super) fn mark_delivered(account: &AccountTx, offer: ActionId) -> Result<()> {
    let Some(TransferRecord { hero: holder, .. }) = account.find(offer)? else { return Ok(()) };
    if !account.has::<Campaign>(holder)? {
        return Ok(());
    }
    transfers::record(
        account,
        derive_id(offer.0, "delivered"),
        holder,
        None,
        TransitEvent::Closes { offer, reclaimed: false },
    )
}

fn send(account: &AccountTx, seat: FighterId, offer: ActionId, lot: TransferredStack) -> Result<()> {
    let needs = homebrew::needed_by(account, &lot)?;
    let message = MasterMessage::Settled { offer, lot: Some(lot), giver: Some(STASH) };
    account.enqueue(seat.0, QueuePolicy::AlwaysQueue, message, needs).map(drop)
}
