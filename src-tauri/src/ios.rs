//! File handling that is specific to iOS.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use objc2_foundation::{NSNumber, NSURL, NSURLIsExcludedFromBackupKey};
use tauri::{AppHandle, Manager};
use taverna_backend::KEY_FILE;

/// Returns a folder for the device key that the system neither empties nor backs up, since a restored phone must not
/// have the old phone's identity. A key that is still in the cache folder is moved there.
pub fn key_folder(app: &AppHandle, data_folder: &Path) -> PathBuf {
    let (folder, cached) = (data_folder.join("device"), app.path().app_cache_dir().map(|it| it.join(KEY_FILE)));
    // On a full disk the app must still open, and the next launch tries again.
    drop(fs::create_dir_all(&folder).and_then(|()| leave_out_of_backups(&folder)));
    if let Ok(cached) = cached
        && !folder.join(KEY_FILE).exists()
    {
        drop(fs::rename(cached, folder.join(KEY_FILE)));
    }
    folder
}

/// Exports a file through the dialog plugin's picker. The picker exports the file of that name in Documents, and makes
/// an empty one if there is none. The destination may not be writable afterwards, so the contents are written before
/// the picker opens.
pub fn export<T>(app: &AppHandle, name: &str, bytes: &[u8], pick: impl FnOnce() -> T) -> io::Result<T> {
    let source = app.path().document_dir().map_err(io::Error::other)?.join(name);
    let picked = fs::write(&source, bytes).map(|()| pick());
    drop(fs::remove_file(source));
    picked
}

#[expect(unsafe_code, reason = "Foundation has no safe way to set a resource value")]
fn leave_out_of_backups(folder: &Path) -> io::Result<()> {
    let url = NSURL::from_directory_path(folder).ok_or(io::ErrorKind::InvalidInput)?;
    // SAFETY: The key is a constant of Foundation's, and its value is a boolean `NSNumber`.
    let result =
        unsafe { url.setResourceValue_forKey_error(Some(&NSNumber::new_bool(true)), NSURLIsExcludedFromBackupKey) };
    result.map_err(|error| io::Error::other(error.to_string()))
}
