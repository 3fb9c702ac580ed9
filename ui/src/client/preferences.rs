//! Provides the preferences, and the messages in the preferred language, to every component.

use std::rc::Rc;

use taverna_api::{
    Event,
    preferences::{GetPreferences, Preferences, SetPreference},
};
use taverna_content::language::Language;
use taverna_i18n::Words;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::{html::ChildrenProps, prelude::*};

use super::{send, use_failures, use_fresh_query, use_last_good};
use crate::browser::dom;

#[wasm_bindgen]
extern "C" {
    /// Applies the theme and the light or dark mode. It is defined in `page/look.js`.
    #[wasm_bindgen(js_name = tavernaLook)]
    fn set_look(theme: &str, mode: &str);
}

#[hook]
pub fn use_words() -> Words {
    use_context().unwrap_or_else(|| Words::new(Language::default()))
}

#[hook]
pub fn use_preferences() -> Rc<Preferences> {
    use_context().unwrap_or_default()
}

/// Returns a callback that saves a preference. Every window, including this one, learns of the change by an event.
#[hook]
pub fn use_set_preference() -> Callback<SetPreference> {
    let failures = use_failures();
    use_callback(failures, |change, failures| {
        let failures = failures.clone();
        send(change, move |result| drop(failures.check(result)));
    })
}

/// Nothing is drawn before the preferences are known, so no screen starts in the wrong language or theme.
#[component]
pub fn PreferencesProvider(ChildrenProps { children }: &ChildrenProps) -> Html {
    let query = use_fresh_query(GetPreferences {}, |it| matches!(it, Event::PreferencesChanged));
    // If the preferences cannot be read, the last known ones are used, or else the defaults.
    let preferences = use_last_good(&query).unwrap_or_default();

    let language = preferences.language.unwrap_or_else(device_language);
    let words = use_memo((language, preferences.units), |&(language, units)| Words::new(language).with_units(units));
    // This is a memo because an effect may run after the first paint.
    use_memo(query.result.is_some().then_some((language, preferences.theme, preferences.mode)), |appearance| {
        if let Some((language, theme, mode)) = appearance {
            dom::set_page_attribute("lang", language.tag());
            set_look(theme.into(), mode.into());
        }
    });
    html! {
        if query.result.is_some() {
            <ContextProvider<Rc<Preferences>> context={preferences}>
                <ContextProvider<Words> context={(*words).clone()}>{ children }</ContextProvider<Words>>
            </ContextProvider<Rc<Preferences>>>
        }
    }
}

fn device_language() -> Language {
    Language::for_device(&web_sys::window().and_then(|window| window.navigator().language()).unwrap_or_default())
}
