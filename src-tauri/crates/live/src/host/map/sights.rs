//! What each member of the party sees of a scene.

use std::collections::BTreeMap;

use taverna_api::{
    ids::FighterId,
    map::{Point, Region, Scene},
};
use taverna_content::units::Feet;
use taverna_map::{fog, region, sight::Surroundings};
use taverna_rules::Pack;

use super::tokens;
use crate::host::Campaign;

/// Everything besides the scene that decides what is seen.
#[derive(PartialEq)]
pub(super) struct Onlookers {
    eyes: Vec<(FighterId, Point, Feet)>,
    torches: Vec<Point>,
}

#[derive(Default)]
pub(super) struct Sights {
    own: BTreeMap<FighterId, Region>,
    /// This is `None` while sight is off, or the party has no token on the scene.
    pub of_party: Option<Region>,
}

impl Onlookers {
    pub fn new(pack: &Pack, campaign: &Campaign, scene: &Scene) -> Self {
        let all = tokens::on_scene(pack, campaign, scene);
        let party = all.iter().filter(|it| it.fighter.is_in_party());
        let torches =
            all.iter().filter(|it| scene.torches.contains(&it.fighter.id) && !it.fighter.is_hidden_creature());
        Self {
            eyes: party
                .map(|it| (it.fighter.id, it.at, tokens::body_of(pack, campaign, it.fighter).darkvision))
                .collect(),
            torches: torches.map(|it| it.at).collect(),
        }
    }
}

impl Sights {
    /// Works out what the party sees, and takes that out of the fog. Returns also whether the fog has changed.
    pub fn explore(pack: &Pack, campaign: &Campaign, scene: &mut Scene) -> (Self, bool) {
        let sights = Self::new(&Onlookers::new(pack, campaign, scene), scene);
        let has_changed = sights.of_party.as_ref().is_some_and(|seen| fog::explore(scene, seen));
        (sights, has_changed)
    }

    fn new(Onlookers { eyes, torches }: &Onlookers, scene: &Scene) -> Self {
        if !scene.has_sight || eyes.is_empty() {
            return Self::default();
        }
        let surroundings = Surroundings::new(scene, torches.iter().copied());
        let own =
            BTreeMap::from_iter(eyes.iter().map(|&(id, at, darkvision)| (id, surroundings.seen_from(at, darkvision))));
        Self { of_party: Some(region::union(&Vec::from_iter(own.values().flatten().cloned()), &[])), own }
    }

    /// A hero who has no token watches as the TV does.
    pub fn of(&self, seat: Option<FighterId>) -> Option<&Region> {
        seat.and_then(|it| self.own.get(&it)).or(self.of_party.as_ref())
    }
}
