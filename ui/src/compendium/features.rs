//! What a class, a race or a piece of homebrew gives.

use taverna_api::{
    content::{EntryRef, Named},
    forge::Boon,
    text::Localized,
};
use taverna_locales::t;
use yew::prelude::*;

use super::ArticleDialog;
use crate::{
    kit::{Icon, Sets, icon_of},
    link::use_words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// As in [`taverna_api::compendium::Article`].
    pub features: Vec<(u8, Named)>,
    pub effects: Vec<(Boon, Option<Localized>)>,
}

#[component]
pub fn Features(Props { features, effects }: &Props) -> Html {
    let (words, open) = (use_words(), use_state(|| None::<EntryRef>));
    let effects: Vec<_> = effects.iter().filter_map(|(effect, named)| words.boon(effect, named.as_ref())).collect();
    let comes_by_level = features.iter().any(|(level, _)| *level > 1);
    let row = |(level, entry): &(u8, Named)| {
        let when = match level {
            0 => words.of(entry.id.kind),
            _ if comes_by_level => t!(words, "level-title", level = level),
            _ => String::new(),
        };
        html! {
            <button class="resource" data-testid="article-feature" onclick={open.sets(Some(entry.id.clone()))}>
                <Icon name={icon_of(entry)} />
                <span><b>{ words.text(&entry.name) }</b>{ " " }<small>{ when }</small></span>
            </button>
        }
    };
    html! {
        <>
            if !effects.is_empty() {
                <section>
                    <h3 class="rule">{ t!(words, "compendium-effects") }</h3>
                    <ul class="tags" data-testid="article-effects">for line in effects { <li>{ line }</li> }</ul>
                </section>
            }
            if !features.is_empty() {
                <section><h3 class="rule">{ t!(words, "sheet-features") }</h3>{ for features.iter().map(row) }</section>
            }
            if let Some(entry) = (*open).clone() { <ArticleDialog {entry} onclose={open.sets(None)} /> }
        </>
    }
}
