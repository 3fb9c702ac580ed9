//! Size, and speeds and senses in feet. Their bases come from effects, or from a creature's stat block.

use strum::VariantArray;
use taverna_api::figure::{CoreRule, Figure, Source, TermRole};
use taverna_content::{
    CreatureFacts, Target,
    stats::{Movement, Sense, Size},
    units::Feet,
};

use super::{
    armor,
    fold::{Fold, term},
    inventory::{self, Encumbrance},
    numbers::{Numbers, source},
};

pub(super) fn walking(numbers: &Numbers) -> Figure {
    numbers
        .figure(with_creature_base(numbers, hindrances(numbers), |it| Some(it.speed)), &[Target::Speed, Target::Speeds])
}

/// Returns the walking speed for another speed to copy. It leaves out whatever changes all speeds, which would
/// otherwise count twice.
pub(super) fn unhindered_walking(numbers: &Numbers) -> i32 {
    numbers.figure(with_creature_base(numbers, Fold::default(), |it| Some(it.speed)), &[Target::Speed]).total()
}

pub(super) fn other_speeds(numbers: &Numbers) -> Vec<(Movement, Figure)> {
    let figure = |movement| {
        let fold = with_creature_base(numbers, hindrances(numbers), |it| it.moves.get(&movement).copied());
        numbers.figure(fold, &[Target::Move(movement), Target::Speeds])
    };
    let has_speed =
        |figure: &Figure| figure.counted().any(|term| matches!(term.role, TermRole::Base | TermRole::Override));
    Movement::VARIANTS.iter().map(|&movement| (movement, figure(movement))).filter(|(_, it)| has_speed(it)).collect()
}

pub(super) fn size(numbers: &Numbers) -> Size {
    numbers.creature_body.map_or_else(|| inventory::size(numbers), |body| body.facts.size)
}

pub(super) fn senses(numbers: &Numbers) -> Vec<(Sense, Figure)> {
    let figure = |sense| {
        numbers.figure(
            with_creature_base(numbers, Fold::default(), |it| it.senses.get(&sense).copied()),
            &[Target::Sense(sense)],
        )
    };
    Sense::VARIANTS.iter().map(|&sense| (sense, figure(sense))).filter(|(_, it)| it.total() > 0).collect()
}

/// Adds the base from the creature's stat block, if the hero is in a creature's body.
fn with_creature_base(numbers: &Numbers, mut fold: Fold, read: impl Fn(&CreatureFacts) -> Option<Feet>) -> Fold {
    if let Some((body, Feet(feet))) = numbers.creature_body.and_then(|body| Some((body, read(body.facts)?))) {
        fold.add_base(vec![term(source(body.entry), TermRole::Base, feet)]);
    }
    fold
}

fn hindrances(numbers: &Numbers) -> Fold {
    let mut fold = Fold::default();
    if let Some((worn, _)) = armor::too_heavy(numbers) {
        fold.add(source(worn.entry), -10);
    }
    match inventory::encumbrance(numbers) {
        Encumbrance::Unencumbered => {}
        Encumbrance::Encumbered => fold.add(Source::Rule(CoreRule::Encumbered), -10),
        Encumbrance::HeavilyEncumbered => fold.add(Source::Rule(CoreRule::HeavilyEncumbered), -20),
    }
    fold.at_least(Source::Rule(CoreRule::Minimum), 0);
    fold
}
