//! Joins all the CSS into one stylesheet: the fonts and `ui/look` first, then the components', then the features'.

use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
};

use anyhow::Result;

use crate::{files_under, read_text};

/// Joins the CSS files. Later rules win ties, so a feature can override a component, and a component the base styles.
pub(crate) fn stylesheet(ui: &Path) -> Result<String> {
    let source = ui.join("src");
    let mut sheets = files_under(&source, "css")?;
    // The kit's files are ordered by name, whichever group they are in. The sort is stable, so the rest stay by path.
    let kit_name = |path: &PathBuf| path.starts_with(source.join("kit")).then(|| path.file_name().map(OsStr::to_owned));
    sheets.sort_by_key(|path| (kit_name(path).is_none(), kit_name(path)));
    let base = files_under(&ui.join("fonts"), "css")?.into_iter().chain(files_under(&ui.join("look"), "css")?);
    base.chain(sheets).map(|path| read_text(&path)).collect()
}
