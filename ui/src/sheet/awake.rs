//! Keeping the screen on while a sheet is open: by the webview's wake lock, or else by the device.

use std::{cell::RefCell, rc::Rc};

use gloo_events::EventListener;
use js_sys::{Function, Promise, Reflect};
use taverna_api::preferences::KeepAwake;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use crate::{kit::dom, link};

/// Dropping it lets the screen sleep.
struct Lock(JsValue);

impl Drop for Lock {
    fn drop(&mut self) {
        call(&self.0, "release", &JsValue::UNDEFINED);
    }
}

#[hook]
pub fn use_awake(on: bool) {
    use_effect_with(on, |&on| {
        let held = Rc::new(RefCell::new(None));
        let slot = Rc::downgrade(&held);
        // The system takes the lock away whenever the page is hidden.
        let request = move || {
            let slot = slot.clone();
            let Some(promise) =
                wake_lock().filter(|_| !dom::is_hidden()).and_then(|it| call(&it, "request", &"screen".into()))
            else {
                return;
            };
            spawn_local(async move {
                let lock = JsFuture::from(promise).await.ok().map(Lock);
                drop(slot.upgrade().map(|slot| slot.replace(lock)));
            });
        };
        let by_device = on && wake_lock().is_none();
        let listener = dom::document().filter(|_| on).map(|document| {
            request();
            EventListener::new(&document, "visibilitychange", move |_| request())
        });
        if by_device {
            link::send(KeepAwake { on: true }, drop);
        }
        move || {
            drop((listener, held));
            if by_device {
                link::send(KeepAwake { on: false }, drop);
            }
        }
    });
}

/// web-sys has it only behind an unstable flag.
fn wake_lock() -> Option<JsValue> {
    Reflect::get(&web_sys::window()?.navigator(), &"wakeLock".into()).ok().filter(JsValue::is_object)
}

fn call(on: &JsValue, method: &str, argument: &JsValue) -> Option<Promise> {
    Reflect::get(on, &method.into()).ok()?.dyn_into::<Function>().ok()?.call1(on, argument).ok()?.dyn_into().ok()
}
