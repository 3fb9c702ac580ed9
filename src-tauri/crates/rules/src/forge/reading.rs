//! Opening a form: on an entry, on a copy of one, or blank.

use smol_str::SmolStr;
use taverna_api::{
    content::{
        CastingTime, Challenge, Component, Condition, CreatureFacts, CreatureType, Duration, Effect, EffectKind, Entry,
        EntryKind, EntryRef, Facts, ItemCategory, Origin, Pool, Range, School, SpellFacts, SpellRange, Target, Tone,
        Weapon,
    },
    forge::{
        BackgroundForm, Boon, ChoiceGift, ClassForm, DeedForm, FeatureForm, Form, Gift, How, Index, ItemForm,
        NumberGift, Offer, RaceForm, Recipe, SpellForm, Sum, WeaponForm,
    },
    stats::{Ability, DamageType, Scores, Size},
    units::{Feet, Weight},
};

use super::{
    Smith,
    amounts::{deed_form, sum_of},
    boons::boons_of,
    class,
};
use crate::{Pack, items::base_of};

/// None for a kind that the Forja does not make.
pub fn blank(pack: &Pack, id: EntryRef) -> Option<Recipe> {
    let (name, text, mut boons, features): (_, _, Vec<_>, _) = Default::default();
    let form = match id.kind {
        EntryKind::Item => {
            let (rarity, attunement, weight, price, holds, weightless, worn, weapon, armor) = Default::default();
            let category = ItemCategory::Gear;
            Form::Item(Box::new(ItemForm {
                category,
                rarity,
                attunement,
                weight,
                price,
                holds,
                weightless,
                worn,
                weapon,
                armor,
            }))
        }
        EntryKind::Spell => {
            let (classes, area, material, concentration, ritual) = Default::default();
            Form::Spell(Box::new(SpellForm {
                level: 1,
                school: School::Evocation,
                time: CastingTime::Action,
                range: SpellRange::Feet(Feet(60)),
                components: vec![Component::V, Component::S],
                duration: Duration::Instant,
                deed: Some(DeedForm::default()),
                classes,
                area,
                material,
                concentration,
                ritual,
            }))
        }
        EntryKind::Feat => Form::Feat,
        EntryKind::Background => Form::Background(BackgroundForm::default()),
        EntryKind::Race => {
            let amount = Sum { typed: "30".to_owned(), plus: Vec::new() };
            let speed = Gift::Number(NumberGift { how: How::Base, target: Target::Speed, amount, deals: None });
            let tongue =
                Gift::Grant(EntryKind::Language, pack.of_kind(EntryKind::Language).next().map(Entry::reference));
            boons.extend([speed, tongue].map(|gift| Boon { level: 0, when: None, gift }));
            Form::Race(RaceForm { size: Size::Medium, parent: None })
        }
        EntryKind::Subclass => Form::Subclass(None),
        EntryKind::Class => {
            let mut choices = pack.of_kind(EntryKind::Class).flat_map(|it| &it.effects).filter_map(choice);
            let name = choices.find(|it| it.from == Pool::Skills)?.name.clone();
            let gift = Gift::Choice(ChoiceGift { key: "skills".into(), name, offer: Offer::Skills, count: 2 });
            boons.push(Boon { level: 0, when: Some(Condition::FirstClass), gift });
            Form::Class(ClassForm {
                hit_die: 8,
                tone: Tone::default(),
                abilities: [Ability::Str, Ability::Con],
                saves: Vec::new(),
                improvements: vec![4, 8, 12, 16, 19],
                subclass_level: 0,
                casting: None,
            })
        }
        EntryKind::Feature => Form::Feature,
        EntryKind::Language => Form::Language,
        EntryKind::Creature => {
            let (swarm, alignment, hit_dice, moves, hovers, senses, saves, skills, languages, abilities) =
                Default::default();
            Form::Creature(Box::new(CreatureFacts {
                size: Size::Medium,
                kind: CreatureType::Beast,
                challenge: Challenge::default(),
                ac: 10,
                hit_points: 4,
                slots: Vec::new(),
                scores: Scores([10; 6]),
                speed: Feet(30),
                swarm,
                alignment,
                hit_dice,
                moves,
                hovers,
                senses,
                saves,
                skills,
                languages,
                abilities,
            }))
        }
        EntryKind::State | EntryKind::Condition | EntryKind::Rule => return None,
    };
    let icon = pack.of_kind(id.kind).next()?.icon.clone();
    Some(Recipe { id, source: None, name, text, icon, tags: Vec::new(), form, boons, features })
}

fn choice(effect: &Effect) -> Option<&taverna_api::content::Choice> {
    if let EffectKind::Choose(choice) = &effect.kind { Some(choice) } else { None }
}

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

pub fn index(pack: &Pack) -> Index {
    let items = |wanted: fn(&taverna_api::content::ItemFacts) -> bool| {
        let plain =
            pack.of_kind(EntryKind::Item).filter(|it| it.item().is_some_and(|it| it.magic.is_none() && wanted(it)));
        plain.map(Entry::reference).collect()
    };
    let mut tags = Vec::new();
    for choice in pack.entries().flat_map(|it| &it.effects).filter_map(choice) {
        let listed = match &choice.from {
            Pool::Tagged(tag) => Some(tag),
            Pool::Entries(entries) => entries.first().and_then(|it| pack.get(it)?.tags.first()),
            _ => None,
        };
        let new = listed.filter(|tag| tags.iter().all(|(other, _)| other != *tag));
        tags.extend(new.map(|tag| (tag.clone(), choice.name.clone())));
    }
    let casts = |class: &&Entry| {
        pack.of_kind(EntryKind::Spell).filter_map(Entry::spell).any(|it| it.classes.iter().any(|it| class.is(it)))
    };
    let of_class = |it: &Entry| match &it.facts {
        Facts::Subclass { class } => Some((it.reference(), class.clone())),
        _ => None,
    };
    Index {
        tags,
        uncopied: pack.entries().filter(|it| !can_copy(it)).map(Entry::reference).collect(),
        casters: pack.of_kind(EntryKind::Class).filter(casts).map(Entry::reference).collect(),
        subclasses: pack.of_kind(EntryKind::Subclass).filter_map(of_class).collect(),
        entries: pack.entries().map(Entry::named).collect(),
        parents: parents(pack),
        trainable: items(|it| it.weapon.is_some() || it.ability.is_some()),
        ammunition: items(|it| it.category == ItemCategory::Ammunition),
    }
}

pub(super) fn parents(pack: &Pack) -> Vec<EntryRef> {
    let mut all: Vec<_> = pack.of_kind(EntryKind::Race).filter_map(|it| it.race()?.parent.clone()).collect();
    all.sort();
    all.dedup();
    all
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
