//! `cargo xtask test-windows`: links the app with MinGW, and runs the tests of files and sockets under Wine.

use std::{fs, path::PathBuf};

use anyhow::{Result, ensure};
use taverna_bundle::PREBUILT_VARIABLE;

use crate::{
    app,
    project::{Project, RunCommand, announce},
    setup,
};

const TARGET: &str = "x86_64-pc-windows-gnu";
const PACKAGES: &str = "--package taverna --package taverna-store --package taverna-archive --package taverna-backend";

/// Every Rust program asks `bcryptprimitives.dll` for random bytes, and Debian 12's Wine has no such library.
const BCRYPT_SOURCE: &str = "#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T length) { return RtlGenRandom(bytes, length); }
";

pub fn test(project: &mut Project, filter: Option<&str>) -> Result<()> {
    ensure!(cfg!(target_os = "linux"), "test-windows is for Linux. On Windows itself, run `cargo xtask test`");
    setup::for_wine(project, TARGET)?;
    let ui = app::build_ui(project, false)?;
    let cargo = |line: &str| {
        let mut cargo = project.command(&format!("cargo {line} --locked --tests {PACKAGES} --target {TARGET}"));
        // iroh is also built as a DLL that names no exports. MinGW would export everything, more than a DLL holds.
        cargo.env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS", "-C link-arg=-Wl,--exclude-all-symbols");
        cargo.env(PREBUILT_VARIABLE, &ui);
        cargo
    };
    announce("Linking the app for Windows");
    cargo("build --bins").run()?;

    announce("Testing under Wine");
    let mut cargo = cargo("test --no-fail-fast");
    cargo.env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine").env("WINEPREFIX", project.cache.join("wine"));
    // Wine would otherwise offer to download its .NET and its browser engine.
    cargo.env("WINEDLLOVERRIDES", "mscoree,mshtml=").env("WINEDEBUG", "-all");
    cargo.env("WINEPATH", build_bcrypt_library(project)?).args(filter).run()
}

/// Builds the `bcryptprimitives.dll` that Wine does not have, and returns its folder.
fn build_bcrypt_library(project: &Project) -> Result<PathBuf> {
    let folder = project.target.join("wine");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("random.c"), BCRYPT_SOURCE)?;
    project.command("x86_64-w64-mingw32-gcc -shared random.c -o bcryptprimitives.dll").current_dir(&folder).run()?;
    Ok(folder)
}
