//! Gives Tauri the UI to embed and the permission for the command table.

use std::{env, ffi::OsString, fs, path::PathBuf};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tauri_build::{AppManifest, Attributes};
use taverna_bundle::{Bundle, FORWARDED_PREFIX, PREBUILT_VARIABLE, RELEASE_VARIABLES};

fn main() -> Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").context("cargo sets OUT_DIR")?);
    embed(find_or_build_ui(&out)?)?;
    for name in RELEASE_VARIABLES {
        env_variable(name).iter().for_each(|value| println!("cargo::rustc-env={name}={}", value.display()));
    }

    let commands: Vec<_> = taverna_api::command::NAMES.iter().chain(&["listen"]).collect();
    let permission = json!({ "permission": [{ "identifier": "command-table", "commands": { "allow": commands } }] });
    let path = out.join("command-table.json");
    fs::write(&path, permission.to_string())?;

    println!("cargo::rerun-if-changed=../capabilities");
    println!("cargo::rerun-if-changed=../icons");
    let manifest = AppManifest::new().permissions_path_pattern(path.display().to_string().leak());
    tauri_build::try_build(Attributes::new().capabilities_path_pattern("../capabilities/*.json").app_manifest(manifest))
}

/// Reads an environment variable under its own name, or under the prefixed name by which it is forwarded through Xcode.
fn env_variable(name: &str) -> Option<OsString> {
    let names = [name.to_owned(), format!("{FORWARDED_PREFIX}{name}")];
    names.iter().for_each(|name| println!("cargo::rerun-if-env-changed={name}"));
    names.iter().find_map(env::var_os)
}

/// Returns the folder of the built UI. `cargo xtask` passes in a UI that it has built. A plain `cargo build` or `cargo
/// install` builds one here.
fn find_or_build_ui(out: &std::path::Path) -> Result<PathBuf> {
    if let Some(prebuilt) = env_variable(PREBUILT_VARIABLE).map(PathBuf::from) {
        println!("cargo::rerun-if-changed={}", prebuilt.display());
        return Ok(prebuilt);
    }
    println!("cargo::rerun-if-changed=../ui");
    let workspace = env::current_dir()?.parent().context("the shell is inside the workspace")?.to_owned();
    let release = env::var("PROFILE")? == "release";
    Bundle { workspace, build_folder: out.join("ui"), release, toolchain_path: None, wasm_opt: None }.build()
}

/// `generate_context!` reads its overrides from `TAURI_CONFIG`, which the Tauri CLI may have set already.
fn embed(ui: PathBuf) -> Result<()> {
    let mut config: Value = env::var("TAURI_CONFIG").map_or(Ok(json!({})), |text| serde_json::from_str(&text))?;
    // The files are given as a list, so that a Windows path is not mistaken for a URL whose scheme is the drive letter.
    let files: Vec<_> = fs::read_dir(ui)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    config["build"]["frontendDist"] = json!(files);
    println!("cargo::rustc-env=TAURI_CONFIG={config}");
    Ok(())
}
