//! What can be seen from a point.
//!
//! The view is swept one quarter at a time. Within a quarter, a point that is `ahead` and `aside` of the eye has the
//! bearing `aside / ahead` and the nearness `1 / ahead`. A wall is still a straight line in those terms, so what is seen
//! is the upper envelope of those lines. Merging envelopes in pairs takes O(n log n) time, and walls may cross.

use taverna_api::map::{Outline, Point, Region, Scene};
use taverna_content::units::Feet;

use crate::{
    geometry::{circle, rectangle, rounded, vector},
    grid, region,
    walls::{Obstacles, nudged},
};

/// A torch's bright and dim light together.
const TORCH_RADIUS: Feet = Feet(40);

/// Even in the dark, a hero knows the squares next to it.
const ARMS_REACH: Feet = Feet(8);

/// The outline stops this many units short of each wall, so that rounding cannot carry it across.
const MARGIN: f64 = 2.0;

/// The directions in which the quarters face, in the order of a turn.
const QUARTERS: [(f64, f64); 4] = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)];

/// A wall's nearness as a function of the bearing.
#[derive(Clone, Copy, PartialEq)]
struct Line {
    bearing: f64,
    nearness: f64,
    slope: f64,
}

/// The bearings from -1 to 1, in stretches. Each has the bearing at which it ends, and its nearest line.
type Envelope = Vec<(f64, Line)>;

impl Line {
    fn at(self, bearing: f64) -> f64 {
        self.nearness + self.slope * (bearing - self.bearing)
    }
}

/// Returns what is in line of sight, within a square that reaches `reach` each way.
pub fn line_of_sight(obstacles: &Obstacles, eye: Point, reach: f64) -> Outline {
    let (eye, horizon) = (nudged(eye), Line { bearing: 0.0, nearness: 1.0 / reach.max(1.0), slope: 0.0 });
    let mut outline = Outline::new();
    for (x, y) in QUARTERS {
        let to_quarter = |point| {
            let offset = vector(eye, point);
            (offset.0 * x + offset.1 * y, offset.1 * x - offset.0 * y)
        };
        let walls = Vec::from_iter(obstacles.0.iter().filter_map(|&(a, b)| project(to_quarter(a), to_quarter(b))));
        let mut start = -1.0;
        for (end, line) in envelope(&walls, horizon) {
            for bearing in [start, end] {
                let ahead = (1.0 / line.at(bearing).max(horizon.nearness) - MARGIN).max(0.0);
                let aside = ahead * bearing;
                outline
                    .push(rounded(f64::from(eye.0) + x * ahead - y * aside, f64::from(eye.1) + y * ahead + x * aside));
            }
            start = end;
        }
    }
    outline.dedup();
    outline
}

/// Returns the bearings that a wall covers in this quarter, and its line.
fn project(a: (f64, f64), b: (f64, f64)) -> Option<(f64, f64, Line)> {
    let (mut from, mut to) = (0.0_f64, 1.0_f64);
    for side in [1.0, -1.0] {
        let (depth_a, depth_b) = (a.0 - side * a.1, b.0 - side * b.1);
        match (depth_a < 0.0, depth_b < 0.0) {
            (true, true) => return None,
            (true, false) => from = from.max(depth_a / (depth_a - depth_b)),
            (false, true) => to = to.min(depth_a / (depth_a - depth_b)),
            (false, false) => {}
        }
    }
    let end = |part: f64| {
        let (ahead, aside) = (a.0 + (b.0 - a.0) * part, a.1 + (b.1 - a.1) * part);
        let bearing = aside / ahead;
        // An end that was cut at the quarter's edge must reach it exactly, or a crack would open there.
        (ahead > 1e-6).then(|| (if bearing.abs() > 1.0 - 1e-9 { bearing.signum() } else { bearing }, 1.0 / ahead))
    };
    let (first, second) = (end(from)?, end(to)?);
    let (low, high) = if first.0 < second.0 { (first, second) } else { (second, first) };
    let line = Line { bearing: low.0, nearness: low.1, slope: (high.1 - low.1) / (high.0 - low.0) };
    (from < to && low.0 < high.0).then_some((low.0, high.0, line))
}

fn envelope(walls: &[(f64, f64, Line)], horizon: Line) -> Envelope {
    match *walls {
        [] => vec![(1.0, horizon)],
        [(from, to, line)] => nearer(&[(from, horizon), (to, line), (1.0, horizon)], &[(1.0, horizon)]),
        _ => {
            let (first, second) = walls.split_at(walls.len() / 2);
            nearer(&envelope(first, horizon), &envelope(second, horizon))
        }
    }
}

fn nearer(mut first: &[(f64, Line)], mut second: &[(f64, Line)]) -> Envelope {
    let (mut merged, mut start) = (Envelope::with_capacity(first.len() + second.len()), -1.0);
    let mut push = |end: f64, line: Line| match merged.last_mut() {
        Some(last) if last.1 == line => last.0 = end,
        _ => merged.push((end, line)),
    };
    while let ([(end_a, a), rest_a @ ..], [(end_b, b), rest_b @ ..]) = (first, second) {
        let end = end_a.min(*end_b);
        if end > start {
            let (lead_at_start, lead_at_end) = (a.at(start) - b.at(start), a.at(end) - b.at(end));
            let winner = |lead: f64| if lead >= 0.0 { *a } else { *b };
            if lead_at_start * lead_at_end < 0.0 {
                push(start + (end - start) * lead_at_start / (lead_at_start - lead_at_end), winner(lead_at_start));
                push(end, winner(lead_at_end));
            } else {
                push(end, winner(lead_at_start + lead_at_end));
            }
            start = end;
        }
        (first, second) = (if *end_a <= end { rest_a } else { first }, if *end_b <= end { rest_b } else { second });
    }
    merged
}

/// A scene's obstacles and lit ground, which every hero's sight shares.
pub struct Surroundings<'a> {
    scene: &'a Scene,
    obstacles: Obstacles,
    /// This is `None` unless the scene is dark.
    lit: Option<Region>,
}

impl<'a> Surroundings<'a> {
    pub fn new(scene: &'a Scene, torches: impl Iterator<Item = Point>) -> Self {
        let obstacles = Obstacles::of(scene);
        let fixed = scene.lights.iter().map(|it| (it.at, f64::from(it.radius)));
        let lights = fixed.chain(torches.map(|at| (at, grid::length(scene.grid, TORCH_RADIUS))));
        let shine = |(at, radius): (Point, f64)| {
            let reached = line_of_sight(&obstacles.near(at, radius as i32 + scene.grid.square), at, radius);
            region::intersection(&[reached], &[circle(at, radius)])
        };
        let lit = scene.is_dark.then(|| region::union(&Vec::from_iter(lights.flat_map(shine)), &[]));
        Self { scene, obstacles, lit }
    }

    pub fn seen_from(&self, eye: Point, darkvision: Feet) -> Region {
        let Scene { size, grid, .. } = *self.scene;
        let reach = f64::from(size.0.max(size.1));
        let in_line =
            region::intersection(&[line_of_sight(&self.obstacles, eye, reach)], &[rectangle(Point(0, 0), size)]);
        let Some(lit) = &self.lit else { return in_line };
        let in_the_dark = circle(eye, grid::length(grid, darkvision.max(ARMS_REACH)).min(2.0 * reach));
        region::intersection(&in_line, &region::union(lit, &[in_the_dark]))
    }
}
