//! A scene as the master's device stores, exports and syncs it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{Area, AreaShape, EntryRef, closed_set, language::Localized, units::Feet};

use crate::ids::{ActionId, FighterId, NoteId, PictureId, SceneId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Type)]
pub struct Point(pub i32, pub i32);

pub type Polyline = Vec<Point>;

/// A polygon's corners. The last is joined to the first.
pub type Outline = Vec<Point>;

/// Outlines that do not cross. A point is in the region if an odd number of them surround it.
pub type Region = Vec<Outline>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Grid {
    /// A corner of any square.
    pub origin: Point,
    /// The side of a square.
    pub square: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Scene {
    pub id: SceneId,
    pub name: String,
    pub binned: bool,
    /// The bottom right corner.
    pub size: Point,
    pub picture: Option<ScenePicture>,
    pub grid: Grid,
    pub sketches: Vec<Polyline>,
    pub walls: Vec<Polyline>,
    pub doors: Vec<Door>,
    pub lights: Vec<Light>,
    /// The ground that is out of the fog, because the master has revealed it or a hero has seen it.
    pub revealed: Region,
    /// The shapes that were drawn on the fog, which one tap reveals or hides again.
    pub rooms: Vec<Outline>,
    /// Whether each hero sees only what is in its line of sight.
    pub has_sight: bool,
    /// Whether seeing takes a light or darkvision.
    pub is_dark: bool,
    /// The centre of each fighter's token, and of each planned creature's.
    pub tokens: BTreeMap<FighterId, Point>,
    pub torches: BTreeSet<FighterId>,
    pub planned: Vec<PlannedCreature>,
    pub areas: BTreeMap<ActionId, PlacedArea>,
}

/// Each list of tiles goes row by row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ScenePicture {
    pub overview: Vec<PictureId>,
    pub detail: Vec<PictureId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Door {
    pub ends: (Point, Point),
    pub state: DoorState,
}

closed_set! {
    /// Only the master opens a locked door. Players see it as closed.
    pub enum DoorState { Open, Closed, Locked }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Light {
    pub at: Point,
    pub radius: i32,
}

/// The place that is kept for one creature of an encounter, until that joins the fight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PlannedCreature {
    pub id: FighterId,
    pub creature: EntryRef,
    pub encounter: NoteId,
    /// The fighter that last took this place.
    pub taken_by: Option<FighterId>,
    /// Whether that fighter's fight is over. The place is then not shown, but is used if the encounter is played again.
    pub is_spent: bool,
}

/// A shape on the map. A sphere, a cylinder and a cube are centred on `origin`, and a cone and a line start there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Template {
    pub shape: AreaShape,
    pub size: Feet,
    pub origin: Point,
    pub toward: Point,
}

/// What the map needs to know about a spell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SpellArea {
    pub spell: EntryRef,
    pub name: Localized,
    pub area: Area,
    /// Whether the spell's range is self.
    pub starts_at_caster: bool,
    pub turns_corners: bool,
    /// Whether the caster's sheet says when it ends, as it does for concentration.
    pub is_on_sheet: bool,
    /// This is 0 for an instantaneous spell.
    pub rounds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct PlacedArea {
    pub template: Template,
    /// The fighter who cast it, or whom the master has given an aura.
    pub by: Option<FighterId>,
    /// Whether it moves with that fighter.
    pub is_aura: bool,
    pub spell: Option<SpellArea>,
    pub life: AreaLife,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum AreaLife {
    /// The player is still choosing where to cast it.
    Aimed(TurnMark),
    Cast(TurnMark),
    /// The master drew it, and it stays until it is removed.
    Drawn,
}

/// One turn of one fight. Every field is `None` outside a fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TurnMark {
    pub fight: Option<ActionId>,
    pub round: Option<u32>,
    pub group: Option<u32>,
}
