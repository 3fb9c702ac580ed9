//! Builds the UI into one flat folder of static files, for which it needs only cargo and the wasm target.
//!
//! `cargo xtask` and the shell's build script both call it, which is how a plain `cargo install` gets a UI.
//! wasm-bindgen is linked as a library, so its version always matches the lock file's.

mod page;
mod styles;
mod wasm;

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
pub use wasm::{TARGET, has_target};

/// The environment variable that points to a prebuilt UI, which the shell then embeds instead of building one.
pub const PREBUILT_VARIABLE: &str = "TAVERNA_UI_DIST";

/// The environment variables that a release build reads at compile time.
pub const RELEASE_VARIABLES: [&str; 2] = ["TAVERNA_RELEASE_FEED", "TAVERNA_RELEASE_KEY"];

/// Tauri's CLI passes a variable on through Xcode only if its name starts with this, `WRY`, `CARGO_` or `RUST_`.
pub const FORWARDED_PREFIX: &str = "TAURI_";

pub struct Bundle {
    pub workspace: PathBuf,
    /// The folder for the build's intermediate files and its result.
    pub build_folder: PathBuf,
    pub release: bool,
    /// The `PATH` of the toolchain to build with. This is `None` to use the toolchain that is running this code.
    pub toolchain_path: Option<OsString>,
    /// The `wasm-opt` script of Binaryen's npm package, which shrinks the module that a launch loads. A plain `cargo
    /// build` has no Node, and goes without it.
    pub wasm_opt: Option<PathBuf>,
}

impl Bundle {
    /// Builds the UI and returns its folder. An unchanged file is not rewritten, so it triggers no rebuild.
    pub fn build(&self) -> Result<PathBuf> {
        let ui = self.workspace.join("ui");
        let files = vec![
            ("index.html".into(), page::index(&ui)?.into_bytes()),
            ("app.css".into(), styles::stylesheet(&ui)?.into_bytes()),
        ];
        let mut copied = wasm::build(self, None)?;
        copied.extend(
            [
                "page/boot.js",
                "page/browser-host.js",
                "page/host.js",
                "page/icons.js",
                "page/look.js",
                "page/phone.js",
                "art/grain.png",
                "art/sigil.svg",
                "art/content-icons.svg",
                "../icons/64x64.png",
            ]
            .map(|path| ui.join(path)),
        );
        copied.extend(files_under(&ui.join("fonts"), "woff2")?);
        copied.extend(files_under(&ui.join("art/ranks"), "png")?);
        self.write(if self.release { "dist-release" } else { "dist" }, files, copied)
    }

    /// Builds `e2e/floor`, the empty app that benchmarks use as a baseline, in the same way as the UI.
    pub fn build_floor(&self) -> Result<PathBuf> {
        let mut copied = wasm::build(self, Some("floor"))?;
        copied.push(self.workspace.join("e2e/floor/page/index.html"));
        self.write("dist-floor", Vec::new(), copied)
    }

    fn write(&self, folder: &str, mut files: Vec<(OsString, Vec<u8>)>, copied: Vec<PathBuf>) -> Result<PathBuf> {
        for path in copied {
            let name = path.file_name().context("a file has a name")?.to_owned();
            files.push((name, fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?));
        }
        let dist = self.build_folder.join(folder);
        mirror(&dist, &files).with_context(|| format!("cannot write {}", dist.display()))?;
        Ok(dist)
    }
}

fn mirror(folder: &Path, files: &[(OsString, Vec<u8>)]) -> Result<()> {
    fs::create_dir_all(folder)?;
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !files.iter().any(|(name, _)| *name == entry.file_name()) {
            fs::remove_file(entry.path())?;
        }
    }
    for (name, bytes) in files {
        let path = folder.join(name);
        if fs::read(&path).ok().as_ref() != Some(bytes) {
            fs::write(path, bytes)?;
        }
    }
    Ok(())
}

/// Returns the files with this extension in a folder and its subfolders. The paths are sorted.
pub fn files_under(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_under(&path, extension)?);
        } else if path.extension().is_some_and(|found| found == extension) {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}
