//! Reads items, and the variants that make a magic item of an ordinary one.

use lazy_regex::regex_replace_all;
use strum::VariantArray;
use taverna_api::forge::{EffectForm, FactsForm, ItemForm, MAX_LIST_LENGTH, NumberOperation, Recipe, WeaponForm};
use taverna_content::{
    Armor, ArmorCategory, Cost, Entry, EntryKind, EntryRef, ItemCategory, Rarity, Recovery, Target, WeaponCategory,
    WeaponKind, WeaponProperty, WeaponRange,
    language::Localized,
    stats::{Ability, DamageType},
    units::{Copper, Weight},
};
use taverna_rules::forge::copy_of;

use super::{PackReader, mark_text_only, origins::speeds, text};
use crate::{
    effects::{base_effect, bonus_effect, effect_form, number_effect, pool_effect, power_effect},
    formula,
    imported_hero::ImportedItem,
    json::JsonNode,
    measures::feet,
    pages, recipes,
};

const CATEGORIES: [(&str, ItemCategory); 17] = {
    use ItemCategory::*;
    [
        ("A", Ammunition),
        ("AF", Ammunition),
        ("P", Potion),
        ("RG", Ring),
        ("RD", Rod),
        ("SC", Scroll),
        ("WD", Wand),
        ("INS", Instrument),
        ("AT", ArtisanTools),
        ("GS", GamingSet),
        ("T", Tools),
        ("SCF", ArcaneFocus),
        ("MNT", Mount),
        ("TAH", Tack),
        ("VEH", Vehicle),
        ("SHP", Vehicle),
        ("AIR", Vehicle),
    ]
};
const ARMOR: [(&str, ArmorCategory); 4] = [
    ("LA", ArmorCategory::Light),
    ("MA", ArmorCategory::Medium),
    ("HA", ArmorCategory::Heavy),
    ("S", ArmorCategory::Shield),
];
const PROPERTIES: [(&str, WeaponProperty); 9] = {
    use WeaponProperty::*;
    [
        ("A", Ammunition),
        ("F", Finesse),
        ("H", Heavy),
        ("L", Light),
        ("LD", Loading),
        ("R", Reach),
        ("S", Special),
        ("T", Thrown),
        ("2H", TwoHanded),
    ]
};
const DAMAGE_TYPES: [(&str, DamageType); 13] = {
    use DamageType::*;
    [
        ("A", Acid),
        ("B", Bludgeoning),
        ("C", Cold),
        ("F", Fire),
        ("O", Force),
        ("L", Lightning),
        ("N", Necrotic),
        ("P", Piercing),
        ("I", Poison),
        ("Y", Psychic),
        ("R", Radiant),
        ("S", Slashing),
        ("T", Thunder),
    ]
};
const BONUSES: [(&str, Target); 10] = [
    ("bonusWeapon", Target::Attack),
    ("bonusWeapon", Target::Damage),
    ("bonusWeaponAttack", Target::Attack),
    ("bonusWeaponDamage", Target::Damage),
    ("bonusAc", Target::Ac),
    ("bonusSavingThrow", Target::Saves),
    ("bonusAbilityCheck", Target::Checks),
    ("bonusSpellAttack", Target::SpellAttack),
    ("bonusSpellSaveDc", Target::SpellDc),
    ("bonusProficiencyBonus", Target::Proficiency),
];
/// The item that stands for a variant which any item of a sort can be.
const USUAL_BASES: [(&str, &str); 7] = [
    ("sword", "longsword"),
    ("axe", "battleaxe"),
    ("bow", "longbow"),
    ("crossbow", "light crossbow"),
    ("weapon", "longsword"),
    ("armor", "chain mail"),
    ("ammo", "arrow"),
];

/// A code may be followed by its source, as in "M|XPHB".
fn by_code<T: Copy>(table: &[(&str, T)], code: &str) -> Option<T> {
    table.iter().find(|(it, _)| code.split('|').next() == Some(it)).map(|(_, value)| *value)
}

impl<'a> PackReader<'a> {
    pub(super) fn item(&mut self, id: EntryRef, node: JsonNode) -> Recipe {
        self.item_from(id, node, &text::name_of(node), self.base_item(node.at("baseItem").text()))
    }

