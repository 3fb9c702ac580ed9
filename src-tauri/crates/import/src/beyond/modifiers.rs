//! Reads the modifiers, in which D&D Beyond keeps every bonus, proficiency and defence.

use strum::VariantArray;
use taverna_api::{
    forge::{AmountForm, AmountStat, EffectForm, EffectFormKind, NoteEffectForm, NumberEffectForm, NumberOperation},
    report::OmissionReason,
};
use taverna_content::{
    ArmorCategory, Circumstance, EntryKind, EntryRef, Target, Training, Trait, WeaponCategory,
    language::Localized,
    stats::{Ability, DamageType, Edge, Rank},
};

use super::{CONDITIONS, ability, features::Components, modifier_type};
use crate::{
    effects::{edge_effect, effect_form, number_effect, training_effect, trait_effect},
    formula,
    imported_hero::{FeatureOwner, ImportedAcFormula, ImportedHero},
    json::JsonNode,
    names::term,
    pages,
    reporter::Reporter,
};

const MAX_MODIFIERS: usize = 600;

/// The modifiers of items are read with the items, since this list also has those that are not in use.
pub fn read(character: JsonNode, components: &Components, imported: &mut ImportedHero, reporter: &mut Reporter) {
    let (mut increases, mut maximums) = ([0; 6], [20; 6]);
    for list in ["race", "class", "background", "feat"] {
        let modifiers: Vec<_> = character.at("modifiers").at(list).list().into_iter().take(MAX_MODIFIERS).collect();
        let without_dexterity: Vec<_> =
            modifiers.iter().filter(|it| ignores_dexterity(**it)).map(|it| it.at("componentId").one_line()).collect();
        for modifier in modifiers {
            let (kind, subject) = (modifier_type(modifier), modifier.at("subType").text());
            let feature = components.feature(list, modifier);
            let class = feature.and_then(|it| match imported.features[it].owner? {
                FeatureOwner::Class(class) | FeatureOwner::Subclass(class) => Some(class),
                _ => None,
            });
            let multiclass = modifier.at("availableToMulticlass");
            let is_for_a_first_class =
                class.is_some_and(|it| it > 0) && !multiclass.is_blank() && !multiclass.is_true();
            if components.is_of_a_later_level(list, modifier) || subject.starts_with("choose-") || is_for_a_first_class
            {
                continue;
            }
            let name = Some(modifier.at("friendlySubtypeName").one_line())
                .filter(|it| !it.is_empty())
                .unwrap_or(modifier.at("subType").one_line());
            if !kind.bytes().all(|it| it.is_ascii_lowercase() || it == b'-') {
                reporter.left_out(&name, OmissionReason::Unreadable);
                continue;
            }
            let value = modifier.first_of(&["value", "fixedValue"]).clamped_int(-99, 99);
            match (kind, subject.strip_suffix("-score").and_then(term::<Ability>)) {
                ("bonus", Some(ability)) => {
                    increases[ability as usize] += value;
                    let points = std::iter::repeat_n(ability, value.clamp(0, 2) as usize);
                    match imported.race.as_mut().filter(|_| list == "race") {
                        Some(race) => race.increases.extend(points),
                        None => imported.increases.extend(points.filter(|_| list != "class")),
                    }
                }
                ("stacking-bonus", Some(ability)) => {
                    increases[ability as usize] += value;
                    maximums[ability as usize] += value;
                }
                ("set", _) if subject == "ac-max-dex-armored-modifier" => {
                    imported.gear.iter_mut().flat_map(|it| &mut it.max_dex_bonus).for_each(|it| *it = value.max(*it));
                }
                ("bonus", _) if subject == "ability-score-maximum" => {
                    ability(modifier.at("statId")).into_iter().for_each(|it| maximums[it as usize] += value);
                }
                ("proficiency" | "expertise", _) => {
                    let rank = if kind == "expertise" { Rank::Expert } else { Rank::Proficient };
                    match training(subject) {
                        Some(training) => imported.trainings.push((training, rank)),
                        None => imported.proficiencies.push((name, rank)),
                    }
                }
                ("language", _) => imported.languages.push(name),
                ("weapon-mastery", _) => {
                    imported.masteries.extend(subject.split_once('-').map(|(_, weapon)| pages::truncate_name(weapon)))
                }
                _ => {
                    let levels = class.and_then(|it| imported.classes.get(it)).map(|it| it.levels);
                    let mut effects = effects_of(modifier, levels);
                    if without_dexterity.contains(&modifier.at("componentId").one_line()) {
                        effects.iter_mut().for_each(remove_dexterity);
                    }
                    if effects.is_empty()
                        && matches!(kind, "resistance" | "immunity" | "vulnerability")
                        && feature.is_none()
                    {
                        reporter.left_out(&name, OmissionReason::NoPlace);
                    }
                    effects.into_iter().for_each(|effect| place(effect, feature, imported));
                }
            }
        }
    }
    for (at, &ability) in Ability::VARIANTS.iter().enumerate() {
        let stat = |list: &str| {
            character
                .at(list)
                .list()
                .into_iter()
                .find(|it| super::ability(it.at("id")) == Some(ability))
                .unwrap_or(character.at("?"))
                .at("value")
        };
        let base = reporter.read_number(stat("stats"), &reporter.words.name_of(ability), 10, 1..=30);
        let score = (base + increases[at]).min(maximums[at].max(base)) + stat("bonusStats").clamped_int(-30, 30);
        let typed = stat("overrideStats").int().filter(|it| *it > 0).map(|it| it.min(30));
        imported.scores[ability] = typed.unwrap_or(score.clamp(1, 30));
        imported.stated.figures.extend(typed.map(|it| (Target::Score(ability), it)));
    }
}

