//! Finds the project's folders, and starts programs.

use std::{
    env,
    ffi::{OsStr, OsString},
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
    time::Instant,
};

use anyhow::{Context, Result, ensure};

pub struct Project {
    pub root: PathBuf,
    pub target: PathBuf,
    /// The folder of installed tools. It is outside the checkout so that a fresh clone finds them.
    pub cache: PathBuf,
    /// The `PATH` that is given to every program. Set-up may extend it.
    pub path: OsString,
}

impl Project {
    pub fn find() -> Result<Self> {
        // The folder is read at run time, since two checkouts may share one target folder and so one build of this
        // program.
        let manifest = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").context("start this with `cargo xtask`")?);
        let root = manifest.parent().context("xtask is inside the workspace")?.to_owned();
        let target = env::var_os("CARGO_TARGET_DIR").map_or_else(|| Ok(root.join("target")), std::path::absolute)?;
        let cache = dirs::cache_dir().context("this system has no cache folder")?.join("taverna");
        Ok(Self { root, target, cache, path: env::var_os("PATH").unwrap_or_default() })
    }

    pub fn put_first_on_path(&mut self, folder: &Path) -> Result<()> {
        self.path = env::join_paths([folder.to_owned()].into_iter().chain(env::split_paths(&self.path)))?;
        Ok(())
    }

    pub fn which(&self, program: impl AsRef<OsStr>) -> Option<PathBuf> {
        which::which_in(program, Some(&self.path), &self.root).ok()
    }

    /// Returns a command that runs in the root of the checkout. `line` is split at spaces, so no argument in it may
    /// contain one.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let program = words.next().unwrap_or_default();
        let mut command = Command::new(self.which(program).unwrap_or_else(|| program.into()));
        command.args(words).current_dir(&self.root).env("PATH", &self.path).env("CARGO_TARGET_DIR", &self.target);
        // `cargo run` set these for xtask itself, and some build scripts rerun whenever they change.
        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy();
            if text == "CARGO" || text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
                command.env_remove(name);
            }
        }
        command
    }

    /// Returns a command that runs Tauri's CLI in the root of the checkout.
    pub fn tauri(&self, line: &str) -> Command {
        self.command(&format!("node e2e/node_modules/@tauri-apps/cli/tauri.js {line}"))
    }

    /// Returns a command that runs a tool from `e2e/package.json` in `e2e/`.
    pub fn npx(&self, line: &str) -> Command {
        let mut command = self.command(&format!("npx --no-install {line}"));
        command.current_dir(self.root.join("e2e"));
        command
    }
}

pub trait RunCommand {
    /// Waits for the program, and fails if it does.
    fn run(&mut self) -> Result<()>;
}

impl RunCommand for Command {
    fn run(&mut self) -> Result<()> {
        let program = Path::new(self.get_program()).file_stem().unwrap_or_default().to_owned();
        let words: Vec<_> = [&*program].into_iter().chain(self.get_args()).map(OsStr::to_string_lossy).collect();
        let line = words.join(" ");
        let status = self.status().with_context(|| format!("cannot start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }
}

/// Prints a message with the time since the first one, so that a log shows how long each stage took.
pub fn announce(message: &str) {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let seconds = START.elapsed().as_secs();
    eprintln!("==> [{}:{:02}] {message}", seconds / 60, seconds % 60);
}
