//! An item's facts.

use strum::VariantArray;
use taverna_api::{
    content::{Armor, ArmorCategory, ItemCategory, Range, Rarity, WeaponCategory, WeaponKind, WeaponProperty},
    forge::{ItemForm, WeaponForm},
    stats::DamageType,
    units::{Feet, Weight},
};
use taverna_locales::t;
use yew::prelude::*;

use super::field::{Field, part};

pub fn facts(it: &Field<ItemForm>) -> Html {
    let (words, item) = (it.words(), &it.value);
    let category = it.part("category", item.category, |item, category| {
        item.category = category;
        item.weapon = item
            .weapon
            .take()
            .or_else(|| Some(plain_weapon()))
            .filter(|_| matches!(category, ItemCategory::Weapon | ItemCategory::Staff));
        let suit = Armor { category: ArmorCategory::Light, ac: 11, strength: None, noisy: false };
        item.armor = item.armor.take().or(Some(suit)).filter(|_| category == ItemCategory::Armor);
    });
    let rarities =
        [None].into_iter().chain(Rarity::VARIANTS.iter().filter(|it| **it != Rarity::Varies).copied().map(Some));
    let is_plain = item.weapon.is_none() && item.armor.is_none();
    html! {
        <>
            { category.one_of(t!(words, "form-category")) }
            { part!(it, rarity).select(t!(words, "form-rarity"), rarities, |it| {
                it.map_or_else(|| t!(words, "rarity-none"), |it| words.of(it))
            }) }
            if item.rarity.is_some() {
                <div class="whole">{ part!(it, attunement).check(t!(words, "item-needs-attunement")) }</div>
            }
            { part!(it, weight).weight(t!(words, "form-weight")) }
            { part!(it, price).gold(t!(words, "form-price")) }
            if let Some(form) = item.weapon.clone() {
                { weapon(&it.part("weapon", form, |item, form| item.weapon = Some(form))) }
            }
            if let Some(form) = item.armor.clone() {
                { armor(&it.part("armor", form, |item, form| item.armor = Some(form))) }
            }
            if is_plain {
                { part!(it, worn).one_of_or(t!(words, "form-worn"), t!(words, "form-anywhere")) }
                { part!(it, holds).weight(t!(words, "form-holds")) }
                if item.holds > Weight(0) {
                    <div class="whole">{ part!(it, weightless).check(t!(words, "form-weightless")) }</div>
                }
            }
        </>
    }
}

fn weapon(it: &Field<WeaponForm>) -> Html {
    let (words, Range(normal, long)) = (it.words(), it.value.range);
    let has = |property| it.value.properties.contains(&property);
    html! {
        <>
            { part!(it, category).one_of(t!(words, "form-group")) }
            { part!(it, kind).one_of(t!(words, "form-use")) }
            { part!(it, damage).line(t!(words, "figure-damage"), "1d8") }
            { part!(it, deals).one_of(t!(words, "life-kind")) }
            { part!(it, properties).any_of(
                t!(words, "form-properties"),
                WeaponProperty::VARIANTS.iter().copied(),
                |it| words.of(*it),
            ) }
            { part!(it, versatile).line(t!(words, "form-versatile"), "—") }
            if has(WeaponProperty::Ammunition) || it.value.ammunition.is_some() {
                { part!(it, ammunition).entry(
                    t!(words, "property-ammunition"),
                    t!(words, "form-none"),
                    it.context.index.ammunition.clone(),
                ) }
            } else {
                <span />
            }
            if it.value.kind == WeaponKind::Ranged || has(WeaponProperty::Thrown) || normal != Feet(0) {
                { it.part("range.normal", normal, |it, feet| it.range.0 = feet).distance(t!(words, "spell-range")) }
                { it.part("range.long", long, |it, feet| it.range.1 = feet).distance(t!(words, "form-long-range")) }
            }
        </>
    }
}

fn armor(it: &Field<Armor>) -> Html {
    let words = it.words();
    let category = it.part("category", it.value.category, |armor, category| {
        if (category == ArmorCategory::Shield) != (armor.category == ArmorCategory::Shield) {
            armor.ac = if category == ArmorCategory::Shield { 2 } else { 11 };
        }
        armor.category = category;
    });
    let strengths = [None].into_iter().chain((11..=21).map(Some));
    html! {
        <>
            { category.one_of(t!(words, "form-group")) }
            { part!(it, ac).select(
                t!(words, "short-armor-class"),
                if it.value.category == ArmorCategory::Shield { 0..=6 } else { 10..=22 },
                i32::to_string,
            ) }
            { part!(it, strength).select(
                t!(words, "form-strength"),
                strengths,
                |it| it.map_or_else(|| t!(words, "form-none"), |it| it.to_string()),
            ) }
            <div class="whole">{ part!(it, noisy).check(t!(words, "form-noisy")) }</div>
        </>
    }
}

fn plain_weapon() -> WeaponForm {
    WeaponForm {
        category: WeaponCategory::Simple,
        kind: WeaponKind::Melee,
        damage: "1d6".to_owned(),
        deals: DamageType::Bludgeoning,
        versatile: String::new(),
        range: Range(Feet(0), Feet(0)),
        properties: Vec::new(),
        ammunition: None,
    }
}
