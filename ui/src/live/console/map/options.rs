//! The choices of the tool in hand, which lie over the foot of the map.

use strum::VariantArray;
use taverna_api::map::{FEET_PER_SQUARE, Grid, Point, SceneEdit};
use taverna_content::{AreaShape, units::Feet};
use taverna_i18n::{Words, t};
use taverna_map::grid;
use yew::prelude::*;

use super::{
    Editor, selection,
    tools::{self, Group, Tool},
};
use crate::{
    kit::{Chip, RadioGroup, StateCallbacks, Stepper, ToggleChip},
    map::shapes,
};

const MAX_AREA: Feet = Feet(300);
const MAX_ALIGNED_SQUARES: u8 = 20;

pub fn render(words: &Words, editor: &Editor) -> Html {
    let choices = |tools: &[(Tool, &'static str, String)]| {
        html! {
            <RadioGroup class="chips chips-even" label={t!(words, "map-tools")}>
                for (tool, testid, name) in tools.iter().cloned() { <Chip on={editor.toolbox.tool == tool} {testid} onclick={editor.picks(tool.clone())}>{ name }</Chip> }
            </RadioGroup>
        }
    };
    match (&editor.toolbox.tool, editor.toolbox.tool.group()) {
        (Tool::Align, _) => alignment(words, editor),
        (Tool::Place(_) | Tool::Plan(_), _) => html! {
            <div class="map-option-row">{ hint(t!(words, "map-place-hint")) }{ action(t!(words, "cancel"), "cancel-placing", editor.picks(Tool::Move)) }</div>
        },
        (_, Group::Move) => selection::render(words, editor),
        (_, Group::Fog) => html! {
            <>
                { fog(words, editor) }
                { choices(&[
                    (Tool::Room, "fog-room", t!(words, "map-fog-room")),
                    (Tool::Rectangle, "fog-rectangle", t!(words, "map-fog-rectangle")),
                    (Tool::Polygon, "fog-polygon", t!(words, "map-fog-polygon")),
                    (Tool::Brush, "fog-brush", t!(words, "map-fog-brush")),
                ]) }
            </>
        },
        (_, Group::Walls) => html! {
            <>
                { walls(words, editor) }
                { choices(&[
                    (Tool::Wall, "walls-wall", t!(words, "map-wall")),
                    (Tool::Door, "walls-door", t!(words, "map-door")),
                    (Tool::Light, "walls-light", t!(words, "map-light")),
                    (Tool::EraseWall, "walls-erase", t!(words, "map-erase")),
                ]) }
            </>
        },
        (_, Group::Sketch) => choices(&[
            (Tool::Sketch, "sketch-pen", t!(words, "map-pen")),
            (Tool::EraseSketch, "sketch-erase", t!(words, "map-erase")),
        ]),
        (_, Group::Area) => {
            selection::area(editor).map_or_else(|| area(words, editor), |it| selection::area_actions(words, editor, it))
        }
        (_, Group::Ruler) => hint(t!(words, "map-ruler-hint")),
        (_, Group::Ping) => hint(t!(words, "map-ping-hint")),
    }
}

pub fn hint(text: String) -> Html {
    html! { <p class="map-hint" role="status" data-testid="map-hint">{ text }</p> }
}

pub fn action(name: String, testid: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button class="chip map-action" data-testid={testid} {onclick}>{ name }</button> }
}

pub fn toggle(name: String, testid: &'static str, on: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <ToggleChip {on} {testid} {onclick}>{ name }</ToggleChip> }
}

fn fog(words: &Words, editor: &Editor) -> Html {
    let toolbox = &editor.toolbox;
    let mode = |reveals, testid: &'static str, name: String| {
        html! { <Chip on={toolbox.reveals == reveals} {testid} onclick={toolbox.edits(move |it, _| it.reveals = reveals)}>{ name }</Chip> }
    };
    let closing = editor.clone();
    html! {
        <div class="map-option-row">
            if toolbox.tool == Tool::Room {
                { hint(t!(words, "map-room-hint")) }
                { action(t!(words, "map-cover-all"), "cover-all", editor.changes(SceneEdit::FogAll { reveal: false })) }
                { action(t!(words, "map-reveal-all"), "reveal-all", editor.changes(SceneEdit::FogAll { reveal: true })) }
            } else {
                if toolbox.corners.len() > 2 {
                    { action(t!(words, "map-close-polygon"), "close-polygon", Callback::from(move |_| tools::close_polygon(&closing))) }
                } else {
                    { hint(if toolbox.tool == Tool::Polygon { t!(words, "map-polygon-hint") } else { t!(words, "map-drag-hint") }) }
                }
                <RadioGroup class="chips" label={t!(words, "map-tool-fog")}>
                    { mode(true, "fog-reveal", t!(words, "map-reveal")) }{ mode(false, "fog-cover", t!(words, "map-cover")) }
                </RadioGroup>
            }
        </div>
    }
}

