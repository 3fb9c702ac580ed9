//! Reads a picture within a phone's memory. At 8,192 pixels a side its pixels alone take 200 MB, so each format is read
//! in the cheapest way that its decoder offers.

use std::io::Cursor;

use image::{
    DynamicImage, GenericImageView, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage,
    metadata::Orientation,
};
use image_webp::vp8::Vp8Decoder;
use jpeg_decoder::{CodingProcess, PixelFormat};
use taverna_api::{Refusal, Result, map::MAX_MAP_SIDE};

use crate::{
    StoreTile,
    tiler::{TiledPicture, Tiler},
};

/// What the file and its decoder may take together. The tiler and the rest of the app need the remainder of 300 MB.
const MEMORY_BUDGET: u64 = 235 << 20;
const MAX_SIDE: u32 = 2 * MAX_MAP_SIDE;

pub(crate) fn decode(file: Vec<u8>, store: StoreTile) -> Result<TiledPicture> {
    let format = image::guess_format(&file).map_err(|_| Refusal::NotAMap)?;
    let decoder = |file| ImageReader::with_format(Cursor::new(file), format).into_decoder().map_err(refusal);
    let (width, height, pixel_bytes, orientation) = decoder(&file[..]).map(|mut it| {
        let orientation = it.orientation().unwrap_or(Orientation::NoTransforms);
        (it.dimensions().0, it.dimensions().1, u64::from(it.color_type().bytes_per_pixel()), orientation)
    })?;
    if width.max(height) > MAX_SIDE {
        return Err(Refusal::MapTooManyPixels.into());
    }
    let (pixels, file_bytes) = (u64::from(width) * u64::from(height), file.len() as u64);
    let fits = |bytes: u64| file_bytes + bytes <= MEMORY_BUDGET;
    let whole = || DynamicImage::from_decoder(decoder(&file[..])?).map_err(refusal);
    let picture = match format {
        ImageFormat::Png if !is_interlaced(&file) => return png_rows(&file, store),
        ImageFormat::WebP
            if fits(pixels * 3 / 2)
                && let Some(frame) = lossy_frame(&file) =>
        {
            return lossy_rows(frame, store);
        }
        // The decoder copies the file. A progressive JPEG's coefficients take two more bytes for each sample.
        ImageFormat::Jpeg if is_progressive(&file) && fits(file_bytes + pixels * pixel_bytes * 3) => whole()?,
        ImageFormat::Jpeg if is_progressive(&file) => return Err(Refusal::MapNeedsTooMuchMemory.into()),
        ImageFormat::Jpeg if fits(file_bytes + pixels * pixel_bytes) => whole()?,
        ImageFormat::Jpeg => scaled_jpeg(&file, width, height)?,
        // These decoders fill a buffer of four bytes a pixel before they convert it.
        _ if fits(pixels * (pixel_bytes + if pixel_bytes == 4 && format != ImageFormat::Gif { 0 } else { 4 })) => {
            whole()?
        }
        _ => return Err(Refusal::MapNeedsTooMuchMemory.into()),
    };
    drop(file);
    upright_rows(&picture, orientation, store)
}

fn refusal(error: ImageError) -> Refusal {
    match error {
        ImageError::Unsupported(_) => Refusal::NotAMap,
        ImageError::Limits(_) => Refusal::MapTooManyPixels,
        _ => Refusal::MapDamaged,
    }
}

/// Transparent ground is black, like the fog.
fn on_black([red, green, blue, alpha]: [u8; 4]) -> [u8; 3] {
    [red, green, blue].map(|it| (u16::from(it) * u16::from(alpha) / 255) as u8)
}

fn is_interlaced(png: &[u8]) -> bool {
    png::Decoder::new(Cursor::new(png)).read_header_info().is_ok_and(|it| it.interlaced)
}

fn png_rows(file: &[u8], store: StoreTile) -> Result<TiledPicture> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(|_| Refusal::MapDamaged)?;
    let (channels, mut tiler) =
        (reader.output_color_type().0.samples(), Tiler::new(reader.info().width, reader.info().height, store));
    let to_colour = |pixel: &[u8]| match *pixel {
        [grey] => [grey; 3],
        [grey, alpha] => on_black([grey, grey, grey, alpha]),
        [red, green, blue] => [red, green, blue],
        [red, green, blue, alpha] => on_black([red, green, blue, alpha]),
        _ => [0; 3],
    };
    while let Some(row) = reader.next_row().map_err(|_| Refusal::MapDamaged)? {
        tiler.push(Vec::from_iter(row.data().chunks_exact(channels).map(to_colour)).as_flattened())?;
    }
    tiler.finish()
}

