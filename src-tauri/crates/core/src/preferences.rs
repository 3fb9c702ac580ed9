//! Preferences. Each has its own key, so a value that cannot be read falls back to its default and affects no other.

use serde::de::DeserializeOwned;
use serde_json::json;
use taverna_api::{
    Error, Event, Result,
    preferences::{Preferences, SetPreference},
};

use crate::{Core, device::PreferenceStore};

const LONGEST_ROUTE: usize = 200;

pub fn get(store: &dyn PreferenceStore) -> Preferences {
    Preferences {
        language: read(store, "language"),
        theme: read(store, "theme"),
        mode: read(store, "mode"),
        motion: read(store, "motion"),
        units: read(store, "units"),
        dice: read(store, "dice"),
        ruleset: read(store, "ruleset"),
        stay_awake: read(store, "stay_awake"),
        tour_offered: read(store, "tour_offered"),
        internet: read(store, "internet"),
        slow_on_day: read(store, "slow_on_day"),
        last_route: read::<Option<String>>(store, "last_route").filter(|route| is_route(route)),
    }
}

/// Stores a preference. A relay's URL must have been checked already.
pub fn set(core: &Core, store: &dyn PreferenceStore, preference: SetPreference) -> Result<Preferences> {
    // Only the process that holds the data folder's lock may write its preferences.
    core.open()?;
    let (key, value) = match &preference {
        SetPreference::Language(language) => ("language", json!(language)),
        SetPreference::Theme(theme) => ("theme", json!(theme)),
        SetPreference::Mode(mode) => ("mode", json!(mode)),
        SetPreference::Motion(motion) => ("motion", json!(motion)),
        SetPreference::Units(units) => ("units", json!(units)),
        SetPreference::Ruleset(ruleset) => ("ruleset", json!(ruleset)),
        SetPreference::Dice(dice) => ("dice", json!(dice)),
        SetPreference::StayAwake(on) => ("stay_awake", json!(on)),
        SetPreference::TourOffered(offered) => ("tour_offered", json!(offered)),
        SetPreference::Internet(internet) => ("internet", json!(internet)),
        SetPreference::SlowOnDay(day) => ("slow_on_day", json!(day)),
        SetPreference::LastRoute(route) if is_route(route) => ("last_route", json!(route)),
        SetPreference::LastRoute(_) => return Err(Error::BadRequest { detail: "not a route".to_owned() }),
    };
    if store.preference(key).as_ref() != Some(&value) {
        store.set_preference(key, value)?;
        if !matches!(preference, SetPreference::LastRoute(_)) {
            core.publish(Event::PreferencesChanged);
        }
    }
    Ok(get(store))
}

pub fn read<T: DeserializeOwned + Default>(store: &dyn PreferenceStore, key: &str) -> T {
    store.preference(key).and_then(|value| serde_json::from_value(value).ok()).unwrap_or_default()
}

/// The window opens at this path, so it must not be able to name a file or another origin.
fn is_route(text: &str) -> bool {
    text.len() <= LONGEST_ROUTE
        && text.starts_with('/')
        && !text.contains("//")
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'/' | b'-'))
}
