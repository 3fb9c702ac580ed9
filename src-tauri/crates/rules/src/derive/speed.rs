//! Speeds and senses, in feet. Their bases are effects.

use strum::VariantArray;
use taverna_api::{
    content::Target,
    figure::{CoreRule, Figure, Role, Source},
    stats::{Movement, Sense},
};

use super::{
    armor,
    fold::Fold,
    inventory::{self, Burden},
    numbers::{Numbers, source},
};

pub(super) fn walking(numbers: &Numbers) -> Figure {
    numbers.figure(hindrances(numbers), &[Target::Speed, Target::Speeds])
}

/// The walking speed that another speed copies: before what then changes all speeds, which would count twice.
pub(super) fn unhindered(numbers: &Numbers) -> i32 {
    numbers.figure(Fold::default(), &[Target::Speed]).total
}

pub(super) fn others(numbers: &Numbers) -> Vec<(Movement, Figure)> {
    let figure = |movement| numbers.figure(hindrances(numbers), &[Target::Move(movement), Target::Speeds]);
    let is_had = |figure: &Figure| figure.counted().any(|term| matches!(term.role, Role::Base | Role::Override));
    Movement::VARIANTS.iter().map(|&movement| (movement, figure(movement))).filter(|(_, it)| is_had(it)).collect()
}

pub(super) fn senses(numbers: &Numbers) -> Vec<(Sense, Figure)> {
    let figure = |sense| numbers.figure(Fold::default(), &[Target::Sense(sense)]);
    Sense::VARIANTS.iter().map(|&sense| (sense, figure(sense))).filter(|(_, it)| it.total > 0).collect()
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
