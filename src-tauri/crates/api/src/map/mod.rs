//! The battle map: what the master stores, what each viewer is shown, and the commands.

mod commands;
mod scene;
mod view;

pub use commands::{
    ActOnMap, EditMap, GetMap, GetMapImage, ImportScene, ListScenes, MapAction, MapEdit, SceneEdit, SceneStepKind,
    SendGesture, SendSceneFile,
};
pub use scene::{
    AreaLife, Door, DoorState, Grid, Light, Outline, PlacedArea, PlannedCreature, Point, Polyline, Region, Scene,
    ScenePicture, SpellArea, Template, TurnMark,
};
pub use view::{
    AreaView, Body, Gesture, MapView, MapViewer, MasterLayers, SceneCard, TileView, TokenView, TvFraming, TvSettings,
};

/// A map's coordinates count this many units to a pixel of its picture, from the top left corner.
pub const UNITS_PER_PIXEL: i32 = 32;
pub const FEET_PER_SQUARE: i32 = 5;

/// A larger picture is scaled down to this many pixels on its longest side.
pub const MAX_MAP_SIDE: u32 = 8192;
pub const MAX_MAP_FILE_MEGABYTES: u32 = 100;
/// A tile's side, in pixels. A tile of the overview covers `OVERVIEW_SCALE` times as many of the picture's.
pub const TILE_SIDE: u32 = 512;
pub const OVERVIEW_SCALE: u32 = 4;

/// The sizes of TV, in inches, on which a square can be locked to an inch.
pub const TV_DIAGONALS: std::ops::RangeInclusive<u8> = 10..=120;

pub const MAX_SCENES: usize = 100;
pub const MAX_SQUARES: i32 = 250;
/// The limit on the corners of a scene's walls, and also on those of its sketches, of its rooms and of its fog.
pub const MAX_CORNERS: usize = 40_000;
pub const MAX_STROKE_POINTS: usize = 1000;
pub const MAX_DOORS: usize = 1000;
pub const MAX_LIGHTS: usize = 300;
pub const MAX_TOKENS: usize = 400;
pub const MAX_AREAS: usize = 60;
