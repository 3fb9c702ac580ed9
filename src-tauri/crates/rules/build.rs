//! Lists the files of each ruleset's content, so that a new file is built in without being named anywhere.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    for folder in ["content", "content-2024"] {
        println!("cargo::rerun-if-changed={folder}");
        let mut names = Vec::new();
        list_json_files(Path::new(folder), "", &mut names)?;
        names.sort();
        let row = |name| {
            format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{folder}/\", {name:?}))),")
        };
        let rows: String = names.iter().map(row).collect();
        fs::write(Path::new(&env::var("OUT_DIR")?).join(format!("{folder}.rs")), format!("&[{rows}]"))?;
    }
    Ok(())
}

fn list_json_files(folder: &Path, prefix: &str, names: &mut Vec<String>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            list_json_files(&entry.path(), &format!("{name}/"), names)?;
        } else if name.ends_with(".json") {
            names.push(name);
        }
    }
    Ok(())
}
