//! Takes a browser's hero into the installed app: the link in the browser, and the dialog that it opens in the app.

use taverna_api::live::{
    GetLobby, LinkView,
    browsers::{ClaimSeat, ClaimView, OfferHandover},
};
use taverna_i18n::t;
use yew::prelude::*;
use yew_router::prelude::*;

use crate::{
    client::{self, use_failures, use_query, use_words},
    kit::{Caution, Dialog, EmbossedIcon},
    live::{connection_status, invitation::InvitationLink, use_live_query, use_local_network},
    route::{Route, Tab},
};

#[derive(PartialEq, Properties)]
pub struct HandoverProps {
    pub name: AttrValue,
    pub onclose: Callback<()>,
}

#[component]
pub fn HandoverDialog(HandoverProps { name, onclose }: &HandoverProps) -> Html {
    let (words, result) = (use_words(), use_query(OfferHandover {}, 0).result);
    let invitation = result.clone().and_then(Result::ok).map(|it| (*it).clone());
    let below = invitation.as_ref().map(|it| {
        html! { <a class="cta" href={it.link.clone()} data-testid="open-in-app">{ t!(words, "handover-open") }</a> }
    });
    html! {
        <Dialog title={name} label={t!(words, "handover-title")} testid="handover-dialog" {below} {onclose}>
            <p class="hint">{ t!(words, "handover-hint") }</p>
            if let Some(Err(error)) = &result {
                <Caution lead={words.error(error)} />
            } else {
                <InvitationLink {invitation} unreachable_reason={None} />
            }
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub struct ClaimProps {
    pub view: LinkView,
    pub onclose: Callback<()>,
}

#[component]
pub fn ClaimDialog(ClaimProps { view, onclose }: &ClaimProps) -> Html {
    let (words, failures, navigator) = (use_words(), use_failures(), use_navigator());
    let claim = use_live_query(GetLobby {}).result.and_then(Result::ok).and_then(|it| it.claim.clone());
    use_local_network();
    use_effect_with((), |()| || client::send(ClaimSeat { link: None }, drop));
    let close = onclose.clone();
    use_effect_with(claim.clone(), move |claim| {
        if let Some(ClaimView::Stored(id)) = *claim {
            close.emit(());
            navigator.iter().for_each(|it| it.replace(&Route::Hero { id, tab: Tab::Combat }));
        }
    });
    let below = html! {
        <button
            class="cta"
            disabled={matches!(claim, Some(ClaimView::Fetching(_) | ClaimView::Stored(_)))}
            data-testid="accept-link"
            onclick={failures.sends(ClaimSeat { link: Some(view.link.clone()) })}
        >
            { t!(words, "claim-accept") }
        </button>
    };
    html! {
        <Dialog title={view.name.clone()} label={t!(words, "live-title")} testid="link-dialog" {below} {onclose}>
            <div class="showcase"><EmbossedIcon name="i-knapsack" /><p>{ t!(words, "claim-hint") }</p></div>
            <div role="status">
                if let Some(ClaimView::Fetching(status)) = &claim {
                    { connection_status::badge(&words, status) }
                    { connection_status::disconnect_hint(&words, status) }
                }
                if let Some(ClaimView::Failed(reason)) = claim { <Caution lead={words.name_of(reason)} /> }
            </div>
        </Dialog>
    }
}
