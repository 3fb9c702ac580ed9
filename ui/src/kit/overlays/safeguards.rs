//! Confirmations before something is lost for good, and the notice on a reopened draft.

use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{Dialog, Icon, StateCallbacks, emit_both},
};

#[derive(PartialEq, Properties)]
pub struct ConfirmProps {
    pub title: AttrValue,
    /// What will be lost.
    pub text: AttrValue,
    pub confirm_label: AttrValue,
    pub onconfirm: Callback<()>,
    /// This is emitted after both confirming and cancelling.
    pub onclose: Callback<()>,
}

#[component]
pub fn ConfirmDialog(ConfirmProps { title, text, confirm_label, onconfirm, onclose }: &ConfirmProps) -> Html {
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
                    onclick={emit_both(onconfirm.clone(), onclose.clone())}
                >
                    { confirm_label }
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
    html! { <ConfirmDialog {title} {text} confirm_label={t!(words, "draft-discard")} {onconfirm} {onclose} /> }
}

#[derive(PartialEq, Properties)]
pub struct EmptyBinProps {
    /// What will be lost.
    pub text: AttrValue,
    pub onempty: Callback<()>,
}

#[component]
pub fn EmptyBinButton(EmptyBinProps { text, onempty }: &EmptyBinProps) -> Html {
    let (words, is_confirming) = (use_words(), use_state(|| false));
    html! {
        <>
            <button class="link" data-testid="empty-bin" onclick={is_confirming.sets(true)}>
                { t!(words, "bin-empty") }
            </button>
            if *is_confirming {
                <ConfirmDialog
                    title={t!(words, "bin-empty-title")}
                    {text}
                    confirm_label={t!(words, "bin-empty-verb")}
                    onconfirm={onempty}
                    onclose={is_confirming.sets(false)}
                />
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct KeptDraftProps {
    pub ondiscard: Callback<()>,
    /// Whether discarding cannot be undone, in which case the player must confirm it.
    #[prop_or_default]
    pub is_final: bool,
}

#[component]
pub fn KeptDraft(KeptDraftProps { ondiscard, is_final }: &KeptDraftProps) -> Html {
    let (words, is_confirming) = (use_words(), use_state(|| false));
    let onclick = if *is_final { is_confirming.sets(true) } else { ondiscard.reform(drop) };
    html! {
        <section class="warning kept-draft" aria-label={t!(words, "draft-kept")} data-testid="kept-draft">
            <Icon name="i-quill-ink" />
            <span><b>{ t!(words, "draft-kept") }</b>{ " " }{ t!(words, "draft-kept-hint") }</span>
            <button class="btn" data-testid="discard-draft" {onclick}>{ t!(words, "draft-discard") }</button>
            if *is_confirming { <ConfirmDiscard onconfirm={ondiscard} onclose={is_confirming.sets(false)} /> }
        </section>
    }
}
