//! Unions, differences and tests of regions.

use i_overlay::{
    core::{fill_rule::FillRule, overlay::Overlay, overlay_rule::OverlayRule},
    i_float::int::point::IntPoint,
    string::clip::{ClipRule, IntClip},
};
use taverna_api::map::{Outline, Point, Polyline, Region};

use crate::geometry::{distance_to_segment, edges, turn};

/// Outlines may overlap in the first argument of each of these, if they all turn the same way.
pub fn union(first: &[Outline], second: &[Outline]) -> Region {
    pieces(first, second, OverlayRule::Union).concat()
}

pub fn difference(first: &[Outline], second: &[Outline]) -> Region {
    pieces(first, second, OverlayRule::Difference).concat()
}

pub fn intersection(first: &[Outline], second: &[Outline]) -> Region {
    pieces(first, second, OverlayRule::Intersect).concat()
}

/// Returns the region inside an outline, whichever way that turns and even if it crosses itself.
pub fn inside(outline: Outline) -> Region {
    union(&[outline], &[])
}

/// Returns each connected piece of a difference.
pub fn pieces_of_difference(first: &[Outline], second: &[Outline]) -> Vec<Region> {
    pieces(first, second, OverlayRule::Difference)
}

pub fn contains(region: &[Outline], point: Point) -> bool {
    let is_to_the_right = |&(a, b): &(Point, Point)| {
        (a.1 > point.1) != (b.1 > point.1) && (turn(a, b, point) > 0) == (b.1 > a.1) && turn(a, b, point) != 0
    };
    region.iter().flat_map(|it| edges(it)).filter(is_to_the_right).count() % 2 == 1
}

pub fn area(region: &[Outline]) -> i64 {
    region.iter().flat_map(|it| edges(it)).map(|(a, b)| turn(Point(0, 0), a, b)).sum::<i64>().abs() / 2
}

pub fn corner_count(lines: &[Vec<Point>]) -> usize {
    lines.iter().map(Vec::len).sum()
}

/// Returns the parts of the lines that are in the region.
pub fn clip(lines: &[Polyline], region: &[Outline]) -> Vec<Polyline> {
    let rule = ClipRule { invert: false, boundary_included: true };
    from_library(to_library(region).clip_paths(&to_library(lines), FillRule::NonZero, rule))
}

/// Drops the corners that stick out by less than `tolerance`. The region only shrinks, so nothing is revealed by it.
pub fn pruned(region: &[Outline], tolerance: f64) -> Region {
    let prune = |outline: &Outline| {
        let mut kept = Outline::new();
        for &next in outline {
            while let [.., before, last] = kept[..]
                && turn(before, last, next) >= 0
                && distance_to_segment(last, (before, next)) < tolerance
            {
                kept.pop();
            }
            kept.push(next);
        }
        kept
    };
    intersection(&Vec::from_iter(region.iter().map(prune)), region)
}

fn pieces(first: &[Outline], second: &[Outline], rule: OverlayRule) -> Vec<Region> {
    let shapes = Overlay::from_subj_and_clip(&to_library(first), &to_library(second)).overlay(rule, FillRule::NonZero);
    shapes.into_iter().map(from_library).collect()
}

fn to_library(lines: &[Vec<Point>]) -> Vec<Vec<IntPoint<i32>>> {
    lines.iter().map(|line| line.iter().map(|it| IntPoint::new(it.0, it.1)).collect()).collect()
}

fn from_library(lines: Vec<Vec<IntPoint<i32>>>) -> Vec<Vec<Point>> {
    lines.into_iter().map(|line| line.into_iter().map(|it| Point(it.x, it.y)).collect()).collect()
}
