//! Reads the inventory.

use taverna_api::{
    action::{MAX_AMOUNT, MAX_STACKS},
    forge::{EffectFormKind, WeaponForm},
    report::{ImportRemark, OmissionReason},
};
use taverna_content::{
    Armor, ArmorCategory, ItemCategory, Rarity, Target, WeaponCategory, WeaponKind, WeaponProperty, WeaponRange,
    stats::{Ability, DamageType},
    units::{Copper, Feet, Weight},
};

use super::{by_id, edit, entry_info, features, listed, modifier_type, modifiers, read_coins};
use crate::{
    imported_hero::{ImportedHero, ImportedItem},
    json::JsonNode,
    names::term,
    pages,
    reporter::Reporter,
};

const ARMOR_CATEGORIES: [ArmorCategory; 4] =
    [ArmorCategory::Light, ArmorCategory::Medium, ArmorCategory::Heavy, ArmorCategory::Shield];
/// The types of the player's edits.
const NAME: i32 = 8;
const NOTE: i32 = 9;
const HEX_WEAPON: i32 = 29;
const ARMOR_PROFICIENCY: i32 = 32;
const WEAPON_PROFICIENCY: i32 = 33;

/// Returns the id of each item's definition, in the order of the hero's gear.
pub fn read(character: JsonNode, imported: &mut ImportedHero, reporter: &mut Reporter) -> Vec<String> {
    let mut rows = character.at("inventory").list();
    // A custom item is listed on its own, and in newer files in the inventory as well.
    let is_listed = |custom: &JsonNode| {
        rows.iter().take(MAX_STACKS).any(|it| it.at("definition.name").text() == custom.at("name").text())
    };
    rows.extend(listed(character.at("customItems")).filter(|it| !is_listed(it)).collect::<Vec<_>>());
    for row in rows.split_off(rows.len().min(MAX_STACKS)) {
        reporter.left_out(&row.first_of(&["definition.name", "name"]).one_line(), OmissionReason::OverTheLimit);
    }
    rows.retain(|row| !row.first_of(&["definition.name", "name"]).is_blank());
    let ids: Vec<_> = rows.iter().map(|it| it.at("id").one_line()).collect();
    for row in &rows {
        let container = row.at("containerEntityId").one_line();
        let container = ids.iter().position(|it| *it == container).filter(|_| !container.is_empty());
        imported.gear.push(ImportedItem { container, ..read_item(character, *row, reporter) });
    }
    wear_the_best_armor(&mut imported.gear, reporter);
    rows.iter().map(|it| it.at("definition.id").one_line()).collect()
}

