//! Building and starting the app and the bridge.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;
use taverna_bundle::{Bundle, PREBUILT_VARIABLE};

use crate::{
    DEFAULT_PORT,
    project::{Project, Run, announce},
    setup,
};

pub const APP: &str = "taverna";
pub const BRIDGE: &str = "taverna-bridge";
/// Cargo settles features over the packages that it is given, and over their tests' dependencies if it builds a test or
/// an example. So all that the checks run is built with this selection, and Tauri and iroh are compiled once.
pub const TESTED: &str = "--locked --workspace --exclude taverna-ui";

pub fn run(project: &mut Project, release: bool) -> Result<()> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux") && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") {
        announce("There is no display, so the app is served for a browser");
        return serve(project, DEFAULT_PORT);
    }
    setup::for_app(project)?;
    let ui = ui(project, release)?;
    let app = build(project, APP, &ui, release)?;
    announce("Opening Taverna");
    hand_over(Command::new(app))
}

pub fn serve(project: &mut Project, port: u16) -> Result<()> {
    setup::for_ui(project)?;
    let ui = ui(project, false)?;
    let mut bridge = Command::new(build(project, BRIDGE, &ui, false)?);
    bridge.arg("--ui").arg(ui).args(["--port", &port.to_string()]);
    hand_over(bridge)
}

pub fn ui(project: &Project, release: bool) -> Result<PathBuf> {
    announce("Building the UI");
    bundle(project, release).build()
}

pub fn bundle(project: &Project, release: bool) -> Bundle {
    let (workspace, toolchain) = (project.root.clone(), Some(project.path.clone()));
    Bundle { workspace, folder: project.target.join("ui"), release, toolchain }
}

pub fn build(project: &Project, package: &str, ui: &Path, release: bool) -> Result<PathBuf> {
    announce(&format!("Building {package}"));
    let mut cargo = project.command(&format!("cargo build --locked --package {package} --bin {package}"));
    cargo.args(release.then_some("--release")).env(PREBUILT_VARIABLE, ui).run()?;
    let folder = project.target.join(if release { "release" } else { "debug" });
    Ok(folder.join(package).with_extension(env::consts::EXE_EXTENSION))
}

/// A debug build that shares its dependencies with the tests.
pub fn build_as_tested(project: &Project, program: &str, ui: &Path) -> Result<PathBuf> {
    announce(&format!("Building {program}"));
    project
        .command(&format!("cargo build {TESTED} --bin {program} --example soak"))
        .env(PREBUILT_VARIABLE, ui)
        .run()?;
    Ok(project.target.join("debug").join(program).with_extension(env::consts::EXE_EXTENSION))
}

/// Where it can, the program takes this process's place, so that killing `cargo xtask` leaves nothing behind.
fn hand_over(mut program: Command) -> Result<()> {
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut program).into());
    #[cfg(not(unix))]
    program.run()
}
