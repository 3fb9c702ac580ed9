//! One stylesheet from many: the look first, then each component's, then each feature's.

use std::path::Path;

use anyhow::Result;

use crate::{files_under, read};

/// Later rules win ties, so a feature can adjust a component, and a component the base.
pub(crate) fn stylesheet(ui: &Path) -> Result<String> {
    let source = ui.join("src");
    let mut sheets = files_under(&source, "css")?;
    sheets.sort_by_key(|path| !path.starts_with(source.join("kit")));
    let all = files_under(&ui.join("fonts"), "css")?.into_iter().chain(files_under(&ui.join("look"), "css")?);
    all.chain(sheets).map(|path| read(&path)).collect()
}
