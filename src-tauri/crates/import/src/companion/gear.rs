//! Reads the inventory. In dnd-companion an item has no weight, price or quantity.

use crate::effects::bonus_effect;
use taverna_api::{
    action::MAX_STACKS,
    forge::{ItemForm, WeaponForm},
    report::OmissionReason,
};
use taverna_content::{
    Armor, ArmorCategory, ItemCategory, Rarity, Target, WeaponCategory, WeaponKind, WeaponProperty, WeaponRange,
    stats::{DamageType, Skill},
    units::Feet,
};

use super::abilities;
use crate::{
    formula,
    imported_hero::{EntryInfo, ImportedItem},
    json::JsonNode,
    names::{lookup_key, normalized_words, split_quantity},
    reporter::Reporter,
};

const DAMAGE_TYPES: [(&str, DamageType); 16] = {
    use DamageType::*;
    [
        ("cortante", Slashing),
        ("perfurante", Piercing),
        ("concussao", Bludgeoning),
        ("contundente", Bludgeoning),
        ("acido", Acid),
        ("frio", Cold),
        ("fogo", Fire),
        ("energia", Force),
        ("forca", Force),
        ("eletrico", Lightning),
        ("necrotico", Necrotic),
        ("veneno", Poison),
        ("psiquico", Psychic),
        ("radiante", Radiant),
        ("trovejante", Thunder),
        ("trovao", Thunder),
    ]
};

pub fn read(state: JsonNode, reporter: &mut Reporter) -> Vec<ImportedItem> {
    let attuned: Vec<_> = state.at("attuned").list().iter().take(3).filter_map(|it| it.int()).collect();
    let mut items = Vec::new();
    for (index, node) in (0..).zip(state.at("inventory").list()) {
        match node.at("nome").one_line() {
            name if name.is_empty() => reporter.left_out("?", OmissionReason::Unreadable),
            name if items.len() >= MAX_STACKS => reporter.left_out(&name, OmissionReason::OverTheLimit),
            name => items.push(read_item(&name, node, attuned.contains(&index))),
        }
    }
    items
}

fn read_item(name: &str, node: JsonNode, attuned: bool) -> ImportedItem {
    let (name, quantity) = split_quantity(name);
    let (kind, effects) = (node.at("tipo").text(), node.at("effects"));
    let mut targets = vec![
        ("ca".to_owned(), Target::Ac),
        ("hp".to_owned(), Target::HitPoints),
        ("skill_Furtividade".to_owned(), Target::Skill(Skill::Stealth)),
        ("skill_Percepção".to_owned(), Target::Skill(Skill::Perception)),
    ];
    targets.extend(abilities().map(|(code, ability)| (format!("attr_{code}"), Target::Score(ability))));
    let amounts = targets.into_iter().map(|(key, target)| (target, effects.at(&key).clamped_int(-999, 999)));
    let effect_forms =
        amounts.filter(|(_, amount)| *amount != 0).map(|(target, amount)| bonus_effect(target, amount)).collect();

    let attunement = node.at("sintonia").is_true();
    let is_magic = attunement || kind == "magico" || node.at("magico").is_true();
    let rarity = match &lookup_key(node.at("raridade").text())[..] {
        "incomum" => Rarity::Uncommon,
        "raro" => Rarity::Rare,
        "muitoraro" => Rarity::VeryRare,
        "lendario" => Rarity::Legendary,
        "artefato" => Rarity::Artifact,
        _ => Rarity::Common,
    };
    let max_dex_bonus =
        if node.at("allowDex").is_true() { node.at("maxDex").int().filter(|max| *max < 99) } else { Some(0) };
    let armor_category = match max_dex_bonus {
        Some(..=0) => ArmorCategory::Heavy,
        Some(..=3) => ArmorCategory::Medium,
        _ => ArmorCategory::Light,
    };
    let noisy = node.at("stealthDis").is_true();
    let armor = |category, key| Some(Armor { category, ac: node.at(key).clamped_int(0, 30), strength: None, noisy });
    let (category, armor) = match kind {
        "arma" => (ItemCategory::Weapon, None),
        "armadura" => (ItemCategory::Armor, armor(armor_category, "armorBase")),
        "escudo" => (ItemCategory::Armor, armor(ArmorCategory::Shield, "shieldBonus")),
        _ => (if is_magic { ItemCategory::Wondrous } else { ItemCategory::Gear }, None),
    };
    let damage = formula::parse_sum(&node.at("dano").one_line()).unwrap_or_default();
    let (dice, flat) = formula::dice_and_bonus(&damage);
    // A flat bonus to damage counts as a magic bonus only if the weapon's name has it too.
    let bonus = if flat > 0 && name.contains(&format!("+{flat}")) { flat } else { 0 };
    let weapon = (kind == "arma").then(|| read_weapon(node, if bonus == flat { dice } else { damage.typed }));
    let (weight, price, holds, weightless, worn) = Default::default();
    let (rarity, text) = (is_magic.then_some(rarity), node.at("desc").text());
    ImportedItem {
        info: EntryInfo { text: text.to_owned(), effects: effect_forms, ..EntryInfo::named(name.to_owned()) },
        form: ItemForm { category, rarity, attunement, weight, price, holds, weightless, worn, weapon, armor },
        base: node.at("weaponPreset").one_line(),
        equipped: node.at("equipped").is_true(),
        note: node.at("notas").text().to_owned(),
        bonus,
        max_dex_bonus,
        quantity,
        attuned,
        ..ImportedItem::named(name)
    }
}

fn read_weapon(node: JsonNode, damage: String) -> WeaponForm {
    use WeaponProperty::*;
    let properties_text = lookup_key(&node.at("propriedades").one_line());
    let ticked = [("finesse", Finesse), ("thrown", Thrown), ("leve", Light), ("duasMaos", TwoHanded)];
    let listed = [("pesada", Heavy), ("municao", Ammunition), ("recarga", Loading)];
    let ticked = ticked.into_iter().filter(|(key, _)| node.at(key).is_true());
    let listed = listed.into_iter().filter(|(word, _)| properties_text.contains(word));
    let reach = node.at("alcanceCorpo").number().is_some_and(|metres| metres >= 3.0).then_some(Reach);
    let distance = |key| metres_to_feet(node.at(key).number().unwrap_or(0.0));
    let versatile = formula::parse_sum(&node.at("danoVersatil").one_line()).filter(|_| node.at("versatile").is_true());
    WeaponForm {
        mastery: None,
        // The file does not give the category. If the weapon has a base item, that item's category replaces this one.
        category: WeaponCategory::Simple,
        kind: if node.at("weaponMode").text() == "distancia" { WeaponKind::Ranged } else { WeaponKind::Melee },
        damage,
        deals: damage_type(&node.at("tipoDano").one_line()).unwrap_or(DamageType::Bludgeoning),
        versatile: versatile.map(|it| formula::dice_and_bonus(&it).0).unwrap_or_default(),
        range: WeaponRange(distance("alcanceNormal"), distance("alcanceMax")),
        properties: ticked.chain(listed).map(|(_, it)| it).chain(reach).collect(),
        ammunition: None,
    }
}

pub fn damage_type(text: &str) -> Option<DamageType> {
    let words = normalized_words(text);
    DAMAGE_TYPES.into_iter().find(|(name, _)| words.iter().any(|word| word == name)).map(|(_, kind)| kind)
}

/// Converts metres to feet at the game's rate of 1.5 m to 5 ft.
pub fn metres_to_feet(metres: f64) -> Feet {
    Feet((metres / 0.3).round().clamp(0.0, 9999.0) as i32)
}
