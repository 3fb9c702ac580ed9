//! A hero's inventory: where items are, what they weigh, and how much they encumber the hero.

use std::num::NonZeroU16;

use rustc_hash::FxHashMap;
use strum::VariantArray;
use taverna_api::{
    action::OptionalRule,
    figure::{CoreRule, Figure, Source},
    ids::ItemId,
    sheet::{Inventory, ItemView, MAX_ATTUNED, PlaceView, Problem},
};
use taverna_content::{
    Entry, EntryKind, Knack, Target,
    stats::{Ability, Place, Size},
    units::Weight,
};

use super::{
    build::{Build, OwnedItem},
    fold::Fold,
    numbers::Numbers,
};
use crate::{
    coins,
    hero::{Item, MAX_NESTING_DEPTH},
    items::{is_stackable, item_summary},
};

const POUNDS_PER_STRENGTH: i32 = 15;

pub(crate) struct InventoryWeights {
    /// The weight in each place, indexed by `Place as usize`.
    places: [Weight; 3],
    /// The weight of the contents of each container that is not empty.
    contents: FxHashMap<ItemId, Weight>,
    /// The part of the backpack's weight that is inside equipped containers.
    in_worn_bags: Weight,
    pub carried: Weight,
}

#[derive(PartialEq, Eq)]
pub(super) enum Encumbrance {
    Unencumbered,
    Encumbered,
    HeavilyEncumbered,
}

