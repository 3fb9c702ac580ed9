//! Armor Class, and what armor asks of its wearer.

use taverna_api::{
    content::{ArmorCategory, Knack, Target, Training},
    figure::{CoreRule, Figure, Role, Source},
    sheet::Problem,
    stats::Ability,
};

use super::{
    build::Worn,
    fold::{Fold, term},
    numbers::{Numbers, source},
};

pub(super) fn armor_class(numbers: &Numbers) -> Figure {
    let dexterity = numbers.modifier(Ability::Dex);
    let (base, dexterity) = match numbers.suit {
        None => (term(Source::Rule(CoreRule::Unarmored), Role::Base, 10), Some(dexterity)),
        Some(suit) => {
            let allowed = match suit.armor.category {
                ArmorCategory::Heavy => None,
                ArmorCategory::Medium => Some(dexterity.min(2)),
                ArmorCategory::Light | ArmorCategory::Shield => Some(dexterity),
            };
            (term(source(suit.entry), Role::Base, suit.armor.ac), allowed)
        }
    };
    let dexterity = dexterity.map(|value| term(Source::Modifier(Ability::Dex), Role::PartOfBase, value));

    let mut fold = Fold::default();
    fold.base([base].into_iter().chain(dexterity).collect());
    if let Some(shield) = numbers.shield {
        fold.add(source(shield.entry), shield.armor.ac);
    }
    numbers.figure(fold, &[Target::Ac])
}

pub(super) fn untrained<'a>(numbers: &Numbers<'a>) -> impl Iterator<Item = Worn<'a>> {
    let worn = numbers.suit.into_iter().chain(numbers.shield);
    worn.filter(|worn| numbers.rank(&Training::Armor(worn.armor.category)).is_none())
}

/// The suit that slows the hero, with the Strength that it asks for.
pub(super) fn too_heavy<'a>(numbers: &Numbers<'a>) -> Option<(Worn<'a>, i32)> {
    let suit = numbers.suit?;
    let strength = suit.armor.strength?;
    let slowed = numbers.score(Ability::Str).total < strength && !numbers.has_knack(Knack::UnslowedByArmor, &[]);
    slowed.then_some((suit, strength))
}

pub(super) fn problems(numbers: &Numbers) -> impl Iterator<Item = Problem> {
    let weak = too_heavy(numbers).map(|(suit, strength)| Problem::TooWeak {
        item: suit.id,
        name: suit.entry.name.clone(),
        strength,
    });
    untrained(numbers).map(|worn| Problem::UntrainedArmor { item: worn.id, name: worn.entry.name.clone() }).chain(weak)
}
