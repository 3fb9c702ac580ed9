//! A scene's undo. A step holds only the parts of the scene that it changed, as they were on the other side of it.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem::swap,
};

use serde::{Deserialize, Serialize};
use taverna_api::{
    ids::{ActionId, FighterId},
    map::{
        Door, Grid, Light, Outline, PlacedArea, PlannedCreature, Point, Polyline, Region, Scene, SceneStepKind,
        TurnMark,
    },
};
use taverna_content::units::Feet;

use crate::region::corner_count;

/// The history keeps this many steps. Past the first `MIN_STEPS`, it also keeps only `MAX_KEPT_CORNERS` of outlines.
const MAX_STEPS: usize = 100;
const MIN_STEPS: usize = 10;
const MAX_KEPT_CORNERS: usize = 40_000;

/// The last step of each list is the next to be undone, or redone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SceneHistory {
    pub earlier: Vec<SceneStep>,
    pub later: Vec<SceneStep>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SceneStep {
    pub kind: SceneStepKind,
    parts: Vec<Part>,
    /// The seat whose player made the step.
    pub by: Option<FighterId>,
    pub walk: Option<Walk>,
}

/// The movement that a step took from a fighter's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walk {
    pub fighter: FighterId,
    pub feet: Feet,
    pub turn: TurnMark,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Part {
    Grid(Grid),
    Sketches(Vec<Polyline>),
    Walls(Vec<Polyline>),
    Doors(Vec<Door>),
    Lights(Vec<Light>),
    Revealed(Region),
    Rooms(Vec<Outline>),
    HasSight(bool),
    IsDark(bool),
    Token(FighterId, Option<Point>),
    Torch(FighterId, bool),
    Planned(Vec<PlannedCreature>),
    Area(ActionId, Option<Box<PlacedArea>>),
}

impl SceneHistory {
    /// Records the change from one version of a scene to the next, unless there is none.
    pub fn record(
        &mut self,
        kind: SceneStepKind,
        before: &Scene,
        after: &Scene,
        by: Option<FighterId>,
        walk: Option<Walk>,
    ) {
        let parts = changed_parts(before, after);
        if parts.is_empty() {
            return;
        }
        self.earlier.push(SceneStep { kind, parts, by, walk });
        self.later.clear();
        let mut corners = 0;
        let fits = |(count, step): &(usize, &SceneStep)| {
            corners += step.parts.iter().map(Part::corners).sum::<usize>();
            *count < MIN_STEPS || (*count < MAX_STEPS && corners <= MAX_KEPT_CORNERS)
        };
        let kept = self.earlier.iter().rev().enumerate().take_while(fits).count();
        self.earlier.drain(..self.earlier.len() - kept);
    }

    pub fn undo(&mut self, scene: &mut Scene) -> Option<&SceneStep> {
        cross(&mut self.earlier, &mut self.later, scene)
    }

    pub fn redo(&mut self, scene: &mut Scene) -> Option<&SceneStep> {
        cross(&mut self.later, &mut self.earlier, scene)
    }

    /// Returns the index of the latest step that moved the seat's token, if its player made it.
    pub fn own_move(&self, seat: FighterId) -> Option<usize> {
        let index = self.earlier.iter().rposition(|step| step.parts.iter().any(|it| it.moves(seat)))?;
        (self.earlier.get(index)?.by == Some(seat)).then_some(index)
    }

    /// Takes a player's latest move back, whatever others have done since. What the move revealed stays, for the master
    /// to undo. Returns the step as it was.
    pub fn undo_own_move(&mut self, scene: &mut Scene, seat: FighterId) -> Option<SceneStep> {
        let index = self.own_move(seat)?;
        let step = self.earlier.get_mut(index)?;
        let undone = step.clone();
        step.parts.extract_if(.., |it| it.moves(seat)).for_each(|mut it| it.swap(scene));
        (step.kind, step.walk) = (SceneStepKind::Fog, None);
        self.earlier.retain(|it| !it.parts.is_empty());
        self.later.clear();
        Some(undone)
    }

    pub fn walked(&self, fighter: FighterId, turn: TurnMark) -> Feet {
        let walks = self.earlier.iter().filter_map(|it| it.walk).filter(|it| (it.fighter, it.turn) == (fighter, turn));
        Feet(walks.fold(0, |sum, it| sum.saturating_add(it.feet.0)))
    }

