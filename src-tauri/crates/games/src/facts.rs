//! Extracts from the rules content the facts that a question can ask about. Each fact has exactly one answer.

use std::collections::HashMap;

use strum::VariantArray;
use taverna_api::games::trivia::{Difficulty, QuestionAspect, Topic, TriviaAnswer};
use taverna_content::{
    AmountPart, ArmorCategory, ChoicePool, Duration, Effect, EffectKind, Entry, EntryRef, Facts, ItemFacts, Origin,
    Rarity, SpellFacts, SpellRange,
    language::Localized,
    stats::{Ability, DamageType},
    units::Copper,
};

#[derive(Clone)]
pub(crate) struct TriviaFact {
    pub topic: Topic,
    pub aspect: QuestionAspect,
    pub difficulty: Difficulty,
    pub subject: Localized,
    pub answer: TriviaAnswer,
}

type SubjectFacts = Vec<(QuestionAspect, Difficulty, TriviaAnswer)>;

/// Collects the facts of the SRD entries. A fact is left out if, in either language, another fact asks the same thing
/// about the same name.
pub(crate) fn collect_facts(entries: &[&Entry]) -> Vec<TriviaFact> {
    let by_id: HashMap<EntryRef, &Entry> = entries.iter().map(|entry| (entry.reference(), *entry)).collect();
    let mut collected = Vec::new();
    let mut add = |topic, subject: &Localized, found: SubjectFacts| {
        collected.extend(found.into_iter().map(|(aspect, difficulty, answer)| TriviaFact {
            topic,
            aspect,
            difficulty,
            subject: subject.clone(),
            answer,
        }));
    };
    for entry in entries.iter().filter(|entry| entry.origin == Origin::Srd) {
        let class = match &entry.facts {
            Facts::Spell(facts) => {
                add(Topic::Spells, &entry.name, spell_facts(facts, &entry.text.en));
                continue;
            }
            Facts::Item(facts) => {
                add(
                    if facts.magic.is_some() { Topic::MagicItems } else { Topic::Gear },
                    &entry.name,
                    item_facts(facts),
                );
                continue;
            }
            Facts::Class(facts) => {
                add(
                    Topic::Heroes,
                    &entry.name,
                    vec![(QuestionAspect::HitDie, Difficulty::Easy, TriviaAnswer::Text(format!("d{}", facts.hit_die)))],
                );
                *entry
            }
            Facts::Subclass { class } => {
                let Some(class) = by_id.get(class) else { continue };
                add(
                    Topic::Heroes,
                    &entry.name,
                    vec![(QuestionAspect::Subclass, Difficulty::Easy, TriviaAnswer::Name(class.name.clone()))],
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
                    Vec::from_iter(
                        casting
                            .map(|it| (QuestionAspect::CastingAbility, Difficulty::Medium, TriviaAnswer::Ability(it))),
                    ),
                );
                let gives_it_away = feature.name.en.contains([':', '(']) || feature.name.en.contains(&*class.name.en);
                if !gives_it_away && casting.is_none() && !has_another_source(feature, entries) {
                    let level =
                        (QuestionAspect::FeatureLevel, Difficulty::Hard, TriviaAnswer::Level(effect.level.max(1)));
                    add(
                        Topic::Heroes,
                        &feature.name,
                        vec![
                            (QuestionAspect::Feature, Difficulty::Medium, TriviaAnswer::Name(class.name.clone())),
                            level,
                        ],
                    );
                }
            }
        }
    }
    let mut key_counts = HashMap::<_, usize>::new();
    let keys = |fact: &TriviaFact| {
        [(fact.aspect, true, fact.subject.pt.clone()), (fact.aspect, false, fact.subject.en.clone())]
    };
    collected.iter().flat_map(keys).for_each(|key| *key_counts.entry(key).or_default() += 1);
    collected.retain(|fact| keys(fact).iter().all(|key| key_counts.get(key) == Some(&1)));
    collected
}

