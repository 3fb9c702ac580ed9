//! Runs Playwright, either on the bridge in Chromium or on the built app under tauri-driver.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use taverna_bundle::files_under;

use crate::{
    app::{self, APP, BRIDGE},
    project::{Project, RunCommand, announce},
    schema, setup,
};

pub fn run_browser(project: &mut Project, filter: Option<&str>) -> Result<()> {
    let files = matching_specs(project, "browser", filter)?;
    let mut playwright = playwright_in_chromium(project)?;
    announce("Browser specs");
    playwright.args(files).args(["--project=phone", "--project=desktop"]).run()
}

pub fn take_screenshots(project: &mut Project) -> Result<()> {
    let mut playwright = playwright_in_chromium(project)?;
    let folder = project.root.join("shots");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    playwright.args(["--project=shots-phone", "--project=shots-desktop"]).run()?;
    announce(&format!("The pictures are in {}", folder.display()));
    Ok(())
}

/// Runs the native specs on `app`, or on a debug build if `app` is `None`.
pub fn run_native(project: &mut Project, filter: Option<&str>, app: Option<&Path>) -> Result<()> {
    let files = matching_specs(project, "native", filter)?;
    let mut playwright = match app {
        Some(app) => playwright_on_virtual_desktop(project, &std::path::absolute(app)?)?,
        None => playwright_on_debug_app(project)?,
    };
    announce("Native specs");
    playwright.args(files).arg("--project=native").run()
}

fn playwright_on_debug_app(project: &mut Project) -> Result<Command> {
    setup::for_app(project)?;
    let ui = app::build_ui(project, false)?;
    let app = app::build_for_tests(project, APP, &ui)?;
    playwright_on_virtual_desktop(project, &app)
}

/// Returns a Playwright command that opens the app on a virtual display, with its own D-Bus session.
pub fn playwright_on_virtual_desktop(project: &mut Project, app: &Path) -> Result<Command> {
    ensure!(cfg!(target_os = "linux"), "driving the real window needs Linux");
    setup::for_native_specs(project)?;
    let mut playwright = project.command("xvfb-run --auto-servernum");
    playwright.arg("--server-args=-screen 0 1600x1000x24").current_dir(project.root.join("e2e"));
    playwright.args("dbus-run-session -- npx --no-install playwright test --workers=1".split(' '));
    playwright.env("TAVERNA_APP", app).env_remove("WAYLAND_DISPLAY");
    Ok(playwright)
}

/// Generates the specs' TypeScript types from the checked-in schema.
pub fn write_types(project: &Project) -> Result<()> {
    let (input, output) = (format!("../{}", schema::PATH), "generated/contract.d.ts");
    project.npx(&format!("json2ts --input {input} --output {output} --unreachableDefinitions")).run()
}

fn playwright_in_chromium(project: &mut Project) -> Result<Command> {
    let chromium = setup::for_browser_specs(project)?;
    let ui = app::build_ui(project, false)?;
    let bridge = app::build_for_tests(project, BRIDGE, &ui)?;
    let mut playwright = project.npx("playwright test");
    playwright.env("TAVERNA_BRIDGE", bridge).env("TAVERNA_UI", ui).env("TAVERNA_CHROMIUM", chromium);
    Ok(playwright)
}

/// Returns the specs whose file name contains the filter, as Playwright's patterns.
fn matching_specs(project: &Project, folder: &str, filter: Option<&str>) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for path in files_under(&project.root.join("e2e").join(folder), "ts")? {
        names.push(path.file_name().context("a file has a name")?.to_string_lossy().into_owned());
    }
    names.retain(|name| name.ends_with(".spec.ts"));
    let filter = filter.unwrap_or_default();
    let found: Vec<_> = names.iter().filter(|it| it.contains(filter)).map(|it| format!("{folder}/{it}")).collect();
    ensure!(!found.is_empty(), "no {folder} spec matches `{filter}`. There are: {}", names.join(", "));
    Ok(found)
}
