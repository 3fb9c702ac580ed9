//! The fields whose value is one of a list of options, or several of them.

use serde_json::{Value, from_value, json};
use strum::VariantArray;
use taverna_api::forge::Shape;
use taverna_content::{
    ChallengeRating, Target, Training,
    stats::{Ability, Skill},
};
use taverna_i18n::t;
use yew::prelude::*;

use super::JsonField;
use crate::forge::effect_fields::{all_targets, non_item_trainings};

/// Each option's value and name.
type Options = Vec<(Value, String)>;

pub(super) fn one(field: &JsonField, shape: &Shape, label: String) -> Html {
    select(field, options(field, shape), label)
}

pub(super) fn several(field: &JsonField, shape: &Shape, label: String) -> Html {
    let (options, chosen) = (options(field, shape), field.value.as_array().cloned().unwrap_or_default());
    let values = options.iter().map(|(value, _)| value.clone());
    field.variant(chosen, Value::Array).multi_select(label, values, |value| name_in(field, &options, value))
}

pub(super) fn select(field: &JsonField, options: Options, label: String) -> Html {
    field.select(label, options.iter().map(|(value, _)| value.clone()), |value| name_in(field, &options, value))
}

fn name_in(field: &JsonField, options: &Options, value: &Value) -> String {
    let name = options.iter().find(|(other, _)| other == value).map(|(_, name)| name.clone());
    name.or(value.as_str().map(str::to_owned)).unwrap_or_else(|| t!(field.words(), "form-pick"))
}

pub(super) fn options(field: &JsonField, shape: &Shape) -> Options {
    let (words, context) = (field.words(), &field.context);
    match shape {
        Shape::Name(prefix, names) => {
            names().into_iter().map(|it| (it.into(), words.message(&format!("{prefix}-{it}"), Vec::new()))).collect()
        }
        Shape::Target => {
            use Target::{BeamDamage, Capacity, HitDieHealing, Prepared, Proficiency, Speeds, SpellRange};
            let mut targets = all_targets();
            targets.extend([Speeds, Proficiency, Capacity, SpellRange, BeamDamage, Prepared, HitDieHealing]);
            targets.extend((1..=9).map(Target::Slots));
            let passives: Vec<_> =
                Skill::VARIANTS.iter().map(|it| Target::Passive(*it)).filter(|it| !targets.contains(it)).collect();
            targets.into_iter().chain(passives).map(|it| (json!(it), words.target(it))).collect()
        }
        Shape::Training => {
            let rarer = Ability::VARIANTS.iter().copied().map(Training::Check).chain([Training::DeathSave]);
            let trainings =
                non_item_trainings().chain(rarer).chain(context.index.trainable.iter().cloned().map(Training::Item));
            field.with_wording(|wording| trainings.map(|it| (json!(it), wording.training(&it))).collect())
        }
        Shape::Challenge => ChallengeRating::all().map(|it| (json!(it), it.to_string())).collect(),
        Shape::Tag => context.index.tags.iter().map(|(tag, name)| (json!(tag), words.text(name))).collect(),
        Shape::Resource => {
            let own = context.recipe.resources.iter().enumerate().map(|(index, (id, name))| {
                (
                    json!(id),
                    name.as_ref().map_or_else(|| t!(words, "form-own-uses", number = index + 1), |it| words.text(it)),
                )
            });
            let is_own = |id| context.recipe.resources.iter().any(|(other, _)| other == id);
            own.chain(
                context
                    .index
                    .resources
                    .iter()
                    .filter(|(id, _)| !is_own(id))
                    .map(|(id, name)| (json!(id), words.text(name))),
            )
            .collect()
        }
        _ => Vec::new(),
    }
}

pub(super) fn is_a_distance(target: &Value) -> bool {
    use Target::{Move, Sense, Speed, Speeds, SpellRange};
    matches!(from_value(target.clone()), Ok(Speed | Speeds | Move(_) | Sense(_) | SpellRange))
}
