//! Carries a change from one version of a hero to another. That takes back a step which is no longer the last, and
//! brings a player the steps that the master took for them.
//!
//! Amounts, such as damage and coins, change by the same difference. Anything else is replaced, and is in conflict if
//! the other version has changed it too.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{Hero, Pack, derive, play::aftermath::apply_consequences};

/// The fields whose numbers are amounts, at any depth below them.
const AMOUNTS: [&str; 10] = [
    "damage",
    "temporary",
    "xp",
    "inspiration",
    "coins",
    "quantity",
    "spent",
    "spent_slots",
    "spent_pact_slots",
    "spent_hit_dice",
];
/// The fields that follow from others, or that last only for a turn. A difference in them is no conflict.
const PASSING: [&str; 6] = ["life", "waking", "turn", "last_shot", "cut_short", "order"];

/// The parts of a hero's document that differ between two versions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeroChange {
    before: Value,
    after: Value,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnConflict {
    KeepCurrent,
    TakeChange,
}

pub struct ChangedHero {
    pub hero: Hero,
    pub has_conflict: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum FieldKind {
    Plain,
    Amount,
    Passing,
}

impl HeroChange {
    pub fn between(before: &Hero, after: &Hero) -> Self {
        let [mut before, mut after] = [before, after].map(|it| serde_json::to_value(it).unwrap_or_default());
        remove_common_fields(&mut before, &mut after);
        Self { before, after }
    }

    pub fn is_empty(&self) -> bool {
        self.before == self.after
    }

    /// Makes the change to `current`. If the result would be no hero, `current` stays as it is, in conflict.
    pub fn apply(&self, pack: &Pack, current: &Hero, on_conflict: OnConflict) -> ChangedHero {
        let mut document = serde_json::to_value(current).unwrap_or_default();
        let mut merger = Merger { on_conflict, has_conflict: false };
        merger.merge(&self.before, &self.after, &mut document, FieldKind::Plain);
        match serde_json::from_value(document) {
            Ok(hero) => ChangedHero { hero, has_conflict: merger.has_conflict },
            Err(_) => ChangedHero { hero: current.clone(), has_conflict: true },
        }
        .settled(pack, current)
    }
}

impl ChangedHero {
    /// Applies what follows from the merged numbers, such as falling at 0 hit points.
    fn settled(mut self, pack: &Pack, before: &Hero) -> Self {
        self.hero.spent.retain(|_, spent| *spent != 0);
        self.hero.spent_hit_dice.retain(|_, spent| *spent != 0);
        self.hero.items.retain(|_, item| item.quantity > 0);
        if self.hero != *before {
            apply_consequences(pack, &derive(pack, before), &mut self.hero, true);
        }
        self
    }
}

/// The hero's `life` is kept whole, since its tally means nothing apart from it.
fn remove_common_fields(before: &mut Value, after: &mut Value) {
    let (Value::Object(before), Value::Object(after)) = (before, after) else { return };
    before.retain(|key, old| {
        let Some(new) = after.get_mut(key) else { return true };
        if old == new {
            after.remove(key);
            return false;
        } else if key != "life" {
            remove_common_fields(old, new);
        }
        true
    });
}

struct Merger {
    on_conflict: OnConflict,
    has_conflict: bool,
}

impl Merger {
    /// A missing field is passed as `null`, and a `null` result removes the field.
    fn merge(&mut self, before: &Value, after: &Value, current: &mut Value, kind: FieldKind) {
        let number = |value: &Value| if value.is_null() { Some(0) } else { value.as_i64() };
        match (before, after, current) {
            _ if before == after => {}
            (Value::Object(before), Value::Object(after), Value::Object(current)) => {
                self.merge_fields(before, after, current, kind)
            }
            (Value::Array(before), Value::Array(after), Value::Array(current)) if kind == FieldKind::Amount => {
                for ((before, after), current) in before.iter().zip(after).zip(current) {
                    self.merge(before, after, current, kind);
                }
            }
            // An empty map, or a list of zeros, is left out of a document.
            (_, _, current) if kind == FieldKind::Amount && [before, after, current].iter().any(|it| is_nested(it)) => {
                let zeros = |value: &Value| match value {
                    Value::Array(list) => Some(Value::Array(vec![0.into(); list.len()])),
                    Value::Object(_) => Some(Value::Object(Map::new())),
                    _ => None,
                };
                let empty = [before, after, current].into_iter().find_map(zeros).unwrap_or_default();
                let like_empty = |it: &Value| if is_same_shape(it, &empty) { it.clone() } else { empty.clone() };
                *current = like_empty(current);
                self.merge(&like_empty(before), &like_empty(after), current, kind);
            }
            (_, _, current) => match (number(before), number(after), number(current)) {
                (Some(before), Some(after), Some(now)) if kind == FieldKind::Amount => {
                    let sum = now.saturating_add(after.saturating_sub(before));
                    self.has_conflict |= sum < 0 && now >= 0 && after >= 0;
                    *current = sum.max(after.min(now).min(0)).into();
                }
                // The other version has removed what the change only edits.
                _ if before.is_object() && after.is_object() => self.has_conflict |= kind != FieldKind::Passing,
                _ if current == after => {}
                _ if current == before || kind == FieldKind::Passing => *current = after.clone(),
                _ => {
                    self.has_conflict = true;
                    if self.on_conflict == OnConflict::TakeChange {
                        *current = after.clone();
                    }
                }
            },
        }
    }

    fn merge_fields(
        &mut self,
        before: &Map<String, Value>,
        after: &Map<String, Value>,
        current: &mut Map<String, Value>,
        kind: FieldKind,
    ) {
        for key in before.keys().chain(after.keys().filter(|it| !before.contains_key(*it))) {
            let [old, new] = [before, after].map(|it| it.get(key).unwrap_or(&Value::Null));
            let mut value = current.remove(key).unwrap_or_default();
            match key.as_str() {
                "life" => value = new.clone(),
                // A map of entries is left out of a document while it is empty.
                "states" | "items" | "on_allies" => {
                    let [old, new, mut merged] =
                        [old, new, &value].map(|it| it.as_object().cloned().unwrap_or_default());
                    self.merge_fields(&old, &new, &mut merged, kind);
                    value = merged.into();
                }
                key if AMOUNTS.contains(&key) => self.merge(old, new, &mut value, FieldKind::Amount),
                key if PASSING.contains(&key) => self.merge(old, new, &mut value, FieldKind::Passing),
                _ => self.merge(old, new, &mut value, kind),
            }
            current.extend((!value.is_null()).then(|| (key.clone(), value)));
        }
    }
}

fn is_nested(value: &Value) -> bool {
    value.is_array() || value.is_object()
}

fn is_same_shape(a: &Value, b: &Value) -> bool {
    std::mem::discriminant(a) == std::mem::discriminant(b)
}
