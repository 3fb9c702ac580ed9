//! Reads the weapons, the armor and everything else that the hero carries.

use crate::effects::effect_form;
use std::collections::HashMap;
use taverna_i18n::t;

use taverna_api::{
    action::MAX_AMOUNT,
    forge::{AmountForm, EffectFormKind, ItemForm, NumberEffectForm, NumberOperation, WeaponForm},
};
use taverna_content::{
    Armor, ArmorCategory, ItemCategory, Rarity, Target, WeaponCategory, WeaponKind, WeaponProperty, WeaponRange,
    dice::Dice,
    stats::DamageType,
    units::{Coin, Coins, Copper, Weight},
};

use super::{FoundryDocument, activities, effects, read_coins, read_feet};
use crate::{
    formula,
    imported_hero::{EntryInfo, ImportedItem},
    json::JsonNode,
    reporter::Reporter,
};

const PROPERTIES: [(&str, WeaponProperty); 9] = {
    use WeaponProperty::*;
    [
        ("amm", Ammunition),
        ("fin", Finesse),
        ("hvy", Heavy),
        ("lgt", Light),
        ("lod", Loading),
        ("rch", Reach),
        ("spc", Special),
        ("thr", Thrown),
        ("two", TwoHanded),
    ]
};

pub fn read(items: &[FoundryDocument], reporter: &mut Reporter) -> Vec<ImportedItem> {
    let index_by_id: HashMap<_, _> = items.iter().enumerate().map(|(index, item)| (item.id(), index)).collect();
    let container_index = |item: &FoundryDocument| {
        let id = item.system.at("container").one_line();
        index_by_id.get(&id).copied().filter(|_| !id.is_empty())
    };
    let mut gear: Vec<_> = items
        .iter()
        .map(|item| ImportedItem { container: container_index(item), ..read_item(*item, reporter) })
        .collect();
    // A container that Foundry limits by count, or not at all, holds whatever is in it.
    for (index, _) in items.iter().enumerate().filter(|(_, it)| is_container(**it) && weight_limit(**it).is_none()) {
        let contents = gear.iter().filter(|it| it.container == Some(index));
        let weight = contents.map(|it| it.form.weight.0.saturating_mul(it.quantity)).fold(0, u32::saturating_add);
        gear[index].form.holds.0 = gear[index].form.holds.0.max(weight.min(Weight::pounds(100_000).0));
    }
    gear
}

fn is_container(item: FoundryDocument) -> bool {
    matches!(item.kind(), "container" | "backpack")
}

fn weight_limit(container: FoundryDocument) -> Option<Weight> {
    let capacity = container.system.at("capacity");
    Some(read_weight(capacity.first_of(&["weight", "value"])))
        .filter(|it| it.0 > 0 && capacity.at("type").text() != "items")
}

