//! Blacks out the part of a tile that is under the fog.

use image::ImageFormat;
use taverna_api::{
    Refusal,
    map::{Outline, Point, UNITS_PER_PIXEL},
};
use taverna_map::geometry::{Segment, edges};

use crate::tiler::encode;

/// Returns a new JPEG of the tile that spans `from` to `to`. Each of its pixels covers `scale` of the picture's each
/// way, and is kept only if it is revealed from top to bottom and from side to side.
pub fn cut(jpeg: &[u8], (from, to): Segment, scale: u32, revealed: &[Outline]) -> Result<Vec<u8>, Refusal> {
    let decoded = image::load_from_memory_with_format(jpeg, ImageFormat::Jpeg).map_err(|_| Refusal::MapDamaged)?;
    let (mut tile, side) = (decoded.into_rgb8(), f64::from(UNITS_PER_PIXEL) * f64::from(scale));
    let is_level_with_tile = |(a, b): &Segment| a.1.min(b.1) <= to.1 && a.1.max(b.1) >= from.1;
    let edges = Vec::from_iter(revealed.iter().flat_map(|it| edges(it)).filter(is_level_with_tile));
    for (top, row) in (0..).map(|it| f64::from(from.1) + side * f64::from(it)).zip(tile.rows_mut()) {
        let bottom = (top + side).min(to.1.into());
        let lines = [top + 0.5, top.midpoint(bottom) + 0.25, bottom - 0.5].map(|y| crossings(&edges, y));
        for (left, pixel) in (0..).map(|it| f64::from(from.0) + side * f64::from(it)).zip(row) {
            let right = (left + side).min(to.0.into());
            let is_revealed = |crossings: &Vec<f64>| {
                let before = crossings.partition_point(|x| *x <= left);
                before % 2 == 1 && crossings.get(before).is_some_and(|x| *x >= right)
            };
            if !lines.iter().all(is_revealed) {
                pixel.0 = [0; 3];
            }
        }
    }
    encode(&tile, tile.width(), tile.height())
}

/// Returns where a level line crosses the edges, from left to right.
fn crossings(edges: &[Segment], y: f64) -> Vec<f64> {
    let crossing = |&(Point(x1, y1), Point(x2, y2)): &Segment| {
        let [x1, y1, x2, y2] = [x1, y1, x2, y2].map(f64::from);
        ((y1 > y) != (y2 > y)).then(|| x1 + (x2 - x1) * (y - y1) / (y2 - y1))
    };
    let mut crossings = Vec::from_iter(edges.iter().filter_map(crossing));
    crossings.sort_by(f64::total_cmp);
    crossings
}
