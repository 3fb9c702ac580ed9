//! A class's starting gear. Its picks become items, and are not kept in the hero.

use std::collections::BTreeMap;

use taverna_api::{
    content::{
        ArmorCategory, ChoiceId, Entry, EntryRef, GearOption, ItemFacts, ItemFilter, Pick, Stack, WeaponKind,
        WeaponProperty,
    },
    creator::{Chapter, ChoiceView, OptionFace, OptionView},
    ids::{HeroId, ItemId},
    stats::Place,
    text::Localized,
};
use uuid::Uuid;

use crate::{Hero, Pack, choices::face, derive::inventory::gist, hero::Item};

/// Gives the hero the gear that was picked or is suggested, and returns the choices behind it.
pub(super) fn outfit(
    pack: &Pack,
    class: &Entry,
    picks: &BTreeMap<ChoiceId, Vec<Pick>>,
    id: HeroId,
    hero: &mut Hero,
) -> Vec<ChoiceView> {
    let mut views = Vec::new();
    let mut show = |id, name: &Localized, options| {
        let (name, source) = (name.clone(), class.name.clone());
        views.push(ChoiceView { id, chapter: Chapter::Gear, name, source, count: 1, options });
    };
    let mut stacks = Vec::new();
    for line in class.gear() {
        let line_id = ChoiceId::new(class.reference(), &line.id);
        let is_picked = |option: &&GearOption| picked(picks, &line_id) == Some(&Pick::Gear(option.id.clone()));
        let Some(taken) = line.options.iter().find(is_picked).or(line.options.first()) else { continue };
        if line.options.len() > 1 {
            show(line_id.clone(), &line.name, line.options.iter().filter_map(|it| bundle(pack, it, taken)).collect());
        }
        for (number, filter) in (1..).zip(&taken.any) {
            let choice = ChoiceId::new(&line_id, format_args!("{}-{number}", taken.id));
            let weapon = match picked(picks, &choice) {
                Some(Pick::Entry(weapon)) => weapon,
                _ => &filter.suggest,
            };
            stacks.push(Stack(weapon.clone(), 1));
            show(choice, &filter.name, matching(pack, filter, weapon));
        }
        taken.items.iter().for_each(|stack| unpack(pack, stack, 1, &mut stacks));
    }

    let worn = to_equip(pack, &stacks);
    for (order, Stack(entry, quantity)) in (0_u32..).zip(stacks) {
        let place = if worn.contains(&order) { Place::Equipped } else { Place::Backpack };
        hero.items.insert(ItemId(Uuid::new_v5(&id.0, &order.to_be_bytes())), Item::new(entry, quantity, place, order));
    }
    views
}

fn picked<'a>(picks: &'a BTreeMap<ChoiceId, Vec<Pick>>, choice: &ChoiceId) -> Option<&'a Pick> {
    picks.get(choice)?.first()
}

fn bundle(pack: &Pack, option: &GearOption, taken: &GearOption) -> Option<OptionView> {
    let first = pack.get(option.items.first().map(|stack| &stack.0).or(option.any.first().map(|any| &any.suggest))?)?;
    let alone = option.any.is_empty() && option.items.len() == 1;
    let (name, icon, gist) = (option.name.clone(), first.icon.clone(), gist(first).filter(|_| alone));
    let text = (alone && gist.is_none()).then(|| first.text.clone());
    Some(OptionView {
        pick: Pick::Gear(option.id.clone()),
        key: option.id.clone(),
        face: OptionFace::Card { name, icon, text, gist },
        picked: option.id == taken.id,
    })
}

fn matching(pack: &Pack, filter: &ItemFilter, taken: &EntryRef) -> Vec<OptionView> {
    let fits = |item: &ItemFacts| {
        let weapon = item.weapon.as_ref();
        item.magic.is_none()
            && filter.category.is_none_or(|category| item.category == category)
            && filter.weapons.is_none_or(|category| weapon.is_some_and(|it| it.category == category))
            && filter.kind.is_none_or(|kind| weapon.is_some_and(|it| it.kind == kind))
    };
    let view = |entry: &Entry| OptionView {
        pick: Pick::Entry(entry.reference()),
        key: entry.id.clone(),
        face: face(entry),
        picked: entry.reference() == *taken,
    };
    pack.entries().filter(|entry| entry.item().is_some_and(fits)).map(view).collect()
}

pub(crate) fn unpack(pack: &Pack, Stack(entry, quantity): &Stack, times: u32, into: &mut Vec<Stack>) {
    let quantity = quantity.saturating_mul(times);
    match pack.get(entry).and_then(Entry::item).map(|item| &item.contents).filter(|contents| !contents.is_empty()) {
        Some(contents) => contents.iter().for_each(|stack| unpack(pack, stack, quantity, into)),
        None => into.push(Stack(entry.clone(), quantity)),
    }
}

/// The positions of what the hero wakes with: the suit of armor, and the first melee weapon, or the first two if both
/// are light. A shield is left for the player to take up.
fn to_equip(pack: &Pack, stacks: &[Stack]) -> Vec<u32> {
    let facts = || (0..).zip(stacks).filter_map(|(at, stack)| Some((at, pack.get(&stack.0)?.item()?)));
    let suit = facts().find(|(_, item)| item.armor.as_ref().is_some_and(|it| it.category != ArmorCategory::Shield));
    let mut weapons: Vec<_> = facts().filter_map(|(at, item)| Some((at, item.weapon.as_ref()?))).collect();
    weapons.sort_by_key(|(_, weapon)| weapon.kind != WeaponKind::Melee);
    let pair = weapons.iter().take(2).all(|(_, weapon)| weapon.is(WeaponProperty::Light));
    let in_hand = weapons.iter().take(if pair { 2 } else { 1 }).map(|(at, _)| *at);
    suit.map(|(at, _)| at).into_iter().chain(in_hand).collect()
}
