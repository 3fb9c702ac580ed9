use taverna_api::creator::Chapter;
use taverna_locales::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::ForgingProps;
use crate::{
    kit::{Caution, Sigil, dom},
    link::use_words,
};

#[component]
pub fn Name(ForgingProps { forging }: &ForgingProps) -> Html {
    let (words, input) = (use_words(), use_node_ref());
    use_effect_with(input.clone(), |input| dom::focus(input.cast()));
    let typing = forging.clone();
    let oninput =
        move |event: InputEvent| typing.rename(event.target_unchecked_into::<HtmlInputElement>().value().into());
    let (ready, go_on) = (forging.can_go_on(), forging.opens(Chapter::Origin));
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if ready {
            go_on.emit(());
        }
    };
    html! {
        <form class="stage stage-wide naming" {onsubmit}>
            <div class="stage-art"><Sigil name="i-quill-ink" /></div>
            <p class="tale">{ t!(words, "creator-name-tale") }</p>
            <label class="label" for="hero-name">{ t!(words, "creator-name") }</label>
            <input
                ref={input}
                id="hero-name"
                autocomplete="off"
                autocapitalize="words"
                enterkeyhint="next"
                spellcheck="false"
                placeholder={t!(words, "creator-name-hint")}
                aria-invalid={forging.name_error.is_some().to_string()}
                aria-describedby="name-error"
                data-testid="name"
                value={&forging.name}
                {oninput}
            />
            <div id="name-error" role="alert">
                if let Some(error) = &forging.name_error { <Caution lead={words.error(error)} /> }
            </div>
            <p class="hint">{ t!(words, "creator-rules") }</p>
        </form>
    }
}
