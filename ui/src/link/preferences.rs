//! The preferences, and the language that follows from them.

use std::rc::Rc;

use taverna_api::{
    Event,
    preferences::{GetPreferences, Preferences, SetPreference},
    text::Language,
};
use taverna_locales::Words;
use wasm_bindgen::prelude::wasm_bindgen;
use yew::{html::ChildrenProps, prelude::*};

use super::{send, use_failures, use_fresh_query, use_last_good};
use crate::kit::dom;

#[wasm_bindgen]
extern "C" {
    /// In `page/look.js`.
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

/// The change comes back as an event, to this window as to any other.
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
    // If they cannot be read, the last ones known serve, or the defaults.
    let preferences = use_last_good(&query).unwrap_or_default();

    let language = preferences.language.unwrap_or_else(device_language);
    let words = use_memo((language, preferences.units), |&(language, units)| Words::new(language).in_units(units));
    // Not as an effect, which may run after a first paint.
    use_memo(query.answer.is_some().then_some((language, preferences.theme, preferences.mode)), |look| {
        if let Some((language, theme, mode)) = look {
            dom::mark_page("lang", language.tag());
            set_look(theme.into(), mode.into());
        }
    });
    html! {
        if query.answer.is_some() {
            <ContextProvider<Rc<Preferences>> context={preferences}>
                <ContextProvider<Words> context={(*words).clone()}>{ children }</ContextProvider<Words>>
            </ContextProvider<Rc<Preferences>>>
        }
    }
}

fn device_language() -> Language {
    Language::for_device(&web_sys::window().and_then(|window| window.navigator().language()).unwrap_or_default())
}
