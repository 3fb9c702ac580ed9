use taverna_api::live::{
    ConnectionStatus, DisconnectReason,
    sync::{PAIRING_MINUTES, PairingView, SyncAction},
};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::{use_failures, use_words},
    kit::{Caution, Dialog},
    live::{connection_status::VerificationCode, invitation::InvitationLink},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pairing: PairingView,
}

#[component]
pub fn PairingDialog(Props { pairing }: &Props) -> Html {
    let (words, failures) = (use_words(), use_failures());
    let body = match &pairing.contact {
        ConnectionStatus::Parted(reason) => html! { <Caution lead={words.name_of(*reason)} /> },
        ConnectionStatus::Waiting(code) => html! {
            <>
                <VerificationCode code={code.clone()} />
                <p class="hint" role="status">
                    { if pairing.confirmed {
                        t!(words, "pair-waiting", name = &pairing.name)
                    } else {
                        t!(words, "pair-compare", name = &pairing.name)
                    } }
                </p>
                <button
                    class="cta"
                    disabled={pairing.confirmed}
                    data-testid="confirm"
                    onclick={failures.sends(SyncAction::Confirm)}
                >
                    { t!(words, "pair-confirm") }
                </button>
            </>
        },
        _ => html! {
            <>
                <InvitationLink invitation={pairing.invitation.clone()} unreachable_reason={None::<DisconnectReason>} />
                if pairing.invitation.is_some() {
                    <p class="hint">{ t!(words, "pair-hint", minutes = PAIRING_MINUTES) }</p>
                }
            </>
        },
    };
    html! {
        <Dialog
            title={t!(words, "pair-title")}
            testid="pairing"
            ignores_outside_tap=true
            onclose={failures.sends(SyncAction::Cancel)}
        >
            { body }
        </Dialog>
    }
}
