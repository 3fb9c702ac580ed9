//! Draws the map's shapes as SVG, in the map's own units.

use std::fmt::Write;

use taverna_api::{
    ids::FighterId,
    map::{Grid, MapView, Point, Template, TokenView},
};
use taverna_content::AreaShape;
use taverna_i18n::{Words, t};
use taverna_map::{areas, grid};
use yew::prelude::*;

pub fn lines<L: AsRef<[Point]>>(class: &'static str, lines: impl IntoIterator<Item = L>) -> Html {
    path(class, lines, "")
}

pub fn outlines<L: AsRef<[Point]>>(class: &'static str, outlines: impl IntoIterator<Item = L>) -> Html {
    path(class, outlines, "Z")
}

pub fn area(class: &'static str, grid: Grid, template: Template) -> Html {
    outlines(class, [areas::outline(grid, template)])
}

pub fn name(words: &Words, shape: AreaShape) -> String {
    match shape {
        AreaShape::Cone => t!(words, "map-shape-cone"),
        AreaShape::Cube => t!(words, "map-shape-cube"),
        AreaShape::Cylinder => t!(words, "map-shape-cylinder"),
        AreaShape::Line => t!(words, "map-shape-line"),
        AreaShape::Sphere => t!(words, "map-shape-sphere"),
    }
}

/// Returns the fighters that a template covers, whatever walls are in its way.
pub fn covered(view: &MapView, template: Template) -> Vec<FighterId> {
    let is_covered = |token: &&TokenView| {
        grid::squares_of(view.grid, token.at, grid::span(token.size)).any(|it| areas::covers(view.grid, template, it))
    };
    view.tokens.iter().filter(|it| it.planned_for.is_none()).filter(is_covered).map(|it| it.fighter.id).collect()
}

fn path<L: AsRef<[Point]>>(class: &'static str, lines: impl IntoIterator<Item = L>, ending: &str) -> Html {
    let mut data = String::new();
    for line in lines.into_iter().filter(|it| !it.as_ref().is_empty()) {
        data.push('M');
        line.as_ref().iter().for_each(|Point(x, y)| write!(data, "{x} {y} ").unwrap_or_default());
        data.push_str(ending);
    }
    html! { if !data.is_empty() { <path {class} d={data} /> } }
}

pub(super) fn canvas(size: Point, content: Html) -> Html {
    html! { <svg class="map-canvas" viewBox={format!("0 0 {} {}", size.0, size.1)} preserveAspectRatio="none" aria-hidden="true">{ content }</svg> }
}

/// Places an element by parts of the map's size, so that it needs no change when the map is zoomed.
pub(super) fn placed(size: Point, from: Point, to: Point) -> String {
    let [left, width] = [from.0, to.0 - from.0].map(|it| 100.0 * f64::from(it) / f64::from(size.0));
    let [top, height] = [from.1, to.1 - from.1].map(|it| 100.0 * f64::from(it) / f64::from(size.1));
    format!("left:{left:.4}%;top:{top:.4}%;width:{width:.4}%;height:{height:.4}%")
}

pub(super) fn placed_around(size: Point, centre: Point, side: i32) -> String {
    placed(size, Point(centre.0 - side / 2, centre.1 - side / 2), Point(centre.0 + side / 2, centre.1 + side / 2))
}
