//! What must outlive even the database going back to a backup: the items that changed hands, and the links, seats
//! and pairings that were revoked. Each account's are also kept in a file, from its first sign-in on. If a rescue
//! finds no sound file, nothing says what was revoked, so everything is.

use std::{fs, io, path::PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use taverna_api::{Error, Result, ids::AccountId};
use taverna_store::{Backup, Store, write_whole};
use uuid::Uuid;

use super::{
    host,
    passes::{self, Pass},
    records::{Record, fingerprint},
    sharing, sync,
};
use crate::{Backend, desk::Desk, documents};

const FOLDER: &str = "lasting";

/// The kind of the records of what was revoked.
pub(crate) const REVOKED: &str = Revoked::KIND;

/// The key under which a file has the fingerprint of the rest of it. The first release wrote none.
const CHECKSUM: &str = "checksum";

/// A secret, a ticket or a claim to an item that counts no more.
#[derive(Serialize, Deserialize)]
struct Revoked(Uuid);

impl Record for Revoked {
    const KIND: &'static str = "revoked";
    const IS_LASTING: bool = true;

    fn key(&self) -> String {
        self.0.to_string()
    }
}

#[derive(Serialize, Deserialize)]
struct Lasting {
    owner: AccountId,
    passes: Vec<Pass>,
    revoked: Vec<Revoked>,
}

pub(super) fn revoke(desk: &Desk, secret: Uuid) -> Result<()> {
    desk.put(&Revoked(secret))
}

pub(super) fn is_revoked(desk: &Desk, secret: Uuid) -> Result<bool> {
    desk.has::<Revoked>(secret)
}

/// Writes the file, after the commit. If that fails the file is removed, since an outdated one would be trusted.
pub(crate) fn mirror(desk: &Desk) {
    let path = path(desk.backend, desk.owner);
    let write = || -> io::Result<()> {
        let mut json = serde_json::to_value(gather(desk).map_err(io::Error::other)?)?;
        let checksum = fingerprint(&json);
        json[CHECKSUM] = json!(checksum);
        let bytes = serde_json::to_vec(&json)?;
        if fs::read(&path).is_ok_and(|stored| stored == bytes) { Ok(()) } else { write_whole(&path, &bytes) }
    };
    if let Err(error) = write() {
        log::warn!("passed items and revoked links were not copied: {error}");
        drop(fs::remove_file(&path));
    }
}

/// Brings a database that has just been opened, and the files, into line with each other.
pub(crate) fn recall(backend: &Backend, store: &mut Store) -> Result<()> {
    let recalled = store.transact(backend.fate.now(), |tx| {
        let was_rescued = tx.take_rescued()?;
        tx.account_ids()?.into_iter().try_for_each(|owner| put_back(&Desk::new(backend, tx, owner), was_rescued))
    });
    backend.packs.forget();
    recalled?;
    store.transact(backend.fate.now(), |tx| {
        tx.account_ids()?.into_iter().for_each(|owner| mirror(&Desk::new(backend, tx, owner)));
        Ok(())
    })
}

/// Whether going on from this backup would revoke what was perhaps never revoked.
pub(crate) fn would_close_links(backend: &Backend, backup: &Backup) -> bool {
    let closes = backup.read(|tx| {
        let owners = tx.account_ids()?.into_iter().filter(|owner| read(backend, *owner).is_none());
        owners.map(|owner| super::key::has_contacts(&Desk::new(backend, tx, owner))).collect::<Result<Vec<_>>>()
    });
    closes.is_ok_and(|each| each.contains(&true))
}

fn put_back(desk: &Desk, was_rescued: bool) -> Result<()> {
    let kept = read(desk.backend, desk.owner);
    if let Some(Lasting { passes, revoked, .. }) = &kept {
        revoked.iter().try_for_each(|revoked| desk.put(revoked))?;
        for pass in passes {
            // A hero that cannot be read must not keep the database shut.
            if desk.find::<Pass>(pass.id)?.is_none() {
                documents::if_readable(sync::replay(desk, pass.hero, || passes::keep(desk, pass)))?;
            }
        }
    }
    let is_unknown = was_rescued && kept.is_none();
    let is_void = |secret| Ok::<_, Error>(is_unknown || is_revoked(desk, secret)?);
    sharing::revoke_if(desk, is_void)?;
    sync::unpair_if(desk, is_void)?;
    host::revoke_if(desk, is_void)
}

/// A revoked secret is its record's key, so a damaged record still counts.
fn gather(desk: &Desk) -> Result<Lasting> {
    let revoked = desk.revisions::<Revoked>()?.into_iter().filter_map(|(key, _)| key.parse().ok().map(Revoked));
    Ok(Lasting { owner: desk.owner, passes: desk.all()?, revoked: revoked.collect() })
}

fn read(backend: &Backend, owner: AccountId) -> Option<Lasting> {
    let mut json: Value = serde_json::from_slice(&fs::read(path(backend, owner)).ok()?).ok()?;
    let checksum = json.as_object_mut()?.remove(CHECKSUM);
    let is_sound = checksum.is_none_or(|it| it == json!(fingerprint(&json)));
    serde_json::from_value(json).ok().filter(|it: &Lasting| is_sound && it.owner == owner)
}

fn path(backend: &Backend, owner: AccountId) -> PathBuf {
    backend.folder.join(FOLDER).join(format!("{owner}.json"))
}
