//! Turns a picture or a Universal VTT file into a scene whose picture is in JPEG tiles, and cuts the fog out of a tile.
//! It does no I/O: each tile is handed to the caller as soon as it is made.

mod cutting;
mod decoding;
mod tiler;
mod universal_vtt;

pub use cutting::cut;
use taverna_api::{
    Refusal, Result,
    ids::{PictureId, SceneId},
    map::{MAX_MAP_FILE_MEGABYTES, Point, Scene, UNITS_PER_PIXEL},
};
pub use universal_vtt::is_universal_vtt;

/// Stores a tile's JPEG, and returns its id.
pub type StoreTile<'a> = &'a mut dyn FnMut(&[u8]) -> Result<PictureId>;

/// Until its grid is aligned, a picture is taken to be this many squares long.
const GUESSED_SQUARES: i32 = 30;

pub struct ReadScene {
    pub scene: Scene,
    /// The polylines of walls and objects and the doors that a Universal VTT file lists, on the map or off it. This is
    /// `None` for a plain picture, whose grid is only a guess.
    pub walls_and_doors: Option<(usize, usize)>,
}

pub fn check_size(bytes: u64) -> Result<(), Refusal> {
    if bytes > u64::from(MAX_MAP_FILE_MEGABYTES) << 20 { Err(Refusal::MapFileTooLarge) } else { Ok(()) }
}

/// The file's first bytes tell what it is, whatever its name.
pub fn read(id: SceneId, name: String, file: Vec<u8>, store: StoreTile) -> Result<ReadScene> {
    check_size(file.len() as u64)?;
    let (layout, picture) = if image::guess_format(&file).is_ok() {
        (None, file)
    } else {
        universal_vtt::read(file).map(|(layout, picture)| (Some(layout), picture))?
    };
    let tiled = decoding::decode(picture, store)?;
    let size = Point(tiled.width as i32 * UNITS_PER_PIXEL, tiled.height as i32 * UNITS_PER_PIXEL);
    let square = (size.0.max(size.1) / GUESSED_SQUARES).max(UNITS_PER_PIXEL);
    let mut scene = Scene { picture: Some(tiled.picture), ..taverna_map::scene::empty(id, name, size, square) };
    layout.iter().for_each(|it| it.lay_out(&mut scene));
    taverna_map::scene::check(&scene)?;
    Ok(ReadScene { scene, walls_and_doors: layout.map(|it| it.counts()) })
}
