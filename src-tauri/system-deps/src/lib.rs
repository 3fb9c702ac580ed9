//! Stands in for `system-deps` in the build scripts of the GTK crates. Cargo runs those before any script of Taverna's,
//! so this is the only place from which a plain `cargo install` can give the command that fixes a missing library.

mod packages;

use std::env;

use packages::{MANAGERS, WEBKIT};

#[derive(Default)]
pub struct Config(finder::Config);

impl Config {
    pub fn new() -> Self {
        Self::default()
    }

    /// The caller prints the error as a cargo warning, which holds one line. So the fix comes first.
    pub fn probe(self) -> Result<finder::Dependencies, String> {
        self.0.probe().map_err(|cause| format!("Taverna needs WebKitGTK. Run this, then try again: {}\n{cause}", fix()))
    }
}

fn fix() -> String {
    let path = env::var_os("PATH").unwrap_or_default();
    let is_here = |line: &&str| {
        line.split(' ').next().is_some_and(|program| env::split_paths(&path).any(|it| it.join(program).is_file()))
    };
    let manager = MANAGERS.iter().position(is_here).unwrap_or(0);
    format!("sudo {} {}", MANAGERS[manager], WEBKIT[manager])
}
