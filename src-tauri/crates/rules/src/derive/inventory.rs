//! What is kept where, and what it weighs.

use strum::VariantArray;
use taverna_api::{
    content::{Entry, Part, Target},
    figure::Source,
    sheet::{Container, Gist, Inventory, ItemView, Problem},
    stats::{Ability, Place},
    units::Weight,
};

use super::{build::Kept, fold::Fold, numbers::Numbers};

const POUNDS_PER_STRENGTH: i32 = 15;

pub(super) fn inventory(numbers: &Numbers) -> Inventory {
    let container = |&place| {
        let items: Vec<_> = numbers.items.iter().filter(|kept| kept.item.place == place).map(view).collect();
        Container { place, weight: items.iter().map(|item| item.weight).sum(), items }
    };
    let containers: Vec<_> = Place::VARIANTS.iter().map(container).collect();
    let carried = containers.iter().filter(|container| container.place != Place::Chest);
    let pounds = numbers.score(Ability::Str).total.saturating_mul(POUNDS_PER_STRENGTH);
    Inventory {
        load: carried.map(|container| container.weight).sum(),
        capacity: numbers.figure(Fold::from_base(Source::Score(Ability::Str), pounds), &[Target::Capacity]),
        containers,
    }
}

pub(super) fn problem(inventory: &Inventory) -> Option<Problem> {
    (inventory.load > Weight::pounds(inventory.capacity.total)).then_some(Problem::Overloaded)
}

pub(crate) fn gist(entry: &Entry) -> Option<Gist> {
    let facts = entry.item()?;
    let weapon = facts.weapon.as_ref().map(|weapon| Gist::Weapon {
        damage: weapon.damage.as_ref().map(|(amount, kind)| (formula(amount), *kind)),
        properties: weapon.properties.clone(),
    });
    weapon.or_else(|| facts.armor.clone().map(Gist::Armor))
}

fn formula(amount: &[Part]) -> String {
    let written = amount.iter().filter_map(|part| match part {
        Part::Flat(value) => Some(value.to_string()),
        Part::Dice(dice) => Some(dice.to_string()),
        Part::Of(_) => None,
    });
    written.collect::<Vec<_>>().join("+")
}

fn view(&Kept { id, item, entry }: &Kept) -> ItemView {
    let weight = entry.item().map_or(0, |facts| {
        u64::from(facts.weight.0) * u64::from(item.quantity) / facts.bundle.map_or(1, |pieces| u64::from(pieces.get()))
    });
    ItemView {
        id,
        entry: entry.named(),
        text: entry.text.clone(),
        quantity: item.quantity,
        weight: Weight(u32::try_from(weight).unwrap_or(u32::MAX)),
        gist: gist(entry),
    }
}
