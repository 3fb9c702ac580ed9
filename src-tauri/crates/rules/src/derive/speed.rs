use taverna_api::{
    content::Target,
    figure::{CoreRule, Figure, Source},
};

use super::{
    armor,
    fold::Fold,
    numbers::{Numbers, source},
};

/// Walking speed in feet. Its base is an effect of the race.
pub(super) fn speed(numbers: &Numbers) -> Figure {
    let mut fold = Fold::default();
    if let Some((suit, _)) = armor::too_heavy(numbers) {
        fold.add(source(suit.entry), -10);
    }
    fold.at_least(Source::Rule(CoreRule::Minimum), 0);
    numbers.figure(fold, &[Target::Speed])
}
