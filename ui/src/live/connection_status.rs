//! Shows the state of this device's connection to another.

use taverna_api::live::ConnectionStatus;
use taverna_i18n::{Words, t};
use yew::prelude::*;

use crate::client::use_words;

/// Renders the status in a word or two, after a marker whose shape also shows it.
pub fn badge(words: &Words, status: &ConnectionStatus) -> Html {
    let (state, text) = match status {
        ConnectionStatus::Live => ("live", t!(words, "contact-live")),
        ConnectionStatus::Calling => ("calling", t!(words, "contact-calling")),
        ConnectionStatus::Waiting(_) => ("calling", t!(words, "contact-waiting")),
        ConnectionStatus::Parted(reason) if reason.is_about_storage() => ("off", t!(words, "contact-paused")),
        ConnectionStatus::Parted(reason) if !reason.is_final() => ("calling", t!(words, "contact-retrying")),
        ConnectionStatus::Parted(_) | ConnectionStatus::Off => ("off", t!(words, "contact-off")),
    };
    html! { <span class="contact" data-state={state} data-testid="contact">{ text }</span> }
}

/// Renders the likely reason why the connection is down, or nothing if it is not down.
pub fn disconnect_hint(words: &Words, status: &ConnectionStatus) -> Html {
    html! {
        if let ConnectionStatus::Parted(reason) = status {
            <p class="hint" data-testid="cause">{ words.name_of(*reason) }</p>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct VerificationCodeProps {
    pub code: String,
}

/// The verification code, which both devices show so that their users can compare it.
#[component]
pub fn VerificationCode(VerificationCodeProps { code }: &VerificationCodeProps) -> Html {
    let words = use_words();
    html! {
        <p class="live-code"><span class="label">{ t!(words, "live-code") }</span><b data-testid="code">{ code }</b></p>
    }
}
