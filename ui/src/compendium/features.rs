//! The features and effects that a class, a race or a homebrew entry gives.

use taverna_api::forge::EffectForm;
use taverna_content::{EntryRef, NamedEntry, language::Localized};
use taverna_i18n::t;
use yew::prelude::*;

use super::ArticleDialog;
use crate::{
    client::use_words,
    kit::{Icon, StateCallbacks, icon_of},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The features with their levels, as described in [`taverna_api::compendium::Article`].
    pub features: Vec<(u8, NamedEntry)>,
    pub effects: Vec<(EffectForm, Option<Localized>)>,
}

#[component]
pub fn ArticleFeatures(Props { features, effects }: &Props) -> Html {
    let (words, open) = (use_words(), use_state(|| None::<EntryRef>));
    let effects: Vec<_> =
        effects.iter().filter_map(|(effect, entry_name)| words.effect_form(effect, entry_name.as_ref())).collect();
    let comes_by_level = features.iter().any(|(level, _)| *level > 1);
    let row = |(level, entry): &(u8, NamedEntry)| {
        let detail = match level {
            0 => words.name_of(entry.id.kind),
            _ if comes_by_level => t!(words, "level-title", level = level),
            _ => String::new(),
        };
        html! {
            <button class="resource" data-testid="article-feature" onclick={open.sets(Some(entry.id.clone()))}>
                <Icon name={icon_of(entry)} />
                <span><b>{ words.text(&entry.name) }</b>{ " " }<small>{ detail }</small></span>
            </button>
        }
    };
    html! {
        <>
            if !effects.is_empty() {
                <section>
                    <h3 class="rule">{ t!(words, "compendium-effects") }</h3>
                    <ul class="tags" data-testid="article-effects">for effect in effects { <li>{ effect }</li> }</ul>
                </section>
            }
            if !features.is_empty() {
                <section><h3 class="rule">{ t!(words, "sheet-features") }</h3>{ for features.iter().map(row) }</section>
            }
            if let Some(entry) = (*open).clone() { <ArticleDialog {entry} onclose={open.sets(None)} /> }
        </>
    }
}
