//! What is kept where, what it weighs, and how that weighs on the hero.

use std::num::NonZeroU16;

use rustc_hash::FxHashMap;
use strum::VariantArray;
use taverna_api::{
    action::OptionalRule,
    content::{Entry, EntryKind, Target},
    figure::{CoreRule, Figure, Source},
    ids::ItemId,
    sheet::{Container, Inventory, ItemView, MOST_ATTUNED, Problem},
    stats::{Ability, Place, Size},
    units::Weight,
};

use super::{
    build::{Build, Kept},
    fold::Fold,
    numbers::Numbers,
};
use crate::{
    coins,
    hero::{DEEPEST_NESTING, Item},
    items::{gist, stacks},
};

const POUNDS_PER_STRENGTH: i32 = 15;

pub(crate) struct Load {
    /// What each place weighs.
    places: [Weight; 3],
    /// What each container that is not empty holds.
    held: FxHashMap<ItemId, Weight>,
    in_worn_bags: Weight,
    pub carried: Weight,
}

#[derive(PartialEq, Eq)]
pub(super) enum Burden {
    Light,
    Encumbered,
    Heavy,
}

impl Load {
    /// A weight presses on each container around it, up to and including one that makes it weightless.
    pub(super) fn of(build: &Build) -> Self {
        let (hero, mut places, mut held) = (build.hero, [Weight(0); 3], FxHashMap::default());
        let is_weightless =
            |id| hero.items.get(&id).and_then(|it| build.pack.get(&it.entry)?.item()).is_some_and(|it| it.weightless);
        let mut in_worn_bags = Weight(0);
        let mut press = |weight: Weight, place: Place, around: &mut dyn Iterator<Item = ItemId>| {
            let mut outermost = None;
            for container in around {
                outermost = hero.items.get(&container);
                let sum: &mut Weight = held.entry(container).or_default();
                *sum = [*sum, weight].into_iter().sum();
                if is_weightless(container) {
                    return;
                }
            }
            if place == Place::Backpack && outermost.is_some_and(|bag| bag.place == Place::Equipped) {
                in_worn_bags = [in_worn_bags, weight].into_iter().sum();
            }
            places[place as usize] = [places[place as usize], weight].into_iter().sum();
        };
        for kept in &build.items {
            press(weight(kept), kept.item.place, &mut hero.around(kept.item));
            if coins::weight(kept.item.coins) > Weight(0) {
                press(
                    coins::weight(kept.item.coins),
                    kept.item.place,
                    &mut [kept.id].into_iter().chain(hero.around(kept.item)),
                );
            }
        }
        let carried = [places[Place::Equipped as usize], places[Place::Backpack as usize], coins::weight(hero.coins)];
        Self { places, held, in_worn_bags, carried: carried.into_iter().sum() }
    }
}

pub(super) fn inventory(numbers: &Numbers) -> Inventory {
    let container =
        |&place| Container { place, weight: numbers.load.places[place as usize], items: views(numbers, place) };
    Inventory {
        containers: Place::VARIANTS.iter().map(container).collect(),
        coins: numbers.hero.coins,
        load: numbers.load.carried,
        capacity: capacity(numbers),
        attuned: numbers.items.iter().filter(|kept| kept.item.attuned && kept.needs_attunement()).count() as u32,
        in_worn_bags: numbers.load.in_worn_bags,
    }
}

pub(super) fn problems(inventory: &Inventory) -> impl Iterator<Item = Problem> {
    let items = inventory.containers.iter().flat_map(|container| &container.items);
    let overfull = items.filter(|item| item.holds.is_some_and(|(held, most)| held > most));
    overfull
        .map(|item| Problem::Overfull { item: item.id, name: item.entry.name.clone() })
        .chain((inventory.load > Weight::pounds(inventory.capacity.total)).then_some(Problem::Overloaded))
        .chain((inventory.attuned > MOST_ATTUNED).then_some(Problem::TooManyAttuned))
}

/// Under variant encumbrance, past a third of the capacity and past two thirds: 5 and 10 times Strength.
pub(super) fn burden(numbers: &Numbers) -> Burden {
    if !numbers.hero.rules.contains(&OptionalRule::VariantEncumbrance) || numbers.shape.is_some() {
        return Burden::Light;
    }
    let (load, most) = (u64::from(numbers.load.carried.0) * 3, u64::from(Weight::pounds(capacity(numbers).total).0));
    match load {
        _ if load > 2 * most => Burden::Heavy,
        _ if load > most => Burden::Encumbered,
        _ => Burden::Light,
    }
}

pub(super) fn size(build: &Build) -> Size {
    build.of_kind(EntryKind::Race).find_map(Entry::race).map_or(Size::Medium, |race| race.size)
}

fn capacity(numbers: &Numbers) -> Figure {
    let pounds = numbers.score(Ability::Str).total.saturating_mul(POUNDS_PER_STRENGTH);
    let mut fold = Fold::from_base(Source::Score(Ability::Str), pounds);
    let (times, over) = match size(numbers) {
        Size::Tiny => (1, NonZeroU16::MIN.saturating_add(1)),
        Size::Small | Size::Medium => return numbers.figure(fold, &[Target::Capacity]),
        Size::Large => (2, NonZeroU16::MIN),
        Size::Huge => (4, NonZeroU16::MIN),
        Size::Gargantuan => (8, NonZeroU16::MIN),
    };
    fold.multiply(Source::Rule(CoreRule::Size), times, over);
    numbers.figure(fold, &[Target::Capacity])
}

fn weight(kept: &Kept) -> Weight {
    let facts = if kept.facts.weight > Weight(0) { kept.facts } else { kept.base_facts };
    let weight =
        u64::from(facts.weight.0) * u64::from(kept.item.quantity) / facts.bundle.map_or(1, |it| u64::from(it.get()));
    Weight(u32::try_from(weight).unwrap_or(u32::MAX))
}

/// Counted first: a view is large, and a growing list would copy each several times.
fn views(numbers: &Numbers, place: Place) -> Vec<ItemView> {
    let here = || numbers.items.iter().filter(|kept| kept.item.place == place);
    let mut views = Vec::with_capacity(here().count());
    views.extend(here().map(|kept| view(numbers, kept)));
    views
}

/// A bag whose entry is missing has no tile, and neither has one that a damaged hero has inside itself. What it holds
/// is shown loose.
fn is_shown(build: &Build, bag: ItemId) -> bool {
    let is_known = |item: &&Item| build.pack.get(&item.entry).and_then(Entry::item).is_some();
    build.hero.items.get(&bag).filter(is_known).is_some_and(|item| build.hero.around(item).count() < DEEPEST_NESTING)
}

fn view(numbers: &Numbers, kept: &Kept) -> ItemView {
    let &Kept { id, item, entry, facts, base, .. } = kept;
    ItemView {
        id,
        entry: kept.named(numbers.pack),
        note: item.note.clone(),
        stacks: stacks(entry),
        quantity: item.quantity,
        weight: weight(kept),
        gist: gist(base),
        rarity: facts.magic.as_ref().map(|magic| magic.rarity),
        attuned: kept.needs_attunement().then_some(item.attuned),
        inside: item.inside.filter(|bag| is_shown(numbers, *bag)),
        holds: facts.holds.map(|most| (numbers.load.held.get(&id).copied().unwrap_or_default(), most)),
        coins: item.coins,
    }
}
