//! Measures the backend's peak memory on the largest heroes and pictures.
#![cfg(test)]
#![cfg(target_os = "linux")]

mod peak;

use std::io::Cursor;

use base64::{Engine, engine::general_purpose::STANDARD};
use image::{ImageFormat, RgbImage};
use peak::{call_measured, guest_backend, review};
use serde_json::{Value, json};
use taverna_api::{files::FileError, persona::PictureError};

/// Builds a Foundry actor that has `times` copies of the item before its own items.
fn actor(item: &Value, times: usize) -> Vec<u8> {
    let actor: Value = serde_json::from_str(include_str!("../../import/tests/fixtures/foundry-system.json")).unwrap();
    let (actor, item) = (actor.to_string(), item.to_string());
    let (start, end) = actor.split_once(r#""items":["#).unwrap();
    // The file is built in one allocation, since the test's own temporary buffers would count as the backend's memory.
    let mut file = String::with_capacity(50 << 20) + start + r#""items":["#;
    file.extend((0..times).map(|index| item.replace("NUMBER", &index.to_string()) + ","));
    (file + end).into_bytes()
}

/// Builds a grey JPEG of 8192 by 7920 pixels. Every block encodes to the same bits, so the image data is one row of
/// blocks repeated.
fn photo() -> Vec<u8> {
    let mut row = Cursor::new(Vec::new());
    RgbImage::from_pixel(8192, 8, [128; 3].into()).write_to(&mut row, ImageFormat::Jpeg).unwrap();
    let mut row = row.into_inner();
    let marker = |row: &[u8], code: u8| row.windows(2).position(|it| it == [0xff, code]).unwrap();
    let (frame, data) = (marker(&row, 0xc0), marker(&row, 0xda) + 14);
    row[frame + 5..frame + 7].copy_from_slice(&7920_u16.to_be_bytes());
    [&row[..data], &row[data..row.len() - 2].repeat(990), &[0xff, 0xd9]].concat()
}

#[test]
fn the_largest_files_and_pictures_take_less_than_250_megabytes() {
    let folder = tempfile::tempdir().unwrap();
    let backend = guest_backend(folder.path());
    let portrait = |case, file| call_measured(&backend, case, "portrait_add", json!({"base64": STANDARD.encode(file)}));

    let (mut progressive, baseline) = (photo(), photo());
    let frame = progressive.windows(2).position(|it| it == [0xff, 0xc0]).unwrap();
    progressive[frame + 1] = 0xc2;
    assert_eq!(portrait("a progressive JPEG of 65 megapixels", progressive), Err(PictureError::TooManyPixels.into()));
    portrait("a photo of 65 megapixels", baseline).unwrap();

    let loot = |text: String, flags: Value| {
        json!({
            "name": "Tomo NUMBER", "type": "loot", "flags": flags, "system": {"description": {"value": text}},
        })
    };
    // The allocator keeps much of what an import has freed, so the refused files are measured before one.
    let mut windows_1252 = actor(&loot("a".repeat(24_000), json!({})), 1900);
    let letter = windows_1252.windows(3).position(|it| it == b"aaa").unwrap();
    windows_1252[letter] = 0xe3;
    let refusal = review(&backend, "46 MB in Windows-1252", windows_1252);
    assert_eq!(refusal, Err(FileError::BadEncoding { line: 1 }.into()));
    let dense = actor(&loot(String::new(), json!(vec![json!({"a": 1}); 3000])), 2000);
    assert_eq!(review(&backend, "48 MB of small objects", dense), Err(FileError::TooManyValues.into()));
    let (text, flags) = ("<p>Era uma vez.</p>".repeat(1300), json!(vec![json!({"a": 1, "b": "c"}); 25]));
    let wordy = review(&backend, "48 MB of text in 1,900 items", actor(&loot(text, flags), 1900)).unwrap();
    assert_eq!(wordy["heroes"].as_array().unwrap().len(), 1);
}
