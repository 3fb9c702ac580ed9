//! Weapons, armor and everything else that is carried.

use std::collections::HashMap;

use taverna_api::{
    action::MAX_AMOUNT,
    content::{Armor, ArmorCategory, ItemCategory, Range, Rarity, Target, WeaponCategory, WeaponKind, WeaponProperty},
    dice::Dice,
    forge::{Gift, How, ItemForm, NumberGift, Sum, WeaponForm},
    stats::DamageType,
    units::{Coin, Coins, Copper, Weight},
};

use super::{Document, coins, deeds, effects, feet};
use crate::{
    dossier::{Gear, boon},
    formula,
    json::Node,
    notes::Notes,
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

pub fn read(items: &[Document], notes: &mut Notes) -> Vec<Gear> {
    let positions: HashMap<_, _> = items.iter().enumerate().map(|(at, item)| (item.id(), at)).collect();
    let inside = |item: &Document| {
        let id = item.system.at("container").line();
        positions.get(&id).copied().filter(|_| !id.is_empty())
    };
    items.iter().map(|item| Gear { inside: inside(item), ..gear(*item, notes) }).collect()
}

fn gear(item: Document, notes: &mut Notes) -> Gear {
    let (system, mut thing) = (item.system, item.thing());
    let marks = system.at("properties").set();
    let kind = system.first(&["type.value", "weaponType", "armor.type", "consumableType", "toolType"]).text();
    // It was 1 for required and 2 for attuned, before it was a word and a boolean.
    let attuned = system.at("attuned").flag() || system.at("attunement").int() == Some(2);
    let attunement = attuned || system.at("attunement").flag() || system.at("attunement").text() == "required";

    let mut bonus = system.first(&["magicalBonus", "armor.magicalBonus", "attack.bonus", "attackBonus"]).within(-9, 9);
    for change in effects::enchantments(item) {
        let (value, mode) = (change.at("value"), change.first(&["mode", "type"]).line());
        match change.at("key").text() {
            "system.magicalBonus" | "system.armor.magicalBonus" => {
                bonus = match &mode[..] {
                    "2" | "add" => (bonus + value.within(-9, 9)).clamp(-9, 9),
                    "4" | "upgrade" => bonus.max(value.within(-9, 9)),
                    _ => value.within(-9, 9),
                }
            }
            "name" if value.text().contains("{}") => thing.name = value.line().replacen("{}", &item.name(), 1),
            "name" if matches!(&mode[..], "2" | "add") => {
                thing.name = format!("{} {}", item.name(), value.line()).replace(" ,", ",");
            }
            "name" if !value.line().is_empty() => thing.name = value.line(),
            _ => {}
        }
    }
    let weapon = (item.kind() == "weapon").then(|| weapon(item, kind, &marks, &mut bonus));
    let armor = kind.parse().ok().filter(|_| item.kind() == "equipment").map(|category: ArmorCategory| Armor {
        category,
        ac: system.at("armor.value").within(0, 30),
        strength: system.at("strength").int().filter(|it| (1..=30).contains(it)),
        noisy: system.at("stealth").flag() || marks.contains(&"stealthDisadvantage"),
    });
    if weapon.is_some() {
        let riders = system.at("damage.parts").list().into_iter().skip(1);
        let riders = riders.chain(deeds::activity(item).into_iter().flat_map(|it| it.at("damage.parts").list()));
        thing.boons.extend(riders.take(4).filter_map(deeds::part).filter(|(amount, _)| !amount.typed.is_empty()).map(
            |(amount, deals)| {
                let (amount, deals) = (Sum { plus: Vec::new(), ..amount }, deals.parse().ok());
                boon(Gift::Number(NumberGift { how: How::Add, target: Target::Damage, amount, deals }))
            },
        ));
    }
    thing.boons.extend(deeds::boons(item));

    let is_magic = attunement || bonus != 0 || marks.contains(&"mgc");
    let is_container = matches!(item.kind(), "container" | "backpack");
    let capacity = system.at("capacity");
    let holds = capacity.first(&["weight", "value"]);
    let holds = Some(weight(holds)).filter(|it| it.0 > 0 && capacity.at("type").text() != "items");
    let form = ItemForm {
        category: category(item.kind(), kind, armor.is_some(), is_magic),
        rarity: rarity(system.at("rarity")).or(is_magic.then_some(Rarity::Common)),
        attunement,
        weight: weight(system.at("weight")),
        price: price(system.at("price")),
        holds: if is_container { holds.unwrap_or(Weight::pounds(30)) } else { Weight(0) },
        weightless: capacity.at("weightless").flag() || marks.contains(&"weightlessContents"),
        worn: None,
        weapon,
        armor,
    };
    // Before an item had a base, only an importer's note told it.
    let base = system.first(&["type.baseItem", "baseItem"]);
    Gear {
        base: if base.is_blank() { item.node.at("flags.ddbimporter.dndbeyond.type") } else { base }.line(),
        dexterity: system.at("armor.dex").int(),
        quantity: notes.number(system.at("quantity").bare(), &thing.name, 1, 0..=MAX_AMOUNT).unsigned_abs(),
        equipped: system.at("equipped").bare().flag(),
        inside: None,
        coins: if is_container { coins(system.at("currency"), notes) } else { Coins::default() },
        note: String::new(),
        thing,
        form,
        bonus,
        attuned,
    }
}

/// The older layouts repeat a magic `bonus` in the damage's formula.
fn weapon(item: Document, kind: &str, marks: &[&str], bonus: &mut i32) -> WeaponForm {
    let (damage, range) = (item.system.at("damage"), item.system.at("range"));
    let (amount, deals) = deeds::part(damage.first(&["base", "parts.0"])).unwrap_or_default();
    let (dice, flat) = formula::dice_and_bonus(&amount);
    if *bonus == 0 && flat != 0 {
        let to_hit = deeds::activity(item).and_then(|it| it.at("attack.bonus").int());
        *bonus = to_hit.filter(|it| *it == flat).unwrap_or(0).clamp(-9, 9);
    }
    let given =
        deeds::part(damage.at("versatile")).map(|(sum, _)| sum).or(formula::sum(&damage.at("versatile").line()));
    let given = given.map(|it| formula::dice_and_bonus(&it).0).filter(|it| it.parse::<Dice>().is_ok());
    // Left blank, it is the next larger die.
    let larger = dice
        .split_once('d')
        .and_then(|(count, sides)| Some(format!("{count}d{}", sides.parse::<u8>().ok()?.min(10) + 2)));
    let is_ranged = kind.ends_with('R');
    let distance = |key| feet(range.at(key), range.at("units")).filter(|_| is_ranged || marks.contains(&"thr"));
    WeaponForm {
        category: if kind.starts_with("martial") { WeaponCategory::Martial } else { WeaponCategory::Simple },
        kind: if is_ranged { WeaponKind::Ranged } else { WeaponKind::Melee },
        versatile: given.or(larger).filter(|_| marks.contains(&"ver")).unwrap_or_default(),
        damage: if flat == *bonus { dice } else { amount.typed },
        deals: deals.parse().unwrap_or(DamageType::Bludgeoning),
        range: Range(distance("value").unwrap_or_default(), distance("long").unwrap_or_default()),
        properties: PROPERTIES.into_iter().filter(|(mark, _)| marks.contains(mark)).map(|(_, it)| it).collect(),
        ammunition: None,
    }
}

fn category(document: &str, kind: &str, is_armor: bool, is_magic: bool) -> ItemCategory {
    match (document, kind) {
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

/// Absent for "common" too, which the older layouts give to every ordinary item.
fn rarity(rarity: Node) -> Option<Rarity> {
    let name = rarity.line().to_lowercase().replace(' ', "").replace("very", "very-");
    name.parse().ok().filter(|it| !matches!(it, Rarity::Common | Rarity::Varies))
}

fn weight(weight: Node) -> Weight {
    let pounds = weight.bare().number().unwrap_or(0.0) * if weight.at("units").text() == "kg" { 2.0 } else { 1.0 };
    Weight((pounds.clamp(0.0, 100_000.0) * f64::from(Weight::PER_POUND)).round() as u32)
}

fn price(price: Node) -> Copper {
    let coin = price.at("denomination").text().parse().unwrap_or(Coin::Gp);
    Copper((price.bare().number().unwrap_or(0.0) * f64::from(coin.worth().0)).clamp(0.0, 1e9).round() as u32)
}
