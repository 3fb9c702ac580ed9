//! What must outlive even the database going back to a backup: the items that changed hands, and the links, seats
//! and pairings that were revoked. Each account's are also kept in a file.

use std::{fs, io, path::PathBuf};

use serde::{Deserialize, Serialize};
use taverna_api::{Result, command::Caller, ids::AccountId};
use uuid::Uuid;

use super::{
    passes::{self, Pass},
    records::Record,
    state::State,
};
use crate::{Backend, desk::Desk};

const FOLDER: &str = "lasting";

/// A secret, a ticket or a claim to an item that counts no more.
#[derive(Serialize, Deserialize)]
struct Revoked(Uuid);

impl Record for Revoked {
    const KIND: &'static str = "revoked";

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

pub(super) fn revoke(state: &mut State, desk: &Desk, secret: Uuid) -> Result<()> {
    state.has_lasting_news = true;
    desk.put(&Revoked(secret))
}

pub(super) fn is_revoked(desk: &Desk, secret: Uuid) -> Result<bool> {
    Ok(desk.find::<Revoked>(secret)?.is_some())
}

/// After the commit. A failure costs only this second copy.
pub(super) fn mirror(backend: &Backend, caller: Caller) {
    let write = |it: Lasting| -> io::Result<()> {
        let path = folder(backend).join(format!("{}.json", it.owner));
        fs::create_dir_all(folder(backend))?;
        let mut draft = fs::File::create(path.with_extension("tmp"))?;
        io::Write::write_all(&mut draft, &serde_json::to_vec(&it)?)?;
        draft.sync_all().and_then(|()| fs::rename(path.with_extension("tmp"), path))
    };
    let read = |desk: &Desk| Ok(Lasting { owner: desk.owner, passes: desk.all()?, revoked: desk.all()? });
    if let Err(error) = backend.at_desk(caller, read).map_err(io::Error::other).and_then(write) {
        log::warn!("passed items and revoked links were not copied: {error}");
    }
}

/// Puts them back into a database that has been rescued.
pub(crate) fn recall(backend: &Backend) {
    let files = fs::read_dir(folder(backend)).into_iter().flatten().flatten();
    for it in files.filter_map(|file| serde_json::from_slice::<Lasting>(&fs::read(file.path()).ok()?).ok()) {
        let recalled = backend.transact_as_device(|tx| {
            let desk = Desk::new(backend, tx, it.owner);
            it.revoked.iter().try_for_each(|revoked| desk.put(revoked))?;
            it.passes.iter().try_for_each(|pass| passes::keep(&desk, pass))
        });
        recalled.unwrap_or_else(|error| log::warn!("passed items and revoked links were not put back: {error}"));
    }
    backend.packs.forget();
}

fn folder(backend: &Backend) -> PathBuf {
    backend.folder.join(FOLDER)
}
