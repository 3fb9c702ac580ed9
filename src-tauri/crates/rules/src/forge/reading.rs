//! Opening a form on an entry, or on a copy of one.

use smol_str::SmolStr;
use taverna_api::{
    content::{Effect, EffectKind, Entry, EntryKind, EntryRef, Facts, Origin, Range, SpellFacts, Weapon},
    forge::{DeedForm, FeatureForm, Form, ItemForm, RaceForm, Recipe, SpellForm, WeaponForm},
    stats::DamageType,
    units::{Feet, Weight},
};

use super::{
    Smith,
    amounts::{deed_form, sum_of},
    boons::boons_of,
    class,
};
use crate::{Pack, items::base_of};

/// A built-in class's features count that class's levels and cast as it, so a copy of it or of them would not work.
/// Those that a choice offers by a tag stand on their own.
pub fn can_copy(entry: &Entry) -> bool {
    match entry.kind() {
        _ if entry.reference().is_homebrew() => true,
        EntryKind::Feature => entry.origin == Origin::Srd && !entry.tags.is_empty(),
        kind => kind != EntryKind::Class,
    }
}

pub fn copy_of(pack: &Pack, entry: &Entry, id: SmolStr) -> Option<Recipe> {
    recipe_of(pack, entry)
        .filter(|_| can_copy(entry))
        .map(|recipe| Recipe { id: EntryRef::new(entry.kind(), id), ..recipe })
}

pub fn recipe_of(pack: &Pack, entry: &Entry) -> Option<Recipe> {
    let feature = |effect: &Effect| {
        let (feature, switched) = match &effect.kind {
            EffectKind::Grant { entries } => (entries.first()?, false),
            EffectKind::Action(power) => (power.does.switches_on.as_ref()?, true),
            _ => return None,
        };
        let feature = pack.get(feature).filter(|_| entry.reference().is_homebrew())?;
        Some(FeatureForm {
            key: feature.id.strip_prefix(&*entry.id)?.strip_prefix('-')?.into(),
            name: feature.name.clone(),
            text: feature.text.clone(),
            level: effect.level,
            switched,
            boons: boons_of(pack, feature, &feature.effects),
        })
    };
    let is_listed = |it: &&Effect| feature(it).is_none() && !(entry.class().is_some() && class::is_of_the_form(it));
    let own: Vec<_> = entry.effects.iter().filter(is_listed).cloned().collect();
    let form = match &entry.facts {
        Facts::Item(_) => Form::Item(Box::new(item_form(pack, entry)?)),
        Facts::Spell(facts) => Form::Spell(Box::new(spell_form(pack, facts))),
        Facts::Feat {} => Form::Feat,
        Facts::Background(facts) => Form::Background(super::background::form_of(facts)),
        Facts::Race(facts) => Form::Race(RaceForm { size: facts.size, parent: facts.parent.clone() }),
        Facts::Subclass { class } => Form::Subclass(Some(class.clone())),
        Facts::Class(facts) => Form::Class(class::form_of(entry, facts)),
        Facts::Feature {} => Form::Feature,
        Facts::Language {} => Form::Language,
        Facts::Creature(facts) => Form::Creature(facts.clone()),
        _ => return None,
    };
    Some(Recipe {
        id: entry.reference(),
        source: Some(entry.reference()),
        name: entry.name.clone(),
        text: entry.text.clone(),
        icon: entry.icon.clone(),
        tags: entry.tags.clone(),
        form,
        boons: boons_of(pack, entry, &own),
        features: entry.effects.iter().filter_map(feature).collect(),
    })
}

fn item_form(pack: &Pack, entry: &Entry) -> Option<ItemForm> {
    let (facts, base) = (entry.item()?, base_of(pack, entry).item()?);
    let weapon = |it: &Weapon| WeaponForm {
        category: it.category,
        kind: it.kind,
        damage: it.damage.as_ref().map(|(amount, _)| sum_of(amount).typed).unwrap_or_default(),
        deals: it.damage.as_ref().map_or(DamageType::Bludgeoning, |(_, kind)| *kind),
        versatile: it.versatile.map(|dice| dice.to_string()).unwrap_or_default(),
        range: it.range.unwrap_or(Range(Feet(0), Feet(0))),
        properties: it.properties.clone(),
        ammunition: it.ammunition.clone(),
    };
    let borrowed = Weight(base.weight.0 / base.bundle.map_or(1, |it| it.get()));
    Some(ItemForm {
        category: facts.category,
        rarity: facts.magic.as_ref().map(|magic| magic.rarity),
        attunement: facts.magic.as_ref().is_some_and(|magic| magic.attunement),
        weight: if facts.weight > Weight(0) { facts.weight } else { borrowed },
        price: facts.price,
        holds: facts.holds.unwrap_or_default(),
        weightless: facts.weightless,
        worn: facts.worn,
        weapon: base.weapon.as_ref().map(weapon),
        armor: base.armor.clone(),
    })
}

fn spell_form(pack: &Pack, facts: &SpellFacts) -> SpellForm {
    let is_exact = |form: &DeedForm| Smith { pack, mistakes: Vec::new() }.deed("", form) == facts.does;
    SpellForm {
        level: facts.level,
        school: facts.school,
        classes: facts.classes.clone(),
        time: facts.time,
        range: facts.range,
        area: facts.area,
        components: facts.components.clone(),
        material: facts.material.clone().unwrap_or_default(),
        duration: facts.duration,
        concentration: facts.concentration,
        ritual: facts.ritual,
        deed: Some(deed_form(&facts.does)).filter(is_exact),
    }
}
