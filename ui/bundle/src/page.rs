//! Builds `index.html`, with the icon sprites and the crash screen written into it.

use std::path::Path;

use anyhow::Result;
use taverna_content::language::Language;
use taverna_i18n::{Words, t};

use crate::read_text;

pub(crate) fn index(ui: &Path) -> Result<String> {
    let sprites = read_text(&ui.join("art/art.svg"))? + &read_text(&ui.join("art/icons.svg"))?;
    let crash = [Language::Portuguese, Language::English].map(crash_screen).concat();
    Ok(read_text(&ui.join("page/index.html"))?.replace("<!-- crash -->", &crash).replace("<!-- sprites -->", &sprites))
}

/// Returns the crash screen in one language. The stylesheet shows only the screen in the page's language.
fn crash_screen(language: Language) -> String {
    let words = Words::new(language);
    let [title, text, reload] = [t!(words, "crash-title"), t!(words, "crash-text"), t!(words, "crash-reload")]
        .map(|message| message.replace('&', "&amp;").replace('<', "&lt;"));
    let tag = language.tag();
    format!(
        r##"<main class="crash blank" lang="{tag}" role="alert">
<svg class="relief" aria-hidden="true"><use href="#i-candle-light"/></svg>
<h1>{title}</h1><p>{text}</p><button class="cta" data-testid="reload">{reload}</button><code></code>
</main>"##
    )
}
