//! Text in which the names of conditions and spells are links to their articles.

use taverna_content::{EntryRef, NamedEntry, language::Localized};
use taverna_text::find_entry_names;
use yew::prelude::*;

use crate::{client::use_words, kit::StateCallbacks};

/// Renders the dialog of an entry's article, given the callback that closes it. The app provides it as a context, since
/// the compendium's articles are themselves built from components that have linked text.
#[derive(Clone, PartialEq)]
pub struct ArticleRenderer(pub Callback<(EntryRef, Callback<()>), Html>);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: Localized,
    /// The entries whose names become links where the text has them.
    pub mentioned: Vec<NamedEntry>,
}

#[component]
pub fn LinkedText(Props { text, mentioned }: &Props) -> Html {
    let (words, open) = (use_words(), use_state(|| None::<EntryRef>));
    let renderer = use_context::<ArticleRenderer>();
    let (text, mut offset, mut spans) = (words.text(text), 0, Vec::new());
    for (range, entry) in find_entry_names(&text, mentioned, words.language()) {
        spans.push(html! {
            <>
                { &text[offset..range.start] }
                <button
                    class="mention-link"
                    data-testid={format!("link-{}", entry.id.id)}
                    onclick={open.sets(Some(entry.id.clone()))}
                >
                    { &text[range.clone()] }
                </button>
            </>
        });
        offset = range.end;
    }
    html! {
        <>
            <p class="linked-text" data-testid="prose">for span in spans { { span } }{ &text[offset..] }</p>
            if let Some((entry, ArticleRenderer(render))) = (*open).clone().zip(renderer) {
                { render.emit((entry, open.sets(None))) }
            }
        </>
    }
}
