//! `cargo xtask ios`: builds the IPA. The Xcode project can be generated only on macOS, so it is generated here and not
//! committed.

use std::{
    fs,
    process::{Command, Stdio},
};

use anyhow::{Context, Result};
use taverna_bundle::{FORWARDED_PREFIX, PREBUILT_VARIABLE, RELEASE_VARIABLES, files_under};

use super::{ensure_nothing_missing, env_var, missing_targets};
use crate::{
    app, icons,
    project::{Project, RunCommand},
    setup,
};

const TEAM_VARIABLE: &str = "APPLE_DEVELOPMENT_TEAM";

pub fn run(project: &mut Project, on_device: bool, simulator: bool) -> Result<()> {
    let works = |line| project.command(line).stderr(Stdio::null()).output().is_ok_and(|it| it.status.success());
    let needs = [
        (cfg!(target_os = "macos"), "macOS: Apple's tools run nowhere else"),
        (works("xcrun --sdk iphoneos --show-sdk-path"), "Xcode with its iOS SDK: xcodebuild -downloadPlatform iOS"),
        (project.which("xcodegen").is_some(), "XcodeGen: brew install xcodegen"),
        (project.which("pod").is_some(), "CocoaPods: brew install cocoapods"),
        (simulator || env_var(TEAM_VARIABLE).is_some(), "APPLE_DEVELOPMENT_TEAM, the id of the team that signs it"),
    ];
    let mut missing: Vec<_> = needs.iter().filter(|(is_met, _)| !is_met).map(|(_, what)| (*what).to_owned()).collect();
    missing.extend(missing_targets(project, &[if simulator { "aarch64-apple-ios-sim" } else { "aarch64-apple-ios" }]));
    ensure_nothing_missing("iOS", &missing)?;

    setup::for_ui(project)?;
    setup::for_node(project)?;
    let apple = project.root.join("src-tauri/gen/apple");
    tauri(project, "ios init --ci --skip-targets-install").run()?;
    // The generated project has Tauri's logo, and no privacy manifest.
    icons::copy_all(&project.root.join("icons/ios"), &apple.join("Assets.xcassets/AppIcon.appiconset"))?;
    fs::copy(project.root.join("src-tauri/PrivacyInfo.xcprivacy"), apple.join("taverna_iOS/PrivacyInfo.xcprivacy"))?;
    project.command("xcodegen generate").current_dir(&apple).run()?;

    let line = match (on_device, simulator) {
        (_, true) => "ios build --ci --target aarch64-sim",
        (true, _) => "ios run --release",
        _ => "ios build --ci",
    };
    let mut build = tauri(project, line);
    build.env(format!("{FORWARDED_PREFIX}{PREBUILT_VARIABLE}"), app::build_ui(project, true)?);
    for name in RELEASE_VARIABLES {
        build.envs(env_var(name).map(|value| (format!("{FORWARDED_PREFIX}{name}"), value)));
    }
    build.run()?;
    if simulator {
        println!("{}", apple.join("build/arm64-sim/Taverna.app").display());
    } else if !on_device {
        println!("{}", files_under(&apple.join("build"), "ipa")?.pop().context("the build left no IPA")?.display());
    }
    Ok(())
}

/// Returns a Tauri command. An empty team variable is removed, because the CLI refuses one.
fn tauri(project: &Project, line: &str) -> Command {
    let mut command = project.tauri(line);
    if env_var(TEAM_VARIABLE).is_none() {
        command.env_remove(TEAM_VARIABLE);
    }
    command
}
