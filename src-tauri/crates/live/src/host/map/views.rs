//! Builds each viewer's map. Everything that a player or a screen is sent of a scene is put together here.

use std::{collections::BTreeMap, sync::Arc};

use taverna_api::{
    ids::{FighterId, PictureId},
    live::seat::{FighterSide, VisibleFighter},
    map::{
        AreaLife, AreaView, Door, DoorState, MapView, MasterLayers, OVERVIEW_SCALE, PlacedArea, PlannedCreature, Scene,
        SceneStepKind, TileView, TokenView,
    },
};
use taverna_content::language::Localized;
use taverna_map::{
    fog::{self, Coverage},
    history::SceneHistory,
    region,
    scene::tile_boxes,
    walls::Obstacles,
};
use taverna_rules::Pack;

use super::{
    areas,
    sights::Sights,
    tokens::{self, Token},
};
use crate::{
    host::{Campaign, scene::public_fighter},
    map_images::ImageSource,
    records::fingerprint,
};

pub(super) type ImageSources = BTreeMap<PictureId, ImageSource>;

/// What all the views of one scene are made from.
pub(super) struct Views<'a> {
    pub pack: &'a Pack,
    pub campaign: &'a Campaign,
    pub scene: &'a Scene,
    pub history: &'a SceneHistory,
    /// The picture of each fighter that has one.
    pub pictures: &'a BTreeMap<FighterId, ImageSource>,
}

/// Returns a view with only the ground that is out of the fog, and where each of its tiles comes from.
pub(super) fn revealed_ground(scene: &Scene) -> (MapView, ImageSources) {
    let (revealed, mut sources) = (Arc::new(scene.revealed.clone()), ImageSources::new());
    let mut cut = |tiles: Vec<TileView>, scale: u32| {
        let cut_one = |tile: TileView| {
            let (image, source) = match fog::coverage(&revealed, tile.from, tile.to) {
                Coverage::Nothing => return None,
                Coverage::All => (tile.image, ImageSource::Tile(tile.image)),
                Coverage::Part(edges, is_centre_revealed) => (
                    PictureId(fingerprint(&(tile, edges, is_centre_revealed))),
                    ImageSource::CutTile { tile, scale, revealed: revealed.clone() },
                ),
            };
            sources.insert(image, source);
            Some(TileView { image, ..tile })
        };
        tiles.into_iter().filter_map(cut_one).collect()
    };
    let whole = whole_ground(scene);
    let known_doors = scene.doors.iter().filter(|it| fog::touches(&revealed, scene.grid.square, it.ends));
    let as_seen = |door: &Door| Door {
        state: if door.state == DoorState::Open { door.state } else { DoorState::Closed },
        ..*door
    };
    let ground = MapView {
        overview: cut(whole.overview, OVERVIEW_SCALE),
        detail: cut(whole.detail, 1),
        sketches: region::clip(&scene.sketches, &revealed),
        walls: if scene.picture.is_none() { region::clip(&scene.walls, &revealed) } else { Vec::new() },
        doors: known_doors.map(as_seen).collect(),
        ..whole
    };
    (ground, sources)
}

fn whole_ground(scene: &Scene) -> MapView {
    let tiles = |ids: &[PictureId], scale| {
        ids.iter().zip(tile_boxes(scene.size, scale)).map(|(&image, (from, to))| TileView { image, from, to }).collect()
    };
    let (overview, detail) = scene
        .picture
        .as_ref()
        .map(|it| (tiles(&it.overview, OVERVIEW_SCALE), tiles(&it.detail, 1)))
        .unwrap_or_default();
    let (in_sight, tokens, areas, you, answer, undo, tv, master) = Default::default();
    let Scene { id, size, grid, sketches, walls, doors, revealed, .. } = scene.clone();
    MapView {
        scene: id,
        size,
        grid,
        overview,
        detail,
        sketches,
        walls,
        doors,
        revealed,
        in_sight,
        is_dark: scene.has_sight && scene.is_dark,
        tokens,
        areas,
        you,
        answer,
        undo,
        tv,
        master,
    }
}

