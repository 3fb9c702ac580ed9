//! Checks that the iOS project lists every Apple framework that the crates link. Xcode links the Rust code as a static
//! library, and so knows only of the frameworks that its project names.

use std::{collections::BTreeSet, fs, path::Path, process::Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use taverna_bundle::files_under;

use crate::project::Project;

/// Tauri's template for the Xcode project already links these frameworks.
const TEMPLATE_FRAMEWORKS: [&str; 7] =
    ["CoreGraphics", "Metal", "MetalKit", "QuartzCore", "Security", "UIKit", "WebKit"];

/// The security-framework crate links this in a module that is compiled only for macOS.
const MACOS_ONLY: [&str; 1] = ["ServiceManagement"];

pub fn check(project: &Project, target: &str) -> Result<()> {
    let config: Value = serde_json::from_slice(&fs::read(project.root.join("src-tauri/tauri.conf.json"))?)?;
    let configured = config["bundle"]["iOS"]["frameworks"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let mut missing = required_frameworks(project, target)?;
    configured.chain(TEMPLATE_FRAMEWORKS).chain(MACOS_ONLY).for_each(|name| _ = missing.remove(name));
    ensure!(missing.is_empty(), "add these to bundle.iOS.frameworks in src-tauri/tauri.conf.json: {missing:?}");
    Ok(())
}

fn required_frameworks(project: &Project, target: &str) -> Result<BTreeSet<String>> {
    let cargo = |line: String| {
        let output = project.command(&line).stderr(Stdio::inherit()).output()?;
        ensure!(output.status.success(), "`{line}` failed");
        Ok(String::from_utf8(output.stdout)?)
    };
    let tree =
        cargo(format!("cargo tree --locked -p taverna --target {target} -e normal,no-proc-macro --prefix none"))?;
    let metadata = cargo(format!("cargo metadata --locked --format-version 1 --filter-platform {target}"))?;
    let linked: BTreeSet<_> = tree.lines().map(|line| Vec::from_iter(line.split(' ').take(2)).join(" ")).collect();
    let mut frameworks = BTreeSet::new();
    for package in serde_json::from_str::<Value>(&metadata)?["packages"].as_array().into_iter().flatten() {
        let [name, version, manifest] =
            ["name", "version", "manifest_path"].map(|it| package[it].as_str().unwrap_or(""));
        if package["source"].is_string() && linked.contains(&format!("{name} v{version}")) {
            let folder = Path::new(manifest).parent().context("a manifest is in a folder")?;
            for file in files_under(folder, "rs")? {
                let parts = file.strip_prefix(folder)?.iter();
                if !parts.filter_map(|it| it.to_str()).any(|it| ["macos", "examples", "tests"].contains(&it)) {
                    frameworks
                        .extend(frameworks_in_source(&String::from_utf8_lossy(&fs::read(file)?)).map(str::to_owned));
                }
            }
        }
    }
    ensure!(frameworks.contains("UIKit"), "no crate was seen to link UIKit, so their sources were not found");
    Ok(frameworks)
}

/// Returns the frameworks that the source links, with a `link` attribute or from a build script.
fn frameworks_in_source(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter_map(|line| {
        let start = if line.contains("kind = \"framework\"") { "name = \"" } else { "rustc-link-lib=framework=" };
        line.split_once(start)?.1.split('"').next()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_framework_is_named_by_an_attribute_or_by_a_build_script() {
        let source = r#"
            #[cfg_attr(target_vendor = "apple", link(name = "Network", kind = "framework"))]
            #[link(name = "resolv")]
            println!("cargo:rustc-link-lib=framework=SystemConfiguration");
            println!("cargo:rustc-link-lib=static=sqlite3");"#;
        assert_eq!(Vec::from_iter(frameworks_in_source(source)), ["Network", "SystemConfiguration"]);
    }
}
