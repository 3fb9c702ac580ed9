//! Compiles the UI crate and generates its JavaScript glue.

use std::{
    env,
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, anyhow, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::{Bundle, files_under};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// The variables that an outer cargo sets for its own target. They would misdirect this build, so they are removed.
const OUTER_CARGO_VARIABLES: &[&str] = &[
    "CARGO_BUILD_TARGET",
    "CARGO_ENCODED_RUSTFLAGS",
    "CARGO_TARGET_DIR",
    "CLIPPY_ARGS",
    "RUSTC_WORKSPACE_WRAPPER",
    "RUSTFLAGS",
];

/// The features that rustc uses for this target. `wasm-opt` must know them, and must not use any other.
const WASM_FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];

/// Whether the toolchain on `path`, or else the running one, can build for wasm.
pub fn has_target(path: Option<&OsStr>) -> bool {
    let output = tool_command("rustc", path).args(["--print", "target-libdir", "--target", TARGET]).output();
    output.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

/// Builds the UI, or the named example, and returns the paths of its wasm modules and their glue.
pub(crate) fn build(bundle: &Bundle, example: Option<&str>) -> Result<Vec<PathBuf>> {
    let path = bundle.toolchain_path.as_deref();
    ensure!(
        has_target(path),
        "Taverna's UI is WebAssembly. Install that target with:\n\n    rustup target add {TARGET}\n"
    );

    let profile = if bundle.release { "wasm" } else { "wasm-dev" };
    let mut cargo = tool_command("cargo", path);
    cargo.current_dir(&bundle.workspace).args(["rustc", "--locked", "--package", "taverna-ui"]);
    // The build needs its own target folder, or it would wait for ever on the outer cargo's lock.
    cargo.args(["--target", TARGET, "--profile", profile, "--target-dir"]).arg(&bundle.build_folder);
    match example {
        Some(name) => cargo.args(["--example", name]),
        // The relocations tell the splitter what refers to what.
        None => cargo.args(["--bin", "taverna-ui", "--", "-Clink-arg=--emit-relocs"]),
    };
    for variable in OUTER_CARGO_VARIABLES {
        cargo.env_remove(variable);
    }
    ensure!(cargo.status().context("cannot run cargo")?.success(), "the UI did not compile");

    let built = bundle.build_folder.join(TARGET).join(profile).join(example.map_or("", |_| "examples"));
    let (module, out) = (built.join(example.unwrap_or("taverna-ui")).with_extension("wasm"), built.join("bindgen"));
    let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    if modified(&out) < modified(&module) {
        // The output goes to a new folder that is renamed once it is complete, so no part of an older build remains.
        let fresh = built.join("bindgen-fresh");
        [&out, &fresh].into_iter().filter(|it| it.exists()).try_for_each(fs::remove_dir_all)?;
        let main = if example.is_some() { module } else { split(&module, &fresh)? };
        let mut bindgen = Bindgen::new();
        bindgen.input_path(&main).out_name("app").web(true)?.omit_default_module_path(false);
        // The lazily loaded parts import the main module's table and globals, so those must stay exported.
        bindgen.keep_lld_exports(true).remove_name_section(true).remove_producers_section(true).generate(&fresh)?;
        if let Some(script) = &bundle.wasm_opt {
            shrink(script, path, &fresh.join("app_bg.wasm"))?;
        }
        fs::rename(fresh, &out)?;
    }
    Ok([files_under(&out, "js")?, files_under(&out, "wasm")?].concat())
}

/// Writes the parts that `ui/src/kit/screen/parts.rs` describes, and their loader. Returns the main module, without its
/// glue.
fn split(module: &Path, out: &Path) -> Result<PathBuf> {
    let (whole, main) = (fs::read(module)?, module.with_extension("main.wasm"));
    let mut options = wasm_split_cli_support::Options::new(&whole);
    (options.output_dir, options.main_out_path) = (out, &main);
    (options.link_name, options.main_module) = ("./parts.js", "./app.js");
    wasm_split_cli_support::transform(options).map_err(|error| anyhow!("cannot split the wasm: {error:#}"))?;
    Ok(main)
}

fn shrink(script: &Path, path: Option<&OsStr>, module: &Path) -> Result<()> {
    let mut node = tool_command("node", path);
    node.arg(script).args(WASM_FEATURES).arg("-Oz").arg(module).arg("--output").arg(module);
    ensure!(node.status().context("cannot run node")?.success(), "wasm-opt failed");
    Ok(())
}

fn tool_command(name: &str, path: Option<&OsStr>) -> Command {
    let Some(path) = path else {
        return Command::new(env::var_os(name.to_uppercase()).unwrap_or_else(|| name.into()));
    };
    let mut command = Command::new(name);
    command.env("PATH", path);
    command
}
