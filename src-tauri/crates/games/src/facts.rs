//! What the rules content says that a question can ask, each with the one answer that it has.

use std::collections::HashMap;

use strum::VariantArray;
use taverna_api::{
    content::{
        ArmorCategory, Duration, Effect, EffectKind, Entry, EntryRef, Facts, ItemFacts, Origin, Part, Pool, Rarity,
        SpellFacts, SpellRange,
    },
    games::trivia::{Answer, Difficulty, Matter, Topic},
    stats::{Ability, DamageType},
    text::Localized,
    units::Copper,
};

#[derive(Clone)]
pub(crate) struct Fact {
    pub topic: Topic,
    pub matter: Matter,
    pub difficulty: Difficulty,
    pub subject: Localized,
    pub answer: Answer,
}

type Found = Vec<(Matter, Difficulty, Answer)>;

/// Only the SRD is asked about. A name that has two answers, in either language, is left out.
pub(crate) fn facts(entries: &[&Entry]) -> Vec<Fact> {
    let by_id: HashMap<EntryRef, &Entry> = entries.iter().map(|entry| (entry.reference(), *entry)).collect();
    let mut all = Vec::new();
    let mut add = |topic, subject: &Localized, found: Found| {
        all.extend(found.into_iter().map(|(matter, difficulty, answer)| Fact {
            topic,
            matter,
            difficulty,
            subject: subject.clone(),
            answer,
        }));
    };
    for entry in entries.iter().filter(|entry| entry.origin == Origin::Srd) {
        let class = match &entry.facts {
            Facts::Spell(facts) => {
                add(Topic::Spells, &entry.name, of_spell(facts, &entry.text.en));
                continue;
            }
            Facts::Item(facts) => {
                add(if facts.magic.is_some() { Topic::MagicItems } else { Topic::Gear }, &entry.name, of_item(facts));
                continue;
            }
            Facts::Class(facts) => {
                add(
                    Topic::Heroes,
                    &entry.name,
                    vec![(Matter::HitDie, Difficulty::Easy, Answer::Text(format!("d{}", facts.hit_die)))],
                );
                *entry
            }
            Facts::Subclass { class } => {
                let Some(class) = by_id.get(class) else { continue };
                add(
                    Topic::Heroes,
                    &entry.name,
                    vec![(Matter::Subclass, Difficulty::Easy, Answer::Name(class.name.clone()))],
                );
                class
            }
            _ => continue,
        };
        for effect in &entry.effects {
            let EffectKind::Grant { entries: granted } = &effect.kind else { continue };
            for feature in
                granted.iter().filter_map(|it| by_id.get(it)).filter(|it| matches!(it.facts, Facts::Feature {}))
            {
                let casting = feature
                    .effects
                    .iter()
                    .find_map(|it| if let EffectKind::Casting(it) = &it.kind { Some(it.ability) } else { None });
                add(
                    Topic::Heroes,
                    &class.name,
                    Vec::from_iter(casting.map(|it| (Matter::CastingAbility, Difficulty::Medium, Answer::Ability(it)))),
                );
                let gives_it_away = feature.name.en.contains([':', '(']) || feature.name.en.contains(&*class.name.en);
                if !gives_it_away && casting.is_none() && !has_another_source(feature, entries) {
                    let level = (Matter::FeatureLevel, Difficulty::Hard, Answer::Level(effect.level.max(1)));
                    add(
                        Topic::Heroes,
                        &feature.name,
                        vec![(Matter::Feature, Difficulty::Medium, Answer::Name(class.name.clone())), level],
                    );
                }
            }
        }
    }
    let mut uses = HashMap::<_, usize>::new();
    let keys =
        |fact: &Fact| [(fact.matter, true, fact.subject.pt.clone()), (fact.matter, false, fact.subject.en.clone())];
    all.iter().flat_map(keys).for_each(|key| *uses.entry(key).or_default() += 1);
    all.retain(|fact| keys(fact).iter().all(|key| uses.get(key) == Some(&1)));
    all
}