    pub(super) fn magic_variants(&mut self, id: &EntryRef, node: JsonNode) -> Vec<Recipe> {
        let (own, requires) = (node.at("inherits"), node.at("requires"));
        let named: Vec<_> =
            requires.list().into_iter().filter_map(|it| self.base_item(it.at("name").text())).take(10).collect();
        if named.is_empty() {
            let usual = USUAL_BASES
                .iter()
                .find(|(sort, _)| requires.at("0").at(sort).is_true())
                .and_then(|it| self.base_item(it.1));
            return vec![self.item_from(id.clone(), own, &text::name_of(node), usual)];
        }
        let variant = |base: &'a Entry| {
            let name = format!("{} {} {}", own.at("namePrefix").text(), base.name.en, own.at("nameSuffix").text());
            let id = EntryRef::new(id.kind, recipes::id_from(&format!("{id} {}", base.id)));
            self.item_from(id, own, &pages::truncate_name(name.trim()), Some(base))
        };
        named.into_iter().map(variant).collect()
    }

    fn base_item(&self, reference: &str) -> Option<&'a Entry> {
        self.names
            .find_first(EntryKind::Item, reference.split('|').next()?)
            .filter(|it| it.item().is_some_and(|it| it.magic.is_none()))
    }

    fn item_from(&mut self, id: EntryRef, node: JsonNode, name: &str, base: Option<&Entry>) -> Recipe {
        let copy = base.and_then(|it| copy_of(self.pack, it, id.id.clone()));
        let blank =
            if let Some(FactsForm::Item(form)) = copy.map(|it| it.form) { *form } else { ImportedItem::named("").form };
        let form = self.item_form(node, blank);
        let description = [text::of(node.at("entries")), text::of(node.at("additionalEntries"))].join("\n");
        let description = regex_replace_all!(r"\{=(\w+)[^}]*\}", &description, |_, key: &str| node.at(key).one_line());
        let mut recipe = Recipe {
            id,
            name: Localized::same(name),
            text: self.limited(name, &description),
            ..recipes::blank(self.pack, FactsForm::Item(Box::new(form)))
        };
        if let Some(base) = base {
            (recipe.source, recipe.icon) = (Some(base.reference()), base.icon.clone());
        }
        recipe.boons = self.item_effects(&recipe.id, node);
        if !description.trim().is_empty() {
            mark_text_only(&mut recipe);
        }
        recipe
    }

    fn item_form(&self, node: JsonNode, base: ItemForm) -> ItemForm {
        let amount =
            |key, unit: u32| node.at(key).number().map(|it| (it * f64::from(unit)).clamp(0.0, 1e9).round() as u32);
        let attunement = node.at("reqAttune").is_true() || !["", "optional"].contains(&node.at("reqAttune").text());
        let rarity = node.at("rarity").text().replace(' ', "-").parse().ok().filter(|it| *it != Rarity::Varies);
        let armor =
            by_code(&ARMOR, node.at("type").text()).filter(|_| !node.at("ac").is_blank()).map(|category| Armor {
                category,
                ac: node.at("ac").clamped_int(0, 30),
                strength: node.at("strength").int().filter(|it| (1..=30).contains(it)),
                noisy: node.at("stealth").is_true(),
            });
        let (weapon, armor) = (self.weapon(node, base.weapon.as_ref()).or(base.weapon), armor.or(base.armor));
        ItemForm {
            category: match by_code(&CATEGORIES, node.at("type").text()) {
                _ if weapon.is_some() => ItemCategory::Weapon,
                _ if armor.is_some() => ItemCategory::Armor,
                Some(category) => category,
                None if node.at("staff").is_true() => ItemCategory::Staff,
                None if node.at("wondrous").is_true() => ItemCategory::Wondrous,
                None => base.category,
            },
            rarity: rarity.or((attunement || node.at("wondrous").is_true()).then_some(Rarity::Common)),
            attunement,
            weight: amount("weight", Weight::PER_POUND).map_or(base.weight, Weight),
            price: amount("value", 1).map_or(base.price, Copper),
            holds: amount("containerCapacity.weight.0", Weight::PER_POUND).map_or(base.holds, Weight),
            weightless: node.at("containerCapacity.weightless").is_true(),
            worn: base.worn,
            weapon,
            armor,
        }
    }

    fn weapon(&self, node: JsonNode, base: Option<&WeaponForm>) -> Option<WeaponForm> {
        let dice =
            |key| formula::parse_sum(&text::without_tags(node.at(key).text())).map(|it| it.typed).unwrap_or_default();
        let (normal, long) = node.at("range").text().split_once('/').unwrap_or((node.at("range").text(), ""));
        let codes = node
            .at("property")
            .list()
            .into_iter()
            .map(|it| if it.is_object() { it.at("uid").text() } else { it.text() });
        let mastery = node
            .at("mastery.0")
            .text()
            .split('|')
            .next()
            .map(|it| EntryRef::new(EntryKind::Feature, format!("mastery-{}", it.to_lowercase())));
        Some(WeaponForm {
            category: node.at("weaponCategory").text().parse().unwrap_or(WeaponCategory::Simple),
            kind: by_code(&[("R", WeaponKind::Ranged)], node.at("type").text()).unwrap_or(WeaponKind::Melee),
            damage: Some(dice("dmg1")).filter(|it| !it.is_empty())?,
            deals: by_code(&DAMAGE_TYPES, node.at("dmgType").text()).unwrap_or(DamageType::Bludgeoning),
            versatile: dice("dmg2"),
            range: WeaponRange(feet(normal, false), feet(long, false)),
            properties: codes.filter_map(|it| by_code(&PROPERTIES, it)).collect(),
            ammunition: self
                .base_item(node.at("ammoType").text())
                .map(Entry::reference)
                .or_else(|| base?.ammunition.clone()),
            mastery: mastery.filter(|it| self.pack.get(it).is_some()),
        })
    }

    fn item_effects(&self, id: &EntryRef, node: JsonNode) -> Vec<EffectForm> {
        let mut effects: Vec<_> =
            BONUSES.iter().filter_map(|(key, target)| Some(bonus_effect(*target, node.at(key).int()?))).collect();
        for &ability in Ability::VARIANTS {
            let score = |key| node.at(key).at(ability.into()).int();
            effects.extend(score("ability").map(|it| bonus_effect(Target::Score(ability), it)));
            let at_least =
                |it| effect_form(number_effect(NumberOperation::AtLeast, Target::Score(ability), formula::flat(it)));
            effects.extend(score("ability.static").map(at_least));
        }
        effects.extend(speeds(node.at("modifySpeed.bonus")).map(|(target, feet)| bonus_effect(target, feet)));
        effects.extend(speeds(node.at("modifySpeed.static")).map(|(target, feet)| base_effect(target, feet)));
        effects.extend(self.grants(node));
        let charges = node.at("charges").int().filter(|it| *it > 0);
        let recovery = match node.at("recharge").text() {
            "" | "special" => Recovery::Never,
            "restShort" => Recovery::ShortRest,
            "restLong" => Recovery::LongRest,
            _ => Recovery::Dawn,
        };
        let regains =
            formula::parse_sum(&text::without_tags(&node.at("rechargeAmount").one_line())).unwrap_or_default().typed;
        effects.extend(charges.map(|it| pool_effect(&id.id, formula::flat(it), recovery, regains)));
        let attached = node.at("attachedSpells");
        let free = if attached.is_object() { attached.at("will") } else { attached }.string_set();
        let free = free.into_iter().map(|name| (name, u16::from(charges.is_some() && !attached.is_object())));
        let charged = attached.at("charges").entries().into_iter().filter(|_| charges.is_some());
        let charged = charged.flat_map(|(uses, names)| {
            names.string_set().into_iter().map(move |name| (name, uses.parse().unwrap_or(1)))
        });
        let spells = free.chain(charged).filter_map(|(name, uses)| Some((self.find(EntryKind::Spell, name)?, uses)));
        let powers: Vec<_> = spells
            .take(MAX_LIST_LENGTH)
            .enumerate()
            .map(|(at, (spell, uses))| power_effect(&format!("spell-{at}"), Cost::Action, uses, Some(spell)))
            .collect();
        effects.extend((charges.is_some() && powers.is_empty()).then(|| power_effect("use", Cost::Action, 1, None)));
        [effects, powers].concat()
    }
}
