//! The section of Settings for play between devices.

use taverna_api::{live::InternetMode, preferences::SetPreference};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::{use_preferences, use_set_preference, use_words},
    kit::{Checkbox, Icon, NavLink, TextForm},
    route::Route,
};

#[component]
pub fn NetworkSettings() -> Html {
    let (words, preferences, set_preference) = (use_words(), use_preferences(), use_set_preference());
    let (set_mode, on) = (set_preference.reform(SetPreference::Internet), preferences.internet != InternetMode::Off);
    let relay_url = if let InternetMode::Relay(url) = &preferences.internet { url.clone() } else { String::new() };
    let mode_for_url =
        |url: String| if url.trim().is_empty() { InternetMode::Public } else { InternetMode::Relay(url) };
    html! {
        <section class="stack">
            <h2 class="rule">{ t!(words, "network-title") }</h2>
            <Checkbox
                {on}
                testid="internet"
                onchange={set_mode.reform(|on| if on { InternetMode::Public } else { InternetMode::Off })}
            >
                { t!(words, "network-internet") }
            </Checkbox>
            <p class="hint">
                { match &preferences.internet {
                    InternetMode::Off => t!(words, "network-off-hint"),
                    InternetMode::Public => t!(words, "network-public-hint"),
                    InternetMode::Relay(url) => t!(words, "network-own-hint", url = url),
                } }
            </p>
            if on {
                <TextForm
                    key={relay_url.clone()}
                    label={t!(words, "network-relay")}
                    initial={relay_url.clone()}
                    placeholder="https://"
                    button_label={t!(words, "counter-save")}
                    testid="relay"
                    ontext={set_mode.reform(mode_for_url)}
                />
            }
            <NavLink class="btn" to={Route::Devices} testid="to-devices">
                <Icon name="i-smartphone" />{ t!(words, "devices-title") }
            </NavLink>
        </section>
    }
}
