//! The features that an entry brings, each with effects of its own.

use taverna_api::forge::{FactsForm, FeatureForm, Recipe};
use taverna_i18n::t;
use yew::prelude::*;

use super::{
    effects::{EffectList, level_select},
    field::{FormField, part},
    presets::{new_key, switchable_feature},
    shaped,
};
use crate::kit::{Icon, StateCallbacks};

/// Renders the recipe's features. A language has none, an item or a spell has only switchable ones, and a creature has
/// abilities instead.
pub fn render_features(recipe: &FormField<Recipe>) -> Html {
    let (words, list) = (recipe.words(), part!(recipe, features));
    let has_features = match recipe.value.form.clone() {
        FactsForm::Language => return html! {},
        FactsForm::Creature(facts) => {
            let creature = recipe.part("", *facts, |recipe, facts| recipe.form = FactsForm::Creature(Box::new(facts)));
            return super::creature::render_abilities(&part!(creature, abilities));
        }
        form => !matches!(form, FactsForm::Item(_) | FactsForm::Spell(_)),
    };
    let add = list.edit_callback(|list| list.push(FeatureForm { key: new_key(), ..FeatureForm::default() }));
    let callback_words = words.clone();
    html! {
        <section class="stack">
            <h2 class="rule">{ t!(words, "form-features") }</h2>
            for (index, feature) in list.value.iter().enumerate() {
                <FeatureCard
                    key={feature.key.as_str()}
                    field={list.item(index, feature.clone())}
                    owner={recipe.clone()}
                    may_be_permanent={has_features}
                    onremove={list.edit_callback(move |list| drop(list.remove(index)))}
                />
            }
            { list.error_message() }
            <div class={classes!(if has_features { "pair" } else { "stack" })}>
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
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    field: FormField<FeatureForm>,
    owner: FormField<Recipe>,
    may_be_permanent: bool,
    onremove: Callback<MouseEvent>,
}

#[component]
fn FeatureCard(Props { field, owner, may_be_permanent, onremove }: &Props) -> Html {
    let (words, feature, name) = (field.words(), &field.value, part!(field, name));
    // A feature that the player has just added starts open. One from a template, or from an earlier visit, has a text
    // or `more`.
    let opened = use_state(|| feature.name.is_empty() || (feature.text.is_empty() && feature.more.is_none()));
    let has_error = field.context.errors.iter().any(|it| {
        it.field.strip_prefix(&field.path).is_some_and(|rest| rest.starts_with('.') && !rest.starts_with(".boons"))
    });
    let is_open = *opened || has_error;
    let level = (feature.level > 1).then(|| t!(words, "level-title", level = feature.level));
    let facts: Vec<_> = level.into_iter().chain(feature.switched.then(|| t!(words, "form-while-on"))).collect();
    html! {
        <section class="feature-form panel" data-testid="feature">
            <button
                class="boon-line"
                aria-expanded={is_open.to_string()}
                data-testid={format!("line-{}", field.path)}
                onclick={opened.sets(!is_open)}
            >
                <Icon name="down" />
                <span>
                    <b>
                        { if feature.name.is_empty() {
                            t!(words, "forge-nameless")
                        } else {
                            words.text(&feature.name)
                        } }
                    </b>{ " " }
                    <small>{ facts.join(" · ") }</small>
                </span>
            </button>
            if is_open {
                <div class="fields">
                    <div class={classes!(feature.indirect.then_some("whole"))}>
                        { name.text_input(t!(words, "counter-name"), "") }
                    </div>
                    if !feature.indirect { { level_select(&part!(field, level)) } }
                    { part!(field, text).text_area(t!(words, "form-text")) }
                    if *may_be_permanent {
                        <div class="whole">{ part!(field, switched).checkbox(t!(words, "form-switched")) }</div>
                    }
                    <div class="whole">{ part!(field, indirect).checkbox(t!(words, "form-indirect")) }</div>
                    { shaped::render_more(&part!(field, more), feature.reference(&owner.value.id).kind, None) }
                    <button class="link whole" onclick={onremove}>{ t!(words, "form-remove-feature") }</button>
                </div>
            }
            <EffectList field={part!(field, boons)} owner={owner.clone()} />
        </section>
    }
}
