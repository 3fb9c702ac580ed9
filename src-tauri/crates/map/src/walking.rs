//! Ways around walls, and free squares for new tokens.

use std::collections::{BTreeSet, VecDeque};

use taverna_api::map::{FEET_PER_SQUARE, Point, Scene};
use taverna_content::units::Feet;

use crate::{grid, region, walls::Obstacles};

/// A way around walls is looked for up to this many squares long.
const MAX_STEPS: i32 = 40;

const DIRECTIONS: [(i32, i32); 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];

/// Returns the length of a walk. It goes straight if it can, and otherwise around the walls, over revealed ground only.
pub fn walk(scene: &Scene, from: Point, to: Point) -> Option<Feet> {
    let obstacles = Obstacles::of(scene);
    if !obstacles.block(from, to) {
        return Some(grid::feet_between(scene.grid, from, to));
    }
    // A large creature's centre is on a corner, so it walks from the square beside that.
    let (start, goal) = (grid::snap(scene.grid, from, 1), grid::snap(scene.grid, to, 1));
    if obstacles.block(from, start) || obstacles.block(goal, to) {
        return None;
    }
    let mut reached = spread(scene, &obstacles, start, |it| region::contains(&scene.revealed, it));
    reached
        .find(|(at, _)| grid::feet_between(scene.grid, *at, goal).0 == 0)
        .map(|(_, steps)| Feet(steps * FEET_PER_SQUARE))
}

/// Returns the nearest place to a point where a token fits, on the same side of the walls. `taken` has the centre and
/// the span of each other token.
pub fn free_place(scene: &Scene, near: Point, span: i32, taken: &[(Point, i32)]) -> Point {
    let (obstacles, snap) = (Obstacles::of(scene), |at, span| grid::snap_within(scene.grid, scene.size, at, span));
    let overlaps = |at: Point, &(other, other_span): &(Point, i32)| {
        (at.0 - other.0).abs().max((at.1 - other.1).abs()) + 2 < (span + other_span) * scene.grid.square / 2
    };
    let fits = |at: &Point| {
        !taken.iter().any(|it| overlaps(*at, it))
            && grid::squares_of(scene.grid, *at, span).all(|square| span == 1 || !obstacles.block(*at, square))
    };
    let mut places = spread(scene, &obstacles, snap(near, 1), |_| true).map(|(at, _)| snap(at, span));
    places.find(fits).unwrap_or(snap(near, span))
}

/// Returns the squares that something spreads to from a point, around walls and without leaving its area.
pub fn flood(scene: &Scene, obstacles: &Obstacles, from: Point, is_in_area: impl Fn(Point) -> bool) -> Vec<Point> {
    let start = grid::squares_of(scene.grid, grid::snap(scene.grid, from, 0), 2).find(|it| !obstacles.block(from, *it));
    start.into_iter().flat_map(|it| spread(scene, obstacles, it, &is_in_area)).map(|(at, _)| at).collect()
}

/// Returns the squares that can be walked to, the nearest first, each with its number of steps.
fn spread(
    scene: &Scene,
    obstacles: &Obstacles,
    start: Point,
    may_enter: impl Fn(Point) -> bool,
) -> impl Iterator<Item = (Point, i32)> {
    let (mut queue, mut seen, square) = (VecDeque::from([(start, 0)]), BTreeSet::from([start]), scene.grid.square);
    let (obstacles, size) = (obstacles.near(start, square * (MAX_STEPS + 1)), scene.size);
    std::iter::from_fn(move || {
        let (at, steps) = queue.pop_front()?;
        let nearby = obstacles.near(at, 2 * square);
        for next in DIRECTIONS.map(|(x, y)| Point(at.0 + x * square, at.1 + y * square)) {
            let is_on_map = (0..size.0).contains(&next.0) && (0..size.1).contains(&next.1);
            if steps < MAX_STEPS && is_on_map && !seen.contains(&next) && !nearby.block(at, next) && may_enter(next) {
                seen.insert(next);
                queue.push_back((next, steps + 1));
            }
        }
        Some((at, steps))
    })
}
