//! Shows the error of a failed command in a toast, without disturbing the screen under it.

use taverna_i18n::t;
use yew::prelude::*;

use crate::{
    client::{use_failures, use_last_failure, use_words},
    kit::Icon,
};

/// The error toast. A modal dialog covers the page's toast, so each dialog has its own, and the stylesheet hides the
/// covered one.
#[component]
pub fn FailureNotice() -> Html {
    let (words, failures) = (use_words(), use_failures());
    let Some(error) = use_last_failure() else { return html! {} };
    html! {
        <div class="toast failure" role="alert" data-testid="failure">
            <Icon name="alert" />
            <p>{ words.error(&error) }</p>
            <button aria-label={t!(words, "close")} onclick={move |_| failures.dismiss()}><Icon name="close" /></button>
        </div>
    }
}