    pub fn is_within_limits(&self) -> bool {
        self.earlier.len() + self.later.len() <= MAX_STEPS
    }
}

fn cross<'a>(from: &mut Vec<SceneStep>, to: &'a mut Vec<SceneStep>, scene: &mut Scene) -> Option<&'a SceneStep> {
    let mut step = from.pop()?;
    step.parts.iter_mut().for_each(|it| it.swap(scene));
    to.push(step);
    to.last()
}

impl Part {
    fn swap(&mut self, scene: &mut Scene) {
        match self {
            Self::Grid(grid) => swap(grid, &mut scene.grid),
            Self::Sketches(lines) => swap(lines, &mut scene.sketches),
            Self::Walls(lines) => swap(lines, &mut scene.walls),
            Self::Doors(doors) => swap(doors, &mut scene.doors),
            Self::Lights(lights) => swap(lights, &mut scene.lights),
            Self::Revealed(region) => swap(region, &mut scene.revealed),
            Self::Rooms(rooms) => swap(rooms, &mut scene.rooms),
            Self::HasSight(on) => swap(on, &mut scene.has_sight),
            Self::IsDark(on) => swap(on, &mut scene.is_dark),
            Self::Planned(planned) => swap(planned, &mut scene.planned),
            Self::Torch(id, on) => *on = if *on { !scene.torches.insert(*id) } else { scene.torches.remove(id) },
            Self::Token(id, at) => *at = replace_entry(&mut scene.tokens, *id, *at),
            Self::Area(id, area) => {
                *area = replace_entry(&mut scene.areas, *id, area.take().map(|it| *it)).map(Box::new)
            }
        }
    }

    fn moves(&self, fighter: FighterId) -> bool {
        matches!(self, Self::Token(id, _) if *id == fighter)
    }

    fn corners(&self) -> usize {
        match self {
            Self::Sketches(lines) | Self::Walls(lines) | Self::Revealed(lines) | Self::Rooms(lines) => {
                corner_count(lines)
            }
            Self::Doors(doors) => 3 * doors.len(),
            _ => 1,
        }
    }
}

fn replace_entry<K: Ord, V>(map: &mut BTreeMap<K, V>, key: K, value: Option<V>) -> Option<V> {
    match value {
        Some(value) => map.insert(key, value),
        None => map.remove(&key),
    }
}

fn changed_parts(before: &Scene, after: &Scene) -> Vec<Part> {
    fn changed<T: Clone + PartialEq>(before: &T, after: &T, part: fn(T) -> Part) -> Option<Part> {
        (before != after).then(|| part(before.clone()))
    }
    fn changed_keys<K: Copy + Ord, V: PartialEq>(before: &BTreeMap<K, V>, after: &BTreeMap<K, V>) -> BTreeSet<K> {
        before.keys().chain(after.keys()).copied().filter(|key| before.get(key) != after.get(key)).collect()
    }
    let whole_fields = [
        changed(&before.grid, &after.grid, Part::Grid),
        changed(&before.sketches, &after.sketches, Part::Sketches),
        changed(&before.walls, &after.walls, Part::Walls),
        changed(&before.doors, &after.doors, Part::Doors),
        changed(&before.lights, &after.lights, Part::Lights),
        changed(&before.revealed, &after.revealed, Part::Revealed),
        changed(&before.rooms, &after.rooms, Part::Rooms),
        changed(&before.has_sight, &after.has_sight, Part::HasSight),
        changed(&before.is_dark, &after.is_dark, Part::IsDark),
        changed(&before.planned, &after.planned, Part::Planned),
    ];
    let tokens = changed_keys(&before.tokens, &after.tokens).into_iter();
    let areas = changed_keys(&before.areas, &after.areas).into_iter();
    let torches = before.torches.symmetric_difference(&after.torches);
    (whole_fields.into_iter().flatten())
        .chain(tokens.map(|id| Part::Token(id, before.tokens.get(&id).copied())))
        .chain(areas.map(|id| Part::Area(id, before.areas.get(&id).cloned().map(Box::new))))
        .chain(torches.map(|id| Part::Torch(*id, before.torches.contains(id))))
        .collect()
}