/// Returns whether the modifier says that the natural armor of its feature, such as a shell, adds no Dexterity.
fn ignores_dexterity(modifier: JsonNode) -> bool {
    match (modifier_type(modifier), modifier.at("subType").text()) {
        ("ignore", "unarmored-dex-ac-bonus") => true,
        ("set", "ac-max-dex-modifier") => modifier.at("value").int() == Some(0),
        _ => false,
    }
}

fn remove_dexterity(effect: &mut EffectForm) {
    if let EffectFormKind::Number(it) = &mut effect.gift
        && (it.how, it.target) == (NumberOperation::Base, Target::Ac)
    {
        it.amount.plus.retain(|it| *it != AmountStat::Mod(Ability::Dex));
    }
}

/// A feature that becomes homebrew keeps its effects. One that is matched brings its own, so whatever cannot count
/// twice is also noted among the traits, which are added only if the hero lacks them.
fn place(effect: EffectForm, feature: Option<usize>, imported: &mut ImportedHero) {
    match &effect.gift {
        EffectFormKind::Number(it) if it.how == NumberOperation::Base => {
            if it.target == Target::Ac {
                let abilities =
                    it.amount.plus.iter().filter_map(|it| if let AmountStat::Mod(it) = it { Some(*it) } else { None });
                imported
                    .stated
                    .ac_formulas
                    .push(ImportedAcFormula::Unarmored(formula::dice_and_bonus(&it.amount).1, abilities.collect()));
            }
            imported.traits.push(effect.clone());
        }
        EffectFormKind::Number(it) if feature.is_none() => {
            imported.stated.bonuses.push((it.target, formula::dice_and_bonus(&it.amount).1))
        }
        EffectFormKind::Trait(_) | EffectFormKind::Train(_) => imported.traits.push(effect.clone()),
        _ => {}
    }
    feature.into_iter().for_each(|it| imported.features[it].info.effects.push(effect.clone()));
}

fn training(subject: &str) -> Option<Training> {
    Some(match subject {
        "light-armor" => Training::Armor(ArmorCategory::Light),
        "medium-armor" => Training::Armor(ArmorCategory::Medium),
        "heavy-armor" => Training::Armor(ArmorCategory::Heavy),
        "shields" => Training::Armor(ArmorCategory::Shield),
        "simple-weapons" => Training::Weapons(WeaponCategory::Simple),
        "martial-weapons" => Training::Weapons(WeaponCategory::Martial),
        _ => match target(subject)?.0 {
            Target::Skill(skill) => Training::Skill(skill),
            Target::Save(ability) => Training::Save(ability),
            Target::DeathSave => Training::DeathSave,
            _ => return None,
        },
    })
}

/// Returns what a modifier does. `class_levels` is given for a class's modifier.
pub fn effects_of(modifier: JsonNode, class_levels: Option<u8>) -> Vec<EffectForm> {
    let (kind, subject) = (modifier_type(modifier), modifier.at("subType").text());
    let rank = match kind {
        "half-proficiency" => Rank::Half,
        "half-proficiency-round-up" => Rank::HalfUp,
        _ => return effect_of(modifier, class_levels).into_iter().collect(),
    };
    let abilities = Ability::VARIANTS
        .iter()
        .filter(|it| target(subject).is_some_and(|(of, _)| [Target::Checks, Target::Check(**it)].contains(&of)));
    abilities.map(|it| training_effect(Training::Check(*it), rank)).collect()
}

