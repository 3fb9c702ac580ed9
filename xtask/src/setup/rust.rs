//! Installs Rust targets, the linters and tauri-driver.

use std::{path::Path, time::Duration};

use anyhow::{Context, Result};
use taverna_bundle::TARGET;
use wait_timeout::ChildExt;

use super::conda;
use crate::project::{Project, RunCommand, announce};

/// The oldest version on conda-forge that builds Taverna and has the wasm target.
const CONDA_RUST: &str = "1.96.0";
const TAURI_DRIVER: &str = "2.1.0";
/// Behind some firewalls rustup neither downloads nor fails.
const RUSTUP_TIMEOUT: Duration = Duration::from_secs(240);

/// Installs the wasm target with rustup or, if rustup cannot download, as a whole toolchain from conda-forge.
pub fn install_wasm_target(project: &mut Project) -> Result<()> {
    let toolchain = format!("rust-{CONDA_RUST}");
    if has_target(project, TARGET) || conda::activate(project, &toolchain)? {
        return Ok(());
    }
    install_targets(project, &[TARGET]).or_else(|missing| {
        conda::install(project, &toolchain, &format!("rust={CONDA_RUST} rust-std-{TARGET}={CONDA_RUST}"))
            .with_context(|| format!("{missing}\nThe cause"))
    })
}

pub fn install_targets(project: &Project, targets: &[&str]) -> Result<()> {
    let add = format!("target add {}", targets.join(" "));
    anyhow::ensure!(
        targets.iter().all(|it| has_target(project, it)) || rustup(project, &add),
        "a Rust target is missing. Run this, then try again:\n\n    rustup {add}\n"
    );
    Ok(())
}

pub fn has_target(project: &Project, target: &str) -> bool {
    let output = project.command(&format!("rustc --print target-libdir --target {target}")).output();
    output.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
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
