//! The Forja's templates: sets of effects that many entries need, from `templates.json`.

use serde::Deserialize;
use serde_json::Value;
use taverna_api::forge::{CastingForm, EffectForm, FactsForm, FeatureForm, Recipe, TemplateCard};
use taverna_content::{Effect, EntryKind, EntryRef, SpellRange, language::Localized};

use super::effects::raw_form;

/// In this file `$id` stands for the recipe's id, and `$key` for a key that is new each time that a template is added.
const TEMPLATES: &str = include_str!("../../templates.json");

#[derive(Deserialize)]
struct Template {
    #[serde(flatten)]
    card: TemplateCard,
    /// The class of a subclass that has none yet.
    class: Option<EntryRef>,
    casting: Option<CastingForm>,
    /// The activity of a cantrip that the caster casts on themself.
    cantrip: Option<Value>,
    /// Whether the effects belong to the entry itself, even if it is of a kind that has features.
    #[serde(default)]
    direct: bool,
    #[serde(default)]
    effects: Vec<Value>,
    /// The states that the effects switch on.
    #[serde(default)]
    states: Vec<TemplateState>,
}

#[derive(Deserialize)]
struct TemplateState {
    key: String,
    name: Localized,
    text: Localized,
    more: Value,
    effects: Vec<Value>,
}

pub(super) fn cards() -> Vec<TemplateCard> {
    read(TEMPLATES).into_iter().map(|it| it.card).collect()
}

/// Adds a template to a recipe, or returns `None` if no such template suits it. `key` must be new to the recipe.
pub fn with_template(mut recipe: Recipe, id: &str, key: &str) -> Option<Recipe> {
    let templates = read(&TEMPLATES.replace("$id", &recipe.id.id).replace("$key", key));
    let template = templates.into_iter().find(|it| it.card.id == id && it.card.kinds.contains(&recipe.id.kind))?;
    match &mut recipe.form {
        FactsForm::Subclass(class) => {
            *class = class.take().or(template.class);
            recipe.casting = template.casting.or(recipe.casting);
        }
        FactsForm::Class(class) => class.casting = template.casting.or(class.casting.take()),
        FactsForm::Spell(spell) => {
            if let Some(does) = template.cantrip {
                (spell.level, spell.range, spell.deed) = (0, SpellRange::Caster, None);
                recipe.more = Some(serde_json::json!({ "does": does }).to_string());
            }
        }
        _ => {}
    }
    let (TemplateCard { name, hint, icon, .. }, boons) = (template.card, forms(&template.effects));
    let has_features =
        matches!(recipe.id.kind, EntryKind::Class | EntryKind::Subclass | EntryKind::Race | EntryKind::Background);
    if recipe.name.is_empty() && recipe.features.is_empty() {
        recipe.icon = icon;
    }
    if has_features && !template.direct && !boons.is_empty() {
        recipe.features.push(FeatureForm { key: key.into(), name, text: hint, boons, ..FeatureForm::default() });
    } else {
        recipe.boons.extend(boons);
    }
    recipe.features.extend(template.states.into_iter().map(|TemplateState { key, name, text, more, effects }| {
        FeatureForm {
            key: key.into(),
            name,
            text,
            level: 0,
            switched: true,
            indirect: true,
            boons: forms(&effects),
            more: Some(more.to_string()),
        }
    }));
    Some(recipe)
}

/// A test reads the file, so it has no errors.
fn read(json: &str) -> Vec<Template> {
    serde_json::from_str(json).unwrap_or_default()
}

fn forms(effects: &[Value]) -> Vec<EffectForm> {
    effects.iter().map(|it| raw_form(Effect::from_json(&it.to_string()).map_or(0, |it| it.level), it)).collect()
}