fn effect_of(modifier: JsonNode, class_levels: Option<u8>) -> Option<EffectForm> {
    let (kind, subject) = (modifier_type(modifier), modifier.at("subType").text());
    let (restriction, damage) = (modifier.at("restriction").one_line(), term::<DamageType>(subject));
    let value = modifier.first_of(&["value", "fixedValue"]).clamped_int(-999, 999);
    let number = |how, (target, when): (Target, Option<Circumstance>), amount: AmountForm| {
        let when = when.or((target == Target::Speed && restriction.to_lowercase().contains("heavy"))
            .then_some(Circumstance::NoHeavyArmor));
        (!formula::is_empty(&amount)).then(|| EffectForm { level: 0, when, gift: number_effect(how, target, amount) })
    };
    match (kind, subject) {
        ("resistance", _) => Some(trait_effect(Trait::Resistance(damage?))),
        ("vulnerability", _) => Some(trait_effect(Trait::Vulnerability(damage?))),
        ("immunity", _) if CONDITIONS.contains(&subject) => {
            Some(trait_effect(Trait::ImmuneTo(EntryRef::new(EntryKind::Condition, subject))))
        }
        ("immunity", _) => Some(trait_effect(Trait::Immunity(damage?))),
        ("proficiency", _) => Some(training_effect(training(subject)?, Rank::Proficient)),
        ("advantage" | "disadvantage", _) => {
            let (target, edge) =
                (target(subject)?.0, if kind == "advantage" { Edge::Advantage } else { Edge::Disadvantage });
            let text = Localized::same(&format!("{}: {restriction}", modifier.at("friendlyTypeName").one_line()));
            Some(if restriction.is_empty() {
                edge_effect(target, edge)
            } else {
                effect_form(EffectFormKind::Note(NoteEffectForm { target, text }))
            })
        }
        ("bonus", "hit-points-per-level") => {
            let by_total_level =
                AmountForm { typed: String::new(), plus: vec![AmountStat::Level; value.clamp(0, 5) as usize] };
            number(
                NumberOperation::Add,
                (Target::HitPoints, None),
                class_levels.map_or(by_total_level, |it| formula::flat(value * i32::from(it))),
            )
        }
        ("bonus" | "stacking-bonus", _) => number(NumberOperation::Add, target(subject)?, amount(modifier)),
        ("damage", "one-handed-melee-attacks") => {
            number(NumberOperation::Add, (Target::Damage, Some(Circumstance::OneWeaponOneHand)), amount(modifier))
        }
        ("damage", _) if restriction.is_empty() && damage.is_some() => {
            let rider = NumberEffectForm {
                how: NumberOperation::Add,
                target: Target::Damage,
                amount: amount(modifier),
                deals: damage,
            };
            (!formula::is_empty(&rider.amount)).then(|| effect_form(EffectFormKind::Number(rider)))
        }
        ("set", "unarmored-armor-class") => {
            let plus = [Ability::Dex].into_iter().chain(ability(modifier.at("statId"))).map(AmountStat::Mod).collect();
            number(
                NumberOperation::Base,
                (Target::Ac, Some(Circumstance::NoArmor)),
                AmountForm { plus, ..formula::flat(10 + value) },
            )
        }
        ("set" | "set-base" | "sense", _) if value > 0 => match target(subject)? {
            found @ (Target::Score(_) | Target::Speed, _) => {
                number(NumberOperation::AtLeast, found, formula::flat(value))
            }
            found @ (Target::Sense(_) | Target::Move(_), _) => {
                number(NumberOperation::Base, found, formula::flat(value))
            }
            _ => None,
        },
        _ => None,
    }
}

fn amount(modifier: JsonNode) -> AmountForm {
    let dice = formula::parse_sum(&modifier.first_of(&["dice.diceString", "die.diceString"]).one_line())
        .filter(|it| !formula::is_empty(it));
    let flat = Some(modifier.first_of(&["value", "fixedValue"]).clamped_int(-999, 999))
        .filter(|it| *it != 0)
        .map(formula::flat);
    let adds_proficiency = modifier.at("bonusTypes").list().iter().any(|it| it.int() == Some(1));
    let plus = ability(modifier.at("statId"))
        .map(AmountStat::Mod)
        .into_iter()
        .chain(adds_proficiency.then_some(AmountStat::Proficiency));
    AmountForm { plus: plus.collect(), ..dice.or(flat).unwrap_or_default() }
}

/// Returns the figure that a modifier's `subType` names, with the condition under which it applies.
fn target(subject: &str) -> Option<(Target, Option<Circumstance>)> {
    let when = match subject {
        "armored-armor-class" => Some(Circumstance::Armor),
        "unarmored-armor-class" | "unarmored-movement" => Some(Circumstance::NoArmor),
        "ranged-weapon-attacks" | "ranged-attacks" => Some(Circumstance::Ranged),
        "melee-weapon-attacks" | "melee-attacks" => Some(Circumstance::Melee),
        _ => None,
    };
    let of = |suffix| subject.strip_suffix(suffix).and_then(term::<Ability>);
    let target = match subject {
        "armor-class" | "armored-armor-class" | "unarmored-armor-class" => Target::Ac,
        "speed" | "speed-walking" | "innate-speed-walking" | "unarmored-movement" => Target::Speed,
        "saving-throws" => Target::Saves,
        "death-saving-throws" => Target::DeathSave,
        "ability-checks" => Target::Checks,
        "initiative" => Target::Initiative,
        "proficiency-bonus" => Target::Proficiency,
        _ if subject.ends_with("spell-attacks") => Target::SpellAttack,
        _ if subject.ends_with("spell-save-dc") => Target::SpellDc,
        _ if when.is_some() => Target::Attack,
        _ => (of("-score")
            .map(Target::Score)
            .or(of("-saving-throws").map(Target::Save))
            .or(of("-ability-checks").map(Target::Check)))
        .or_else(|| term(subject.strip_prefix("passive-")?).map(Target::Passive))
        .or_else(|| term(subject.strip_prefix("innate-speed-")?).map(Target::Move))
        .or_else(|| term(subject).map(Target::Skill).or(term(subject).map(Target::Sense)))?,
    };
    Some((target, when))
}
