//! Making, checking and editing a scene.

use taverna_api::{
    Refusal,
    creator::MAX_NAME,
    ids::{FighterId, SceneId},
    map::{
        AreaLife, Door, DoorState, Grid, MAX_AREAS, MAX_CORNERS, MAX_DOORS, MAX_LIGHTS, MAX_MAP_SIDE, MAX_SQUARES,
        MAX_STROKE_POINTS, MAX_TOKENS, MapView, OVERVIEW_SCALE, PlacedArea, Point, Polyline, Scene, SceneEdit,
        SceneStepKind, TILE_SIDE, Template, UNITS_PER_PIXEL,
    },
};

use crate::{
    areas, fog,
    geometry::{Segment, distance, distance_to_segment, segments},
    grid, region, walking,
};

const MAX_SIDE: i32 = MAX_MAP_SIDE as i32 * UNITS_PER_PIXEL;

/// A point may be off the map, as when a drag ends past its edge, but no further out than this.
pub const MAX_COORDINATE: i32 = 16 * MAX_SIDE;

const MAX_TILES: usize = 300;

const BLANK_SQUARE: i32 = 100 * UNITS_PER_PIXEL;
const BLANK_SQUARES: (i32, i32) = (30, 24);

/// Returns a scene that is out of the fog and has nothing on it.
pub fn empty(id: SceneId, name: String, size: Point, square: i32) -> Scene {
    let (binned, picture, sketches, walls, doors, lights, revealed, rooms) = Default::default();
    let (has_sight, is_dark, tokens, torches, planned, areas) = Default::default();
    let grid = Grid { origin: Point(0, 0), square };
    let scene = Scene {
        id,
        name,
        binned,
        size,
        picture,
        grid,
        sketches,
        walls,
        doors,
        lights,
        revealed,
        rooms,
        has_sight,
        is_dark,
        tokens,
        torches,
        planned,
        areas,
    };
    Scene { revealed: fog::whole(&scene), ..scene }
}

pub fn blank(id: SceneId, name: String) -> Scene {
    empty(id, name, Point(BLANK_SQUARES.0 * BLANK_SQUARE, BLANK_SQUARES.1 * BLANK_SQUARE), BLANK_SQUARE)
}

/// Returns the box of each tile, row by row. `scale` is 1 for the detail.
pub fn tile_boxes(size: Point, scale: u32) -> impl Iterator<Item = Segment> {
    let side = (TILE_SIDE * scale) as i32 * UNITS_PER_PIXEL;
    let starts = move |length: i32| (0..length).step_by(side as usize);
    let corner = move |x: i32, y: i32| (Point(x, y), Point((x + side).min(size.0), (y + side).min(size.1)));
    starts(size.1).flat_map(move |y| starts(size.0).map(move |x| corner(x, y)))
}

pub fn is_in_range(point: Point) -> bool {
    point.0.unsigned_abs().max(point.1.unsigned_abs()) <= MAX_COORDINATE.unsigned_abs()
}

pub fn check(scene: &Scene) -> Result<(), Refusal> {
    let Scene { size, grid, .. } = scene;
    let lines = [&scene.sketches, &scene.walls, &scene.revealed, &scene.rooms];
    let is_too_full = lines.iter().any(|it| region::corner_count(it).max(it.len()) > MAX_CORNERS)
        || scene.doors.len() > MAX_DOORS
        || scene.lights.len() > MAX_LIGHTS
        || scene.tokens.len().max(scene.torches.len()).max(scene.planned.len()) > MAX_TOKENS
        || scene.areas.len() > MAX_AREAS;
    let mut points = (lines.into_iter().flatten().flatten().copied())
        .chain(scene.doors.iter().flat_map(|it| [it.ends.0, it.ends.1]))
        .chain(scene.lights.iter().flat_map(|it| [it.at, Point(it.radius, 0)]))
        .chain(scene.areas.values().flat_map(|it| [it.template.origin, it.template.toward]))
        .chain(scene.tokens.values().copied())
        .chain([grid.origin]);
    let has_its_tiles = || {
        scene.picture.as_ref().is_none_or(|it| {
            [(&it.detail, 1), (&it.overview, OVERVIEW_SCALE)]
                .iter()
                .all(|(ids, scale)| ids.len() == tile_boxes(*size, *scale).count())
        })
    };
    let is_plausible = is_plausible_size(*size)
        && scene.name.chars().count() <= MAX_NAME as usize
        && points.all(is_in_range)
        && scene.lights.iter().all(|it| it.radius > 0)
        && scene.areas.values().all(|it| is_plausible_area(it.template))
        && has_its_tiles();
    match () {
        () if is_too_full => Err(Refusal::SceneFull),
        () if !is_plausible => Err(Refusal::OffTheMap),
        () if !is_plausible_grid(*grid, *size) => Err(Refusal::BadGrid),
        () => Ok(()),
    }
}

