//! Draws what lies on the picture: the grid, sketches, walls, areas, fog and doors.

use std::rc::Rc;

use taverna_api::map::{DoorState, MapView, Point};
use taverna_map::{
    geometry::{circle, midpoint, rectangle},
    grid,
};
use yew::prelude::*;

use super::shapes::{area, canvas, lines, outlines, placed_around};
use crate::kit::Icon;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: Rc<MapView>,
    /// Whether the master's walls and lights stand out, as they do while they are being edited.
    pub shows_walls: bool,
}

#[component]
pub fn Ground(&Props { ref view, shows_walls }: &Props) -> Html {
    let (size, square, has_picture) = (view.size, view.grid.square, !view.overview.is_empty());
    let margin = if view.master.is_some() { 0 } else { square };
    let whole = rectangle(Point(-margin, -margin), Point(size.0 + margin, size.1 + margin));
    let outside = |class, region: &[Vec<Point>]| outlines(class, region.iter().chain([&whole]));
    let doors =
        |class, state| lines(class, view.doors.iter().filter(|it| it.state == state).map(|it| [it.ends.0, it.ends.1]));
    let first = grid::snap(view.grid, Point(square / 2 - 1, square / 2 - 1), 0);
    let columns = (first.0..=size.0).step_by(square as usize).map(|x| [Point(x, 0), Point(x, size.1)]);
    let rows = (first.1..=size.1).step_by(square as usize).map(|y| [Point(0, y), Point(size.0, y)]);
    let lights = || view.master.iter().filter(|_| shows_walls).flat_map(|it| &it.lights);
    let drawing = html! {
        <>
            { lines("map-grid", columns.chain(rows)) }
            { lines("map-sketch", &view.sketches) }
            if let Some(in_sight) = &view.in_sight { { outside("map-dim", in_sight) } }
            { outside("map-fog", &view.revealed) }
            if shows_walls || !has_picture { { lines("map-wall", &view.walls) } }
            { outlines("map-light", lights().map(|it| circle(it.at, it.radius.into()))) }
            { doors("map-door map-door-open", DoorState::Open) }
            { doors("map-door", DoorState::Closed) }
            { doors("map-door map-door-locked", DoorState::Locked) }
            <g data-testid="areas">
                for it in &view.areas { { area(if it.is_aimed { "map-area map-area-aimed" } else { "map-area" }, view.grid, it.template) } }
            </g>
        </>
    };
    let mark = |at, icon: &'static str, state: String| {
        html! { <span class="map-mark" data-state={state} data-testid="map-mark" style={placed_around(size, at, square / 2)}><Icon name={icon} /></span> }
    };
    html! {
        <div class={classes!("map-ground", has_picture.then_some("map-pictured"))}>
            { canvas(size, drawing) }
            for door in &view.doors {
                { mark(midpoint(door.ends), if door.state == DoorState::Locked { "i-padlock" } else { "i-wooden-door" }, door.state.to_string()) }
            }
            for light in lights() { { mark(light.at, "i-torch", "light".to_owned()) } }
        </div>
    }
}
