//! Detects that this device has a new key, because its old key was damaged or was left behind on another device.

use serde::{Deserialize, Serialize};
use taverna_api::{Event, Result};
use taverna_core::AccountTx;
use taverna_p2p::{DeviceIdentity, DeviceKey};

use crate::{
    guest, host,
    records::{Record, Records},
    sharing, sync,
};

/// The key by which this account's tables, links and paired devices know this device.
#[derive(Serialize, Deserialize)]
struct OwnKey {
    key: DeviceKey,
    /// Whether the key has replaced an earlier one, and the player has not yet acknowledged the notice.
    is_new: bool,
}

impl Record for OwnKey {
    const KIND: &'static str = "own-key";

    fn key(&self) -> String {
        String::new()
    }
}

/// Stores the device's current key. If it has changed, dialling the peers that knew the old key would not help, so each
/// seat and paired device is marked with that reason.
pub(super) fn detect_change(account: &AccountTx, identity: &DeviceIdentity) -> Result<()> {
    let (stored, key) = (own(account)?, identity.key());
    if stored == Some(key) {
        return Ok(());
    }
    let is_new = (stored.is_some() || identity.replaces_a_damaged_key()) && has_known_peers(account)?;
    if is_new {
        sync::on_new_key(account)?;
        guest::on_new_key(account)?;
        account.notify(Event::LiveChanged);
    }
    account.put(&OwnKey { key, is_new })
}

pub(super) fn own(account: &AccountTx) -> Result<Option<DeviceKey>> {
    Ok(account.find::<OwnKey>("")?.map(|it| it.key))
}

pub(super) fn is_new(account: &AccountTx) -> Result<bool> {
    Ok(account.find::<OwnKey>("")?.is_some_and(|it| it.is_new))
}

pub(super) fn acknowledge(account: &AccountTx) -> Result<()> {
    own(account)?.map_or(Ok(()), |key| account.put(&OwnKey { key, is_new: false }))
}

/// Whether the account has a table, a seat, a shared sheet or a paired device.
pub(super) fn has_known_peers(account: &AccountTx) -> Result<bool> {
    Ok(host::is_hosting(account)?
        || guest::has_a_seat(account)?
        || sharing::has_any_share(account)?
        || !sync::paired_devices(account)?.is_empty())
}
