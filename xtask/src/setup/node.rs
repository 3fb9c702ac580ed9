//! Installs Node.js and the npm packages of `e2e/`. Only tests, lints, `generate`, `icons` and release builds need
//! them.

use std::fs;

use anyhow::{Result, ensure};

use super::{conda, system};
use crate::project::{Project, RunCommand, announce};

const MIN_NODE: u32 = 20;
const CONDA_NODE: &str = "nodejs-22";

pub fn install_runtime(project: &mut Project) -> Result<()> {
    if is_recent(project) || conda::activate(project, CONDA_NODE)? {
        return Ok(());
    }
    if project.which("micromamba").is_some() {
        conda::install(project, CONDA_NODE, "nodejs=22")?;
    } else {
        system::install(project, &[system::NODE])?;
    }
    ensure!(
        is_recent(project),
        "the tests need Node.js {MIN_NODE} or later, with npm. Get it from nodejs.org, or where an older npm is \
         installed, run:\n\n    sudo npm install --global n && sudo n lts\n"
    );
    Ok(())
}

pub fn install_packages(project: &Project) -> Result<()> {
    let folder = project.root.join("e2e");
    let (lock, installed) = (fs::read(folder.join("package-lock.json"))?, folder.join("node_modules/.installed-lock"));
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        announce("Installing the npm packages of e2e/");
        project.command("npm ci --no-audit --no-fund").current_dir(&folder).run()?;
        fs::write(installed, lock)?;
    }
    Ok(())
}

fn is_recent(project: &Project) -> bool {
    let major = project.command("node --version").output().ok().and_then(|output| {
        String::from_utf8_lossy(&output.stdout).trim_start_matches('v').split('.').next()?.parse::<u32>().ok()
    });
    major >= Some(MIN_NODE) && project.which("npm").is_some()
}
