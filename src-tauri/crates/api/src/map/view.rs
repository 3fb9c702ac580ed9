//! The map as one viewer sees it.

use serde::{Deserialize, Serialize};
use specta::Type;
use taverna_content::{language::Localized, stats::Size, units::Feet};

use super::{Door, Grid, Light, Outline, Point, Polyline, Region, SceneStepKind, Template};
use crate::{
    Refusal,
    caller::Audience,
    ids::{ActionId, CampaignId, FighterId, HeroId, NoteId, PictureId, SceneId},
    live::seat::VisibleFighter,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum MapViewer {
    /// The master, who may look at any of the campaign's scenes.
    Master(CampaignId, SceneId),
    Hero(HeroId),
    Screen,
}

impl MapViewer {
    pub fn hero(self) -> Option<HeroId> {
        if let Self::Hero(hero) = self { Some(hero) } else { None }
    }

    pub fn audience(self) -> Audience {
        match self {
            Self::Master(..) => Audience::Owner,
            Self::Hero(hero) => Audience::PlayerOf(hero),
            Self::Screen => Audience::Screens,
        }
    }
}

/// A player's or a screen's view holds nothing that is under the fog.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct MapView {
    pub scene: SceneId,
    pub size: Point,
    pub grid: Grid,
    pub overview: Vec<TileView>,
    pub detail: Vec<TileView>,
    pub sketches: Vec<Polyline>,
    /// Players are sent walls only where no picture shows them.
    pub walls: Vec<Polyline>,
    pub doors: Vec<Door>,
    pub revealed: Region,
    /// What the viewer sees now, while sight is on. The rest of what is revealed is dim.
    pub in_sight: Option<Region>,
    /// Whether sight is on, and takes a light or darkvision.
    pub is_dark: bool,
    pub tokens: Vec<TokenView>,
    pub areas: Vec<AreaView>,
    /// The viewer's own fighter.
    pub you: Option<FighterId>,
    /// The player's latest action, and why it was refused if it was.
    pub answer: Option<(ActionId, Option<Refusal>)>,
    pub undo: Option<SceneStepKind>,
    /// This is `None` for a player.
    pub tv: Option<TvSettings>,
    pub master: Option<MasterLayers>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct MasterLayers {
    pub name: String,
    pub is_shown: bool,
    pub has_sight: bool,
    pub lights: Vec<Light>,
    pub rooms: Vec<Outline>,
    /// The fighters that have no token on this scene.
    pub unplaced: Vec<VisibleFighter>,
    /// The backstage encounters that have places on this scene.
    pub encounters: Vec<NoteId>,
    pub redo: Option<SceneStepKind>,
}

/// `image` changes whenever the fog over the tile does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TileView {
    pub image: PictureId,
    pub from: Point,
    pub to: Point,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TokenView {
    pub fighter: VisibleFighter,
    pub at: Point,
    pub size: Size,
    pub image: Option<PictureId>,
    pub has_torch: bool,
    /// The distance walked in this turn and the speed, if the viewer is the master and it is the fighter's turn.
    pub movement: Option<(Feet, Feet)>,
    /// The last two are for the master: whether players cannot see the token, and the encounter of a planned creature.
    pub is_hidden: bool,
    pub planned_for: Option<NoteId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct AreaView {
    pub id: ActionId,
    pub name: Option<Localized>,
    pub template: Template,
    pub by: Option<FighterId>,
    pub is_aimed: bool,
    /// The tokens in this view that the area reaches.
    pub inside: Vec<FighterId>,
}

/// What the map needs from a fighter's sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Body {
    pub size: Size,
    pub speed: Feet,
    /// How far the fighter sees with no light.
    pub darkvision: Feet,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct TvSettings {
    /// Whether the TV shows the order while the players have the map.
    pub is_off: bool,
    /// Without one, the TV frames all that is revealed.
    pub framing: Option<TvFraming>,
    /// The TV's diagonal in inches, if a square is locked to an inch.
    pub diagonal: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct TvFraming {
    pub from: Point,
    pub to: Point,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct SceneCard {
    pub id: SceneId,
    pub name: String,
    pub binned: bool,
    pub is_shown: bool,
    pub has_picture: bool,
    pub squares: (i32, i32),
}

/// Something that the table sees as it happens, and that is not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Gesture {
    Ping { id: ActionId, at: Point },
    Drag { fighter: FighterId, at: Point },
}
