//! Builds what people install: the desktop packages, the phone builds, and the feed that announces them.

pub mod android;
#[cfg(test)]
mod consistency;
pub mod feed;
mod frameworks;
pub mod ios;
mod notices;
pub mod package;
pub mod targets;

use std::env;

use anyhow::{Result, ensure};

use crate::{project::Project, setup};

/// Reads an environment variable. An empty one is `None`, since CI passes a secret that is not set as an empty string.
fn env_var(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn missing_targets(project: &Project, targets: &[&str]) -> Option<String> {
    let missing: Vec<_> = targets.iter().copied().filter(|it| !setup::has_target(project, it)).collect();
    (!missing.is_empty()).then(|| format!("Rust's targets: rustup target add {}", missing.join(" ")))
}

fn ensure_nothing_missing(platform: &str, missing: &[String]) -> Result<()> {
    let list: String = missing.iter().map(|it| format!("\n  - {it}")).collect();
    ensure!(missing.is_empty(), "building for {platform} needs what is missing here:\n{list}\n\nSee docs/install.md.");
    Ok(())
}
