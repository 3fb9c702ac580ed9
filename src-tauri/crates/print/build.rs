//! Unpacks the UI's WOFF2 fonts, because a PDF embeds TrueType. Doing it here keeps the decoder out of the app.

use std::{env, fs, path::Path};

use anyhow::{Result, anyhow};

fn main() -> Result<()> {
    for font in ["cinzel-latin-700", "inter-latin-400", "inter-latin-600"] {
        let path = format!("../../../ui/fonts/{font}-normal.woff2");
        println!("cargo::rerun-if-changed={path}");
        let unpacked = wuff::decompress_woff2(&fs::read(&path)?).map_err(|error| anyhow!("{path}: {error:?}"))?;
        fs::write(Path::new(&env::var("OUT_DIR")?).join(format!("{font}.ttf")), unpacked)?;
    }
    Ok(())
}
