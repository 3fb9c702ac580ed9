#![cfg(test)]

mod areas;
mod editing;
mod properties;
mod sight;

use taverna_api::{
    ids::SceneId,
    map::{Point, Scene, SceneEdit},
};
use taverna_map::scene;
use uuid::Uuid;

const SQUARE: i32 = 1000;

/// Returns a scene of 40 by 40 squares.
fn field() -> Scene {
    scene::empty(SceneId(Uuid::nil()), "Campo".into(), corner(40, 40), SQUARE)
}

/// Returns a scene with two rooms of 5 by 5 squares. The door between them is at x = 10, from y = 7 to 8.
fn two_rooms() -> Scene {
    let mut scene = field();
    let around = [(5, 5), (15, 5), (15, 10), (5, 10), (5, 5)].map(|(x, y)| corner(x, y));
    edit(&mut scene, SceneEdit::AddWall { line: around.into() });
    edit(&mut scene, SceneEdit::AddWall { line: vec![corner(10, 5), corner(10, 10)] });
    edit(&mut scene, SceneEdit::AddDoor { ends: (corner(10, 7), corner(10, 8)) });
    scene
}

fn corner(x: i32, y: i32) -> Point {
    Point(x * SQUARE, y * SQUARE)
}

fn centre(x: i32, y: i32) -> Point {
    Point(x * SQUARE + SQUARE / 2, y * SQUARE + SQUARE / 2)
}

#[track_caller]
fn edit(scene: &mut Scene, edit: SceneEdit) {
    scene::apply(scene, edit, &|_| Some(1)).unwrap();
}
