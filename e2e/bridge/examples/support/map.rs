//! A map of 20 MB, for the benchmark of a table.

use std::io::Cursor;

use anyhow::{Context, Result, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use image::{ImageFormat, Rgb, RgbImage};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::BenchDevice;

pub struct BenchMap {
    master: BenchDevice,
    campaign: Uuid,
    scene: Uuid,
}

impl BenchMap {
    /// The picture is noise, which does not compress.
    pub fn import(master: &BenchDevice, campaign: Uuid) -> Result<Self> {
        let (mut state, mut png, import, scene) = (1_u64, Cursor::new(Vec::new()), Uuid::new_v4(), Uuid::new_v4());
        let noise = RgbImage::from_fn(3584, 3584, |_, _| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let [red, green, blue, ..] = state.to_be_bytes();
            Rgb([red, green, blue])
        });
        noise.write_to(&mut png, ImageFormat::Png)?;
        let png = png.into_inner();
        master.call(
            "map_send_file",
            json!({"import": import, "size": png.len(), "offset": 0, "base64": STANDARD.encode(png)}),
        )?;
        master.call(
            "map_import",
            json!({"import": import, "campaign": campaign, "scene": scene, "file_name": "Bench"}),
        )?;
        let viewer = json!({"master": [campaign, scene]});
        let size = |tile: &Value| {
            anyhow::Ok(
                master.call("map_image", json!({"viewer": viewer, "image": tile["image"]}))?.to_string().len() * 3 / 4,
            )
        };
        let view = master.call("map_get", json!({"viewer": viewer}))?;
        let bytes = view["detail"].as_array().context("no tiles")?.iter().map(size).sum::<Result<usize>>()?;
        ensure!(bytes >= 20_000_000, "the map's tiles are only {bytes} bytes");
        Ok(Self { master: master.clone(), campaign, scene })
    }

    /// A player's device drops a map that is taken back, so each showing sends all of it again.
    pub fn show(&self, on: bool) -> Result<()> {
        let request =
            json!({"id": Uuid::new_v4(), "campaign": self.campaign, "scene": self.scene, "edit": {"show": on}});
        self.master.call("map_edit", request).map(drop)
    }

    pub fn has_arrived(call: impl Fn(&str, Value) -> Result<Value>, hero: &Value) -> Result<bool> {
        let viewer = json!({"hero": hero});
        let view = call("map_get", json!({"viewer": viewer}))?;
        let last = view["detail"].as_array().and_then(|it| it.last()).context("the player has no map")?;
        Ok(call("map_image", json!({"viewer": viewer, "image": last["image"]})).is_ok())
    }
}
