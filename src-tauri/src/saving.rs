//! Saves a file in the place that the player picks.

use std::io;

use tauri::AppHandle;
use tauri_plugin_dialog::DialogExt;
use taverna_api::{
    Error, Result,
    files::{FileError, SaveOutcome},
};

/// This function blocks until the picker closes, so call it off the main thread.
pub fn save(app: &AppHandle, name: &str, bytes: &[u8]) -> Result<SaveOutcome> {
    let extension = name.rsplit('.').next().unwrap_or_default();
    let picker = app.dialog().file().set_file_name(name).add_filter(extension.to_uppercase(), &[extension]);
    #[cfg(desktop)]
    let picker =
        tauri::Manager::get_webview_window(app, "main").iter().fold(picker, |picker, window| picker.set_parent(window));
    #[cfg(target_os = "ios")]
    let saved = crate::ios::export(app, name, bytes, || picker.blocking_save_file());
    #[cfg(not(target_os = "ios"))]
    let saved = picker.blocking_save_file().map(|target| write(app, &target, bytes).map(|()| target)).transpose();
    let saved = saved.map_err(|error| match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Error::DiskFull,
        _ => FileError::NotWritten { detail: error.to_string() }.into(),
    })?;
    let Some(target) = saved else { return Ok(SaveOutcome::Cancelled) };
    let chosen = target.as_path().and_then(|path| path.file_name()?.to_str());
    Ok(SaveOutcome::Written { name: chosen.unwrap_or(name).to_owned(), unreadable: Vec::new() })
}

/// Writes the file and reads it back, because Android is known to report success for a file that came out empty.
#[cfg(not(target_os = "ios"))]
fn write(app: &AppHandle, target: &tauri_plugin_fs::FilePath, bytes: &[u8]) -> io::Result<()> {
    use std::io::Write;

    use tauri_plugin_fs::{FsExt, OpenOptions};
    match target.as_path().filter(|_| cfg!(desktop)).and_then(|path| Some((path, path.parent()?))) {
        // An existing file of that name stays intact until the new one is completely written.
        Some((path, folder)) => {
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all(bytes)?;
            file.as_file().sync_all()?;
            file.persist(path)?;
        }
        // Android's picker gives a `content://` URI, and no folder.
        None => {
            let mut options = OpenOptions::new();
            options.write(true).create(true).truncate(true);
            app.fs().open(target.clone(), options)?.write_all(bytes)?;
        }
    }
    if app.fs().read(target.clone())? == bytes {
        Ok(())
    } else {
        Err(io::Error::other("it did not read back the same"))
    }
}
