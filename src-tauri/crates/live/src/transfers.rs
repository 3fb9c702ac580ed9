//! Records of the items that have moved between heroes, or are in transit. The records are applied to any version of a
//! hero that an import, a restore or sync puts in place.
//!
//! The giver's record is what keeps an offered item safe. It stays open, and holds the whole item, until the item is
//! back or the ally's device has stored it, whatever happens to the table meanwhile.
//!
//! A campaign's stash has such records too, in which the campaign's id stands for the hero's.

use serde::{Deserialize, Serialize};
use taverna_api::{
    Event, Result,
    files::FileError,
    ids::{ActionId, CampaignId, FighterId, HeroId, ItemId},
};
use taverna_archive::HomebrewFile;
use taverna_content::{
    language::{Language, Localized},
    units::Coins,
};
use taverna_core::{AccountTx, documents, heroes};
use taverna_i18n::Words;
use taverna_p2p::DeviceKey;
use taverna_rules::{
    AllyAid, Hero,
    item_transfer::{ItemTransfer, TransferredStack},
};
use taverna_store::DocumentChange;
use uuid::Uuid;

use crate::{
    homebrew,
    host::Campaign,
    records::{Record, Records, derive_id},
};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct TransferRecord {
    pub(super) id: ActionId,
    pub hero: HeroId,
    /// The position among this hero's transfers. The order matters, since a received item may then be given away.
    order: usize,
    /// The change to the hero's inventory. This is `None` if the record only says that an offered item was delivered.
    pub(super) passing: Option<ItemTransfer>,
    /// The homebrew entries that the item refers to.
    needs: Vec<HomebrewFile>,
    pub(super) transit: Option<TransitEvent>,
}

/// The start or the end of an offer.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum TransitEvent {
    Opens(OfferRoute),
    /// `reclaimed` says that the giver took the item back without waiting for the table's decision.
    Closes {
        offer: ActionId,
        reclaimed: bool,
    },
}

/// Where an offered item went. The first release recorded neither the devices nor the ally's seat.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct OfferRoute {
    pub campaign: CampaignId,
    /// The keys of the giver's device and the master's device, in that order.
    pub devices: Option<(DeviceKey, DeviceKey)>,
    pub to: Option<FighterId>,
    /// The ally's name.
    pub other: Localized,
}

/// An item that a hero has offered.
pub(super) struct OutgoingOffer {
    pub id: ActionId,
    pub stack: TransferredStack,
    pub route: OfferRoute,
    pub status: OfferStatus,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OfferStatus {
    InTransit,
    Delivered,
    Returned,
    Reclaimed,
}

impl Record for TransferRecord {
    const KIND: &'static str = "pass";
    const IS_IN_LEDGER: bool = true;

    fn key(&self) -> String {
        self.id.to_string()
    }
}

impl TransferRecord {
    /// Returns the record as it belongs to a copy of its campaign. A copy has nothing in transit, and nothing to put back.
    pub(super) fn for_copy(self, holder: HeroId) -> Self {
        let new_id = |id: Uuid| derive_id(holder.0, id);
        let passing = self.passing.map(|transfer| match transfer {
            ItemTransfer::Gave { from, lot } => ItemTransfer::Gave { from: ItemId(new_id(from.0).0), lot },
            got @ ItemTransfer::Got { .. } => got,
        });
        let id = new_id(self.id.0);
        Self { id, hero: holder, passing, transit: Some(TransitEvent::Closes { offer: id, reclaimed: false }), ..self }
    }

    pub(super) fn is_reclaim(&self) -> bool {
        matches!(self.transit, Some(TransitEvent::Closes { reclaimed: true, .. }))
    }

