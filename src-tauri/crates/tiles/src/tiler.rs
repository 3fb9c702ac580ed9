//! Makes tiles from a picture's rows as they come, so that only one row of tiles is in memory.

use image::{ExtendedColorType, codecs::jpeg::JpegEncoder};
use taverna_api::{
    Refusal, Result,
    ids::PictureId,
    map::{MAX_MAP_SIDE, OVERVIEW_SCALE, ScenePicture, TILE_SIDE},
};

use crate::StoreTile;

const JPEG_QUALITY: u8 = 85;

pub(crate) struct TiledPicture {
    pub width: u32,
    pub height: u32,
    pub picture: ScenePicture,
}

pub(crate) struct Tiler<'a> {
    store: StoreTile<'a>,
    to_detail: Shrinker,
    to_overview: Shrinker,
    detail: Band,
    overview: Band,
    rows_left: u32,
}

/// Averages each block of `factor` by `factor` pixels.
struct Shrinker {
    factor: usize,
    width: usize,
    sums: Vec<u32>,
    rows: usize,
}

/// The rows that the next tiles are cut from.
struct Band {
    width: usize,
    pixels: Vec<u8>,
    rows: u32,
    tiles: Vec<PictureId>,
}

impl<'a> Tiler<'a> {
    pub fn new(width: u32, height: u32, store: StoreTile<'a>) -> Self {
        let to_detail = Shrinker::new(width as usize, width.max(height).div_ceil(MAX_MAP_SIDE) as usize);
        let to_overview = Shrinker::new(to_detail.shrunk_width(), OVERVIEW_SCALE as usize);
        let (detail, overview) = (Band::new(to_detail.shrunk_width()), Band::new(to_overview.shrunk_width()));
        Self { store, to_detail, to_overview, detail, overview, rows_left: height }
    }

    /// Takes the next row, as red, green and blue bytes.
    pub fn push(&mut self, row: &[u8]) -> Result<()> {
        self.rows_left = self.rows_left.checked_sub(1).ok_or(Refusal::MapDamaged)?;
        let is_last = self.rows_left == 0;
        let Some(row) = self.to_detail.push(row, is_last) else { return Ok(()) };
        self.detail.push(&row, is_last, self.store)?;
        self.to_overview.push(&row, is_last).map_or(Ok(()), |row| self.overview.push(&row, is_last, self.store))
    }

    pub fn finish(self) -> Result<TiledPicture> {
        if self.rows_left > 0 || self.detail.tiles.is_empty() {
            return Err(Refusal::MapDamaged.into());
        }
        let picture = ScenePicture { overview: self.overview.tiles, detail: self.detail.tiles };
        Ok(TiledPicture { width: self.detail.width as u32, height: self.detail.rows, picture })
    }
}

impl Shrinker {
    fn new(width: usize, factor: usize) -> Self {
        let factor = factor.max(1);
        Self { factor, width, sums: vec![0; width.div_ceil(factor) * 3], rows: 0 }
    }

    fn shrunk_width(&self) -> usize {
        self.sums.len() / 3
    }

    fn push(&mut self, row: &[u8], is_last: bool) -> Option<Vec<u8>> {
        if self.factor == 1 {
            return Some(row.to_vec());
        }
        for (sums, block) in self.sums.chunks_mut(3).zip(row.chunks(3 * self.factor)) {
            block.chunks(3).for_each(|pixel| sums.iter_mut().zip(pixel).for_each(|(sum, it)| *sum += u32::from(*it)));
        }
        self.rows += 1;
        if self.rows < self.factor && !is_last {
            return None;
        }
        let (rows, factor, width) = (std::mem::take(&mut self.rows), self.factor, self.width);
        let average = |(index, sum): (usize, &mut u32)| {
            (std::mem::take(sum) as usize / (rows * factor.min(width - index / 3 * factor))) as u8
        };
        Some(self.sums.iter_mut().enumerate().map(average).collect())
    }
}

impl Band {
    fn new(width: usize) -> Self {
        Self { width, pixels: Vec::with_capacity(width * 3 * TILE_SIDE as usize), rows: 0, tiles: Vec::new() }
    }

    fn push(&mut self, row: &[u8], is_last: bool, store: StoreTile) -> Result<()> {
        self.pixels.extend_from_slice(row);
        self.rows += 1;
        if !self.rows.is_multiple_of(TILE_SIDE) && !is_last {
            return Ok(());
        }
        for left in (0..self.width).step_by(TILE_SIDE as usize) {
            let right = self.width.min(left + TILE_SIDE as usize);
            let rows = Vec::from_iter(self.pixels.chunks_exact(self.width * 3).map(|it| &it[left * 3..right * 3]));
            self.tiles.push(store(&encode(&rows.concat(), (right - left) as u32, rows.len() as u32)?)?);
        }
        self.pixels.clear();
        Ok(())
    }
}

pub(crate) fn encode(pixels: &[u8], width: u32, height: u32) -> Result<Vec<u8>, Refusal> {
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY);
    encoder.encode(pixels, width, height, ExtendedColorType::Rgb8).map_err(|_| Refusal::MapDamaged)?;
    Ok(jpeg)
}