fn read_item(item: FoundryDocument, reporter: &mut Reporter) -> ImportedItem {
    let (system, mut info) = (item.system, item.entry_info());
    let properties = system.at("properties").string_set();
    let kind = system.first_of(&["type.value", "weaponType", "armor.type", "consumableType", "toolType"]).text();
    // Older files set `attunement` to 1 for required and 2 for attuned. Newer files have a word there, and a boolean in
    // `attuned`.
    let attuned = system.at("attuned").is_true() || system.at("attunement").int() == Some(2);
    let attunement = attuned || system.at("attunement").is_true() || system.at("attunement").text() == "required";

    let mut bonus =
        system.first_of(&["magicalBonus", "armor.magicalBonus", "attack.bonus", "attackBonus"]).clamped_int(-9, 9);
    for change in effects::enchantments(item) {
        let (value, mode) = (change.at("value"), change.first_of(&["mode", "type"]).one_line());
        match change.at("key").text() {
            "system.magicalBonus" | "system.armor.magicalBonus" => {
                bonus = match &mode[..] {
                    "2" | "add" => (bonus + value.clamped_int(-9, 9)).clamp(-9, 9),
                    "4" | "upgrade" => bonus.max(value.clamped_int(-9, 9)),
                    _ => value.clamped_int(-9, 9),
                }
            }
            "name" if value.text().contains("{}") => info.name = value.one_line().replacen("{}", &item.name(), 1),
            "name" if matches!(&mode[..], "2" | "add") => {
                info.name = format!("{} {}", item.name(), value.one_line()).replace(" ,", ",");
            }
            "name" if !value.one_line().is_empty() => info.name = value.one_line(),
            _ => {}
        }
    }
    let weapon = (item.kind() == "weapon").then(|| read_weapon(item, kind, &properties, &mut bonus));
    let armor = kind.parse().ok().filter(|_| item.kind() == "equipment").map(|category: ArmorCategory| Armor {
        category,
        ac: system.at("armor.value").clamped_int(0, 30),
        strength: system.at("strength").int().filter(|it| (1..=30).contains(it)),
        noisy: system.at("stealth").is_true() || properties.contains(&"stealthDisadvantage"),
    });
    // A cloak or a ring is often typed as armor, with no AC of its own. Foundry then counts it as nothing.
    let armor = armor.filter(|it| it.ac > 0);
    if weapon.is_some() {
        let riders = system.at("damage.parts").list().into_iter().skip(1);
        let riders =
            riders.chain(activities::main_activity(item).into_iter().flat_map(|it| it.at("damage.parts").list()));
        info.effects.extend(
            riders.take(4).filter_map(activities::damage_part).filter(|(amount, _)| !amount.typed.is_empty()).map(
                |(amount, deals)| {
                    let (amount, deals) = (AmountForm { plus: Vec::new(), ..amount }, deals.parse().ok());
                    effect_form(EffectFormKind::Number(NumberEffectForm {
                        how: NumberOperation::Add,
                        target: Target::Damage,
                        amount,
                        deals,
                    }))
                },
            ),
        );
    }
    info.effects.extend(activities::pool_and_power(item));

    let is_magic = attunement || bonus != 0 || properties.contains(&"mgc");
    let (is_container, capacity, holds) = (is_container(item), system.at("capacity"), weight_limit(item));
    let form = ItemForm {
        category: item_category(item.kind(), kind, armor.is_some(), is_magic),
        rarity: read_rarity(system.at("rarity")).or(is_magic.then_some(Rarity::Common)),
        attunement,
        weight: read_weight(system.at("weight")),
        price: read_price(system.at("price")),
        holds: if is_container { holds.unwrap_or(Weight::pounds(30)) } else { Weight(0) },
        weightless: capacity.at("weightless").is_true() || properties.contains(&"weightlessContents"),
        worn: None,
        weapon,
        armor,
    };
    // In older files an item has no base, and only a flag from the D&D Beyond importer names it.
    let base = system.first_of(&["type.baseItem", "baseItem"]);
    let is_from_a_compendium = !item.node.first_of(&["_stats.compendiumSource", "flags.core.sourceId"]).is_blank();
    let has_mechanics =
        form.rarity.is_some() || !info.effects.is_empty() || form.weapon.is_some() || form.armor.is_some();
    // Before version 3 an item has no false name, and Foundry shows the true one whatever `identified` says.
    let is_unidentified = system.at("unidentified").is_object()
        && !system.at("identified").is_blank()
        && !system.at("identified").is_true();
    if is_unidentified {
        let name = Some(system.at("unidentified.name").one_line()).filter(|it| !it.is_empty());
        let text = system.at("unidentified.description").text().to_owned();
        let name = name.unwrap_or_else(|| t!(reporter.words, "report-unidentified"));
        info = EntryInfo { name, text, original_name: String::new(), identifier: String::new(), ..info };
    }
    let attack_ability = activities::main_activity(item).map_or(system.at("ability"), |it| it.at("attack.ability"));
    ImportedItem {
        is_plain: !has_mechanics && !is_from_a_compendium && matches!(item.kind(), "loot" | "equipment"),
        is_unidentified,
        is_proficient: system.at("proficient").is_true(),
        attack_ability: attack_ability.text().parse().ok().filter(|_| form.weapon.is_some()),
        spells: Vec::new(),
        stated_attack: None,
        base: if base.is_blank() { item.node.at("flags.ddbimporter.dndbeyond.type") } else { base }.one_line(),
        max_dex_bonus: system.at("armor.dex").int(),
        quantity: reporter
            .read_number(system.at("quantity").inner_value(), &info.name, 1, 0..=MAX_AMOUNT)
            .unsigned_abs(),
        equipped: system.at("equipped").inner_value().is_true(),
        container: None,
        coins: if is_container { read_coins(system.at("currency"), reporter) } else { Coins::default() },
        note: String::new(),
        info,
        form,
        bonus,
        attuned,
    }
}

