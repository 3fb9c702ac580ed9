//! Compiling the UI crate, and generating its JavaScript glue.

use std::{
    env,
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::Bundle;

pub const TARGET: &str = "wasm32-unknown-unknown";

/// What an outer cargo sets for its own target, and would misdirect this build.
const OUTER_FLAGS: &[&str] = &[
    "CARGO_BUILD_TARGET",
    "CARGO_ENCODED_RUSTFLAGS",
    "CARGO_TARGET_DIR",
    "CLIPPY_ARGS",
    "RUSTC_WORKSPACE_WRAPPER",
    "RUSTFLAGS",
];

/// Whether the toolchain on `path`, or else the running one, can build for wasm.
pub fn has_target(path: Option<&OsStr>) -> bool {
    let output = tool("rustc", path).args(["--print", "target-libdir", "--target", TARGET]).output();
    output.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

/// Returns the module and its glue: the UI's, or an example's.
pub(crate) fn build(bundle: &Bundle, example: Option<&str>) -> Result<Vec<PathBuf>> {
    let path = bundle.toolchain.as_deref();
    ensure!(
        has_target(path),
        "Taverna's UI is WebAssembly. Install that target with:\n\n    rustup target add {TARGET}\n"
    );

    let profile = if bundle.release { "wasm" } else { "wasm-dev" };
    let mut cargo = tool("cargo", path);
    cargo.current_dir(&bundle.workspace).args(["build", "--locked", "--package", "taverna-ui"]);
    // A target folder of its own, or it would wait for ever on the outer cargo's lock.
    cargo.args(["--target", TARGET, "--profile", profile, "--target-dir"]).arg(&bundle.folder);
    cargo.args(example.iter().flat_map(|name| ["--example", name]));
    for flag in OUTER_FLAGS {
        cargo.env_remove(flag);
    }
    ensure!(cargo.status().context("cannot run cargo")?.success(), "the UI did not compile");

    let built = bundle.folder.join(TARGET).join(profile).join(example.map_or("", |_| "examples"));
    let (module, glue) = (built.join(example.unwrap_or("taverna-ui")).with_extension("wasm"), built.join("bindgen"));
    let outputs = vec![glue.join("app.js"), glue.join("app_bg.wasm")];
    let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if outputs.iter().any(|output| modified(output) < modified(&module)) {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(&module).out_name("app").web(true)?.omit_default_module_path(false);
        bindgen.remove_name_section(true).remove_producers_section(true).generate(&glue)?;
    }
    Ok(outputs)
}

fn tool(name: &str, path: Option<&OsStr>) -> Command {
    let Some(path) = path else {
        return Command::new(env::var_os(name.to_uppercase()).unwrap_or_else(|| name.into()));
    };
    let mut command = Command::new(name);
    command.env("PATH", path);
    command
}
