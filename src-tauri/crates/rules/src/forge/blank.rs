//! The form of each kind, before the player has filled it in.

use taverna_api::{
    content::{
        CastingTime, Challenge, Component, Condition, CreatureFacts, CreatureType, Duration, Entry, EntryKind,
        EntryRef, ItemCategory, Pool, School, SpellRange, Target, Tone,
    },
    forge::{
        BackgroundForm, Boon, ChoiceGift, ClassForm, DeedForm, Form, Gift, How, ItemForm, NumberGift, Offer, RaceForm,
        Recipe, SpellForm, Sum,
    },
    stats::{Ability, Scores, Size},
    units::Feet,
};

use super::choice;
use crate::Pack;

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
