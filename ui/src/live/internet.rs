//! The part of Settings for play between devices.

use taverna_api::{live::Internet, preferences::SetPreference};
use taverna_locales::t;
use yew::prelude::*;

use crate::{
    kit::{Answer, Check, Go, Icon},
    link::{use_preferences, use_set_preference, use_words},
    route::Route,
};

#[component]
pub fn NetworkSettings() -> Html {
    let (words, preferences, set) = (use_words(), use_preferences(), use_set_preference());
    let (set, on) = (set.reform(SetPreference::Internet), preferences.internet != Internet::Off);
    let own = if let Internet::Relay(url) = &preferences.internet { url.clone() } else { String::new() };
    let relay = |typed: String| if typed.trim().is_empty() { Internet::Public } else { Internet::Relay(typed) };
    html! {
        <section class="stack">
            <h2 class="rule">{ t!(words, "network-title") }</h2>
            <Check {on} testid="internet" onchange={set.reform(|on| if on { Internet::Public } else { Internet::Off })}>
                { t!(words, "network-internet") }
            </Check>
            <p class="hint">
                { match &preferences.internet {
                    Internet::Off => t!(words, "network-off-hint"),
                    Internet::Public => t!(words, "network-public-hint"),
                    Internet::Relay(url) => t!(words, "network-own-hint", url = url),
                } }
            </p>
            if on {
                <Answer
                    key={own.clone()}
                    label={t!(words, "network-relay")}
                    first={own.clone()}
                    placeholder="https://"
                    verb={t!(words, "counter-save")}
                    testid="relay"
                    onanswer={set.reform(relay)}
                />
            }
            <Go class="btn" to={Route::Devices} testid="to-devices">
                <Icon name="i-smartphone" />{ t!(words, "devices-title") }
            </Go>
        </section>
    }
}
