//! The features that an entry brings, each with effects of its own.

use taverna_api::forge::{FactsForm, FeatureForm, Recipe};
use taverna_i18n::t;
use yew::prelude::*;

use super::{
    effects::{EffectList, level_select},
    field::{FormField, part},
    presets::{new_key, switchable_feature},
};
use crate::kit::Icon;

/// Renders the recipe's features. A spell or a language has none, an item has only switchable ones, and a creature has
/// abilities instead.
pub fn render_features(recipe: &FormField<Recipe>) -> Html {
    let (words, list) = (recipe.words(), part!(recipe, features));
    let has_features = match recipe.value.form.clone() {
        FactsForm::Spell(_) | FactsForm::Language => return html! {},
        FactsForm::Creature(facts) => {
            let creature = recipe.part("", *facts, |recipe, facts| recipe.form = FactsForm::Creature(Box::new(facts)));
            return super::creature::render_abilities(&part!(creature, abilities));
        }
        form => !matches!(form, FactsForm::Item(_)),
    };
    let render_feature = |(index, feature): (usize, &FeatureForm)| {
        let field = list.item(index, feature.clone());
        html! {
            <section key={feature.key.as_str()} class="feature-form panel" data-testid="feature">
                <div class="fields">
                    { part!(field, name).text_input(t!(words, "counter-name"), "") }
                    { level_select(&part!(field, level)) }
                    { part!(field, text).text_area(t!(words, "form-text")) }
                    if has_features {
                        <div class="whole">{ part!(field, switched).checkbox(t!(words, "form-switched")) }</div>
                    }
                </div>
                <EffectList field={part!(field, boons)} owner={recipe.clone()} />
                <button class="link" onclick={list.edit_callback(move |list| drop(list.remove(index)))}>
                    { t!(words, "form-remove-feature") }
                </button>
            </section>
        }
    };
    let add = list.edit_callback(|list| {
        let (name, text, effects) = Default::default();
        list.push(FeatureForm { key: new_key(), name, text, level: 0, switched: false, boons: effects });
    });
    let callback_words = words.clone();
    html! {
        <section class="stack">
            <h2 class="rule">{ t!(words, "form-features") }</h2>
            <>{ for list.value.iter().enumerate().map(render_feature) }</>
            { list.error_message() }
            if has_features {
                <button class="btn" data-testid="add-feature" onclick={add}>
                    <Icon name="plus" />{ t!(words, "kind-feature") }
                </button>
            }
            <button
                class="btn"
                data-testid="add-switch"
                onclick={list.edit_callback(move |list| list.push(switchable_feature(&callback_words)))}
            >
                <Icon name="plus" />{ t!(words, "form-add-switch") }
            </button>
        </section>
    }
}
