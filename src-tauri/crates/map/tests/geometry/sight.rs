use taverna_api::map::{DoorState, Light, Point, Scene, SceneEdit};
use taverna_content::units::Feet;
use taverna_map::{fog, region, sight::Surroundings};

use crate::{SQUARE, centre, corner, edit, field, two_rooms};

fn sees<const N: usize>(scene: &Scene, eye: Point, darkvision: i32, squares: [(i32, i32); N]) -> [bool; N] {
    let seen = Surroundings::new(scene, [].into_iter()).seen_from(eye, Feet(darkvision));
    squares.map(|(x, y)| region::contains(&seen, centre(x, y)))
}

#[test]
fn a_door_shows_what_is_in_line_with_it_only_while_it_is_open() {
    let (mut scene, squares) = (two_rooms(), [(9, 9), (14, 7), (10, 5), (2, 7), (16, 7)]);
    assert_eq!(sees(&scene, centre(6, 7), 0, squares), [true, false, false, false, false]);
    scene.doors[0].state = DoorState::Open;
    assert_eq!(sees(&scene, centre(6, 7), 0, squares), [true, true, false, false, false]);
    scene.doors[0].state = DoorState::Locked;
    assert_eq!(sees(&scene, centre(6, 7), 0, squares), [true, false, false, false, false]);
}

#[test]
fn in_the_dark_a_hero_sees_as_far_as_its_darkvision_and_whatever_is_lit() {
    let mut scene = Scene { is_dark: true, ..field() };
    let squares = [(2, 1), (3, 1), (12, 1), (14, 1), (30, 1)];
    assert_eq!(sees(&scene, centre(1, 1), 0, squares), [true, false, false, false, false]);
    assert_eq!(sees(&scene, centre(1, 1), 60, squares), [true, true, true, false, false]);
    scene.lights.push(Light { at: centre(30, 3), radius: 3 * SQUARE });
    assert_eq!(sees(&scene, centre(1, 1), 0, squares), [true, false, false, false, true]);
    // This wall is between the light and the square, and not between the square and the hero.
    edit(&mut scene, SceneEdit::AddWall { line: vec![corner(28, 2), corner(33, 2)] });
    assert_eq!(sees(&scene, centre(1, 1), 0, squares), [true, false, false, false, false]);
}

#[test]
fn a_torch_lights_forty_feet() {
    let scene = Scene { is_dark: true, ..field() };
    let seen = Surroundings::new(&scene, [centre(1, 1)].into_iter()).seen_from(centre(1, 1), Feet(0));
    assert_eq!([8, 10].map(|x| region::contains(&seen, centre(x, 1))), [true, false]);
}

#[test]
fn a_hero_who_stands_on_a_diagonal_wall_sees_only_one_side_of_it() {
    for line in [[corner(0, 0), corner(40, 40)], [corner(0, 40), corner(40, 0)]] {
        let scene = Scene { walls: vec![line.into()], ..field() };
        let eye = if line[0] == corner(0, 0) { centre(20, 20) } else { centre(20, 19) };
        let [above, below] = sees(&scene, eye, 0, [(20, 10), (20, 30)]);
        assert_ne!(above, below);
    }
}

#[test]
fn a_long_walk_among_pillars_keeps_the_fog_simple_and_seeing_the_same_again_changes_nothing() {
    let pillar = |index: i32| {
        let (x, y) = (3 + index % 6 * 6, 3 + index / 6 * 6);
        vec![corner(x, y), corner(x + 1, y + 1), corner(x, y + 2), corner(x - 1, y + 1), corner(x, y)]
    };
    let mut scene = Scene { walls: (0..36).map(pillar).collect(), revealed: Vec::new(), is_dark: true, ..field() };
    for step in 0..200 {
        let seen = Surroundings::new(&scene, [].into_iter()).seen_from(centre(step % 40, 1 + step / 40 * 6), Feet(60));
        fog::explore(&mut scene, &seen);
        assert!(!fog::explore(&mut scene, &seen), "step {step}");
    }
    assert!(region::corner_count(&scene.revealed) < 1500, "{}", region::corner_count(&scene.revealed));
    assert!(region::contains(&scene.revealed, centre(18, 18)) && !region::contains(&scene.revealed, corner(9, 10)));
}
