//! Tests that the files which repeat a setting agree. `tauri.conf.json` and the Android manifest are the source of
//! truth.

use std::{collections::BTreeSet, fs};

use serde_json::Value;

const MANIFEST: &str = "src-tauri/gen/android/app/src/main/AndroidManifest.xml";
const GRADLE: &str = "src-tauri/gen/android/app/build.gradle.kts";
const GUIDE: &str = "docs/install.md";

fn read(path: &str) -> String {
    fs::read_to_string(format!("../{path}")).unwrap()
}

fn config(pointer: &str) -> String {
    let config: Value = serde_json::from_str(&read("src-tauri/tauri.conf.json")).unwrap();
    config.pointer(pointer).unwrap().to_string().trim_matches('"').to_owned()
}

fn permissions_in(text: &str) -> BTreeSet<&str> {
    let names = text.split("permission.").skip(1);
    names.filter_map(|rest| rest.split(|c: char| !c.is_ascii_uppercase() && c != '_').next()).collect()
}

#[test]
fn the_version_the_identifier_the_scheme_and_the_oldest_systems_are_the_same_everywhere() {
    let (id, scheme) = (config("/identifier"), config("/plugins/deep-link/desktop/schemes/0"));
    let activity = format!("src-tauri/gen/android/app/src/main/java/{}/MainActivity.kt", id.replace('.', "/"));
    let expectations = [
        ("Cargo.toml", format!("\nversion = \"{}\"", config("/version"))),
        (GRADLE, format!("namespace = \"{id}\"")),
        (GRADLE, format!("applicationId = \"{id}\"")),
        (&activity, format!("package {id}\n")),
        ("src-tauri/gen/android/app/proguard-rules.pro", format!("class {id}.MainActivity")),
        ("xtask/src/release/android.rs", format!("\"{id}/.MainActivity\"")),
        (".github/smoke-android.sh", format!("{id}/.MainActivity")),
        (".github/smoke-ios.sh", format!("app={id}\n")),
        ("docs/formats.md", format!("~/.local/share/{id}`")),
        ("src-tauri/taverna.desktop", format!("x-scheme-handler/{scheme};")),
        ("src-tauri/crates/p2p/src/link.rs", format!("\"{}://\"", scheme.to_uppercase())),
        (GRADLE, format!("minSdk = {}\n", config("/bundle/android/minSdkVersion"))),
        (GUIDE, format!("API level {}", config("/bundle/android/minSdkVersion"))),
        (GUIDE, format!("iOS {}", config("/bundle/iOS/minimumSystemVersion"))),
        (GUIDE, format!("macOS {} or later", config("/bundle/macOS/minimumSystemVersion"))),
    ];
    for (file, expected) in expectations {
        assert!(read(file).contains(&expected), "{file} lacks {expected}");
    }
    assert_eq!(config("/plugins/deep-link/mobile/0/scheme/0"), scheme);
}

#[test]
fn each_permission_is_declared_and_explained() {
    let (manifest, guide) = (read(MANIFEST), read(GUIDE));
    let activity = read("src-tauri/gen/android/app/src/main/java/app/taverna/companion/MainActivity.kt");
    let declared = permissions_in(&manifest);
    assert!(
        declared.contains("CAMERA")
            && permissions_in(&activity).iter().all(|it| it.is_empty() || declared.contains(it))
    );
    for permission in declared {
        assert!(guide.contains(&format!("`{permission}`")), "{GUIDE} does not explain {permission}");
    }

    let (mac, phone) = (read("src-tauri/Info.plist"), read("src-tauri/Info.ios.plist"));
    for key in ["NSCameraUsageDescription", "NSLocalNetworkUsageDescription"] {
        let reason = |plist: &str| plist.split_once(key).unwrap().1.lines().nth(1).unwrap().to_owned();
        assert_eq!(reason(&mac), reason(&phone));
    }
}
