//! The features that an entry brings, each with effects of its own.

use taverna_api::forge::{FeatureForm, Form, Recipe};
use taverna_locales::t;
use yew::prelude::*;

use super::{
    boons::{Boons, level},
    field::{Field, part},
    presets::{key, switch},
};
use crate::kit::Icon;

/// A spell or a language is one thing, an item has only switches, and a creature has its abilities.
pub fn features(whole: &Field<Recipe>) -> Html {
    let (words, all) = (whole.words(), part!(whole, features));
    let has_features = match whole.value.form.clone() {
        Form::Spell(_) | Form::Language => return html! {},
        Form::Creature(facts) => {
            let it = whole.part("", *facts, |whole, facts| whole.form = Form::Creature(Box::new(facts)));
            return super::creature::abilities(&part!(it, abilities));
        }
        form => !matches!(form, Form::Item(_)),
    };
    let feature = |(at, feature): (usize, &FeatureForm)| {
        let it = all.item(at, feature.clone());
        html! {
            <section key={feature.key.as_str()} class="feature-form panel" data-testid="feature">
                <div class="fields">
                    { part!(it, name).line(t!(words, "counter-name"), "") }{ level(&part!(it, level)) }
                    { part!(it, text).prose(t!(words, "form-text")) }
                    if has_features {
                        <div class="whole">{ part!(it, switched).check(t!(words, "form-switched")) }</div>
                    }
                </div>
                <Boons field={part!(it, boons)} owner={whole.clone()} />
                <button class="link" onclick={all.changes(move |all| drop(all.remove(at)))}>
                    { t!(words, "form-remove-feature") }
                </button>
            </section>
        }
    };
    let add = all.changes(|all| {
        let (name, text, boons) = Default::default();
        all.push(FeatureForm { key: key(), name, text, level: 0, switched: false, boons });
    });
    let wording = words.clone();
    html! {
        <section class="stack">
            <h2 class="rule">{ t!(words, "form-features") }</h2>
            <>{ for all.value.iter().enumerate().map(feature) }</>
            { all.mistake() }
            if has_features {
                <button class="btn" data-testid="add-feature" onclick={add}>
                    <Icon name="plus" />{ t!(words, "kind-feature") }
                </button>
            }
            <button class="btn" data-testid="add-switch" onclick={all.changes(move |all| all.push(switch(&wording)))}>
                <Icon name="plus" />{ t!(words, "form-add-switch") }
            </button>
        </section>
    }
}
