//! The features and effects that a class, a race or a homebrew entry gives.

use taverna_content::{Effect, EntryRef, NamedEntry};
use taverna_i18n::{EffectWording, t};
use yew::prelude::*;

use super::ArticleDialog;
use crate::{
    client::{use_index, use_words},
    kit::{Icon, StateCallbacks, icon_of},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The features with their levels, as described in [`taverna_api::compendium::Article`].
    pub features: Vec<(u8, NamedEntry)>,
    pub effects: Vec<String>,
}

#[component]
pub fn ArticleFeatures(Props { features, effects }: &Props) -> Html {
    let (words, open) = (use_words(), use_state(|| None::<EntryRef>));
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
                    <EffectTags effects={effects.clone()} />
                </section>
            }
            if !features.is_empty() {
                <section><h3 class="rule">{ t!(words, "sheet-features") }</h3>{ for features.iter().map(row) }</section>
            }
            if let Some(entry) = (*open).clone() { <ArticleDialog {entry} onclose={open.sets(None)} /> }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct EffectProps {
    effects: Vec<String>,
}

#[component]
fn EffectTags(EffectProps { effects }: &EffectProps) -> Html {
    let (words, index) = (use_words(), use_index());
    let Some(index) = index else { return html! {} };
    let entry_name = |id: &EntryRef| {
        let entry = index.entries.iter().find(|it| it.id == *id);
        entry.map_or_else(|| t!(words, "form-deleted"), |it| words.text(&it.name))
    };
    let resource_name =
        |id: &str| index.resources.iter().find(|(other, _)| other == id).map(|(_, name)| words.text(name));
    let wording = EffectWording { words: &words, entry_name: &entry_name, resource_name: &resource_name };
    html! {
        <ul class="tags" data-testid="article-effects">
            for effect in effects.iter().filter_map(|json| Effect::from_json(json).ok()) {
                <li>{ wording.effect(&effect) }</li>
            }
        </ul>
    }
}
