//! Squares: snapping, distances, and fitting a grid to a picture.

use taverna_api::map::{FEET_PER_SQUARE, Grid, Point};
use taverna_content::{stats::Size, units::Feet};

use crate::geometry::{corners, rounded, vector};

/// A dragged corner counts as being on a grid line if it is within this part of a square.
const ALIGNMENT_TOLERANCE: f64 = 0.15;

/// Returns how many squares wide a creature's space is.
pub fn span(size: Size) -> i32 {
    match size {
        Size::Tiny | Size::Small | Size::Medium => 1,
        Size::Large => 2,
        Size::Huge => 3,
        Size::Gargantuan => 4,
    }
}

pub fn length(grid: Grid, feet: Feet) -> f64 {
    f64::from(feet.0) * f64::from(grid.square) / f64::from(FEET_PER_SQUARE)
}

/// Returns the nearest centre for a token that is `span` squares wide. With 0, that is the nearest corner.
pub fn snap(grid: Grid, point: Point, span: i32) -> Point {
    let (square, (x, y)) = (f64::from(grid.square), vector(grid.origin, point));
    let offset = f64::from(span % 2) / 2.0;
    let nearest = |value: f64| ((value / square - offset + 0.5).floor() + offset) * square;
    rounded(f64::from(grid.origin.0) + nearest(x), f64::from(grid.origin.1) + nearest(y))
}

/// Snaps to a centre that is on the map.
pub fn snap_within(grid: Grid, size: Point, point: Point, span: i32) -> Point {
    let clamp = |value: i32, max: i32| value.min(max - grid.square / 2).max(grid.square / 2);
    let snapped = snap(grid, Point(clamp(point.0, size.0), clamp(point.1, size.1)), span);
    Point(snapped.0.clamp(0, size.0), snapped.1.clamp(0, size.1))
}

/// A diagonal step counts as one square.
pub fn feet_between(grid: Grid, from: Point, to: Point) -> Feet {
    let (x, y) = vector(from, to);
    Feet(((x.abs().max(y.abs()) / f64::from(grid.square)).round() as i32).saturating_mul(FEET_PER_SQUARE))
}

/// Returns the distance between the nearest squares of two creatures.
pub fn feet_between_spaces(grid: Grid, first: (Point, Size), second: (Point, Size)) -> Feet {
    let squares = |(centre, size)| squares_of(grid, centre, span(size));
    squares(first)
        .flat_map(|from| squares(second).map(move |to| feet_between(grid, from, to)))
        .min()
        .unwrap_or_default()
}

/// Returns the centre of each square of a token's space.
pub fn squares_of(grid: Grid, centre: Point, span: i32) -> impl Iterator<Item = Point> {
    let offset = move |index: i32| (2 * index + 1 - span) * grid.square / 2;
    (0..span * span).map(move |it| Point(centre.0 + offset(it % span), centre.1 + offset(it / span)))
}

/// Returns the column and the row of a point, counted from 1.
pub fn column_and_row(grid: Grid, point: Point) -> (i32, i32) {
    let first = snap(grid, Point(grid.square / 2, grid.square / 2), 1);
    let (x, y) = vector(first, snap(grid, point, 1));
    let Point(column, row) = rounded(x / f64::from(grid.square), y / f64::from(grid.square));
    (column + 1, row + 1)
}

pub fn square_count(grid: Grid, size: Point) -> (i32, i32) {
    let count = |side: i32| (side + grid.square / 2) / grid.square;
    (count(size.0), count(size.1))
}

/// Returns the grid in which two points are opposite corners of a block of `squares` by `squares`.
///
/// A finger is off by a few pixels, and that error would grow with each square. Most maps hold a whole number of squares
/// each way, so such a grid is taken if it agrees with the drag.
pub fn aligned(size: Point, from: Point, to: Point, squares: u8) -> Grid {
    let ((low, high), count) = (corners((from, to)), f64::from(squares.max(1)));
    let (width, height) = vector(low, high);
    let dragged = ((width + height) / 2.0 / count).max(1.0);
    let error_of = |square: f64| {
        let error = |start: i32, end: i32| {
            let (start, end) = (f64::from(start) / square, f64::from(end) / square);
            (start - start.round()).abs().max((end - start.round() - count).abs())
        };
        error(low.0, high.0).max(error(low.1, high.1))
    };
    let fills_the_height = |square: &f64| {
        let rows = f64::from(size.1) / square;
        (rows - rows.round()).abs() < 0.04
    };
    let columns = f64::from(size.0) / dragged;
    let candidates = ((columns * 0.88) as i32..=(columns * 1.12) as i32 + 1).take(500);
    let whole = candidates
        .map(|it| f64::from(size.0) / f64::from(it.max(1)))
        .filter(fills_the_height)
        .min_by(|a, b| error_of(*a).total_cmp(&error_of(*b)));
    match whole.filter(|it| error_of(*it) < ALIGNMENT_TOLERANCE) {
        Some(square) => Grid { origin: Point(0, 0), square: square.round() as i32 },
        None => Grid { origin: low, square: dragged.round() as i32 },
    }
}
