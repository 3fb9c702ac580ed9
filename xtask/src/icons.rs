//! `cargo xtask icons`: generates every size and format of the app's icon from `icons/icon.svg`.

use std::{fs, io::Cursor, path::Path};

use anyhow::{Context, Result};
use serde_json::json;
use taverna_bundle::files_under;

use crate::{
    project::{Project, RunCommand},
    setup,
};

const DESKTOP_FILES: &[&str] = &["32x32.png", "64x64.png", "128x128.png", "icon.png", "icon.ico", "icon.icns"];
const ANDROID_RESOURCES: &str = "src-tauri/gen/android/app/src/main/res";

/// An Android launcher may mask all but the middle 66 dp of an adaptive icon's 108 dp.
const EMBLEM_IN_SAFE_ZONE: &str =
    r##"<use href="#emblem" transform="translate(256 256) scale(.68) translate(-256 -256)"/>"##;

pub fn run(project: &mut Project) -> Result<()> {
    setup::for_node(project)?;
    let (icons, work) = (project.root.join("icons"), project.target.join("icons"));
    let source = fs::read_to_string(icons.join("icon.svg"))?;
    let (definitions, _) = source.split_once("</defs>").context("icon.svg has no <defs>")?;
    fs::create_dir_all(&work)?;
    for (name, body) in [
        // iOS rounds the corners itself, and accepts no transparency.
        ("square", r##"<use href="#ground"/><use href="#emblem"/>"##),
        ("ground", r##"<use href="#ground"/>"##),
        ("emblem", EMBLEM_IN_SAFE_ZONE),
    ] {
        fs::write(work.join(format!("{name}.svg")), format!("{definitions}</defs>{body}</svg>"))?;
    }
    // A themed icon is drawn from the alpha alone, and the die is cut out of the emblem.
    let phones = json!({ "default": "square.svg", "bg_color": "#100805", "android_bg": "ground.svg",
        "android_fg": "emblem.svg", "android_monochrome": "emblem.svg" });
    fs::write(work.join("phones.json"), phones.to_string())?;
    for (input, output) in [(icons.join("icon.svg"), "desktop"), (work.join("phones.json"), "phones")] {
        project.tauri("icon").arg(input).arg("--output").arg(work.join(output)).run()?;
    }
    for name in DESKTOP_FILES {
        fs::copy(work.join("desktop").join(name), icons.join(name))?;
    }
    copy_all(&work.join("phones/ios"), &icons.join("ios"))?;
    files_under(&icons.join("ios"), "png")?.iter().try_for_each(|icon| drop_alpha(icon))?;
    copy_all(&work.join("phones/android"), &project.root.join(ANDROID_RESOURCES))
}

/// The App Store refuses an icon that has an alpha channel, even a wholly opaque one.
fn drop_alpha(icon: &Path) -> Result<()> {
    let mut reader = png::Decoder::new(Cursor::new(fs::read(icon)?)).read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().context("the icon is too large")?];
    let frame = reader.next_frame(&mut pixels)?;
    if frame.color_type == png::ColorType::Rgba {
        let mut encoder = png::Encoder::new(fs::File::create(icon)?, frame.width, frame.height);
        encoder.set_color(png::ColorType::Rgb);
        let opaque: Vec<u8> = pixels.chunks_exact(4).flat_map(|pixel| &pixel[..3]).copied().collect();
        encoder.write_header()?.write_image_data(&opaque)?;
    }
    Ok(())
}

pub fn copy_all(from: &Path, to: &Path) -> Result<()> {
    for file in [files_under(from, "png")?, files_under(from, "xml")?].concat() {
        let copy = to.join(file.strip_prefix(from)?);
        fs::create_dir_all(copy.parent().context("a file is in a folder")?)?;
        fs::copy(file, copy)?;
    }
    Ok(())
}
