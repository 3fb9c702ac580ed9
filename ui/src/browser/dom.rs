//! Direct access to the DOM and the browser, for what Yew does not cover.

use taverna_i18n::Words;
use wasm_bindgen::JsCast;
use web_sys::{
    Document, Element, Event, HtmlElement, HtmlInputElement, HtmlTextAreaElement, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};
use yew::TargetCast;

const SCROLL_MARGIN_PX: f64 = 8.0;

pub fn document() -> Option<Document> {
    web_sys::window()?.document()
}

pub fn is_hidden() -> bool {
    document().is_some_and(|document| document.hidden())
}

/// Sets an attribute of `<html>`.
pub fn set_page_attribute(name: &'static str, value: &str) {
    if let Some(page) = document().and_then(|document| document.document_element()) {
        // This fails only for an invalid attribute name.
        let _ = page.set_attribute(name, value);
    }
}

pub fn focus(element: Option<Element>) {
    if let Some(element) = element.and_then(|element| element.dyn_into::<HtmlElement>().ok()) {
        // An element that cannot take the focus leaves it where it was.
        let _ = element.focus();
    }
}

/// Returns the value of the input or text area that the event comes from.
pub fn input_value(event: &Event) -> String {
    match event.target_dyn_into::<HtmlTextAreaElement>() {
        Some(area) => area.value(),
        None => event.target_unchecked_into::<HtmlInputElement>().value(),
    }
}

pub fn focused() -> Option<Element> {
    document()?.active_element()
}

/// Returns the displayed descendants of `parent` that match the selector, in document order.
pub fn visible_descendants(parent: &Element, selector: &str) -> Vec<Element> {
    let Ok(nodes) = parent.query_selector_all(selector) else { return Vec::new() };
    let elements = (0..nodes.length()).filter_map(|index| nodes.get(index)?.dyn_into::<HtmlElement>().ok());
    // The contents of a closed `details` still have a size, so they need a check of their own.
    let is_collapsed = |it: &HtmlElement| matches!(it.closest("details:not([open]) > :not(summary)"), Ok(Some(_)));
    elements.filter(|it| it.offset_width() > 0 && !is_collapsed(it)).map(Into::into).collect()
}

/// Sorts alphabetically, by the rules of the player's language.
pub fn sort_by_name<T>(words: &Words, list: &mut [T], name: impl Fn(&T) -> String) {
    let locales = js_sys::Array::of1(&words.language().tag().into());
    let options = js_sys::Object::new();
    list.sort_by(|a, b| js_sys::JsString::from(name(a)).locale_compare(&name(b), &locales, &options).cmp(&0));
}

/// Brings the first element that matches into view, with the focus on it or on its first control.
pub fn scroll_and_focus(selector: &str) {
    let Some(element) = select(selector) else { return };
    focus(element.query_selector("input, button").ok().flatten().or_else(|| Some(element.clone())));
    let centred = ScrollIntoViewOptions::new();
    centred.set_block(ScrollLogicalPosition::Center);
    element.scroll_into_view_with_scroll_into_view_options(&centred);
}

/// Scrolls the first element that matches into view by the shortest distance, and leaves the focus alone.
pub fn scroll_into_view(selector: &str) {
    let nearest = ScrollIntoViewOptions::new();
    nearest.set_block(ScrollLogicalPosition::Nearest);
    select(selector).iter().for_each(|it| it.scroll_into_view_with_scroll_into_view_options(&nearest));
}

/// Scrolls the first element that matches into view within its `containers`, and scrolls nothing sideways.
pub fn scroll_vertically_to(selector: &str, containers: &str) {
    let Some(element) = select(selector) else { return };
    for container in
        std::iter::successors(Some(element.clone()), |it| it.parent_element()?.closest(containers).ok()?).skip(1)
    {
        let (inner, outer) = (element.get_bounding_client_rect(), container.get_bounding_client_rect());
        let down = (inner.bottom() + SCROLL_MARGIN_PX - outer.bottom()).max(0.0);
        container.scroll_by_with_x_and_y(0.0, down.min(inner.top() - SCROLL_MARGIN_PX - outer.top()));
    }
}

pub fn scroll_to_top() {
    web_sys::window().iter().for_each(|window| window.scroll_to_with_x_and_y(0.0, 0.0));
}

/// Returns whether the window is wide enough for the stylesheet's desktop layout.
pub fn is_wide() -> bool {
    matches_media("(min-width: 1100px)")
}

pub fn prefers_reduced_motion() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

pub fn is_touch_device() -> bool {
    matches_media("(pointer: coarse)")
}

fn matches_media(query: &str) -> bool {
    web_sys::window().and_then(|window| window.match_media(query).ok()?).is_some_and(|query| query.matches())
}

/// Android's webview reports support for full screen, but the app that hosts it cancels every request.
pub fn supports_full_screen() -> bool {
    document().is_some_and(|document| document.fullscreen_enabled()) && !crate::browser::android::is_android()
}

pub fn toggle_full_screen() {
    let Some(document) = document() else { return };
    match document.fullscreen_element() {
        Some(_) => document.exit_fullscreen(),
        // A refusal needs no message, since the player sees that the window stays as it is.
        None => drop(document.document_element().map(|page| page.request_fullscreen())),
    }
}

/// Returns the left, top, width and height in the viewport of the first element that matches.
pub fn bounding_rect(selector: &str) -> Option<[f64; 4]> {
    let area = select(selector)?.get_bounding_client_rect();
    Some([area.left(), area.top(), area.width(), area.height()])
}

/// Vibrates the device, if the webview supports that and `milliseconds` is not 0.
pub fn vibrate(milliseconds: u32) {
    let navigator = web_sys::window().map(|window| window.navigator());
    let is_supported = |navigator: &&web_sys::Navigator| js_sys::Reflect::has(navigator, &"vibrate".into()) == Ok(true);
    // Before the first tap, Chromium refuses to vibrate and logs an error in the console.
    let was_tapped = |navigator: &&web_sys::Navigator| navigator.user_activation().has_been_active();
    navigator
        .iter()
        .filter(|_| milliseconds > 0)
        .filter(is_supported)
        .filter(was_tapped)
        .for_each(|it| _ = it.vibrate_with_duration(milliseconds));
}

/// Formats a Unix time in this device's time zone.
pub fn format_date_time(words: &Words, seconds: u32) -> String {
    let options = js_sys::JSON::parse(r#"{"dateStyle": "medium", "timeStyle": "short"}"#).unwrap_or_default();
    js_sys::Date::new(&(f64::from(seconds) * 1000.0).into()).to_locale_string(words.language().tag(), &options).into()
}

pub fn select(selector: &str) -> Option<Element> {
    document()?.query_selector(selector).ok()?
}
