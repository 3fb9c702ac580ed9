//! `cargo xtask package`: this desktop's installers.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use serde_json::json;
use taverna_bundle::files_under;

use super::{notices, variable};
use crate::{
    app::{self, APP},
    project::{Project, Run, announce},
    setup,
};

const LARGEST_DEB: u64 = 15_000_000;

/// Prints the path of each, last.
pub fn run(project: &mut Project, bundles: Option<&str>) -> Result<()> {
    let usual = match std::env::consts::OS {
        "windows" => "nsis",
        "macos" => "app,dmg",
        _ => "deb",
    };
    setup::for_app(project)?;
    setup::for_node(project)?;
    app::build(project, APP, &app::ui(project, true)?, true)?;

    let folder = project.target.join("release/bundle");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let notices = notices::write(project)?;
    let mut config = if cfg!(target_os = "linux") {
        let files = json!({ "files": { "/usr/share/doc/taverna/copyright": notices } });
        json!({ "bundle": { "linux": { "deb": files, "rpm": files, "appimage": files } } })
    } else {
        json!({ "bundle": { "resources": { notices.display().to_string(): "LICENCES.txt" } } })
    };
    if let Some(key) = variable("TAVERNA_RELEASE_KEY") {
        variable("TAURI_SIGNING_PRIVATE_KEY").context("TAVERNA_RELEASE_KEY needs its TAURI_SIGNING_PRIVATE_KEY")?;
        config["bundle"]["createUpdaterArtifacts"] = true.into();
        config["plugins"]["updater"]["pubkey"] = key.into();
    }
    announce("Packaging");
    let line = format!("bundle --ci --bundles {}", bundles.unwrap_or(usual));
    project.tauri(&line).arg("--config").arg(config.to_string()).run()?;

    for path in
        ["deb", "rpm", "AppImage", "exe", "dmg"].map(|it| files_under(&folder, it)).into_iter().flatten().flatten()
    {
        if path.extension().is_some_and(|it| it == "deb") {
            squeeze(project, &path)?;
        }
        println!("{}", path.display());
    }
    Ok(())
}

/// Tauri packs a .deb with gzip, which xz beats by more than a quarter. A signature must then be made again.
fn squeeze(project: &Project, deb: &Path) -> Result<()> {
    let unpacked = deb.with_extension("unpacked");
    project.command("dpkg-deb --raw-extract").arg(deb).arg(&unpacked).run().context("a .deb needs dpkg installed")?;
    project.command("dpkg-deb --root-owner-group -Zxz --build").arg(&unpacked).arg(deb).run()?;
    fs::remove_dir_all(unpacked)?;
    if variable("TAVERNA_RELEASE_KEY").is_some() {
        project.tauri(&format!("signer sign --app-version {}", env!("CARGO_PKG_VERSION"))).arg(deb).run()?;
    }
    let size = fs::metadata(deb)?.len();
    ensure!(size <= LARGEST_DEB, "{} is {size} bytes, over the limit of {LARGEST_DEB}", deb.display());
    Ok(())
}
