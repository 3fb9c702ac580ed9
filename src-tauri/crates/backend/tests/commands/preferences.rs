use serde_json::json;
use taverna_api::{
    Event,
    preferences::{GetPreferences, Preferences, SetPreference, Theme},
};
use taverna_content::language::Language;

use crate::app::App;

#[test]
fn a_change_publishes_an_event_and_a_new_route_does_not() {
    let app = App::new();
    app.call(SetPreference::Language(Some(Language::English))).unwrap();
    let preferences = app.call(SetPreference::LastRoute("/settings".into())).unwrap();
    assert_eq!((preferences.language, preferences.last_route), (Some(Language::English), Some("/settings".into())));
    assert_eq!(app.take_events(), [Event::PreferencesChanged]);
}

#[test]
fn an_invalid_value_falls_back_to_its_default_and_the_others_are_kept() {
    let app = App::new();
    let stored = [("language", json!(7)), ("theme", json!("arcano-frio")), ("last_route", json!("//example.com"))];
    app.device.0.lock().unwrap().preferences.extend(stored.map(|(key, value)| (key.to_owned(), value)));
    assert_eq!(app.call(GetPreferences {}), Ok(Preferences { theme: Theme::ArcanoFrio, ..Preferences::default() }));
}

#[test]
fn only_a_path_of_the_app_is_remembered() {
    let app = App::new();
    for route in ["", "heroes", "https://example.com", "//example.com", "/../app.js", &"/a".repeat(101)] {
        assert!(app.call(SetPreference::LastRoute(route.into())).is_err(), "{route}");
    }
}
