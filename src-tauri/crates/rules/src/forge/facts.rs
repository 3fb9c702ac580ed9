//! Compiles the form of each kind of entry into its facts. Anything that the form does not show is copied from the
//! source entry.

use taverna_api::{
    action::MAX_AMOUNT,
    forge::{FactsForm, FieldError, ItemForm, MAX_LIST_LENGTH, MAX_TEXT, Recipe, SpellForm, WeaponForm},
};
use taverna_content::{
    AmountPart, Area, CreatureAbility, CreatureFacts, Entry, EntryKind, EntryRef, Facts, ItemCategory, ItemFacts,
    MadeFrom, MagicFacts, RaceFacts, SpellFacts, SpellRange, Weapon, WeaponRange,
    language::Localized,
    units::{Copper, Feet, Weight},
};

use super::{HomebrewCompiler, index::parent_races};
use crate::{items::base_of, pack::creatures::out_of_range_fields};

/// The limits are a million pounds and ten million gold pieces.
const MAX_WEIGHT: Weight = Weight(1_000_000_000);
pub(super) const MAX_PRICE: Copper = Copper(1_000_000_000);
const MAX_SCORE: i32 = 30;

impl HomebrewCompiler<'_> {
    pub(super) fn facts(&mut self, recipe: &Recipe, source: Option<&Entry>) -> Facts {
        match &recipe.form {
            FactsForm::Item(form) => Facts::Item(Box::new(self.item(form, source))),
            FactsForm::Spell(form) => Facts::Spell(Box::new(self.spell(form, source.and_then(Entry::spell)))),
            FactsForm::Feat => Facts::Feat {},
            FactsForm::Feature => Facts::Feature {},
            FactsForm::Language => Facts::Language {},
            FactsForm::Class(form) => Facts::Class(self.class(form, source.and_then(Entry::class))),
            FactsForm::Creature(facts) => Facts::Creature(Box::new(self.creature(facts))),
            FactsForm::Background(form) => {
                Facts::Background(self.background(&recipe.name, form, source.and_then(Entry::background)))
            }
            FactsForm::Race(form) => {
                // Homebrew serves both rulesets, so the parent may have subraces in only one of them.
                let mut packs = [self.pack].into_iter().chain(self.pack.other_built_in());
                let is_a_parent =
                    form.parent.as_ref().is_none_or(|it| packs.any(|pack| parent_races(pack).contains(it)));
                self.require(is_a_parent, "parent", FieldError::BadReference);
                let from_source = source.and_then(Entry::race).map(|it| (it.motto.clone(), it.names.clone()));
                let (motto, names) = from_source.unwrap_or_default();
                Facts::Race(RaceFacts { size: form.size, parent: form.parent.clone(), motto, names })
            }
            FactsForm::Subclass(class) => Facts::Subclass {
                class: self.required("class", class).unwrap_or_else(|| EntryRef::new(EntryKind::Class, "")),
            },
        }
    }

    fn creature(&mut self, form: &CreatureFacts) -> CreatureFacts {
        let mut facts = CreatureFacts { abilities: Vec::new(), ..form.clone() };
        facts.languages = self.checked_text("languages", &form.languages, MAX_TEXT).unwrap_or_default();
        for (at, ability) in form.abilities.iter().enumerate().take(MAX_LIST_LENGTH + 1) {
            let field = format!("abilities.{at}.name");
            let name = self.checked_name(&field, &ability.name);
            let name = self.required(&field, &name).unwrap_or_else(|| Localized::same("?"));
            let text = self.checked_text(&format!("abilities.{at}.text"), &ability.text, MAX_TEXT).unwrap_or_default();
            // The ability whose limit this one shared may have been removed.
            let has_limit = |id: &_| form.abilities.iter().any(|it| it.id == *id && it.limit.is_some());
            let shares = ability.shares.clone().filter(|id| ability.limit.is_none() && has_limit(id));
            facts.abilities.push(CreatureAbility { name, text, shares, ..ability.clone() });
        }
        out_of_range_fields(&facts).iter().for_each(|field| self.report(field, FieldError::OutOfRange));
        facts
    }

    fn item(&mut self, form: &ItemForm, source: Option<&Entry>) -> ItemFacts {
        self.require(form.weight <= MAX_WEIGHT, "weight", FieldError::OutOfRange);
        self.require(form.holds <= MAX_WEIGHT, "holds", FieldError::OutOfRange);
        self.require(form.price <= MAX_PRICE, "price", FieldError::OutOfRange);
        if let Some(armor) = &form.armor {
            self.require((0..=MAX_SCORE).contains(&armor.ac), "armor.ac", FieldError::OutOfRange);
            let strength = armor.strength.is_none_or(|it| (1..=MAX_SCORE).contains(&it));
            self.require(strength, "armor.strength", FieldError::OutOfRange);
        }
        let source_facts = source.and_then(Entry::item).filter(|it| it.category == form.category);
        let base = source.filter(|_| source_facts.is_some()).map(|it| base_of(self.pack, it));
        // A hero proficient with the original is proficient with the copy, and a bow that shoots the original
        // ammunition shoots the copy.
        let original = base.map(Entry::reference).filter(|it| !it.is_homebrew());
        let trained_as =
            base.and_then(|it| it.item()?.weapon.as_ref()).into_iter().flat_map(|it| it.trained_as.clone());
        let trained_as = trained_as.chain(original.clone()).collect();
        let original_ammunition = original.filter(|_| form.category == ItemCategory::Ammunition);
        ItemFacts {
            category: form.category,
            weight: form.weight,
            price: form.price,
            bundle: source_facts.and_then(|it| it.bundle),
            weapon: form.weapon.as_ref().map(|it| self.weapon(it, trained_as)),
            armor: form.armor.clone(),
            contents: source_facts.map(|it| it.contents.clone()).unwrap_or_default(),
            holds: Some(form.holds).filter(|it| *it > Weight(0)),
            weightless: form.weightless && form.holds > Weight(0),
            works_carried: source_facts.is_some_and(|it| it.works_carried),
            worn: form.worn,
            ability: source_facts.and_then(|it| it.ability),
            magic: form.rarity.map(|rarity| MagicFacts { rarity, attunement: form.attunement, variant_of: None }),
            made_from: original_ammunition.map(|usually| MadeFrom { usually, or: Vec::new() }),
        }
    }

    fn weapon(&mut self, form: &WeaponForm, trained_as: Vec<EntryRef>) -> Weapon {
        let WeaponRange(normal, long) = form.range;
        self.check_distance("weapon.range.normal", normal);
        self.check_distance("weapon.range.long", long);
        let versatile = self.parse_single_part("weapon.versatile", &form.versatile);
        let versatile = versatile.map(|it| if let AmountPart::Dice(dice) = it { Some(dice) } else { None });
        self.require(versatile != Some(None), "weapon.versatile", FieldError::NoAmount);
        let mut properties = form.properties.clone();
        properties.sort();
        properties.dedup();
        Weapon {
            mastery: form.mastery.clone(),
            category: form.category,
            kind: form.kind,
            damage: Some((self.parse_amount("weapon.damage", &form.damage), form.deals))
                .filter(|(it, _)| !it.is_empty()),
            versatile: versatile.flatten(),
            range: (normal > Feet(0)).then(|| WeaponRange(normal, long.max(normal))),
            properties,
            trained_as,
            ammunition: form.ammunition.clone(),
        }
    }

    fn spell(&mut self, form: &SpellForm, source: Option<&SpellFacts>) -> SpellFacts {
        self.require(form.level <= 9, "level", FieldError::OutOfRange);
        self.require(form.classes.len() <= MAX_LIST_LENGTH, "classes", FieldError::TooMany(MAX_LIST_LENGTH as u32));
        if let SpellRange::Feet(feet) = form.range {
            self.check_distance("range", feet);
        }
        form.area.iter().for_each(|Area(_, size)| self.check_distance("area", *size));
        let mut components = form.components.clone();
        components.sort();
        components.dedup();
        SpellFacts {
            level: form.level,
            school: form.school,
            classes: form.classes.clone(),
            time: form.time,
            range: form.range,
            area: form.area,
            components,
            material: self.checked_text("material", &form.material, MAX_TEXT),
            duration: form.duration,
            longer: source.filter(|it| it.duration == form.duration).map(|it| it.longer.clone()).unwrap_or_default(),
            concentration: form.concentration,
            free_from: source.and_then(|it| it.free_from),
            ritual: form.ritual,
            does: form
                .deed
                .as_ref()
                .map(|it| self.activity("deed", it))
                .or(source.map(|it| it.does.clone()))
                .unwrap_or_default(),
            on_caster: source.is_some_and(|it| it.on_caster),
            for_others: source.is_some_and(|it| it.for_others),
            brief_area: source.is_some_and(|it| it.brief_area),
            modes: source.map(|it| it.modes.clone()).unwrap_or_default(),
        }
    }

    fn check_distance(&mut self, field: &str, Feet(feet): Feet) {
        self.require((0..=MAX_AMOUNT * 10).contains(&feet), field, FieldError::OutOfRange);
    }
}
