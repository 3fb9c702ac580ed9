//! Generates the fonts and the icon sprites from their npm packages. They are checked in so that building needs no
//! Node.js.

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

/// The places that name icons. Each is a folder, a file extension, and the text that comes just before an icon's name.
type IconSources = &'static [(&'static str, &'static str, &'static str)];
const UI_SOURCES: IconSources = &[("ui/src", "rs", "\"i-"), ("ui/bundle", "rs", "#i-")];
const CONTENT_SOURCES: IconSources = &[
    ("src-tauri/crates/rules/content", "json", "\"icon\": \""),
    ("src-tauri/crates/rules/content-2024", "json", "\"icon\": \""),
];

pub fn generate_files(root: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let packages = root.join("e2e/node_modules");
    let icon_set: Value = serde_json::from_slice(&fs::read(packages.join("@iconify-json/game-icons/icons.json"))?)?;
    let (interface, content) = (used_icon_names(root, UI_SOURCES)?, used_icon_names(root, CONTENT_SOURCES)?);
    let mut files = vec![
        (root.join("ui/art/icons.svg"), sprite(&icon_set, &interface)?.into_bytes()),
        (root.join("ui/art/content-icons.svg"), sprite(&icon_set, &(&content - &interface))?.into_bytes()),
    ];
    let fonts = root.join("ui/fonts");
    let mut font_css = "/* Written by `cargo xtask generate`. */\n".to_owned();
    for (family, weights) in FONTS {
        let id = family.to_lowercase().replace(' ', "-");
        let package = packages.join("@fontsource").join(&id);
        files.push((fonts.join(format!("{id}-LICENSE.txt")), fs::read(package.join("LICENSE"))?));
        for weight in *weights {
            let file = format!("{id}-latin-{weight}-normal.woff2");
            files.push((fonts.join(&file), fs::read(package.join("files").join(&file))?));
            font_css += &format!(
                "@font-face {{ font-family: \"{family}\"; font-weight: {weight}; font-display: swap; src: url({file}); }}\n"
            );
        }
    }
    files.push((fonts.join("fonts.css"), font_css.into_bytes()));
    Ok(files)
}

fn used_icon_names(root: &Path, sources: IconSources) -> Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    for (folder, extension, marker) in sources {
        for path in files_under(&root.join(folder), extension)? {
            let text = fs::read_to_string(path)?;
            let found = text.split(marker).skip(1).filter_map(|rest| Some(rest.split_once('"')?.0));
            names.extend(found.filter(|name| !name.contains('{')).map(String::from));
        }
    }
    Ok(names)
}

fn sprite(icon_set: &Value, names: &BTreeSet<String>) -> Result<String> {
    let mut sprite = "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"sprite\" aria-hidden=\"true\">\n\
        <!-- game-icons.net, by Lorc, Delapouite and contributors, CC BY 3.0. Written by `cargo xtask generate`. -->\n"
        .to_owned();
    for name in names {
        let body = icon_set["icons"][name]["body"].as_str().with_context(|| format!("game-icons has no `{name}`"))?;
        let body = body.replace(" fill=\"currentColor\"", "");
        sprite += &format!("<symbol id=\"i-{name}\" viewBox=\"0 0 512 512\">{body}</symbol>\n");
    }
    Ok(sprite + "</svg>\n")
}
