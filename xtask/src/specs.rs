//! Running Playwright: on the bridge in Chromium, or on the built app under tauri-driver.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use taverna_bundle::files_under;

use crate::{
    app::{self, APP, BRIDGE},
    project::{Project, Run, announce},
    schema, setup,
};

pub fn browser(project: &mut Project, filter: Option<&str>) -> Result<()> {
    let files = matching(project, "browser", filter)?;
    let mut playwright = in_chromium(project)?;
    announce("Browser specs");
    playwright.args(files).args(["--project=phone", "--project=desktop"]).run()
}

pub fn shots(project: &mut Project) -> Result<()> {
    let mut playwright = in_chromium(project)?;
    let folder = project.root.join("shots");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    playwright.args(["--project=shots-phone", "--project=shots-desktop"]).run()?;
    announce(&format!("The pictures are in {}", folder.display()));
    Ok(())
}

/// On a debug build, unless given an app.
pub fn native(project: &mut Project, filter: Option<&str>, app: Option<&Path>) -> Result<()> {
    let files = matching(project, "native", filter)?;
    let mut playwright = match app {
        Some(app) => on_a_desktop(project, &std::path::absolute(app)?)?,
        None => in_the_window(project)?,
    };
    announce("Native specs");
    playwright.args(files).arg("--project=native").run()
}

fn in_the_window(project: &mut Project) -> Result<Command> {
    setup::for_app(project)?;
    let ui = app::ui(project, false)?;
    let app = app::build_as_tested(project, APP, &ui)?;
    on_a_desktop(project, &app)
}

/// Playwright, on a desktop of its own, ready to open the app.
pub fn on_a_desktop(project: &mut Project, app: &Path) -> Result<Command> {
    ensure!(cfg!(target_os = "linux"), "driving the real window needs Linux");
    setup::for_native_specs(project)?;
    let mut playwright = project.command("xvfb-run --auto-servernum");
    playwright.arg("--server-args=-screen 0 1600x1000x24").current_dir(project.root.join("e2e"));
    playwright.args("dbus-run-session -- npx --no-install playwright test --workers=1".split(' '));
    playwright.env("TAVERNA_APP", app).env_remove("WAYLAND_DISPLAY");
    Ok(playwright)
}

/// Types the specs from the checked-in schema.
pub fn write_types(project: &Project) -> Result<()> {
    let (input, output) = (format!("../{}", schema::PATH), "generated/contract.d.ts");
    project.npx(&format!("json2ts --input {input} --output {output} --unreachableDefinitions")).run()
}

fn in_chromium(project: &mut Project) -> Result<Command> {
    let chromium = setup::for_browser_specs(project)?;
    let ui = app::ui(project, false)?;
    let bridge = app::build_as_tested(project, BRIDGE, &ui)?;
    let mut playwright = project.npx("playwright test");
    playwright.env("TAVERNA_BRIDGE", bridge).env("TAVERNA_UI", ui).env("TAVERNA_CHROMIUM", chromium);
    Ok(playwright)
}

/// The specs whose file name contains the filter, as Playwright's patterns.
fn matching(project: &Project, folder: &str, filter: Option<&str>) -> Result<Vec<String>> {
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
