//! The shapes of dice. Each is given by its corners, and its faces are found from them.

use std::f64::consts::{PI, TAU};

pub type Vector = [f64; 3];
/// A rotation matrix, stored as rows.
pub type Rotation = [Vector; 3];

const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;
const EPSILON: f64 = 1e-6;

pub struct SolidFace {
    /// The corners, in order around the face.
    pub corners: Vec<Vector>,
    pub centre: Vector,
    /// The unit vectors that point to the right of the face's number, to its top, and out of the die.
    pub axes: Rotation,
    /// The distance from the centre to the nearest edge.
    pub edge_distance: f64,
}

/// Returns the faces of the smallest real die with at least `sides` sides, or else of a d20. The die is scaled to a
/// radius of 1.
pub fn faces(sides: u16) -> Vec<SolidFace> {
    let corners = corners(sides);
    let size = corners.iter().map(|it| dot(*it, *it).sqrt()).fold(0.0, f64::max);
    let corners: Vec<_> = corners.into_iter().map(|it| scale(it, 1.0 / size)).collect();
    let mut faces = Vec::<SolidFace>::new();
    for (i, &a) in corners.iter().enumerate() {
        for (j, &b) in corners[..i].iter().enumerate() {
            for &c in &corners[..j] {
                let normal = unit(cross(minus(b, a), minus(c, a)));
                let out = scale(normal, dot(normal, a).signum());
                let height = |corner: &Vector| dot(out, minus(*corner, a));
                let is_new = faces.iter().all(|face| dot(face.axes[2], out) < 1.0 - EPSILON);
                if is_new && corners.iter().all(|corner| height(corner) < EPSILON) {
                    faces.push(face(corners.iter().copied().filter(|it| height(it) > -EPSILON).collect(), out, sides));
                }
            }
        }
    }
    faces
}

fn corners(sides: u16) -> Vec<Vector> {
    let cube = || (0..8).map(|bits| [0, 1, 2].map(|axis| if bits >> axis & 1 == 0 { 1.0 } else { -1.0 }));
    // This yields (0, ±a, ±b) and its two cyclic permutations.
    let cycled = |a: f64, b: f64| {
        cube()
            .filter(|it| it[0] > 0.0)
            .flat_map(move |[_, y, z]| [[0.0, a * y, b * z], [a * y, b * z, 0.0], [b * z, 0.0, a * y]])
    };
    match sides {
        ..=4 => cube().filter(|[x, y, z]| x * y * z > 0.0).collect(),
        5 | 6 => cube().collect(),
        7 | 8 => [1.0, -1.0].into_iter().flat_map(|it| [[it, 0.0, 0.0], [0.0, it, 0.0], [0.0, 0.0, it]]).collect(),
        9 | 10 => {
            // The equator's corners zigzag by this height, which makes each kite-shaped face flat.
            let zigzag = (1.0 - (PI / 5.0).cos()) / (1.0 + (PI / 5.0).cos());
            let around = |step: i32| {
                let (sin, cos) = (TAU * f64::from(step) / 10.0).sin_cos();
                [cos, sin, if step % 2 == 0 { zigzag } else { -zigzag }]
            };
            (0..10).map(around).chain([[0.0, 0.0, 1.0], [0.0, 0.0, -1.0]]).collect()
        }
        11 | 12 => cube().chain(cycled(1.0 / GOLDEN_RATIO, GOLDEN_RATIO)).collect(),
        _ => cycled(1.0, GOLDEN_RATIO).collect(),
    }
}

fn face(mut corners: Vec<Vector>, out: Vector, sides: u16) -> SolidFace {
    let centre = scale(corners.iter().fold([0.0; 3], |sum, it| plus(sum, *it)), 1.0 / corners.len() as f64);
    let distance_squared = |corner: &Vector| dot(minus(*corner, centre), minus(*corner, centre));
    let tip = unit(minus(
        corners.iter().copied().max_by(|a, b| distance_squared(a).total_cmp(&distance_squared(b))).unwrap_or(out),
        centre,
    ));
    // A number points to a corner, but on a cube to an edge.
    let up = if matches!(sides, 5 | 6) { unit(plus(tip, cross(out, tip))) } else { tip };
    let right = cross(up, out);
    let angle = |corner: &Vector| dot(minus(*corner, centre), up).atan2(dot(minus(*corner, centre), right));
    corners.sort_by(|a, b| angle(a).total_cmp(&angle(b)));
    let to_edge = |(a, b): (&Vector, &Vector)| dot(cross(unit(minus(*b, *a)), minus(centre, *a)), out).abs();
    let edge_distance = corners.iter().zip(corners.iter().cycle().skip(1)).map(to_edge).fold(f64::MAX, f64::min);
    SolidFace { corners, centre, axes: [right, up, out], edge_distance }
}

pub fn apply_rotation(rotation: Rotation, vector: Vector) -> Vector {
    rotation.map(|row| dot(row, vector))
}

/// Rotates a vector around an axis, by Rodrigues' formula.
pub fn rotate_around(vector: Vector, axis: Vector, angle: f64) -> Vector {
    let (axis, (sin, cos)) = (unit(axis), angle.sin_cos());
    plus(plus(scale(vector, cos), scale(cross(axis, vector), sin)), scale(axis, dot(axis, vector) * (1.0 - cos)))
}

pub fn dot(a: Vector, b: Vector) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn cross(a: Vector, b: Vector) -> Vector {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

fn plus(a: Vector, b: Vector) -> Vector {
    [0, 1, 2].map(|axis| a[axis] + b[axis])
}

fn minus(a: Vector, b: Vector) -> Vector {
    plus(a, scale(b, -1.0))
}

fn scale(vector: Vector, by: f64) -> Vector {
    vector.map(|it| it * by)
}

fn unit(vector: Vector) -> Vector {
    scale(vector, 1.0 / dot(vector, vector).sqrt())
}
