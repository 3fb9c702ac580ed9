//! Installs Rust targets, the linters and tauri-driver.

use std::{path::Path, time::Duration};

use anyhow::{Context, Result};
use taverna_bundle::TARGET;
use wait_timeout::ChildExt;

use super::conda;
use crate::project::{Project, RunCommand, announce};

/// The version on conda-forge that has every target Taverna is built for.
const CONDA_RUST: &str = "1.94.0";
const TAURI_DRIVER: &str = "2.1.0";
/// Behind some firewalls rustup neither downloads nor fails.
const RUSTUP_TIMEOUT: Duration = Duration::from_secs(240);

pub fn install_wasm_target(project: &mut Project) -> Result<()> {
    install(project, &format!("rust-{CONDA_RUST}"), &[TARGET])
}

/// Installs a target that is used alone. If it comes from conda-forge, it gets a toolchain of its own.
pub fn install_single_target(project: &mut Project, target: &str) -> Result<()> {
    install(project, &format!("rust-{CONDA_RUST}-{target}"), &[target])
}

/// Installs the targets of other operating systems.
pub fn install_cross_targets(project: &mut Project, targets: &[&str]) -> Result<()> {
    install(project, &format!("rust-{CONDA_RUST}-targets"), targets)
}

pub fn has_target(project: &Project, target: &str) -> bool {
    let output = project.command(&format!("rustc --print target-libdir --target {target}")).output();
    output.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

/// Installs targets with rustup or, if rustup cannot download, as a whole toolchain from conda-forge.
fn install(project: &mut Project, toolchain: &str, targets: &[&str]) -> Result<()> {
    let add = format!("target add {}", targets.join(" "));
    if targets.iter().all(|it| has_target(project, it)) || conda::activate(project, toolchain)? || rustup(project, &add)
    {
        return Ok(());
    }
    let libraries: String = targets.iter().map(|target| format!(" rust-std-{target}={CONDA_RUST}")).collect();
    conda::install(project, toolchain, &format!("rust={CONDA_RUST}{libraries}")).with_context(|| {
        format!("a Rust target is missing. Run this, then try again:\n\n    rustup {add}\n\nThe cause")
    })
}

pub fn install_linters(project: &Project) -> Result<()> {
    let works = |tool| project.command(&format!("cargo {tool} --version")).output().is_ok_and(|it| it.status.success());
    anyhow::ensure!(
        works("clippy") && works("fmt") || rustup(project, "component add clippy rustfmt"),
        "could not install the linters. Run this, then try again:\n\n    rustup component add clippy rustfmt\n"
    );
    Ok(())
}

pub fn install_tauri_driver(project: &mut Project) -> Result<()> {
    let root = project.cache.join(format!("tauri-driver-{TAURI_DRIVER}"));
    if !root.join("bin/tauri-driver").exists() {
        announce(&format!("Installing tauri-driver {TAURI_DRIVER} in {}", root.display()));
        let mut install =
            project.command(&format!("cargo install tauri-driver@{TAURI_DRIVER} --locked --debug --root"));
        install.arg(&root).env_remove("CARGO_TARGET_DIR").run()?;
    }
    project.put_first_on_path(&root.join("bin"))
}

fn rustup(project: &Project, arguments: &str) -> bool {
    let Ok(mut rustup) = project.command(&format!("rustup {arguments}")).spawn() else { return false };
    announce(&format!("Installing with `rustup {arguments}`"));
    if let Ok(Some(status)) = rustup.wait_timeout(RUSTUP_TIMEOUT) {
        return status.success();
    }
    // The error is ignored because rustup may have exited in the meantime.
    let _ = rustup.kill().and_then(|()| rustup.wait());
    false
}
