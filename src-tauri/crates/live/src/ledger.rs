//! The ledger: the records that must survive even when the database is restored from a backup. They are the item
//! transfers, and the links, seats and pairings that were revoked. From an account's first sign-in on, its ledger is
//! also kept in a file. If a rescue finds no intact file, nothing says what was revoked, so everything is revoked.

use std::{fs, io, path::PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use taverna_api::{Error, Result, ids::AccountId};
use taverna_core::{AccountTx, Core, documents};
use taverna_store::{Backup, REVOKED_KIND, Store, write_atomically};
use uuid::Uuid;

use crate::{
    host,
    records::{Record, Records, fingerprint},
    sharing, sync,
    transfers::{self, TransferRecord},
};

const FOLDER: &str = "lasting";

/// The JSON key that holds the fingerprint of the rest of the file. The first release wrote no checksum.
const CHECKSUM: &str = "checksum";

/// A secret, a seat's ticket or a claim to an item that is no longer valid.
#[derive(Serialize, Deserialize)]
struct Revoked(Uuid);

impl Record for Revoked {
    const KIND: &'static str = REVOKED_KIND;
    const IS_IN_LEDGER: bool = true;

    fn key(&self) -> String {
        self.0.to_string()
    }
}

#[derive(Serialize, Deserialize)]
struct LedgerFile {
    owner: AccountId,
    /// The item transfers.
    passes: Vec<TransferRecord>,
    revoked: Vec<Revoked>,
}

pub(super) fn revoke(account: &AccountTx, secret: Uuid) -> Result<()> {
    account.put(&Revoked(secret))
}

pub(super) fn is_revoked(account: &AccountTx, secret: Uuid) -> Result<bool> {
    account.has::<Revoked>(secret)
}

/// Writes the account's ledger file. Call it after the commit. If writing fails the file is removed, since an outdated
/// file would be trusted.
pub(crate) fn write_file(account: &AccountTx) {
    let path = path(account.core, account.owner);
    let write = || -> io::Result<()> {
        let mut json = serde_json::to_value(collect_ledger(account).map_err(io::Error::other)?)?;
        let checksum = fingerprint(&json);
        json[CHECKSUM] = json!(checksum);
        let bytes = serde_json::to_vec(&json)?;
        if fs::read(&path).is_ok_and(|stored| stored == bytes) { Ok(()) } else { write_atomically(&path, &bytes) }
    };
    if let Err(error) = write() {
        log::warn!("passed items and revoked links were not copied: {error}");
        drop(fs::remove_file(&path));
    }
}

/// Applies each ledger file to a database that has just been opened, and then rewrites the files from the database.
pub(crate) fn reconcile(core: &Core, store: &mut Store) -> Result<()> {
    let applied = store.transact(core.now(), |tx| {
        let was_rescued = tx.take_rescued()?;
        tx.account_ids()?.into_iter().try_for_each(|owner| apply_file(&AccountTx::new(core, tx, owner), was_rescued))
    });
    core.packs.invalidate();
    applied?;
    store.transact(core.now(), |tx| {
        tx.account_ids()?.into_iter().for_each(|owner| write_file(&AccountTx::new(core, tx, owner)));
        Ok(())
    })
}

/// Whether restoring this backup would revoke links that may still be valid, because a ledger file cannot be read.
pub(crate) fn would_close_links(core: &Core, backup: &Backup) -> bool {
    let closes = backup.read(|tx| {
        let owners = tx.account_ids()?.into_iter().filter(|owner| read_file(core, *owner).is_none());
        owners
            .map(|owner| crate::device_key::has_known_peers(&AccountTx::new(core, tx, owner)))
            .collect::<Result<Vec<_>>>()
    });
    closes.is_ok_and(|each| each.contains(&true))
}

fn apply_file(account: &AccountTx, was_rescued: bool) -> Result<()> {
    let file = read_file(account.core, account.owner);
    if let Some(LedgerFile { passes: transfers, revoked, .. }) = &file {
        revoked.iter().try_for_each(|revoked| account.put(revoked))?;
        for transfer in transfers {
            // An unreadable hero must not stop the database from opening.
            if account.find::<TransferRecord>(transfer.id)?.is_none() {
                documents::if_readable(sync::replay(account, transfer.hero, || {
                    transfers::store_and_apply(account, transfer)
                }))?;
            }
        }
    }
    let is_unknown = was_rescued && file.is_none();
    let must_revoke = |secret| Ok::<_, Error>(is_unknown || is_revoked(account, secret)?);
    sharing::revoke_if(account, must_revoke)?;
    sync::unpair_if(account, must_revoke)?;
    host::revoke_if(account, must_revoke)
}

/// Collects the ledger from the database. A revoked secret is the key of its record, so a damaged record still counts.
fn collect_ledger(account: &AccountTx) -> Result<LedgerFile> {
    let revoked = account.revisions::<Revoked>()?.into_iter().filter_map(|(key, _)| key.parse().ok().map(Revoked));
    Ok(LedgerFile { owner: account.owner, passes: account.all()?, revoked: revoked.collect() })
}

fn read_file(core: &Core, owner: AccountId) -> Option<LedgerFile> {
    let mut json: Value = serde_json::from_slice(&fs::read(path(core, owner)).ok()?).ok()?;
    let checksum = json.as_object_mut()?.remove(CHECKSUM);
    let is_intact = checksum.is_none_or(|it| it == json!(fingerprint(&json)));
    serde_json::from_value(json).ok().filter(|it: &LedgerFile| is_intact && it.owner == owner)
}

fn path(core: &Core, owner: AccountId) -> PathBuf {
    core.folder().join(FOLDER).join(format!("{owner}.json"))
}
