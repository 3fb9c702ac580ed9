//! A `.tilt` card leans towards the pointer. This module gives the stylesheet the pointer's position over the card,
//! from -1 to 1 on each axis.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, PointerEvent};

use crate::browser::dom;

pub fn follow_pointer() -> Vec<EventListener> {
    let Some(document) = dom::document() else { return Vec::new() };
    ["pointermove", "pointerdown"].map(|name| EventListener::new(&document, name, |event| _ = tilt_card(event))).into()
}

fn tilt_card(event: &Event) -> Option<()> {
    let pointer: &PointerEvent = event.dyn_ref()?;
    let card: HtmlElement = event.target()?.dyn_into::<Element>().ok()?.closest(".tilt").ok()??.dyn_into().ok()?;
    let area = card.get_bounding_client_rect();
    let axis_offset =
        |position: i32, start: f64, length: f64| format!("{:.2}", (f64::from(position) - start) / length * 2.0 - 1.0);
    card.style().set_property("--lean-x", &axis_offset(pointer.client_x(), area.left(), area.width())).ok()?;
    card.style().set_property("--lean-y", &axis_offset(pointer.client_y(), area.top(), area.height())).ok()
}
