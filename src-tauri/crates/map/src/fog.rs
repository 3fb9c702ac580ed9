//! Revealing and hiding ground, and finding the room under a tap.

use taverna_api::map::{Grid, MAX_CORNERS, Outline, Point, Region, Scene};

use crate::{
    geometry::{Segment, circle, corners, direction, edges, midpoint, rectangle, segments, step, thickened},
    region,
};

/// A room is found between walls that are this thick on each side, as a part of a square.
const WALL_MARGIN: f64 = 0.06;

/// How much of a box is revealed.
#[derive(Debug, PartialEq, Eq)]
pub enum Coverage {
    Nothing,
    All,
    /// The edges of the fog that may pass through the box, and whether its centre is revealed. Together they decide
    /// what is seen of it.
    Part(Vec<Segment>, bool),
}

pub fn whole(scene: &Scene) -> Region {
    region::inside(rectangle(Point(0, 0), scene.size))
}

pub fn set(scene: &mut Scene, ground: &[Outline], reveal: bool) {
    scene.revealed = if reveal {
        region::union(&scene.revealed, &region::intersection(ground, &whole(scene)))
    } else {
        region::difference(&scene.revealed, ground)
    };
}

/// Whether one region has ground that the other lacks, besides the slivers that rounding makes.
pub fn has_more(ground: &[Outline], other: &[Outline], grid: Grid) -> bool {
    region::area(&region::difference(ground, other)) >= i64::from(grid.square).pow(2) / 16
}

/// Adds what the heroes see to the revealed ground, and returns whether that has changed.
pub fn explore(scene: &mut Scene, seen: &[Outline]) -> bool {
    if !has_more(seen, &scene.revealed, scene.grid) {
        return false;
    }
    let explored = region::union(&scene.revealed, seen);
    let fits = |it: &Region| region::corner_count(it) <= MAX_CORNERS;
    [2.0, 32.0, 256.0]
        .into_iter()
        .map(|it| region::pruned(&explored, it))
        .find(fits)
        .map(|it| scene.revealed = it)
        .is_some()
}

/// Returns the ground that a brush covers. It is a square and a half wide.
pub fn brush_stroke(scene: &Scene, line: &[Point]) -> Region {
    let radius = f64::from(scene.grid.square) * 0.75;
    let dab = |at: &Point| Outline::from_iter(circle(*at, radius).into_iter().step_by(3));
    let band = |(from, to): Segment| {
        let along = direction(from, to);
        Outline::from(
            [(from, -radius), (to, -radius), (to, radius), (from, radius)]
                .map(|(end, aside)| step(end, along, 0.0, aside)),
        )
    };
    region::union(&Vec::from_iter(line.iter().map(dab).chain(segments(line).map(band))), &[])
}

/// Returns the smallest room at a point: a shape that was drawn on the fog, or the ground that walls and doors enclose.
pub fn room_at(scene: &Scene, point: Point) -> Option<Region> {
    let drawn = scene.rooms.iter().map(|it| region::inside(it.clone())).filter(|it| region::contains(it, point));
    drawn.chain(walled_room_at(scene, point)).min_by_key(|it| region::area(it))
}

fn walled_room_at(scene: &Scene, point: Point) -> Option<Region> {
    let margin = f64::from(scene.grid.square) * WALL_MARGIN;
    let walls = scene.walls.iter().flat_map(|it| segments(it)).chain(scene.doors.iter().map(|it| it.ends));
    let walls = Vec::from_iter(walls.map(|it| thickened(it, margin)));
    let floors = region::pieces_of_difference(&whole(scene), &walls);
    let floor = floors.into_iter().find(|it| !walls.is_empty() && region::contains(it, point))?;
    // The room takes in its walls up to their middle, so two revealed rooms meet.
    let rim = Vec::from_iter(floor.iter().flat_map(|it| edges(it)).map(|it| thickened(it, margin + 1.0)));
    Some(region::union(&rim, &floor))
}

pub fn coverage(revealed: &[Outline], from: Point, to: Point) -> Coverage {
    let may_cross = |edge: &Segment| {
        let (low, high) = corners(*edge);
        low.0 < to.0 && high.0 > from.0 && low.1 < to.1 && high.1 > from.1
    };
    let crossing = Vec::from_iter(revealed.iter().flat_map(|it| edges(it)).filter(may_cross));
    match (crossing.is_empty(), region::contains(revealed, midpoint((from, to)))) {
        (true, true) => Coverage::All,
        (true, false) => Coverage::Nothing,
        (false, is_centre_revealed) => Coverage::Part(crossing, is_centre_revealed),
    }
}

/// Whether the ground on either side of a door is in the region.
pub fn touches(ground: &[Outline], square: i32, ends: Segment) -> bool {
    let (middle, along, aside) = (midpoint(ends), direction(ends.0, ends.1), f64::from(square) / 8.0);
    [aside, -aside].into_iter().any(|it| region::contains(ground, step(middle, along, 0.0, it)))
}
