//! Delivers the backend's events to the components that are listening.

use std::{
    cell::{LazyCell, RefCell},
    rc::{Rc, Weak},
};

use gloo_events::EventListener;
use taverna_api::{Event, backups::ReportAppHidden};
use wasm_bindgen::prelude::*;
use yew::{hook, use_memo};

use crate::browser::{dom, host};

#[wasm_bindgen(js_namespace = tavernaHost)]
extern "C" {
    fn listen(on_event: JsValue);
}

type Listener = RefCell<Rc<dyn Fn(&Event)>>;

thread_local! {
    static LISTENERS: LazyCell<RefCell<Vec<Weak<Listener>>>> = LazyCell::new(|| {
        connect();
        RefCell::default()
    });
}

/// Calls the latest render's `listener` for each event while the component is mounted.
#[hook]
pub fn use_events(listener: impl Fn(&Event) + 'static) {
    let listener: Rc<dyn Fn(&Event)> = Rc::new(listener);
    let slot = use_memo((), |()| {
        let slot = Rc::new(RefCell::new(listener.clone()));
        LISTENERS.with(|listeners| listeners.borrow_mut().push(Rc::downgrade(&slot)));
        slot
    });
    slot.replace(listener);
}

fn connect() {
    let on_event = |event: JsValue| publish(&serde_wasm_bindgen::from_value(event).unwrap_or(Event::Resumed));
    listen(Closure::<dyn Fn(JsValue)>::new(on_event).into_js_value());
    // A phone suspends a hidden page, which then misses events.
    if let Some(document) = dom::document() {
        let on_change = |_: &_| {
            if dom::is_hidden() {
                // The system may kill a hidden app. The backend logs a failure, and there is nobody to show it to.
                super::send(ReportAppHidden {}, drop);
            } else {
                publish(&Event::Resumed);
            }
        };
        EventListener::new(&document, "visibilitychange", on_change).forget();
    }
}

fn publish(event: &Event) {
    // A browser is told of changes to its own view only, and its screens take those as they take the device's.
    if let (&Event::BrowserChanged { homebrew, .. }, true) = (event, host::role().is_some()) {
        publish(&Event::LiveChanged);
        homebrew.then(|| publish(&Event::HomebrewChanged));
    }
    super::cache::invalidate_on(event);
    let listeners: Vec<_> = LISTENERS.with(|listeners| {
        let mut listeners = listeners.borrow_mut();
        listeners.retain(|listener| listener.strong_count() > 0);
        listeners.iter().filter_map(Weak::upgrade).map(|slot| slot.borrow().clone()).collect()
    });
    listeners.iter().for_each(|listener| listener(event));
}