fn walls(words: &Words, editor: &Editor) -> Html {
    let layers = &editor.layers;
    let text = match editor.toolbox.tool {
        Tool::Door => t!(words, "map-door-hint"),
        Tool::Light => t!(words, "map-light-hint"),
        Tool::EraseWall => t!(words, "map-erase-hint"),
        _ => t!(words, "map-wall-hint"),
    };
    html! {
        <div class="map-option-row">
            { hint(text) }
            { toggle(t!(words, "map-sight"), "sight", layers.has_sight, editor.changes(SceneEdit::Sight { on: !layers.has_sight })) }
            if layers.has_sight { { toggle(t!(words, "map-dark"), "dark", editor.view.is_dark, editor.changes(SceneEdit::Dark { on: !editor.view.is_dark })) } }
        </div>
    }
}

fn area(words: &Words, Editor { toolbox, .. }: &Editor) -> Html {
    let size = toolbox.area.1;
    let resizes = |by: i32| {
        let resized = Some(Feet(size.0 + by)).filter(|it| (Feet(1)..=MAX_AREA).contains(it))?;
        Some(toolbox.edits(move |it, _| it.area.1 = resized))
    };
    let text = match toolbox.area.0 {
        AreaShape::Sphere => t!(words, "map-sphere-hint"),
        AreaShape::Cone | AreaShape::Line => t!(words, "map-cone-hint"),
        AreaShape::Cube | AreaShape::Cylinder => t!(words, "map-place-hint"),
    };
    html! {
        <>
            <div class="map-option-row">
                { hint(text) }
                <Stepper label={t!(words, "map-area-size")} less={resizes(-FEET_PER_SQUARE)} more={resizes(FEET_PER_SQUARE)}>{ words.distance(size) }</Stepper>
            </div>
            <RadioGroup class="chips chips-even" label={t!(words, "map-tool-area")}>
                for shape in AreaShape::VARIANTS.iter().copied().filter(|it| *it != AreaShape::Cylinder) {
                    <Chip on={toolbox.area.0 == shape} testid={format!("shape-{shape}")} onclick={toolbox.edits(move |it, _| it.area.0 = shape)}>{ shapes::name(words, shape) }</Chip>
                }
            </RadioGroup>
        </>
    }
}

fn alignment(words: &Words, editor: &Editor) -> Html {
    let (Editor { view, toolbox, .. }, squares) = (editor, editor.toolbox.aligned_squares);
    let over = |count: u8| {
        (1..=MAX_ALIGNED_SQUARES).contains(&count).then(|| toolbox.edits(move |it, _| it.aligned_squares = count))
    };
    let (columns, rows) = grid::square_count(view.grid, view.size);
    let across = |count: i32| {
        let grid = Grid { origin: Point(0, 0), square: (view.size.0 + count / 2).checked_div(count)? };
        Some(editor.changes(SceneEdit::SetGrid { grid }))
    };
    html! {
        <>
            <div class="map-option-row">
                { hint(t!(words, "map-align-hint", squares = squares)) }
                <Stepper label={t!(words, "map-align-squares")} less={over(squares - 1)} more={over(squares + 1)}>{ format!("{squares}×{squares}") }</Stepper>
            </div>
            <div class="map-option-row">
                <p class="map-hint">{ t!(words, "map-size") }</p>
                <Stepper label={t!(words, "map-size")} less={across(columns - 1)} more={across(columns + 1)}><span data-testid="map-squares">{ format!("{columns}×{rows}") }</span></Stepper>
                <button class="btn btn-tone" data-testid="aligned" onclick={editor.picks(Tool::Move)}>{ t!(words, "done") }</button>
            </div>
        </>
    }
}
