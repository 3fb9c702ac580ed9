#![cfg(test)]

use std::io::Cursor;

use base64::{Engine, engine::general_purpose::STANDARD};
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, codecs::jpeg::JpegEncoder, metadata::Orientation};
use serde_json::{Value, json};
use taverna_api::{
    Refusal, Result,
    ids::{PictureId, SceneId},
    map::{DoorState, Light, Point, Scene},
};
use uuid::Uuid;

const COLOURS: [[u8; 3]; 4] = [[250, 0, 0], [0, 250, 0], [0, 0, 250], [250, 250, 0]];

/// Returns a picture whose quarters have the four colours, in reading order.
fn quarters(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(
        width,
        height,
        |x, y| Rgb(COLOURS[usize::from(2 * x >= width) + 2 * usize::from(2 * y >= height)]),
    )
}

fn encoded(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// Returns the scene, and its tiles by their ids, which count from 0.
fn read(file: Vec<u8>) -> Result<(Scene, Vec<Vec<u8>>)> {
    let mut tiles = Vec::new();
    let mut store = |jpeg: &[u8]| {
        tiles.push(jpeg.to_vec());
        Ok(PictureId(Uuid::from_u128(tiles.len() as u128 - 1)))
    };
    Ok((taverna_tiles::read(SceneId(Uuid::nil()), "Torre".into(), file, &mut store)?.scene, tiles))
}

fn decoded(tiles: &[Vec<u8>], id: PictureId) -> RgbImage {
    image::load_from_memory(&tiles[id.0.as_u128() as usize]).unwrap().into_rgb8()
}

fn corner_colours(tile: &RgbImage) -> [[u8; 3]; 4] {
    let (right, bottom) = (tile.width() - 1, tile.height() - 1);
    [(0, 0), (right, 0), (0, bottom), (right, bottom)]
        .map(|(x, y)| tile[(x, y)].0.map(|it| if it > 125 { 250 } else { 0 }))
}

/// Returns a file of 4 by 2 squares, whose origin is at (10, 20).
fn universal_vtt() -> Value {
    let at = |x: f64, y: f64| json!({"x": x, "y": y});
    json!({
        "format": 0.3,
        "resolution": {"map_origin": at(10.0, 20.0), "map_size": at(4.0, 2.0), "pixels_per_grid": 50},
        "line_of_sight": [[at(12.0, 20.0), at(12.0, 21.0)], [at(60.0, -5.0), at(61.0, -5.0)]],
        "objects_line_of_sight": [[at(10.5, 21.5), at(11.0, 21.5)]],
        "portals": [{"position": at(12.0, 21.5), "bounds": [at(12.0, 21.0), at(12.0, 22.0)], "rotation": 1.57, "closed": true}],
        "lights": [{"position": at(13.0, 21.0), "range": 1.5, "intensity": 1, "color": "ffeccd8b", "shadows": true}],
        "environment": {"ambient_light": "ff202030", "baked_lighting": false},
        "image": STANDARD.encode(encoded(quarters(200, 100), ImageFormat::Png)),
    })
}

#[test]
fn each_format_gives_tiles_of_512_pixels_and_an_overview_of_a_quarter() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let (scene, tiles) = read(encoded(quarters(1030, 515), format)).unwrap();
        let picture = scene.picture.unwrap();
        let sizes = Vec::from_iter(picture.detail.iter().map(|id| decoded(&tiles, *id).dimensions()));
        assert_eq!(sizes, [(512, 512), (512, 512), (6, 512), (512, 3), (512, 3), (6, 3)]);
        let overview = decoded(&tiles, picture.overview[0]);
        assert_eq!(
            (overview.dimensions(), corner_colours(&overview), scene.size),
            ((258, 129), COLOURS, Point(1030 * 32, 515 * 32))
        );
    }
}

#[test]
fn a_photo_is_turned_as_its_camera_says() {
    for code in 1..=8 {
        let (mut jpeg, mut upright) = (Vec::new(), DynamicImage::from(quarters(64, 32)));
        let mut encoder = JpegEncoder::new(&mut jpeg);
        encoder
            .set_exif_metadata(
                [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[code, 0, 0, 0, 0, 0, 0, 0][..]].concat(),
            )
            .unwrap();
        encoder.encode_image(&quarters(64, 32)).unwrap();
        upright.apply_orientation(Orientation::from_exif(code).unwrap());
        let (tile, upright) = (decoded(&read(jpeg).unwrap().1, PictureId(Uuid::nil())), upright.into_rgb8());
        assert_eq!(
            (tile.dimensions(), corner_colours(&tile)),
            (upright.dimensions(), corner_colours(&upright)),
            "{code}"
        );
    }
}