/// Returns the frame of a WebP that is lossy, still and opaque. Such a file has this one chunk.
fn lossy_frame(webp: &[u8]) -> Option<&[u8]> {
    webp.get(12..)?.strip_prefix(b"VP8 ")?.get(4..)
}

/// Converts the frame's planes a row at a time, by Rec. 601. They are padded to whole blocks of 16 pixels.
fn lossy_rows(frame: &[u8], store: StoreTile) -> Result<TiledPicture> {
    let frame = Vp8Decoder::decode_frame(Cursor::new(frame)).map_err(|_| Refusal::MapDamaged)?;
    let (width, mut tiler) = (usize::from(frame.width), Tiler::new(frame.width.into(), frame.height.into(), store));
    let stride = width.next_multiple_of(16).max(16);
    let chroma = frame.ubuf.chunks(stride / 2).zip(frame.vbuf.chunks(stride / 2)).flat_map(|it| [it, it]);
    for (lumas, (blues, reds)) in frame.ybuf.chunks(stride).zip(chroma).take(frame.height.into()) {
        let to_colour = |(luma, (blue, red)): (&u8, (&u8, &u8))| {
            let (luma, blue, red) = (298 * (i32::from(*luma) - 16), i32::from(*blue) - 128, i32::from(*red) - 128);
            [409 * red, -100 * blue - 208 * red, 516 * blue].map(|it| ((luma + it + 128) >> 8).clamp(0, 255) as u8)
        };
        let pixels = lumas.iter().zip(blues.iter().zip(reds).flat_map(|it| [it, it])).take(width);
        tiler.push(Vec::from_iter(pixels.map(to_colour)).as_flattened())?;
    }
    tiler.finish()
}

fn is_progressive(jpeg: &[u8]) -> bool {
    let mut decoder = jpeg_decoder::Decoder::new(jpeg);
    decoder.read_info().is_ok() && decoder.info().is_some_and(|it| it.coding_process != CodingProcess::DctSequential)
}

/// Decodes a JPEG at a half or a quarter of its size, so that it is at most 4,096 pixels a side.
fn scaled_jpeg(file: &[u8], width: u32, height: u32) -> Result<DynamicImage, Refusal> {
    let (mut decoder, divisor) =
        (jpeg_decoder::Decoder::new(file), if width.max(height) > MAX_MAP_SIDE { 4 } else { 2 });
    let scaled = decoder.scale((width / divisor).max(1) as u16, (height / divisor).max(1) as u16);
    let ((width, height), pixels) =
        scaled.and_then(|size| Ok((size, decoder.decode()?))).map_err(|_| Refusal::MapDamaged)?;
    match decoder.info().map(|it| it.pixel_format) {
        Some(PixelFormat::RGB24) => RgbImage::from_raw(width.into(), height.into(), pixels).map(Into::into),
        Some(PixelFormat::L8) => GrayImage::from_raw(width.into(), height.into(), pixels).map(Into::into),
        _ => None,
    }
    .ok_or(Refusal::MapNeedsTooMuchMemory)
}

/// Turning the picture itself would take a second copy of it, so it is read in the turned order.
fn upright_rows(picture: &DynamicImage, orientation: Orientation, store: StoreTile) -> Result<TiledPicture> {
    let (swaps_axes, mirrors_x, mirrors_y) = match orientation {
        Orientation::NoTransforms => (false, false, false),
        Orientation::FlipHorizontal => (false, true, false),
        Orientation::FlipVertical => (false, false, true),
        Orientation::Rotate180 => (false, true, true),
        Orientation::Rotate90FlipH => (true, false, false),
        Orientation::Rotate90 => (true, false, true),
        Orientation::Rotate270 => (true, true, false),
        Orientation::Rotate270FlipH => (true, true, true),
    };
    let turned = |(x, y): (u32, u32)| if swaps_axes { (y, x) } else { (x, y) };
    let (width, height) = turned(picture.dimensions());
    let pixel = |at| {
        let (x, y) = turned(at);
        let (x, y) =
            (if mirrors_x { picture.width() - 1 - x } else { x }, if mirrors_y { picture.height() - 1 - y } else { y });
        on_black(picture.get_pixel(x, y).0)
    };
    let mut tiler = Tiler::new(width, height, store);
    (0..height).try_for_each(|y| tiler.push(Vec::from_iter((0..width).map(|x| pixel((x, y)))).as_flattened()))?;
    tiler.finish()
}
