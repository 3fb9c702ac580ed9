//! The mode, and the eight themes, each shown in its own colours.

use strum::VariantArray;
use taverna_api::preferences::{Mode, SetPreference, Theme};
use taverna_locales::t;
use yew::prelude::*;

use crate::{
    kit::{Chip, Radios, Sigil, dom},
    link::{use_preferences, use_set_preference, use_words},
};

#[component]
pub(super) fn Look() -> Html {
    let (words, preferences, set) = (use_words(), use_preferences(), use_set_preference());
    // `page/look.js` keeps it up to date from here on.
    let shown = dom::select("html").and_then(|page| page.get_attribute("data-mode"));
    html! {
        <section class="settings-themes">
            <h2 class="rule">{ t!(words, "settings-theme") }</h2>
            <Radios class="chips chips-even" label={t!(words, "settings-mode")}>
                for &mode in Mode::VARIANTS {
                    <Chip
                        on={mode == preferences.mode}
                        testid={format!("mode-{mode}")}
                        onclick={set.reform(move |_| SetPreference::Mode(mode))}
                    >
                        { words.of(mode) }
                    </Chip>
                }
            </Radios>
            <Radios class="swatches" label={t!(words, "settings-theme")}>
                for &theme in Theme::VARIANTS {
                    <button
                        class="swatch"
                        role="radio"
                        aria-checked={(theme == preferences.theme).to_string()}
                        data-theme={theme.to_string()}
                        data-mode={shown.clone()}
                        data-testid={format!("theme-{theme}")}
                        onclick={set.reform(move |_| SetPreference::Theme(theme))}
                    >
                        <Sigil name="i-beer-stein" /><span><b>{ words.of(theme) }</b><i class="swatch-fill" /></span>
                    </button>
                }
            </Radios>
        </section>
    }
}
