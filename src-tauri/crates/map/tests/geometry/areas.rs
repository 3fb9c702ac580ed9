use taverna_api::map::Point;
use taverna_content::{Area, AreaShape, units::Feet};
use taverna_map::areas;

use crate::{centre, corner, field};

/// Returns the squares of an area that is aimed at a point. The caster, if it starts there, is on square (20, 20).
fn squares(shape: AreaShape, feet: i32, from_caster: bool, to: Point) -> Vec<(i32, i32)> {
    let grid = field().grid;
    let template = areas::aim(grid, Area(shape, Feet(feet)), from_caster.then_some((centre(20, 20), 1)), to, to);
    (0..40)
        .flat_map(|x| (0..40).map(move |y| (x, y)))
        .filter(|&(x, y)| areas::covers(grid, template, centre(x, y)))
        .collect()
}

#[test]
fn a_fireball_is_centred_on_a_corner_and_covers_52_squares() {
    let covered = squares(AreaShape::Sphere, 20, false, Point(10_300, 9_800));
    assert_eq!((covered.len(), covered[0], covered[51]), (52, (6, 8), (13, 11)));
}

#[test]
fn a_cone_is_as_wide_as_it_is_long_and_starts_beside_the_caster() {
    assert_eq!(squares(AreaShape::Cone, 15, true, centre(30, 20)), [(21, 20), (22, 20), (23, 19), (23, 20), (23, 21)]);
    assert!(squares(AreaShape::Cone, 15, true, centre(10, 10)).iter().all(|&(x, y)| x < 20 && y < 20));
}

#[test]
fn a_lightning_bolt_is_one_square_wide_and_twenty_long() {
    assert_eq!(squares(AreaShape::Line, 100, true, centre(20, 18)), Vec::from_iter((0..20).map(|y| (20, y))));
}

#[test]
fn a_cube_takes_whole_squares_beside_its_caster_or_around_its_point() {
    let block = |xs: std::ops::Range<i32>, ys: std::ops::Range<i32>| {
        Vec::from_iter(xs.flat_map(|x| ys.clone().map(move |y| (x, y))))
    };
    assert_eq!(squares(AreaShape::Cube, 15, true, centre(5, 20)), block(17..20, 19..22));
    assert_eq!(squares(AreaShape::Cube, 20, false, corner(8, 8)), block(6..10, 6..10));
}

#[test]
fn a_breath_weapons_shape_is_read_from_its_text() {
    let texts =
        ["A 60 ft cone. It burns.", "A line 90 ft long and 5 ft wide.", "Fire in a 15-foot Cone.", "Reach 10 ft."];
    let expected = [Some((AreaShape::Cone, 60)), Some((AreaShape::Line, 90)), Some((AreaShape::Cone, 15)), None];
    assert_eq!(texts.map(|it| areas::named_in(it).map(|Area(shape, size)| (shape, size.0))), expected);
}
