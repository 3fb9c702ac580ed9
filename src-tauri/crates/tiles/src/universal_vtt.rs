//! Reads `.dd2vtt`, `.uvtt` and `.df2vtt` files, which are one JSON format. Its coordinates are in squares.

use std::borrow::Cow;

use base64::{Engine, engine::general_purpose::STANDARD};
use serde::{Deserialize, de::IgnoredAny};
use taverna_api::{
    Refusal,
    map::{Door, DoorState, Light, MAX_CORNERS, Point, Scene},
};
use taverna_map::{
    geometry::{midpoint, rectangle, rounded},
    region,
    scene::MAX_COORDINATE,
};

/// A scene is dark if no colour of its ambient light is brighter than this.
const MAX_DARK_LEVEL: u8 = 0x80;

/// What a file has besides its picture takes little room. More than this would take too much memory once parsed.
const MAX_LAYOUT_BYTES: usize = 16 << 20;

#[derive(Deserialize)]
struct Picture<'a> {
    #[serde(borrow)]
    image: Option<Base64<'a>>,
    resolution: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Base64<'a>(#[serde(borrow)] Cow<'a, str>);

#[derive(Deserialize)]
pub(crate) struct Layout {
    resolution: Resolution,
    line_of_sight: Option<Vec<Vec<Position>>>,
    objects_line_of_sight: Option<Vec<Vec<Position>>>,
    portals: Option<Vec<Portal>>,
    lights: Option<Vec<FileLight>>,
    environment: Option<Environment>,
}

#[derive(Deserialize)]
struct Resolution {
    map_origin: Option<Position>,
    map_size: Position,
}

#[derive(Clone, Copy, Default, Deserialize)]
struct Position {
    x: f64,
    y: f64,
}

#[derive(Deserialize)]
struct Portal {
    bounds: Vec<Position>,
    closed: Option<bool>,
}

#[derive(Deserialize)]
struct FileLight {
    position: Position,
    range: f64,
}

#[derive(Deserialize)]
struct Environment {
    /// The colour as AARRGGBB.
    ambient_light: Option<String>,
}

fn without_byte_order_mark(file: &[u8]) -> &[u8] {
    file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file)
}

pub fn is_universal_vtt(file: &[u8]) -> bool {
    serde_json::from_slice::<Picture>(without_byte_order_mark(file)).is_ok_and(|it| it.resolution.is_some())
}

/// Returns the layout and the picture's file.
pub(crate) fn read(file: Vec<u8>) -> Result<(Layout, Vec<u8>), Refusal> {
    let json = without_byte_order_mark(&file);
    if !json.trim_ascii_start().starts_with(b"{") {
        return Err(Refusal::NotAMap);
    }
    let parsed: Picture = serde_json::from_slice(json).map_err(|_| Refusal::MapDamaged)?;
    let Base64(image) = parsed
        .resolution
        .ok_or(Refusal::NotAMap)
        .and(parsed.image.filter(|it| !it.0.is_empty()).ok_or(Refusal::MapDamaged))?;
    if json.len().saturating_sub(image.len() + image.len() / 16) > MAX_LAYOUT_BYTES {
        return Err(Refusal::SceneFull);
    }
    let base64 = image.rsplit(',').next().unwrap_or_default().trim();
    let picture = STANDARD.decode(base64).map_err(|_| Refusal::MapDamaged)?;
    drop(image);
    let layout: Layout = serde_json::from_slice(json).map_err(|_| Refusal::MapDamaged)?;
    match layout.resolution.map_size {
        Position { x, y } if x <= 0.0 || y <= 0.0 => Err(Refusal::MapDamaged),
        _ if layout.walls().map(Vec::len).sum::<usize>() > MAX_CORNERS => Err(Refusal::SceneFull),
        _ => Ok((layout, picture)),
    }
}

impl Layout {
    fn walls(&self) -> impl Iterator<Item = &Vec<Position>> {
        self.line_of_sight.iter().chain(&self.objects_line_of_sight).flatten()
    }

    pub fn counts(&self) -> (usize, usize) {
        (self.walls().count(), self.portals.iter().flatten().count())
    }

    /// Gives a scene the file's grid, walls, doors and lights. A map with walls starts under the fog.
    pub fn lay_out(&self, scene: &mut Scene) {
        // The picture may have been scaled, by Taverna or before it, so its own width gives the size of a square.
        let (square, origin) =
            (f64::from(scene.size.0) / self.resolution.map_size.x, self.resolution.map_origin.unwrap_or_default());
        let units = |squares: f64| (squares * square).clamp(-f64::from(MAX_COORDINATE), MAX_COORDINATE.into());
        let point = |it: &Position| rounded(units(it.x - origin.x), units(it.y - origin.y));
        scene.grid.square = units(1.0).round() as i32;
        scene.grid.origin = point(&Position { x: origin.x.ceil(), y: origin.y.ceil() });
        // A cropped export keeps the walls of the whole map.
        let margin = scene.grid.square;
        let around = [rectangle(Point(-margin, -margin), Point(scene.size.0 + margin, scene.size.1 + margin))];
        let walls = Vec::from_iter(self.walls().map(|line| Vec::from_iter(line.iter().map(point))));
        let (within, mut crossing): (Vec<_>, Vec<_>) = walls
            .into_iter()
            .filter(|it| it.len() > 1)
            .partition(|line| line.iter().all(|it| region::contains(&around, *it)));
        crossing.iter_mut().for_each(Vec::dedup);
        scene.walls = [within, region::clip(&crossing, &around)].concat();
        let door = |portal: &Portal| {
            let state = if portal.closed == Some(false) { DoorState::Open } else { DoorState::Closed };
            Some(Door { ends: (point(portal.bounds.first()?), point(portal.bounds.last()?)), state })
        };
        let doors = self.portals.iter().flatten().filter_map(door);
        scene.doors =
            doors.filter(|it| it.ends.0 != it.ends.1 && region::contains(&around, midpoint(it.ends))).collect();
        let lights =
            self.lights.iter().flatten().map(|it| Light { at: point(&it.position), radius: units(it.range) as i32 });
        scene.lights = lights.filter(|it| it.radius > 0 && region::contains(&around, it.at)).collect();
        let ambient = self.environment.as_ref().and_then(|it| u32::from_str_radix(it.ambient_light.as_ref()?, 16).ok());
        scene.is_dark = ambient.is_some_and(|it| it.to_be_bytes()[1..].iter().all(|level| *level <= MAX_DARK_LEVEL));
        scene.has_sight = !scene.walls.is_empty();
        if scene.has_sight {
            scene.revealed.clear();
        }
    }
}