/// Whether another feature offers this one, as a hunter may pick a rogue's Uncanny Dodge, or has nearly the same name,
/// such as its plural.
fn has_another_source(feature: &Entry, entries: &[&Entry]) -> bool {
    let offers = |effect: &Effect| match &effect.kind {
        EffectKind::Choose(choice) => {
            matches!(&choice.from, ChoicePool::Entries(all) if all.iter().any(|it| feature.is(it)))
        }
        EffectKind::Grant { entries } => entries.iter().any(|it| feature.is(it)),
        _ => false,
    };
    let mut others = entries.iter().filter(|it| matches!(it.facts, Facts::Feature {}) && it.id != feature.id);
    let stem = |entry: &Entry| entry.name.en.trim_end_matches("ies").trim_end_matches(['y', 's']).to_owned();
    let name = stem(feature);
    others.any(|other| stem(other).ends_with(&name) || other.effects.iter().any(offers))
}

/// Returns a spell's facts. Its damage type or saving throw counts only if its text mentions no other.
fn spell_facts(spell: &SpellFacts, text: &str) -> SubjectFacts {
    let (text, by_level) = (text.to_lowercase(), if spell.level <= 3 { Difficulty::Medium } else { Difficulty::Hard });
    let mut found = vec![
        (QuestionAspect::School, by_level, TriviaAnswer::School(spell.school)),
        (
            QuestionAspect::SpellLevel,
            if spell.level <= 1 { Difficulty::Easy } else { by_level },
            TriviaAnswer::SpellLevel(spell.level),
        ),
    ];
    if let [damage] = &spell.does.damage[..]
        && let Some(kind) = damage.kind
        && DamageType::VARIANTS.iter().all(|other| *other == kind || !text.contains(&other.to_string()))
    {
        found.push((QuestionAspect::SpellDamage, Difficulty::Easy, TriviaAnswer::Damage(kind)));
    }
    let names =
        Ability::VARIANTS.iter().zip(["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]);
    if let Some(save) = spell
        .does
        .save
        .as_ref()
        .filter(|save| names.clone().all(|(it, name)| *it == save.ability || !text.contains(name)))
    {
        found.push((QuestionAspect::SpellSave, Difficulty::Medium, TriviaAnswer::Ability(save.ability)));
    }
    if let SpellRange::Feet(feet) = spell.range {
        found.push((QuestionAspect::SpellRange, Difficulty::Hard, TriviaAnswer::Distance(feet)));
    }
    // A duration of one day is left out, because "24 hours" would be a second right answer.
    let is_unambiguous =
        matches!(spell.duration, Duration::Rounds(1) | Duration::Minutes(_) | Duration::Hours(_) | Duration::Days(2..));
    if is_unambiguous && spell.longer.is_empty() {
        found.push((QuestionAspect::SpellDuration, Difficulty::Hard, TriviaAnswer::Duration(spell.duration)));
    }
    found
}

fn item_facts(item: &ItemFacts) -> SubjectFacts {
    let mut found = Vec::new();
    if let Some(magic) = &item.magic {
        if magic.variant_of.is_none() && magic.rarity != Rarity::Varies {
            let difficulty = if magic.rarity == Rarity::Uncommon { Difficulty::Medium } else { Difficulty::Hard };
            found.push((QuestionAspect::Rarity, difficulty, TriviaAnswer::Rarity(magic.rarity)));
            found.push((QuestionAspect::ItemKind, Difficulty::Easy, TriviaAnswer::Category(item.category)));
        }
        return found;
    }
    if let Some((amount, kind)) = item.weapon.as_ref().and_then(|weapon| weapon.damage.as_ref()) {
        found.push((QuestionAspect::WeaponDamage, Difficulty::Easy, TriviaAnswer::Damage(*kind)));
        if let ([AmountPart::Dice(dice)], Some(None)) = (&amount[..], item.weapon.as_ref().map(|it| it.versatile)) {
            found.push((QuestionAspect::WeaponDice, Difficulty::Medium, TriviaAnswer::Text(dice.to_string())));
        }
    }
    if let Some(armor) = item.armor.as_ref().filter(|armor| armor.category != ArmorCategory::Shield) {
        found.push((QuestionAspect::ArmorClass, Difficulty::Medium, TriviaAnswer::Text(armor.ac.to_string())));
    }
    if item.price > Copper(0) && (item.weapon.is_some() || item.armor.is_some() || !item.contents.is_empty()) {
        found.push((QuestionAspect::Price, Difficulty::Hard, TriviaAnswer::Price(item.price)));
    }
    found
}
