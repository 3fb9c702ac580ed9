//! `cargo xtask package`: builds the installers for this desktop system.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use serde_json::json;
use taverna_bundle::{PREBUILT_VARIABLE, files_under};

use super::{ensure_nothing_missing, env_var, missing_targets, notices};
use crate::{
    app::{self, APP},
    project::{Project, RunCommand, announce},
    setup,
};

/// The largest size allowed for the .deb, in bytes.
const DEB_BUDGET: u64 = 18_000_000;

/// A macOS app holds a binary for each of these targets.
const MAC_TARGETS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];
const UNIVERSAL: &str = "universal-apple-darwin";

/// Builds the installers, and prints the size of each, followed by its path.
pub fn run(project: &mut Project, bundles: Option<&str>) -> Result<()> {
    let default_bundles = match std::env::consts::OS {
        "windows" => "nsis",
        "macos" => "app,dmg",
        _ => "deb",
    };
    setup::for_app(project)?;
    let ui = app::build_ui(project, true)?;
    let (built, target) = if cfg!(target_os = "macos") {
        (build_universal(project, &ui)?, format!("--target {UNIVERSAL}"))
    } else {
        app::build(project, APP, &ui, true)?;
        (project.target.join("release"), String::new())
    };

    let folder = built.join("bundle");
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
    if let Some(key) = env_var("TAVERNA_RELEASE_KEY") {
        env_var("TAURI_SIGNING_PRIVATE_KEY").context("TAVERNA_RELEASE_KEY needs its TAURI_SIGNING_PRIVATE_KEY")?;
        config["bundle"]["createUpdaterArtifacts"] = true.into();
        config["plugins"]["updater"]["pubkey"] = key.into();
    }
    announce("Packaging");
    let line = format!("bundle --ci {target} --bundles {}", bundles.unwrap_or(default_bundles));
    project.tauri(&line).arg("--config").arg(config.to_string()).run()?;

    for path in
        ["deb", "rpm", "AppImage", "exe", "dmg"].map(|it| files_under(&folder, it)).into_iter().flatten().flatten()
    {
        if path.extension().is_some_and(|it| it == "deb") {
            recompress_deb(project, &path)?;
        }
        announce(&format!("{:.1} MB", fs::metadata(&path)?.len() as f64 / 1e6));
        println!("{}", path.display());
    }
    Ok(())
}

/// `cargo xtask check-size`: checks the .deb that `package` built. It is separate from packaging, since the project's
/// size budget must not stop anyone's build.
pub fn check_size(project: &Project) -> Result<()> {
    let found = files_under(&project.target.join("release/bundle"), "deb").ok().and_then(|mut all| all.pop());
    let size = fs::metadata(found.context("there is no .deb: run `cargo xtask package`")?)?.len();
    ensure!(size <= DEB_BUDGET, "the .deb is {size} bytes, over the budget of {DEB_BUDGET}");
    println!("The .deb is {size} bytes, within the budget of {DEB_BUDGET}");
    Ok(())
}

/// Builds the universal macOS binary, and returns the folder in which Tauri looks for it.
fn build_universal(project: &Project, ui: &Path) -> Result<PathBuf> {
    ensure_nothing_missing("macOS", missing_targets(project, &MAC_TARGETS).as_slice())?;
    let targets = MAC_TARGETS.map(|it| format!("--target {it}")).join(" ");
    let mut cargo = project.command(&format!("cargo build --locked --release --package {APP} --bin {APP} {targets}"));
    cargo.env(PREBUILT_VARIABLE, ui).run()?;
    let folder = |target: &str| project.target.join(target).join("release");
    fs::create_dir_all(folder(UNIVERSAL))?;
    let mut lipo = project.command("lipo -create -output");
    lipo.arg(folder(UNIVERSAL).join(APP)).args(MAC_TARGETS.map(|it| folder(it).join(APP))).run()?;
    Ok(folder(UNIVERSAL))
}

/// Tauri compresses a .deb with gzip, and xz makes it about a third smaller. `dpkg-deb` cannot be told to use xz's filter
/// for machine code, so the archive's member is compressed here. A signed .deb must then be signed again.
fn recompress_deb(project: &Project, deb: &Path) -> Result<()> {
    let unpacked = deb.with_extension("unpacked");
    project.command("dpkg-deb --raw-extract").arg(deb).arg(&unpacked).run().context("a .deb needs dpkg installed")?;
    project.command("dpkg-deb --root-owner-group -Znone --build").arg(&unpacked).arg(deb).run()?;
    let in_folder = |line: &str| {
        let mut command = project.command(line);
        command.current_dir(&unpacked);
        command
    };
    in_folder("ar x").arg(deb).run()?;
    in_folder("xz --x86 --lzma2=preset=9e control.tar data.tar").run().context("a .deb needs xz installed")?;
    fs::remove_file(deb)?;
    in_folder("ar rcD").arg(deb).args(["debian-binary", "control.tar.xz", "data.tar.xz"]).run()?;
    fs::remove_dir_all(unpacked)?;
    if env_var("TAVERNA_RELEASE_KEY").is_some() {
        project.tauri(&format!("signer sign --app-version {}", env!("CARGO_PKG_VERSION"))).arg(deb).run()?;
    }
    Ok(())
}
