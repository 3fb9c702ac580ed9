//! The dialog in which a stat block is pasted, to start a creature from it.

use taverna_api::{Error, forge::OpenRecipe};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    browser::dom,
    client::{self, use_words},
    kit::{Caution, Dialog, StateCallbacks},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onopen: Callback<OpenRecipe>,
    pub onclose: Callback<()>,
}

#[component]
pub fn PasteDialog(Props { onopen, onclose }: &Props) -> Html {
    let (words, text, error) = (use_words(), use_state(String::new), use_state(|| None::<Error>));
    let (request, onopen, set_error) = (OpenRecipe::StatBlock((*text).clone()), onopen.clone(), error.setter());
    // The text is tried here first, so that it is not lost if it cannot be read.
    let onclick = move |_| {
        let (opened, onopen, set_error) = (request.clone(), onopen.clone(), set_error.clone());
        client::send(request.clone(), move |result| {
            result.map_or_else(|error| set_error.set(Some(error)), |_| onopen.emit(opened))
        });
    };
    let below = html! {
        <button class="cta" disabled={text.trim().is_empty()} data-testid="confirm" {onclick}>{ t!(words, "forge-paste-read") }</button>
    };
    html! {
        <Dialog title={t!(words, "forge-paste")} ignores_outside_tap=true testid="paste-dialog" {below} {onclose}>
            if let Some(error) = &*error { <div role="alert"><Caution lead={words.error(error)} /></div> }
            <label class="field">
                <span class="label">{ t!(words, "forge-paste-label") }</span>
                <textarea
                    rows="12"
                    spellcheck="false"
                    data-testid="stat-block-text"
                    value={(*text).clone()}
                    oninput={text.set_callback().reform(|it: InputEvent| dom::input_value(&it))}
                />
            </label>
        </Dialog>
    }
}