/// Refuses an edit whose points are too many, or too far out to compute with.
pub fn check_edit(edit: &SceneEdit) -> Result<(), Refusal> {
    let points = match edit {
        SceneEdit::FogShape { outline: line, .. }
        | SceneEdit::FogBrush { line, .. }
        | SceneEdit::Sketch { line }
        | SceneEdit::AddWall { line } => line.clone(),
        &SceneEdit::Align { from, to, .. } | &SceneEdit::AddDoor { ends: (from, to) } => vec![from, to],
        &(SceneEdit::Move { to: at, .. }
        | SceneEdit::Place { at, .. }
        | SceneEdit::Plan { at, .. }
        | SceneEdit::ToggleRoom { at }
        | SceneEdit::EraseSketch { at }
        | SceneEdit::EraseWall { at }) => vec![at],
        SceneEdit::SetGrid { grid } => vec![grid.origin],
        _ => Vec::new(),
    };
    (points.len() <= MAX_STROKE_POINTS && points.into_iter().all(is_in_range)).then_some(()).ok_or(Refusal::OffTheMap)
}

/// Applies an edit that has passed [`check_edit`]. `span_of` gives the width of each fighter that may have a token.
/// `Plan` needs the encounter, so the caller turns it into a `Place` of the planned creatures.
pub fn apply(
    scene: &mut Scene,
    edit: SceneEdit,
    span_of: &dyn Fn(FighterId) -> Option<i32>,
) -> Result<SceneStepKind, Refusal> {
    let kind = kind_of(&edit);
    match edit {
        SceneEdit::Align { from, to, squares } => {
            set_grid(scene, grid::aligned(scene.size, from, to, squares), span_of)?
        }
        SceneEdit::SetGrid { grid } => set_grid(scene, grid, span_of)?,
        SceneEdit::Move { fighter, to } => {
            let span = span_of(fighter).ok_or(Refusal::NoSuchFighter)?;
            scene.tokens.insert(fighter, grid::snap_within(scene.grid, scene.size, to, span));
        }
        SceneEdit::Place { fighters, at } => place(scene, &fighters, at, span_of)?,
        SceneEdit::Plan { .. } => return Err(Refusal::NoSuchFighter),
        SceneEdit::Lift { fighter } => {
            scene.tokens.remove(&fighter);
            scene.planned.retain(|it| it.id != fighter);
        }
        SceneEdit::Torch { fighter, on: true } => drop(scene.torches.insert(fighter)),
        SceneEdit::Torch { fighter, on: false } => drop(scene.torches.remove(&fighter)),
        SceneEdit::FogShape { outline, reveal } => {
            let ground = region::inside(outline.clone());
            fog::set(scene, &ground, reveal);
            scene.rooms.extend((!ground.is_empty() && !scene.rooms.contains(&outline)).then_some(outline));
        }
        SceneEdit::FogBrush { line, reveal } => fog::set(scene, &fog::brush_stroke(scene, &line), reveal),
        SceneEdit::FogAll { reveal } => scene.revealed = if reveal { fog::whole(scene) } else { Vec::new() },
        SceneEdit::ToggleRoom { at } => {
            let room = fog::room_at(scene, at).ok_or(Refusal::NoRoomHere)?;
            fog::set(scene, &room, !region::contains(&scene.revealed, at));
        }
        SceneEdit::Sketch { line } => scene.sketches.extend(drawn(line)),
        SceneEdit::EraseSketch { at } => {
            let (index, ..) = nearest_stretch(&scene.sketches, at, scene.grid).ok_or(Refusal::NothingToErase)?;
            scene.sketches.remove(index);
        }
        SceneEdit::AddWall { line } => scene.walls.extend(drawn(line)),
        SceneEdit::AddDoor { ends } => add_door(scene, ends),
        SceneEdit::SetDoor { ends, state } => {
            scene.doors.iter_mut().find(|it| it.ends == ends).ok_or(Refusal::NoSuchDoor)?.state = state
        }
        SceneEdit::AddLight { light } => scene.lights.push(light),
        SceneEdit::EraseWall { at } => erase_wall(scene, at)?,
        SceneEdit::Sight { on } => {
            // With no fog at all, there would be nothing for sight to discover.
            if on && !scene.has_sight && scene.revealed == fog::whole(scene) {
                scene.revealed.clear();
            }
            scene.has_sight = on;
        }
        SceneEdit::Dark { on } => scene.is_dark = on,
        SceneEdit::DrawArea { area, template, aura_of: by } => {
            scene
                .areas
                .insert(area, PlacedArea { template, by, is_aura: by.is_some(), spell: None, life: AreaLife::Drawn });
        }
        SceneEdit::RemoveArea { area } => drop(scene.areas.remove(&area)),
    }
    check(scene).map(|()| kind)
}

