//! Joins all the CSS into one stylesheet: the fonts and `ui/look` first, then the components', then the features'.

use std::path::Path;

use anyhow::Result;

use crate::{files_under, read_text};

/// Joins the CSS files. Later rules win ties, so a feature can override a component, and a component the base styles.
pub(crate) fn stylesheet(ui: &Path) -> Result<String> {
    let source = ui.join("src");
    let mut sheets = files_under(&source, "css")?;
    sheets.sort_by_key(|path| !path.starts_with(source.join("kit")));
    let base = files_under(&ui.join("fonts"), "css")?.into_iter().chain(files_under(&ui.join("look"), "css")?);
    base.chain(sheets).map(|path| read_text(&path)).collect()
}
