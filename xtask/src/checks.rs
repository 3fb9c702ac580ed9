//! `cargo xtask test`, and the commands that fix what it finds.

use std::{fs, path::PathBuf, process::Command};

use anyhow::{Context, Result, ensure};
use taverna_bundle::{PREBUILT_VARIABLE, TARGET};

use crate::{
    app::{self, TEST_SELECTION},
    assets,
    project::{Project, RunCommand, announce},
    schema, setup, specs, tidy,
};

/// Biome's settings are in the root, since it also reads the UI's CSS and JavaScript.
const BIOME: &str = "biome check --error-on-warnings ..";

const SHORT_SOAK_KILLS: u32 = 20;

/// Runs every check, the cheapest first.
pub fn run_all(project: &mut Project) -> Result<()> {
    setup::for_browser_specs(project)?;
    setup::for_native_specs(project)?;
    setup::for_rust_tests(project)?;
    setup::for_lints(project)?;

    announce("Formatting, layers and generated files");
    project.command("cargo fmt --all --check").run().context("run `cargo xtask fmt`")?;
    tidy::check(project)?;
    for (path, bytes) in generated_files(project)? {
        ensure!(fs::read(&path).is_ok_and(|it| it == bytes), "{} is stale: run `cargo xtask generate`", path.display());
    }

    announce("Linting and type-checking the specs, the scripts and the styles");
    project.npx(BIOME).run()?;
    specs::write_types(project)?;
    project.npx("tsc").run()?;

    let ui = app::build_ui(project, false)?;
    let cargo = |line: &str| project.command(&format!("cargo {line}")).env(PREBUILT_VARIABLE, &ui).run();
    announce("Clippy");
    cargo(&format!("clippy {TEST_SELECTION} --all-targets -- -D warnings"))?;
    cargo(&format!("clippy --locked --package taverna-ui --bins --examples --target {TARGET} -- -D warnings"))?;
    announce("Rust tests");
    // The shell and the UI have no Rust tests of their own, since the specs cover them.
    let has_namespaces = has_namespaces(project);
    cargo(&format!("test {TEST_SELECTION} {}", if has_namespaces { "-- --include-ignored" } else { "" }))?;

    soak(project, SHORT_SOAK_KILLS)?;

    specs::run_browser(project, None)?;
    if cfg!(target_os = "linux") {
        specs::run_native(project, None, None)?;
    } else {
        announce("The native specs were not run: they need Linux");
    }
    if !has_namespaces {
        announce("The tests of discovery and of a full disk were skipped: this system allows no namespaces");
    }
    announce("Done: no check failed");
    Ok(())
}

/// Returns whether this system allows Linux namespaces. The only tests marked `#[ignore]` are those that need them.
fn has_namespaces(project: &Project) -> bool {
    project.command("unshare -rnm ip link add type veth").output().is_ok_and(|it| it.status.success())
}

pub fn soak(project: &Project, kills: u32) -> Result<()> {
    announce(&format!("Killing the backend {kills} times"));
    project.command(&format!("cargo build {TEST_SELECTION} --quiet --example soak")).run()?;
    Command::new(project.target.join("debug/examples/soak")).arg(kills.to_string()).run()
}

pub fn format(project: &mut Project) -> Result<()> {
    setup::for_lints(project)?;
    project.command("cargo fmt --all").run()?;
    project.npx(BIOME).arg("--write").run()
}

pub fn generate(project: &mut Project) -> Result<()> {
    setup::for_node(project)?;
    for (path, bytes) in generated_files(project)? {
        fs::create_dir_all(path.parent().context("a file is in a folder")?)?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

fn generated_files(project: &Project) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let mut files = assets::generate_files(&project.root)?;
    files.push((project.root.join(schema::PATH), schema::export()?.into_bytes()));
    Ok(files)
}