fn kind_of(edit: &SceneEdit) -> SceneStepKind {
    use SceneEdit as Edit;
    match edit {
        Edit::Align { .. } | Edit::SetGrid { .. } => SceneStepKind::Grid,
        Edit::Move { .. } => SceneStepKind::Move,
        Edit::Place { .. } | Edit::Plan { .. } | Edit::Lift { .. } => SceneStepKind::Tokens,
        Edit::FogShape { .. } | Edit::FogBrush { .. } | Edit::FogAll { .. } | Edit::ToggleRoom { .. } => {
            SceneStepKind::Fog
        }
        Edit::Sketch { .. } | Edit::EraseSketch { .. } => SceneStepKind::Sketch,
        Edit::AddWall { .. } | Edit::EraseWall { .. } => SceneStepKind::Walls,
        Edit::AddDoor { .. } | Edit::SetDoor { .. } => SceneStepKind::Door,
        Edit::AddLight { .. } | Edit::Torch { .. } | Edit::Dark { .. } => SceneStepKind::Light,
        Edit::Sight { .. } => SceneStepKind::Sight,
        Edit::DrawArea { .. } | Edit::RemoveArea { .. } => SceneStepKind::Area,
    }
}

fn drawn(mut line: Polyline) -> Option<Polyline> {
    line.dedup();
    (line.len() > 1).then_some(line)
}

fn set_grid(scene: &mut Scene, grid: Grid, span_of: &dyn Fn(FighterId) -> Option<i32>) -> Result<(), Refusal> {
    scene.grid = grid;
    check(scene)?;
    for (id, at) in &mut scene.tokens {
        *at = grid::snap_within(grid, scene.size, *at, span_of(*id).unwrap_or(1));
    }
    Ok(())
}

fn place(
    scene: &mut Scene,
    fighters: &[FighterId],
    at: Point,
    span_of: &dyn Fn(FighterId) -> Option<i32>,
) -> Result<(), Refusal> {
    if fighters.len() > MAX_TOKENS {
        return Err(Refusal::SceneFull);
    }
    scene.tokens.retain(|id, _| !fighters.contains(id));
    let mut taken = Vec::from_iter(scene.tokens.iter().filter_map(|(id, at)| Some((*at, span_of(*id)?))));
    for &fighter in fighters {
        let span = span_of(fighter).ok_or(Refusal::NoSuchFighter)?;
        let place = walking::free_place(scene, at, span, &taken);
        taken.push((place, span));
        scene.tokens.insert(fighter, place);
    }
    Ok(())
}

