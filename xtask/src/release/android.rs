//! `cargo xtask android`: builds the APK and the AAB.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use taverna_bundle::{PREBUILT_VARIABLE, files_under};

use super::{ensure_nothing_missing, env_var, missing_targets};
use crate::{
    app,
    project::{Project, RunCommand, announce},
    setup,
};

const TARGETS: &[&str] = &["aarch64-linux-android", "armv7-linux-androideabi", "x86_64-linux-android"];
/// The `compileSdk` of `app/build.gradle.kts`.
const PLATFORM: &str = "android-37";
/// From this NDK version on, libraries are laid out for the 16 KB pages that Google Play requires.
const MIN_NDK: u32 = 28;
const NDK: &str = "ndk;29.0.13846066";
const MIN_JAVA: u32 = 17;
const ACTIVITY: &str = "app.taverna.companion/.MainActivity";

pub fn run(project: &mut Project, on_device: bool) -> Result<()> {
    let configured = env_var("ANDROID_HOME").or_else(|| env_var("ANDROID_SDK_ROOT")).map(PathBuf::from);
    let default_folders = ["Android/Sdk", "Library/Android/sdk", "AppData/Local/Android/Sdk"]
        .map(|it| dirs::home_dir().map(|home| home.join(it)));
    let sdk =
        configured.or_else(|| default_folders.into_iter().flatten().find(|it| it.is_dir())).filter(|it| it.is_dir());
    let ndk = find_ndk(sdk.as_deref(), env_var("NDK_HOME").map(PathBuf::from));
    let mut missing = missing_sdk_parts(sdk.as_deref(), on_device);
    missing.extend(
        ndk.is_none().then(|| format!("NDK {MIN_NDK} or later, in the SDK or at NDK_HOME: sdkmanager \"{NDK}\"")),
    );
    missing.extend(
        (java_major_version(project) < Some(MIN_JAVA))
            .then(|| format!("A JDK, {MIN_JAVA} or later, on the PATH or at JAVA_HOME")),
    );
    missing.extend(missing_targets(project, TARGETS));
    missing.extend(missing_for_signing());
    ensure_nothing_missing("Android", &missing)?;
    let (sdk, ndk) = sdk.zip(ndk).context("both were found")?;

    setup::for_ui(project)?;
    setup::for_node(project)?;
    if env_var("TAVERNA_ANDROID_KEYSTORE").is_none() {
        announce(
            "TAVERNA_ANDROID_KEYSTORE is not set, so this build gets a debug key: it installs, but cannot be published",
        );
    }
    let mut build = project.tauri("android build --ci --apk --aab --target aarch64 armv7 x86_64");
    build.env("ANDROID_HOME", &sdk).env("NDK_HOME", ndk).env(PREBUILT_VARIABLE, app::build_ui(project, true)?).run()?;

    let outputs = project.root.join("src-tauri/gen/android/app/build/outputs");
    let built =
        |folder, extension| files_under(&outputs.join(folder), extension)?.pop().context("the build left no file");
    let (apk, aab) = (built("apk/universal/release", "apk")?, built("bundle/universalRelease", "aab")?);
    if on_device {
        project.put_first_on_path(&sdk.join("platform-tools"))?;
        project.command("adb install -r").arg(&apk).run().context("is a device connected, with USB debugging on?")?;
        project.command(&format!("adb shell am start -W -n {ACTIVITY}")).run()?;
    }
    println!("{}\n{}", aab.display(), apk.display());
    Ok(())
}

fn missing_sdk_parts(sdk: Option<&Path>, on_device: bool) -> Vec<String> {
    let has = |folder: &str, prefix: &str| {
        let entries = sdk.and_then(|sdk| fs::read_dir(sdk.join(folder)).ok());
        entries.into_iter().flatten().flatten().any(|it| it.file_name().to_string_lossy().starts_with(prefix))
    };
    let needs = [
        (
            sdk.is_some(),
            "The Android SDK, at ANDROID_HOME: install Android Studio or its command-line tools".to_owned(),
        ),
        (has("platforms", PLATFORM), format!("The platform: sdkmanager \"platforms;{PLATFORM}.0\"")),
        (has("licenses", "android-sdk-license"), "The SDK's licences, accepted: sdkmanager --licenses".to_owned()),
        (!on_device || has("platform-tools", "adb"), "adb: sdkmanager platform-tools".to_owned()),
    ];
    needs.into_iter().filter_map(|(is_met, what)| (!is_met).then_some(what)).collect()
}

