//! What each of the master's tools makes of a tap and of a stroke.

use taverna_api::{
    ids::{ActionId, FighterId, NoteId},
    map::{DoorState, Light, MapView, Point, SceneEdit, Template},
};
use taverna_content::{Area, AreaShape, units::Feet};
use taverna_i18n::Words;
use taverna_map::{
    areas,
    geometry::{Segment, circle, corners, distance, rectangle},
    grid,
};
use yew::prelude::*;

use super::{Editor, selection};
use crate::{
    client,
    kit::StateCallbacks,
    live::seat::who_is_inside,
    map::{StageMode, StrokePreview, Tap, shapes},
};

/// A light that is placed with a tap is a torch's.
const TAPPED_LIGHT: Feet = Feet(40);

#[derive(Clone, PartialEq)]
pub enum Tool {
    Move,
    Place(Vec<FighterId>),
    Plan(NoteId),
    Align,
    Room,
    Rectangle,
    Polygon,
    Brush,
    Wall,
    Door,
    Light,
    EraseWall,
    Sketch,
    EraseSketch,
    Area,
    Ruler,
    Ping,
}

/// The tools under one button of the bar.
#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    Move,
    Fog,
    Walls,
    Sketch,
    Area,
    Ruler,
    Ping,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Selected {
    Token(FighterId),
    Area(ActionId),
}

#[derive(Clone, PartialEq)]
pub struct Toolbox {
    pub tool: Tool,
    pub selected: Option<Selected>,
    /// Whether the fog's tools reveal, or else cover.
    pub reveals: bool,
    /// The corners of the polygon that is being tapped out.
    pub corners: Vec<Point>,
    pub area: Area,
    /// How many squares each way the grid is aligned over.
    pub aligned_squares: u8,
    pub steers_tv: bool,
}

impl Default for Toolbox {
    fn default() -> Self {
        let (tool, area) = (Tool::Move, Area(AreaShape::Sphere, Feet(20)));
        Self { tool, selected: None, reveals: true, corners: Vec::new(), area, aligned_squares: 3, steers_tv: false }
    }
}

impl Toolbox {
    /// Takes up the tool that aims a creature's ability: its shape if it has one, and else the one that picks tokens.
    pub fn follow_aim(&mut self, area: Option<Area>) {
        self.pick(area.map_or(Tool::Move, |_| Tool::Area));
        self.area = area.unwrap_or(self.area);
    }

    pub fn pick(&mut self, tool: Tool) {
        (self.tool, self.selected, self.corners) = (tool, None, Vec::new());
    }
}

impl Group {
    pub fn first_tool(self) -> Tool {
        match self {
            Self::Move => Tool::Move,
            Self::Fog => Tool::Room,
            Self::Walls => Tool::Wall,
            Self::Sketch => Tool::Sketch,
            Self::Area => Tool::Area,
            Self::Ruler => Tool::Ruler,
            Self::Ping => Tool::Ping,
        }
    }
}

impl Tool {
    pub fn group(&self) -> Group {
        match self {
            Self::Move | Self::Place(_) | Self::Plan(_) | Self::Align => Group::Move,
            Self::Room | Self::Rectangle | Self::Polygon | Self::Brush => Group::Fog,
            Self::Wall | Self::Door | Self::Light | Self::EraseWall => Group::Walls,
            Self::Sketch | Self::EraseSketch => Group::Sketch,
            Self::Area => Group::Area,
            Self::Ruler => Group::Ruler,
            Self::Ping => Group::Ping,
        }
    }

    pub fn mode(&self) -> StageMode {
        match self {
            Self::Move => StageMode::Move,
            Self::Place(_) | Self::Plan(_) | Self::Room | Self::Polygon | Self::EraseWall | Self::EraseSketch => {
                StageMode::Pan
            }
            Self::Align
            | Self::Rectangle
            | Self::Brush
            | Self::Wall
            | Self::Door
            | Self::Light
            | Self::Sketch
            | Self::Area => StageMode::Draw,
            Self::Ruler => StageMode::Ruler,
            Self::Ping => StageMode::Ping,
        }
    }
}

