//! What lies over the page and takes all input until it closes.
//!
//! The browser's modal dialog makes the page inert, so that opening or closing one works out every style again and
//! paints the whole window. One that is alone and at the root of a screen needs no top layer. It is shown on a layer of
//! its own, and the focus and Escape are handled here. Any other is the browser's.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, Node};
use yew::prelude::*;

use super::{dom, taps::TapShield};
use crate::link::{FailureNotice, use_failures};

const TAB_STOPS: &str =
    ":is(a[href], button, input, select, textarea, summary, [tabindex]):not(:disabled, [tabindex='-1'])";
const TYPED_WORK: &str = "textarea, input:not([type=checkbox], [inputmode=search])";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: Classes,
    pub name: AttrValue,
    /// A stray tap outside does not close it.
    #[prop_or_default]
    pub sticky: bool,
    /// Neither does Escape or Back. Only its own button does.
    #[prop_or_default]
    pub firm: bool,
    pub testid: AttrValue,
    pub onclose: Callback<()>,
    pub children: Html,
}

/// Open while mounted. The focus starts on its first `data-focus` element, or else on the dialog itself.
#[component]
pub fn Modal(props: &Props) -> Html {
    let (node, failures) = (use_node_ref(), use_failures());
    use_effect_with(node.clone(), move |node| {
        let dialog = node.cast::<HtmlDialogElement>();
        let keys = dialog.as_ref().and_then(open);
        failures.dismiss();
        move || {
            drop(keys);
            dialog.iter().for_each(close);
        }
    });
    // Only the backdrop hits the dialog element itself.
    let (backdrop, close, sticky) = (node.clone(), props.onclose.clone(), props.sticky || props.firm);
    // Once something is typed, a tap outside is more likely meant to put the keyboard away.
    let is_typed_in = use_mut_ref(|| false);
    let typing = is_typed_in.clone();
    let oninput = move |event: InputEvent| {
        *typing.borrow_mut() |= event.target_dyn_into::<Element>().is_some_and(|it| it.matches(TYPED_WORK) == Ok(true));
    };
    let onclick = move |click: MouseEvent| {
        if !sticky && !*is_typed_in.borrow() && click.target_dyn_into::<Element>() == backdrop.cast() {
            close.emit(());
        }
    };
    let closed = node.clone();
    let reopen = Callback::from(move |_| drop(closed.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal())));
    html! {
        <dialog
            ref={node}
            class={props.class.clone()}
            tabindex="-1"
            aria-label={&props.name}
            data-testid={&props.testid}
            onclose={if props.firm { reopen } else { props.onclose.reform(drop) }}
            {onclick}
            {oninput}
        >
            { props.children.clone() }
            <FailureNotice />
            <TapShield />
        </dialog>
    }
}

/// Returns the listener for its keys, unless the browser sees to them.
fn open(dialog: &HtmlDialogElement) -> Option<EventListener> {
    let is_light = dialog.matches(".screen > *") == Ok(true) && dom::select("dialog[open]").is_none();
    if is_light {
        dialog.set_attribute("aria-modal", "true").ok()?;
        dialog.show();
    } else {
        dialog.show_modal().ok()?;
    }
    dom::focus(dialog.query_selector("[data-focus]").ok().flatten().or_else(|| Some(dialog.clone().into())));

    let (document, dialog) = (dom::document().filter(|_| is_light)?, dialog.clone());
    let listener = move |event: &Event| event.dyn_ref().iter().for_each(|key| press(&dialog, key));
    Some(EventListener::new_with_options(
        &document,
        "keydown",
        EventListenerOptions::enable_prevent_default(),
        listener,
    ))
}

fn close(dialog: &HtmlDialogElement) {
    // The browser gives the focus back only if it is inside, and a control that had it may be gone by now.
    if dialog.open() && !dialog.contains(dom::focused().as_deref()) {
        dom::focus(Some(dialog.clone().into()));
    }
    dialog.close();
}

fn press(dialog: &HtmlDialogElement, key: &KeyboardEvent) {
    let is_covered = dom::select("dialog[open]:not([aria-modal])").is_some();
    if is_covered || key.default_prevented() || key.is_composing() {
        return;
    }
    match key.key().as_str() {
        "Escape" => close(dialog),
        "Tab" => {
            if let Some(stop) = way_round(dialog, key.shift_key()) {
                key.prevent_default();
                dom::focus(Some(stop));
            }
        }
        _ => {}
    }
}

/// Where Tab goes when it would leave the dialog.
fn way_round(dialog: &HtmlDialogElement, backwards: bool) -> Option<Element> {
    let mut stops = dom::shown_in(dialog, TAB_STOPS);
    if backwards {
        stops.reverse();
    }
    let onward = if backwards { Node::DOCUMENT_POSITION_PRECEDING } else { Node::DOCUMENT_POSITION_FOLLOWING };
    let from = dom::focused().filter(|it| dialog.contains(Some(it)));
    let has_next =
        from.zip(stops.last()).is_some_and(|(from, last)| from.compare_document_position(last) & onward != 0);
    (!has_next).then(|| stops.into_iter().next().unwrap_or_else(|| dialog.clone().into()))
}
