//! The value that each shape has before the player fills it in.

use serde_json::{Value, json};
use taverna_api::forge::{Key, Shape, TYPED, TYPED_ONE};

use crate::forge::presets::new_key;

pub fn blank_effect(kind: &Key) -> String {
    let mut effect = blank(kind.shape);
    effect["effect"] = kind.name.into();
    if kind.name == "trigger" {
        effect["on"] = json!(["turn-start"]);
    }
    effect.to_string()
}

pub(super) fn blank(shape: &Shape) -> Value {
    match shape {
        Shape::Flag => true.into(),
        Shape::Integer => 1.into(),
        Shape::Text => json!({ "pt": "", "en": "" }),
        Shape::Id => new_key().as_str().into(),
        Shape::Amount => json!([{ TYPED: "" }]),
        Shape::Part => json!({ TYPED_ONE: "" }),
        Shape::Name(_, names) => names().first().copied().into(),
        Shape::Target | Shape::Training | Shape::Challenge | Shape::Entry(_) | Shape::Resource | Shape::Tag => {
            Value::Null
        }
        Shape::List(inner) => json!([blank(inner)]),
        Shape::Tuple(keys) => keys.iter().map(|key| blank(key.shape)).collect(),
        Shape::Record(keys) => {
            keys.iter().filter(|key| key.is_required).map(|key| (key.name, blank(key.shape))).collect()
        }
        Shape::OneOf(Some(_), _) => Value::Null,
        Shape::OneOf(None, keys) => keys.first().map(variant).unwrap_or_default(),
    }
}

pub(super) fn variant(key: &Key) -> Value {
    if matches!(key.shape, Shape::Flag) { key.name.into() } else { json!({ key.name: blank(key.shape) }) }
}