/// Returns the configured NDK if it is recent enough, or else the SDK's latest if that is.
fn find_ndk(sdk: Option<&Path>, configured: Option<PathBuf>) -> Option<PathBuf> {
    let major = |ndk: &PathBuf| {
        let properties = fs::read_to_string(ndk.join("source.properties")).ok()?;
        let revision = properties.lines().find_map(|line| line.strip_prefix("Pkg.Revision"))?;
        revision.trim_start_matches([' ', '=']).split('.').next()?.parse::<u32>().ok()
    };
    let installed = sdk.and_then(|sdk| fs::read_dir(sdk.join("ndk")).ok()).into_iter().flatten().flatten();
    configured.into_iter().chain(installed.map(|it| it.path()).max_by_key(major)).find(|it| major(it) >= Some(MIN_NDK))
}

fn java_major_version(project: &Project) -> Option<u32> {
    let javac = env_var("JAVA_HOME").and_then(|home| project.which(Path::new(&home).join("bin/javac")));
    let output = std::process::Command::new(javac.or_else(|| project.which("javac"))?).arg("-version").output().ok()?;
    String::from_utf8_lossy(&output.stdout).trim().trim_start_matches("javac ").split('.').next()?.parse().ok()
}

fn missing_for_signing() -> Vec<String> {
    let Some(keystore) = env_var("TAVERNA_ANDROID_KEYSTORE") else { return Vec::new() };
    let keystore_exists = Path::new(&keystore).is_absolute() && Path::new(&keystore).is_file();
    let unset = ["TAVERNA_ANDROID_KEYSTORE_PASSWORD", "TAVERNA_ANDROID_KEY_ALIAS"]
        .into_iter()
        .filter(|it| env_var(it).is_none());
    let file = (!keystore_exists).then(|| format!("The keystore, by its absolute path: {keystore} is none"));
    file.into_iter().chain(unset.map(|name| format!("{name}, for the keystore"))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn write_file(sdk: &Path, file: &str, text: &str) {
        fs::create_dir_all(sdk.join(file).parent().unwrap()).unwrap();
        fs::write(sdk.join(file), text).unwrap();
    }

    #[test]
    fn only_what_is_missing_is_listed() {
        let folder = tempfile::tempdir().unwrap();
        let sdk = folder.path();
        assert_eq!(missing_sdk_parts(None, true).len(), 4);
        write_file(sdk, "platforms/android-34/android.jar", "");
        write_file(sdk, "licenses/android-sdk-license", "");
        assert_eq!(missing_sdk_parts(Some(sdk), false), ["The platform: sdkmanager \"platforms;android-37.0\""]);
        write_file(sdk, "platforms/android-37.0/android.jar", "");
        assert_eq!(missing_sdk_parts(Some(sdk), false), [""; 0]);
        assert_eq!(missing_sdk_parts(Some(sdk), true), ["adb: sdkmanager platform-tools"]);
    }

    #[test]
    fn an_ndk_without_16_kb_pages_is_skipped() {
        let folder = tempfile::tempdir().unwrap();
        let (sdk, old) = (folder.path(), folder.path().join("ndk/27.3"));
        write_file(sdk, "ndk/27.3/source.properties", "Pkg.Desc = Android NDK\nPkg.Revision = 27.3.1\n");
        assert_eq!(find_ndk(Some(sdk), Some(old.clone())), None);
        write_file(sdk, "ndk/28.0/source.properties", "Pkg.Revision = 28.0.1\n");
        assert_eq!(find_ndk(Some(sdk), Some(old)), Some(sdk.join("ndk/28.0")));
    }

    #[test]
    fn the_platform_matches_the_gradle_project() {
        let gradle = include_str!("../../../src-tauri/gen/android/app/build.gradle.kts");
        assert!(gradle.contains(&PLATFORM.replace("android-", "compileSdk = ")));
    }
}
