use taverna_api::account::RecoveryCode;
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::use_words,
    kit::{CopyButton, Dialog, EmbossedIcon},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub code: RecoveryCode,
    pub onclose: Callback<()>,
}

#[component]
pub fn RecoveryCodeDialog(Props { code, onclose }: &Props) -> Html {
    let words = use_words();
    html! {
        <Dialog title={t!(words, "account-code")} testid="code-dialog" is_blocking=true {onclose}>
            <div class="showcase"><EmbossedIcon name="i-key" /><p>{ t!(words, "account-code-hint") }</p></div>
            <p class="recovery-code plate" data-testid="recovery-code">{ &code.0 }</p>
            <CopyButton text={code.0.clone()} testid="copy-code" />
            <button class="cta" data-testid="kept" onclick={onclose.reform(drop)}>
                { t!(words, "account-code-kept") }
            </button>
        </Dialog>
    }
}
