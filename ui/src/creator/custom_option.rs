//! The "Criar o meu…" (create my own) button, which creates a homebrew option that has only a name.

use taverna_api::creator::CustomOptionKind;
use taverna_i18n::t;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::DraftHandle;
use crate::{
    browser::host::is_browser_seat,
    client::use_words,
    kit::{Dialog, StateCallbacks},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub draft: DraftHandle,
    pub kind: CustomOptionKind,
    /// The name of the choice that the new option is for.
    pub label: AttrValue,
    #[prop_or_default]
    pub oncreated: Callback<()>,
    #[prop_or("invent")]
    pub testid: &'static str,
}

#[component]
pub fn CustomOptionButton(Props { draft, kind, label, oncreated, testid }: &Props) -> Html {
    let (words, open, field, sending) = (use_words(), use_state(|| false), use_node_ref(), use_mut_ref(|| false));
    let (draft, kind, name_input, oncreated, set_open) =
        (draft.clone(), kind.clone(), field.clone(), oncreated.clone(), open.set_callback());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if sending.replace(true) {
            return;
        }
        let name = name_input.cast().as_ref().map(HtmlInputElement::value).unwrap_or_default();
        let (sending, set_open, oncreated) = (sending.clone(), set_open.clone(), oncreated.clone());
        draft.create_custom_option(kind.clone(), name, move |created| {
            sending.replace(false);
            if created {
                set_open.emit(false);
                oncreated.emit(());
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
                        <p class="hint">{ if is_browser_seat() { t!(words, "browser-invent-hint") } else { t!(words, "invent-hint") } }</p>
                        <button class="cta" data-testid="invent-it">{ t!(words, "invent-it") }</button>
                    </form>
                </Dialog>
            }
        </>
    }
}
