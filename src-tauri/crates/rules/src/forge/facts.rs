//! From the form of each kind to its facts. What the form does not show comes from the source.

use taverna_api::{
    action::MAX_AMOUNT,
    content::{
        Area, CreatureAbility, CreatureFacts, Entry, EntryKind, EntryRef, Facts, ItemCategory, ItemFacts, MadeFrom,
        Magic, Part, RaceFacts, Range, SpellFacts, SpellRange, Weapon,
    },
    forge::{Form, ItemForm, MAX_TEXT, MOST_LISTED, Recipe, Slip, SpellForm, WeaponForm},
    text::Localized,
    units::{Copper, Feet, Weight},
};

use super::{Smith, index::parents};
use crate::{items::base_of, pack::creatures::out_of_range};

/// A million pounds, and ten million gold pieces.
const HEAVIEST: Weight = Weight(1_000_000_000);
pub(super) const DEAREST: Copper = Copper(1_000_000_000);
const HIGHEST_SCORE: i32 = 30;

impl Smith<'_> {
    pub(super) fn facts(&mut self, recipe: &Recipe, source: Option<&Entry>) -> Facts {
        match &recipe.form {
            Form::Item(form) => Facts::Item(Box::new(self.item(form, source))),
            Form::Spell(form) => Facts::Spell(Box::new(self.spell(form, source.and_then(Entry::spell)))),
            Form::Feat => Facts::Feat {},
            Form::Feature => Facts::Feature {},
            Form::Language => Facts::Language {},
            Form::Class(form) => Facts::Class(self.class(form, source.and_then(Entry::class))),
            Form::Creature(facts) => Facts::Creature(Box::new(self.creature(facts))),
            Form::Background(form) => {
                Facts::Background(self.background(&recipe.name, form, source.and_then(Entry::background)))
            }
            Form::Race(form) => {
                let is_a_parent = form.parent.as_ref().is_none_or(|it| parents(self.pack).contains(it));
                self.require(is_a_parent, "parent", Slip::BadReference);
                let kept = source.and_then(Entry::race).map(|it| (it.motto.clone(), it.names.clone()));
                let (motto, names) = kept.unwrap_or_default();
                Facts::Race(RaceFacts { size: form.size, parent: form.parent.clone(), motto, names })
            }
            Form::Subclass(class) => Facts::Subclass {
                class: self.picked("class", class).unwrap_or_else(|| EntryRef::new(EntryKind::Class, "")),
            },
        }
    }

    fn creature(&mut self, form: &CreatureFacts) -> CreatureFacts {
        let mut facts = CreatureFacts { abilities: Vec::new(), ..form.clone() };
        facts.languages = self.text("languages", &form.languages, MAX_TEXT).unwrap_or_default();
        for (at, ability) in form.abilities.iter().enumerate().take(MOST_LISTED + 1) {
            let field = format!("abilities.{at}.name");
            let name = self.name(&field, &ability.name);
            let name = self.picked(&field, &name).unwrap_or_else(|| Localized::same("?"));
            let text = self.text(&format!("abilities.{at}.text"), &ability.text, MAX_TEXT).unwrap_or_default();
            // The one whose limit it shared may have been removed.
            let has_limit = |id: &_| form.abilities.iter().any(|it| it.id == *id && it.limit.is_some());
            let shares = ability.shares.clone().filter(|id| ability.limit.is_none() && has_limit(id));
            facts.abilities.push(CreatureAbility { name, text, shares, ..ability.clone() });
        }
        out_of_range(&facts).iter().for_each(|field| self.slip(field, Slip::OutOfRange));
        facts
    }

    fn item(&mut self, form: &ItemForm, source: Option<&Entry>) -> ItemFacts {
        self.require(form.weight <= HEAVIEST, "weight", Slip::OutOfRange);
        self.require(form.holds <= HEAVIEST, "holds", Slip::OutOfRange);
        self.require(form.price <= DEAREST, "price", Slip::OutOfRange);
        if let Some(armor) = &form.armor {
            self.require((0..=HIGHEST_SCORE).contains(&armor.ac), "armor.ac", Slip::OutOfRange);
            let strength = armor.strength.is_none_or(|it| (1..=HIGHEST_SCORE).contains(&it));
            self.require(strength, "armor.strength", Slip::OutOfRange);
        }
        let kept = source.and_then(Entry::item).filter(|it| it.category == form.category);
        let base = source.filter(|_| kept.is_some()).map(|it| base_of(self.pack, it));
        // Whoever can use the original can use the copy, and a bow that shot it shoots the copy.
        let original = base.map(Entry::reference).filter(|it| !it.is_homebrew());
        let trained_as =
            base.and_then(|it| it.item()?.weapon.as_ref()).into_iter().flat_map(|it| it.trained_as.clone());
        let trained_as = trained_as.chain(original.clone()).collect();
        let shot = original.filter(|_| form.category == ItemCategory::Ammunition);
        ItemFacts {
            category: form.category,
            weight: form.weight,
            price: form.price,
            bundle: kept.and_then(|it| it.bundle),
            weapon: form.weapon.as_ref().map(|it| self.weapon(it, trained_as)),
            armor: form.armor.clone(),
            contents: kept.map(|it| it.contents.clone()).unwrap_or_default(),
            holds: Some(form.holds).filter(|it| *it > Weight(0)),
            weightless: form.weightless && form.holds > Weight(0),
            works_carried: kept.is_some_and(|it| it.works_carried),
            worn: form.worn,
            ability: kept.and_then(|it| it.ability),
            magic: form.rarity.map(|rarity| Magic { rarity, attunement: form.attunement, variant_of: None }),
            made_from: shot.map(|usually| MadeFrom { usually, or: Vec::new() }),
        }
    }

    fn weapon(&mut self, form: &WeaponForm, trained_as: Vec<EntryRef>) -> Weapon {
        let Range(normal, long) = form.range;
        self.distance("weapon.range.normal", normal);
        self.distance("weapon.range.long", long);
        let versatile = self.one_part("weapon.versatile", &form.versatile);
        let versatile = versatile.map(|it| if let Part::Dice(dice) = it { Some(dice) } else { None });
        self.require(versatile != Some(None), "weapon.versatile", Slip::NoAmount);
        let mut properties = form.properties.clone();
        properties.sort();
        properties.dedup();
        Weapon {
            category: form.category,
            kind: form.kind,
            damage: Some((self.typed("weapon.damage", &form.damage), form.deals)).filter(|(it, _)| !it.is_empty()),
            versatile: versatile.flatten(),
            range: (normal > Feet(0)).then(|| Range(normal, long.max(normal))),
            properties,
            trained_as,
            ammunition: form.ammunition.clone(),
        }
    }

    fn spell(&mut self, form: &SpellForm, source: Option<&SpellFacts>) -> SpellFacts {
        self.require(form.level <= 9, "level", Slip::OutOfRange);
        self.require(form.classes.len() <= MOST_LISTED, "classes", Slip::TooMany(MOST_LISTED as u32));
        if let SpellRange::Feet(feet) = form.range {
            self.distance("range", feet);
        }
        form.area.iter().for_each(|Area(_, size)| self.distance("area", *size));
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
            material: self.text("material", &form.material, MAX_TEXT),
            duration: form.duration,
            longer: source.filter(|it| it.duration == form.duration).map(|it| it.longer.clone()).unwrap_or_default(),
            concentration: form.concentration,
            ritual: form.ritual,
            does: form
                .deed
                .as_ref()
                .map(|it| self.deed("deed", it))
                .or(source.map(|it| it.does.clone()))
                .unwrap_or_default(),
            on_caster: source.is_some_and(|it| it.on_caster),
            for_others: source.is_some_and(|it| it.for_others),
            modes: source.map(|it| it.modes.clone()).unwrap_or_default(),
        }
    }

    fn distance(&mut self, field: &str, Feet(feet): Feet) {
        self.require((0..=MAX_AMOUNT * 10).contains(&feet), field, Slip::OutOfRange);
    }
}
