//! Turns a picture from the device into a small, upright portrait.

use std::io::Cursor;

use base64::{Engine, engine::general_purpose::STANDARD};
use image::{
    DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage, Rgba, RgbaImage,
    codecs::jpeg::JpegEncoder, imageops, metadata::Orientation,
};
use jpeg_decoder::{CodingProcess, PixelFormat};
use taverna_api::{
    Error, Result,
    caller::Caller,
    ids::{AccountId, PortraitId},
    persona::{MAX_PICTURE_MEGABYTES, PictureError},
};
use taverna_store::Transaction;
use uuid::Uuid;

use crate::{Core, browsers::BrowserData};

const MAX_BYTES: usize = MAX_PICTURE_MEGABYTES as usize * 1024 * 1024;
/// A small file can declare a huge picture, and decoding at full size takes up to ten bytes a pixel.
const MAX_PIXELS: u64 = 17_000_000;
/// A camera's JPEG is not progressive, so it can be scaled down while it is decoded.
const MAX_PHOTO_PIXELS: u64 = 65_000_000;
const LONGEST_SIDE: u32 = 768;
/// The size limit for a portrait that is sent to a table.
const MAX_SENT_BYTES: usize = 1 << 20;
const JPEG_QUALITY: u8 = 85;
/// The colour that shows through transparent pixels.
const BACKGROUND: Rgba<u8> = Rgba([22, 18, 20, 255]);

pub fn add(core: &Core, caller: Caller, base64: &str) -> Result<PortraitId> {
    // The account is checked first, so that a signed-out caller cannot make the backend decode anything.
    core.owner(caller)?;
    let (id, jpeg) = (PortraitId(Uuid::new_v4()), make_portrait(&decode_upload(base64)?)?);
    core.transact(caller, |tx, owner| {
        tx.add_portrait(owner, id, &jpeg)?;
        BrowserData::edit_for_caller(tx, owner, |data| {
            data.portraits.insert(id);
            Ok(())
        })
    })?;
    Ok(id)
}

pub fn decode_upload(base64: &str) -> Result<Vec<u8>> {
    if base64.trim_end_matches('=').len() * 3 / 4 > MAX_BYTES {
        return Err(PictureError::TooHeavy.into());
    }
    STANDARD.decode(base64).map_err(|error| Error::BadRequest { detail: error.to_string() })
}

pub fn get(core: &Core, caller: Caller, id: PortraitId) -> Result<String> {
    let jpeg = core.transact(caller, |tx, owner| read(tx, owner, id))?;
    Ok(data_url(&jpeg))
}

/// Returns a portrait's JPEG. A browser gets only the ones that it added, or that its hero has had.
pub(crate) fn read(tx: &Transaction, owner: AccountId, id: PortraitId) -> Result<Vec<u8>> {
    if BrowserData::of_caller(tx, owner)?.is_some_and(|it| !it.portraits.contains(&id)) {
        return Err(Error::PortraitNotFound);
    }
    Ok(tx.portrait(owner, id)?)
}

/// Returns the JPEG if it is no larger than a portrait.
pub fn decode_if_small(base64: &str) -> Option<Vec<u8>> {
    STANDARD.decode(base64).ok().filter(|it| is_jpeg_within(it, MAX_SENT_BYTES, LONGEST_SIDE))
}

/// Only the header is read, so this is quick.
pub fn is_jpeg_within(jpeg: &[u8], max_bytes: usize, longest_side: u32) -> bool {
    let size = || ImageReader::with_format(Cursor::new(jpeg), ImageFormat::Jpeg).into_dimensions();
    jpeg.len() <= max_bytes && size().is_ok_and(|(width, height)| width.max(height) <= longest_side)
}

/// Returns the JPEG to store for a picture from a file or another device, or `None` if it cannot be read. A JPEG that
/// is already small enough is kept as it is, so that it loses no quality.
pub fn prepare_imported(base64: &str) -> Option<Vec<u8>> {
    let file = STANDARD.decode(base64).ok()?;
    let converted = make_portrait(&file).ok()?;
    let (width, height) =
        ImageReader::with_format(Cursor::new(&file), ImageFormat::Jpeg).into_dimensions().unwrap_or((u32::MAX, 0));
    Some(if width.max(height) <= LONGEST_SIDE && file.len() <= MAX_BYTES { file } else { converted })
}

