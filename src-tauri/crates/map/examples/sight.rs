//! For `cargo xtask bench`, times one hero's sight among 2,000 wall segments and among 20,000. Prints microseconds as
//! JSON, one number for each repeat.

use std::{hint::black_box, time::Instant};

use taverna_api::{
    ids::SceneId,
    map::{Point, Scene},
};
use taverna_content::units::Feet;
use taverna_map::{scene, sight::Surroundings};
use uuid::Uuid;

const SIDE: i32 = 250_000;
const REPEATS: i32 = 21;

/// Returns an open hall of pillars, each of four segments. Unlike a dungeon's rooms, it leaves many walls in view.
fn hall(segments: i32) -> Scene {
    let pillar = |index: i32| {
        let scatter = |step: f64| ((f64::from(index) * step).fract() * f64::from(SIDE)) as i32;
        let (x, y) = (scatter(0.754_877_666), scatter(0.569_840_291));
        vec![Point(x, y), Point(x + 600, y + 100), Point(x + 500, y + 700), Point(x - 100, y + 600), Point(x, y)]
    };
    Scene {
        walls: (0..segments / 4).map(pillar).collect(),
        ..scene::empty(SceneId(Uuid::nil()), String::new(), Point(SIDE, SIDE), 1000)
    }
}

fn main() {
    for (repeat, segments) in (0..REPEATS).flat_map(|it| [(it, 2000), (it, 20_000)]) {
        let (scene, eye) = (hall(segments), Point(100_500 + repeat * 2000, 120_500));
        let start = Instant::now();
        black_box(Surroundings::new(&scene, [].into_iter()).seen_from(eye, Feet(0)));
        println!("{{\"sight_{segments}\": [{}]}}", start.elapsed().as_secs_f64() * 1e6);
    }
}
