//! Asking before something is lost for good, and saying that a draft is one.

use taverna_locales::t;
use yew::prelude::*;

use super::{Dialog, Icon, Sets, both};
use crate::link::use_words;

#[derive(PartialEq, Properties)]
pub struct ConfirmProps {
    pub title: AttrValue,
    /// What will be lost.
    pub text: AttrValue,
    pub verb: AttrValue,
    pub onconfirm: Callback<()>,
    /// It follows either answer.
    pub onclose: Callback<()>,
}

#[component]
pub fn Confirm(ConfirmProps { title, text, verb, onconfirm, onclose }: &ConfirmProps) -> Html {
    let words = use_words();
    html! {
        <Dialog {title} testid="confirmation" {onclose}>
            <p class="hint">{ text }</p>
            <div class="pair">
                <button class="btn" data-testid="cancel" onclick={onclose.reform(drop)}>{ t!(words, "cancel") }</button>
                <button
                    class="btn btn-tone"
                    style="--tone: var(--damage)"
                    data-testid="confirm"
                    onclick={both(onconfirm.clone(), onclose.clone())}
                >
                    { verb }
                </button>
            </div>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct EmptyBinProps {
    /// What will be lost.
    pub text: AttrValue,
    pub onempty: Callback<()>,
}

#[component]
pub fn EmptyBinButton(EmptyBinProps { text, onempty }: &EmptyBinProps) -> Html {
    let (words, asking) = (use_words(), use_state(|| false));
    html! {
        <>
            <button class="link" data-testid="empty-bin" onclick={asking.sets(true)}>{ t!(words, "bin-empty") }</button>
            if *asking {
                <Confirm
                    title={t!(words, "bin-empty-title")}
                    {text}
                    verb={t!(words, "bin-empty-verb")}
                    onconfirm={onempty}
                    onclose={asking.sets(false)}
                />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct KeptDraftProps {
    pub ondiscard: Callback<()>,
}

#[component]
pub fn KeptDraft(KeptDraftProps { ondiscard }: &KeptDraftProps) -> Html {
    let words = use_words();
    html! {
        <section class="warning kept-draft" aria-label={t!(words, "draft-kept")} data-testid="kept-draft">
            <Icon name="i-quill-ink" />
            <span><b>{ t!(words, "draft-kept") }</b>{ " " }{ t!(words, "draft-kept-hint") }</span>
            <button class="btn" data-testid="discard-draft" onclick={ondiscard.reform(drop)}>
                { t!(words, "draft-discard") }
            </button>
        </section>
    }
}
