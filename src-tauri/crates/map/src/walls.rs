//! The walls and closed doors of a scene, as obstacles.

use taverna_api::map::{DoorState, Point, Scene};

use crate::geometry::{Segment, corners, direction, meet, segments, step};

/// Each wall is taken to be longer by this part of a square at both ends, which closes the cracks at its joints.
const OVERLAP: f64 = 0.02;

/// A token's centre often lies exactly on a wall, such as a diagonal one. Shifting it puts it on one side.
const NUDGE: (i32, i32) = (7, 3);

#[derive(Clone)]
pub struct Obstacles(pub Vec<Segment>);

impl Obstacles {
    pub fn of(scene: &Scene) -> Self {
        let doors = scene.doors.iter().filter(|it| it.state != DoorState::Open).map(|it| it.ends);
        let overlap = f64::from(scene.grid.square) * OVERLAP;
        let lengthen = |(from, to): Segment| {
            let along = direction(from, to);
            (step(from, along, -overlap, 0.0), step(to, along, overlap, 0.0))
        };
        let all = scene.walls.iter().flat_map(|it| segments(it)).chain(doors);
        Self(all.filter(|(from, to)| from != to).map(lengthen).collect())
    }

    /// Returns the obstacles that may come within `reach` of a point.
    pub fn near(&self, point: Point, reach: i32) -> Self {
        let is_near = |segment: &Segment| {
            let (low, high) = corners(*segment);
            (low.0 - reach..=high.0 + reach).contains(&point.0) && (low.1 - reach..=high.1 + reach).contains(&point.1)
        };
        Self(self.0.iter().copied().filter(is_near).collect())
    }

    pub fn block(&self, from: Point, to: Point) -> bool {
        self.0.iter().any(|wall| meet(*wall, (nudged(from), nudged(to))))
    }
}

pub(crate) fn nudged(point: Point) -> Point {
    Point(point.0 + NUDGE.0, point.1 + NUDGE.1)
}
