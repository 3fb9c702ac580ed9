mod appearance;
mod updates;

use strum::VariantArray;
use taverna_api::preferences::{DiceMode, Motion, SetPreference, Units};
use taverna_content::language::Language;
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    browser::host::is_browser_seat,
    client::{use_preferences, use_set_preference, use_words},
    files::YourDataSection,
    kit::{Checkbox, Chip, RadioGroup, TopBar, current_day_number},
    live::NetworkSettings,
    route::Route,
};

pub use updates::UpdateOffer;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub back: Route,
}

#[component]
pub fn SettingsPage(&Props { back }: &Props) -> Html {
    let (words, preferences, set_one) = (use_words(), use_preferences(), use_set_preference());
    let set = |changes: Vec<SetPreference>| {
        let set_one = set_one.clone();
        Callback::from(move |_: MouseEvent| changes.iter().for_each(|change| set_one.emit(change.clone())))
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
        chip(format!("motion-{motion}"), words.name_of(motion), motion == preferences.motion, onclick)
    });
    let units = Units::VARIANTS.iter().map(|&units| {
        chip(
            format!("units-{units}"),
            words.name_of(units),
            units == words.units(),
            set(vec![SetPreference::Units(Some(units))]),
        )
    });
    let slow = preferences.motion == Motion::Adaptive && preferences.slow_on_day == Some(current_day_number());
    html! {
        <div class="screen">
            <TopBar title={t!(words, "settings-title")} {back} />
            <main class="settings">
                <section>
                    <h2 class="rule">{ t!(words, "settings-language") }</h2>
                    <RadioGroup class="chips chips-even" label={t!(words, "settings-language")}>
                        { for languages }
                    </RadioGroup>
                </section>
                <section>
                    <h2 class="rule">{ t!(words, "settings-units") }</h2>
                    <RadioGroup class="chips chips-even" label={t!(words, "settings-units")}>{ for units }</RadioGroup>
                </section>
                <div class="stack"><PlaySettings /></div>
                <appearance::AppearanceSettings />
                <section>
                    <h2 class="rule">{ t!(words, "settings-motion") }</h2>
                    <RadioGroup class="chips chips-even" label={t!(words, "settings-motion")}>
                        { for motions }
                    </RadioGroup>
                    <p class="hint">
                        { if slow { t!(words, "settings-motion-slow") } else { t!(words, "settings-motion-hint") } }
                    </p>
                </section>
                if !is_browser_seat() { <NetworkSettings /><YourDataSection /><updates::VersionSection /> }
                <section class="settings-credits">
                    <h2 class="rule">{ t!(words, "settings-credits") }</h2>
                    <p class="hint">{ t!(words, "credits-rules") }</p>
                    <p class="hint">{ t!(words, "credits-rules-2024") }</p>
                    <p class="hint">{ t!(words, "trivia-credit") }</p>
                    <p class="hint">{ t!(words, "credits-icons") }</p>
                    <p class="hint">{ t!(words, "credits-fonts") }</p>
                </section>
            </main>
        </div>
    }
}

/// The settings that a sheet's menu offers too.
#[component]
pub fn PlaySettings() -> Html {
    let (words, preferences, set) = (use_words(), use_preferences(), use_set_preference());
    html! {
        <>
            <section>
                <h2 class="rule">{ t!(words, "settings-dice") }</h2>
                <RadioGroup class="chips chips-even" label={t!(words, "settings-dice")}>
                    for &mode in DiceMode::VARIANTS {
                        <Chip
                            on={mode == preferences.dice}
                            testid={format!("dice-{mode}")}
                            onclick={set.reform(move |_| SetPreference::Dice(mode))}
                        >
                            { words.name_of(mode) }
                        </Chip>
                    }
                </RadioGroup>
            </section>
            // A page over plain HTTP has no wake lock.
            if !is_browser_seat() {
                <Checkbox on={preferences.stay_awake} testid="stay-awake" onchange={set.reform(SetPreference::StayAwake)}>
                    { t!(words, "settings-stay-awake") }
                </Checkbox>
            }
        </>
    }
}
