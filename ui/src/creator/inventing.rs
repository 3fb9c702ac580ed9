//! "Criar o meu…": an option of the player's own, by its name alone.

use taverna_api::creator::Invention;
use taverna_locales::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Forging;
use crate::{
    kit::{Dialog, Sets},
    link::use_words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub forging: Forging,
    pub what: Invention,
    /// What it is an option for.
    pub label: AttrValue,
    #[prop_or_default]
    pub onmade: Callback<()>,
    #[prop_or("invent")]
    pub testid: &'static str,
}

#[component]
pub fn Inventing(Props { forging, what, label, onmade, testid }: &Props) -> Html {
    let (words, open, field, sending) = (use_words(), use_state(|| false), use_node_ref(), use_mut_ref(|| false));
    let (forging, what, typed, onmade, close) =
        (forging.clone(), what.clone(), field.clone(), onmade.clone(), open.setting());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if sending.replace(true) {
            return;
        }
        let name = typed.cast().as_ref().map(HtmlInputElement::value).unwrap_or_default();
        let (sending, close, onmade) = (sending.clone(), close.clone(), onmade.clone());
        forging.invent(what.clone(), name, move |made| {
            sending.replace(false);
            if made {
                close.emit(false);
                onmade.emit(());
            }
        });
    };
    html! {
        <>
            <button class="link invent" data-testid={*testid} onclick={open.sets(true)}>
                { t!(words, "invent-open") }
            </button>
            if *open {
                <Dialog
                    title={t!(words, "invent-open")}
                    {label}
                    testid="invent-dialog"
                    onclose={open.sets(false)}
                >
                    <form class="stack" {onsubmit}>
                        <label class="field">
                            <span class="label">{ t!(words, "counter-name") }</span>
                            <input ref={field} autocomplete="off" data-focus="" data-testid="invent-name" />
                        </label>
                        <p class="hint">{ t!(words, "invent-hint") }</p>
                        <button class="cta" data-testid="invent-it">{ t!(words, "invent-it") }</button>
                    </form>
                </Dialog>
            }
        </>
    }
}
