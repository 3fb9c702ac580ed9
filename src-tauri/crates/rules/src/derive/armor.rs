//! Armor Class, and what armor asks of its wearer.

use taverna_api::{
    action::OptionalRule,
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

pub(crate) fn armor_class(numbers: &Numbers) -> Figure {
    let dexterity = numbers.modifier(Ability::Dex);
    let (base, dexterity) = match numbers.suit {
        None => match numbers.shape {
            Some(shape) => (term(source(shape.entry), Role::Base, shape.facts.ac), None),
            None => (term(Source::Rule(CoreRule::Unarmored), Role::Base, 10), Some(dexterity)),
        },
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

pub(crate) fn untrained<'a>(numbers: &Numbers<'a>) -> impl Iterator<Item = Worn<'a>> {
    let worn = numbers.suit.into_iter().chain(numbers.shield);
    worn.filter(|worn| numbers.rank(&Training::Armor(worn.armor.category)).is_none())
}

/// The suit that slows the hero, with the Strength that it asks for.
pub(super) fn too_heavy<'a>(numbers: &Numbers<'a>) -> Option<(Worn<'a>, i32)> {
    let suit = numbers.suit?;
    let strength = suit.armor.strength?;
    // Variant encumbrance weighs the armor with everything else, and sets its Strength aside.
    let excused = || {
        numbers.hero.rules.contains(&OptionalRule::VariantEncumbrance)
            || numbers.has_knack(Knack::UnslowedByArmor)
            || numbers.has_knack(Knack::LightWear)
    };
    (numbers.score(Ability::Str).total < strength && !excused()).then_some((suit, strength))
}

pub(super) fn noisy<'a>(numbers: &Numbers<'a>) -> Option<Worn<'a>> {
    numbers.suit.filter(|suit| suit.armor.noisy && !numbers.has_knack(Knack::LightWear))
}

pub(super) fn problems(numbers: &Numbers) -> impl Iterator<Item = Problem> {
    let weak = too_heavy(numbers).map(|(suit, strength)| Problem::TooWeak {
        item: suit.id,
        name: suit.entry.name.clone(),
        strength,
    });
    untrained(numbers).map(|worn| Problem::UntrainedArmor { item: worn.id, name: worn.entry.name.clone() }).chain(weak)
}
