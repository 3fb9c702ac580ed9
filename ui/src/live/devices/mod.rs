//! `/devices`: pairs the player's own devices, and resolves the conflicts between changes made on two of them.

mod conflict;
mod pairing;

use taverna_api::live::{
    ConnectionStatus,
    sync::{GetSync, PairedDevice, SyncAction},
};
use taverna_i18n::{Words, t};
use yew::prelude::*;

use super::{connection_status, links::LinkEntryDialog, use_live_query, use_local_network};
use crate::{
    browser::dom,
    client::{use_failures, use_words},
    kit::{Caution, Dialog, EmptyState, Icon, LoadingOrError, NavLink, StateCallbacks, TextInput, TopBar, emit_both},
    route::Route,
};

pub(super) fn default_device_name(words: &Words) -> String {
    if dom::is_wide() { t!(words, "pair-computer") } else { t!(words, "pair-phone") }
}

#[component]
pub fn DevicesPage() -> Html {
    let (words, failures, query) = (use_words(), use_failures(), use_live_query(GetSync {}));
    let (name, entering_link, unpairing) =
        (use_state(|| default_device_name(&words)), use_state(|| false), use_state(|| None));
    use_local_network();
    let Some(Ok(sync)) = query.result else {
        return html! {
            <LoadingOrError error={query.result.and_then(Result::err)} retry={query.refetch} back={Route::Lobby} />
        };
    };
    let device_row = |device: &PairedDevice| {
        let state = match &device.contact {
            ConnectionStatus::Parted(reason) if reason.is_final() || reason.is_about_storage() => {
                words.name_of(*reason)
            }
            _ if device.conflicts > 0 => t!(words, "devices-in-conflict", count = device.conflicts),
            ConnectionStatus::Live if device.behind > 0 => t!(words, "devices-behind", count = device.behind),
            ConnectionStatus::Live if device.left_out > 0 => t!(words, "devices-incomplete"),
            ConnectionStatus::Live => t!(words, "devices-alike"),
            _ => t!(words, "devices-away"),
        };
        html! {
            <li key={device.id.clone()} data-testid="device">
                <div class="resource">
                    <Icon name="i-smartphone" />
                    <span><b>{ &device.name }</b><small data-testid="device-state">{ state }</small></span>
                    { connection_status::badge(&words, &device.contact) }
                    <button
                        class="icon-btn"
                        aria-label={t!(words, "devices-unpair")}
                        data-testid="unpair"
                        onclick={unpairing.sets(Some(device.clone()))}
                    >
                        <Icon name="close" />
                    </button>
                </div>
                if device.left_out > 0 { <Caution lead={t!(words, "devices-left-out", count = device.left_out)} /> }
            </li>
        }
    };
    html! {
        <div class="screen">
            <TopBar title={t!(words, "devices-title")} back={Route::Lobby} />
            <main class="stack devices">
                <NewKeyNotice />
                <super::NetworkRefusedNotice />
                for conflict in &sync.conflicts {
                    <conflict::ConflictPanel key={conflict.id.to_string()} conflict={conflict.clone()} />
                }
                if sync.devices.is_empty() {
                    <EmptyState
                        icon="i-smartphone"
                        title={t!(words, "devices-none")}
                        text={t!(words, "devices-hint")}
                    />
                } else {
                    <ul>{ for sync.devices.iter().map(device_row) }</ul>
                }
                <TextInput
                    label={t!(words, "pair-name")}
                    value={(*name).clone()}
                    testid="own-name"
                    oninput={name.set_callback()}
                />
                <button
                    class="cta"
                    data-testid="pair"
                    onclick={failures.sends(SyncAction::Invite { name: (*name).clone() })}
                >
                    { t!(words, "pair-show") }
                </button>
                <button class="btn" data-testid="enter-code" onclick={entering_link.sets(true)}>
                    { t!(words, "pair-read") }
                </button>
            </main>
            if let Some(view) = sync.pairing.clone() {
                <pairing::PairingDialog pairing={view} />
            } else if *entering_link {
                <LinkEntryDialog onclose={entering_link.sets(false)} />
            } else if let Some(PairedDevice { id: device, name, .. }) = (*unpairing).clone() {
                <Dialog
                    title={name}
                    label={t!(words, "devices-unpair")}
                    testid="unpair-dialog"
                    onclose={unpairing.sets(None)}
                >
                    <p class="hint">{ t!(words, "devices-unpair-hint") }</p>
                    <button
                        class="cta"
                        data-testid="confirm"
                        onclick={emit_both(failures.sends(SyncAction::Unpair { device }), unpairing.sets(None))}
                    >
                        { t!(words, "devices-unpair") }
                    </button>
                </Dialog>
            }
        </div>
    }
}

/// Warns of sync conflicts. It is shown on the hero list, since nobody opens the devices page while all seems well.
#[component]
pub fn ConflictNotice() -> Html {
    let (words, sync) = (use_words(), use_live_query(GetSync {}).result);
    let count = sync.and_then(Result::ok).map_or(0, |it| it.conflicts.len());
    html! {
        if count > 0 {
            <Caution lead={t!(words, "conflict-count", count = count)}>
                <NavLink class="btn" to={Route::Devices} testid="to-conflicts">
                    { t!(words, "conflict-choose") }
                </NavLink>
            </Caution>
        }
    }
}

/// Shows that this device has a new key, until the player dismisses the notice.
#[component]
pub(super) fn NewKeyNotice() -> Html {
    let (words, failures, sync) = (use_words(), use_failures(), use_live_query(GetSync {}).result);
    html! {
        if sync.and_then(Result::ok).is_some_and(|it| it.has_a_new_key) {
            <div class="notices">
                <Caution lead={t!(words, "key-new")} detail={t!(words, "key-new-hint")}>
                    <button class="btn" data-testid="dismiss" onclick={failures.sends(SyncAction::AcknowledgeKey)}>
                        { t!(words, "notice-dismiss") }
                    </button>
                </Caution>
            </div>
        }
    }
}
