//! Points, segments and simple outlines.

use std::f64::consts::TAU;

use taverna_api::map::{Outline, Point};

pub type Segment = (Point, Point);

/// A circle is drawn as a polygon with this many corners.
const CIRCLE_CORNERS: u32 = 48;

pub fn rounded(x: f64, y: f64) -> Point {
    Point(x.round() as i32, y.round() as i32)
}

pub fn vector(from: Point, to: Point) -> (f64, f64) {
    (f64::from(to.0) - f64::from(from.0), f64::from(to.1) - f64::from(from.1))
}

pub fn distance(from: Point, to: Point) -> f64 {
    let (x, y) = vector(from, to);
    x.hypot(y)
}

/// Returns the vector of length 1 from one point toward another. It points right if they are the same point.
pub fn direction(from: Point, to: Point) -> (f64, f64) {
    let ((x, y), length) = (vector(from, to), distance(from, to));
    if from == to { (1.0, 0.0) } else { (x / length, y / length) }
}

/// Returns the point that lies `ahead` along the direction, and `aside` across it.
pub fn step(from: Point, (x, y): (f64, f64), ahead: f64, aside: f64) -> Point {
    rounded(f64::from(from.0) + x * ahead - y * aside, f64::from(from.1) + y * ahead + x * aside)
}

pub fn midpoint((from, to): Segment) -> Point {
    Point(from.0.midpoint(to.0), from.1.midpoint(to.1))
}

pub fn distance_to_segment(point: Point, (from, to): Segment) -> f64 {
    let ((x, y), (along_x, along_y)) = (vector(from, point), direction(from, to));
    let along = (x * along_x + y * along_y).clamp(0.0, distance(from, to));
    (x - along * along_x).hypot(y - along * along_y)
}

/// Returns twice the signed area of the triangle.
pub fn turn(a: Point, b: Point, c: Point) -> i64 {
    let offset = |to: Point| (i64::from(to.0) - i64::from(a.0), i64::from(to.1) - i64::from(a.1));
    let (first, second) = (offset(b), offset(c));
    first.0 * second.1 - first.1 * second.0
}

/// Whether two segments cross or touch.
pub fn meet(first: Segment, second: Segment) -> bool {
    let straddles = |(a, b): Segment, (c, d): Segment| turn(a, b, c).signum() * turn(a, b, d).signum() <= 0;
    let ((low, high), (other_low, other_high)) = (corners(first), corners(second));
    let boxes_meet = low.0 <= other_high.0 && other_low.0 <= high.0 && low.1 <= other_high.1 && other_low.1 <= high.1;
    boxes_meet && straddles(first, second) && straddles(second, first)
}

/// Returns the top left and the bottom right corner of the box that two points span.
pub fn corners((a, b): Segment) -> Segment {
    (Point(a.0.min(b.0), a.1.min(b.1)), Point(a.0.max(b.0), a.1.max(b.1)))
}

pub fn bounds(points: impl IntoIterator<Item = Point>) -> Option<Segment> {
    let widen = |(low, high): Segment, (point, _): Segment| (corners((low, point)).0, corners((high, point)).1);
    points.into_iter().map(|it| (it, it)).reduce(widen)
}

pub fn segments(line: &[Point]) -> impl Iterator<Item = Segment> {
    line.iter().copied().zip(line.iter().copied().skip(1))
}

pub fn edges(outline: &[Point]) -> impl Iterator<Item = Segment> {
    segments(outline).chain(outline.last().copied().zip(outline.first().copied()))
}

pub fn rectangle(from: Point, to: Point) -> Outline {
    let (low, high) = corners((from, to));
    vec![low, Point(high.0, low.1), high, Point(low.0, high.1)]
}

pub fn circle(centre: Point, radius: f64) -> Outline {
    let angles = (0..CIRCLE_CORNERS).map(|it| f64::from(it) * TAU / f64::from(CIRCLE_CORNERS));
    angles.map(|angle| step(centre, (angle.cos(), angle.sin()), radius, 0.0)).collect()
}

/// Returns the rectangle that surrounds a segment by `margin` on every side.
pub fn thickened((from, to): Segment, margin: f64) -> Outline {
    let along = direction(from, to);
    [(from, -margin, -margin), (to, margin, -margin), (to, margin, margin), (from, -margin, margin)]
        .map(|(end, ahead, aside)| step(end, along, ahead, aside))
        .into()
}
