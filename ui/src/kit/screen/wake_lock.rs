//! Keeps the screen on while a sheet is open. It uses the webview's wake lock, or the backend if the webview has none.

use std::{cell::RefCell, rc::Rc};

use gloo_events::EventListener;
use js_sys::{Function, Promise, Reflect};
use taverna_api::preferences::KeepAwake;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use crate::{browser::dom, client};

/// A held wake lock. Dropping it lets the screen sleep.
struct WakeLock(JsValue);

impl Drop for WakeLock {
    fn drop(&mut self) {
        call_method(&self.0, "release", &JsValue::UNDEFINED);
    }
}

#[hook]
pub fn use_wake_lock(on: bool) {
    use_effect_with(on, |&on| {
        let held_lock = Rc::new(RefCell::new(None));
        let slot = Rc::downgrade(&held_lock);
        // The system takes the lock away whenever the page is hidden.
        let request = move || {
            let slot = slot.clone();
            let Some(promise) =
                wake_lock().filter(|_| !dom::is_hidden()).and_then(|it| call_method(&it, "request", &"screen".into()))
            else {
                return;
            };
            spawn_local(async move {
                let lock = JsFuture::from(promise).await.ok().map(WakeLock);
                drop(slot.upgrade().map(|slot| slot.replace(lock)));
            });
        };
        let needs_backend = on && wake_lock().is_none();
        let listener = dom::document().filter(|_| on).map(|document| {
            request();
            EventListener::new(&document, "visibilitychange", move |_| request())
        });
        if needs_backend {
            client::send(KeepAwake { on: true }, drop);
        }
        move || {
            drop((listener, held_lock));
            if needs_backend {
                client::send(KeepAwake { on: false }, drop);
            }
        }
    });
}

/// Returns `navigator.wakeLock` by reflection, since web-sys has it only behind an unstable flag.
fn wake_lock() -> Option<JsValue> {
    Reflect::get(&web_sys::window()?.navigator(), &"wakeLock".into()).ok().filter(JsValue::is_object)
}

fn call_method(on: &JsValue, method: &str, argument: &JsValue) -> Option<Promise> {
    Reflect::get(on, &method.into()).ok()?.dyn_into::<Function>().ok()?.call1(on, argument).ok()?.dyn_into().ok()
}
