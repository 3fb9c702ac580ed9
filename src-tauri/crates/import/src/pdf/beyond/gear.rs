//! Reads the equipment, the attuned items and the table of attacks.

use lazy_regex::regex_captures;
use strum::VariantArray;
use taverna_api::{
    action::{MAX_AMOUNT, MAX_STACKS},
    forge::WeaponForm,
    report::OmissionReason,
};
use taverna_content::{
    EntryKind, ItemCategory, Rarity, WeaponCategory, WeaponKind, WeaponProperty, WeaponRange, stats::DamageType,
    units::Weight,
};

use crate::{
    formula,
    imported_hero::{ImportedHero, ImportedItem},
    measures::feet,
    names::{NameIndex, terms_in},
    pdf::form::Form,
    reporter::Reporter,
};

const MAX_ATTACKS: usize = 30;

pub fn read(names: &NameIndex, form: &Form, imported: &mut ImportedHero, reporter: &mut Reporter) {
    // The numbers start again on each page of additional equipment, so a row is found by its page too.
    for (number, row) in form.numbered("Eq Name") {
        if imported.gear.len() >= MAX_STACKS {
            reporter.left_out(&row.value, OmissionReason::OverTheLimit);
            continue;
        }
        let cell =
            |name| form.numbered(name).find(|it| it.0 == number && it.1.page == row.page).map_or("", |it| it.1.read());
        let quantity = crate::measures::first_number(cell("Eq Qty")).unwrap_or(1).clamp(0, MAX_AMOUNT).unsigned_abs();
        let pounds: f64 =
            cell("Eq Weight").trim_end_matches([' ', 'l', 'b', '.']).replace(',', "").parse().unwrap_or(0.0);
        let mut item = ImportedItem { quantity, ..ImportedItem::named(&row.value) };
        item.form.weight =
            Weight((pounds.clamp(0.0, 1e5) * f64::from(Weight::PER_POUND) / f64::from(quantity.max(1))).round() as u32);
        imported.gear.push(item);
    }
    for (_, row) in form.numbered("Attuned Name") {
        if let Some(item) = imported.gear.iter_mut().find(|it| it.info.name == row.value && !it.attuned) {
            if names.match_item(item).is_none() {
                (item.form.attunement, item.form.rarity, item.form.category) =
                    (true, Some(Rarity::Common), ItemCategory::Wondrous);
            }
            (item.attuned, item.equipped) = (true, true);
        }
    }
    for (number, row) in form.numbered("Wpn Name").take(MAX_ATTACKS) {
        let is_a_spell = form.numbered("spellName").any(|it| it.1.value == row.value)
            || names.find_first(EntryKind::Spell, &row.value).is_some();
        if !is_a_spell && !names.is_listed("unarmed", &row.value) {
            read_attack(names, form, if number.is_empty() { "1" } else { number }, &row.value, imported, reporter);
        }
    }
}

/// An attack with no item, such as claws, becomes a weapon without weight.
fn read_attack(
    names: &NameIndex,
    form: &Form,
    number: &str,
    name: &str,
    imported: &mut ImportedHero,
    reporter: &mut Reporter,
) {
    let (damage, notes) = (form.text(&format!("Wpn{number} Damage")), form.text(&format!("Wpn Notes {number}")));
    let sum = damage.split(' ').next().and_then(formula::parse_sum).unwrap_or_default();
    let (dice, bonus) = formula::dice_and_bonus(&sum);
    let Some(hit) = form.number(&[&format!("Wpn{number} AtkBonus")]).filter(|_| !dice.is_empty()) else {
        return reporter.covered(name);
    };
    let at = imported.gear.iter().position(|it| it.info.name == name).unwrap_or_else(|| {
        imported.gear.push(ImportedItem::named(name));
        imported.gear.len() - 1
    });
    let item = &mut imported.gear[at];
    (item.equipped, item.stated_attack) = (true, Some((hit.clamp(-99, 99), bonus.clamp(-99, 99))));
    if names.match_item(item).is_none() {
        item.form.category = ItemCategory::Weapon;
        item.form.weapon = Some(weapon(dice, terms_in(damage).first().copied(), &notes.to_lowercase()));
        notes.clone_into(&mut item.info.text);
    }
}

fn weapon(damage: String, deals: Option<DamageType>, notes: &str) -> WeaponForm {
    let has = |property: &WeaponProperty| notes.split(", ").any(|it| it == property.to_string());
    let properties: Vec<_> = WeaponProperty::VARIANTS.iter().copied().filter(has).collect();
    let (_, normal, long) = regex_captures!(r"range \((\d+)/(\d+)\)", notes).unwrap_or(("", "0", "0"));
    WeaponForm {
        category: if notes.contains("martial") { WeaponCategory::Martial } else { WeaponCategory::Simple },
        kind: if properties.contains(&WeaponProperty::Ammunition) { WeaponKind::Ranged } else { WeaponKind::Melee },
        damage,
        deals: deals.unwrap_or(DamageType::Bludgeoning),
        versatile: String::new(),
        range: WeaponRange(feet(normal, false), feet(long, false)),
        properties,
        ammunition: None,
        mastery: None,
    }
}
