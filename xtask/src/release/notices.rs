//! Writes one file with Taverna's licence, its credits, and the licence of each font and crate that ships in it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use serde::Deserialize;
use taverna_bundle::{TARGET, files_under};

use crate::project::Project;

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    /// This is `None` for Taverna's own crates.
    source: Option<String>,
    manifest_path: PathBuf,
}

pub(super) fn write(project: &Project) -> Result<PathBuf> {
    let cargo = |line: &str| {
        let output = project.command(&format!("cargo {line} --locked")).output()?;
        ensure!(output.status.success(), "`cargo {line}` failed: {}", String::from_utf8_lossy(&output.stderr));
        Ok(String::from_utf8(output.stdout)?)
    };
    let tree = "tree --edges normal,no-proc-macro --prefix none --package";
    let linked = cargo(&format!("{tree} taverna"))? + &cargo(&format!("{tree} taverna-ui --target {TARGET}"))?;
    let linked: BTreeSet<_> =
        linked.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect();
    let metadata: Metadata = serde_json::from_str(&cargo("metadata --format-version 1")?)?;

    let mut text = String::new();
    let project_files = ["LICENSE", "docs/credits.md"].map(|it| project.root.join(it));
    for file in project_files.into_iter().chain(files_under(&project.root.join("ui/fonts"), "txt")?) {
        text += &section(&file.file_name().unwrap_or_default().to_string_lossy(), &fs::read_to_string(&file)?);
    }
    // Most crates share their licence's text word for word.
    let (mut list, mut crates_by_licence) = (String::new(), BTreeMap::<String, Vec<String>>::new());
    for package in metadata.packages.iter().filter(|it| it.source.is_some()) {
        let name = format!("{} v{}", package.name, package.version);
        if linked.contains(&name) {
            list += &format!("{name}: {}\n", package.license.as_deref().unwrap_or("see below"));
            licence_texts(&package.manifest_path)
                .into_iter()
                .for_each(|it| crates_by_licence.entry(it).or_default().push(name.clone()));
        }
    }
    text += &section("Crates, whose sources are on crates.io", &list);
    text.extend(crates_by_licence.iter().map(|(licence, names)| section(&names.join(", "), licence)));
    let path = project.target.join("LICENCES.txt");
    fs::write(&path, text)?;
    Ok(path)
}

fn licence_texts(manifest: &Path) -> Vec<String> {
    let files = manifest.parent().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    let is_licence_file = |name: String| ["LICEN", "COPYING", "NOTICE"].iter().any(|prefix| name.starts_with(prefix));
    let found = files.filter(|file| is_licence_file(file.file_name().to_string_lossy().to_uppercase()));
    found.filter_map(|file| Some(fs::read_to_string(file.path()).ok()?.trim().to_owned())).collect()
}

fn section(title: &str, body: &str) -> String {
    format!("==== {title}\n\n{}\n\n", body.trim())
}
