//! Getting about by keyboard: past the header, and along tabs and menus.

use gloo_events::{EventListener, EventListenerOptions};
use taverna_locales::t;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::dom;
use crate::link::use_words;

/// The arrows, Home and End move the focus among the links and buttons in one of these.
const GROUPS: &str = "nav, [data-arrows]";
/// They also enter this from its dialog, which has the focus when it opens.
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
    let is_plain = !(key.default_prevented() || key.alt_key() || key.ctrl_key() || key.meta_key());
    // Not the key's target: finishing the drawing for this key may have opened a dialog over that.
    let from = dom::focused().filter(|_| is_plain)?;
    let is_dialog = from.matches("dialog") == Ok(true);
    let group = if is_dialog { from.query_selector(MENU) } else { from.closest(GROUPS) };
    let stops = dom::shown_in(&group.ok()??, "a[href], button:enabled");
    let last = stops.len().checked_sub(1)?;
    let (before, after) = match stops.iter().position(|it| *it == from) {
        Some(at) => (at + last, at + 1),
        None if is_dialog => (last, 0),
        None => return None,
    };
    let to = match key.key().as_str() {
        "ArrowRight" | "ArrowDown" => after,
        "ArrowLeft" | "ArrowUp" => before,
        "Home" => 0,
        "End" => last,
        _ => return None,
    };
    stops.get(to % stops.len()).cloned()
}
