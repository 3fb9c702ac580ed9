//! Armor Class, and the requirements and drawbacks of the armor that is worn.

use taverna_api::{
    action::OptionalRule,
    figure::{CoreRule, Figure, IgnoredReason, Source, TermRole},
    sheet::Problem,
};
use taverna_content::{ArmorCategory, Entry, Knack, Target, Training, language::Localized, stats::Ability};

use super::{
    build::WornArmor,
    fold::{Fold, term},
    numbers::{Numbers, source},
};
use crate::items::item_name;

pub(crate) fn armor_class(numbers: &Numbers) -> Figure {
    let dexterity = numbers.modifier(Ability::Dex);
    let (base, dexterity) = match numbers.body_armor {
        None => match numbers.creature_body {
            Some(body) => (term(source(body.entry), TermRole::Base, body.facts.ac), None),
            None => (term(Source::Rule(CoreRule::Unarmored), TermRole::Base, 10), Some(dexterity)),
        },
        Some(worn) => {
            let allowed = match worn.armor.category {
                ArmorCategory::Heavy => None,
                ArmorCategory::Medium => Some(dexterity.min(2)),
                ArmorCategory::Light | ArmorCategory::Shield => Some(dexterity),
            };
            (term(source(worn.entry), TermRole::Base, worn.armor.ac), allowed)
        }
    };
    let dexterity = dexterity.map(|value| term(Source::Modifier(Ability::Dex), TermRole::PartOfBase, value));

    let mut fold = Fold::default();
    fold.add_base([base].into_iter().chain(dexterity).collect());
    if let Some(shield) = numbers.shield {
        let bonus = term(source(shield.entry), TermRole::Bonus, shield.armor.ac);
        if numbers.pack.procedures().shield_needs_training && !is_trained(numbers, shield) {
            fold.ignore(bonus, IgnoredReason::Untrained);
        } else {
            fold.add_term(bonus, None);
        }
    }
    numbers.figure(fold, &[Target::Ac])
}

fn is_trained(numbers: &Numbers, worn: WornArmor) -> bool {
    let is_trained_in = |item: &Entry| numbers.rank(&Training::Item(item.reference())).is_some();
    numbers.rank(&Training::Armor(worn.armor.category)).is_some()
        || numbers.owned_item(worn.id).is_some_and(|it| is_trained_in(it.base))
}

/// Returns the armor that hinders the hero for want of training.
pub(crate) fn untrained<'a>(numbers: &Numbers<'a>) -> impl Iterator<Item = WornArmor<'a>> {
    let shield = numbers.shield.filter(|_| !numbers.pack.procedures().shield_needs_training);
    numbers.body_armor.into_iter().chain(shield).filter(|worn| !is_trained(numbers, *worn))
}

/// Returns the body armor that slows the hero, with the Strength that it requires.
pub(super) fn too_heavy<'a>(numbers: &Numbers<'a>) -> Option<(WornArmor<'a>, i32)> {
    let worn = numbers.body_armor?;
    let strength = worn.armor.strength?;
    // Variant encumbrance counts the armor's weight with everything else, and ignores its Strength requirement.
    let is_exempt = || {
        numbers.hero.rules.contains(&OptionalRule::VariantEncumbrance)
            || numbers.has_knack(Knack::UnslowedByArmor)
            || numbers.has_knack(Knack::LightWear)
    };
    (numbers.score(Ability::Str).total() < strength && !is_exempt()).then_some((worn, strength))
}

pub(super) fn noisy<'a>(numbers: &Numbers<'a>) -> Option<WornArmor<'a>> {
    numbers.body_armor.filter(|worn| worn.armor.noisy && !numbers.has_knack(Knack::LightWear))
}

pub(super) fn problems(numbers: &Numbers) -> impl Iterator<Item = Problem> {
    let weak = too_heavy(numbers).map(|(worn, strength)| Problem::TooWeak {
        item: worn.id,
        name: name_of(numbers, worn),
        strength,
    });
    untrained(numbers).map(|worn| Problem::UntrainedArmor { item: worn.id, name: name_of(numbers, worn) }).chain(weak)
}

fn name_of(numbers: &Numbers, worn: WornArmor) -> Localized {
    let base = numbers.hero.items.get(&worn.id).and_then(|it| it.base.as_ref());
    item_name(numbers.pack, worn.entry, base).name
}
