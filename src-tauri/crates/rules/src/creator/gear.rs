//! Starting gear. Its picks become items, and are not kept in the hero.

use taverna_api::{
    action::Action,
    content::{
        ArmorCategory, ChoiceId, Entry, EntryKind, EntryRef, GearOption, ItemFacts, ItemFilter, Pick, Stack, Training,
        WeaponKind, WeaponProperty,
    },
    creator::{Chapter, ChoiceView, OptionFace, OptionView},
    ids::{HeroId, ItemId},
    stats::Place,
    text::Localized,
};
use uuid::Uuid;

use super::{Plan, Workshop};
use crate::{
    Hero, Pack, apply,
    choices::face,
    coins,
    derive::{attacks, build::Build, examine},
    hero::Item,
    items::{gist, unpack},
};

impl Workshop<'_> {
    /// The choices of the class's and the background's gear, and what they or the shop come to. Unless `whole`, a
    /// choice lists only its pick.
    pub(super) fn starting_gear(&self, plan: &Plan, whole: bool) -> (Vec<ChoiceView>, Vec<Stack>) {
        if self.is_shopping(plan) {
            return (Vec::new(), self.bought(plan));
        }
        let (pack, mut views, mut stacks) = (self.pack, Vec::new(), Vec::new());
        for giver in self.first_class(plan).into_iter().chain(self.background(plan)) {
            let picked = |choice: &ChoiceId| plan.hero.choices.get(choice)?.first();
            let mut show = |id: ChoiceId, name: &Localized, mut options: Vec<OptionView>| {
                // What the player made for this choice.
                for item in pack.of_kind(EntryKind::Item).filter(|it| it.tags.contains(&id.0)) {
                    let (pick, picks) = (Pick::Entry(item.reference()), Vec::from_iter(picked(&id).cloned()));
                    let own = OptionView::new(pick, item.id.clone(), face(item), &picks);
                    options.retain(|it| it.pick != own.pick);
                    options.iter_mut().filter(|_| own.picked > 0).for_each(|it| it.picked = 0);
                    options.push(own);
                }
                options.retain(|option| whole || option.picked > 0);
                let (name, source, suggested) = (Some(name.clone()), giver.name.clone(), picked(&id).is_none());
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
            for line in giver.gear() {
                let line_id = ChoiceId::new(giver.reference(), &line.id);
                let is_picked = |option: &&GearOption| picked(&line_id) == Some(&Pick::Gear(option.id.clone()));
                let Some(taken) = line.options.iter().find(is_picked).or(line.options.first()) else { continue };
                if line.options.len() > 1 {
                    let options = line.options.iter().filter_map(|option| bundle(pack, option, taken));
                    show(line_id.clone(), &line.name, options.collect());
                }
                if let Some(Pick::Entry(own)) = picked(&line_id) {
                    stacks.push(Stack(own.clone(), 1));
                    continue;
                }
                for (number, filter) in (1..).zip(&taken.any) {
                    let choice = ChoiceId::new(&line_id, format_args!("{}-{number}", taken.id));
                    let item = if let Some(Pick::Entry(item)) = picked(&choice) { item } else { &filter.suggest };
                    stacks.push(Stack(item.clone(), 1));
                    show(choice, &filter.name, matching(pack, filter, item));
                }
                stacks.extend(taken.items.iter().cloned());
            }
        }
        (views, stacks)
    }

    /// Gives a new hero its gear and coins. The ids of the items derive from its own.
    pub(super) fn outfit(&self, plan: &Plan, mut hero: Hero, id: HeroId) -> Hero {
        if !self.is_new() {
            return hero;
        }
        let (pack, mut stacks) = (self.pack, Vec::new());
        self.starting_gear(plan, false).1.iter().for_each(|stack| unpack(pack, stack, 1, &mut stacks));
        let worn = examine(pack, &hero, |numbers| to_equip(numbers, &stacks));
        for (order, Stack(entry, quantity)) in (0_u32..).zip(stacks) {
            let place = if worn.contains(&order) { Place::Equipped } else { Place::Backpack };
            let item = Item::new(entry, quantity, place, order);
            hero.items.insert(ItemId(Uuid::new_v5(&id.0, &order.to_be_bytes())), item);
        }
        for (entry, worn) in &plan.worn {
            let mut its: Vec<_> =
                hero.items.iter().filter(|(_, it)| it.entry == *entry).map(|(id, it)| (it.order, *id)).collect();
            its.sort();
            for (order, item) in its.into_iter().take(if *worn { 1 } else { usize::MAX }) {
                let moving = Action::MoveItem { item, to: if *worn { Place::Equipped } else { Place::Backpack } };
                hero = apply(pack, &hero, &moving, &mut |_| 1).map_or(hero, |outcome| outcome.hero);
                hero.items.entry(item).and_modify(|item| item.order = order);
            }
        }
        let purse = match self.is_shopping(plan) {
            true => self.gold_left(plan),
            false => self.background(plan).and_then(Entry::background).map(|facts| facts.purse.0),
        };
        hero.coins = coins::change(purse.unwrap_or(0).into()).unwrap_or_default();
        hero
    }
}

