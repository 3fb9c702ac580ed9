//! The fonts and the icon sprites, from their npm packages. They are checked in so that building needs no Node.js.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde_json::Value;
use taverna_bundle::files_under;

const FONTS: &[(&str, &[u16])] =
    &[("Chakra Petch", &[500, 600]), ("Cinzel", &[600, 700]), ("Inter", &[400, 600]), ("MedievalSharp", &[400])];

/// Where icons are named, in which files, and after which text.
type Uses = &'static [(&'static str, &'static str, &'static str)];
const BY_THE_INTERFACE: Uses = &[("ui/src", "rs", "\"i-"), ("ui/bundle", "rs", "#i-")];
const BY_THE_CONTENT: Uses = &[("src-tauri/crates/rules/content", "json", "\"icon\": \"")];

pub fn files(root: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let packages = root.join("e2e/node_modules");
    let set: Value = serde_json::from_slice(&fs::read(packages.join("@iconify-json/game-icons/icons.json"))?)?;
    let (interface, content) = (named(root, BY_THE_INTERFACE)?, named(root, BY_THE_CONTENT)?);
    let mut files = vec![
        (root.join("ui/art/icons.svg"), sprite(&set, &interface)?.into_bytes()),
        (root.join("ui/art/content-icons.svg"), sprite(&set, &(&content - &interface))?.into_bytes()),
    ];
    let fonts = root.join("ui/fonts");
    let mut faces = "/* Written by `cargo xtask generate`. */\n".to_owned();
    for (family, weights) in FONTS {
        let id = family.to_lowercase().replace(' ', "-");
        let package = packages.join("@fontsource").join(&id);
        files.push((fonts.join(format!("{id}-LICENSE.txt")), fs::read(package.join("LICENSE"))?));
        for weight in *weights {
            let file = format!("{id}-latin-{weight}-normal.woff2");
            files.push((fonts.join(&file), fs::read(package.join("files").join(&file))?));
            faces += &format!(
                "@font-face {{ font-family: \"{family}\"; font-weight: {weight}; font-display: swap; src: url(/{file}); }}\n"
            );
        }
    }
    files.push((fonts.join("fonts.css"), faces.into_bytes()));
    Ok(files)
}

fn named(root: &Path, uses: Uses) -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for (folder, extension, marker) in uses {
        for path in files_under(&root.join(folder), extension)? {
            let text = fs::read_to_string(path)?;
            let found = text.split(marker).skip(1).filter_map(|rest| Some(rest.split_once('"')?.0));
            names.extend(found.filter(|name| !name.contains('{')).map(String::from));
        }
    }
    Ok(names)
}

fn sprite(set: &Value, names: &BTreeSet<String>) -> Result<String> {
    let mut sprite = "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"sprite\" aria-hidden=\"true\">\n\
        <!-- game-icons.net, by Lorc, Delapouite and contributors, CC BY 3.0. Written by `cargo xtask generate`. -->\n"
        .to_owned();
    for name in names {
        let body = set["icons"][name]["body"].as_str().with_context(|| format!("game-icons has no `{name}`"))?;
        let body = body.replace(" fill=\"currentColor\"", "");
        sprite += &format!("<symbol id=\"i-{name}\" viewBox=\"0 0 512 512\">{body}</symbol>\n");
    }
    Ok(sprite + "</svg>\n")
}
