//! Installs tools from conda-forge, for machines that cannot get them from the usual source.

use std::fs;

use anyhow::{Result, ensure};

use crate::project::{Project, RunCommand, announce};

/// This file is written last, so that an interrupted install is not mistaken for a complete one.
const COMPLETE_MARKER: &str = "complete";

/// Puts an environment first on the path, if it is installed.
pub fn activate(project: &mut Project, name: &str) -> Result<bool> {
    let folder = project.cache.join(name);
    let installed = folder.join(COMPLETE_MARKER).exists();
    if installed {
        project.put_first_on_path(&folder.join("bin"))?;
    }
    Ok(installed)
}

pub fn install(project: &mut Project, name: &str, packages: &str) -> Result<()> {
    ensure!(project.which("micromamba").is_some(), "there is no micromamba to install it from conda-forge");
    let folder = project.cache.join(name);
    announce(&format!("Installing from conda-forge, in {}: {packages}", folder.display()));
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    project
        .command(&format!("micromamba create --yes --quiet --channel conda-forge {packages} --prefix"))
        .arg(&folder)
        .run()?;
    fs::write(folder.join(COMPLETE_MARKER), "")?;
    activate(project, name).map(drop)
}
