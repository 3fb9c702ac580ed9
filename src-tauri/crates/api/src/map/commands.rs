//! The requests of the map's commands.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{EntryRef, closed_set};

use super::{DoorState, Gesture, Grid, Light, MapViewer, Outline, Point, Polyline, Template, TvSettings};
use crate::{
    files::SendFilePart,
    ids::{ActionId, CampaignId, FighterId, HeroId, NoteId, PictureId, SceneId},
};

/// The response is `None` if the viewer is being shown no map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetMap {
    pub viewer: MapViewer,
}

/// Returns a tile or a token's picture that is in the viewer's map, as a `data:` URL.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct GetMapImage {
    pub viewer: MapViewer,
    pub image: PictureId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SendGesture {
    pub viewer: MapViewer,
    pub gesture: Gesture,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ListScenes {
    pub campaign: CampaignId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SendSceneFile(pub SendFilePart);

/// Makes a scene of the picture or the Universal VTT file that was sent. The sender chooses the scene's id. The
/// response says whether the file had a grid of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ImportScene {
    pub import: ActionId,
    pub campaign: CampaignId,
    pub scene: SceneId,
    pub file_name: String,
}

/// A request with a repeated id is applied once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct EditMap {
    pub id: ActionId,
    pub campaign: CampaignId,
    pub scene: SceneId,
    pub edit: MapEdit,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum MapEdit {
    /// Creates a blank grid with this name.
    Create(String),
    Rename(String),
    Bin(bool),
    /// Shows this scene to the table in place of any other, or takes it back.
    Show(bool),
    Tv(TvSettings),
    /// Adds the creatures that are planned for this encounter to the board.
    BringIn(NoteId),
    Do(SceneEdit),
    Undo,
    Redo,
}

/// A change that is one step in the scene's history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum SceneEdit {
    /// Aligns the grid to a block of `squares` by `squares`, given by two opposite corners.
    Align {
        from: Point,
        to: Point,
        squares: u8,
    },
    SetGrid {
        grid: Grid,
    },
    Move {
        fighter: FighterId,
        to: Point,
    },
    /// Puts tokens on the free squares around a point.
    Place {
        fighters: Vec<FighterId>,
        at: Point,
    },
    /// Keeps places around a point for the creatures of a backstage encounter.
    Plan {
        encounter: NoteId,
        at: Point,
    },
    Lift {
        fighter: FighterId,
    },
    Torch {
        fighter: FighterId,
        on: bool,
    },
    FogShape {
        outline: Outline,
        reveal: bool,
    },
    FogBrush {
        line: Polyline,
        reveal: bool,
    },
    FogAll {
        reveal: bool,
    },
    /// Reveals the room at this point, or hides it if the point is revealed.
    ToggleRoom {
        at: Point,
    },
    Sketch {
        line: Polyline,
    },
    EraseSketch {
        at: Point,
    },
    AddWall {
        line: Polyline,
    },
    AddDoor {
        ends: (Point, Point),
    },
    SetDoor {
        ends: (Point, Point),
        state: DoorState,
    },
    AddLight {
        light: Light,
    },
    /// Removes the nearest light, door or stretch of wall.
    EraseWall {
        at: Point,
    },
    Sight {
        on: bool,
    },
    Dark {
        on: bool,
    },
    /// Adds an area, or replaces the one with this id. The sender chooses the id.
    DrawArea {
        area: ActionId,
        template: Template,
        aura_of: Option<FighterId>,
    },
    RemoveArea {
        area: ActionId,
    },
}

closed_set! {
    pub enum SceneStepKind { Grid, Move, Tokens, Fog, Sketch, Walls, Door, Light, Sight, Area, Replace }
}

/// Does something on the map that the hero's table is showing. A request with a repeated id is applied once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct ActOnMap {
    pub id: ActionId,
    pub hero: HeroId,
    pub scene: SceneId,
    pub action: MapAction,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum MapAction {
    Move {
        to: Point,
    },
    UndoMove,
    Door {
        ends: (Point, Point),
        open: bool,
    },
    Torch {
        on: bool,
    },
    /// Shows the table where a spell would fall, with a drag from one point to another.
    Aim {
        spell: EntryRef,
        from: Point,
        to: Point,
    },
    CancelAim,
}
