//! Holds the built-in content to the shapes by which the Forja edits it, and tests the JSON that its form sends.

use serde_json::{Value, from_value, json};
use taverna_api::forge::{
    CONDITIONS, EFFECTS, EffectForm, EffectFormKind, FieldError, Key, QUANTITY, RawEffectForm, Recipe, Shape, more_of,
};
use taverna_content::{ChallengeRating, EntryRef, Target, Training, language::Localized};
use taverna_rules::forge::{blank_recipe, compile_recipe, compiled_parts};

use crate::test_hero::{PACK, both_packs, entry};

fn has_keys(value: &Value, keys: &[&Key]) -> bool {
    let is_known = |(name, value): (&String, &Value)| keys.iter().any(|key| key.name == name && fits(value, key.shape));
    value.as_object().is_some_and(|it| it.iter().all(is_known))
        && keys.iter().all(|key| !key.is_required || value.get(key.name).is_some())
}

/// Returns whether the form can show all of the value.
fn fits(value: &Value, shape: &Shape) -> bool {
    match shape {
        Shape::Flag => *value == true,
        Shape::Integer => value.is_i64(),
        Shape::Text => from_value::<Localized>(value.clone()).is_ok(),
        Shape::Id | Shape::Resource | Shape::Tag => value.is_string(),
        Shape::Amount => fits(value, &Shape::List(&Shape::Part)),
        Shape::Part => {
            value.is_i64() || from_value::<taverna_content::dice::Dice>(value.clone()).is_ok() || fits(value, &QUANTITY)
        }
        Shape::Target => from_value::<Target>(value.clone()).is_ok(),
        Shape::Training => from_value::<Training>(value.clone()).is_ok(),
        Shape::Challenge => from_value::<ChallengeRating>(value.clone()).is_ok(),
        Shape::Name(_, names) => names().iter().any(|name| value == name),
        Shape::Entry(kinds) => from_value::<EntryRef>(value.clone()).is_ok_and(|it| kinds.contains(&it.kind)),
        Shape::List(inner) => value.as_array().is_some_and(|items| items.iter().all(|it| fits(it, inner))),
        Shape::Tuple(keys) => value.as_array().is_some_and(|items| {
            items.len() == keys.len() && items.iter().zip(*keys).all(|(it, key)| fits(it, key.shape))
        }),
        Shape::Record(keys) => has_keys(value, &keys.iter().collect::<Vec<_>>()),
        Shape::OneOf(names, keys) => {
            let is_variant = |key: &Key| match key.shape {
                Shape::Flag => value == key.name,
                shape => value.get(key.name).is_some_and(|it| fits(it, shape)),
            };
            names.is_some_and(|names| fits(value, names)) || keys.iter().any(is_variant)
        }
    }
}

#[test]
fn the_form_can_show_every_effect_and_every_rarer_key_of_the_built_in_entries() {
    let mut misfits = Vec::new();
    for entry in both_packs().into_iter().flat_map(|it| it.entries()) {
        let whole = json!(entry);
        for key in more_of(entry.kind()).keys() {
            misfits.extend(whole.get(key.name).filter(|it| !fits(it, key.shape)).cloned());
        }
        for mut effect in entry.effects.iter().map(|it| json!(it)) {
            let (name, _) = (
                effect.as_object_mut().unwrap().remove("effect").unwrap(),
                effect.as_object_mut().unwrap().remove("level"),
            );
            let kind = EFFECTS.keys().iter().find(|it| name == it.name).unwrap();
            misfits.extend(
                (!has_keys(&effect, &kind.shape.keys().iter().chain([&CONDITIONS]).collect::<Vec<_>>()))
                    .then_some(effect),
            );
        }
    }
    assert_eq!(misfits.iter().take(5).map(Value::to_string).collect::<Vec<_>>(), [""; 0]);
    assert!(!fits(&json!({"typo": 1}), &QUANTITY));
}

fn feat_with(effect: Value) -> Recipe {
    let boons = vec![EffectForm {
        level: 0,
        when: None,
        gift: EffectFormKind::Kept(RawEffectForm { json: effect.to_string() }),
    }];
    Recipe { name: Localized::same("Brasa"), boons, ..blank_recipe(&PACK, entry("feat:hb-ember")).unwrap() }
}

#[test]
fn typed_amounts_are_read_wherever_they_stand() {
    let amount = json!([{"typed": " 2D8 + 4"}, {"class-level": "class:this"}]);
    let recipe = feat_with(
        json!({"effect": "action", "id": "a", "cost": "free", "uses": {"typed-one": "2"}, "does": {"heals": amount}}),
    );
    let compiled: Value = serde_json::from_str(&compiled_parts(&PACK, &recipe)[0].1).unwrap();
    assert_eq!(
        compiled,
        json!({"effect": "action", "id": "a", "cost": "free", "uses": 2, "does": {"heals": ["2d8", 4, "level"]}})
    );
}

#[test]
fn a_mistake_in_any_effect_is_reported_at_its_field() {
    let cases = [
        (
            json!({"effect": "action", "id": "a", "cost": "free", "does": {"heals": [{"typed": "2d"}]}}),
            "boons.0.does.heals",
            FieldError::NoAmount,
        ),
        (
            json!({"effect": "action", "id": "a", "cost": "free", "does": {"heals": [{"typed": ""}]}}),
            "boons.0.does.heals",
            FieldError::Missing,
        ),
        (
            json!({"effect": "action", "id": "a", "cost": "free", "does": {"switches_on": null}}),
            "boons.0.does.switches_on",
            FieldError::Missing,
        ),
        (
            json!({"effect": "action", "id": "a", "cost": "free", "name": {"pt": " ", "en": " "}}),
            "boons.0.name",
            FieldError::Missing,
        ),
        (
            json!({"effect": "action", "id": "a", "cost": "free", "uses": {"typed-one": "-1"}}),
            "boons.0",
            FieldError::OutOfRange,
        ),
        (json!({"effect": "action", "id": "a", "cost": "free", "spends": "nothing"}), "boons.0", FieldError::NoCharges),
        (
            json!({"effect": "trigger", "id": "a", "on": ["dawn"], "does": {"halves": true}}),
            "boons.0",
            FieldError::WrongMoment,
        ),
    ];
    for (effect, field, why) in cases {
        let errors = compile_recipe(&PACK, &feat_with(effect)).unwrap_err();
        assert_eq!(errors.iter().map(|it| (&*it.field, it.why)).collect::<Vec<_>>(), [(field, why)]);
    }
}
