//! Keyboard navigation: a link that skips the header, and arrow keys within tabs and menus.

use gloo_events::{EventListener, EventListenerOptions};
use taverna_i18n::t;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::{browser::dom, client::use_words};

/// The arrows, Home and End move the focus among the links and buttons in one of these.
const GROUPS: &str = "nav, [data-arrows]";
/// The same keys move the focus into this group from its dialog, which has the focus when it opens.
const MENU: &str = "[data-arrows]";

/// The page's first stop for Tab, which shows only while it has the focus.
#[component]
pub fn SkipLink() -> Html {
    let words = use_words();
    let onclick = |click: MouseEvent| {
        click.prevent_default();
        dom::focus(dom::select("#app main").filter(|main| main.set_attribute("tabindex", "-1").is_ok()));
    };
    html! { <a class="skip btn" href="#content" data-testid="skip" {onclick}>{ t!(words, "skip-to-content") }</a> }
}

pub fn follow_arrows() {
    let Some(document) = dom::document() else { return };
    let listener = |event: &Event| {
        if let Some(next) = event.dyn_ref().and_then(neighbour) {
            event.prevent_default();
            dom::focus(Some(next));
        }
    };
    EventListener::new_with_options(&document, "keydown", EventListenerOptions::enable_prevent_default(), listener)
        .forget();
}

fn neighbour(key: &KeyboardEvent) -> Option<Element> {
    let is_unmodified = !(key.default_prevented() || key.alt_key() || key.ctrl_key() || key.meta_key());
    // This uses the focused element and not the event's target, because the rendering that was flushed for this key may
    // have opened a dialog over the target.
    let focused = dom::focused().filter(|_| is_unmodified)?;
    let is_dialog = focused.matches("dialog") == Ok(true);
    let group = if is_dialog { focused.query_selector(MENU) } else { focused.closest(GROUPS) };
    let stops = dom::visible_descendants(&group.ok()??, "a[href], button:enabled");
    let last = stops.len().checked_sub(1)?;
    let (before, after) = match stops.iter().position(|it| *it == focused) {
        Some(index) => (index + last, index + 1),
        None if is_dialog => (last, 0),
        None => return None,
    };
    let target = match key.key().as_str() {
        "ArrowRight" | "ArrowDown" => after,
        "ArrowLeft" | "ArrowUp" => before,
        "Home" => 0,
        "End" => last,
        _ => return None,
    };
    stops.get(target % stops.len()).cloned()
}
