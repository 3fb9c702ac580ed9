//! The templates that a recipe can start from, or add.

use smol_str::SmolStr;
use taverna_api::forge::{ForgeIndex, OpenRecipe, Recipe, TemplateCard};
use taverna_content::EntryKind;
use taverna_i18n::{SearchTerms, Words, t};
use yew::prelude::*;

use super::field::FormField;
use crate::{
    client::use_failures,
    kit::{Dialog, Icon, StateCallbacks},
};

/// Returns a button for each template that suits the kind and matches the search.
pub fn template_buttons(
    words: &Words,
    index: &ForgeIndex,
    kind: EntryKind,
    search: &SearchTerms,
    onpick: &Callback<SmolStr>,
) -> Vec<Html> {
    let button = |TemplateCard { id, icon, name, hint, .. }: &TemplateCard| {
        let picked = id.clone();
        html! {
            <button
                key={id.as_str()}
                class="resource template"
                data-testid={format!("template-{id}")}
                onclick={onpick.reform(move |_| picked.clone())}
            >
                <Icon name={format!("i-{icon}")} />
                <span><b>{ words.text(name) }</b>{ " " }<small>{ words.text(hint) }</small></span>
            </button>
        }
    };
    index
        .templates
        .iter()
        .filter(|it| it.kinds.contains(&kind) && search.matches([&*it.name.pt, &*it.name.en]))
        .map(button)
        .collect()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub recipe: FormField<Recipe>,
}

#[component]
pub fn AddTemplate(Props { recipe }: &Props) -> Html {
    let (words, failures, is_open) = (recipe.words(), use_failures(), use_state(|| false));
    let (field, set_open) = (recipe.clone(), is_open.setter());
    let onpick = Callback::from(move |template| {
        let (set, set_open) = (field.set.clone(), set_open.clone());
        failures.send(OpenRecipe::Extended(Box::new(field.value.clone()), template), move |extended| {
            set.emit(extended);
            set_open.set(false);
        });
    });
    let buttons =
        template_buttons(words, &recipe.context.index, recipe.value.id.kind, &SearchTerms::default(), &onpick);
    html! {
        if !buttons.is_empty() {
            <button class="btn btn-tone" data-testid="add-template" onclick={is_open.sets(true)}>
                <Icon name="plus" />{ t!(words, "forge-template") }
            </button>
            if *is_open {
                <Dialog title={t!(words, "forge-templates")} testid="templates" onclose={is_open.sets(false)}>
                    <div>{ buttons }</div>
                </Dialog>
            }
        }
    }
}
