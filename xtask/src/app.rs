//! Builds and starts the app and the bridge.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;
use taverna_bundle::{Bundle, PREBUILT_VARIABLE};

use crate::{
    DEFAULT_PORT,
    project::{Project, RunCommand, announce},
    setup,
};

pub const APP: &str = "taverna";
pub const BRIDGE: &str = "taverna-bridge";
/// Cargo resolves features across the packages that it is given, and across their dev-dependencies if it builds a test
/// or an example. Everything that the checks run is built with this one selection, so that Tauri and iroh are compiled
/// only once.
pub const TEST_SELECTION: &str = "--locked --workspace --exclude taverna-ui";

pub fn run(project: &mut Project, release: bool) -> Result<()> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux") && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") {
        announce("There is no display, so the app is served for a browser");
        return serve(project, DEFAULT_PORT);
    }
    setup::for_app(project)?;
    let ui = build_ui(project, release)?;
    let app = build(project, APP, &ui, release)?;
    announce("Opening Taverna");
    exec_or_run(Command::new(app))
}

pub fn serve(project: &mut Project, port: u16) -> Result<()> {
    setup::for_ui(project)?;
    let ui = build_ui(project, false)?;
    let mut bridge = Command::new(build(project, BRIDGE, &ui, false)?);
    bridge.arg("--ui").arg(ui).args(["--port", &port.to_string()]);
    exec_or_run(bridge)
}

pub fn build_ui(project: &mut Project, release: bool) -> Result<PathBuf> {
    if release {
        setup::for_node(project)?;
    }
    announce("Building the UI");
    bundle(project, release).build()
}

pub fn bundle(project: &Project, release: bool) -> Bundle {
    let (workspace, toolchain_path) = (project.root.clone(), Some(project.path.clone()));
    let wasm_opt = release.then(|| project.root.join("e2e/node_modules/binaryen/bin/wasm-opt"));
    Bundle { workspace, build_folder: project.target.join("ui"), release, toolchain_path, wasm_opt }
}

pub fn build(project: &Project, package: &str, ui: &Path, release: bool) -> Result<PathBuf> {
    announce(&format!("Building {package}"));
    let mut cargo = project.command(&format!("cargo build --locked --package {package} --bin {package}"));
    cargo.args(release.then_some("--release")).env(PREBUILT_VARIABLE, ui).run()?;
    let folder = project.target.join(if release { "release" } else { "debug" });
    Ok(folder.join(package).with_extension(env::consts::EXE_EXTENSION))
}

/// Makes a debug build that shares its compiled dependencies with the tests.
pub fn build_for_tests(project: &Project, program: &str, ui: &Path) -> Result<PathBuf> {
    announce(&format!("Building {program}"));
    project
        .command(&format!("cargo build {TEST_SELECTION} --bin {program} --example soak"))
        .env(PREBUILT_VARIABLE, ui)
        .run()?;
    Ok(project.target.join("debug").join(program).with_extension(env::consts::EXE_EXTENSION))
}

/// Runs the program. On Unix it replaces this process, so that killing `cargo xtask` leaves nothing running.
fn exec_or_run(mut program: Command) -> Result<()> {
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut program).into());
    #[cfg(not(unix))]
    program.run()
}
