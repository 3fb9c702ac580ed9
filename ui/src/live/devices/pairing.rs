use taverna_api::live::{
    Contact, Parting,
    sync::{PAIRING_MINUTES, PairingView, SyncAct},
};
use taverna_locales::t;
use yew::prelude::*;

use crate::{
    kit::{Caution, Dialog},
    link::{use_failures, use_words},
    live::{contact::Code, invitation::Invite},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub of: PairingView,
}

#[component]
pub fn Pairing(Props { of }: &Props) -> Html {
    let (words, failures) = (use_words(), use_failures());
    let body = match &of.contact {
        Contact::Parted(why) => html! { <Caution lead={words.of(*why)} /> },
        Contact::Waiting(code) => html! {
            <>
                <Code code={code.clone()} />
                <p class="hint" role="status">
                    { if of.confirmed {
                        t!(words, "pair-waiting", name = &of.name)
                    } else {
                        t!(words, "pair-compare", name = &of.name)
                    } }
                </p>
                <button
                    class="cta"
                    disabled={of.confirmed}
                    data-testid="confirm"
                    onclick={failures.sends(SyncAct::Confirm)}
                >
                    { t!(words, "pair-confirm") }
                </button>
            </>
        },
        _ => html! {
            <>
                <Invite of={of.invitation.clone()} fault={None::<Parting>} />
                if of.invitation.is_some() { <p class="hint">{ t!(words, "pair-hint", minutes = PAIRING_MINUTES) }</p> }
            </>
        },
    };
    html! {
        <Dialog title={t!(words, "pair-title")} testid="pairing" sticky=true onclose={failures.sends(SyncAct::Cancel)}>
            { body }
        </Dialog>
    }
}
