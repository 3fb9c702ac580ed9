//! What play between devices needs from Android's `MainActivity`: permission to use the local network, and a foreground
//! service that keeps the app running while the screen is locked.

use taverna_api::{
    Event,
    live::{ConnectionStatus, GetLobby},
};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    browser::{
        android::{LocalNetwork, is_android, local_network},
        dom,
    },
    client::{use_events, use_fresh_query, use_words},
    kit::Caution,
};

/// Requests the local network permission. Every screen from which this device may connect or listen uses this hook.
#[hook]
pub(super) fn use_local_network() {
    use_local_network_if(true);
}

#[hook]
pub(super) fn use_local_network_if(is_wanted: bool) {
    let request_access = move || local_network().filter(|_| is_wanted).iter().for_each(LocalNetwork::want);
    use_effect_with(is_wanted, move |_| request_access());
    use_events(move |event| {
        if *event == Event::Resumed {
            request_access();
        }
    });
}

/// Explains what does not work while the local network permission is refused, and how to grant it.
#[component]
pub(super) fn NetworkRefusedNotice() -> Html {
    let (words, redraw) = (use_words(), use_force_update());
    use_events(move |event| {
        if *event == Event::Resumed {
            redraw.force_update();
        }
    });
    html! {
        if local_network().is_some_and(|it| it.is_refused()) {
            <div class="notices">
                <Caution lead={t!(words, "network-refused")} detail={t!(words, "network-refused-hint")} />
            </div>
        }
    }
}

/// Warns, on a touch device other than Android, that locking the screen drops the connection to the table.
#[component]
pub(super) fn SleepHint() -> Html {
    let words = use_words();
    html! {
        if dom::is_touch_device() && !is_android() {
            <p class="hint" data-testid="sleep-hint">{ t!(words, "live-sleep-hint") }</p>
        }
    }
}

/// Keeps the app running in the background for as long as a table is open or a seat is in use. It renders nothing.
#[component]
pub fn BackgroundKeepAlive() -> Html {
    let is_relevant = |it: &Event| matches!(it, Event::LiveChanged | Event::SessionChanged);
    let (words, result, current_notification) =
        (use_words(), use_fresh_query(GetLobby {}, is_relevant).result, use_mut_ref(|| None));
    let table_name = result.and_then(Result::ok).and_then(|lobby| {
        let open_campaign = lobby.campaigns.iter().find(|it| it.open).map(|it| it.name.clone());
        // A seat whose master has not been reached since the app opened is no reason to keep a phone awake.
        let is_in_use = |contact: &ConnectionStatus| match contact {
            ConnectionStatus::Live | ConnectionStatus::Waiting(_) => true,
            ConnectionStatus::Calling => current_notification.borrow().is_some(),
            ConnectionStatus::Parted(reason) => current_notification.borrow().is_some() && !reason.is_final(),
            ConnectionStatus::Off => false,
        };
        open_campaign.or_else(|| lobby.seats.iter().find(|it| is_in_use(&it.contact)).map(|it| it.table.clone()))
    });
    let notification = table_name.map(|name| (t!(words, "live-title"), t!(words, "live-staying", name = name)));
    current_notification.replace(notification.clone());
    use_effect_with(notification, |notification| update_foreground_service(notification.as_ref()));
    use_events(move |event| {
        if *event == Event::Resumed {
            update_foreground_service(current_notification.borrow().as_ref());
        }
    });
    html! {}
}

fn update_foreground_service(notification: Option<&(String, String)>) {
    match (local_network(), notification) {
        (Some(network), Some((title, text))) => network.stay(title, text),
        (Some(network), None) => network.leave(),
        (None, _) => {}
    }
}
