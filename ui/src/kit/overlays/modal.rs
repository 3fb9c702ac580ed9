//! A modal layer, which covers the page and takes all input until it closes.
//!
//! The browser's modal mode makes the page inert, so opening or closing a dialog recomputes every style and repaints
//! the whole window. A dialog that is alone and at the root of a screen needs no top layer, so it is opened as a
//! lightweight one: it is shown on a layer of its own, and this module handles the focus and Escape. Any other dialog
//! uses the browser's modal mode.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, Node};
use yew::prelude::*;

use crate::{
    browser::dom,
    client::use_failures,
    kit::{FailureNotice, input::taps::TapShield},
};

const TAB_STOPS: &str =
    ":is(a[href], button, input, select, textarea, summary, [tabindex]):not(:disabled, [tabindex='-1'])";
const TEXT_FIELDS: &str = "textarea, input:not([type=checkbox], [inputmode=search])";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: Classes,
    pub name: AttrValue,
    /// Whether the dialog stays open after a tap outside it.
    #[prop_or_default]
    pub ignores_outside_tap: bool,
    /// Whether the dialog ignores taps outside, Escape and Back, so that only its own button closes it.
    #[prop_or_default]
    pub is_blocking: bool,
    pub testid: AttrValue,
    pub onclose: Callback<()>,
    pub children: Html,
}

/// A dialog that is open while it is mounted. The focus starts on its first `data-focus` element, or else on the dialog
/// itself.
#[component]
pub fn Modal(props: &Props) -> Html {
    let (node, failures) = (use_node_ref(), use_failures());
    use_effect_with(node.clone(), move |node| {
        let dialog = node.cast::<HtmlDialogElement>();
        let key_listener = dialog.as_ref().and_then(open);
        failures.dismiss();
        move || {
            drop(key_listener);
            dialog.iter().for_each(close);
        }
    });
    // Only a click on the backdrop has the dialog element itself as its target.
    let (backdrop, close, ignores_outside_tap) =
        (node.clone(), props.onclose.clone(), props.ignores_outside_tap || props.is_blocking);
    // Once something is typed, a tap outside is more likely meant to put the keyboard away.
    let has_typed = use_mut_ref(|| false);
    let mark_typed = has_typed.clone();
    let oninput = move |event: InputEvent| {
        *mark_typed.borrow_mut() |=
            event.target_dyn_into::<Element>().is_some_and(|it| it.matches(TEXT_FIELDS) == Ok(true));
    };
    let onclick = move |click: MouseEvent| {
        if !ignores_outside_tap && !*has_typed.borrow() && click.target_dyn_into::<Element>() == backdrop.cast() {
            close.emit(());
        }
    };
    let closed_node = node.clone();
    let reopen =
        Callback::from(move |_| drop(closed_node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal())));
    html! {
        <dialog
            ref={node}
            class={props.class.clone()}
            tabindex="-1"
            aria-label={&props.name}
            data-testid={&props.testid}
            onclose={if props.is_blocking { reopen } else { props.onclose.reform(drop) }}
            {onclick}
            {oninput}
        >
            { props.children.clone() }
            <FailureNotice />
            <TapShield />
        </dialog>
    }
}

/// Opens the dialog. Returns its key listener, or `None` if the browser's modal mode handles the keys.
fn open(dialog: &HtmlDialogElement) -> Option<EventListener> {
    let is_lightweight = dialog.matches(".screen > *") == Ok(true) && dom::select("dialog[open]").is_none();
    if is_lightweight {
        dialog.set_attribute("aria-modal", "true").ok()?;
        dialog.show();
    } else {
        dialog.show_modal().ok()?;
    }
    dom::focus(dialog.query_selector("[data-focus]").ok().flatten().or_else(|| Some(dialog.clone().into())));

    let (document, dialog) = (dom::document().filter(|_| is_lightweight)?, dialog.clone());
    let listener = move |event: &Event| event.dyn_ref().iter().for_each(|key| handle_key(&dialog, key));
    Some(EventListener::new_with_options(
        &document,
        "keydown",
        EventListenerOptions::enable_prevent_default(),
        listener,
    ))
}

fn close(dialog: &HtmlDialogElement) {
    // The browser restores the focus only if it is inside the dialog, and the focused control may be gone by now.
    if dialog.open() && !dialog.contains(dom::focused().as_deref()) {
        dom::focus(Some(dialog.clone().into()));
    }
    dialog.close();
}

fn handle_key(dialog: &HtmlDialogElement, key: &KeyboardEvent) {
    let is_covered = dom::select("dialog[open]:not([aria-modal])").is_some();
    if is_covered || key.default_prevented() || key.is_composing() {
        return;
    }
    match key.key().as_str() {
        "Escape" => close(dialog),
        "Tab" => {
            if let Some(stop) = wrap_focus(dialog, key.shift_key()) {
                key.prevent_default();
                dom::focus(Some(stop));
            }
        }
        _ => {}
    }
}

/// Returns the element that Tab wraps around to, or `None` if Tab would not leave the dialog.
fn wrap_focus(dialog: &HtmlDialogElement, backwards: bool) -> Option<Element> {
    let mut stops = dom::visible_descendants(dialog, TAB_STOPS);
    if backwards {
        stops.reverse();
    }
    let onward = if backwards { Node::DOCUMENT_POSITION_PRECEDING } else { Node::DOCUMENT_POSITION_FOLLOWING };
    let from = dom::focused().filter(|it| dialog.contains(Some(it)));
    let has_next =
        from.zip(stops.last()).is_some_and(|(from, last)| from.compare_document_position(last) & onward != 0);
    (!has_next).then(|| stops.into_iter().next().unwrap_or_else(|| dialog.clone().into()))
}
