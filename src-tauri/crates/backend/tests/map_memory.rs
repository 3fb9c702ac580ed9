//! Measures the backend's peak memory on the largest maps.
#![cfg(test)]
#![cfg(target_os = "linux")]

mod peak;

use std::io::Cursor;

use base64::{Engine, engine::general_purpose::STANDARD};
use image::{ImageFormat, RgbImage};
use peak::{call_within, guest_backend, send_parts};
use serde_json::json;
use taverna_api::{Refusal, caller::Caller};
use uuid::Uuid;

/// Builds a grey JPEG of 8,192 pixels a side. Every block encodes to the same bits, so its data is one row repeated.
fn jpeg() -> Vec<u8> {
    let mut row = Cursor::new(Vec::new());
    RgbImage::from_pixel(8192, 8, [128; 3].into()).write_to(&mut row, ImageFormat::Jpeg).unwrap();
    let mut row = row.into_inner();
    let marker = |row: &[u8], code: u8| row.windows(2).position(|it| it == [0xff, code]).unwrap();
    let (frame, data) = (marker(&row, 0xc0), marker(&row, 0xda) + 14);
    row[frame + 5..frame + 7].copy_from_slice(&8192_u16.to_be_bytes());
    [&row[..data], &row[data..row.len() - 2].repeat(1024), &[0xff, 0xd9]].concat()
}

/// Builds a Universal VTT file of 99 MB, whose JPEG is padded after its end.
fn universal_vtt() -> Vec<u8> {
    let mut file = String::with_capacity(100 << 20) + r#"{"resolution": {"map_size": {"x": 64, "y": 64}}, "image": ""#;
    let mut picture = jpeg();
    picture.resize(74 << 20, 0);
    STANDARD.encode_string(picture, &mut file);
    (file + "\"}").into_bytes()
}

#[test]
fn a_picture_of_8192_pixels_and_a_file_of_100_megabytes_take_less_than_300_megabytes() {
    let (folder, campaign) = (tempfile::tempdir().unwrap(), Uuid::new_v4());
    let backend = guest_backend(folder.path());
    backend.call(Caller::Owner, "campaign_create", json!({"campaign": campaign, "name": "Torre"})).unwrap();
    let tile_count = |case, file| {
        let scene = Uuid::new_v4();
        let request = json!({"import": send_parts(&backend, "map_send_file", file), "campaign": campaign, "scene": scene, "file_name": case});
        call_within(300, &backend, case, "map_import", request)?;
        let view = backend.call(Caller::Owner, "map_get", json!({"viewer": {"master": [campaign, scene]}}))?;
        taverna_api::Result::<usize>::Ok(view["detail"].as_array().unwrap().len())
    };
    assert_eq!(tile_count("a JPEG", jpeg()), Ok(256));
    assert!(tile_count("99 MB of Universal VTT", universal_vtt()).is_ok());
    let mut progressive = jpeg();
    let frame = progressive.windows(2).position(|it| it == [0xff, 0xc0]).unwrap();
    progressive[frame + 1] = 0xc2;
    assert_eq!(tile_count("a progressive JPEG", progressive), Err(Refusal::MapNeedsTooMuchMemory.into()));
}