impl Views<'_> {
    /// Returns the view of a seat, or with `None` that of the TV.
    pub fn for_table(&self, ground: &MapView, sights: &Sights, seat: Option<FighterId>) -> MapView {
        let (scene, in_sight) = (self.scene, sights.of(seat));
        let is_seen = |token: &Token| match token.fighter {
            fighter if Some(fighter.id) == seat => true,
            fighter if fighter.is_hidden_creature() || !token.is_in(scene, &scene.revealed) => false,
            fighter => fighter.is_in_party() || in_sight.is_none_or(|it| token.is_in(scene, it)),
        };
        let seen = Vec::from_iter(tokens::on_scene(self.pack, self.campaign, scene).into_iter().filter(is_seen));
        let is_known = |area: &AreaView| match area.by {
            Some(by) => {
                self.campaign.seat(by).is_ok() && area.name.is_some() || seen.iter().any(|it| it.fighter.id == by)
            }
            None => region::contains(&scene.revealed, area.template.origin),
        };
        MapView {
            in_sight: in_sight.cloned(),
            tokens: seen.iter().filter_map(|it| self.token(it, !it.fighter.is_disguised())).collect(),
            areas: self.areas(&seen).into_iter().filter(is_known).collect(),
            you: seat,
            answer: seat.and_then(|it| self.campaign.map.answers.get(&it)).copied(),
            undo: seat.and_then(|it| self.history.own_move(it)).map(|_| SceneStepKind::Move),
            tv: seat.is_none().then_some(self.campaign.map.tv),
            ..ground.clone()
        }
    }

    pub fn for_master(&self) -> MapView {
        let Self { pack, campaign, scene, history, .. } = *self;
        let all = tokens::on_scene(pack, campaign, scene);
        let with_secrets = |token: &Token| {
            let (fighter, view) = (token.fighter, self.token(token, true)?);
            let movement =
                || (history.walked(fighter.id, campaign.turn_mark()), tokens::body_of(pack, campaign, fighter).speed);
            Some(TokenView {
                is_hidden: fighter.is_hidden_creature(),
                movement: view.fighter.up.then(movement),
                ..view
            })
        };
        let planned = tokens::waiting(campaign, scene).filter_map(|it| self.planned_token(it));
        let unplaced = campaign.board.fighters.iter().filter(|it| !scene.tokens.contains_key(&it.id));
        let layers = MasterLayers {
            name: scene.name.clone(),
            is_shown: campaign.map.scene == Some(scene.id),
            has_sight: scene.has_sight,
            lights: scene.lights.clone(),
            rooms: scene.rooms.clone(),
            unplaced: unplaced.filter_map(|it| public_fighter(pack, campaign, it)).collect(),
            encounters: scene.planned.iter().filter(|it| !it.is_spent).map(|it| it.encounter).collect(),
            redo: history.later.last().map(|it| it.kind),
        };
        MapView {
            tokens: planned.chain(all.iter().filter_map(with_secrets)).collect(),
            areas: self.areas(&all),
            undo: history.earlier.last().map(|it| it.kind),
            tv: Some(campaign.map.tv),
            master: Some(layers),
            ..whole_ground(scene)
        }
    }

    fn token(&self, &Token { fighter, at, size }: &Token, has_picture: bool) -> Option<TokenView> {
        Some(TokenView {
            fighter: public_fighter(self.pack, self.campaign, fighter)?,
            at,
            size,
            image: self.pictures.get(&fighter.id).filter(|_| has_picture).map(ImageSource::token_id),
            has_torch: self.scene.torches.contains(&fighter.id),
            movement: None,
            is_hidden: false,
            planned_for: None,
        })
    }

    fn planned_token(&self, planned: &PlannedCreature) -> Option<TokenView> {
        let entry = self.pack.get(&planned.creature);
        let (initiative, up, down, benched, conditions, health, dying) = Default::default();
        let (name, icon) =
            (entry.map_or_else(|| Localized::same("?"), |it| it.name.clone()), entry.map(|it| it.icon.to_string()));
        Some(TokenView {
            fighter: VisibleFighter {
                id: planned.id,
                name,
                icon,
                side: FighterSide::Foe,
                initiative,
                up,
                down,
                benched,
                conditions,
                health,
                dying,
            },
            at: *self.scene.tokens.get(&planned.id)?,
            size: tokens::size_of_creature(self.pack, &planned.creature),
            image: None,
            has_torch: false,
            movement: None,
            is_hidden: true,
            planned_for: Some(planned.encounter),
        })
    }

    fn areas(&self, tokens: &[Token]) -> Vec<AreaView> {
        let current = Vec::from_iter(areas::current(self.campaign, self.scene));
        let obstacles = if current.is_empty() { Obstacles(Vec::new()) } else { Obstacles::of(self.scene) };
        let view = |(id, area, template): (_, &PlacedArea, _)| AreaView {
            id,
            name: area.spell.as_ref().map(|it| it.name.clone()),
            template,
            by: area.by,
            is_aimed: matches!(area.life, AreaLife::Aimed(_)),
            inside: areas::inside(self.scene, &obstacles, (area, template), tokens)
                .iter()
                .map(|it| it.fighter.id)
                .collect(),
        };
        current.into_iter().map(view).collect()
    }
}
