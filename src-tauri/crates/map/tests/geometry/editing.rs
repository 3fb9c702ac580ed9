use taverna_api::{
    Refusal,
    ids::FighterId,
    map::{DoorState, Grid, Point, Scene, SceneEdit},
};
use taverna_content::{stats::Size, units::Feet};
use taverna_map::{geometry::rectangle, grid, region, scene, walking};
use uuid::Uuid;

use crate::{SQUARE, centre, corner, edit, field, two_rooms};

fn revealed<const N: usize>(scene: &Scene, squares: [(i32, i32); N]) -> [bool; N] {
    squares.map(|(x, y)| region::contains(&scene.revealed, centre(x, y)))
}

#[test]
fn one_tap_reveals_a_walled_room_even_with_its_door_open_and_another_hides_it() {
    let (mut scene, squares) = (Scene { revealed: Vec::new(), ..two_rooms() }, [(5, 5), (9, 9), (10, 7), (4, 7)]);
    scene.doors[0].state = DoorState::Open;
    edit(&mut scene, SceneEdit::ToggleRoom { at: centre(6, 6) });
    assert_eq!(revealed(&scene, squares), [true, true, false, false]);
    edit(&mut scene, SceneEdit::ToggleRoom { at: centre(12, 6) });
    assert_eq!(scene.revealed.len(), 1, "the two rooms meet");
    edit(&mut scene, SceneEdit::ToggleRoom { at: centre(8, 8) });
    assert_eq!(revealed(&scene, squares), [false, false, true, false]);
}

#[test]
fn a_shape_that_was_drawn_on_the_fog_is_a_room_from_then_on() {
    let (mut scene, squares) = (field(), [(2, 2), (4, 4), (5, 5)]);
    assert_eq!(
        scene::apply(&mut scene, SceneEdit::ToggleRoom { at: centre(2, 2) }, &|_| None),
        Err(Refusal::NoRoomHere)
    );
    edit(&mut scene, SceneEdit::FogShape { outline: rectangle(corner(5, 5), corner(2, 2)), reveal: false });
    assert_eq!(revealed(&scene, squares), [false, false, true]);
    edit(&mut scene, SceneEdit::ToggleRoom { at: centre(3, 3) });
    assert_eq!(revealed(&scene, squares), [true; 3]);
}

#[test]
fn a_brush_covers_the_squares_that_it_passes_over() {
    let mut scene = Scene { revealed: Vec::new(), ..field() };
    edit(
        &mut scene,
        SceneEdit::FogBrush { line: vec![centre(2, 2), centre(8, 2), centre(8, 8), centre(8, 2)], reveal: true },
    );
    assert_eq!(
        revealed(&scene, [(2, 2), (5, 2), (8, 2), (8, 5), (5, 3), (1, 2)]),
        [true, true, true, true, false, false]
    );
}

#[test]
fn a_walk_goes_around_walls_over_revealed_ground_and_never_through_them() {
    let (mut scene, (from, to)) = (two_rooms(), (centre(9, 5), centre(10, 5)));
    assert_eq!(walking::walk(&scene, centre(5, 5), centre(9, 8)), Some(Feet(20)));
    assert_eq!(walking::walk(&scene, from, to), None);
    scene.doors[0].state = DoorState::Open;
    // It is two squares down to the door, one through it, and two back up.
    assert_eq!(walking::walk(&scene, from, to), Some(Feet(25)));
    scene.revealed = region::inside(rectangle(corner(5, 5), corner(10, 10)));
    assert_eq!(
        (walking::walk(&scene, from, to), walking::walk(&scene, centre(9, 7), centre(12, 7))),
        (None, Some(Feet(15)))
    );
}

#[test]
fn a_party_is_placed_on_free_squares_of_the_room_that_was_tapped() {
    let (mut scene, fighters) = (two_rooms(), Vec::from_iter((0..12).map(|it| FighterId(Uuid::from_u128(it)))));
    edit(&mut scene, SceneEdit::Place { fighters, at: Point(9900, 5100) });
    let places = std::collections::BTreeSet::from_iter(scene.tokens.into_values());
    assert_eq!(places.len(), 12);
    assert!(
        places.iter().all(|it| (5500..=9500).contains(&it.0) && (5500..=9500).contains(&it.1) && it.0 % SQUARE == 500)
    );
}

#[test]
fn a_sloppy_drag_finds_a_grid_that_fills_the_picture_and_is_otherwise_taken_as_it_is() {
    let size = corner(31, 22);
    assert_eq!(
        grid::aligned(size, Point(15_060, 10_950), Point(11_930, 8_040), 3),
        Grid { origin: Point(0, 0), square: 1000 }
    );
    let offset = grid::aligned(Point(30_500, 22_250), Point(400, 700), Point(3400, 3700), 3);
    assert_eq!(offset, Grid { origin: Point(400, 700), square: 1000 });
}

#[test]
fn distances_count_a_diagonal_as_five_feet_and_run_between_the_nearest_squares() {
    let grid = field().grid;
    assert_eq!(grid::feet_between(grid, centre(0, 0), centre(6, 4)), Feet(30));
    assert_eq!(
        grid::feet_between_spaces(grid, (centre(4, 5), Size::Medium), (corner(7, 7), Size::Gargantuan)),
        Feet(5)
    );
}

#[test]
fn a_grid_with_no_squares_or_too_many_is_refused() {
    for square in [0, -5, 100, i32::MAX] {
        let edit = SceneEdit::SetGrid { grid: Grid { origin: Point(0, 0), square } };
        assert_eq!(scene::apply(&mut field(), edit, &|_| None), Err(Refusal::BadGrid));
    }
}