/// True of whatever is neither a weapon nor an armor.
pub(super) fn is_trained_in(build: &Build, entry: &Entry) -> bool {
    let Some(facts) = entry.item() else { return true };
    facts.armor.as_ref().is_none_or(|armor| build.rank(&Training::Armor(armor.category)).is_some())
        && facts.weapon.as_ref().is_none_or(|weapon| attacks::weapon_rank(build, entry, weapon).is_some())
}

fn bundle(pack: &Pack, option: &GearOption, taken: &GearOption) -> Option<OptionView> {
    let first = pack.get(option.items.first().map(|stack| &stack.0).or(option.any.first().map(|any| &any.suggest))?)?;
    let alone = option.any.is_empty() && option.items.len() == 1;
    let (name, icon, gist) = (option.name.clone(), first.icon.clone(), gist(first).filter(|_| alone));
    let text = (alone && gist.is_none()).then(|| first.text.clone());
    let face = OptionFace::Card { name, icon, text, gist };
    Some(OptionView::new(Pick::Gear(option.id.clone()), option.id.clone(), face, &[Pick::Gear(taken.id.clone())]))
}

fn matching(pack: &Pack, filter: &ItemFilter, taken: &EntryRef) -> Vec<OptionView> {
    let fits = |item: &ItemFacts| {
        let weapon = item.weapon.as_ref();
        item.magic.is_none()
            && filter.category.is_none_or(|category| item.category == category)
            && filter.weapons.is_none_or(|category| weapon.is_some_and(|it| it.category == category))
            && filter.kind.is_none_or(|kind| weapon.is_some_and(|it| it.kind == kind))
    };
    let taken = [Pick::Entry(taken.clone())];
    let view = |entry: &Entry| OptionView::new(Pick::Entry(entry.reference()), entry.id.clone(), face(entry), &taken);
    pack.of_kind(EntryKind::Item).filter(|entry| entry.item().is_some_and(fits)).map(view).collect()
}

/// The positions of what the hero wakes with, of what it is trained in: the heaviest suit, the first weapon, melee
/// before ranged, and in a free hand a shield or else a second light weapon.
fn to_equip(build: &Build, stacks: &[Stack]) -> Vec<u32> {
    let usable = (0..).zip(stacks).filter_map(|(at, stack)| {
        Some((at, build.pack.get(&stack.0).filter(|entry| is_trained_in(build, entry))?.item()?))
    });
    let armors = usable.clone().filter_map(|(at, item)| Some((at, item.armor.as_ref()?)));
    let (shields, suits): (Vec<_>, Vec<_>) = armors.partition(|(_, armor)| armor.category == ArmorCategory::Shield);
    let suit = suits.iter().max_by_key(|(_, armor)| armor.ac).map(|(at, _)| *at);

    let mut weapons: Vec<_> = usable.filter_map(|(at, item)| Some((at, item.weapon.as_ref()?))).collect();
    weapons.sort_by_key(|(_, weapon)| weapon.kind != WeaponKind::Melee);
    let main_is = |property| weapons.first().is_some_and(|(_, weapon)| weapon.is(property));
    let second =
        weapons.get(1).filter(|(_, weapon)| main_is(WeaponProperty::Light) && weapon.is(WeaponProperty::Light));
    let shield = shields.first().filter(|_| !main_is(WeaponProperty::TwoHanded)).map(|(at, _)| *at);
    [suit, weapons.first().map(|(at, _)| *at), shield.or(second.map(|(at, _)| *at))].into_iter().flatten().collect()
}
