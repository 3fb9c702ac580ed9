//! A new hero's starting gear. Its picks become items, and are not stored as picks in the hero.

use taverna_api::{
    action::Action,
    creator::{Chapter, ChoiceView, OptionDisplay, OptionView},
    ids::{HeroId, ItemId},
};
use taverna_content::{
    ArmorCategory, ChoiceId, Entry, EntryKind, EntryRef, GearOption, ItemFacts, ItemFilter, Pick, Stack, Training,
    WeaponKind, WeaponProperty, language::Localized, stats::Place,
};
use uuid::Uuid;

use super::{DraftEditor, DraftPlan};
use crate::{
    Hero, Pack, apply,
    choices::entry_display,
    coins,
    derive::{attacks, build::Build, with_numbers},
    hero::Item,
    items::{item_summary, unpack},
};

/// The UI also names this icon, which is what gets it included in the icon sprite.
const COINS_ICON: &str = "two-coins";

impl DraftEditor<'_> {
    /// Returns the gear choices of the class and the background, and the items that result from them or from the shop.
    /// Unless `all_options` is set, a choice lists only its picked option.
    pub(super) fn starting_gear(&self, plan: &DraftPlan, all_options: bool) -> (Vec<ChoiceView>, Vec<Stack>) {
        if self.is_shopping(plan) {
            return (Vec::new(), self.bought_stacks(plan));
        }
        let (pack, mut views, mut stacks) = (self.pack, Vec::new(), Vec::new());
        for source_entry in self.first_class(plan).into_iter().chain(self.background(plan)) {
            let picked = |choice: &ChoiceId| plan.hero.choices.get(choice)?.first();
            let mut add_view = |id: ChoiceId, name: &Localized, mut options: Vec<OptionView>| {
                // These are the homebrew items that the player made for this choice.
                for item in pack.of_kind(EntryKind::Item).filter(|it| it.tags.contains(&id.0)) {
                    let (pick, picks) = (Pick::Entry(item.reference()), Vec::from_iter(picked(&id).cloned()));
                    let homebrew = OptionView::new(pick, item.id.clone(), entry_display(item), &picks);
                    options.retain(|it| it.pick != homebrew.pick);
                    options.iter_mut().filter(|_| homebrew.picked > 0).for_each(|it| it.picked = 0);
                    options.push(homebrew);
                }
                options.retain(|option| all_options || option.picked > 0);
                let (name, source, suggested) = (Some(name.clone()), source_entry.name.clone(), picked(&id).is_none());
                let (chapter, trains, swaps, invents) = (Chapter::Gear, false, false, true);
                views.push(ChoiceView {
                    id,
                    chapter,
                    name,
                    source,
                    count: 1,
                    trains,
                    suggested,
                    swaps,
                    invents,
                    options,
                });
            };
            for gear_choice in source_entry.gear() {
                let gear_choice_id = ChoiceId::new(source_entry.reference(), &gear_choice.id);
                let is_picked = |option: &&GearOption| picked(&gear_choice_id) == Some(&Pick::Gear(option.id.clone()));
                let Some(chosen) = gear_choice.options.iter().find(is_picked).or(gear_choice.options.first()) else {
                    continue;
                };
                if gear_choice.options.len() > 1 {
                    let options =
                        gear_choice.options.iter().filter_map(|option| gear_option_view(pack, option, chosen));
                    add_view(gear_choice_id.clone(), &gear_choice.name, options.collect());
                }
                if let Some(Pick::Entry(homebrew)) = picked(&gear_choice_id) {
                    stacks.push(Stack(homebrew.clone(), 1));
                    continue;
                }
                for (number, filter) in (1..).zip(&chosen.any) {
                    let choice = ChoiceId::new(&gear_choice_id, format_args!("{}-{number}", chosen.id));
                    let item = if let Some(Pick::Entry(item)) = picked(&choice) { item } else { &filter.suggest };
                    stacks.push(Stack(item.clone(), 1));
                    add_view(choice, &filter.name, matching_item_views(pack, filter, item));
                }
                stacks.extend(chosen.items.iter().cloned());
            }
        }
        (views, stacks)
    }

    /// Returns the coins of the background and of the chosen gear, in copper.
    fn starting_purse(&self, plan: &DraftPlan) -> u32 {
        let sources = self.first_class(plan).into_iter().chain(self.background(plan));
        let chosen = sources.flat_map(|source| {
            source.gear().iter().filter_map(|choice| {
                let picked =
                    plan.hero.choices.get(&ChoiceId::new(source.reference(), &choice.id)).and_then(|it| it.first());
                choice.options.iter().find(|it| picked == Some(&Pick::Gear(it.id.clone()))).or(choice.options.first())
            })
        });
        let background = self.background(plan).and_then(Entry::background).map_or(0, |facts| facts.purse.0);
        chosen.fold(background, |sum, option| sum.saturating_add(option.purse.0))
    }

    /// Gives a new hero its gear and coins. The ids of the items are derived from the hero's id.
    pub(super) fn with_starting_gear(&self, plan: &DraftPlan, mut hero: Hero, id: HeroId) -> Hero {
        if !self.is_new() {
            return hero;
        }
        let (pack, mut stacks) = (self.pack, Vec::new());
        self.starting_gear(plan, false).1.iter().for_each(|stack| unpack(pack, stack, 1, &mut stacks));
        let worn = with_numbers(pack, &hero, |numbers| stacks_to_equip(numbers, &stacks));
        for (order, Stack(entry, quantity)) in (0_u32..).zip(stacks) {
            let place = if worn.contains(&order) { Place::Equipped } else { Place::Backpack };
            let item = Item::new(entry, quantity, place, order);
            hero.items.insert(ItemId(Uuid::new_v5(&id.0, &order.to_be_bytes())), item);
        }
        for (entry, worn) in &plan.worn {
            let mut owned: Vec<_> =
                hero.items.iter().filter(|(_, it)| it.entry == *entry).map(|(id, it)| (it.order, *id)).collect();
            owned.sort();
            for (order, item) in owned.into_iter().take(if *worn { 1 } else { usize::MAX }) {
                let move_item = Action::MoveItem { item, to: if *worn { Place::Equipped } else { Place::Backpack } };
                hero = apply(pack, &hero, &move_item, &mut |_| 1).map_or(hero, |outcome| outcome.hero);
                hero.items.entry(item).and_modify(|item| item.order = order);
            }
        }
        let purse = match self.is_shopping(plan) {
            true => self.gold_left(plan),
            false => Some(self.starting_purse(plan)),
        };
        hero.coins = coins::from_copper(purse.unwrap_or(0).into()).unwrap_or_default();
        hero
    }
}

