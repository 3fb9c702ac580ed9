//! A `.tilt` card leans towards the pointer. This tells the stylesheet where that is, from -1 to 1 each way.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, PointerEvent};

use super::dom;

pub fn follow_pointer() -> Vec<EventListener> {
    let Some(document) = dom::document() else { return Vec::new() };
    ["pointermove", "pointerdown"].map(|name| EventListener::new(&document, name, |event| _ = lean(event))).into()
}

fn lean(event: &Event) -> Option<()> {
    let pointer: &PointerEvent = event.dyn_ref()?;
    let card: HtmlElement = event.target()?.dyn_into::<Element>().ok()?.closest(".tilt").ok()??.dyn_into().ok()?;
    let area = card.get_bounding_client_rect();
    let along = |at: i32, start: f64, length: f64| format!("{:.2}", (f64::from(at) - start) / length * 2.0 - 1.0);
    card.style().set_property("--lean-x", &along(pointer.client_x(), area.left(), area.width())).ok()?;
    card.style().set_property("--lean-y", &along(pointer.client_y(), area.top(), area.height())).ok()
}
