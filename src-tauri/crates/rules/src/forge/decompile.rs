//! Turns an entry back into a recipe, in order to edit it or to copy it.

use smol_str::SmolStr;
use taverna_api::forge::{
    ActivityForm, CastingForm, FactsForm, FeatureForm, ItemForm, RaceForm, Recipe, SpellForm, WeaponForm,
};
use taverna_content::{
    Entry, EntryKind, EntryRef, Facts, Origin, SpellFacts, Weapon, WeaponRange,
    stats::DamageType,
    units::{Feet, Weight},
};

use super::{
    HomebrewCompiler,
    amounts::{activity_form, amount_form},
    casting, class, effect_that_brings,
    effects::effect_forms,
    key_with_a_form,
    raw::more_json,
};
use crate::{Pack, items::base_of};

/// A built-in class's features count that class's levels and cast spells as that class, so a copy of the class or of
/// its features would not work. Features that a choice offers by tag do not depend on the class, and can be copied.
pub fn can_copy(entry: &Entry) -> bool {
    match entry.kind() {
        _ if entry.reference().is_homebrew() => true,
        EntryKind::Feature => {
            entry.origin == Origin::Srd && !entry.tags.is_empty() && !entry.has_tag(crate::tags::EVERY_HERO)
        }
        kind => kind != EntryKind::Class,
    }
}

pub fn copy_of(pack: &Pack, entry: &Entry, id: SmolStr) -> Option<Recipe> {
    let recipe = recipe_of(pack, entry).filter(|_| can_copy(entry))?;
    let mut json = serde_json::to_string(&recipe).ok()?;
    if entry.reference().is_homebrew() {
        // The copy's effects must refer to its own features, and not to the original's.
        json = json.replace(&format!(":{}-", entry.id), &format!(":{id}-"));
    }
    Some(Recipe { id: EntryRef::new(entry.kind(), id), ..serde_json::from_str(&json).ok()? })
}

/// Fills in the `more` of a draft that has none, so that the form shows what would be copied from its source.
pub fn with_more_of_source(pack: &Pack, recipe: Recipe) -> Recipe {
    let of_source = || more_json(pack.get(recipe.source.as_ref()?)?, key_with_a_form(&recipe.form));
    Recipe { more: recipe.more.clone().or_else(of_source), ..recipe }
}

pub fn recipe_of(pack: &Pack, entry: &Entry) -> Option<Recipe> {
    let mut listed_effects = entry.effects.clone();
    let own_parts = pack.entries().chain(pack.archived()).filter(|it| it.reference().is_part_of(&entry.id));
    let feature_form = |feature: &Entry| {
        let key = feature.id.strip_prefix(&*entry.id)?.strip_prefix('-')?;
        let brought_at = listed_effects.iter().position(|it| *it == effect_that_brings(key, feature, it.level));
        Some(FeatureForm {
            key: key.into(),
            name: feature.name.clone(),
            text: feature.text.clone(),
            level: brought_at.map_or(0, |index| listed_effects.remove(index).level),
            switched: feature.state().is_some(),
            indirect: brought_at.is_none(),
            boons: effect_forms(pack, feature, &feature.effects),
            more: more_json(feature, None),
        })
    };
    let features = own_parts.filter_map(feature_form).collect();
    let casting = subclass_casting(pack, entry);
    listed_effects.retain(|it| {
        !(entry.class().is_some() && class::is_covered_by_form(it)
            || casting.is_some() && casting::is_covered_by_form(it))
    });
    let form = match &entry.facts {
        Facts::Item(_) => FactsForm::Item(Box::new(item_form(pack, entry)?)),
        Facts::Spell(facts) => FactsForm::Spell(Box::new(spell_form(pack, facts))),
        Facts::Feat {} => FactsForm::Feat,
        Facts::Background(facts) => FactsForm::Background(super::background::form_of(facts)),
        Facts::Race(facts) => FactsForm::Race(RaceForm { size: facts.size, parent: facts.parent.clone() }),
        Facts::Subclass { class } => FactsForm::Subclass(Some(class.clone())),
        Facts::Class(facts) => FactsForm::Class(class::form_of(entry, facts)),
        Facts::Feature {} => FactsForm::Feature,
        Facts::Language {} => FactsForm::Language,
        Facts::Creature(facts) => FactsForm::Creature(facts.clone()),
        _ => return None,
    };
    Some(Recipe {
        id: entry.reference(),
        source: Some(entry.reference()),
        name: entry.name.clone(),
        text: entry.text.clone(),
        icon: entry.icon.clone(),
        tags: entry.tags.clone(),
        more: more_json(entry, key_with_a_form(&form)),
        form,
        boons: effect_forms(pack, entry, &listed_effects),
        features,
        casting,
    })
}

/// Returns the form of a subclass's spellcasting, if that form compiles to exactly the same effects.
fn subclass_casting(pack: &Pack, entry: &Entry) -> Option<CastingForm> {
    let Facts::Subclass { class } = &entry.facts else { return None };
    let effects = entry.effects.iter().filter(|it| casting::is_covered_by_form(it));
    casting::form_of(entry)
        .filter(|form| HomebrewCompiler::new(pack, Some(class.clone())).casting(form).iter().eq(effects))
}

fn item_form(pack: &Pack, entry: &Entry) -> Option<ItemForm> {
    let (facts, base) = (entry.item()?, base_of(pack, entry).item()?);
    let weapon_form = |weapon: &Weapon| WeaponForm {
        category: weapon.category,
        kind: weapon.kind,
        damage: weapon.damage.as_ref().map(|(amount, _)| amount_form(amount).typed).unwrap_or_default(),
        deals: weapon.damage.as_ref().map_or(DamageType::Bludgeoning, |(_, kind)| *kind),
        versatile: weapon.versatile.map(|dice| dice.to_string()).unwrap_or_default(),
        range: weapon.range.unwrap_or(WeaponRange(Feet(0), Feet(0))),
        properties: weapon.properties.clone(),
        ammunition: weapon.ammunition.clone(),
        mastery: weapon.mastery.clone(),
    };
    let base_weight = Weight(base.weight.0 / base.bundle.map_or(1, |it| it.get()));
    Some(ItemForm {
        category: facts.category,
        rarity: facts.magic.as_ref().map(|magic| magic.rarity),
        attunement: facts.magic.as_ref().is_some_and(|magic| magic.attunement),
        weight: if facts.weight > Weight(0) { facts.weight } else { base_weight },
        price: facts.price,
        holds: facts.holds.unwrap_or_default(),
        weightless: facts.weightless,
        worn: facts.worn,
        weapon: base.weapon.as_ref().map(weapon_form),
        armor: base.armor.clone(),
    })
}

fn spell_form(pack: &Pack, facts: &SpellFacts) -> SpellForm {
    let round_trips = |form: &ActivityForm| HomebrewCompiler::new(pack, None).activity("", form) == facts.does;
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
        deed: Some(activity_form(&facts.does)).filter(round_trips),
    }
}