impl InventoryWeights {
    /// Sums the weights. An item's weight counts towards each container around it, up to and including one that makes
    /// its contents weightless.
    pub(super) fn compute(build: &Build) -> Self {
        let (hero, mut places, mut contents) = (build.hero, [Weight(0); 3], FxHashMap::default());
        let is_weightless =
            |id| hero.items.get(&id).and_then(|it| build.pack.get(&it.entry)?.item()).is_some_and(|it| it.weightless);
        let mut in_worn_bags = Weight(0);
        let mut add_weight = |weight: Weight, place: Place, containers: &mut dyn Iterator<Item = ItemId>| {
            let mut outermost = None;
            for container in containers {
                outermost = hero.items.get(&container);
                let sum: &mut Weight = contents.entry(container).or_default();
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
        for owned in &build.items {
            add_weight(weight(owned), owned.item.place, &mut hero.containers_around(owned.item));
            if coins::weight(owned.item.coins) > Weight(0) {
                add_weight(
                    coins::weight(owned.item.coins),
                    owned.item.place,
                    &mut [owned.id].into_iter().chain(hero.containers_around(owned.item)),
                );
            }
        }
        let carried = [places[Place::Equipped as usize], places[Place::Backpack as usize], coins::weight(hero.coins)];
        Self { places, contents, in_worn_bags, carried: carried.into_iter().sum() }
    }
}

pub(super) fn inventory(numbers: &Numbers) -> Inventory {
    let container =
        |&place| PlaceView { place, weight: numbers.load.places[place as usize], items: views(numbers, place) };
    Inventory {
        containers: Place::VARIANTS.iter().map(container).collect(),
        coins: numbers.hero.coins,
        load: numbers.load.carried,
        capacity: capacity(numbers),
        attuned: numbers.items.iter().filter(|owned| owned.item.attuned && owned.needs_attunement()).count() as u32,
        max_attuned: MAX_ATTUNED + u32::from(numbers.has_knack(Knack::FourthAttunement)),
        in_worn_bags: numbers.load.in_worn_bags,
        drawn: numbers.hero.drawn,
    }
}

pub(super) fn problems(inventory: &Inventory) -> impl Iterator<Item = Problem> {
    let items = inventory.containers.iter().flat_map(|container| &container.items);
    let overfull = items.filter(|item| item.holds.is_some_and(|(contents, max)| contents > max));
    overfull
        .map(|item| Problem::Overfull { item: item.id, name: item.entry.name.clone() })
        .chain((inventory.load > Weight::pounds(inventory.capacity.total())).then_some(Problem::Overloaded))
        .chain((inventory.attuned > inventory.max_attuned).then_some(Problem::TooManyAttuned))
}

/// Under variant encumbrance, the thresholds are one third and two thirds of the capacity, which is 5 and 10 times
/// Strength.
pub(super) fn encumbrance(numbers: &Numbers) -> Encumbrance {
    if !numbers.hero.rules.contains(&OptionalRule::VariantEncumbrance) || numbers.creature_body.is_some() {
        return Encumbrance::Unencumbered;
    }
    let (load, max) = (u64::from(numbers.load.carried.0) * 3, u64::from(Weight::pounds(capacity(numbers).total()).0));
    match load {
        _ if load > 2 * max => Encumbrance::HeavilyEncumbered,
        _ if load > max => Encumbrance::Encumbered,
        _ => Encumbrance::Unencumbered,
    }
}

pub(super) fn size(build: &Build) -> Size {
    build.of_kind(EntryKind::Race).find_map(Entry::race).map_or(Size::Medium, |race| race.size)
}

fn capacity(numbers: &Numbers) -> Figure {
    let pounds = numbers.score(Ability::Str).total().saturating_mul(POUNDS_PER_STRENGTH);
    let mut fold = Fold::from_base(Source::Score(Ability::Str), pounds);
    let (multiplier, divisor) = match size(numbers) {
        Size::Tiny => (1, NonZeroU16::MIN.saturating_add(1)),
        Size::Small | Size::Medium => return numbers.figure(fold, &[Target::Capacity]),
        Size::Large => (2, NonZeroU16::MIN),
        Size::Huge => (4, NonZeroU16::MIN),
        Size::Gargantuan => (8, NonZeroU16::MIN),
    };
    fold.multiply(Source::Rule(CoreRule::Size), multiplier, divisor);
    numbers.figure(fold, &[Target::Capacity])
}

fn weight(owned: &OwnedItem) -> Weight {
    let facts = if owned.facts.weight > Weight(0) { owned.facts } else { owned.base_facts };
    let weight =
        u64::from(facts.weight.0) * u64::from(owned.item.quantity) / facts.bundle.map_or(1, |it| u64::from(it.get()));
    Weight(u32::try_from(weight).unwrap_or(u32::MAX))
}

/// Lists the items in a place. They are picked out first, so that each view, which is large, is built in its place.
fn views(numbers: &Numbers, place: Place) -> Vec<ItemView> {
    let mut here = Vec::with_capacity(numbers.items.len());
    here.extend(numbers.items.iter().filter(|owned| owned.item.place == place));
    here.into_iter().map(|owned| view(numbers, owned)).collect()
}

/// Returns whether a bag is shown. It is not if its entry is missing, or if a corrupt hero has it inside itself. Its
/// contents are then shown as loose items.
fn is_shown(build: &Build, bag: ItemId) -> bool {
    let is_known = |item: &&Item| build.pack.get(&item.entry).and_then(Entry::item).is_some();
    build
        .hero
        .items
        .get(&bag)
        .filter(is_known)
        .is_some_and(|item| build.hero.containers_around(item).count() < MAX_NESTING_DEPTH)
}

#[inline(always)]
fn view(numbers: &Numbers, owned: &OwnedItem) -> ItemView {
    let &OwnedItem { id, item, entry, facts, base, .. } = owned;
    ItemView {
        id,
        entry: owned.named(numbers.pack),
        note: item.note.clone(),
        stacks: is_stackable(entry),
        quantity: item.quantity,
        weight: weight(owned),
        gist: item_summary(base),
        rarity: facts.magic.as_ref().map(|magic| magic.rarity),
        attuned: owned.needs_attunement().then_some(item.attuned),
        inside: item.inside.filter(|bag| is_shown(numbers, *bag)),
        holds: facts.holds.map(|max| (numbers.load.contents.get(&id).copied().unwrap_or_default(), max)),
        coins: item.coins,
        fits: owned.gear_kind(),
        stowed: owned.stowed,
    }
}
