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
pub struct DiscardProps {
    pub onconfirm: Callback<()>,
    pub onclose: Callback<()>,
}

#[component]
pub fn ConfirmDiscard(DiscardProps { onconfirm, onclose }: &DiscardProps) -> Html {
    let words = use_words();
    let (title, text) = (t!(words, "draft-discard-title"), t!(words, "for-good"));
    html! { <Confirm {title} {text} verb={t!(words, "draft-discard")} {onconfirm} {onclose} /> }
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
    /// Discarding cannot be undone, so it asks first.
    #[prop_or_default]
    pub is_final: bool,
}

#[component]
pub fn KeptDraft(KeptDraftProps { ondiscard, is_final }: &KeptDraftProps) -> Html {
    let (words, asking) = (use_words(), use_state(|| false));
    let onclick = if *is_final { asking.sets(true) } else { ondiscard.reform(drop) };
    html! {
        <section class="warning kept-draft" aria-label={t!(words, "draft-kept")} data-testid="kept-draft">
            <Icon name="i-quill-ink" />
            <span><b>{ t!(words, "draft-kept") }</b>{ " " }{ t!(words, "draft-kept-hint") }</span>
            <button class="btn" data-testid="discard-draft" {onclick}>{ t!(words, "draft-discard") }</button>
            if *asking { <ConfirmDiscard onconfirm={ondiscard} onclose={asking.sets(false)} /> }
        </section>
    }
}
