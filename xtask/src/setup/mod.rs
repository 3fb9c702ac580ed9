//! Installs what a command needs. Each installer first checks whether it is needed, so a second run is quick.

mod conda;
mod node;
mod rust;
mod system;

use std::path::PathBuf;

use anyhow::{Context, Result};

pub use rust::{has_target, install_targets as for_targets};

use crate::project::Project;

pub fn for_ui(project: &mut Project) -> Result<()> {
    rust::install_wasm_target(project)
}

pub fn for_app(project: &mut Project) -> Result<()> {
    system::install(project, &[system::WEBKIT])?;
    for_ui(project)
}

pub fn for_node(project: &mut Project) -> Result<()> {
    node::install_runtime(project)?;
    node::install_packages(project)
}

pub fn for_rust_tests(project: &mut Project) -> Result<()> {
    system::install(project, &[system::WEBKIT, system::NAMESPACES])
}

pub fn for_wine(project: &mut Project, target: &str) -> Result<()> {
    system::install(project, &[system::WINE])?;
    rust::install_targets(project, &[target])
}

pub fn for_lints(project: &mut Project) -> Result<()> {
    for_ui(project)?;
    rust::install_linters(project)?;
    for_node(project)
}

/// Returns the path of Chromium.
pub fn for_browser_specs(project: &mut Project) -> Result<PathBuf> {
    for_ui(project)?;
    for_node(project)?;
    system::install(project, &[system::CHROMIUM])?;
    // On a new machine, apt has no list of packages until the first installation has fetched it.
    system::install(project, &[system::HEADLESS_SHELL])?;
    system::find_chromium(project).context("Chromium was not found: install it, or name it in TAVERNA_CHROMIUM")
}

pub fn for_native_specs(project: &mut Project) -> Result<()> {
    if cfg!(target_os = "linux") {
        system::install(project, &[system::WEBKIT, system::WEBDRIVER, system::HEADLESS_DESKTOP])?;
        for_ui(project)?;
        for_node(project)?;
        rust::install_tauri_driver(project)?;
    }
    Ok(())
}
