use taverna_api::live::{DisconnectReason, Invitation};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    browser::host::is_browser_seat,
    client::use_words,
    kit::{Caution, CopyButton},
};

/// The blank margin that a scanner needs around a QR code, measured in modules (the code's small squares).
const QUIET_ZONE: i64 = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// This is `None` until this device is listening.
    pub invitation: Option<Invitation>,
    /// The reason why other devices cannot reach this one. It is shown while there is no invitation.
    pub unreachable_reason: Option<DisconnectReason>,
}

/// Shows an invitation's link as a QR code and as text.
#[component]
pub fn InvitationLink(Props { invitation, unreachable_reason }: &Props) -> Html {
    let words = use_words();
    let Some(Invitation { link, side, path }) = invitation else {
        return match unreachable_reason {
            Some(reason) => html! { <Caution lead={words.name_of(*reason)} /> },
            None => html! { <p class="label loading" role="status">{ t!(words, "loading") }</p> },
        };
    };
    let view_box = format!("{0} {0} {1} {1}", -QUIET_ZONE, i64::from(*side) + 2 * QUIET_ZONE);
    html! {
        <div class="stack invite">
            <super::NetworkRefusedNotice />
            if *side > 0 {
                <svg class="qr" viewBox={view_box} role="img" aria-label={t!(words, "live-qr")} data-testid="qr">
                    <path d={path.clone()} />
                </svg>
            }
            <div class="answer-form field">
                <input readonly=true aria-label={t!(words, "live-link")} data-testid="link" value={link.clone()} />
                // A page over plain HTTP cannot write to the clipboard.
                if !is_browser_seat() { <CopyButton text={link.clone()} testid="copy-link" /> }
            </div>
        </div>
    }
}