/// Another feature offers it, as a hunter may pick a rogue's Uncanny Dodge, or has nearly that name, plural included.
fn has_another_source(feature: &Entry, entries: &[&Entry]) -> bool {
    let offers = |effect: &Effect| match &effect.kind {
        EffectKind::Choose(choice) => matches!(&choice.from, Pool::Entries(all) if all.iter().any(|it| feature.is(it))),
        EffectKind::Grant { entries } => entries.iter().any(|it| feature.is(it)),
        _ => false,
    };
    let mut others = entries.iter().filter(|it| matches!(it.facts, Facts::Feature {}) && it.id != feature.id);
    let stem = |entry: &Entry| entry.name.en.trim_end_matches("ies").trim_end_matches(['y', 's']).to_owned();
    let name = stem(feature);
    others.any(|other| stem(other).ends_with(&name) || other.effects.iter().any(offers))
}

/// A damage type or a save is asked only where the spell's text names no other.
fn of_spell(spell: &SpellFacts, text: &str) -> Found {
    let (text, by_level) = (text.to_lowercase(), if spell.level <= 3 { Difficulty::Medium } else { Difficulty::Hard });
    let mut found = vec![
        (Matter::School, by_level, Answer::School(spell.school)),
        (
            Matter::SpellLevel,
            if spell.level <= 1 { Difficulty::Easy } else { by_level },
            Answer::SpellLevel(spell.level),
        ),
    ];
    if let [harm] = &spell.does.damage[..]
        && let Some(kind) = harm.kind
        && DamageType::VARIANTS.iter().all(|other| *other == kind || !text.contains(&other.to_string()))
    {
        found.push((Matter::SpellDamage, Difficulty::Easy, Answer::Damage(kind)));
    }
    let names =
        Ability::VARIANTS.iter().zip(["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]);
    if let Some(save) = spell
        .does
        .save
        .as_ref()
        .filter(|save| names.clone().all(|(it, name)| *it == save.ability || !text.contains(name)))
    {
        found.push((Matter::SpellSave, Difficulty::Medium, Answer::Ability(save.ability)));
    }
    if let SpellRange::Feet(feet) = spell.range {
        found.push((Matter::SpellRange, Difficulty::Hard, Answer::Distance(feet)));
    }
    // One day would be a second way to say 24 hours.
    let is_plain =
        matches!(spell.duration, Duration::Rounds(1) | Duration::Minutes(_) | Duration::Hours(_) | Duration::Days(2..));
    if is_plain && spell.longer.is_empty() {
        found.push((Matter::SpellDuration, Difficulty::Hard, Answer::Duration(spell.duration)));
    }
    found
}

fn of_item(item: &ItemFacts) -> Found {
    let mut found = Vec::new();
    if let Some(magic) = &item.magic {
        if magic.variant_of.is_none() && magic.rarity != Rarity::Varies {
            let difficulty = if magic.rarity == Rarity::Uncommon { Difficulty::Medium } else { Difficulty::Hard };
            found.push((Matter::Rarity, difficulty, Answer::Rarity(magic.rarity)));
            found.push((Matter::ItemKind, Difficulty::Easy, Answer::Category(item.category)));
        }
        return found;
    }
    if let Some((amount, kind)) = item.weapon.as_ref().and_then(|weapon| weapon.damage.as_ref()) {
        found.push((Matter::WeaponDamage, Difficulty::Easy, Answer::Damage(*kind)));
        if let ([Part::Dice(dice)], Some(None)) = (&amount[..], item.weapon.as_ref().map(|it| it.versatile)) {
            found.push((Matter::WeaponDice, Difficulty::Medium, Answer::Text(dice.to_string())));
        }
    }
    if let Some(armor) = item.armor.as_ref().filter(|armor| armor.category != ArmorCategory::Shield) {
        found.push((Matter::ArmorClass, Difficulty::Medium, Answer::Text(armor.ac.to_string())));
    }
    if item.price > Copper(0) && (item.weapon.is_some() || item.armor.is_some() || !item.contents.is_empty()) {
        found.push((Matter::Price, Difficulty::Hard, Answer::Price(item.price)));
    }
    found
}
