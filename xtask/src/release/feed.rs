//! `cargo xtask feed`: builds the release feed from a folder of installers and their signatures.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::Result;
use serde_json::{Value, json};
use taverna_bundle::files_under;

/// Maps the end of an installer's file name to the platform key that Tauri's updater looks for.
const PLATFORMS: &[(&str, &str)] = &[
    ("amd64.deb", "linux-x86_64-deb"),
    ("x86_64.rpm", "linux-x86_64-rpm"),
    ("amd64.AppImage", "linux-x86_64-appimage"),
    ("x64-setup.exe", "windows-x86_64"),
    (".app.tar.gz", "darwin-aarch64"),
    (".app.tar.gz", "darwin-x86_64"),
];

/// `downloads` is the URL of the folder in which the installers will be.
pub fn build_feed(folder: &Path, downloads: &str, page: &str, notes: &str) -> Result<Value> {
    let mut platforms = BTreeMap::new();
    for signature in files_under(folder, "sig")? {
        let name = signature.file_stem().unwrap_or_default().to_string_lossy();
        for (_, platform) in PLATFORMS.iter().filter(|(suffix, _)| name.ends_with(suffix)) {
            let url = format!("{}/{name}", downloads.trim_end_matches('/'));
            platforms.insert(platform, json!({ "url": url, "signature": fs::read_to_string(&signature)?.trim() }));
        }
    }
    Ok(json!({ "version": env!("CARGO_PKG_VERSION"), "notes": notes, "page": page, "platforms": platforms }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_signed_installer_is_listed_under_its_platform() {
        let folder = tempfile::tempdir().unwrap();
        for name in
            ["Taverna_1.0.0_amd64.deb.sig", "Taverna.app.tar.gz.sig", "Taverna_1.0.0_x64-setup.exe", "taverna.apk"]
        {
            fs::write(folder.path().join(name), "signed\n").unwrap();
        }
        let feed = build_feed(folder.path(), "https://example.com/v1/", "https://example.com", "").unwrap();
        let deb = json!({ "url": "https://example.com/v1/Taverna_1.0.0_amd64.deb", "signature": "signed" });
        let mac = json!({ "url": "https://example.com/v1/Taverna.app.tar.gz", "signature": "signed" });
        assert_eq!(feed["platforms"], json!({ "linux-x86_64-deb": deb, "darwin-aarch64": mac, "darwin-x86_64": mac }));
    }
}
