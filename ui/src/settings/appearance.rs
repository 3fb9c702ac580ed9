//! The settings for light or dark mode and for the theme. Each of the eight themes is shown in its own colours.

use strum::VariantArray;
use taverna_api::preferences::{ColourMode, SetPreference, Theme};
use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    browser::dom,
    client::{use_preferences, use_set_preference, use_words},
    kit::{Chip, RadioGroup, RingedIcon},
};

#[component]
pub(super) fn AppearanceSettings() -> Html {
    let (words, preferences, set) = (use_words(), use_preferences(), use_set_preference());
    // After this render, `page/look.js` keeps each swatch's `data-mode` up to date.
    let current_mode = dom::select("html").and_then(|page| page.get_attribute("data-mode"));
    html! {
        <section class="settings-themes">
            <h2 class="rule">{ t!(words, "settings-theme") }</h2>
            <RadioGroup class="chips chips-even" label={t!(words, "settings-mode")}>
                for &mode in ColourMode::VARIANTS {
                    <Chip
                        on={mode == preferences.mode}
                        testid={format!("mode-{mode}")}
                        onclick={set.reform(move |_| SetPreference::Mode(mode))}
                    >
                        { words.name_of(mode) }
                    </Chip>
                }
            </RadioGroup>
            <RadioGroup class="swatches" label={t!(words, "settings-theme")}>
                for &theme in Theme::VARIANTS {
                    <button
                        class="swatch"
                        role="radio"
                        aria-checked={(theme == preferences.theme).to_string()}
                        data-theme={theme.to_string()}
                        data-mode={current_mode.clone()}
                        data-testid={format!("theme-{theme}")}
                        onclick={set.reform(move |_| SetPreference::Theme(theme))}
                    >
                        <RingedIcon name="i-beer-stein" />
                        <span><b>{ words.name_of(theme) }</b><i class="swatch-fill" /></span>
                    </button>
                }
            </RadioGroup>
        </section>
    }
}
