//! `cargo xtask check-targets`: type-checks the shell, with its plugins, for other operating systems.
//!
//! A check links nothing, so it needs no SDK, and the C compilers that build scripts call are replaced by a stub.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use taverna_bundle::{PREBUILT_VARIABLE, files_under};

use crate::{
    app,
    project::{Project, RunCommand, announce},
    setup,
};

/// Each target, with the SDK folder that its build looks for.
const TARGETS: [(&str, &str); 4] = [
    ("x86_64-linux-android", ""),
    ("aarch64-apple-ios", "iPhoneOS.sdk"),
    ("x86_64-pc-windows-msvc", ""),
    ("aarch64-apple-darwin", "MacOSX.sdk"),
];

/// A script that stands in for the C toolchain. It creates any archive that it is asked for, since some build scripts
/// then copy it, and it identifies itself as a resource compiler.
const STUB_TOOL: &str = r#"#!/bin/sh
for word; do
  case $word in
    -out:*) : > "${word#-out:}" ;;
    -V) echo "GNU windres" ;;
  esac
done
"#;

pub fn run(project: &mut Project, if_changed: bool) -> Result<()> {
    ensure!(cfg!(unix), "check-targets needs a Unix shell");
    let folder = project.target.join("targets");
    let (stamp, hash) = (folder.join("checked"), source_hash(&project.root)?);
    if if_changed && fs::read_to_string(&stamp).is_ok_and(|checked| checked == hash) {
        announce("The shell and the lock file are as they were when every target was last checked");
        return Ok(());
    }
    setup::for_ui(project)?;
    let ui = app::build_ui(project, false)?;
    setup::for_targets(project, &TARGETS.map(|(target, _)| target))?;

    fs::create_dir_all(&folder)?;
    let stub_tool = folder.join("stand-in");
    fs::write(&stub_tool, STUB_TOOL)?;
    project.command("chmod +x").arg(&stub_tool).run()?;
    for (target, sdk) in TARGETS {
        announce(&format!("Type-checking for {target}"));
        let mut check = project.command(&format!("cargo check --locked --package taverna --target {target}"));
        check.env("CARGO_TARGET_DIR", &folder).env(PREBUILT_VARIABLE, &ui);
        for tool in ["CC", "CXX", "AR", "RC"] {
            check.env(format!("{tool}_{}", target.replace('-', "_")), &stub_tool);
        }
        if !sdk.is_empty() {
            fs::create_dir_all(folder.join(sdk))?;
            check.env("SDKROOT", folder.join(sdk));
        }
        check.run()?;
        if target.ends_with("ios") {
            super::frameworks::check(project, target)?;
        }
    }
    fs::write(stamp, hash).context("cannot note that the targets were checked")
}

/// Returns a hash of the shell, of every manifest under it, and of the lock file.
fn source_hash(root: &Path) -> Result<String> {
    let fixed_paths =
        ["Cargo.lock", "Cargo.toml", "src-tauri/Cargo.toml", "src-tauri/build.rs", "src-tauri/tauri.conf.json"];
    let mut files = fixed_paths.map(|it| root.join(it)).to_vec();
    for (folder, extension) in [("src-tauri/src", "rs"), ("src-tauri/crates", "toml"), ("capabilities", "json")] {
        files.extend(files_under(&root.join(folder), extension)?);
    }
    let mut hasher = DefaultHasher::new();
    files.iter().try_for_each(|file| fs::read(file).map(|bytes| bytes.hash(&mut hasher)))?;
    Ok(format!("{:x}", hasher.finish()))
}
