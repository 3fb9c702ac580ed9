//! The shapes of spells on the grid.

use taverna_api::map::{FEET_PER_SQUARE, Grid, Outline, Point, Template};
use taverna_content::{Area, AreaShape, units::Feet};

use crate::{
    geometry::{circle, direction, distance, rectangle, step, vector},
    grid,
};

/// A larger area covers any map.
pub(crate) const MAX_SIZE: Feet = Feet(2000);

/// Returns the template for a drag. `caster` is the centre and the span of the token at which the area must start.
pub fn aim(grid: Grid, Area(shape, size): Area, caster: Option<(Point, i32)>, from: Point, to: Point) -> Template {
    let size = size.clamp(Feet(1), MAX_SIZE);
    let origin = match (shape, caster) {
        (AreaShape::Sphere | AreaShape::Cylinder, Some((centre, _))) => centre,
        (AreaShape::Sphere | AreaShape::Cylinder, None) => grid::snap(grid, to, 0),
        (AreaShape::Cube, None) => grid::snap(grid, to, size.0 / FEET_PER_SQUARE),
        (AreaShape::Cube, Some((centre, span))) => {
            let middle = to_the_edge(centre, to, (f64::from(span * grid.square) + grid::length(grid, size)) / 2.0);
            grid::snap(grid, middle, size.0 / FEET_PER_SQUARE)
        }
        (AreaShape::Cone | AreaShape::Line, Some((centre, span))) => {
            let origin = to_the_edge(centre, to, f64::from(span * grid.square) / 2.0);
            let toward = step(origin, direction(centre, to), 8.0 * f64::from(grid.square), 0.0);
            return Template { shape, size, origin, toward };
        }
        (AreaShape::Cone | AreaShape::Line, None) => from,
    };
    Template { shape, size, origin, toward: to }
}

/// Returns the cone or the line that a stat block's English text gives, as in "A 15 ft cone" or "A line 60 ft long".
pub fn named_in(text: &str) -> Option<Area> {
    let text = text.to_lowercase();
    let words = Vec::from_iter(text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()));
    words.windows(3).find_map(|words| {
        let (shape, size) = match *words {
            [size, "ft" | "foot", "cone"] => (AreaShape::Cone, size),
            [size, "ft" | "foot", "line"] | ["line", size, "ft" | "feet"] => (AreaShape::Line, size),
            _ => return None,
        };
        Some(Area(shape, Feet(size.parse().ok()?)))
    })
}

/// Returns where the way from a centre to a point leaves the square that reaches `half_side` around that centre.
fn to_the_edge(centre: Point, toward: Point, half_side: f64) -> Point {
    let along = direction(centre, toward);
    step(centre, along, half_side / along.0.abs().max(along.1.abs()), 0.0)
}

/// A cone is as wide as it is long, and a line is one square wide.
pub fn outline(grid: Grid, Template { shape, size, origin, toward }: Template) -> Outline {
    let (length, half_square) = (grid::length(grid, size), f64::from(grid.square) / 2.0);
    let point = |(ahead, aside)| step(origin, direction(origin, toward), ahead, aside);
    match shape {
        AreaShape::Sphere | AreaShape::Cylinder => circle(origin, length),
        AreaShape::Cube => {
            let corner = |sign: f64| step(origin, (1.0, 0.0), sign * length / 2.0, sign * length / 2.0);
            rectangle(corner(-1.0), corner(1.0))
        }
        AreaShape::Cone => [(0.0, 0.0), (length, -length / 2.0), (length, length / 2.0)].map(point).into(),
        AreaShape::Line => {
            [(0.0, -half_square), (length, -half_square), (length, half_square), (0.0, half_square)].map(point).into()
        }
    }
}

/// A square is affected if its centre is in the area, or on its edge.
pub fn covers(grid: Grid, Template { shape, size, origin, toward }: Template, point: Point) -> bool {
    let (length, slack) = (grid::length(grid, size), f64::from(grid.square) / 50.0);
    let ((x, y), along) = (vector(origin, point), direction(origin, toward));
    let (ahead, aside) = (x * along.0 + y * along.1, (y * along.0 - x * along.1).abs());
    let is_within_length = ahead > 0.0 && ahead <= length + slack;
    match shape {
        AreaShape::Sphere | AreaShape::Cylinder => distance(origin, point) <= length + slack,
        AreaShape::Cube => x.abs().max(y.abs()) <= length / 2.0 + slack,
        AreaShape::Cone => is_within_length && aside <= ahead / 2.0 + slack,
        AreaShape::Line => is_within_length && aside <= f64::from(grid.square) / 2.0 + slack,
    }
}