pub fn tap(editor: &Editor, Tap { at, token, door }: Tap) {
    let (Editor { view, toolbox, .. }, square) = (editor, f64::from(editor.view.grid.square));
    match (&toolbox.tool, door) {
        (Tool::Move, Some(door)) if token.is_none() => {
            let state = if door.state == DoorState::Open { DoorState::Closed } else { DoorState::Open };
            editor.change(SceneEdit::SetDoor { ends: door.ends, state })
        }
        (Tool::Move, _) => selection::select(editor, token, at),
        (Tool::Place(fighters), _) => finish_with(editor, SceneEdit::Place { fighters: fighters.clone(), at }),
        (&Tool::Plan(encounter), _) => finish_with(editor, SceneEdit::Plan { encounter, at }),
        (Tool::Room, _) => editor.change(SceneEdit::ToggleRoom { at }),
        (Tool::Polygon, _) if matches!(toolbox.corners[..], [first, _, _, ..] if distance(first, at) < square / 2.0) => {
            close_polygon(editor)
        }
        (Tool::Polygon, _) => toolbox.edits(|toolbox, corner| toolbox.corners.push(corner)).emit(snapped(view, at)),
        (Tool::Door, Some(door)) => {
            let state = if door.state == DoorState::Locked { DoorState::Closed } else { DoorState::Locked };
            editor.change(SceneEdit::SetDoor { ends: door.ends, state })
        }
        (Tool::Light, _) => editor
            .change(SceneEdit::AddLight { light: Light { at, radius: grid::length(view.grid, TAPPED_LIGHT) as i32 } }),
        (Tool::EraseWall, _) => editor.change(SceneEdit::EraseWall { at }),
        (Tool::EraseSketch, _) => editor.change(SceneEdit::EraseSketch { at }),
        (Tool::Area, _) => draw_area(editor, (at, at), token),
        (Tool::Brush, _) => finish_stroke(editor, vec![at]),
        (Tool::Align | Tool::Rectangle | Tool::Wall | Tool::Door | Tool::Sketch | Tool::Ruler | Tool::Ping, _) => {}
    }
}

pub fn finish_stroke(editor: &Editor, line: Vec<Point>) {
    let (Editor { view, toolbox, .. }, reveal) = (editor, editor.toolbox.reveals);
    let Some((&from, &to)) = line.first().zip(line.last()) else { return };
    let ends = (snapped(view, from), snapped(view, to));
    editor.change(match toolbox.tool {
        Tool::Align => SceneEdit::Align { from, to, squares: toolbox.aligned_squares },
        Tool::Rectangle => SceneEdit::FogShape { outline: rectangle(ends.0, ends.1), reveal },
        Tool::Brush => SceneEdit::FogBrush { line, reveal },
        Tool::Wall => SceneEdit::AddWall { line: vec![ends.0, ends.1] },
        Tool::Door => SceneEdit::AddDoor { ends },
        Tool::Light => SceneEdit::AddLight { light: Light { at: from, radius: distance(from, to).max(1.0) as i32 } },
        Tool::Sketch => SceneEdit::Sketch { line },
        Tool::Area => return draw_area(editor, (from, to), None),
        _ => return,
    });
}

pub fn close_polygon(editor: &Editor) {
    editor.change(SceneEdit::FogShape { outline: editor.toolbox.corners.clone(), reveal: editor.toolbox.reveals });
    editor.picks(Tool::Polygon).emit(());
}

