use strum::VariantArray;
use taverna_api::{
    preferences::{Motion, SetPreference, Theme},
    text::Language,
};
use taverna_locales::t;
use yew::prelude::*;

use crate::{
    kit::{Chip, Radios, Sigil, TopBar, today},
    link::{self, use_failures, use_preferences, use_words},
    route::Route,
};

#[component]
pub fn Settings() -> Html {
    let (words, preferences, failures) = (use_words(), use_preferences(), use_failures());
    // The change comes back as an event, to this window as to any other.
    let set = |changes: Vec<SetPreference>| {
        let failures = failures.clone();
        Callback::from(move |_: MouseEvent| {
            for (change, failures) in changes.iter().map(|change| (change.clone(), failures.clone())) {
                link::send(change, move |result| drop(failures.check(result)));
            }
        })
    };
    let chip = |testid: String, name: String, on: bool, onclick: Callback<_>| {
        html! {
            <Chip {on} {testid} {onclick}>{ name }</Chip>
        }
    };
    let languages = [
        (None, t!(words, "language-device")),
        (Some(Language::Portuguese), t!(words, "language-portuguese")),
        (Some(Language::English), t!(words, "language-english")),
    ];
    let languages = languages.map(|(language, name)| {
        let testid = format!("language-{}", language.map_or("device", Language::tag));
        chip(testid, name, language == preferences.language, set(vec![SetPreference::Language(language)]))
    });
    let motions = Motion::VARIANTS.iter().map(|&motion| {
        // Choosing again gives a device that was found slow another trial.
        let onclick = set(vec![SetPreference::Motion(motion), SetPreference::SlowOnDay(None)]);
        chip(format!("motion-{motion}"), words.of(motion), motion == preferences.motion, onclick)
    });
    let slow = preferences.motion == Motion::Adaptive && preferences.slow_on_day == Some(today());
    html! {
        <div class="screen">
            <TopBar title={t!(words, "settings-title")} back={Route::Home} />
            <main class="settings">
                <section>
                    <h2 class="rule">{ t!(words, "settings-language") }</h2>
                    <Radios class="chips chips-even" label={t!(words, "settings-language")}>{ for languages }</Radios>
                </section>
                <section class="settings-themes">
                    <h2 class="rule">{ t!(words, "settings-theme") }</h2>
                    <Radios class="swatches" label={t!(words, "settings-theme")}>
                        for &theme in Theme::VARIANTS {
                            <button
                                class="swatch"
                                role="radio"
                                aria-checked={(theme == preferences.theme).to_string()}
                                data-theme={theme.to_string()}
                                data-mode="dark"
                                data-testid={format!("theme-{theme}")}
                                onclick={set(vec![SetPreference::Theme(theme)])}
                            >
                                <Sigil name="i-beer-stein" /><b>{ words.of(theme) }</b>
                            </button>
                        }
                    </Radios>
                </section>
                <section>
                    <h2 class="rule">{ t!(words, "settings-motion") }</h2>
                    <Radios class="chips chips-even" label={t!(words, "settings-motion")}>{ for motions }</Radios>
                    <p class="hint">
                        { if slow { t!(words, "settings-motion-slow") } else { t!(words, "settings-motion-hint") } }
                    </p>
                </section>
                <section>
                    <h2 class="rule">{ t!(words, "settings-credits") }</h2>
                    <p class="hint">{ t!(words, "credits-rules") }</p>
                    <p class="hint">{ t!(words, "credits-icons") }</p>
                    <p class="hint">{ t!(words, "credits-fonts") }</p>
                </section>
            </main>
        </div>
    }
}
