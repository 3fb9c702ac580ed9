use std::io::Cursor;

use base64::{Engine, engine::general_purpose::STANDARD};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, RgbaImage};
use taverna_api::{
    Result,
    ids::PortraitId,
    persona::{AddPortrait, GetPortrait, PictureError},
};

use crate::app::App;

/// Encodes a picture that is red on the left and blue on the right.
pub fn picture(width: u32, height: u32, format: ImageFormat) -> Vec<u8> {
    encode(
        RgbImage::from_fn(width, height, |x, _| if x < width / 2 { Rgb([255, 0, 0]) } else { Rgb([0, 0, 255]) }).into(),
        format,
    )
}

fn encode(picture: DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn add(app: &App, file: &[u8]) -> Result<PortraitId> {
    app.call(AddPortrait { base64: STANDARD.encode(file) })
}

fn add_and_load(app: &App, file: &[u8]) -> RgbImage {
    let url = app.call(GetPortrait { portrait: add(app, file).unwrap() }).unwrap();
    image::load_from_memory(&STANDARD.decode(url.strip_prefix("data:image/jpeg;base64,").unwrap()).unwrap())
        .unwrap()
        .into()
}

pub fn add_sample(app: &App) -> PortraitId {
    add(app, &picture(4, 4, ImageFormat::Png)).unwrap()
}

#[test]
fn a_photo_is_resized_and_turned_upright() {
    // This Exif segment has one tag: orientation 6, a quarter turn clockwise.
    let exif = b"\xff\xe1\x00\x22Exif\0\0MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let plain = picture(1024, 512, ImageFormat::Jpeg);
    let upright = add_and_load(&App::new(), &[&plain[..2], exif, &plain[2..]].concat());
    assert_eq!(upright.dimensions(), (384, 768));
    assert!(upright[(190, 50)][0] > 200 && upright[(190, 700)][2] > 200);
}

#[test]
fn the_usual_formats_are_read_and_transparent_pixels_become_dark() {
    let app = App::new();
    for format in [ImageFormat::Png, ImageFormat::WebP, ImageFormat::Gif] {
        assert_eq!(add_and_load(&app, &picture(40, 20, format)).dimensions(), (40, 20), "{format:?}");
    }
    let transparent = RgbaImage::from_pixel(8, 8, [255, 255, 255, 0].into());
    assert!(add_and_load(&app, &encode(transparent.into(), ImageFormat::Png))[(4, 4)][0] < 40);
    assert_eq!(add_and_load(&app, &picture(2000, 1, ImageFormat::Png)).dimensions(), (768, 1));
}

#[test]
fn an_unusable_picture_is_refused_with_its_cause() {
    let app = App::new();
    let png = picture(40, 20, ImageFormat::Png);
    let mut huge = picture(4, 4, ImageFormat::Gif);
    huge[6..10].copy_from_slice(&[0x10, 0x27, 0x10, 0x27]);
    for (file, expected) in [
        (vec![0; 20 * 1024 * 1024 + 1], PictureError::TooHeavy),
        (huge, PictureError::TooManyPixels),
        (b"<svg onload='alert(1)'/>".to_vec(), PictureError::UnknownFormat),
        (Vec::new(), PictureError::UnknownFormat),
        (png[..png.len() / 2].to_vec(), PictureError::Damaged),
    ] {
        assert_eq!(add(&app, &file), Err(expected.into()));
    }
}
