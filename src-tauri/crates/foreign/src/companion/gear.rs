//! The inventory, whose items have no weight, price or quantity.

use taverna_api::{
    action::MOST_STACKS,
    content::{Armor, ArmorCategory, ItemCategory, Range, Rarity, Target, WeaponCategory, WeaponKind, WeaponProperty},
    forge::{ItemForm, WeaponForm},
    report::Omission,
    stats::{DamageType, Skill},
    units::{Coins, Feet},
};

use super::abilities;
use crate::{
    dossier::{Gear, Thing, adds},
    formula,
    json::Node,
    names::{counted, key, words},
    notes::Notes,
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

pub fn read(state: Node, notes: &mut Notes) -> Vec<Gear> {
    let attuned: Vec<_> = state.at("attuned").list().iter().take(3).filter_map(|it| it.int()).collect();
    let mut all = Vec::new();
    for (at, node) in (0..).zip(state.at("inventory").list()) {
        match node.at("nome").line() {
            name if name.is_empty() => notes.left_out("?", Omission::Unreadable),
            name if all.len() >= MOST_STACKS => notes.left_out(&name, Omission::OverTheLimit),
            name => all.push(gear(&name, node, attuned.contains(&at))),
        }
    }
    all
}

fn gear(name: &str, node: Node, attuned: bool) -> Gear {
    let (name, quantity) = counted(name);
    let (kind, effects) = (node.at("tipo").text(), node.at("effects"));
    let mut targets = vec![
        ("ca".to_owned(), Target::Ac),
        ("hp".to_owned(), Target::HitPoints),
        ("skill_Furtividade".to_owned(), Target::Skill(Skill::Stealth)),
        ("skill_Percepção".to_owned(), Target::Skill(Skill::Perception)),
    ];
    targets.extend(abilities().map(|(code, ability)| (format!("attr_{code}"), Target::Score(ability))));
    let amounts = targets.into_iter().map(|(key, target)| (target, effects.at(&key).within(-999, 999)));
    let boons = amounts.filter(|(_, amount)| *amount != 0).map(|(target, amount)| adds(target, amount)).collect();

    let attunement = node.at("sintonia").flag();
    let is_magic = attunement || kind == "magico" || node.at("magico").flag();
    let rarity = match &key(node.at("raridade").text())[..] {
        "incomum" => Rarity::Uncommon,
        "raro" => Rarity::Rare,
        "muitoraro" => Rarity::VeryRare,
        "lendario" => Rarity::Legendary,
        "artefato" => Rarity::Artifact,
        _ => Rarity::Common,
    };
    let dexterity =
        if node.at("allowDex").flag() { node.at("maxDex").int().filter(|most| *most < 99) } else { Some(0) };
    let suit = match dexterity {
        Some(..=0) => ArmorCategory::Heavy,
        Some(..=3) => ArmorCategory::Medium,
        _ => ArmorCategory::Light,
    };
    let noisy = node.at("stealthDis").flag();
    let armor = |category, key| Some(Armor { category, ac: node.at(key).within(0, 30), strength: None, noisy });
    let (category, armor) = match kind {
        "arma" => (ItemCategory::Weapon, None),
        "armadura" => (ItemCategory::Armor, armor(suit, "armorBase")),
        "escudo" => (ItemCategory::Armor, armor(ArmorCategory::Shield, "shieldBonus")),
        _ => (if is_magic { ItemCategory::Wondrous } else { ItemCategory::Gear }, None),
    };
    let damage = formula::sum(&node.at("dano").line()).unwrap_or_default();
    let (dice, flat) = formula::dice_and_bonus(&damage);
    // A bonus to damage alone is a magic weapon's only where the name says so.
    let bonus = if flat > 0 && name.contains(&format!("+{flat}")) { flat } else { 0 };
    let weapon = (kind == "arma").then(|| weapon(node, if bonus == flat { dice } else { damage.typed }));
    let (weight, price, holds, weightless, worn) = Default::default();
    let (rarity, text) = (is_magic.then_some(rarity), node.at("desc").text());
    Gear {
        thing: Thing { text: text.to_owned(), boons, ..Thing::named(name.to_owned()) },
        form: ItemForm { category, rarity, attunement, weight, price, holds, weightless, worn, weapon, armor },
        base: node.at("weaponPreset").line(),
        equipped: node.at("equipped").flag(),
        inside: None,
        coins: Coins::default(),
        note: node.at("notas").text().to_owned(),
        bonus,
        dexterity,
        quantity,
        attuned,
    }
}

fn weapon(node: Node, damage: String) -> WeaponForm {
    use WeaponProperty::*;
    let written = key(&node.at("propriedades").line());
    let ticked = [("finesse", Finesse), ("thrown", Thrown), ("leve", Light), ("duasMaos", TwoHanded)];
    let listed = [("pesada", Heavy), ("municao", Ammunition), ("recarga", Loading)];
    let ticked = ticked.into_iter().filter(|(key, _)| node.at(key).flag());
    let listed = listed.into_iter().filter(|(word, _)| written.contains(word));
    let reach = node.at("alcanceCorpo").number().is_some_and(|metres| metres >= 3.0).then_some(Reach);
    let distance = |key| feet(node.at(key).number().unwrap_or(0.0));
    let versatile = formula::sum(&node.at("danoVersatil").line()).filter(|_| node.at("versatile").flag());
    WeaponForm {
        // The file does not say. A preset's own category replaces this.
        category: WeaponCategory::Simple,
        kind: if node.at("weaponMode").text() == "distancia" { WeaponKind::Ranged } else { WeaponKind::Melee },
        damage,
        deals: damage_type(&node.at("tipoDano").line()).unwrap_or(DamageType::Bludgeoning),
        versatile: versatile.map(|it| formula::dice_and_bonus(&it).0).unwrap_or_default(),
        range: Range(distance("alcanceNormal"), distance("alcanceMax")),
        properties: ticked.chain(listed).map(|(_, it)| it).chain(reach).collect(),
        ammunition: None,
    }
}

pub fn damage_type(text: &str) -> Option<DamageType> {
    let words = words(text);
    DAMAGE_TYPES.into_iter().find(|(name, _)| words.iter().any(|word| word == name)).map(|(_, kind)| kind)
}

/// Tables play 1.5 m as 5 ft.
pub fn feet(metres: f64) -> Feet {
    Feet((metres / 0.3).round().clamp(0.0, 9999.0) as i32)
}