/// Returns whether a stored portrait can still be decoded.
pub fn is_decodable(jpeg: &[u8]) -> bool {
    ImageReader::with_format(Cursor::new(jpeg), ImageFormat::Jpeg).decode().is_ok()
}

pub fn data_url(jpeg: &[u8]) -> String {
    format!("data:image/jpeg;base64,{}", STANDARD.encode(jpeg))
}

/// Converts a picture to a portrait's JPEG. Re-encoding also removes metadata, such as where a photo was taken.
pub fn make_portrait(file: &[u8]) -> Result<Vec<u8>, PictureError> {
    make_jpeg(file, LONGEST_SIDE)
}

pub fn make_jpeg(file: &[u8], longest_side: u32) -> Result<Vec<u8>, PictureError> {
    let mut jpeg = Vec::new();
    let picture = decode(file, longest_side)?.into_rgb8();
    JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY).encode_image(&picture).map_err(picture_error)?;
    Ok(jpeg)
}

/// Decodes a picture, and makes it upright, opaque and at most `longest_side` pixels on each side.
pub fn decode(file: &[u8], longest_side: u32) -> Result<DynamicImage, PictureError> {
    let reader = ImageReader::new(Cursor::new(file)).with_guessed_format().map_err(|_| PictureError::Damaged)?;
    let is_jpeg = reader.format() == Some(ImageFormat::Jpeg);
    let mut decoder = reader.into_decoder().map_err(picture_error)?;
    let ((width, height), orientation) =
        (decoder.dimensions(), decoder.orientation().unwrap_or(Orientation::NoTransforms));
    let mut picture = match u64::from(width) * u64::from(height) {
        ..=MAX_PIXELS => DynamicImage::from_decoder(decoder).map_err(picture_error)?,
        ..=MAX_PHOTO_PIXELS if is_jpeg => decode_scaled_jpeg(file, longest_side)?,
        _ => return Err(PictureError::TooManyPixels),
    };
    if picture.width().max(picture.height()) > longest_side {
        picture = picture.thumbnail(longest_side, longest_side);
    }
    picture.apply_orientation(orientation);
    if picture.has_alpha() {
        let mut background = RgbaImage::from_pixel(picture.width(), picture.height(), BACKGROUND);
        imageops::overlay(&mut background, &picture.into_rgba8(), 0, 0);
        picture = background.into();
    }
    Ok(picture)
}

/// Decodes a JPEG at the smallest scale, down to an eighth, that still reaches `longest_side` pixels.
fn decode_scaled_jpeg(file: &[u8], longest_side: u32) -> Result<DynamicImage, PictureError> {
    let (mut decoder, side) = (jpeg_decoder::Decoder::new(file), longest_side.try_into().unwrap_or(u16::MAX));
    decoder.scale(side, side).map_err(|_| PictureError::Damaged)?;
    let info = decoder.info().filter(|it| it.coding_process == CodingProcess::DctSequential);
    let info = info.ok_or(PictureError::TooManyPixels)?;
    let (width, height) = (info.width.into(), info.height.into());
    let pixels = decoder.decode().map_err(|_| PictureError::Damaged)?;
    match info.pixel_format {
        PixelFormat::RGB24 => RgbImage::from_raw(width, height, pixels).map(Into::into),
        PixelFormat::L8 => GrayImage::from_raw(width, height, pixels).map(Into::into),
        PixelFormat::L16 | PixelFormat::CMYK32 => None,
    }
    .ok_or(PictureError::TooManyPixels)
}

fn picture_error(error: ImageError) -> PictureError {
    match error {
        ImageError::Unsupported(_) => PictureError::UnknownFormat,
        ImageError::Limits(_) => PictureError::TooManyPixels,
        _ => PictureError::Damaged,
    }
}