/// A door that is drawn along a wall makes its own gap in it.
fn add_door(scene: &mut Scene, ends: Segment) {
    if ends.0 == ends.1 {
        return;
    }
    let tolerance = f64::from(scene.grid.square) / 5.0;
    let holds_door = |wall: Segment| [ends.0, ends.1].iter().all(|end| distance_to_segment(*end, wall) < tolerance);
    if let Some((index, at, (start, _))) = stretches(&scene.walls).find(|(.., wall)| holds_door(*wall)) {
        let gap = if distance(start, ends.0) < distance(start, ends.1) { ends } else { (ends.1, ends.0) };
        split_wall(scene, index, at, Some(gap));
    }
    scene.doors.retain(|it| it.ends != ends);
    scene.doors.push(Door { ends, state: DoorState::Closed });
}

fn erase_wall(scene: &mut Scene, at: Point) -> Result<(), Refusal> {
    let reach = f64::from(scene.grid.square) / 2.0;
    if let Some(index) = scene.lights.iter().rposition(|it| distance(it.at, at) < reach) {
        scene.lights.remove(index);
    } else if let Some(index) = scene.doors.iter().rposition(|it| distance_to_segment(at, it.ends) < reach / 2.0) {
        scene.doors.remove(index);
    } else {
        let (index, stretch, _) = nearest_stretch(&scene.walls, at, scene.grid).ok_or(Refusal::NothingToErase)?;
        split_wall(scene, index, stretch, None);
    }
    Ok(())
}

/// Removes one stretch of a wall, or only the gap between two points on it.
fn split_wall(scene: &mut Scene, index: usize, stretch: usize, gap: Option<Segment>) {
    let mut before = scene.walls.remove(index);
    let mut after = before.split_off(stretch + 1);
    if let Some((near, far)) = gap {
        before.push(near);
        after.insert(0, far);
    }
    scene.walls.extend([before, after].into_iter().filter_map(drawn));
}

/// Returns each segment, with the index of its line and its index in that line.
fn stretches(lines: &[Polyline]) -> impl Iterator<Item = (usize, usize, Segment)> + use<> {
    let of_line =
        |(index, line): (usize, &Polyline)| Vec::from_iter(segments(line).enumerate().map(|(at, it)| (index, at, it)));
    Vec::from_iter(lines.iter().enumerate().flat_map(of_line)).into_iter()
}

fn nearest_stretch(lines: &[Polyline], at: Point, grid: Grid) -> Option<(usize, usize, Segment)> {
    let gap = |it: &(usize, usize, Segment)| distance_to_segment(at, it.2);
    stretches(lines).filter(|it| gap(it) < f64::from(grid.square) / 2.0).min_by(|a, b| gap(a).total_cmp(&gap(b)))
}

/// Whether a view from another device is safe to draw and to compute with.
pub fn is_plausible_view(view: &MapView) -> bool {
    let lines = [&view.sketches, &view.walls, &view.revealed].into_iter().chain(&view.in_sight).flatten().flatten();
    let tiles = || view.overview.iter().chain(&view.detail);
    let mut points = (lines.copied())
        .chain(view.doors.iter().flat_map(|it| [it.ends.0, it.ends.1]))
        .chain(tiles().flat_map(|it| [it.from, it.to]))
        .chain(view.tokens.iter().map(|it| it.at))
        .chain(view.areas.iter().flat_map(|it| [it.template.origin, it.template.toward]))
        .chain([view.grid.origin]);
    is_plausible_size(view.size)
        && is_plausible_grid(view.grid, view.size)
        && tiles().count() <= MAX_TILES
        && view.tokens.len() <= MAX_TOKENS
        && view.areas.len() <= MAX_AREAS
        && view.areas.iter().all(|it| is_plausible_area(it.template))
        && view.master.is_none()
        && points.all(is_in_range)
}

fn is_plausible_size(size: Point) -> bool {
    [size.0, size.1].iter().all(|it| (1..=MAX_SIDE).contains(it))
}

fn is_plausible_grid(grid: Grid, size: Point) -> bool {
    let longest = size.0.max(size.1);
    ((longest / MAX_SQUARES).max(UNITS_PER_PIXEL)..=longest).contains(&grid.square)
}

fn is_plausible_area(template: Template) -> bool {
    (1..=areas::MAX_SIZE.0).contains(&template.size.0)
}