    /// Validates a record that came from a file or from another device.
    pub(super) fn is_plausible(&self) -> bool {
        self.passing.as_ref().is_none_or(|it| it.stack().is_plausible()) && homebrew::check(&self.needs).is_ok()
    }
}

pub(super) fn record(
    account: &AccountTx,
    id: ActionId,
    hero: HeroId,
    item_transfer: Option<ItemTransfer>,
    transit: impl Into<Option<TransitEvent>>,
) -> Result<()> {
    let order = if account.has::<Campaign>(hero)? { 0 } else { account.hero(hero)?.passed.len() };
    let needs = homebrew::needed_by(account, &item_transfer)?;
    store_and_apply(
        account,
        &TransferRecord { id, hero, order, passing: item_transfer, needs, transit: transit.into() },
    )
}

/// Returns these coins out of a purse, named in both languages.
pub(super) fn coins_from(purse: Coins, coins: Coins) -> Result<TransferredStack> {
    let [pt, en] = [Language::Portuguese, Language::English].map(|it| Words::new(it).coin_sums(coins).into());
    TransferredStack::from_purse(purse, coins, Localized { pt, en })
}

/// Stores the record, and applies it to its hero.
pub(super) fn store_and_apply(account: &AccountTx, transfer: &TransferRecord) -> Result<()> {
    store_if_new(account, transfer).and_then(|()| apply_to_hero(account, transfer.hero, transfer.hero))
}

/// Stores the record, unless it is already stored.
pub(crate) fn store_if_new(account: &AccountTx, transfer: &TransferRecord) -> Result<()> {
    if account.find::<TransferRecord>(transfer.id)?.is_none() {
        account.put(transfer)?;
        account.notify(Event::LiveChanged);
        homebrew::store_missing(account, &transfer.needs)?;
    }
    Ok(())
}

/// Returns every offer that the hero has made, the oldest first.
pub(super) fn offers(account: &AccountTx, hero: HeroId) -> Result<Vec<OutgoingOffer>> {
    let transfers = records_of(account, &[hero])?;
    let status_of = |id| {
        let closing_status = |transfer: &TransferRecord| match transfer.transit {
            Some(TransitEvent::Closes { offer, reclaimed: true }) if offer == id => Some(OfferStatus::Reclaimed),
            Some(TransitEvent::Closes { offer, .. }) if offer == id => {
                Some(if transfer.passing.is_some() { OfferStatus::Returned } else { OfferStatus::Delivered })
            }
            _ => None,
        };
        let statuses: Vec<_> = transfers.iter().filter_map(closing_status).collect();
        // One paired device may have reclaimed an item that another knew was delivered. The reclaim takes priority,
        // because the master must be notified of it.
        if statuses.contains(&OfferStatus::Reclaimed) {
            Some(OfferStatus::Reclaimed)
        } else {
            statuses.first().copied()
        }
    };
    let offer = |transfer: &TransferRecord| match (&transfer.transit, &transfer.passing) {
        (Some(TransitEvent::Opens(route)), Some(item_transfer)) => {
            let status = status_of(transfer.id).unwrap_or(OfferStatus::InTransit);
            Some(OutgoingOffer { id: transfer.id, stack: item_transfer.stack().clone(), route: route.clone(), status })
        }
        _ => None,
    };
    Ok(transfers.iter().filter_map(offer).collect())
}

/// Returns these heroes' transfer records as JSON text, which is how an export holds them.
pub(crate) fn export(account: &AccountTx, heroes: &[HeroId]) -> Result<Vec<String>> {
    records_of(account, heroes)?
        .iter()
        .filter(|transfer| transfer.is_plausible())
        .map(documents::to_json_text)
        .collect()
}

/// Whether the stored record with the same id is unreadable.
pub(crate) fn is_damaged(account: &AccountTx, transfer: &TransferRecord) -> Result<bool> {
    account.is_damaged::<TransferRecord>(transfer.id)
}

pub(crate) fn any_is_damaged(account: &AccountTx) -> Result<bool> {
    Ok(account.all_with_prefix::<TransferRecord>("")?.1 > 0)
}

pub(crate) fn parse_exported(texts: &[String]) -> Result<Vec<TransferRecord>> {
    let read = |text: &String| {
        let transfer = Some(documents::parse::<TransferRecord>(text)?).filter(TransferRecord::is_plausible);
        Ok(transfer.ok_or_else(|| FileError::damaged("a passed item is out of range"))?)
    };
    texts.iter().map(read).collect()
}

/// Applies to `hero` each transfer of `version_of` that it lacks, as a step that cannot be undone.
pub(crate) fn apply_to_hero(account: &AccountTx, hero: HeroId, version_of: HeroId) -> Result<()> {
    let mut transfers = records_of(account, &[version_of])?;
    if transfers.is_empty() || account.tx.owner_of(hero)? != Some(account.owner) {
        return Ok(());
    }
    transfers.sort_by_key(|it| it.order);
    let (pack, (mut stored, _)) = (account.pack()?, account.tx.any_hero(account.owner, hero)?);
    let mut document: Hero = documents::read(&stored.document)?;
    for transfer in transfers {
        if let Some(label) = transfer.passing.and_then(|it| it.apply_to(&pack, transfer.id, &mut document)) {
            let change = DocumentChange::Step { document: documents::write(&document)?, label };
            let log_entry = account.core.new_peer_log_entry();
            heroes::record(account, &mut stored, log_entry, change, AllyAid::default())?;
        }
    }
    Ok(())
}

pub(super) fn records_of(account: &AccountTx, heroes: &[HeroId]) -> Result<Vec<TransferRecord>> {
    Ok(account.all::<TransferRecord>()?.into_iter().filter(|transfer| heroes.contains(&transfer.hero)).collect())
}
