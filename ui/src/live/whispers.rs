//! The whispers between the master and one player, with the field for the next.

use taverna_api::live::party::{MAX_WHISPER_CHARS, Whisper};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{client::use_words, kit::LineForm};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub whispers: Vec<Whisper>,
    pub is_master: bool,
    pub label: AttrValue,
    pub onsend: Callback<String>,
    #[prop_or_default]
    pub onfocus: Callback<()>,
}

#[component]
pub fn WhisperThread(Props { whispers, is_master, label, onsend, onfocus }: &Props) -> Html {
    let words = use_words();
    html! {
        <div class="stack" onfocusin={onfocus.reform(drop)}>
            if !whispers.is_empty() {
                // The column is reversed, which keeps the latest whisper in view.
                <ol class="whispers" tabindex="0" aria-label={t!(words, "whisper-title")}>
                    for it in whispers.iter().rev() {
                        <li key={it.id.to_string()} class={classes!((it.from_master == *is_master).then_some("own"))} data-testid="whisper">{ &it.text }</li>
                    }
                </ol>
            }
            <LineForm {label} button_label={t!(words, "whisper-send")} max={MAX_WHISPER_CHARS} testid="whisper-text" ontext={onsend} />
        </div>
    }
}
