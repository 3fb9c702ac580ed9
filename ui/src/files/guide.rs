//! Says how to get a file from each app that Taverna reads.

use taverna_i18n::t;
use yew::prelude::*;

use crate::{client::use_words, kit::Icon};

#[component]
pub fn ImportGuide() -> Html {
    let words = use_words();
    let sources = [
        ("D&D Beyond".to_owned(), t!(words, "files-guide-beyond")),
        ("Foundry VTT".to_owned(), t!(words, "files-guide-foundry")),
        (t!(words, "files-paper"), t!(words, "files-guide-pdf")),
        (t!(words, "files-guide-packs-title"), t!(words, "files-guide-packs")),
    ];
    html! {
        <details class="findings import-guide" data-testid="import-guide">
            <summary class="rule">{ t!(words, "files-guide") }<Icon name="down" /></summary>
            <p class="hint">{ t!(words, "files-guide-hint") }</p>
            <ul>for (source, how) in sources { <li><b>{ source }</b>{ how }</li> }</ul>
        </details>
    }
}