/// Older files repeat the magic `bonus` in the damage formula.
fn read_weapon(item: FoundryDocument, kind: &str, properties: &[&str], bonus: &mut i32) -> WeaponForm {
    let (damage, range) = (item.system.at("damage"), item.system.at("range"));
    let (amount, deals) = activities::damage_part(damage.first_of(&["base", "parts.0"])).unwrap_or_default();
    let (dice, flat) = formula::dice_and_bonus(&amount);
    if *bonus == 0 && flat != 0 {
        let to_hit = activities::main_activity(item).and_then(|it| it.at("attack.bonus").int());
        *bonus = to_hit.filter(|it| *it == flat).unwrap_or(0).clamp(-9, 9);
    }
    let stated_versatile = activities::damage_part(damage.at("versatile"))
        .map(|(sum, _)| sum)
        .or(formula::parse_sum(&damage.at("versatile").one_line()));
    let stated_versatile =
        stated_versatile.map(|it| formula::dice_and_bonus(&it).0).filter(|it| it.parse::<Dice>().is_ok());
    // If the versatile damage is blank, Foundry uses the next larger die.
    let larger_die = dice
        .split_once('d')
        .and_then(|(count, sides)| Some(format!("{count}d{}", sides.parse::<u8>().ok()?.min(10) + 2)));
    let is_ranged = kind.ends_with('R');
    let distance =
        |key| read_feet(range.at(key), range.at("units")).filter(|_| is_ranged || properties.contains(&"thr"));
    WeaponForm {
        mastery: None,
        category: if kind.starts_with("martial") { WeaponCategory::Martial } else { WeaponCategory::Simple },
        kind: if is_ranged { WeaponKind::Ranged } else { WeaponKind::Melee },
        versatile: stated_versatile.or(larger_die).filter(|_| properties.contains(&"ver")).unwrap_or_default(),
        damage: if flat == *bonus { dice } else { amount.typed },
        deals: deals.parse().unwrap_or(DamageType::Bludgeoning),
        range: WeaponRange(distance("value").unwrap_or_default(), distance("long").unwrap_or_default()),
        properties: PROPERTIES.into_iter().filter(|(code, _)| properties.contains(code)).map(|(_, it)| it).collect(),
        ammunition: None,
    }
}

fn item_category(item_type: &str, kind: &str, is_armor: bool, is_magic: bool) -> ItemCategory {
    match (item_type, kind) {
        ("weapon", _) => ItemCategory::Weapon,
        _ if is_armor => ItemCategory::Armor,
        ("tool", "art") => ItemCategory::ArtisanTools,
        ("tool", "music") => ItemCategory::Instrument,
        ("tool", "game") => ItemCategory::GamingSet,
        ("tool", _) => ItemCategory::Tools,
        (_, "ammo") => ItemCategory::Ammunition,
        (_, "potion" | "scroll" | "wand" | "rod" | "ring") => kind.parse().unwrap_or(ItemCategory::Gear),
        _ if is_magic => ItemCategory::Wondrous,
        _ => ItemCategory::Gear,
    }
}

/// Returns `None` for "common" too, because older files give that rarity to every mundane item.
fn read_rarity(rarity: JsonNode) -> Option<Rarity> {
    let name = rarity.one_line().to_lowercase().replace(' ', "").replace("very", "very-");
    name.parse().ok().filter(|it| !matches!(it, Rarity::Common | Rarity::Varies))
}

fn read_weight(weight: JsonNode) -> Weight {
    let pounds =
        weight.inner_value().number().unwrap_or(0.0) * if weight.at("units").text() == "kg" { 2.0 } else { 1.0 };
    Weight((pounds.clamp(0.0, 100_000.0) * f64::from(Weight::PER_POUND)).round() as u32)
}

fn read_price(price: JsonNode) -> Copper {
    let coin = price.at("denomination").text().parse().unwrap_or(Coin::Gp);
    Copper((price.inner_value().number().unwrap_or(0.0) * f64::from(coin.worth().0)).clamp(0.0, 1e9).round() as u32)
}
