//! Speeds and senses, in feet. Their bases are effects, or a creature's facts.

use strum::VariantArray;
use taverna_api::{
    content::{CreatureFacts, Target},
    figure::{CoreRule, Figure, Role, Source},
    stats::{Movement, Sense},
    units::Feet,
};

use super::{
    armor,
    fold::{Fold, term},
    inventory::{self, Burden},
    numbers::{Numbers, source},
};

pub(super) fn walking(numbers: &Numbers) -> Figure {
    numbers.figure(of_body(numbers, hindrances(numbers), |it| Some(it.speed)), &[Target::Speed, Target::Speeds])
}

/// The walking speed that another speed copies: before what then changes all speeds, which would count twice.
pub(super) fn unhindered(numbers: &Numbers) -> i32 {
    numbers.figure(of_body(numbers, Fold::default(), |it| Some(it.speed)), &[Target::Speed]).total
}

pub(super) fn others(numbers: &Numbers) -> Vec<(Movement, Figure)> {
    let figure = |movement| {
        let fold = of_body(numbers, hindrances(numbers), |it| it.moves.get(&movement).copied());
        numbers.figure(fold, &[Target::Move(movement), Target::Speeds])
    };
    let is_had = |figure: &Figure| figure.counted().any(|term| matches!(term.role, Role::Base | Role::Override));
    Movement::VARIANTS.iter().map(|&movement| (movement, figure(movement))).filter(|(_, it)| is_had(it)).collect()
}

pub(super) fn senses(numbers: &Numbers) -> Vec<(Sense, Figure)> {
    let figure = |sense| {
        numbers.figure(of_body(numbers, Fold::default(), |it| it.senses.get(&sense).copied()), &[Target::Sense(sense)])
    };
    Sense::VARIANTS.iter().map(|&sense| (sense, figure(sense))).filter(|(_, it)| it.total > 0).collect()
}

/// With the base that the creature has, if the hero is one.
fn of_body(numbers: &Numbers, mut fold: Fold, read: impl Fn(&CreatureFacts) -> Option<Feet>) -> Fold {
    if let Some((shape, Feet(feet))) = numbers.shape.and_then(|shape| Some((shape, read(shape.facts)?))) {
        fold.base(vec![term(source(shape.entry), Role::Base, feet)]);
    }
    fold
}

fn hindrances(numbers: &Numbers) -> Fold {
    let mut fold = Fold::default();
    if let Some((suit, _)) = armor::too_heavy(numbers) {
        fold.add(source(suit.entry), -10);
    }
    match inventory::burden(numbers) {
        Burden::Light => {}
        Burden::Encumbered => fold.add(Source::Rule(CoreRule::Encumbered), -10),
        Burden::Heavy => fold.add(Source::Rule(CoreRule::HeavilyEncumbered), -20),
    }
    fold.at_least(Source::Rule(CoreRule::Minimum), 0);
    fold
}
