//! A text in which conditions and spells are links.

use taverna_api::{
    compendium::mentions,
    content::{EntryRef, Named},
    text::Localized,
};
use yew::prelude::*;

use super::ArticleDialog;
use crate::{kit::Sets, link::use_words};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: Localized,
    /// What may be linked.
    pub mentioned: Vec<Named>,
}

#[component]
pub fn Prose(Props { text, mentioned }: &Props) -> Html {
    let (words, open) = (use_words(), use_state(|| None::<EntryRef>));
    let (text, mut from, mut spans) = (words.text(text), 0, Vec::new());
    for (range, entry) in mentions(&text, mentioned, words.language()) {
        spans.push(html! {
            <>
                { &text[from..range.start] }
                <button
                    class="mention-link"
                    data-testid={format!("link-{}", entry.id.id)}
                    onclick={open.sets(Some(entry.id.clone()))}
                >
                    { &text[range.clone()] }
                </button>
            </>
        });
        from = range.end;
    }
    html! {
        <>
            <p class="linked-text" data-testid="prose">for span in spans { { span } }{ &text[from..] }</p>
            if let Some(entry) = (*open).clone() { <ArticleDialog {entry} onclose={open.sets(None)} /> }
        </>
    }
}
