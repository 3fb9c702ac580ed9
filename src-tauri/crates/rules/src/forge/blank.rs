//! The blank recipe for each kind of entry, before the player has filled it in.

use taverna_api::forge::{
    ActivityForm, AmountForm, BackgroundForm, ChoiceEffectForm, ChoicePoolKind, ClassForm, EffectForm, EffectFormKind,
    FactsForm, ItemForm, NumberEffectForm, NumberOperation, RaceForm, Recipe, SpellForm,
};
use taverna_content::{
    CastingTime, ChallengeRating, ChoicePool, Circumstance, Component, CreatureFacts, CreatureType, Duration, Entry,
    EntryKind, EntryRef, ItemCategory, School, SpellRange, Target, Tone,
    stats::{Ability, Scores, Size},
    units::Feet,
};

use super::as_choice;
use crate::Pack;

/// Returns `None` for a kind of entry that the Forja does not make.
pub fn blank_recipe(pack: &Pack, id: EntryRef) -> Option<Recipe> {
    let (name, text, mut effects, features): (_, _, Vec<_>, _) = Default::default();
    let form = match id.kind {
        EntryKind::Item => {
            let (rarity, attunement, weight, price, holds, weightless, worn, weapon, armor) = Default::default();
            let category = ItemCategory::Gear;
            FactsForm::Item(Box::new(ItemForm {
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
        EntryKind::Spell => FactsForm::Spell(Box::new(blank_spell_form())),
        EntryKind::Feat => FactsForm::Feat,
        EntryKind::Background => FactsForm::Background(BackgroundForm::default()),
        EntryKind::Race => {
            let amount = AmountForm { typed: "30".to_owned(), plus: Vec::new() };
            let speed = EffectFormKind::Number(NumberEffectForm {
                how: NumberOperation::Base,
                target: Target::Speed,
                amount,
                deals: None,
            });
            let language = EffectFormKind::Grant(
                EntryKind::Language,
                pack.of_kind(EntryKind::Language).next().map(Entry::reference),
            );
            effects.extend([speed, language].map(|kind| EffectForm { level: 0, when: None, gift: kind }));
            FactsForm::Race(RaceForm { size: Size::Medium, parent: None })
        }
        EntryKind::Subclass => FactsForm::Subclass(None),
        EntryKind::Class => {
            let mut choices = pack.of_kind(EntryKind::Class).flat_map(|it| &it.effects).filter_map(as_choice);
            let name = choices.find(|it| it.from == ChoicePool::Skills)?.name.clone();
            let kind = EffectFormKind::Choice(ChoiceEffectForm {
                key: "skills".into(),
                name,
                offer: ChoicePoolKind::Skills,
                count: 2,
            });
            effects.push(EffectForm { level: 0, when: Some(Circumstance::FirstClass), gift: kind });
            FactsForm::Class(ClassForm {
                hit_die: 8,
                tone: Tone::default(),
                abilities: [Ability::Str, Ability::Con],
                saves: Vec::new(),
                improvements: vec![4, 8, 12, 16, 19],
                subclass_level: 0,
                casting: None,
            })
        }
        EntryKind::Feature => FactsForm::Feature,
        EntryKind::Language => FactsForm::Language,
        EntryKind::Creature => {
            let (swarm, alignment, hit_dice, moves, hovers, senses, saves, skills, languages, abilities) =
                Default::default();
            FactsForm::Creature(Box::new(CreatureFacts {
                initiative: None,
                size: Size::Medium,
                kind: CreatureType::Beast,
                challenge: ChallengeRating::default(),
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
    let (source, tags, casting) = Default::default();
    let more = Some("{}".to_owned());
    Some(Recipe { id, source, name, text, icon, tags, form, boons: effects, features, casting, more })
}

pub fn blank_spell_form() -> SpellForm {
    let (classes, area, material, concentration, ritual) = Default::default();
    SpellForm {
        level: 1,
        school: School::Evocation,
        time: CastingTime::Action,
        range: SpellRange::Feet(Feet(60)),
        components: vec![Component::V, Component::S],
        duration: Duration::Instant,
        deed: Some(ActivityForm::default()),
        classes,
        area,
        material,
        concentration,
        ritual,
    }
}
