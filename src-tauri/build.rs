//! Gives Tauri the UI to embed and the permission for the command table.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tauri_build::{AppManifest, Attributes};
use taverna_bundle::{Bundle, PREBUILT_VARIABLE};

fn main() -> Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").context("cargo sets OUT_DIR")?);
    embed(ui(&out)?)?;

    let commands: Vec<_> = taverna_api::command::NAMES.iter().chain(&["listen"]).collect();
    let permission = json!({ "permission": [{ "identifier": "command-table", "commands": { "allow": commands } }] });
    let path = out.join("command-table.json");
    fs::write(&path, permission.to_string())?;

    println!("cargo::rerun-if-changed=../capabilities");
    println!("cargo::rerun-if-changed=../icons");
    let manifest = AppManifest::new().permissions_path_pattern(path.display().to_string().leak());
    tauri_build::try_build(Attributes::new().capabilities_path_pattern("../capabilities/*.json").app_manifest(manifest))
}

/// `cargo xtask` hands over a UI that it has built. A plain `cargo build` or `cargo install` builds one here.
fn ui(out: &std::path::Path) -> Result<PathBuf> {
    println!("cargo::rerun-if-env-changed={PREBUILT_VARIABLE}");
    if let Some(prebuilt) = env::var_os(PREBUILT_VARIABLE).map(PathBuf::from) {
        println!("cargo::rerun-if-changed={}", prebuilt.display());
        return Ok(prebuilt);
    }
    println!("cargo::rerun-if-changed=../ui");
    let workspace = env::current_dir()?.parent().context("the shell is inside the workspace")?.to_owned();
    let release = env::var("PROFILE")? == "release";
    Bundle { workspace, folder: out.join("ui"), release, toolchain: None }.build()
}

/// `generate_context!` reads its overrides from `TAURI_CONFIG`, which the Tauri CLI may have set already.
fn embed(ui: PathBuf) -> Result<()> {
    let mut config: Value = env::var("TAURI_CONFIG").map_or(Ok(json!({})), |text| serde_json::from_str(&text))?;
    // As a list, a Windows path cannot be mistaken for a URL whose scheme is its drive.
    let files: Vec<_> = fs::read_dir(ui)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    config["build"]["frontendDist"] = json!(files);
    println!("cargo::rustc-env=TAURI_CONFIG={config}");
    Ok(())
}
