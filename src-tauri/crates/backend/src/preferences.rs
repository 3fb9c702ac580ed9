//! Preferences. Each has its own key, so a value that cannot be read falls back to its default and affects no other.

use serde::de::DeserializeOwned;
use serde_json::json;
use taverna_api::{
    Error, Event, Refusal, Result,
    live::InternetMode,
    preferences::{Preferences, SetPreference},
};

use crate::Backend;

const LONGEST_ROUTE: usize = 200;

pub(crate) fn get(backend: &Backend) -> Preferences {
    Preferences {
        language: read(backend, "language"),
        theme: read(backend, "theme"),
        mode: read(backend, "mode"),
        motion: read(backend, "motion"),
        units: read(backend, "units"),
        dice: read(backend, "dice"),
        stay_awake: read(backend, "stay_awake"),
        tour_offered: read(backend, "tour_offered"),
        internet: read(backend, "internet"),
        slow_on_day: read(backend, "slow_on_day"),
        last_route: read::<Option<String>>(backend, "last_route").filter(|route| is_route(route)),
    }
}

pub(crate) fn set(backend: &Backend, preference: SetPreference) -> Result<Preferences> {
    // Only the process that holds the data folder's lock may write its preferences.
    backend.open()?;
    let (key, value) = match &preference {
        SetPreference::Language(language) => ("language", json!(language)),
        SetPreference::Theme(theme) => ("theme", json!(theme)),
        SetPreference::Mode(mode) => ("mode", json!(mode)),
        SetPreference::Motion(motion) => ("motion", json!(motion)),
        SetPreference::Units(units) => ("units", json!(units)),
        SetPreference::Dice(dice) => ("dice", json!(dice)),
        SetPreference::StayAwake(on) => ("stay_awake", json!(on)),
        SetPreference::TourOffered(offered) => ("tour_offered", json!(offered)),
        SetPreference::Internet(InternetMode::Relay(typed)) => {
            ("internet", json!(InternetMode::Relay(relay_url(typed)?)))
        }
        SetPreference::Internet(internet) => ("internet", json!(internet)),
        SetPreference::SlowOnDay(day) => ("slow_on_day", json!(day)),
        SetPreference::LastRoute(route) if is_route(route) => ("last_route", json!(route)),
        SetPreference::LastRoute(_) => return Err(Error::BadRequest { detail: "not a route".to_owned() }),
    };
    if backend.platform.preference(key).as_ref() != Some(&value) {
        backend.platform.set_preference(key, value)?;
        if !matches!(preference, SetPreference::LastRoute(_)) {
            backend.publish(Event::PreferencesChanged);
        }
    }
    Ok(get(backend))
}

pub(crate) fn read<T: DeserializeOwned + Default>(backend: &Backend, key: &str) -> T {
    backend.platform.preference(key).and_then(|value| serde_json::from_value(value).ok()).unwrap_or_default()
}

/// Validates a relay's URL. A bare host name is assumed to use HTTPS.
fn relay_url(typed: &str) -> Result<String> {
    let url = if typed.contains("://") { typed.trim().to_owned() } else { format!("https://{}", typed.trim()) };
    Ok(Some(url).filter(|it| taverna_p2p::is_relay_url(it)).ok_or(Refusal::BadRelay)?)
}

/// The window opens at this path, so it must not be able to name a file or another origin.
fn is_route(text: &str) -> bool {
    text.len() <= LONGEST_ROUTE
        && text.starts_with('/')
        && !text.contains("//")
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'/' | b'-'))
}
