use proptest::{
    collection::vec,
    prelude::*,
    test_runner::{Config, RngSeed},
};
use taverna_api::{
    ids::FighterId,
    map::{Door, DoorState, Grid, Light, Point, Scene, SceneEdit},
};
use taverna_content::units::Feet;
use taverna_map::{fog, history::SceneHistory, region, scene, sight::Surroundings};
use uuid::Uuid;

use crate::{SQUARE, centre, corner, field};

/// Real walls are often on the grid, where they meet, overlap and line up with the eye.
fn point() -> impl Strategy<Value = Point> {
    prop_oneof![
        (0..40, 0..40).prop_map(|(x, y)| corner(x, y)),
        (-2000..42_000, -2000..42_000).prop_map(|(x, y)| Point(x, y))
    ]
}

fn wild_point() -> impl Strategy<Value = Point> {
    let far = -scene::MAX_COORDINATE..=scene::MAX_COORDINATE;
    prop_oneof![4 => point(), 1 => (far.clone(), far).prop_map(|(x, y)| Point(x, y)), 1 => any::<(i32, i32)>().prop_map(|(x, y)| Point(x, y))]
}

fn fog_edit() -> impl Strategy<Value = SceneEdit> {
    prop_oneof![
        (vec(point(), 0..7), any::<bool>()).prop_map(|(outline, reveal)| SceneEdit::FogShape { outline, reveal }),
        (vec(point(), 0..7), any::<bool>()).prop_map(|(line, reveal)| SceneEdit::FogBrush { line, reveal }),
        any::<bool>().prop_map(|reveal| SceneEdit::FogAll { reveal }),
        point().prop_map(|at| SceneEdit::ToggleRoom { at }),
        vec(point(), 0..5).prop_map(|line| SceneEdit::AddWall { line }),
    ]
}

fn wild_edit() -> impl Strategy<Value = SceneEdit> {
    let fighter = || (0..3_u128).prop_map(|it| FighterId(Uuid::from_u128(it)));
    prop_oneof![
        vec(wild_point(), 0..5).prop_map(|outline| SceneEdit::FogShape { outline, reveal: false }),
        vec(wild_point(), 0..5).prop_map(|line| SceneEdit::FogBrush { line, reveal: true }),
        vec(wild_point(), 0..5).prop_map(|line| SceneEdit::AddWall { line }),
        (wild_point(), wild_point()).prop_map(|ends| SceneEdit::AddDoor { ends }),
        (wild_point(), wild_point(), any::<u8>()).prop_map(|(from, to, squares)| SceneEdit::Align {
            from,
            to,
            squares
        }),
        (wild_point(), -10..50_000).prop_map(|(origin, square)| SceneEdit::SetGrid { grid: Grid { origin, square } }),
        (wild_point(), wild_point())
            .prop_map(|(at, Point(radius, _))| SceneEdit::AddLight { light: Light { at, radius } }),
        (fighter(), wild_point()).prop_map(|(fighter, to)| SceneEdit::Move { fighter, to }),
        (vec(fighter(), 0..3), wild_point()).prop_map(|(fighters, at)| SceneEdit::Place { fighters, at }),
        wild_point().prop_map(|at| SceneEdit::ToggleRoom { at }),
        wild_point().prop_map(|at| SceneEdit::EraseWall { at }),
    ]
}

/// Returns how clearly the way from the eye to a point passes through a wall, in units. It is negative if it misses.
fn penetration(eye: Point, to: Point, (a, b): (Point, Point)) -> f64 {
    let side = |from: Point, to: Point, it: Point| {
        let [x, y, px, py] = [to.0 - from.0, to.1 - from.1, it.0 - from.0, it.1 - from.1].map(f64::from);
        (x * py - y * px) / x.hypot(y).max(1.0)
    };
    let straddle =
        |first: f64, second: f64| first.abs().min(second.abs()) * if first * second < 0.0 { 1.0 } else { -1.0 };
    straddle(side(eye, to, a), side(eye, to, b)).min(straddle(side(a, b, eye), side(a, b, to)))
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(27), failure_persistence: None, ..Config::default() })]

    /// The eye is shifted by 8 units and walls are lengthened by 20, so closer calls than that may go either way.
    #[test]
    fn sight_never_crosses_a_closed_wall_and_misses_nothing_in_plain_view(
        walls in vec((point(), point()), 0..14),
        doors in vec((point(), point(), any::<bool>()), 0..4),
        (x, y) in (0..40, 0..40),
        targets in vec((10..40 * SQUARE - 10, 10..40 * SQUARE - 10), 150),
    ) {
        let door = |&(a, b, is_open)| Door { ends: (a, b), state: if is_open { DoorState::Open } else { DoorState::Closed } };
        let mut scene = Scene { walls: walls.iter().map(|&(a, b)| vec![a, b]).collect(), doors: doors.iter().map(door).collect(), revealed: Vec::new(), ..field() };
        let closed = Vec::from_iter(walls.into_iter().chain(doors.into_iter().filter(|it| !it.2).map(|it| (it.0, it.1))));
        let (eye, seen) = (centre(x, y), Surroundings::new(&scene, [].into_iter()).seen_from(centre(x, y), Feet(0)));
        fog::explore(&mut scene, &seen);
        for target in targets.into_iter().map(|(x, y)| Point(x, y)) {
            let deepest = closed.iter().filter(|(a, b)| a != b).map(|it| penetration(eye, target, *it)).fold(f64::MIN, f64::max);
            if deepest > 10.0 {
                prop_assert!(!region::contains(&seen, target) && !region::contains(&scene.revealed, target), "{target:?} is seen");
            } else if deepest < -40.0 {
                prop_assert!(region::contains(&seen, target), "{target:?} is not seen");
            }
        }
    }

    #[test]
    fn undoing_each_change_restores_the_fog_and_redoing_brings_it_back(edits in vec(fog_edit(), 1..10)) {
        let (mut history, mut versions) = (SceneHistory::default(), vec![field()]);
        for edit in edits {
            let (before, mut after) = (versions.last().unwrap(), versions.last().unwrap().clone());
            if let Ok(kind) = scene::apply(&mut after, edit, &|_| None) && after != *before {
                history.record(kind, before, &after, None, None);
                versions.push(after);
            }
        }
        let mut scene = versions.last().unwrap().clone();
        for version in versions.iter().rev().skip(1) {
            history.undo(&mut scene).unwrap();
            prop_assert_eq!(&scene, version);
        }
        prop_assert!(history.undo(&mut scene).is_none());
        while history.redo(&mut scene).is_some() {}
        prop_assert_eq!(&scene, versions.last().unwrap());
    }

    #[test]
    fn any_edit_is_refused_or_leaves_a_scene_that_can_be_seen(edits in vec(wild_edit(), 1..8)) {
        let mut scene = Scene { is_dark: true, ..field() };
        for edit in edits.into_iter().filter(|it| scene::check_edit(it).is_ok()) {
            let mut after = scene.clone();
            if scene::apply(&mut after, edit, &|_| Some(2)).is_ok() {
                scene = after;
            }
        }
        for &at in scene.tokens.values() {
            let seen = Surroundings::new(&scene, [at].into_iter()).seen_from(at, Feet(i32::MAX));
            prop_assert!(seen.iter().flatten().all(|it| (0..=scene.size.0).contains(&it.0) && (0..=scene.size.1).contains(&it.1)));
        }
    }
}
