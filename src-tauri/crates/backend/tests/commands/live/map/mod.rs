//! Tests of the battle map, between a master and installed players.

mod playing;
mod secrecy;
mod storage;

use std::io::Cursor;

use base64::{Engine, engine::general_purpose::STANDARD};
use image::{ImageFormat, Rgb, RgbImage};
use serde_json::{Value, json};
use taverna_api::{
    Refusal, Result,
    ids::{CampaignId, FighterId, SceneId},
    map::{GetMap, MapView, MapViewer, Point},
};
use uuid::Uuid;

use super::{Player, Table, wait_for};
use crate::app::{App, new_id};

/// The dungeon has 60 pixels to a square.
const SQUARE: i32 = 60 * 32;
const DOOR: (Point, Point) = (Point(10 * SQUARE, 4 * SQUARE), Point(10 * SQUARE, 5 * SQUARE));

pub fn centre(x: i32, y: i32) -> Point {
    Point(x * SQUARE + SQUARE / 2, y * SQUARE + SQUARE / 2)
}

/// Returns a Universal VTT file of 20 by 10 squares: a green room on the left, and a red one behind a closed door.
pub fn dungeon() -> Vec<u8> {
    let (mut png, at) = (Cursor::new(Vec::new()), |x: i32, y: i32| json!({"x": x, "y": y}));
    let picture = RgbImage::from_fn(1200, 600, |x, _| Rgb(if x < 600 { [0, 200, 0] } else { [200, 0, 0] }));
    picture.write_to(&mut png, ImageFormat::Png).unwrap();
    let file = json!({
        "resolution": {"map_origin": at(0, 0), "map_size": at(20, 10), "pixels_per_grid": 60},
        "line_of_sight": [[at(10, 0), at(10, 4)], [at(10, 5), at(10, 10)], [at(17, 1), at(17, 2)]],
        "portals": [{"bounds": [at(10, 4), at(10, 5)], "closed": true}, {"bounds": [at(17, 2), at(17, 3)], "closed": true}],
        "image": STANDARD.encode(png.into_inner()),
    });
    file.to_string().into_bytes()
}

pub fn import_scene(app: &App, campaign: CampaignId, file: &[u8]) -> Result<SceneId> {
    let (import, scene) = (new_id(), SceneId(Uuid::new_v4()));
    for (index, part) in file.chunks(4000).enumerate() {
        let part =
            json!({"import": import, "size": file.len(), "offset": index * 4000, "base64": STANDARD.encode(part)});
        app.try_call_json("map_send_file", part)?;
    }
    let request = json!({"import": import, "campaign": campaign, "scene": scene, "file_name": "Cripta_do-Rei.dd2vtt"});
    app.try_call_json("map_import", request).map(|_| scene)
}

#[track_caller]
pub fn edit_scene(app: &App, campaign: CampaignId, scene: SceneId, edit: Value) {
    app.call_json("map_edit", json!({"id": new_id(), "campaign": campaign, "scene": scene, "edit": edit}));
}

/// Returns the names of the colours that the image has any pixel of.
pub fn colours_in(jpeg: &[u8]) -> Vec<&'static str> {
    let picture = image::load_from_memory(jpeg).unwrap().into_rgb8();
    let has = |channel: usize| picture.pixels().any(|it| it.0[channel] > it.0[1 - channel].saturating_add(60));
    [(1, "green"), (0, "red")].into_iter().filter(|(channel, _)| has(*channel)).map(|(_, name)| name).collect()
}

pub fn jpeg_of(url: &Value) -> Vec<u8> {
    STANDARD.decode(url.as_str().unwrap().strip_prefix("data:image/jpeg;base64,").unwrap()).unwrap()
}

impl Table {
    /// Shows the dungeon, with each of these fighters on its square.
    pub(super) fn show_dungeon(&self, places: &[(FighterId, Point)]) -> SceneId {
        let scene = import_scene(&self.app, self.campaign, &dungeon()).unwrap();
        for (fighter, to) in places {
            edit_scene(&self.app, self.campaign, scene, json!({"do": {"type": "move", "fighter": fighter, "to": to}}));
        }
        edit_scene(&self.app, self.campaign, scene, json!({"show": true}));
        scene
    }

    #[track_caller]
    pub(super) fn edit_map(&self, edit: Value) {
        edit_scene(&self.app, self.campaign, self.console().map.unwrap(), edit);
    }

    #[track_caller]
    pub(super) fn change_scene(&self, edit: Value) {
        self.edit_map(json!({"do": edit}));
    }

    pub(super) fn set_door(&self, state: &str) {
        self.change_scene(json!({"type": "set-door", "ends": DOOR, "state": state}));
    }

    fn map(&self) -> MapView {
        self.app
            .call(GetMap { viewer: MapViewer::Master(self.campaign, self.console().map.unwrap()) })
            .unwrap()
            .unwrap()
    }

    fn place_of(&self, fighter: FighterId) -> Point {
        self.map().tokens.into_iter().find(|it| it.fighter.id == fighter).unwrap().at
    }
}

impl Player {
    fn map(&self) -> MapView {
        wait_for(|| self.app.call(GetMap { viewer: MapViewer::Hero(self.hero) }).unwrap())
    }

    fn sees(&self, fighter: FighterId) -> bool {
        self.map().tokens.iter().any(|it| it.fighter.id == fighter)
    }

    /// Waits for the table's answer, and returns its refusal.
    fn act_on_map(&self, action: Value) -> Option<Refusal> {
        let id = new_id();
        self.app
            .call_json("map_act", json!({"id": id, "hero": self.hero, "scene": self.map().scene, "action": action}));
        wait_for(|| self.map().answer.filter(|(answered, _)| *answered == id)).1
    }

    fn move_to(&self, x: i32, y: i32) -> Option<Refusal> {
        self.act_on_map(json!({"type": "move", "to": centre(x, y)}))
    }
}