fn read_item(character: JsonNode, row: JsonNode, reporter: &mut Reporter) -> ImportedItem {
    let definition = if row.at("definition").is_object() { row.at("definition") } else { row };
    let (id, mut item) =
        (row.at("id").one_line(), ImportedItem { info: entry_info(definition), ..ImportedItem::named("") });
    let bundle = f64::from(definition.at("bundleSize").clamped_int(1, 1000));
    let per_piece = |key, unit: u32| {
        (definition.at(key).number().unwrap_or(0.0) / bundle * f64::from(unit)).clamp(0.0, 1e8).round() as u32
    };
    let (is_magic, form) = (definition.at("magic").is_true(), &mut item.form);
    let rarity = definition
        .at("rarity")
        .one_line()
        .to_lowercase()
        .replace(' ', "-")
        .parse()
        .ok()
        .filter(|it| *it != Rarity::Varies);
    form.attunement = definition.at("canAttune").is_true();
    form.rarity = (is_magic || form.attunement).then(|| rarity.unwrap_or(Rarity::Common));
    (form.weight, form.price) = (Weight(per_piece("weight", Weight::PER_POUND)), Copper(per_piece("cost", 100)));
    if definition.at("isContainer").is_true() {
        form.holds = Weight::pounds(
            Some(definition.at("capacityWeight").clamped_int(0, 100_000)).filter(|it| *it > 0).unwrap_or(500),
        );
        form.weightless = definition.at("weightMultiplier").number() == Some(0.0);
    }
    form.weapon = (definition.at("filterType").text() == "Weapon").then(|| read_weapon(definition));
    form.armor = by_id(&ARMOR_CATEGORIES, definition.at("armorTypeId")).map(|category| Armor {
        category,
        ac: definition.at("armorClass").clamped_int(0, 30),
        strength: definition.at("strengthRequirement").int().filter(|it| (1..=30).contains(it)),
        noisy: definition.at("stealthCheck").int() == Some(2),
    });
    form.category = match definition.at("filterType").text().to_lowercase().parse() {
        _ if form.armor.is_some() => ItemCategory::Armor,
        Ok(category) => category,
        _ if definition.at("subType").text() == "Ammunition" => ItemCategory::Ammunition,
        _ if is_magic => ItemCategory::Wondrous,
        _ => ItemCategory::Gear,
    };
    for modifier in listed(definition.at("grantedModifiers")) {
        let own_bonus = if item.form.armor.is_some() { "armor-class" } else { "magic" };
        if modifier_type(modifier) == "bonus" && modifier.at("subType").text() == own_bonus {
            item.bonus = (item.bonus + modifier.first_of(&["value", "fixedValue"]).clamped_int(-9, 9)).clamp(-9, 9);
        } else if !definition.at("isConsumable").is_true() {
            item.info.effects.extend(modifiers::effects_of(modifier, None));
        }
    }
    // Only a weapon's own damage is added to its attacks.
    let is_a_rider = |it: &EffectFormKind| matches!(it, EffectFormKind::Number(it) if it.target == Target::Damage && it.deals.is_some());
    item.info.effects.retain(|it| item.form.weapon.is_some() || !is_a_rider(&it.gift));
    item.info.effects.extend(features::pool_and_power(&item.info.name, row).into_iter().flatten());
    item.info.uses = features::spent_uses(row);
    if let Some(name) = edit(character, NAME, &id) {
        item.info.original_name = std::mem::replace(&mut item.info.name, name.one_line());
    }
    let notes = [edit(character, NOTE, &id), Some(row.at("notes"))].into_iter().flatten().map(JsonNode::text);
    let renamed = (!item.info.original_name.is_empty()).then_some(&item.info.name[..]);
    item.note = renamed.into_iter().chain(notes).filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n");
    let proficiency = if item.form.armor.is_some() { ARMOR_PROFICIENCY } else { WEAPON_PROFICIENCY };
    let base_id = definition.first_of(&["baseItemId", "id"]).one_line();
    ImportedItem {
        base: definition.first_of(&["baseArmorName", "type"]).one_line(),
        max_dex_bonus: item.form.armor.as_ref().filter(|it| it.category == ArmorCategory::Medium).map(|_| 2),
        quantity: reporter.read_number(row.at("quantity"), &item.info.name, 1, 0..=MAX_AMOUNT).unsigned_abs(),
        equipped: row.at("equipped").is_true(),
        attuned: row.at("isAttuned").is_true(),
        coins: read_coins(row.at("currency"), reporter),
        is_plain: definition.at("isCustomItem").is_true() || !row.at("definition").is_object(),
        is_proficient: edit(character, proficiency, &base_id).is_some_and(|it| it.clamped_int(0, 9) >= 3),
        attack_ability: edit(character, HEX_WEAPON, &id).filter(|it| it.is_true()).map(|_| Ability::Cha),
        ..item
    }
}

fn read_weapon(definition: JsonNode) -> WeaponForm {
    let listed_properties: Vec<_> = listed(definition.at("properties")).collect();
    let properties: Vec<_> =
        listed_properties.iter().filter_map(|it| it.at("name").one_line().to_lowercase().parse().ok()).collect();
    let versatile = listed_properties.iter().find(|it| it.at("name").text() == "Versatile");
    let is_ranged = definition.at("attackType").int() == Some(2);
    let feet = |key| {
        Feet(if is_ranged || properties.contains(&WeaponProperty::Thrown) {
            definition.at(key).clamped_int(0, 9999)
        } else {
            0
        })
    };
    WeaponForm {
        category: if definition.at("categoryId").int() == Some(1) {
            WeaponCategory::Simple
        } else {
            WeaponCategory::Martial
        },
        kind: if is_ranged { WeaponKind::Ranged } else { WeaponKind::Melee },
        damage: definition.at("damage.diceString").one_line(),
        deals: term(&definition.at("damageType").one_line()).unwrap_or(DamageType::Bludgeoning),
        versatile: versatile.map(|it| it.at("notes").one_line()).unwrap_or_default(),
        range: WeaponRange(feet("range"), feet("longRange")),
        properties,
        ammunition: None,
        mastery: None,
    }
}

/// D&D Beyond lets several suits of armor be equipped, and counts the best.
fn wear_the_best_armor(gear: &mut [ImportedItem], reporter: &mut Reporter) {
    for is_shield in [false, true] {
        let ac = |it: &ImportedItem| {
            Some(
                it.form
                    .armor
                    .as_ref()
                    .filter(|armor| it.equipped && (armor.category == ArmorCategory::Shield) == is_shield)?
                    .ac
                    + it.bonus,
            )
        };
        let best = (0..gear.len()).rev().max_by_key(|index| ac(&gear[*index]));
        for (_, item) in gear.iter_mut().enumerate().filter(|(index, it)| Some(*index) != best && ac(it).is_some()) {
            item.equipped = false;
            reporter.remark(ImportRemark::Stowed { name: pages::truncate_name(&item.info.name) });
        }
    }
}