/// Returns whether the hero is proficient with the item. This is true of anything that is neither a weapon nor armor.
pub(super) fn is_trained_in(build: &Build, entry: &Entry) -> bool {
    let Some(facts) = entry.item() else { return true };
    facts.armor.as_ref().is_none_or(|armor| build.rank(&Training::Armor(armor.category)).is_some())
        && facts.weapon.as_ref().is_none_or(|weapon| attacks::weapon_rank(build, entry, weapon).is_some())
}

fn gear_option_view(pack: &Pack, option: &GearOption, chosen: &GearOption) -> Option<OptionView> {
    let first = option
        .items
        .first()
        .map(|stack| &stack.0)
        .or(option.any.first().map(|any| &any.suggest))
        .and_then(|it| pack.get(it));
    let is_single_item = option.any.is_empty() && option.items.len() == 1;
    let (name, icon, summary) = (
        option.name.clone(),
        first.map_or(COINS_ICON.into(), |it| it.icon.clone()),
        first.and_then(item_summary).filter(|_| is_single_item),
    );
    let text = first.filter(|_| is_single_item && summary.is_none()).map(|it| it.text.clone());
    let face = OptionDisplay::Card { name, icon, text, gist: summary };
    Some(OptionView::new(Pick::Gear(option.id.clone()), option.id.clone(), face, &[Pick::Gear(chosen.id.clone())]))
}

fn matching_item_views(pack: &Pack, filter: &ItemFilter, chosen: &EntryRef) -> Vec<OptionView> {
    let fits = |item: &ItemFacts| {
        let weapon = item.weapon.as_ref();
        item.magic.is_none()
            && filter.category.is_none_or(|category| item.category == category)
            && filter.weapons.is_none_or(|category| weapon.is_some_and(|it| it.category == category))
            && filter.kind.is_none_or(|kind| weapon.is_some_and(|it| it.kind == kind))
    };
    let chosen = [Pick::Entry(chosen.clone())];
    let view = |entry: &Entry| {
        OptionView::new(Pick::Entry(entry.reference()), entry.id.clone(), entry_display(entry), &chosen)
    };
    pack.of_kind(EntryKind::Item).filter(|entry| entry.item().is_some_and(fits)).map(view).collect()
}

/// Returns the indices of the stacks that a new hero starts with equipped, among those it is proficient with: the armor
/// with the highest AC, the first weapon (melee before ranged), and in a free hand a shield or else a second light
/// weapon.
fn stacks_to_equip(build: &Build, stacks: &[Stack]) -> Vec<u32> {
    let usable = (0..).zip(stacks).filter_map(|(at, stack)| {
        Some((at, build.pack.get(&stack.0).filter(|entry| is_trained_in(build, entry))?.item()?))
    });
    let armors = usable.clone().filter_map(|(at, item)| Some((at, item.armor.as_ref()?)));
    let (shields, body_armors): (Vec<_>, Vec<_>) =
        armors.partition(|(_, armor)| armor.category == ArmorCategory::Shield);
    let body_armor = body_armors.iter().max_by_key(|(_, armor)| armor.ac).map(|(at, _)| *at);

    let mut weapons: Vec<_> = usable.filter_map(|(at, item)| Some((at, item.weapon.as_ref()?))).collect();
    weapons.sort_by_key(|(_, weapon)| weapon.kind != WeaponKind::Melee);
    let main_is = |property| weapons.first().is_some_and(|(_, weapon)| weapon.has_property(property));
    let second = weapons
        .get(1)
        .filter(|(_, weapon)| main_is(WeaponProperty::Light) && weapon.has_property(WeaponProperty::Light));
    let shield = shields.first().filter(|_| !main_is(WeaponProperty::TwoHanded)).map(|(at, _)| *at);
    [body_armor, weapons.first().map(|(at, _)| *at), shield.or(second.map(|(at, _)| *at))]
        .into_iter()
        .flatten()
        .collect()
}