pub fn preview(words: &Words, editor: &Editor, line: &[Point]) -> StrokePreview {
    let Editor { view, toolbox, .. } = editor;
    let Some((&from, &to)) = line.first().zip(line.last()) else { return StrokePreview::default() };
    let ends = (snapped(view, from), snapped(view, to));
    let length = |(from, to): Segment| Some(words.distance(grid::feet_between(view.grid, from, to)));
    let (shape, text) = match toolbox.tool {
        Tool::Align => (shapes::lines("map-draft", block_lines((from, to), toolbox.aligned_squares.into())), None),
        Tool::Rectangle => (shapes::outlines("map-draft", [rectangle(ends.0, ends.1)]), None),
        Tool::Brush => (shapes::lines("map-brush", [line]), None),
        Tool::Wall | Tool::Door => (shapes::lines("map-ruler", [[ends.0, ends.1]]), length(ends)),
        Tool::Light => (shapes::outlines("map-light", [circle(from, distance(from, to))]), length((from, to))),
        Tool::Sketch => (shapes::lines("map-sketch", [line]), None),
        Tool::Area => {
            let template = template(editor, (from, to), None);
            let inside = shapes::covered(view, template);
            let (shape, text) = (shapes::area("map-area", view.grid, template), who_is_inside(words, view, &inside));
            return StrokePreview { shape, text: Some(text), selected: Some(inside) };
        }
        _ => Default::default(),
    };
    StrokePreview { shape, text, selected: None }
}

/// Draws what the tool in hand needs to show between gestures.
pub fn drawing(Editor { layers, toolbox, .. }: &Editor) -> Html {
    html! {
        if toolbox.tool.group() == Group::Fog {
            { shapes::outlines("map-room", &layers.rooms) }
            { shapes::lines("map-draft", [&toolbox.corners]) }
            { shapes::lines("map-dots", toolbox.corners.iter().map(|it| [*it, *it])) }
        }
    }
}

fn finish_with(editor: &Editor, edit: SceneEdit) {
    editor.change(edit);
    editor.picks(Tool::Move).emit(());
}

/// A sphere that is tapped onto a token is its aura.
fn draw_area(editor: &Editor, drag: Segment, tapped: Option<FighterId>) {
    let aura_of =
        tapped.filter(|id| editor.toolbox.area.0 == AreaShape::Sphere && editor.master.fighter(*id).is_some());
    let area = if let Some(Selected::Area(drawn)) = editor.toolbox.selected { drawn } else { client::new_action_id() };
    editor.change(SceneEdit::DrawArea { area, template: template(editor, drag, aura_of), aura_of });
    editor.toolbox.edits(|toolbox, area| toolbox.selected = Some(Selected::Area(area))).emit(area);
}

/// A cone or a line that is dragged out of a token starts at its edge.
fn template(Editor { view, toolbox, .. }: &Editor, (from, to): Segment, aura_of: Option<FighterId>) -> Template {
    let is_directed = matches!(toolbox.area.0, AreaShape::Cone | AreaShape::Line);
    let source = view.tokens.iter().find(|it| {
        Some(it.fighter.id) == aura_of
            || (is_directed && distance(it.at, from) < f64::from(grid::span(it.size) * view.grid.square) / 2.0)
    });
    areas::aim(view.grid, toolbox.area, source.map(|it| (it.at, grid::span(it.size))), from, to)
}

/// Pulls a point to a nearby end of a wall or a door, or else to a nearby corner of the grid.
fn snapped(view: &MapView, point: Point) -> Point {
    let is_near = |it: &Point| distance(*it, point) < f64::from(view.grid.square) * 0.3;
    let ends = view.walls.iter().flatten().copied().chain(view.doors.iter().flat_map(|it| [it.ends.0, it.ends.1]));
    let nearest = ends.filter(is_near).min_by(|a, b| distance(*a, point).total_cmp(&distance(*b, point)));
    nearest.or(Some(grid::snap(view.grid, point, 0)).filter(is_near)).unwrap_or(point)
}

fn block_lines(drag: Segment, squares: i32) -> impl Iterator<Item = [Point; 2]> {
    let (low, high) = corners(drag);
    (0..=squares).flat_map(move |index| {
        let (x, y) = (low.0 + (high.0 - low.0) * index / squares, low.1 + (high.1 - low.1) * index / squares);
        [[Point(x, low.1), Point(x, high.1)], [Point(low.0, y), Point(high.0, y)]]
    })
}