#[test]
fn a_picture_past_8192_pixels_is_halved_and_one_past_16384_is_refused() {
    assert_eq!(read(encoded(quarters(9001, 10), ImageFormat::Png)).unwrap().0.size, Point(4501 * 32, 5 * 32));
    assert_eq!(read(encoded(quarters(16_385, 2), ImageFormat::Png)), Err(Refusal::MapTooManyPixels.into()));
}

#[test]
fn a_universal_vtt_file_brings_its_grid_walls_doors_and_lights_and_starts_under_the_fog() {
    let (scene, _) = read(universal_vtt().to_string().into_bytes()).unwrap();
    let at = |x: i32, y: i32| Point(x * 32, y * 32);
    assert_eq!((scene.grid.square, scene.grid.origin, scene.size), (50 * 32, at(0, 0), at(200, 100)));
    assert_eq!(scene.walls, [[at(100, 0), at(100, 50)], [at(25, 75), at(50, 75)]]);
    assert_eq!((scene.doors[0].ends, scene.doors[0].state), ((at(100, 50), at(100, 100)), DoorState::Closed));
    assert_eq!(scene.lights, [Light { at: at(150, 50), radius: 75 * 32 }]);
    assert_eq!((scene.has_sight, scene.is_dark, scene.revealed), (true, true, vec![]));
}

#[test]
fn a_file_reads_the_same_however_its_json_was_saved() {
    let clean = read(universal_vtt().to_string().into_bytes()).unwrap();
    let pretty = serde_json::to_string_pretty(&universal_vtt()).unwrap();
    let with_prefix = pretty.replace("\"image\": \"", "\"image\": \"data:image/png;base64,");
    for saved in [format!("\u{feff}{}", pretty.replace('\n', "\r\n")), pretty.replace('/', "\\/"), with_prefix] {
        assert_eq!(read(saved.into_bytes()).as_ref(), Ok(&clean));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let changed = |pointer: &str, value: Value| {
        let mut file = universal_vtt();
        *file.pointer_mut(pointer).unwrap() = value;
        file.to_string().into_bytes()
    };
    let png = encoded(quarters(600, 600), ImageFormat::Png);
    for (file, why) in [
        (b"%PDF-1.7".to_vec(), Refusal::NotAMap),
        (Vec::new(), Refusal::NotAMap),
        (br#"{"name": "Bruna"}"#.to_vec(), Refusal::NotAMap),
        (png[..png.len() / 2].to_vec(), Refusal::MapDamaged),
        (universal_vtt().to_string().as_bytes()[..500].to_vec(), Refusal::MapDamaged),
        (changed("/image", Value::Null), Refusal::MapDamaged),
        (changed("/image", json!("")), Refusal::MapDamaged),
        (changed("/resolution/map_size/x", json!(0)), Refusal::MapDamaged),
        (changed("/resolution/map_size/x", json!(1e-300)), Refusal::BadGrid),
        (changed("/resolution/map_size/x", json!(1e300)), Refusal::BadGrid),
    ] {
        assert_eq!(read(file).err(), Some(why.into()));
    }
    assert_eq!(taverna_tiles::check_size((100 << 20) + 1), Err(Refusal::MapFileTooLarge));
}

#[test]
fn a_cut_tile_is_the_same_whatever_was_under_its_fog() {
    let revealed = [vec![Point(0, 0), Point(64 * 32, 0), Point(0, 64 * 32)]];
    // JPEG works in blocks of 8 pixels, so the secret keeps to those that are wholly under the fog.
    let cut = |secret: [u8; 3]| {
        let picture = RgbImage::from_fn(64, 64, |x, y| Rgb(if x / 8 + y / 8 > 7 { secret } else { [200; 3] }));
        taverna_tiles::cut(&encoded(picture, ImageFormat::Jpeg), (Point(0, 0), Point(64 * 32, 64 * 32)), 1, &revealed)
            .unwrap()
    };
    assert_eq!(cut([255, 0, 0]), cut([0, 0, 255]));
    let tile = image::load_from_memory(&cut([255; 3])).unwrap().into_luma8();
    for (x, y, pixel) in tile.enumerate_pixels() {
        assert_eq!(pixel.0[0] > 100, x + y <= 62, "{x}, {y}");
    }
}
