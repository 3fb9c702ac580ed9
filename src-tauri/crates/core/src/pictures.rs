//! Pictures that are too large to copy with every backup. Each is a JPEG file that is named by its hash and never
//! changes, so the database and all its backups share one. The database says which accounts have it.

use std::{fs, path::PathBuf};

use base64::{Engine, engine::general_purpose::STANDARD};
use taverna_api::{
    Error, Result,
    caller::Caller,
    ids::{AccountId, PictureId},
    persona::PictureError,
    pictures::{AddPicture, MAX_PICTURE_SIDE, MAX_STORED_PICTURE_BYTES},
};
use taverna_store::{Transaction, write_atomically};
use uuid::Uuid;

use crate::{AccountTx, Core, browsers::BrowserData, documents, portraits};

/// The kind of the live records whose keys are an account's pictures.
pub const KIND: &str = "picture";
const FOLDER: &str = "pictures";

pub fn add(core: &Core, caller: Caller, AddPicture { base64, small }: &AddPicture) -> Result<PictureId> {
    // The account is checked first, so that a signed-out caller cannot make the backend decode anything.
    core.owner(caller)?;
    let file = portraits::decode_upload(base64)?;
    let jpeg = if *small { portraits::make_portrait(&file) } else { portraits::make_jpeg(&file, MAX_PICTURE_SIDE) }?;
    core.with_account(caller, |account| store(account, &jpeg))
}

pub fn id_of(jpeg: &[u8]) -> PictureId {
    let mut bytes = [0; 16];
    blake3::Hasher::new().update(jpeg).finalize_xof().fill(&mut bytes);
    PictureId(Uuid::from_bytes(bytes))
}

/// Returns whether the bytes are a JPEG within a stored picture's limits.
pub fn is_storable(jpeg: &[u8]) -> bool {
    portraits::is_jpeg_within(jpeg, MAX_STORED_PICTURE_BYTES as usize, MAX_PICTURE_SIDE)
}

/// Returns the JPEG that a file or another device has given for this id, if it is that picture.
pub fn from_base64(id: PictureId, base64: &str) -> Option<Vec<u8>> {
    STANDARD.decode(base64).ok().filter(|jpeg| id_of(jpeg) == id && is_storable(jpeg))
}

/// Stores a JPEG as it is, or repairs its file. The file is written before the commit that refers to it.
pub fn store(account: &AccountTx, jpeg: &[u8]) -> Result<PictureId> {
    if !is_storable(jpeg) {
        return Err(PictureError::Damaged.into());
    }
    let id = id_of(jpeg);
    let is_missing = read_file(account.core, id).is_none();
    BrowserData::edit_for_caller(account.tx, account.owner, |data| {
        data.pictures.insert(id);
        data.count_stored(if is_missing { jpeg.len() as i64 } else { 0 }, account.core.now())
    })?;
    if is_missing {
        write_atomically(&path(account.core, id), jpeg).map_err(taverna_store::Error::from)?;
    }
    own(account, id).map(|()| id)
}

fn own(account: &AccountTx, id: PictureId) -> Result<()> {
    if !is_owned(account.tx, account.owner, id)? {
        account.tx.set_live_document(account.owner, KIND, &id.to_string(), Some(&documents::write(&id)?))?;
    }
    Ok(())
}

/// Pictures that are written one by one, outside any transaction. Unless they are kept, dropping this deletes the files
/// that no account has.
pub struct WrittenPictures<'a> {
    core: &'a Core,
    ids: Vec<PictureId>,
}

impl<'a> WrittenPictures<'a> {
    pub fn new(core: &'a Core) -> Self {
        Self { core, ids: Vec::new() }
    }

    pub fn add(&mut self, jpeg: &[u8]) -> Result<PictureId> {
        let id = id_of(jpeg);
        if read_file(self.core, id).is_none() {
            write_atomically(&path(self.core, id), jpeg).map_err(taverna_store::Error::from)?;
        }
        self.ids.extend((!self.ids.contains(&id)).then_some(id));
        Ok(id)
    }

    pub fn give_to(&self, account: &AccountTx) -> Result<()> {
        self.ids.iter().try_for_each(|id| own(account, *id))
    }

    pub fn keep(mut self) {
        self.ids.clear();
    }
}

impl Drop for WrittenPictures<'_> {
    fn drop(&mut self) {
        if !self.ids.is_empty() {
            drop(self.core.transact_as_device(|tx| delete_unless_owned(self.core, tx, std::mem::take(&mut self.ids))));
        }
    }
}

/// Fails unless the caller may use the picture. A browser may use only those that it added or was given.
pub fn check(tx: &Transaction, owner: AccountId, id: PictureId) -> Result<()> {
    let is_allowed = BrowserData::of_caller(tx, owner)?.is_none_or(|it| it.pictures.contains(&id));
    if is_allowed && is_owned(tx, owner, id)? { Ok(()) } else { Err(Error::PictureNotFound) }
}

/// Lets a browser use the pictures of its own hero's pages.
pub(crate) fn allow_for_caller(
    tx: &Transaction,
    owner: AccountId,
    ids: impl IntoIterator<Item = PictureId>,
) -> Result<()> {
    BrowserData::edit_for_caller(tx, owner, |data| {
        data.pictures.extend(ids);
        Ok(())
    })
}

/// A file that is damaged counts as missing.
pub fn read(account: &AccountTx, id: PictureId) -> Result<Vec<u8>> {
    check(account.tx, account.owner, id)?;
    read_file(account.core, id).ok_or(Error::PictureNotFound)
}

pub fn is_damaged(account: &AccountTx, id: PictureId) -> Result<bool> {
    Ok(is_owned(account.tx, account.owner, id)? && read_file(account.core, id).is_none())
}

pub fn ids(tx: &Transaction, owner: AccountId) -> Result<Vec<PictureId>> {
    Ok(tx.live_revisions(owner, KIND)?.into_iter().filter_map(|(key, _)| key.parse().ok()).collect())
}

/// Deletes the files of a deleted account's pictures, except those that another account has too.
pub(crate) fn delete_unless_owned(core: &Core, tx: &Transaction, pictures: Vec<PictureId>) -> Result<()> {
    let owned = tx.account_ids()?.into_iter().map(|owner| ids(tx, owner)).collect::<Result<Vec<_>>>()?.concat();
    for id in pictures.into_iter().filter(|id| !owned.contains(id)) {
        fs::remove_file(path(core, id)).unwrap_or_else(|error| log::warn!("picture {id} was not deleted: {error}"));
    }
    Ok(())
}

fn is_owned(tx: &Transaction, owner: AccountId, id: PictureId) -> Result<bool> {
    Ok(tx.has_live_document(owner, KIND, &id.to_string())?)
}

fn read_file(core: &Core, id: PictureId) -> Option<Vec<u8>> {
    fs::read(path(core, id)).ok().filter(|jpeg| id_of(jpeg) == id)
}

fn path(core: &Core, id: PictureId) -> PathBuf {
    core.folder().join(FOLDER).join(format!("{id}.jpg"))
}
