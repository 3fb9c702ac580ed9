use taverna_api::account::RecoveryCode;
use taverna_locales::t;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use crate::{
    kit::{Dialog, Relief},
    link::use_words,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub code: RecoveryCode,
    pub onclose: Callback<()>,
}

#[component]
pub fn CodeDialog(Props { code, onclose }: &Props) -> Html {
    let (words, copied) = (use_words(), use_state(|| None));
    let (text, setter) = (code.0.clone(), copied.setter());
    let copy = move |_| {
        let clipboard = web_sys::window().map(|window| window.navigator().clipboard()).filter(|it| !it.is_undefined());
        let (written, setter) = (clipboard.map(|it| JsFuture::from(it.write_text(&text))), setter.clone());
        spawn_local(async move {
            setter.set(Some(if let Some(written) = written { written.await.is_ok() } else { false }))
        });
    };
    html! {
        <Dialog title={t!(words, "account-code")} testid="code-dialog" sticky=true {onclose}>
            <div class="showcase"><Relief name="i-key" /><p>{ t!(words, "account-code-hint") }</p></div>
            <p class="recovery-code plate" data-testid="recovery-code">{ &code.0 }</p>
            <button class="btn" data-testid="copy-code" onclick={copy}>
                { match *copied {
                    None => t!(words, "account-copy"),
                    Some(true) => t!(words, "account-copied"),
                    Some(false) => t!(words, "account-not-copied"),
                } }
            </button>
            <button class="cta" data-testid="kept" onclick={onclose.reform(drop)}>
                { t!(words, "account-code-kept") }
            </button>
        </Dialog>
    }
}
