//! An item's facts.

use strum::VariantArray;
use taverna_api::forge::{ItemForm, WeaponForm};
use taverna_content::{
    Armor, ArmorCategory, ItemCategory, Rarity, WeaponCategory, WeaponKind, WeaponProperty, WeaponRange,
    stats::DamageType,
    units::{Feet, Weight},
};
use taverna_i18n::t;
use yew::prelude::*;

use super::field::{FormField, part};

pub fn render_facts(field: &FormField<ItemForm>) -> Html {
    let (words, item) = (field.words(), &field.value);
    let category = field.part("category", item.category, |item, category| {
        item.category = category;
        item.weapon = item
            .weapon
            .take()
            .or_else(|| Some(default_weapon()))
            .filter(|_| matches!(category, ItemCategory::Weapon | ItemCategory::Staff));
        let default_armor = Armor { category: ArmorCategory::Light, ac: 11, strength: None, noisy: false };
        item.armor = item.armor.take().or(Some(default_armor)).filter(|_| category == ItemCategory::Armor);
    });
    let rarities =
        [None].into_iter().chain(Rarity::VARIANTS.iter().filter(|it| **it != Rarity::Varies).copied().map(Some));
    let is_other_gear = item.weapon.is_none() && item.armor.is_none();
    html! {
        <>
            { category.enum_select(t!(words, "form-category")) }
            { part!(field, rarity).select(t!(words, "form-rarity"), rarities, |rarity| {
                rarity.map_or_else(|| t!(words, "rarity-none"), |it| words.name_of(it))
            }) }
            if item.rarity.is_some() {
                <div class="whole">{ part!(field, attunement).checkbox(t!(words, "item-needs-attunement")) }</div>
            }
            { part!(field, weight).weight_input(t!(words, "form-weight")) }
            { part!(field, price).gold_input(t!(words, "form-price")) }
            if let Some(form) = item.weapon.clone() {
                { render_weapon(&field.part("weapon", form, |item, form| item.weapon = Some(form))) }
            }
            if let Some(form) = item.armor.clone() {
                { render_armor(&field.part("armor", form, |item, form| item.armor = Some(form))) }
            }
            if is_other_gear {
                { part!(field, worn).optional_enum_select(t!(words, "form-worn"), t!(words, "form-anywhere")) }
                { part!(field, holds).weight_input(t!(words, "form-holds")) }
                if item.holds > Weight(0) {
                    <div class="whole">{ part!(field, weightless).checkbox(t!(words, "form-weightless")) }</div>
                }
            }
        </>
    }
}

fn render_weapon(field: &FormField<WeaponForm>) -> Html {
    let (words, WeaponRange(normal, long)) = (field.words(), field.value.range);
    let has = |property| field.value.properties.contains(&property);
    html! {
        <>
            { part!(field, category).enum_select(t!(words, "form-group")) }
            { part!(field, kind).enum_select(t!(words, "form-use")) }
            { part!(field, damage).text_input(t!(words, "figure-damage"), "1d8") }
            { part!(field, deals).enum_select(t!(words, "life-kind")) }
            { part!(field, properties).multi_select(
                t!(words, "form-properties"),
                WeaponProperty::VARIANTS.iter().copied(),
                |it| words.name_of(*it),
            ) }
            { part!(field, versatile).text_input(t!(words, "form-versatile"), "—") }
            if has(WeaponProperty::Ammunition) || field.value.ammunition.is_some() {
                { part!(field, ammunition).entry_select(
                    t!(words, "property-ammunition"),
                    t!(words, "form-none"),
                    field.context.index.ammunition.clone(),
                ) }
            } else {
                <span />
            }
            if !field.context.index.masteries.is_empty() {
                { part!(field, mastery).entry_select(
                    t!(words, "key-mastery"),
                    t!(words, "form-none"),
                    field.context.index.masteries.clone(),
                ) }
                <span />
            }
            if field.value.kind == WeaponKind::Ranged || has(WeaponProperty::Thrown) || normal != Feet(0) {
                { field.part("range.normal", normal, |it, feet| it.range.0 = feet)
                    .distance_input(t!(words, "spell-range")) }
                { field.part("range.long", long, |it, feet| it.range.1 = feet)
                    .distance_input(t!(words, "form-long-range")) }
            }
        </>
    }
}

fn render_armor(field: &FormField<Armor>) -> Html {
    let words = field.words();
    let category = field.part("category", field.value.category, |armor, category| {
        if (category == ArmorCategory::Shield) != (armor.category == ArmorCategory::Shield) {
            armor.ac = if category == ArmorCategory::Shield { 2 } else { 11 };
        }
        armor.category = category;
    });
    let strengths = [None].into_iter().chain((11..=21).map(Some));
    html! {
        <>
            { category.enum_select(t!(words, "form-group")) }
            { part!(field, ac).select(
                t!(words, "short-armor-class"),
                if field.value.category == ArmorCategory::Shield { 0..=6 } else { 10..=22 },
                i32::to_string,
            ) }
            { part!(field, strength).select(
                t!(words, "form-strength"),
                strengths,
                |it| it.map_or_else(|| t!(words, "form-none"), |it| it.to_string()),
            ) }
            <div class="whole">{ part!(field, noisy).checkbox(t!(words, "form-noisy")) }</div>
        </>
    }
}

fn default_weapon() -> WeaponForm {
    WeaponForm {
        category: WeaponCategory::Simple,
        kind: WeaponKind::Melee,
        damage: "1d6".to_owned(),
        deals: DamageType::Bludgeoning,
        versatile: String::new(),
        range: WeaponRange(Feet(0), Feet(0)),
        properties: Vec::new(),
        ammunition: None,
        mastery: None,
    }
}
