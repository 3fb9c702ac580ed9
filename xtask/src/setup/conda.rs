//! Tools from conda-forge, for machines whose usual source does not serve them.

use std::fs;

use anyhow::{Result, ensure};

use crate::project::{Project, Run, announce};

/// Written last, so that an interrupted install is not taken for a whole one.
const COMPLETE: &str = "complete";

/// Puts an environment first on the path, if it is installed.
pub fn activate(project: &mut Project, name: &str) -> Result<bool> {
    let folder = project.cache.join(name);
    let installed = folder.join(COMPLETE).exists();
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
    fs::write(folder.join(COMPLETE), "")?;
    activate(project, name).map(drop)
}
